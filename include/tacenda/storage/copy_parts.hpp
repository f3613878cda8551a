#pragma once

#include <tacenda/concepts/any_store.hpp>
#include <tacenda/storage/copying.hpp>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

/// What a copy, a backup or a restore of one organisation consists of.
namespace tacenda::detail {

using store_copy = org_copy<schema::copying_row>;

struct store_ends {
  any_store data;
  std::optional<any_store> wraps;
};

[[nodiscard]] inline bool is_of_wraps(const store_copy& part) {
  return part.holds.name == schema::wrap_contents.name;
}

/// An organisation's data and then, if that is sealed, its wraps.
inline void add_parts(std::vector<store_copy>& parts, const store_ends& from, const store_ends& to,
                      const org_id& org, const std::function<digest(std::string_view)>& sha256) {
  parts.push_back({org, schema::data_contents, from.data, to.data, sha256});
  const auto root = scope{*from.data(org, access::read), org}.first<schema::epoch_row>(under());
  if (!root) {
    return;
  }
  if (!from.wraps || !to.wraps) {
    raise(errc::invalid, "wraps", "the database is sealed, so its wraps must be copied too");
  }
  parts.push_back({org, schema::wrap_contents, *from.wraps, *to.wraps, sha256});
  if (!scope{*(*from.wraps)(org, access::read), org}.first<schema::wrap_row>(
          under(root->epoch, root->key_check))) {
    raise(errc::invalid, "wraps", "the wraps are not those of this database");
  }
}

}  // namespace tacenda::detail

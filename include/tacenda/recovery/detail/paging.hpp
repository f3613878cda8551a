#pragma once

#include <tacenda/concepts/schema.hpp>
#include <tacenda/storage/scope.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <vector>

/// Going over a table whose key has one member, with the store free for other calls meanwhile.
namespace tacenda::detail {

template <schema::row Row, class Key>
class pager {
 public:
  explicit pager(Key Row::* key) : key_(key) {}

  [[nodiscard]] bool done() const { return done_; }

  [[nodiscard]] std::vector<Row> next(const scope& rows) {
    auto page = rows.all<Row>(
        under(),
        {.after = last_ ? std::optional{schema::to_cell(*last_)} : std::nullopt, .limit = size});
    done_ = page.size() < size;
    if (!done_) {
      last_ = page.back().*key_;
    }
    return page;
  }

 private:
  static constexpr std::size_t size = 128;

  Key Row::* key_;
  std::optional<Key> last_;
  bool done_ = false;
};

template <schema::row Row, class Key, std::invocable<const std::vector<Row>&> Visit>
void for_each_page(const scope& rows, Key Row::* key, Visit visit) {
  for (pager pages{key}; !pages.done();) {
    visit(pages.next(rows));
  }
}

template <schema::row Row, class Key, std::invocable<const Row&> Visit>
void for_each_row(const scope& rows, Key Row::* key, Visit visit) {
  for_each_page(rows, key, [&](const std::vector<Row>& page) {
    for (const auto& row : page) {
      visit(row);
    }
  });
}

}  // namespace tacenda::detail

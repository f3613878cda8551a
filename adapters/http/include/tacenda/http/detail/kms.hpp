#pragma once

#include <tacenda/concepts/key_provider.hpp>
#include <tacenda/http/detail/client.hpp>
#include <tacenda/http/detail/text.hpp>

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// What the providers share in reading a key service's replies. They recognise the service's words
/// but never quote them, since a server may echo the request.
namespace tacenda::http::detail {

using document = nlohmann::basic_json<std::map, std::vector, text>;

/// What is not JSON has no fields.
[[nodiscard]] inline document parse_body(const reply& answer) {
  return document::parse(answer.body, nullptr, false);
}

/// Null if there is none.
[[nodiscard]] inline const document& field(const document& object, const char* name) {
  static const document none;
  const auto found = object.find(name);
  return found == object.end() ? none : *found;
}

/// Empty unless it is a string.
[[nodiscard]] inline std::string_view string_of(const document& value) {
  return value.is_string() ? std::string_view{value.get_ref<const text&>()} : std::string_view{};
}

[[nodiscard]] inline error unexpected_status(const std::string& service, long status) {
  return fault("kms_failed", service + " answered with HTTP status " + std::to_string(status) +
                                 (status / 100 == 3 ? ", and redirects are not followed" : ""));
}

[[noreturn]] inline void raise_damaged_wrap() {
  raise(errc::corrupt, "wrap", "a wrap is damaged, or belongs to another epoch");
}

[[noreturn]] inline void raise_foreign_wrap() {
  raise(errc::unavailable, "wrong_key", "a wrap was made by another key than this provider's");
}

/// The service vouches for these bytes, so if they are no key, the wrap was not made for one.
[[nodiscard]] inline secret_key key_from(std::string_view bytes) {
  const auto key = secret_key::from(bytes);
  if (!key) {
    raise_damaged_wrap();
  }
  return *key;
}

/// The number after `prefix`, or empty if anything else is there. Vault would read 0 as 1.
[[nodiscard]] inline std::string_view version_after(std::string_view prefix,
                                                    std::string_view name) {
  const auto number = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
  const bool plain = number.size() < 10 && !number.starts_with('0') &&
                     number.find_first_not_of("0123456789") == std::string_view::npos;
  return plain ? number : "";
}

/// The version that made a wrap, which must be of the key that `prefix` names.
[[nodiscard]] inline std::string_view own_version(std::string_view prefix,
                                                  const wrapped_key& wrapped) {
  const auto version = version_after(prefix, wrapped.key_version);
  if (version.empty()) {
    raise_foreign_wrap();
  }
  if (wrapped.bytes.empty()) {
    raise_damaged_wrap();
  }
  return version;
}

}  // namespace tacenda::http::detail

#pragma once

#include <tacenda/concepts/key_provider.hpp>
#include <tacenda/http/detail/kms.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace tacenda::vault::detail {

using namespace http::detail;

/// Asks for a missing key to be made with a type that does not exist. Vault ignores this for a key
/// that is there, and otherwise refuses, where it would have silently made a deleted key anew.
inline constexpr const char* no_key_type = "never-create";

[[noreturn]] inline void raise_malformed() {
  raise(errc::unavailable, "kms_failed", "Vault's reply does not answer the request");
}

/// For a reply whose items name no cause. Returns a fault that may pass, and throws one that will
/// not.
[[nodiscard]] inline error request_fault(long status, const document& body) {
  const auto says = [&](std::string_view words) {
    return std::ranges::any_of(field(body, "errors"),
                               [&](const document& each) { return holds(string_of(each), words); });
  };
  if (status == 403) {
    raise(errc::unavailable, "kms_denied",
          "Vault refused the token: it is wrong, expired or revoked, its policy does not allow "
          "this, or the key does not exist");
  }
  if (status == 503 && says("sealed")) {
    raise(errc::unavailable, "kms_sealed", "Vault is sealed");
  }
  if (status == 400 && (says("key not found") || says(no_key_type))) {
    raise(errc::unavailable, "wrong_key", "Vault has no such key; it may have been deleted");
  }
  if (status == 404) {
    raise(errc::unavailable, "wrong_key", "Vault has no Transit engine at that mount");
  }
  if (status == 200) {
    raise_malformed();
  }
  if (status == 502 || status == 503 || status == 504) {
    return fault("kms_unreachable", unexpected_status("Vault", status).message);
  }
  if (status == 412 || status == 429 || status == 500) {
    return unexpected_status("Vault", status);
  }
  throw failure{unexpected_status("Vault", status)};
}

/// An item can fail even in a reply of status 200.
inline void check_item(const document& item) {
  const auto said = string_of(field(item, "error"));
  if (said.empty()) {
    return;
  }
  if (holds(said, "too new") || holds(said, "too old")) {
    raise(errc::unavailable, "wrong_key",
          "Vault's key lacks the version that made a wrap, or min_decryption_version bars it");
  }
  if (holds(said, "message authentication failed") || holds(said, "invalid ciphertext")) {
    raise_damaged_wrap();
  }
  if (holds(said, "non-AEAD") || holds(said, "key derivation")) {
    raise(errc::unavailable, "kms_failed",
          "Vault's key must be of a type such as aes256-gcm96, and not derived");
  }
  raise(errc::unavailable, "kms_failed", "Vault refused an item of the batch");
}

/// Takes `vault:v3:BASE64` apart, so that a wrap has one spelling and names its version once.
[[nodiscard]] inline wrapped_key wrap_in(const document& item, const std::string& prefix) {
  const auto ciphertext = string_of(field(item, "ciphertext"));
  const auto colon = ciphertext.rfind(':');
  const auto version = version_after("vault:v", ciphertext.substr(0, colon));
  const auto bytes = from_base64(ciphertext.substr(colon + 1));
  if (version.empty() || !bytes || bytes->empty()) {
    raise_malformed();
  }
  return {prefix + std::string{version}, std::string{*bytes}};
}

[[nodiscard]] inline secret_key key_in(const document& item) {
  const auto bytes = from_base64(string_of(field(item, "plaintext")));
  if (!bytes || bytes->empty()) {
    raise_malformed();
  }
  return key_from(*bytes);
}

}  // namespace tacenda::vault::detail

#pragma once

#include <tacenda/concepts/key_provider.hpp>
#include <tacenda/http/detail/kms.hpp>

#include <boost/crc.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace tacenda::gcp_kms::detail {

using namespace http::detail;

/// In decimal, as the API writes its 64-bit integers.
[[nodiscard]] inline text crc32c(std::string_view bytes) {
  boost::crc_optimal<32, 0x1EDC6F41, 0xFFFFFFFF, 0xFFFFFFFF, true, true> sum;
  sum.process_bytes(bytes.data(), bytes.size());
  return text{std::to_string(sum.checksum())};
}

/// `name` is `plaintext` or `ciphertext`.
[[nodiscard]] inline text request_body(const text& name, std::string_view bytes,
                                       std::string_view associated) {
  document body;
  body[name] = to_base64(bytes);
  body[name + "Crc32c"] = crc32c(bytes);
  body["additionalAuthenticatedData"] = to_base64(associated);
  body["additionalAuthenticatedDataCrc32c"] = crc32c(associated);
  return body.dump();
}

/// An error that is returned, here and by its callers, is damage on the way, which is worth a
/// retry.
[[nodiscard]] inline result<text> checked_bytes(const document& body, const text& name) {
  const auto bytes = from_base64(string_of(field(body, name.c_str())));
  const auto sum = string_of(field(body, (name + "Crc32c").c_str()));
  if (!bytes || bytes->empty() || sum != crc32c(*bytes)) {
    return fault("kms_failed", "Cloud KMS's reply is incomplete or fails its checksum");
  }
  return *bytes;
}

[[nodiscard]] inline result<secret_key> key_in(const document& body) {
  const auto bytes = checked_bytes(body, "plaintext");
  if (!bytes) {
    return bytes.error();
  }
  return key_from(*bytes);
}

[[nodiscard]] inline bool is_true(const document& flag) {
  return flag.is_boolean() && flag.get<bool>();
}

/// A project goes by its id or by its number, so names are compared from the location on.
[[nodiscard]] inline std::string_view within_project(std::string_view name) {
  return name.substr(std::min(name.find("/locations/"), name.size()));
}

[[nodiscard]] inline result<wrapped_key> wrap_in(const document& body, const std::string& key,
                                                 const std::string& prefix) {
  const auto bytes = checked_bytes(body, "ciphertext");
  if (!bytes) {
    return bytes.error();
  }
  if (!is_true(field(body, "verifiedPlaintextCrc32c")) ||
      !is_true(field(body, "verifiedAdditionalAuthenticatedDataCrc32c"))) {
    return fault("kms_failed", "Cloud KMS did not verify the request's checksums");
  }
  const auto version = version_after(std::string{within_project(key)} + "/cryptoKeyVersions/",
                                     within_project(string_of(field(body, "name"))));
  if (version.empty()) {
    raise(errc::unavailable, "kms_failed", "Cloud KMS encrypted with another key");
  }
  return wrapped_key{prefix + std::string{version}, std::string{*bytes}};
}

/// Returns a fault that may pass, and throws one that will not.
[[nodiscard]] inline error request_fault(long status, const document& body) {
  const document& cause = field(body, "error");
  switch (status) {
    case 429:
      return fault("kms_failed", "Cloud KMS's quota is used up");
    case 502:
    case 503:
      return fault("kms_unreachable", "Cloud KMS is unavailable");
    case 504:
      return fault("kms_timeout", "Cloud KMS passed its own deadline");
    case 401:
      raise(errc::unavailable, "kms_denied", "Cloud KMS refused the token; it may have expired");
    case 403:
      raise(errc::unavailable, "kms_denied", "Cloud KMS does not let this account use the key");
    case 404:
      raise(errc::unavailable, "wrong_key", "Cloud KMS has no such key");
    default:
      break;
  }
  const auto kind = string_of(field(cause, "status"));
  if (kind == "FAILED_PRECONDITION") {
    raise(errc::unavailable, "wrong_key",
          "Cloud KMS's key version is disabled or destroyed, or the key is not for encryption");
  }
  const auto said = kind == "INVALID_ARGUMENT" ? string_of(field(cause, "message")) : "";
  if (holds(said, "checksum")) {
    return fault("kms_failed", "a request to Cloud KMS was damaged on its way");
  }
  if (holds(said, "Decryption failed")) {
    raise_damaged_wrap();
  }
  throw failure{unexpected_status("Cloud KMS", status)};
}

}  // namespace tacenda::gcp_kms::detail

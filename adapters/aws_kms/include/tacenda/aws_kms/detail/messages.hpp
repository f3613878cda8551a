#pragma once

#include <tacenda/concepts/key_provider.hpp>
#include <tacenda/http/detail/kms.hpp>

#include <botan/hash.h>
#include <botan/hex.h>
#include <boost/crc.hpp>
#include <boost/endian/buffers.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace tacenda::aws_kms::detail {

using namespace http::detail;

/// A wrap is the service's ciphertext and then its CRC-32. The ciphertext names its key, so the
/// service can take damage there for another's key, and answer that access is denied.
[[nodiscard]] inline std::string with_checksum(std::string_view ciphertext) {
  boost::crc_32_type sum;
  sum.process_bytes(ciphertext.data(), ciphertext.size());
  const boost::endian::big_uint32_buf_t bytes{sum.checksum()};
  return std::string{ciphertext}.append(as_text({bytes.data(), sizeof bytes}));
}

[[nodiscard]] inline std::string_view ciphertext_of(std::string_view wrap) {
  const auto ciphertext =
      wrap.substr(0, wrap.size() - std::min(wrap.size(), sizeof(std::uint32_t)));
  if (ciphertext.empty() || with_checksum(ciphertext) != wrap) {
    raise_damaged_wrap();
  }
  return ciphertext;
}

/// `name` is `Plaintext` or `CiphertextBlob`. CloudTrail logs the context in the clear, so it holds
/// only a hash of the associated data.
[[nodiscard]] inline text request_body(const std::string& key, const char* name,
                                       std::string_view bytes, std::string_view associated) {
  const auto hash = Botan::HashFunction::create_or_throw("SHA-256")->process(as_octets(associated));
  document body;
  body["KeyId"] = text{key};
  body["EncryptionAlgorithm"] = "SYMMETRIC_DEFAULT";
  body["EncryptionContext"]["tacenda"] = text{Botan::hex_encode(hash, false)};
  body[name] = to_base64(bytes);
  return body.dump();
}

/// `if_other` is the rule for a reply that another key made.
[[nodiscard]] inline text bytes_in(const document& body, const char* name, const std::string& key,
                                   const char* if_other) {
  const auto bytes = from_base64(string_of(field(body, name)));
  const auto used = string_of(field(body, "KeyId"));
  if (!bytes || bytes->empty() || used.empty()) {
    raise(errc::unavailable, "kms_failed", "AWS KMS's reply does not answer the request");
  }
  if (used != key) {
    raise(errc::unavailable, if_other, "AWS KMS used another key than this provider's");
  }
  return *bytes;
}

}  // namespace tacenda::aws_kms::detail

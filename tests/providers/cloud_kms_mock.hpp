#pragma once

#include "common.hpp"

#include <support/loopback.hpp>
#include <tacenda/botan/crypto.hpp>
#include <tacenda/gcp_kms/crypto_key.hpp>

#include <botan/base64.h>
#include <nlohmann/json.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda::test::providers {

inline const std::string cloud_key = "projects/p-1/locations/europe/keyRings/r/cryptoKeys/k";

inline gcp_kms::options cloud_at(std::string endpoint) {
  return {std::move(endpoint), cloud_key, planted_token, patient()};
}

inline void refuse(httplib::Response& response, int code, const std::string& status,
                   const std::string& message) {
  const nlohmann::json cause{{"code", code}, {"message", message}, {"status", status}};
  response.status = code;
  response.set_content(nlohmann::json{{"error", cause}}.dump(), "application/json");
}

/// cryptoKeys.encrypt and cryptoKeys.decrypt, as their REST reference describes them. It shares
/// neither base64 nor CRC32C with the client.
class cloud_kms_mock {
 public:
  using json = nlohmann::json;
  using interceptor = std::function<bool(httplib::Response&)>;

  /// `tamper` sees each successful reply before it is sent. `intercept` may answer in its place.
  explicit cloud_kms_mock(
      std::function<void(json&)> tamper = [](json&) {}, interceptor intercept = {})
      : tamper_(std::move(tamper)), intercept_(std::move(intercept)) {}

  void rotate() { ++primary_; }
  [[nodiscard]] const loopback_server& server() const { return server_; }
  [[nodiscard]] gcp_kms::crypto_key provider() const {
    return gcp_kms::crypto_key::open(cloud_at(server_.address())).value();
  }

  static std::string checksum(std::string_view bytes) {
    std::uint32_t sum = ~0U;
    for (const auto byte : as_octets(bytes)) {
      sum ^= byte;
      for (int bit = 0; bit < 8; ++bit) {
        sum = (sum >> 1U) ^ ((sum & 1U) * 0x82F63B78U);
      }
    }
    return std::to_string(~sum);
  }

 private:
  static constexpr std::size_t nonce_size = 12;

  static std::string bytes_of(const json& body, const std::string& name) {
    return std::string{as_text(Botan::base64_decode(body.value(name, "")))};
  }

  static json with_bytes(const std::string& name, const std::string& bytes) {
    return {{name, Botan::base64_encode(as_octets(bytes))},
            {name + "Crc32c", checksum(bytes)},
            {"protectionLevel", "SOFTWARE"}};
  }

  static std::string key_of(char version) { return std::string(secret_key::size, version); }

  void answer(const httplib::Request& request, httplib::Response& response) const {
    if (intercept_ && intercept_(response)) {
      return;
    }
    const bool encrypting = request.path == "/v1/" + cloud_key + ":encrypt";
    if (request.get_header_value("Authorization") != "Bearer " + planted_token) {
      return refuse(response, 401, "UNAUTHENTICATED", "Invalid authentication credentials.");
    }
    if (!encrypting && request.path != "/v1/" + cloud_key + ":decrypt") {
      return refuse(response, 404, "NOT_FOUND", "CryptoKey not found.");
    }
    // The checksums are optional in the reference. Here a client that leaves one out fails.
    const auto body = json::parse(request.body);
    for (const std::string name :
         {encrypting ? "plaintext" : "ciphertext", "additionalAuthenticatedData"}) {
      if (body.size() != 4 || body.value(name + "Crc32c", "") != checksum(bytes_of(body, name))) {
        return refuse(response, 400, "INVALID_ARGUMENT", "A checksum did not match.");
      }
    }
    const auto associated = bytes_of(body, "additionalAuthenticatedData");
    json reply = encrypting ? encrypt(bytes_of(body, "plaintext"), associated)
                            : decrypt(bytes_of(body, "ciphertext"), associated);
    if (reply.is_null()) {
      return refuse(response, 400, "INVALID_ARGUMENT",
                    "Decryption failed: the ciphertext is invalid.");
    }
    tamper_(reply);
    response.set_content(reply.dump(), "application/json");
  }

  [[nodiscard]] json encrypt(const std::string& plain, const std::string& associated) const {
    const char version = primary_;
    std::array<std::uint8_t, nonce_size> nonce{};
    botan::crypto::fill_random(nonce);
    json reply =
        with_bytes("ciphertext",
                   version + std::string{as_text(nonce)} +
                       botan::crypto::encrypt(key_of(version), as_text(nonce), associated, plain));
    reply["name"] = cloud_key + "/cryptoKeyVersions/" + std::to_string(version);
    reply["verifiedPlaintextCrc32c"] = true;
    reply["verifiedAdditionalAuthenticatedDataCrc32c"] = true;
    return reply;
  }

  static json decrypt(const std::string& sealed, const std::string& associated) {
    if (sealed.size() <= nonce_size) {
      return nullptr;
    }
    const auto plain = botan::crypto::decrypt(key_of(sealed[0]), sealed.substr(1, nonce_size),
                                              associated, sealed.substr(1 + nonce_size));
    return plain ? with_bytes("plaintext", *plain) : json{};
  }

  std::function<void(json&)> tamper_;
  interceptor intercept_;
  std::atomic<char> primary_ = 1;
  loopback_server server_{std::bind_front(&cloud_kms_mock::answer, this)};
};

}  // namespace tacenda::test::providers

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/secret.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tacenda::botan {

/// Randomness from the operating system, SHA-256, and the primitives of sealing, through Botan 3.
class crypto {
 public:
  static void fill_random(std::span<std::uint8_t> out);

  [[nodiscard]] static digest sha256(std::string_view bytes);

  static void hkdf(std::string_view key, std::string_view salt, std::string_view info,
                   std::span<std::uint8_t> out);

  [[nodiscard]] static digest hmac(std::string_view key, std::string_view message);

  [[nodiscard]] static std::string encrypt(std::string_view key, std::string_view nonce,
                                           std::string_view associated, std::string_view text);

  [[nodiscard]] static std::optional<std::string> decrypt(std::string_view key,
                                                          std::string_view nonce,
                                                          std::string_view associated,
                                                          std::string_view sealed);

  [[nodiscard]] static bool equal(std::string_view left, std::string_view right);

  static std::optional<std::string> seal_to(std::string_view public_key, std::string_view info,
                                            const secret_key& key, const secret<64>& randomness);

  static std::optional<secret_key> open_with(const secret_key& private_key, std::string_view info,
                                             std::string_view sealed);

  static secret_key derive_private_key(std::string_view ikm);

  static std::string public_key_of(const secret_key& private_key);

  static secret<64> pbkdf2(std::string_view password, std::string_view salt, std::size_t rounds);

  static void forget_keys();
};

static_assert(random_source<crypto> && hybrid_sealer<crypto> && device_suite<crypto>);

}  // namespace tacenda::botan

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/botan/crypto.ipp>
#endif

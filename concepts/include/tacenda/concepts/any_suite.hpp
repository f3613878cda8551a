#pragma once

#include <tacenda/concepts/crypto.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// A `cipher_suite`, with its type erased.
struct any_cipher_suite {
  using bytes = std::string_view;

  template <cipher_suite Suite>
  explicit any_cipher_suite(const std::shared_ptr<Suite>& suite)
      : hkdf([suite](auto... given) { suite->hkdf(given...); }),
        hmac([suite](auto... given) { return suite->hmac(given...); }),
        encrypt([suite](auto... given) { return suite->encrypt(given...); }),
        decrypt([suite](auto... given) { return suite->decrypt(given...); }),
        equal([suite](auto... given) { return suite->equal(given...); }),
        forget_keys([suite] { suite->forget_keys(); }) {}

  std::function<void(bytes, bytes, bytes, std::span<std::uint8_t>)> hkdf;
  std::function<digest(bytes, bytes)> hmac;
  std::function<std::string(bytes, bytes, bytes, bytes)> encrypt;
  std::function<std::optional<std::string>(bytes, bytes, bytes, bytes)> decrypt;
  std::function<bool(bytes, bytes)> equal;
  std::function<void()> forget_keys;
};

/// One that is a `hybrid_sealer` too.
struct any_suite : any_cipher_suite {
  template <hybrid_sealer Suite>
  explicit any_suite(const std::shared_ptr<Suite>& suite)
      : any_cipher_suite(suite),
        seal_to([suite](const auto&... given) { return suite->seal_to(given...); }) {}

  std::function<std::optional<std::string>(bytes, bytes, const secret_key&, const secret<64>&)>
      seal_to;
};

}  // namespace tacenda::detail

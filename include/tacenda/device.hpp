#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/personal.hpp>
#include <tacenda/keys/phrase.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda {

struct key_derivation {
  org_id org{"default"};
  std::string_view passphrase{};
  std::uint32_t index = 0;  ///< gives further keys from the same words
};

namespace detail {

/// A `device_suite`, with its type erased.
struct any_device_suite {
  using bytes = std::string_view;

  template <device_suite Suite>
  static std::shared_ptr<const any_device_suite> of(Suite given) {
    const auto suite = std::make_shared<const Suite>(std::move(given));
    return std::make_shared<const any_device_suite>(any_device_suite{
        [suite](auto... each) { return suite->sha256(each...); },
        [suite](auto... each) { suite->hkdf(each...); },
        [suite](auto... each) { return suite->hmac(each...); },
        [suite](auto... each) { return suite->encrypt(each...); },
        [suite](auto... each) { return suite->decrypt(each...); },
        [suite](auto... each) { return suite->equal(each...); },
        [suite] { suite->forget_keys(); },
        [suite](auto... each) { return suite->pbkdf2(each...); },
        [suite](auto... each) { return suite->derive_private_key(each...); },
        [suite](const auto&... each) { return suite->public_key_of(each...); },
        [suite](const auto&... each) { return suite->open_with(each...); },
    });
  }

  std::function<digest(bytes)> sha256;
  std::function<void(bytes, bytes, bytes, std::span<std::uint8_t>)> hkdf;
  std::function<digest(bytes, bytes)> hmac;
  std::function<std::string(bytes, bytes, bytes, bytes)> encrypt;
  std::function<std::optional<std::string>(bytes, bytes, bytes, bytes)> decrypt;
  std::function<bool(bytes, bytes)> equal;
  std::function<void()> forget_keys;
  std::function<secret<64>(bytes, bytes, std::size_t)> pbkdf2;
  std::function<secret_key(bytes)> derive_private_key;
  std::function<std::string(const secret_key&)> public_key_of;
  std::function<std::optional<secret_key>(const secret_key&, bytes, bytes)> open_with;
};

}  // namespace detail

/// What every `device` does, whatever its suite.
class any_device {
 public:
  /// The only part that leaves the device.
  [[nodiscard]] const tacenda::public_key& public_key() const { return public_; }
  [[nodiscard]] key_id id() const;

  /// Consents to the challenge, if it is for this purpose and this account. Before a `replace`,
  /// check that its `key` is the new one.
  [[nodiscard]] result<proof> answer(const challenge& asked, challenge_purpose purpose,
                                     const account_id& account) const;

  [[nodiscard]] result<epoch_key> unwrap(const personal_wrap& wrap) const;

 protected:
  any_device(std::shared_ptr<const detail::any_device_suite> suite, const phrase& words,
             const key_derivation& as);

 private:
  [[nodiscard]] secret_key opened(const std::string& what, std::string_view info,
                                  std::string_view sealed) const;

  std::shared_ptr<const detail::any_device_suite> suite_;
  secret_key private_;
  tacenda::public_key public_;
  digest digest_{};
};

/// A person's private key in one organisation, on their own device. It needs no store and no
/// network, and threads may share it.
template <device_suite Suite>
class device : public any_device {
 public:
  static result<device> open(Suite suite, const phrase& words, const key_derivation& as = {}) {
    return detail::guarded([&] { return device{std::move(suite), words, as}; });
  }

 private:
  device(Suite suite, const phrase& words, const key_derivation& as)
      : any_device(detail::any_device_suite::of(std::move(suite)), words, as) {}
};

}  // namespace tacenda

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/device.ipp>
#endif

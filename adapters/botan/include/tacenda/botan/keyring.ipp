#pragma once

#include <tacenda/botan/keyring.hpp>

#include <botan/hex.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace tacenda::botan {

TACENDA_BODY result<keyring> keyring::of(std::span<const secret_key> keys) {
  if (keys.empty()) {
    return error{errc::invalid, "keyring", "the keyring holds no key"};
  }
  return keyring{keys};
}

TACENDA_BODY void keyring::add_version() {
  secret_key key;
  crypto::fill_random(key.bytes());
  add(key);
}

TACENDA_BODY bool keyring::owns(std::string_view key_version) const {
  return std::ranges::find(versions_, key_version) != versions_.end();
}

TACENDA_BODY result<std::vector<wrapped_key>> keyring::wrap(
    std::span<const wrap_request> batch) const {
  return tacenda::detail::guarded([&] {
    std::vector<wrapped_key> wraps;
    for (const auto& [key, associated] : batch) {
      std::array<std::uint8_t, salt_size> salt{};
      crypto::fill_random(salt);
      const auto subkey = subkey_of(keys_.back(), as_text(salt));
      wraps.push_back(
          {versions_.back(), std::string{as_text(salt)} +
                                 crypto::encrypt(subkey.view(), nonce, associated, key.view())});
    }
    crypto::forget_keys();
    return wraps;
  });
}

TACENDA_BODY result<std::vector<secret_key>> keyring::unwrap(
    std::span<const unwrap_request> batch) const {
  return tacenda::detail::guarded([&] {
    std::vector<secret_key> keys;
    for (const auto& each : batch) {
      keys.push_back(unwrap_one(each));
    }
    crypto::forget_keys();
    return keys;
  });
}

TACENDA_BODY keyring::keyring(std::span<const secret_key> keys) {
  std::ranges::for_each(keys, [this](const secret_key& key) { add(key); });
}

TACENDA_BODY void keyring::add(const secret_key& key) {
  std::array<std::uint8_t, 8> fingerprint{};
  crypto::hkdf(key.view(), "tacenda/v1/keyring", "version", fingerprint);
  versions_.push_back("local:" + Botan::hex_encode(fingerprint, false));
  keys_.push_back(key);
}

TACENDA_BODY secret_key keyring::subkey_of(const secret_key& key, std::string_view salt) {
  secret_key subkey;
  crypto::hkdf(key.view(), "tacenda/v1/keyring", "wrap" + std::string{salt}, subkey.bytes());
  return subkey;
}

TACENDA_BODY secret_key keyring::unwrap_one(const unwrap_request& asked) const {
  const auto version = std::ranges::find(versions_, asked.wrapped.key_version);
  if (version == versions_.end()) {
    tacenda::detail::raise(errc::unavailable, "wrong_key",
                           "the keyring lacks the key that made a wrap");
  }
  const std::string_view bytes = asked.wrapped.bytes;
  const auto salt = bytes.substr(0, salt_size);
  const auto subkey = subkey_of(keys_[static_cast<std::size_t>(version - versions_.begin())], salt);
  auto opened = crypto::decrypt(subkey.view(), nonce, asked.associated, bytes.substr(salt.size()))
                    .value_or("");
  const auto key = secret_key::from(opened);
  wipe(opened);
  if (!key) {
    tacenda::detail::raise(errc::corrupt, "wrap", "a wrap is damaged, or belongs to another epoch");
  }
  return *key;
}

}  // namespace tacenda::botan

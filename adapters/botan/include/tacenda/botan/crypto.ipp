#pragma once

#include <tacenda/botan/crypto.hpp>
#include <tacenda/botan/detail/hpke.hpp>
#include <tacenda/botan/detail/xwing.hpp>

#include <botan/aead.h>
#include <botan/exceptn.h>
#include <botan/hash.h>
#include <botan/kdf.h>
#include <botan/mac.h>
#include <botan/mem_ops.h>
#include <botan/pwdhash.h>
#include <botan/secmem.h>
#include <botan/system_rng.h>

#include <array>
#include <memory>

namespace tacenda::botan {

namespace detail {

/// Botan's objects are not safe to share, and cost more to make than to use.
struct thread_objects {
  std::unique_ptr<Botan::KDF> kdf = Botan::KDF::create_or_throw("HKDF(SHA-256)");
  std::unique_ptr<Botan::MessageAuthenticationCode> mac =
      Botan::MessageAuthenticationCode::create_or_throw("HMAC(SHA-256)");
  std::unique_ptr<Botan::AEAD_Mode> sealer =
      Botan::AEAD_Mode::create_or_throw("AES-256/GCM", Botan::Cipher_Dir::Encryption);
  std::unique_ptr<Botan::AEAD_Mode> opener =
      Botan::AEAD_Mode::create_or_throw("AES-256/GCM", Botan::Cipher_Dir::Decryption);
};

inline thread_objects& own() {
  thread_local thread_objects mine;
  return mine;
}

/// The buffer wipes itself, since a bad tag leaves the text in it.
inline std::string run(Botan::AEAD_Mode& mode, std::string_view key, std::string_view nonce,
                       std::string_view associated, std::string_view input) {
  mode.reset();
  mode.set_key(as_octets(key));
  mode.set_associated_data(as_octets(associated));
  mode.start(as_octets(nonce));
  const auto octets = as_octets(input);
  Botan::secure_vector<std::uint8_t> buffer(octets.begin(), octets.end());
  mode.finish(buffer);
  return std::string{as_text(buffer)};
}

}  // namespace detail

TACENDA_BODY void crypto::fill_random(std::span<std::uint8_t> out) {
  Botan::system_rng().randomize(out);
}

TACENDA_BODY digest crypto::sha256(std::string_view bytes) {
  thread_local const auto hash = Botan::HashFunction::create_or_throw("SHA-256");
  digest out{};
  hash->update(bytes);
  hash->final(out);
  return out;
}

TACENDA_BODY void crypto::hkdf(std::string_view key, std::string_view salt, std::string_view info,
                               std::span<std::uint8_t> out) {
  detail::own().kdf->derive_key(out, as_octets(key), as_octets(salt), as_octets(info));
}

TACENDA_BODY digest crypto::hmac(std::string_view key, std::string_view message) {
  auto& mac = *detail::own().mac;
  digest out{};
  mac.set_key(as_octets(key));
  mac.update(message);
  mac.final(out);
  return out;
}

TACENDA_BODY std::string crypto::encrypt(std::string_view key, std::string_view nonce,
                                         std::string_view associated, std::string_view text) {
  return detail::run(*detail::own().sealer, key, nonce, associated, text);
}

TACENDA_BODY std::optional<std::string> crypto::decrypt(std::string_view key,
                                                        std::string_view nonce,
                                                        std::string_view associated,
                                                        std::string_view sealed) {
  auto& opener = *detail::own().opener;
  if (sealed.size() < opener.tag_size()) {
    return std::nullopt;
  }
  try {
    return detail::run(opener, key, nonce, associated, sealed);
  } catch (const Botan::Invalid_Authentication_Tag&) {
    return std::nullopt;
  }
}

TACENDA_BODY bool crypto::equal(std::string_view left, std::string_view right) {
  return Botan::constant_time_compare(as_octets(left), as_octets(right));
}

TACENDA_BODY std::optional<std::string> crypto::seal_to(std::string_view public_key,
                                                        std::string_view info,
                                                        const secret_key& key,
                                                        const secret<64>& randomness) {
  try {
    const auto [ciphertext, shared] = detail::xwing::encapsulate(public_key, randomness);
    const detail::hpke::schedule keys{shared, info};
    return ciphertext + encrypt(as_text(keys.key()), as_text(keys.nonce()), "", key.view());
  } catch (const Botan::Exception&) {
    return std::nullopt;
  }
}

TACENDA_BODY std::optional<secret_key> crypto::open_with(const secret_key& private_key,
                                                         std::string_view info,
                                                         std::string_view sealed) {
  try {
    const auto ciphertext = sealed.substr(0, detail::xwing::ciphertext_size);
    const detail::hpke::schedule keys{detail::xwing::decapsulate(private_key, ciphertext), info};
    auto opened =
        decrypt(as_text(keys.key()), as_text(keys.nonce()), "", sealed.substr(ciphertext.size()))
            .value_or("");
    auto key = secret_key::from(opened);
    wipe(opened);
    return key;
  } catch (const Botan::Exception&) {
    return std::nullopt;
  }
}

TACENDA_BODY secret_key crypto::derive_private_key(std::string_view ikm) {
  return detail::xwing::derive_private_key(ikm);
}

TACENDA_BODY std::string crypto::public_key_of(const secret_key& private_key) {
  return detail::xwing::key_pair{private_key}.public_key();
}

TACENDA_BODY secret<64> crypto::pbkdf2(std::string_view password, std::string_view salt,
                                       std::size_t rounds) {
  secret<64> out;
  Botan::PasswordHashFamily::create_or_throw("PBKDF2(SHA-512)")
      ->from_iterations(rounds)
      ->hash(out.bytes(), password, as_octets(salt));
  return out;
}

TACENDA_BODY void crypto::forget_keys() {
  // A KDF cannot be cleared, but it keeps only its last key.
  std::array<std::uint8_t, 1> unused{};
  hkdf("-", "-", "", unused);
  detail::own().mac->clear();
  detail::own().sealer->clear();
  detail::own().opener->clear();
}

}  // namespace tacenda::botan

#pragma once

#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/names.hpp>
#include <tacenda/concepts/personal.hpp>
#include <tacenda/concepts/secret.hpp>

#include <boost/endian/conversion.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

/// Version 1 of the sealed format. Stored bytes depend on all of it.
namespace tacenda::detail::envelope {

inline constexpr std::size_t salt_size = 16;
inline constexpr std::size_t nonce_size = 12;
inline constexpr std::size_t header_size = 1 + salt_size + nonce_size + secret_key::size;

template <std::unsigned_integral Number>
[[nodiscard]] std::string big_endian(Number number) {
  std::array<std::uint8_t, sizeof(Number)> bytes{};
  boost::endian::endian_store<Number, sizeof(Number), boost::endian::order::big>(bytes.data(),
                                                                                 number);
  return std::string{as_text(bytes)};
}

/// The bytes after their length.
[[nodiscard]] inline std::string prefixed(std::string_view bytes) {
  if (bytes.size() > std::numeric_limits<std::uint16_t>::max()) {
    detail::raise(errc::limit, "id_bytes", "an id of more than 65,535 bytes cannot be sealed");
  }
  return big_endian(static_cast<std::uint16_t>(bytes.size())).append(bytes);
}

/// E: what a data key is for.
struct epoch_name {
  epoch_name(std::string_view org, std::string_view agent, std::string_view domain,
             std::uint64_t epoch)
      : bytes(prefixed(org) + prefixed(agent) + prefixed(domain) + big_endian(epoch)) {}

  std::string bytes;
};

/// R: what a record is. Build it from what was asked for, never from the record.
struct record_name {
  record_name(const epoch_name& epoch, std::string_view kind, std::string_view id,
              std::uint64_t revision, const digest& label)
      : bytes(epoch.bytes + prefixed(kind) + prefixed(id) + big_endian(revision) +
              std::string{as_text(label)}) {}

  std::string bytes;
};

/// The associated data of a key provider's wrap.
[[nodiscard]] inline std::string wrap_context(const epoch_name& epoch) {
  return prefixed("tacenda/v1/kms-wrap") + epoch.bytes;
}

/// The info of a wrap to a person. `key` is the SHA-256 of their public key.
inline std::string person_wrap_info(const epoch_name& epoch, const digest& key) {
  return prefixed("tacenda/v1/person-wrap") + epoch.bytes + std::string{as_text(key)};
}

/// No challenge has a wrap's info, so answering one never gives a data key away.
inline std::string challenge_info(const challenge& asked) {
  return prefixed("tacenda/v1/challenge") + prefixed(name_of(asked.purpose)) +
         prefixed(asked.org.str()) + prefixed(asked.agent.str()) + prefixed(asked.account.str()) +
         prefixed(asked.key.str()) +
         big_endian(static_cast<std::uint64_t>(asked.expires.time_since_epoch().count()));
}

/// What a person's key pair is derived from.
template <cipher_suite Suite>
secret_key personal_ikm(const Suite& suite, const secret<64>& seed, std::string_view org,
                        std::uint32_t index) {
  secret_key ikm;
  suite.hkdf(seed.view(), "tacenda/v1/bip39",
             prefixed("wrap-key") + "\x64\x7a" + prefixed(org) + big_endian(index), ikm.bytes());
  return ikm;
}

/// K: a subkey of a data key, for one purpose.
template <std::size_t Size, cipher_suite Suite>
[[nodiscard]] secret<Size> subkey(const Suite& suite, const secret_key& key,
                                  std::string_view purpose, std::string_view context) {
  secret<Size> derived;
  suite.hkdf(key.view(), "tacenda/v1/dek", prefixed(purpose).append(context), derived.bytes());
  return derived;
}

/// Names a data key without revealing it. It is compared after every unwrap.
template <cipher_suite Suite>
[[nodiscard]] std::string key_check(const Suite& suite, const secret_key& key,
                                    const epoch_name& epoch) {
  return std::string{subkey<32>(suite, key, "key-check", epoch.bytes).view()};
}

/// The salt and then the nonce, which must be fresh and random on every write.
using record_randomness = std::array<std::uint8_t, salt_size + nonce_size>;

template <cipher_suite Suite>
[[nodiscard]] std::string seal(const Suite& suite, const secret_key& key, const record_name& name,
                               const record_randomness& fresh, std::string_view text) {
  const auto salt = as_text(fresh).substr(0, salt_size);
  const auto keys = subkey<64>(suite, key, "record", std::string{salt} + name.bytes);
  const auto header = std::string{"\x01"}.append(as_text(fresh)).append(keys.view().substr(32));
  return header + suite.encrypt(keys.view().substr(0, 32), as_text(fresh).substr(salt_size),
                                header + name.bytes, text);
}

/// Nothing, unless the record is whole and was sealed under this key and name.
template <cipher_suite Suite>
[[nodiscard]] std::optional<std::string> open(const Suite& suite, const secret_key& key,
                                              const record_name& name, std::string_view record) {
  if (record.size() < header_size || record.front() != '\x01') {
    return std::nullopt;
  }
  const auto header = record.substr(0, header_size);
  const auto keys =
      subkey<64>(suite, key, "record", std::string{header.substr(1, salt_size)} + name.bytes);
  // GCM alone does not commit to its key, so two holders could be shown different texts.
  if (!suite.equal(keys.view().substr(32), header.substr(1 + salt_size + nonce_size))) {
    return std::nullopt;
  }
  return suite.decrypt(keys.view().substr(0, 32), header.substr(1 + salt_size, nonce_size),
                       std::string{header} + name.bytes, record.substr(header_size));
}

}  // namespace tacenda::detail::envelope

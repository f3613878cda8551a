#pragma once

#include <tacenda/botan/detail/private_file.hpp>
#include <tacenda/botan/keyring_file.hpp>

#include <botan/hex.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <system_error>
#include <vector>

namespace tacenda::botan {

namespace detail {

/// Takes the next word off `line`. It is empty at the end.
[[nodiscard]] inline std::string_view take_word(std::string_view& line) {
  // What editors and shells leave between keys, with the no-break space and the byte order mark.
  static constexpr std::array<std::string_view, 8> gaps{" ",  "\t", ",",        ";",
                                                        "\"", "'",  "\xC2\xA0", "\xEF\xBB\xBF"};
  std::size_t size = 0;
  while (size < line.size()) {
    const auto* gap = std::ranges::find_if(
        gaps, [&](std::string_view each) { return line.substr(size).starts_with(each); });
    if (gap == gaps.end()) {
      ++size;
    } else if (size == 0) {
      line.remove_prefix(gap->size());
    } else {
      break;
    }
  }
  const auto word = line.substr(0, size);
  line.remove_prefix(size);
  return word;
}

[[nodiscard]] inline bool is_key(std::string_view word) {
  return word.size() == 2 * secret_key::size &&
         word.find_first_not_of(hex_digits) == std::string_view::npos;
}

inline void read_line(std::string_view line, const std::string& place,
                      std::vector<secret_key>& keys) {
  const auto before = keys.size();
  auto words = line.substr(0, line.find('#'));
  auto comment = line.substr(words.size());
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    if (!is_key(word)) {
      raise(errc::invalid, "keyring",
            place + ": a key is 64 hexadecimal digits, and a comment begins with #");
    }
    secret_key key;
    Botan::hex_decode(key.bytes().data(), word.data(), word.size());
    if (std::ranges::find(keys, key.view(), &secret_key::view) != keys.end()) {
      raise(errc::invalid, "keyring", place + ": this key is given twice; remove one");
    }
    keys.push_back(key);
  }
  // Lines that were joined into one would otherwise lose their newest keys to a comment.
  while (keys.size() > before && !comment.empty()) {
    if (is_key(take_word(comment))) {
      raise(errc::invalid, "keyring",
            place + ": the comment after a key holds another; give that a line of its own");
    }
  }
}

[[nodiscard]] inline keyring read_keys(std::string_view text, const std::string& source) {
  if (text.find('\0') != std::string_view::npos) {
    raise(errc::invalid, "keyring", source + " is UTF-16 or binary; save it as UTF-8 text");
  }
  std::vector<secret_key> keys;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    read_line(line, source + ", line " + std::to_string(number), keys);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  if (keys.empty()) {
    raise(errc::invalid, "keyring", source + " holds no key outside a comment");
  }
  return keyring::of(keys).value();
}

[[nodiscard]] inline keyring keys_in(const private_file& found, const std::filesystem::path& file) {
  return read_keys({found.bytes.data(), found.bytes.size()}, shown(file));
}

inline void append_newest(secret_bytes& text, const keyring& ring) {
  if (text.back() != '\n') {
    text.push_back('\n');
  }
  const auto at = text.size();
  text.resize(at + (2 * secret_key::size) + 1, '\n');
  Botan::hex_encode(&text[at], as_octets(ring.keys().back().view()).data(), secret_key::size,
                    false);
}

}  // namespace detail

TACENDA_BODY result<keyring> parse_keyring(std::string_view text) {
  return detail::guarded([&] { return detail::read_keys(text, "the keyring"); });
}

TACENDA_BODY result<keyring> load_keyring(const std::filesystem::path& file) {
  return detail::guarded([&] { return detail::keys_in(detail::read_private(file), file); });
}

TACENDA_BODY result<keyring> create_keyring(const std::filesystem::path& file) {
  return detail::guarded([&] {
    constexpr std::string_view head =
        "# A tacenda keyring: one key a line, oldest first. Keep it secret, and keep a copy.\n";
    keyring ring;
    detail::secret_bytes text(head.begin(), head.end());
    detail::append_newest(text, ring);
    detail::private_writer{file}.create(text);
    return ring;
  });
}

TACENDA_BODY result<keyring> add_keyring_version(const std::filesystem::path& file) {
  return detail::guarded([&] {
    std::error_code unresolved;  // reading the file then says what is wrong
    const auto resolved = std::filesystem::canonical(file, unresolved);
    const auto& target = unresolved ? file : resolved;
    const detail::private_writer writer{target};
    auto found = detail::read_private(target);
    auto ring = detail::keys_in(found, target);
    ring.add_version();
    detail::append_newest(found.bytes, ring);
    writer.replace(found);
    return ring;
  });
}

TACENDA_BODY result<keyring> open_keyring(std::string_view source) {
  if (source.empty() || source.find(":/") != std::string_view::npos) {
    return error{errc::invalid, "key_url",
                 "a key provider is a keyring's path, env:NAME, vault+https://..., gcpkms://... or "
                 "awskms://..."};
  }
  if (!source.starts_with("env:")) {
    return load_keyring(source);
  }
  return detail::guarded([&] {
    const std::string name{source.substr(source.find(':') + 1)};
    const auto place = "the variable " + detail::shown(name);
    const char* text = std::getenv(name.c_str());
    if (text == nullptr) {
      detail::raise(errc::not_found, "keyring", place + " is not set");
    }
    return detail::read_keys(text, place);
  });
}

}  // namespace tacenda::botan

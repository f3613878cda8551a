#pragma once

#include <tacenda/botan/keyring.hpp>
#include <tacenda/concepts/bodies.hpp>

#include <filesystem>
#include <string_view>

namespace tacenda::botan {

/// Reads keys of 64 hexadecimal digits, one a line and oldest first; `#` begins a comment. An error
/// names the line, never what is on it.
[[nodiscard]] result<keyring> parse_keyring(std::string_view text);

/// Refuses a file that gives its group or others any access.
[[nodiscard]] result<keyring> load_keyring(const std::filesystem::path& file);

/// Makes a file of mode 0600 with one new key. If the name is taken, it is a `conflict`.
[[nodiscard]] result<keyring> create_keyring(const std::filesystem::path& file);

/// Adds a new key to the file, atomically and durably, and keeps its comments and its owner.
/// Callers take turns, also across processes. A symbolic link is followed.
[[nodiscard]] result<keyring> add_keyring_version(const std::filesystem::path& file);

/// Reads the variable that `env:NAME` names, or else the file at that path. A URL is refused, and
/// not quoted.
[[nodiscard]] result<keyring> open_keyring(std::string_view source);

}  // namespace tacenda::botan

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/botan/keyring_file.ipp>
#endif

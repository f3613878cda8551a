#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/host_parts.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// The host's parts, with what is made of them alone.
struct platform : host_parts {
  /// Five random bits a character.
  [[nodiscard]] std::string random_text(std::size_t length) const;

  /// Tells one state of a row from every other, even across deleting it and making it again.
  [[nodiscard]] std::int64_t random_stamp() const;

  /// The SHA-256 of some fields, in hex.
  [[nodiscard]] std::string fingerprint(std::initializer_list<std::string_view> fields) const;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/storage/platform.ipp>
#endif

#pragma once

#include <tacenda/concepts/bodies.hpp>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// Input for a hash: each field after its size in decimal and a colon, so that none can run into
/// the next.
std::string framed(std::initializer_list<std::string_view> fields);

std::string to_hex(std::span<const std::uint8_t> bytes);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/text/framing.ipp>
#endif

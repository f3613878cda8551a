#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/text/utf8.hpp>

#include <string_view>
#include <vector>

namespace tacenda::detail {

/// The text without case, accents, invisible characters or compatibility forms.
std::vector<code_point> fold(std::string_view text);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/search/fold.ipp>
#endif

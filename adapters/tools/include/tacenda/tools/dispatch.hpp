#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/tools/tool.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// From a model's call to the reply, for every set of tools.

namespace tacenda::tools::detail {

/// A call whose arguments have been read. It gives an object, or throws.
using read_call = std::function<json::value()>;

/// Reads the arguments of the tool at this place in the list.
using call_reader = std::function<read_call(std::size_t, json::object&)>;

/// With commas between them.
[[nodiscard]] std::string names_in(const std::vector<tool>& known);

/// An unknown tool or argument is refused before anything is done.
[[nodiscard]] json::value dispatch(const std::vector<tool>& known, std::string_view name,
                                   const json::value& arguments, const call_reader& read);

}  // namespace tacenda::tools::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/tools/dispatch.ipp>
#endif

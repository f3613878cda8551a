#pragma once

#include <tacenda/tools/detail/arguments.hpp>
#include <tacenda/tools/dispatch.hpp>
#include <tacenda/tools/tool.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::tools::detail {

/// The library's own tools, each of which gets its permit in the call of the service that it makes.
template <class... Handler>
struct toolbox {
  static std::vector<tool> described() { return {Handler::described()...}; }
  static std::string names() { return names_in(described()); }

  template <class... Context>
  static json::value call(std::string_view name, const json::value& arguments,
                          Context&... context) {
    return dispatch(described(), name, arguments, [&](std::size_t place, json::object& fields) {
      return std::array{&read<Handler, Context...>...}.at(place)(fields, context...);
    });
  }

 private:
  template <class One, class... Context>
  static read_call read(json::object& fields, Context&... context) {
    return [run = One::read(fields), &context...] { return run(context...); };
  }
};

}  // namespace tacenda::tools::detail

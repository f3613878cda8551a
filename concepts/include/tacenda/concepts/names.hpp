#pragma once

#include <tacenda/concepts/compiler.hpp>

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace tacenda {

/// An enum whose enumerators are known by name, through Boost.Describe.
template <class Enum>
concept named_enum = boost::describe::has_describe_enumerators<Enum>::value;

namespace detail {

/// `public_` is only spelt so because `public` is a keyword.
constexpr std::string_view without_keyword_suffix(std::string_view name) {
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

template <template <class...> class List, class... Enumerator>
constexpr auto name_table(List<Enumerator...> /*enumerators*/) {
  return std::array{std::pair{Enumerator::value, without_keyword_suffix(Enumerator::name)}...};
}

}  // namespace detail

/// Every enumerator with its stable name, in the order declared.
template <named_enum Enum>
inline constexpr auto names_of = detail::name_table(boost::describe::describe_enumerators<Enum>{});

/// The stable name of `value`, as the protocol and the stores spell it.
template <named_enum Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
  for (const auto& [candidate, name] : names_of<Enum>) {
    if (candidate == value) {
      return name;
    }
  }
  return {};
}

/// The enumerator called exactly `name`, if there is one.
template <named_enum Enum>
[[nodiscard]] constexpr std::optional<Enum> from_name(std::string_view name) {
  for (const auto& [value, candidate] : names_of<Enum>) {
    if (candidate == name) {
      return value;
    }
  }
  return std::nullopt;
}

}  // namespace tacenda

#pragma once

#include <tacenda/concepts/ids.hpp>

#include <optional>
#include <utility>

/// Inside the library, an empty id stands for "none".
namespace tacenda::detail {

template <class Kind>
std::optional<id<Kind>> unless_empty(id<Kind> name) {
  return name.empty() ? std::nullopt : std::optional{std::move(name)};
}

template <class Name>
bool clash(const Name& left, const Name& right) {
  return !left.empty() && !right.empty() && left != right;
}

template <class Name>
Name either(const Name& left, const Name& right) {
  return left.empty() ? right : left;
}

}  // namespace tacenda::detail

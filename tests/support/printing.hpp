#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/names.hpp>

#include <ostream>
#include <string>

namespace tacenda {

template <named_enum Enum>
std::ostream& operator<<(std::ostream& out, Enum value) {
  return out << name_of(value);
}

template <class Kind>
std::ostream& operator<<(std::ostream& out, const id<Kind>& value) {
  return out << value.str();
}

namespace test {

/// "ok", or the error's code and rule, such as "denied not_own".
template <class T>
std::string outcome(const result<T>& got) {
  return got.has_value() ? "ok" : std::string{name_of(got.error().code)} + ' ' + got.error().rule;
}

}  // namespace test
}  // namespace tacenda

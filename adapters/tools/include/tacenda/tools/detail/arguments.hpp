#pragma once

#include <tacenda/tools/tool.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

/// Arguments as models send them, put into the form that a tool's schema asks for. Only what has
/// one reading is changed; the rest is left for the tool to refuse.
namespace tacenda::tools::detail {

using namespace tacenda::detail;

/// The value that a string spells in JSON, if it does, and anything else as it is.
inline json::value unquoted(const json::value& given) {
  if (!given.is_string()) {
    return given;
  }
  auto inner = json::parse(given.get_ref<const std::string&>());
  return inner ? *std::move(inner) : given;
}

inline json::value as_whole_number(const json::value& given) {
  constexpr double exact_below = 0x1p53;
  auto number = unquoted(given);
  if (number.is_number_float()) {
    const auto real = number.get<double>();
    if (std::abs(real) < exact_below && std::trunc(real) == real) {
      return static_cast<std::int64_t>(real);
    }
  }
  return number.is_number_integer() ? number : given;
}

inline json::value as_boolean(const json::value& given) {
  const bool yes = given == "true" || given == "True";
  return yes || given == "false" || given == "False" ? json::value(yes) : given;
}

inline json::value as_typed(const json::value& given, const json::value& schema) {
  const auto& type = schema.at("type");
  if (type == "array") {
    auto list = unquoted(given);
    if (!list.is_array()) {
      return given;
    }
    for (auto& item : list) {
      item = as_typed(item, schema.at("items"));
    }
    return list;
  }
  return type == "integer" ? as_whole_number(given) : type == "boolean" ? as_boolean(given) : given;
}

/// What a model sends for an argument that it means to leave out. For text, 0 could mean "0".
inline bool is_placeholder(const json::value& given, const json::value& schema) {
  const auto typed = as_typed(given, schema);
  return typed.is_null() || typed == json::value("") || typed == json::value::array() ||
         (typed == 0 && schema.at("type") != "string");
}

inline void add_to_list(std::string& list, std::string_view name) {
  list.append(list.empty() ? "" : ", ").append(name);
}

[[noreturn]] inline void refuse_argument(const std::string& name, const tool& called) {
  std::string accepted;
  for (const auto& each : called.input_schema.at("properties").items()) {
    add_to_list(accepted, each.key());
  }
  raise(errc::invalid, "unknown_field",
        "the field " + json::quoted_name(name) + " is unknown; " + called.name + " takes " +
            accepted);
}

inline json::value arguments_for(const tool& called, const json::value& sent) {
  auto given = unquoted(sent);
  if (!given.is_object()) {
    return given;
  }
  const auto& known = called.input_schema.at("properties");
  const auto required = called.input_schema.value("required", json::value::array());
  auto mended = json::value::object();
  for (const auto& [name, argument] : given.get_ref<const json::value::object_t&>()) {
    if (!known.contains(name)) {
      refuse_argument(name, called);
    }
    if (std::count(required.begin(), required.end(), json::value(name)) > 0 ||
        !is_placeholder(argument, known.at(name))) {
      mended[name] = as_typed(argument, known.at(name));
    }
  }
  return mended;
}

}  // namespace tacenda::tools::detail

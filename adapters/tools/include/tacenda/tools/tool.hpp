#pragma once

#include <tacenda/json/object.hpp>

#include <initializer_list>
#include <string>

/// Tools for a model: JSON Schemas, and handlers that take and give JSON. A reply is
/// `{"ok":true,...}`, or `{"ok":false,"error":CODE,"rule":...,"message":...}`, and is fit for a
/// model.
namespace tacenda::tools {

struct tool {
  std::string name;
  std::string description;
  json::value input_schema;
  bool read_only = false;
};

struct parameter {
  const char* name;
  const char* type;  ///< `string`, `integer`, `number` or `boolean`
  const char* description;
  bool required = true;
};

/// The JSON Schema of a tool that takes these, and nothing else.
[[nodiscard]] inline json::value schema_of(std::initializer_list<parameter> parameters) {
  json::value schema{{"type", "object"}, {"additionalProperties", false}};
  schema["properties"] = json::value::object();
  for (const auto& [name, type, description, required] : parameters) {
    schema["properties"][name] = {{"type", type}, {"description", description}};
    if (required) {
      schema["required"].push_back(name);
    }
  }
  return schema;
}

[[nodiscard]] inline json::value refusal(const error& cause) {
  return {{"ok", false},
          {"error", name_of(cause.code)},
          {"rule", cause.rule},
          {"message", cause.message}};
}

}  // namespace tacenda::tools

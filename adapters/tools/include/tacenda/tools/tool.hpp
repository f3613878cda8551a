#pragma once

#include <tacenda/json/object.hpp>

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

[[nodiscard]] inline json::value refusal(const error& cause) {
  return {{"ok", false},
          {"error", name_of(cause.code)},
          {"rule", cause.rule},
          {"message", cause.message}};
}

}  // namespace tacenda::tools

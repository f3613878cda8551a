#pragma once

#include <tacenda/tools/detail/arguments.hpp>
#include <tacenda/tools/tool.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tacenda::tools::detail {

using namespace tacenda::detail;

struct parameter {
  const char* name;
  const char* type;
  const char* description;
  bool required = true;
};

inline json::value schema_of(std::initializer_list<parameter> parameters) {
  json::value schema{{"type", "object"}, {"additionalProperties", false}};
  for (const auto& [name, type, description, required] : parameters) {
    schema["properties"][name] = {{"type", type}, {"description", description}};
    if (required) {
      schema["required"].push_back(name);
    }
  }
  return schema;
}

/// Runs the handler that has the name. Each reads its arguments when it is made, so one that is
/// unknown is refused before anything is done.
template <class... Handler>
struct toolbox {
  static std::vector<tool> described() { return {Handler::described()...}; }

  static std::string names() {
    std::string all;
    (add_to_list(all, Handler::described().name), ...);
    return all;
  }

  template <class... Context>
  static json::value call(std::string_view name, const json::value& arguments,
                          Context&... context) {
    json::value reply;
    const auto run = [&]<class One>(std::type_identity<One> /*handler*/) {
      if (const auto called = One::described(); called.name == name) {
        reply = json::read_object(arguments_for(called, arguments), One::read).value()(context...);
      }
    };
    const auto done = guarded([&] {
      (run(std::type_identity<Handler>{}), ...);
      if (reply.is_null()) {
        raise(errc::not_found, "tool",
              "there is no tool " + json::quoted_name(name) + "; there are " + names());
      }
      reply["ok"] = true;
    });
    return done ? reply : refusal(done.error());
  }
};

}  // namespace tacenda::tools::detail

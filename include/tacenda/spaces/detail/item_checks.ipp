#pragma once

#include <tacenda/spaces/detail/item_checks.hpp>
#include <tacenda/text/validate.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <variant>

namespace tacenda::detail {

TACENDA_BODY coordinates coordinates_of(const space_call& call, coordinates given) {
  const auto* table = call.setup().table();
  for (const auto& [name, value] : given) {
    check_id("coordinates", user_id{name}, call.org().limits());
    if (name == "user" || name == "agent" || name == "session") {
      refuse_field("coordinates", "cannot set " + name + ", which comes from the caller");
    }
    if (table == nullptr || !table->declares(name)) {
      refuse_field("coordinates", "name " + name + ", which the routing table does not declare");
    }
    check_id("coordinates", user_id{value}, call.org().limits());
  }
  given.insert({{"user", call.user().str()},
                {"agent", call.who().agent.str()},
                {"session", call.who().session.str()}});
  std::erase_if(given, [](const auto& each) { return each.second.empty(); });
  return given;
}

TACENDA_BODY void check_metadata(const metadata& notes, const routing_table* table,
                                 const limits& most) {
  std::size_t size = 0;
  for (const auto& [key, value] : notes) {
    check_id("a metadata key", user_id{key}, most);
    if (is_owned_field(key) || key.ends_with(unresolved_suffix) ||
        (table != nullptr && table->is_tag_key(key))) {
      refuse_field("metadata", "cannot set " + key + ", which the library owns");
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
      check_utf8("metadata", *text, most.text_bytes, "text_bytes");
      size += text->size();
    } else if (const auto* number = std::get_if<double>(&value);
               number && !std::isfinite(*number)) {
      refuse_field("metadata", "holds a number that is not finite");
    }
    size += key.size() + sizeof(double);
  }
  check_limit("the size of metadata", size, most.text_bytes, "text_bytes");
}

TACENDA_BODY void check_filter(const item_filter& filter, const limits& most) {
  std::size_t terms = filter.size();
  for (const auto& test : filter) {
    check_id("a filter key", user_id{test.key}, most);
    terms += test.any_of ? test.any_of->size() : 0;
  }
  check_limit("the number of terms in the filter", terms, most.query_terms, "query_terms");
}

}  // namespace tacenda::detail

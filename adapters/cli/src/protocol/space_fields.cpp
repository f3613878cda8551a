#include "protocol/space_fields.hpp"

#include "moments.hpp"
#include "output/spaces.hpp"

#include <cmath>
#include <string>

namespace tacenda::cli {
namespace {

/// Left empty, an id would count as absent, and a caller without an agent is not narrowed by it.
template <class Id>
Id read_filled(json::object& fields, std::string_view name) {
  const auto given = fields.optional<Id>(name);
  if (given && given->empty()) {
    refuse_type(name, "an id, or be left out");
  }
  return given.value_or(Id{});
}

caller caller_in(json::object& fields) {
  return {.org = read_org(fields),
          .user = read_filled<user_id>(fields, "user"),
          .agent = read_filled<agent_id>(fields, "agent"),
          .session = read_filled<session_id>(fields, "session"),
          .role = fields.optional<org_role>("role").value_or(org_role::user),
          .expires = read_expiry(fields),
          .delegation = read_filled<delegation_id>(fields, "delegation")};
}

metadata_value value_in(const json::value& given, std::string_view name) {
  if (given.is_string()) {
    return given.get<std::string>();
  }
  if (given.is_boolean()) {
    return given.get<bool>();
  }
  if (!given.is_number()) {
    refuse_type(name, "a string, a number, true or false");
  }
  if (given.is_number_integer() && std::abs(given.get<double>()) >= exact_integers) {
    refuse_type(name, "a string, since so long a number would be rounded");
  }
  return given.get<double>();
}

condition condition_in(json::object& fields) {
  const auto bound = [&](std::string_view name) {
    const auto* given = fields.find(name);
    return given == nullptr ? std::nullopt : std::optional{value_in(*given, name)};
  };
  condition test{.key = fields.required<std::string>("key"),
                 .at_least = bound("at_least"),
                 .above = bound("above"),
                 .at_most = bound("at_most"),
                 .below = bound("below")};
  if (has_field(fields, "equals") || has_field(fields, "any_of")) {
    auto& wanted = test.any_of.emplace();
    if (has_first_of(fields, "equals", "any_of")) {
      wanted.push_back(bound("equals").value());
    } else {
      for (const auto& each : read_list(fields, "any_of")) {
        wanted.push_back(value_in(each, "any_of"));
      }
    }
  }
  if (!test.any_of && !test.at_least && !test.above && !test.at_most && !test.below) {
    fields.reject_unknown();
    detail::raise(errc::invalid, "missing_field",
                  "a condition needs equals, any_of, at_least, above, at_most or below");
  }
  return test;
}

}  // namespace

caller read_caller(json::object& fields) {
  return json::read_object(read_nested(fields, "caller"), caller_in).value();
}

caller read_caller_at_home(json::object& fields) {
  auto who = read_caller(fields);
  if (fields.optional<org_id>("org").value_or(who.org) != who.org) {
    refuse_type("org", "the caller's organisation");
  }
  return who;
}

space_ref read_space(json::object& fields) {
  return {fields.required<space_id>("space"), read_filled<org_id>(fields, "org")};
}

party read_party(json::object& fields) {
  if (has_field(fields, "user") || has_field(fields, "agent")) {
    return has_first_of(fields, "user", "agent") ? party{fields.required<user_id>("user")}
                                                 : party{fields.required<agent_id>("agent")};
  }
  // A name that the host failed to look up must not open a space to everyone.
  if (fields.is_null("user") || fields.is_null("agent")) {
    detail::raise(errc::invalid, "field_type",
                  R"("user" or "agent" is null; to mean everyone, leave both out)");
  }
  return party::everyone();
}

party read_party_in(json::object& fields, std::string_view name) {
  return json::read_object(read_nested(fields, name), read_party).value();
}

member_roles read_roles(json::object& fields) {
  const auto content = fields.optional<content_role>("content");
  const auto governance = fields.optional<governance_role>("governance");
  if (!content && !governance) {
    detail::raise(errc::invalid, "missing_field",
                  R"(a member needs a role in "content", "governance" or both)");
  }
  return {content.value_or(content_role::none), governance.value_or(governance_role::none)};
}

member read_member(json::object& fields) {
  return {read_party(fields), read_roles(fields)};
}

content_actions read_actions(json::object& fields, std::string_view name) {
  content_actions actions;
  for (const auto each : fields.required<std::vector<content_action>>(name)) {
    actions.insert(static_cast<tacenda::action>(each));
  }
  return actions;
}

std::optional<metadata> read_metadata(json::object& fields) {
  if (!has_field(fields, "metadata")) {
    return std::nullopt;
  }
  metadata notes;
  for (const auto& [key, value] : read_map(fields, "metadata")) {
    notes.emplace(key, value_in(value, key));
  }
  return notes;
}

item_selector read_selector(json::object& fields) {
  return {read_coordinates(fields),
          has_field(fields, "filter") ? read_each(fields, "filter", condition_in) : item_filter{}};
}

}  // namespace tacenda::cli

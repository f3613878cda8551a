#pragma once

#include "protocol/operation.hpp"

#include <optional>
#include <string_view>
#include <vector>

/// Reads the fields that the operations on spaces share. Each function throws `failure`.
namespace tacenda::cli {

caller read_caller(json::object& fields);

/// For a call that can only be about the caller's own organisation, so `org` names no other.
caller read_caller_at_home(json::object& fields);

/// `space`, in the caller's organisation unless `org` names another.
space_ref read_space(json::object& fields);

/// Who calls, and on which space.
struct space_request {
  caller who;
  space_ref space;

  explicit space_request(json::object& fields)
      : who(read_caller(fields)), space(read_space(fields)) {}
};

/// `user`, `agent`, or with neither the wildcard.
party read_party(json::object& fields);
party read_party_in(json::object& fields, std::string_view name);

member_roles read_roles(json::object& fields);
member read_member(json::object& fields);
content_actions read_actions(json::object& fields, std::string_view name);
std::optional<metadata> read_metadata(json::object& fields);
item_selector read_selector(json::object& fields);

}  // namespace tacenda::cli

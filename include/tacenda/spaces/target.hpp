#pragma once

#include <tacenda/concepts/caller.hpp>
#include <tacenda/policy/standing.hpp>
#include <tacenda/spaces/policy.hpp>

namespace tacenda::detail {

/// Refers to the target of any entry point of spaces.
struct space_target {
  space_target(const org_id& named) : org(&named) {}
  space_target(const space_ref& named) : org(&named.org), space(&named.name) {}
  space_target(const item_ref& named)
      : org(&named.space.org), space(&named.space.name), item(&named.id) {}
  space_target(const personal_scope& named) : org(&named.org), scope(&named) {}

  const org_id* org;  ///< empty for the caller's own
  const space_id* space = nullptr;
  const memory_id* item = nullptr;
  const personal_scope* scope = nullptr;
};

/// What a permit is made from.
struct permit_basis {
  facts_version version{};
  bool own_only = false;
};

}  // namespace tacenda::detail

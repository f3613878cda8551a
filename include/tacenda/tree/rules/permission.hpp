#pragma once

#include <tacenda/tree/acl.hpp>

/// What a policy makes of the mode that a `STORE.yaml` gives.
namespace tacenda::detail {

enum class tree_verdict {
  allowed,
  warned,       ///< the file refuses it, but the tree only warns
  acl_refused,  ///< by the file, or because of the path
  barred,       ///< by the policy, whatever the file says
};

inline role_bits roles_at(const acl_decision& decided, const host_roles<tree_policy>& roles) {
  return bits_of<tree_policy>(decided.mode) | host_roles_access::bits_of(roles);
}

/// No role opens a protected path, or one under a bad file.
inline tree_verdict verdict_on(const table_rule& rule, const acl_decision& decided,
                               const host_roles<tree_policy>& roles, bool enforces) {
  const role_bits held = roles_at(decided, roles);
  const bool opened = decided.faults.empty() && rule.opens(held, false);
  const bool only_warns = !enforces && (rule.rights & right_bit<tree_policy>("warn")) != 0;
  if (!decided.barred.empty() || !(opened || only_warns)) {
    return tree_verdict::acl_refused;
  }
  if (rule.bars(held)) {
    return tree_verdict::barred;
  }
  return opened ? tree_verdict::allowed : tree_verdict::warned;
}

}  // namespace tacenda::detail

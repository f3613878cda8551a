#pragma once

#include <tacenda/concepts/agent_type.hpp>
#include <tacenda/concepts/names.hpp>

namespace tacenda {

/// `engage` only means that the host's own addressing logic may go on.
enum class verdict { observe, engage };
BOOST_DESCRIBE_ENUM(verdict, observe, engage)

enum class engagement_rule { principal, anyone, unbound, not_principal, inactive, scheduled };
BOOST_DESCRIBE_ENUM(engagement_rule, principal, anyone, unbound, not_principal, inactive, scheduled)

struct engagement {
  tacenda::verdict verdict = verdict::observe;
  engagement_rule rule = engagement_rule::unbound;

  friend bool is_yes(const engagement& made) { return made.verdict == tacenda::verdict::engage; }

  friend bool operator==(const engagement&, const engagement&) = default;
};

namespace detail {

struct engagement_facts {
  agent_type type = agent_type::personal;
  bool bound = false;
  bool from_principal = false;
  bool active = false;
};

constexpr engagement engagement_of(const engagement_facts& facts) {
  if (!facts.active) {
    return {verdict::observe, engagement_rule::inactive};
  }
  if (facts.from_principal) {
    return {verdict::engage, engagement_rule::principal};
  }
  if (facts.type != agent_type::personal) {
    return {verdict::engage, engagement_rule::anyone};
  }
  return {verdict::observe,
          facts.bound ? engagement_rule::not_principal : engagement_rule::unbound};
}

}  // namespace detail
}  // namespace tacenda

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/rules/eligibility.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>

#include <cstdint>
#include <optional>
#include <set>
#include <span>

namespace tacenda::detail {

/// Puts classes to the rule for one room, in one transaction.
class listener {
 public:
  listener(const agent_work& work, const turn_facts& now) : work_(&work), now_(&now) {}

  [[nodiscard]] hearing hearing_of(const label_class& of) const;

  [[nodiscard]] bool hears(const label_class& of) const { return is_heard(hearing_of(of).rule); }

  /// Those in which everyone here can read now.
  [[nodiscard]] std::set<conversation_id> readable_among(std::set<conversation_id> ids) const;

  /// The classes with an index that the room hears.
  [[nodiscard]] class_map eligible_classes(schema::content content) const;

  /// Those of these classes whose label the room hears, be they of memories or of messages.
  [[nodiscard]] class_map heard_among(const std::set<std::int64_t>& numbers) const;

 private:
  /// Whatever the room hears covers every reader, so the classes of any one reader are enough.
  [[nodiscard]] std::set<std::int64_t> nominated(schema::content content) const;

  /// Of a rostered class, it loads only what the rule asks: who of this room is in its audience.
  [[nodiscard]] class_map load(const std::set<std::int64_t>& numbers) const;

  const memberships& groups() const;

  const agent_work* work_;
  const turn_facts* now_;
  mutable std::optional<memberships> groups_;
};

/// Those of `admissions` that reach back to a class's audience. Summaries and copies have no origin
/// to reach.
[[nodiscard]] account_set admitted_to(const label_class& of,
                                      std::span<const schema::admission_row> admissions);

/// Whom a class covers now, by links and admissions too.
[[nodiscard]] hearers hearers_of(const agent_work& work, const label_class& in);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/listener.ipp>
#endif

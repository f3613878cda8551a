#pragma once

#include <tacenda/audit_log.hpp>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/items.hpp>
#include <tacenda/concepts/text.hpp>
#include <tacenda/operators/policy.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/service.hpp>
#include <tacenda/turns/explanation.hpp>
#include <tacenda/turns/policy.hpp>
#include <tacenda/turns/preview.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tacenda {

/// What the people who run agents can see and do. The host authenticates them; every call but
/// `appoint` is then checked against `operator_policy` and the roles as they stand.
class operators : public service {
 public:
  using service::service;
  explicit operators(const service& parts) : service(parts) {}

  /// The host's call. It replaces the operator's role; `operator_role::none` dismisses them.
  result<> appoint(const operator_ref& who, const appointment& given) const;

  result<std::vector<conversation_summary>> conversations(
      const operator_ref& who, const agent_id& agent,
      const page_of<conversation_id>& page = {}) const;

  /// Who wrote in a conversation, and when.
  result<std::vector<item_summary>> items(const operator_ref& who, const agent_id& agent,
                                          const conversation_id& id,
                                          const page_of<memory_id>& page = {}) const;

  /// The gate's next verdicts in a conversation after the audit record `after`, as many as
  /// `limits::results`.
  result<std::vector<audit_record>> verdicts(const operator_ref& who, const agent_id& agent,
                                             const conversation_id& id,
                                             std::int64_t after = 0) const;

  /// Which rule admits or withholds a memory from this viewpoint, and who could hear it.
  result<explanation> explain(const operator_ref& who, const agent_id& agent, const memory_id& id,
                              const viewpoint& from) const;

  /// The text of a memory or message. A confidential one needs the operator to be linked to a
  /// person in its own audience. Nothing is returned unless the audit record is on the disk.
  result<third_party_text> read_body(const operator_ref& who, const agent_id& agent,
                                     const memory_id& id) const;

  /// A code by which a person, in their direct conversation with the agent, confirms that they are
  /// this operator. See `turn::link`.
  result<token> link_code(const operator_ref& who, const agent_id& agent) const;

  result<> configure(const operator_ref& who, const agent_id& agent,
                     const agent_settings& settings) const;

  /// Erases all that a person wrote to one agent, the replies to it, and all that was derived from
  /// those, and their items that came through it. Returns how many memories and messages went.
  result<std::size_t> forget_person(const operator_ref& who, const agent_id& agent,
                                    const person_ref& person,
                                    const forget_person_options& options = {}) const;

  /// The same in every agent of the organisation, in one transaction.
  result<std::size_t> forget_person(const operator_ref& who, const person_ref& person,
                                    const forget_person_options& options = {}) const;

  /// Deactivates a person's personal agents, which it returns, and ends their memberships, grants
  /// and delegations. It destroys their key's wraps, and erases nothing.
  result<std::vector<agent_id>> offboard(const operator_ref& who, const person_ref& person) const;

  /// For a person who lost their words: for a day, their enrolment link needs no old key.
  result<> recover_key(const operator_ref& who, const account_id& account) const;

  result<> reactivate(const operator_ref& who, const agent_id& agent) const;

  /// Places a hold, and tells what it covers: a misspelt author or user covers nothing. It reads
  /// all of the organisation's records, and other writers wait meanwhile.
  result<hold_coverage> place_hold(const operator_ref& who, const legal_hold& placed) const;

  /// As `place_hold`, without the survey.
  result<> hold(const operator_ref& who, const legal_hold& placed) const;

  result<> lift_hold(const operator_ref& who, const hold_id& name) const;

  result<std::vector<legal_hold>> holds(const operator_ref& who) const;
};

}  // namespace tacenda

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/operators.ipp>
#endif

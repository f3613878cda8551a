#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/people.hpp>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/set_algorithm.hpp>

#include <array>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tacenda::detail {

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work,
                                      const schema::conversation_row& conversation,
                                      const evidence& facts, const account_id& speaker) {
  const auto& agent = work.agent();
  account_set audience;
  if (facts.visibility == visibility::private_) {
    audience = ranges::views::set_difference(facts.readers, agent.self) | ranges::to<account_set>;
  }
  auto readers = people_of(work, audience);
  auto author = person_of(work, speaker);
  auto here =
      room_of(conversation.conversation, facts, std::move(audience), std::move(readers), author);
  auto admissions = rows_of<schema::admission_row>(work, here.present);
  std::vector<schema::user_row> users;
  if (work.host().spaces) {
    users = rows_of<schema::user_row>(work, accounts_of(std::array{person{here.present}, author}));
  }
  auto principal = person_of(work, agent.principal);
  const bool principal_reads = is_read_by(facts, principal);
  return {.room = std::move(here),
          .epoch = conversation.epoch,
          .speaker = speaker,
          .author = std::move(author),
          .principal = std::move(principal),
          .type = agent.type,
          .active = agent.active,
          .recall_unknown = agent.recall_unknown,
          .principal_reads = principal_reads,
          .admissions = std::move(admissions),
          .users = std::move(users)};
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work,
                                      const schema::conversation_row& conversation,
                                      const account_id& speaker) {
  return turn_facts_of(work, conversation, evidence_of(work, conversation.conversation), speaker);
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work, const viewpoint& from) {
  check_id("author", from.author, work.limits());
  const auto speaker = from.author.value_or(account_id{});
  if (const auto* id = std::get_if<conversation_id>(&from.room)) {
    return turn_facts_of(work, conversation_of(work, *id), speaker);
  }
  return turn_facts_of(work, {}, checked(std::get<evidence>(from.room), work.limits()), speaker);
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work, const message& inbound) {
  return turn_facts_of(work, viewpoint{inbound.conversation, inbound.author});
}

TACENDA_BODY audit_fields fields_of(const turn_facts& now, audit_fields more) {
  more.insert(more.begin(), {{"actor", now.speaker.str()}, {"conversation", now.room.id.str()}});
  return more;
}

TACENDA_BODY engagement record_verdict(const agent_work& work, const turn_facts& now) {
  auto decided = engagement_of(now);
  if (role_of(now) == turn_role::scheduled) {
    decided = {verdict::engage, engagement_rule::scheduled};
  }
  work.record("verdict", fields_of(now, {{"verdict", std::string{name_of(decided.verdict)}},
                                         {"rule", std::string{name_of(decided.rule)}},
                                         {"band", std::string{name_of(now.room.band)}}}));
  return decided;
}

TACENDA_BODY void pass_gate(const agent_work& work, const turn_facts& now) {
  const auto decided = record_verdict(work, now);
  if (decided.verdict == verdict::engage) {
    return;
  }
  const char* bound = now.speaker.empty()
                          ? "a personal agent is scheduled only where its principal reads"
                          : "a personal agent engages only its principal";
  const char* reason =
      now.principal.exists() ? bound : "a personal agent engages no one until it is bound";
  work.org().commit_and_raise({errc::not_engaged, std::string{name_of(decided.rule)},
                               now.active ? reason : "the agent was deactivated"});
}

}  // namespace tacenda::detail

#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/group_graph.hpp>
#include <tacenda/turns/detail/people.hpp>

#include <array>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tacenda::detail {

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work,
                                      const schema::conversation_row& conversation,
                                      const evidence& reported, const account_id& speaker) {
  const auto& agent = work.agent();
  const group_graph groups{work.org().rows(), reported.groups};
  std::optional<evidence> expanded;
  if (!reported.groups.empty()) {
    expanded =
        with_groups(reported, groups.standing_of(reported.groups),
                    reported.visibility == visibility::private_ ? groups.members() : account_set{});
  }
  const auto& facts = expanded ? *expanded : reported;
  account_set audience;
  if (facts.visibility == visibility::private_) {
    audience = without(facts.readers, agent.self);
  }
  auto readers = people_of(work, audience);
  auto author = person_of(work, speaker);
  auto here =
      room_of(conversation.conversation, facts, std::move(audience), std::move(readers), author);
  if (!facts.guests.empty()) {
    const auto guests = without(facts.guests, agent.self);
    place_in_workspace(here, facts, guests, people_of(work, guests));
  }
  const bool from_guest = author.is_among(reported.guests);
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
          .from_guest = from_guest,
          .groups = groups.stamps(),
          .admissions = std::move(admissions),
          .users = std::move(users)};
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work,
                                      const schema::conversation_row& conversation,
                                      const account_id& speaker) {
  const auto detail = detail_of(work, conversation.conversation);
  auto now = turn_facts_of(work, conversation, evidence_of(work, detail), speaker);
  if (now.room.band != band::unknown) {
    now.room.source = detail.source;
  }
  return now;
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work, const viewpoint& from) {
  check_id("author", from.author, work.limits());
  const auto speaker = from.author.value_or(account_id{});
  const auto* id = std::get_if<conversation_id>(&from.room);
  auto now =
      id != nullptr
          ? turn_facts_of(work, conversation_of(work, *id), speaker)
          : turn_facts_of(work, {}, checked(std::get<evidence>(from.room), work.limits()), speaker);
  now.roles = from.roles;
  return now;
}

TACENDA_BODY turn_facts turn_facts_of(const agent_work& work, const message& inbound) {
  return turn_facts_of(work, viewpoint{inbound.conversation, inbound.author});
}

TACENDA_BODY bool keeps_words_of(const agent_work& work, const account_id& author,
                                 const person& principal) {
  return is_yes(engagement_of({.type = work.agent().type,
                               .bound = principal.exists(),
                               .from_principal = principal.has(author),
                               .active = work.agent().active}));
}

TACENDA_BODY bool keeps_words_of(const agent_work& work, const account_id& author) {
  return keeps_words_of(work, author, person_of(work, work.agent().principal));
}

TACENDA_BODY audit_fields fields_of(const turn_facts& now, audit_fields more) {
  more.insert(more.begin(), {{"actor", now.speaker.str()}, {"conversation", now.room.id.str()}});
  more.emplace_back("roles", role_names(now.roles));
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

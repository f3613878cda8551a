#pragma once

#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/kept_contexts.hpp>
#include <tacenda/turns/detail/presenting.hpp>
#include <tacenda/turns/detail/turn_state.hpp>
#include <tacenda/turns/rules/eligibility.hpp>
#include <tacenda/turns/rules/flow.hpp>

namespace tacenda::detail {

inline reading reading_of(const found_entry& found, const turn_facts& now) {
  const auto& entry = found.entry;
  return {.trust = trust_of(entry, now),
          .band = found.band,
          .room_only = found.room_only,
          .author = entry.author,
          .speakers = entry.speakers,
          .inherited = entry.inherited,
          .workspace = now.author.has(entry.author) ? workspace_id{} : found.workspace,
          .bound = entry.bound};
}

TACENDA_BODY turn_state::turn_state(std::shared_ptr<const runtime> host, const agent_work& work,
                                    const schema::conversation_row& conversation,
                                    detail::turn_facts now, std::optional<std::string> inbound,
                                    const turn_options& options)
    : host_(std::move(host)),
      agent_{work.org().org(), work.id()},
      bounds_{std::move(now), {}, options.coordinates, options.session},
      inbound_(std::move(inbound)),
      taint_(options.taint),
      room_stamp_(conversation.stamp),
      agent_stamp_(work.agent().stamp),
      keys_{work.org().ring()} {
  bounds_.kept = downscope_of(facts(), options.downscope);
  if (keys_.ring) {
    keys_.ring->accept(options.keys);
    if (conversation.personal_only) {
      keys_.ring->make_personal();
    }
  }
  if (options.keep_context) {
    const auto kept = add_to_context(work, facts(), room_stamp_, taint_after());
    absorb(taint_, kept.seen);
    context_outdated_ = kept.room_changed;
    saved_ = taint_after();
  }
  if (keys_.ring && taint_.personal_only) {
    keys_.ring->make_personal();
  }
}

TACENDA_BODY call_info turn_state::call_for(std::string_view operation) const {
  return {operation, agent_.id.str(), facts().speaker.str(), facts().room.id.str()};
}

TACENDA_BODY tacenda::taint turn_state::taint_of(std::string_view text,
                                                 const account_id& subject) const {
  const bool known_subject = subject.empty() || is_known(facts(), subject);
  return inbound_ == text && known_subject ? tacenda::taint{} : taint_;
}

TACENDA_BODY tacenda::taint turn_state::taint_after() const {
  auto all = taint_;
  all.personal_only = all.personal_only || (keys_.ring && keys_.ring->is_personal());
  if (const auto& now = facts(); !now.speaker.empty()) {
    absorb(all, {.trust = trust_of(now.speaker, {}, ceiling_in(now.room), now),
                 .band = now.room.band,
                 .author = now.speaker,
                 .workspace = label_in(now.room, false).workspace});
  }
  return all;
}

TACENDA_BODY context turn_state::hear(findings found) {
  for (const auto& each : found.entries) {
    heard_.try_emplace({each.entry.memory, each.entry.revision}, each.space);
    absorb(taint_, reading_of(each, facts()));
  }
  save_context();
  return present_all(std::move(found), facts());
}

TACENDA_BODY void turn_state::save_context() {
  if (saved_ && *saved_ != taint_after()) {
    detail::transact(*host_, agent_, access::write, [&](const agent_work& work) {
      conversation_of(work, facts().room.id);
      add_to_context(work, facts(), room_stamp_, taint_after());
    });
    saved_ = taint_after();
  }
}

TACENDA_BODY void turn_state::check_among_no_strangers() const {
  if (is_among_strangers(facts())) {
    raise(errc::denied, "among_strangers",
          "a personal agent's scheduled turn remembers only where its principal is alone");
  }
}

TACENDA_BODY void turn_state::check_context_fits() const {
  if (context_outdated_) {
    raise(errc::conflict, "room_changed",
          "the conversation, or who is in it, changed since this context began; only the host can "
          "start a new one");
  }
}

TACENDA_BODY void turn_state::check_unchanged(const agent_work& work) {
  const auto conversation = work.rows().find<schema::conversation_row>(facts().room.id);
  if (!conversation || conversation->stamp != room_stamp_) {
    ended_ = true;
  } else if (work.agent().stamp != agent_stamp_) {
    ended_ = ended_ || turn_facts_of(work, *conversation, facts().speaker) != facts();
    agent_stamp_ = work.agent().stamp;
  }
  if (ended_) {
    raise(errc::conflict, "room_changed",
          "the conversation, or who is in it, changed since the turn began; begin another");
  }
}

}  // namespace tacenda::detail

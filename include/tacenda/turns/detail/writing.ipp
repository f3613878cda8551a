#pragma once

#include <tacenda/turns/detail/agents.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/edits.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/rates.hpp>
#include <tacenda/turns/detail/request_keys.hpp>
#include <tacenda/turns/detail/veiling.hpp>
#include <tacenda/turns/detail/writing.hpp>
#include <tacenda/turns/rules/flow.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY void spend_quota(const agent_work& work, const turn_facts& now) {
  check_rate(work, schema::activity::write,
             now.author.exists() ? now.author.accounts : account_set{account_id{}},
             work.limits().writes_per_hour, "writes_per_hour");
  tally(work, schema::activity::write, now.speaker);
}

TACENDA_BODY schema::entry_row tainted_entry(const agent_work& work, const turn_facts& now,
                                             const taint& seen, std::string_view text) {
  schema::entry_row entry{.author = now.speaker,
                          .conversation = now.room.id,
                          .shape = now.room.shape,
                          .ceiling = std::min(ceiling_in(now.room), seen.lowest),
                          .inherited = inherits(seen, now.author),
                          .bound = seen.workspace,
                          .written_at = work.now(),
                          .body = {std::string{text}}};
  if (entry.ceiling != trust::third_party) {
    entry.speakers.assign(seen.speakers.begin(), seen.speakers.end());
    std::erase(entry.speakers, now.speaker);
  } else if (seen == taint{.room_only = seen.room_only} && !now.speaker.empty()) {
    entry.speakers = {now.speaker};
  }
  return entry;
}

/// A source may have narrowed, or gone, since it was read.
inline taint as_of_now(const agent_work& work, const room& here, taint seen) {
  if (!here.source.empty()) {
    seen.sources.erase(here.source);
    const auto sources = look_up_sources(work.org().rows(), work.rows(), seen.sources);
    if (sources.size() < seen.sources.size()) {
      narrow_to(seen, band::unknown, {});
    }
    narrow_to(seen, sources, here.source);
  }
  return seen;
}

TACENDA_BODY label_class class_of_memory(const agent_work& work, const turn_facts& now,
                                         const taint& seen) {
  return class_for(now, schema::content::memories, as_of_now(work, now.room, seen));
}

TACENDA_BODY draft draft_of(agent_work& work, const turn_facts& now, const taint& seen,
                            schema::entry_kind kind, std::string_view text) {
  auto entry = tainted_entry(work, now, seen, text);
  entry.kind = kind;
  // The platform shows a message to later readers, whatever it repeats.
  auto in = kind == schema::entry_kind::memory
                ? class_of_memory(work, now, seen)
                : class_for(now, schema::content::messages, {.room_only = seen.room_only});
  return {intern(work, std::move(in)), std::move(entry)};
}

inline receipt add_message(agent_work& work, const turn_state& turn, schema::entry_kind kind,
                           std::string_view text, const std::optional<request_key>& key,
                           post* of = nullptr) {
  check_text(text, work.limits());
  const auto operation =
      kind == schema::entry_kind::reply ? schema::operation::reply : schema::operation::message;
  return write_once(work, turn.facts().room.id, turn.facts().speaker, operation, key, [&] {
    auto [in, entry] = draft_of(work, turn.facts(), turn.taint_of(text, {}), kind, text);
    if (kind == schema::entry_kind::message) {
      entry.subject = packed({.author_name = turn.notes_for(text).author_name});
    }
    auto made = add_entry(work, in, std::move(entry));
    if (of != nullptr) {
      catch_up(work, *of, made);
    }
    return made;
  });
}

TACENDA_BODY std::unique_ptr<turn_state> begin_turn(const std::shared_ptr<const runtime>& host,
                                                    std::weak_ptr<const void> service,
                                                    agent_work& work, const message& inbound,
                                                    const turn_options& options) {
  help_erase(work.org());
  const auto conversation = conversation_of(work, inbound.conversation);
  auto now = turn_facts_of(work, conversation, inbound.author);
  now.roles = options.roles;
  pass_gate(work, now);

  auto turn =
      std::make_unique<turn_state>(host, work, conversation, std::move(now), inbound, options);
  turn->last_no_longer_than(std::move(service));
  // An author whom the policy lets only read still gets a turn.
  if (inbound.text && !inbound.text->empty() &&
      turn->may(rule_for<turn_policy, turn_entry::record_message>.position)) {
    turn->redeem(turn->authorize<turn_entry::record_message>(inbound.conversation));
    auto of =
        turn->prompt() ? std::optional<post>{std::in_place, work, *turn->prompt()} : std::nullopt;
    if (!of || !of->edit().retracted) {
      turn->heard().inbound = add_message(work, *turn, schema::entry_kind::message, *inbound.text,
                                          inbound.key, of ? &*of : nullptr)
                                  .id;
    }
  }
  return turn;
}

TACENDA_BODY receipt record_reply(turn_state& turn, permit<turn_entry::record_reply> allowed,
                                  std::string_view text, const write_options& options) {
  return turn.enter(std::move(allowed), access::write, [&](agent_work& work, const auto&) {
    return add_message(work, turn, schema::entry_kind::reply, text, options.key);
  });
}

TACENDA_BODY receipt add_memory(agent_work& work, const turn_state& turn, std::string_view text,
                                const remember_options& options) {
  const auto& now = turn.facts();
  check_text(text, work.limits());
  check_id("subject", options.subject, work.limits());
  return write_once(work, now.room.id, now.speaker, schema::operation::remember, options.key, [&] {
    spend_quota(work, now);
    auto notes = turn.notes_for(text);
    notes.subject = options.subject.value_or(account_id{});
    notes.tags = checked_tags(options.tags, work.limits());
    auto seen = turn.taint_of(text, notes);
    seen.room_only = seen.room_only || options.room_only;
    auto [in, entry] = draft_of(work, now, seen, schema::entry_kind::memory, text);
    entry.subject = packed(notes);
    check_comparable(work, turn.bounds(), options.embedding, options.embedding_model);
    embed(entry, options.embedding, options.embedding_model, work.limits());
    auto made = add_entry(work, in, std::move(entry));
    work.memories().expire(made.id, options.expires);
    note_prompted(work, turn.prompt(), made.id);
    work.record("memory.remembered", fields_of(now, fields_of(made)));
    return made;
  });
}

TACENDA_BODY receipt remember(turn_state& turn, permit<turn_entry::remember> allowed,
                              std::string_view text, const remember_options& options) {
  return turn.enter(std::move(allowed), access::write, [&](agent_work& work, const auto&) {
    return add_memory(work, turn, text, options);
  });
}

TACENDA_BODY routing_result route_from_turn(turn_state& turn, permit<turn_entry::route> allowed,
                                            const std::vector<routed_item>& items,
                                            const turn_route_options& options) {
  return bridge_of(turn.host()).route(turn, std::move(allowed), items, options);
}

TACENDA_BODY void refuse_inherited() {
  raise(errc::denied, "inherited",
        "the memory was written after reading someone else's restricted text, and may repeat it");
}

TACENDA_BODY void configure(turn_state& turn, permit<turn_entry::configure> allowed,
                            const agent_settings& settings) {
  turn.enter(std::move(allowed), access::write, [&](agent_work& work, const auto&) {
    reconfigure(work, settings, fields_of(turn.facts()));
  });
}

}  // namespace tacenda::detail

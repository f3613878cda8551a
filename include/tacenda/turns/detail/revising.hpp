#pragma once

#include <tacenda/turns/detail/admissions.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/listener.hpp>
#include <tacenda/turns/detail/posts.hpp>
#include <tacenda/turns/detail/reading.hpp>
#include <tacenda/turns/detail/request_keys.hpp>
#include <tacenda/turns/detail/writing.hpp>
#include <tacenda/turns/rules/flow.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

/// Changing what is already remembered. Each call takes its permit, and ignores down-scope.
namespace tacenda::detail {

inline found_entry item_to_change(const agent_work& work, read_bounds from, const memory_id& id) {
  from.kept = std::nullopt;
  return reachable_item(work, from, id);
}

inline void check_revisable(const agent_work& work, const room& here, const held_memory& old,
                            const label& next, const revise_options& options) {
  if (next.unknown) {
    raise(errc::denied, "unknown_room",
          "nothing is revised in a room whose readers are unknown, since no one could hear it");
  }
  if (options.expected_revision && *options.expected_revision != old.entry.revision) {
    raise(errc::conflict, "expected_revision",
          "the memory is at revision " + std::to_string(old.entry.revision));
  }
  if (!options.narrow && !old.in.label.unknown && narrows(hearers_of(work, old.in), here, next)) {
    raise(errc::conflict, "would_narrow",
          "fewer people could hear the memory if it were revised here; set narrow to do so");
  }
}

/// A revision keeps what held the last one back from other rooms and from being shared.
inline taint taint_of_revision(const turn_state& turn, const held_memory& old,
                               std::string_view text) {
  const auto notes = unpacked(old.entry.subject.str());
  auto seen = turn.taint_of(text, notes);
  seen.room_only = seen.room_only || !old.in.label.room.empty() || old.in.label.unknown;
  seen.unshareable = seen.unshareable || old.entry.inherited;
  bind_to(seen, old.entry.bound);
  // It also keeps the subject and the tags, which may be any text that a model made up.
  if (may_be_made_up(notes, turn.facts())) {
    seen.lowest = std::min(seen.lowest, old.entry.ceiling);
    seen.speakers.insert(old.entry.speakers.begin(), old.entry.speakers.end());
    narrow_to(seen, found_in(old.in, {}), turn.facts().room);
  }
  return seen;
}

/// Stores `next` as the revision after `old`.
inline receipt supersede(agent_work& work, const held_memory& old, draft next) {
  const auto& id = old.entry.memory;
  work.memories().shelve(memory_tables::revision_of(old.entry, old.in),
                         schema::revision_state::superseded);
  next.entry.memory = id;
  next.entry.revision = work.memories().last(id).value().revision + 1;
  return add_entry(work, next.in, std::move(next.entry));
}

inline receipt revise_memory(agent_work& work, const turn_state& turn, const held_memory& old,
                             std::string_view text, const revise_options& options) {
  const auto& now = turn.facts();
  auto next =
      draft_of(work, now, taint_of_revision(turn, old, text), schema::entry_kind::memory, text);
  check_revisable(work, now.room, old, next.in.label, options);
  retire_derivatives(work, old.entry.memory);
  next.entry.subject = packed(carried_over(old.entry.subject));
  embed(next.entry, options.embedding, options.embedding_model, work.limits());
  auto made = supersede(work, old, std::move(next));
  work.record("memory.revised", fields_of(now, fields_of(made)));
  return made;
}

/// The turn goes on answering for a memory that it had read, and has changed.
inline void follow_revision(turn_state& turn, std::int64_t before, const receipt& made) {
  auto& texts = turn.heard().texts;
  if (const auto read = texts.find({made.id, before}); read != texts.end()) {
    texts.try_emplace({made.id, made.revision},
                      heard_text{read->second.space, read->second.class_no});
  }
}

/// It has a record of its own, or a restore would keep the earlier revisions for good.
inline void bring_forward(org_work& unit, const schema::deadline_row& due) {
  set_deadline(unit, due);
  unit.record("expiry.set", {{"agent", due.agent.str()},
                             {"space", due.space.str()},
                             {"memory", due.memory.str()},
                             {"expires", std::to_string(due.at.time_since_epoch().count())}});
}

inline receipt revise(turn_state& turn, permit<turn_entry::revise> allowed, std::string_view text,
                      const revise_options& options) {
  const auto& now = turn.facts();
  std::int64_t before = 0;
  auto made = turn.enter_to_change(
      std::move(allowed), access::write, [&](agent_work& work, const auto& load) {
        check_text(text, work.limits());
        return write_once(
            work, now.room.id, now.speaker, schema::operation::revise, options.key, [&] {
              const auto [id, own] = load(if_locked::refuse);
              const auto old =
                  own ? found_in(own->in, own->entry) : item_to_change(work, turn.bounds(), id);
              check_comparable(work, turn.bounds(), options.embedding, options.embedding_model);
              auto next = own ? revise_memory(work, turn, *own, text, options)
                              : bridge_of(work.host()).revise(work, turn, old, text, options);
              if (options.expires) {
                bring_forward(work.org(),
                              {*options.expires, own ? work.id() : agent_id{}, old.space, id});
              }
              spend_quota(work, now);
              note_prompted(work, turn.prompt(), id, old.space);
              before = old.entry.revision;
              return next;
            });
      });
  follow_revision(turn, before, made);
  return made;
}

/// The author was shown only the text, so what else a tainted model may have made up goes.
inline entry_notes vouched_notes(const schema::entry_row& old, const turn_facts& now) {
  auto notes = carried_over(old.subject);
  if (!is_own_words(old, now)) {
    notes.tags.clear();
    notes.subject = is_known(now, notes.subject) ? notes.subject : account_id{};
  }
  return notes;
}

inline receipt vouch(turn_state& turn, permit<turn_entry::vouch> allowed, std::int64_t revision,
                     const vouch_options& options) {
  const auto& now = turn.facts();
  auto made = turn.enter_to_change(
      std::move(allowed), access::write, [&](agent_work& work, const auto& load) {
        const auto [id, old] = load(if_locked::refuse);
        if (!old) {
          no_such_memory();
        }
        auto next = draft_of(work, now, {.room_only = !old->in.label.room.empty()},
                             schema::entry_kind::memory, old->entry.body.bytes);
        check_revisable(work, now.room, *old, next.in.label,
                        {.narrow = options.narrow, .expected_revision = revision});
        next.entry.subject = packed(vouched_notes(old->entry, now));
        next.entry.written_at = old->entry.written_at;
        next.entry.dimensions = old->entry.dimensions;
        next.entry.embedding = old->entry.embedding;
        spend_quota(work, now);
        auto vouched = supersede(work, *old, std::move(next));
        work.record("memory.vouched", fields_of(now, fields_of(vouched)));
        return vouched;
      });
  follow_revision(turn, revision, made);
  return made;
}

inline void add_companions(const agent_work& work, const memory_id& of,
                           std::vector<memory_id>& all) {
  for (const auto& message : companions_of(work, of)) {
    const auto imported = companions_of(work, message);
    all.push_back(message);
    all.insert(all.end(), imported.begin(), imported.end());
  }
}

/// With `everywhere`, the messages and replies of the turns that wrote it go too.
inline void forget(turn_state& turn, permit<turn_entry::forget> allowed,
                   const write_options& options, bool everywhere) {
  const auto& now = turn.facts();
  turn.enter_to_change(std::move(allowed), access::purge, [&](agent_work& work, const auto& load) {
    write_once(work, now.room.id, now.speaker, schema::operation::forget, options.key, [&] {
      const auto [id, own] = load(if_locked::leave_sealed);
      auto doomed = own ? std::vector{id} : std::vector<memory_id>{};
      if (!own) {
        const auto item = item_to_change(work, turn.bounds(), id);
        bridge_of(work.host()).forget(work, turn, item);
      }
      if (everywhere) {
        add_companions(work, id, doomed);
      }
      if (!doomed.empty()) {
        auto fields = fields_of(now);
        add_each(fields, "memory", doomed);
        fields.emplace_back("items", std::to_string(destroy(work, {doomed.begin(), doomed.end()})));
        work.record("memory.forgotten", std::move(fields));
      }
      return receipt{.id = id};
    });
  });
}

}  // namespace tacenda::detail

#pragma once

#include <tacenda/concepts/varint.hpp>
#include <tacenda/turns/detail/anchors.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/lapsing.hpp>
#include <tacenda/turns/detail/space_copies.hpp>
#include <tacenda/turns/detail/veiling.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace tacenda::detail {

TACENDA_BODY void drop_emptied_sources(agent_work& work, const conversation_id& id) {
  for (auto number = detail_of(work, id).sources; number > 0; --number) {
    const auto source = source_of(id, number);
    for (const auto& [class_no, in] : work.memories().load_classes(
             anchored_at(work.rows(), schema::anchor::source, source.str()))) {
      if (!work.rows().first<schema::entry_row>(under(class_no)) &&
          !work.rows().first<schema::filed_stamp_row>(
              under(memory_tables::index_of(in), class_no))) {
        drop_class(work, in);
      }
    }
  }
}

/// Returns how many there were. Steps go in the order of writing, so that each touches few
/// postings.
inline std::size_t veil(agent_work& work, const memory_set& ids, const conversation_id& whole) {
  auto& unit = work.org();
  std::vector<std::int64_t> seqs;
  std::vector<std::pair<std::int64_t, memory_id>> doomed;
  work.rows().scan<schema::revision_row>(each_of(ids), {}, [&](schema::revision_row&& of) {
    seqs.push_back(of.seq);
    if (doomed.empty() || doomed.back().second != of.memory) {
      doomed.emplace_back(of.seq, std::move(of.memory));
    }
  });
  std::erase_if(doomed, [&](const auto& each) { return unit.is_veiled(each.first); });
  std::ranges::sort(doomed, {}, [](const auto& each) { return each.first; });
  std::ranges::sort(seqs);
  schema::veil_row made{unit.next_number(), work.id(), whole};
  std::int64_t last = 0;
  for (const auto seq : seqs) {
    append_varint(made.seqs.bytes, static_cast<std::uint64_t>(seq - std::exchange(last, seq)));
  }
  unit.rows().put(made);
  schema::doomed_row next{made.number, 0, work.id()};
  for (auto& each : doomed) {
    next.memories.push_back(std::move(each.second));
    if (next.memories.size() == step_of(work.limits()) || &each == &doomed.back()) {
      unit.rows().put(next);
      next = {made.number, next.step + 1, work.id()};
    }
  }
  auto state = unit.upkeep();
  ++state.erasures;
  state.erased_at = unit.now();
  unit.save(state);
  return doomed.size();
}

TACENDA_BODY std::size_t destroy_in_steps(agent_work& work, memory_set roots,
                                          const conversation_id& whole) {
  auto& unit = work.org();
  // A scrub promises more than steps can, and rewrites the whole store anyway.
  const bool at_once = unit.purpose() == access::scrub;
  if (at_once && !unit.veiled().empty()) {
    unit.first_do(finish_erasures);
  }
  auto all = work.memories().with_descendants(std::move(roots));
  std::size_t gone = 0;
  if (at_once || all.size() <= step_of(work.limits())) {
    gone = destroy(work, std::move(all));
  } else {
    const holds held{unit};
    if (std::ranges::any_of(all,
                            [&](const auto& id) { return work.memories().is_held(id, held); })) {
      refuse_held();
    }
    gone = destroy_items_in<schema::copy_row>(work, each_of(all));
    gone += veil(work, all, whole);
  }
  if (unit.upkeep().erasures > 0) {
    unit.then_do(finish_erasures);
  }
  return gone;
}

/// What a hold has come to cover since it was veiled is kept as if it had expired.
inline void erase_step(org_work& unit, const schema::doomed_row& next) {
  as_agent(unit, next.agent, [&](agent_work& work) {
    const memory_set ids{next.memories.begin(), next.memories.end()};
    const auto done = work.memories().discard_alone(ids);
    work.rows()
        .erase_all<schema::rows<schema::linked_summary_row, schema::companion_row,
                                schema::derivation_row>>(each_of(done.gone));
    for (const auto& id : done.held) {
      leave_for_sweep(unit, work.memories().due_at({}, id));
    }
  });
  unit.rows().erase<schema::doomed_row>(under(next.number, next.step));
}

/// Returns whether any erasure is left.
inline bool erase_some(org_work& unit, bool is_its_caller) {
  auto state = unit.upkeep();
  if (const auto next = unit.rows().first<schema::doomed_row>(under())) {
    erase_step(unit, *next);
  } else {
    for (const auto& veil : unit.rows().all<schema::veil_row>(under())) {
      as_agent(unit, veil.agent,
               [&](agent_work& work) { drop_emptied_sources(work, veil.conversation); });
    }
    unit.rows().erase<schema::veil_row>(under());
    state.erasures = 0;
  }
  state.erased_at = is_its_caller ? unit.now() : state.erased_at;
  unit.save(state);
  return state.erasures > 0;
}

TACENDA_BODY void finish_erasures(const runtime& host, const org_id& org) {
  const auto step = [](org_work& unit) { return erase_some(unit, true); };
  while (transact(host, org, access::purge, step, for_upkeep())) {
    let_others_in();
  }
}

TACENDA_BODY void help_erase(const org_work& unit) {
  if (unit.should_help_erase()) {
    unit.first_do([](const runtime& host, const org_id& org) {
      // The call that lends its time must not fail for it.
      static_cast<void>(guarded([&] {
        transact(
            host, org, access::purge, [](org_work& own) { erase_some(own, false); }, for_upkeep());
      }));
    });
  }
}

}  // namespace tacenda::detail

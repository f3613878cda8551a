#pragma once

#include <tacenda/turns/detail/ancestry.hpp>
#include <tacenda/turns/detail/anchors.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/following.hpp>
#include <tacenda/turns/detail/group_graph.hpp>
#include <tacenda/turns/detail/stamps.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace tacenda::detail {

inline class_map classes_at(const agent_work& work, schema::anchor kind, const source_id& source) {
  return work.memories().load_classes(anchored_at(work.rows(), kind, source.str()));
}

inline void refile(agent_work& work, const label_class& before, label_class after) {
  after.pool = pool_for(work, after);
  move_anchors(work.rows(), after.number, anchors_of(work.host(), before),
               anchors_of(work.host(), after));
  if (after.pool != before.pool) {
    save_detail(work, after);
    refile_stamps(work, before, after);
    work.memories().for_each_live(after.number, [&](const schema::entry_row& entry) {
      work.memories().reindex(entry, before, after);
    });
    drop_if_bare(work, before.pool);
  }
}

inline void seal_classes(agent_work& work, const std::vector<std::int64_t>& numbers) {
  ancestry past;
  for (const auto number : numbers) {
    work.memories().for_each_record(number, [&](const schema::entry_row& entry) {
      if (entry.key_epoch == 0) {
        work.memories().seal_in_place(entry, past.of(work, entry));
      }
    });
  }
}

TACENDA_BODY void change_source(agent_work& work, const schema::source_row& before,
                                const schema::source_row& after) {
  if (before == after) {
    return;
  }
  std::vector<std::int64_t> plain;
  if (after.sealed && !before.sealed && work.keys().root() != nullptr) {
    work.org().require_purge();
    for (const auto& [number, in] : classes_at(work, schema::anchor::source, after.source)) {
      if (!memory_tables::must_be_sealed(in)) {
        plain.push_back(number);
      }
    }
  }
  const auto followers = classes_at(work, schema::anchor::follower, after.source);
  work.rows().put(after);
  auto changed = followers;
  look_up_sources(work.org().rows(), work.rows(), changed);
  work.memories().forget_classes();
  for (auto& [number, in] : changed) {
    refile(work, followers.at(number), std::move(in));
  }
  work.memories().forget_classes();
  seal_classes(work, plain);
}

inline std::optional<schema::source_row> open_source_of(const agent_work& work,
                                                        const schema::evidence_detail_row& detail) {
  return detail.source.empty() ? std::nullopt
                               : std::optional{work.rows().get<schema::source_row>(detail.source)};
}

inline void close_source(agent_work& work, schema::evidence_detail_row& detail,
                         const schema::source_row& source, std::int64_t epoch) {
  change_source(work, source,
                closed(source, group_graph{work.org().rows(), source.groups}.members(), epoch));
  detail.source = {};
}

inline void open_source(const agent_work& work, schema::evidence_detail_row& detail,
                        const evidence& facts, std::int64_t epoch, schema::source_state state) {
  detail.source = source_of(detail.conversation, ++detail.sources);
  auto made = with_readers({.source = detail.source,
                            .conversation = detail.conversation,
                            .epoch = epoch,
                            .pooled = true},
                           facts);
  made.state = state;
  work.rows().put(made);
}

TACENDA_BODY void follow_report(agent_work& work, schema::evidence_detail_row& detail,
                                const evidence& facts, std::int64_t epoch) {
  if (const auto source = open_source_of(work, detail)) {
    if (follows_into(*source, facts)) {
      auto next = after_report(*source, facts);
      next.epoch = epoch;
      change_source(work, *source, next);
      return;
    }
    close_source(work, detail, *source, epoch);
  }
  if (facts.history == history_mode::follows && band_as_source(facts) != band::unknown) {
    open_source(work, detail, facts, epoch, schema::source_state::current);
  }
}

TACENDA_BODY source_id source_for_import(agent_work& work,
                                         const schema::conversation_row& conversation,
                                         const evidence& then) {
  if (then.history != history_mode::follows || !then.visibility) {
    return {};
  }
  const auto& id = conversation.conversation;
  auto detail = detail_of(work, id);
  const auto source = open_source_of(work, detail);
  if (source && source->state != schema::source_state::presumed) {
    const auto now =
        evidence{.visibility = source->visibility, .workspace = unless_empty(source->workspace)}
            .following();
    return follows_into(with_readers({.source = {}}, then), now) ? detail.source : source_id{};
  }
  if (detail.history != history_mode::follows && evidence_of(work, id) != evidence{}) {
    return {};
  }
  // No report has proven anything yet, so the messages' own evidence stands for the reports.
  if (source && follows_into(*source, then)) {
    auto next = after_report(*source, then);
    next.state = schema::source_state::presumed;
    change_source(work, *source, next);
    return detail.source;
  }
  if (source) {
    close_source(work, detail, *source, conversation.epoch);
  }
  open_source(work, detail, then, conversation.epoch, schema::source_state::presumed);
  detail.history = history_mode::follows;
  work.rows().put(detail);
  return detail.source;
}

}  // namespace tacenda::detail

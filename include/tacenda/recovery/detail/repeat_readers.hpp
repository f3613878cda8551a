#pragma once

#include <tacenda/recovery/detail/distrusting.hpp>
#include <tacenda/recovery/detail/repeat_call.hpp>
#include <tacenda/turns/detail/admissions.hpp>
#include <tacenda/turns/detail/groups.hpp>

/// Repeating changes of readers. The log counts them and does not list them, so what changed
/// becomes unknown.
namespace tacenda::detail::repeats {

/// Evidence that says all that the record does, and has a reader where that has any.
inline evidence outline_in(const call& again) {
  return {
      .visibility = from_name<visibility>(again.record().field("visibility")),
      .workspace = unless_empty(again.one<workspace_id>("workspace")),
      .external = false,
      .readers = {account_id{"anyone"}},
      .complete = true,
      .history =
          from_name<history_mode>(again.record().field("history")).value_or(history_mode::frozen)};
}

/// A source keeps its last readers for good when it closes, so it must not be left with old ones.
inline void follow_outline(agent_work& work, const conversation_id& id, const evidence& outline) {
  auto detail = detail_of(work, id);
  if (detail.source.empty()) {
    return;
  }
  const auto source = work.rows().get<schema::source_row>(detail.source);
  if (!follows_into(source, outline)) {
    follow_report(work, detail, {}, conversation_of(work, id).epoch);
    work.rows().put(detail);
    return;
  }
  auto next = band_as_source(outline) == band::unknown ? source : with_readers(source, outline);
  next.state = source.state;
  next.accounts.clear();
  next.groups.clear();
  change_source(work, source, next);
}

inline void conversation_reported(const call& again) {
  again.in_agent([&](agent_work& work) {
    const auto id = again.one<conversation_id>("conversation");
    auto room = conversation_of(work, id);
    follow_outline(work, id, outline_in(again));
    ++room.epoch;
    restamp(work, room);
    doubt_room(work, id, again.record().at);
  });
}

/// It stands for the record of a routine call, which may have been a report.
inline void record_lost(const call& again) {
  again.state().doubts_every_room = true;
}

inline void admission_withdrawn(const call& again) {
  again.in_agent([&](agent_work& work) {
    withdraw_admission(work, again.one<conversation_id>("conversation"),
                       again.one<account_id>("account"));
  });
}

inline void group_deleted(const call& again) {
  again.in_org([&](org_work& unit) { delete_group(unit, again.one<group_id>("group")); });
}

/// A list that lacks a newcomer is as unsafe as one that keeps a leaver.
inline void group_changed(const call& again) {
  again.leave(chore::report_groups);
  group_deleted(again);
}

inline void document_stored(const call& again) {
  again.leave(chore::put_documents);
  again.in_agent([&](agent_work& work) {
    if (const auto source =
            work.rows().find<schema::source_row>(source_of(again.one<document_id>("document")))) {
      doubt_document(work, *source);
    }
  });
}

/// The record names no document. Each of these three outcomes may have changed one's readers.
inline void documents_imported(const call& again) {
  if (again.counts_any("amended") || again.counts_any("observed") || again.counts_any("refused")) {
    again.leave(chore::put_documents);
    again.state().doubted_documents.insert(again.one<agent_id>("agent"));
  }
}

}  // namespace tacenda::detail::repeats

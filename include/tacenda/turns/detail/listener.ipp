#pragma once

#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/group_graph.hpp>
#include <tacenda/turns/detail/listener.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace tacenda::detail {

inline account_set admitted_since(const conversation_id& to, std::int64_t epoch,
                                  std::span<const schema::admission_row> admissions) {
  std::vector<account_id> accounts;
  for (const auto& each : admissions) {
    if (each.conversation == to && epoch < each.epoch) {
      accounts.push_back(each.account);
    }
  }
  return as_set(std::move(accounts));
}

TACENDA_BODY account_set admitted_to(const label_class& of,
                                     std::span<const schema::admission_row> admissions) {
  return of.label.audience.empty() ? account_set{}
                                   : admitted_since(of.origin, of.epoch, admissions);
}

/// No one is admitted to a source while it follows.
inline account_set admitted_to(const label_class& of, const schema::source_row& source,
                               std::span<const schema::admission_row> admissions) {
  const bool is_frozen =
      source.state == schema::source_state::closed && source.conversation == of.origin;
  return is_frozen ? admitted_since(of.origin, source.epoch, admissions) : account_set{};
}

TACENDA_BODY hearing listener::hearing_of(const label_class& of) const {
  const auto& here = now_->room;
  const bool learned_here = !of.origin.empty() && of.origin == here.id;
  if (of.content == schema::content::messages && !learned_here) {
    return {hearing_rule::room};
  }
  if (of.label.unknown && now_->recall_unknown && learned_here) {
    return {hearing_rule::recall_unknown};
  }
  auto decided = detail::hearing_of(of.label, here, admitted_to(of, now_->admissions));
  const memberships none;
  for (std::size_t i = 0; i < of.label.sources.size() && is_heard(decided.rule); ++i) {
    const auto& readers = *of.readers.at(i);
    auto next = detail::hearing_of(of.label.sources[i], readers, here,
                                   readers.groups.empty() ? none : groups(),
                                   admitted_to(of, readers, now_->admissions));
    if (next.rule != hearing_rule::eligible) {
      decided = std::move(next);
    }
  }
  return decided;
}

TACENDA_BODY std::set<conversation_id> listener::readable_among(
    std::set<conversation_id> ids) const {
  std::set<conversation_id> readable;
  ids.erase(conversation_id{});
  readable.insert(ids.extract(now_->room.id));
  const memberships none;
  for (const auto& [id, facts] : evidence_of(*work_, ids)) {
    const auto readers = with_readers({.source = {}}, facts);
    const auto source = restriction_of(
        readers, group_graph{work_->org().rows(), readers.groups}.standing_of(readers.groups));
    if (is_heard(detail::hearing_of(source, readers, now_->room,
                                    readers.groups.empty() ? none : groups(), {})
                     .rule)) {
      readable.insert(id);
    }
  }
  return readable;
}

TACENDA_BODY const memberships& listener::groups() const {
  if (!groups_) {
    groups_ = memberships_of(work_->org().rows(), now_->room.present);
  }
  return *groups_;
}

TACENDA_BODY std::set<std::int64_t> listener::nominated(schema::content content) const {
  const auto& here = now_->room;
  prefixes anchors;
  memberships theirs;
  std::vector<schema::stayer_row> stayed;
  if (content == schema::content::messages) {
    anchors.add(schema::anchor::transcript, here.id);
  } else {
    anchors.add(schema::anchor::everyone, "").add(schema::anchor::room, here.id);
    anchors.add(schema::anchor::workspace, here.workspace).add(schema::anchor::suspended, "");
    if (!here.readers.empty()) {
      theirs = memberships_of(work_->org().rows(), here.readers.front().accounts);
      stayed = work_->rows().all<schema::stayer_row>(each_of(here.readers.front().accounts));
      for (const auto& account : here.readers.front().accounts) {
        anchors.add(schema::anchor::account, account);
      }
    }
    for (const auto& each : stayed) {
      anchors.add(schema::anchor::origin, each.conversation);
    }
    for (const auto& group : theirs) {
      anchors.add(schema::anchor::group, group.first);
    }
    for (const auto& admission : now_->admissions) {
      anchors.add(schema::anchor::origin, admission.conversation);
    }
  }
  std::set<std::int64_t> numbers;
  work_->rows().scan<schema::anchor_row>(
      anchors, {}, [&](const schema::anchor_row& row) { numbers.insert(row.class_no); });
  if (content == schema::content::memories && here.readers.size() == 1) {
    groups_ = std::move(theirs);
  }
  return numbers;
}

TACENDA_BODY class_map listener::load(const std::set<std::int64_t>& numbers) const {
  auto rows = work_->rows().get_all<schema::class_row>(each_of(numbers));
  const auto mark = roster_mark();
  std::vector<conversation_id> origins;
  for (const auto& row : rows) {
    if (row.audience == mark && (origins.empty() || origins.back() != row.origin)) {
      origins.push_back(row.origin);
    }
  }
  const rosters stays{work_->rows(), now_->room.present};
  stays.load(origins);
  std::map<conversation_id, rosters::span_of_classes> shared;
  for (const auto& origin : std::set(origins.begin(), origins.end())) {
    if (std::ranges::count(now_->admissions, origin, &schema::admission_row::conversation) == 0) {
      shared.emplace(origin, stays.shared_by(origin, now_->room.readers));
    }
  }
  std::erase_if(rows, [&](const schema::class_row& row) {
    const auto span = row.audience == mark ? shared.find(row.origin) : shared.end();
    return span != shared.end() &&
           (row.class_no < span->second.since || row.class_no >= span->second.until);
  });
  return classes_from(work_->org().rows(), work_->rows(), std::move(rows), which_classes::all,
                      &stays);
}

TACENDA_BODY class_map listener::eligible_classes(schema::content content) const {
  auto classes = load(nominated(content));
  for (const auto& [number, in] : classes) {
    if (const auto pool = classes.find(in.pool); pool != classes.end()) {
      pool->second.suspended.push_back(number);
    }
  }
  std::erase_if(classes, [&](const auto& each) {
    return each.second.content != content || each.second.pool != 0 || !hears(each.second);
  });
  return classes;
}

TACENDA_BODY class_map listener::heard_among(const std::set<std::int64_t>& numbers) const {
  auto classes = load(numbers);
  for (auto& [number, in] : classes) {
    in.content = schema::content::memories;
  }
  std::erase_if(classes, [&](const auto& each) { return !hears(each.second); });
  return classes;
}

inline void keep_among(const agent_work& work, std::optional<std::vector<person>>& people,
                       const account_set& accounts) {
  if (people) {
    std::erase_if(*people, [&](const person& each) { return !each.is_among(accounts); });
  } else {
    people = people_of(work, without(accounts, work.agent().self));
  }
}

TACENDA_BODY hearers hearers_of(const agent_work& work, const label_class& in) {
  hearers all{.room = in.label.room};
  std::optional<std::vector<person>> guests;
  const auto within = [&](const workspace_id& workspace, const account_set& theirs) {
    all.workspace = workspace;
    keep_among(work, guests, theirs);
  };
  if (!in.label.workspace.empty()) {
    within(in.label.workspace, in.label.guests);
  }
  const auto admissions = in.label.band() == band::confidential
                              ? work.rows().all<schema::admission_row>(under())
                              : std::vector<schema::admission_row>{};
  if (!in.label.audience.empty()) {
    all.audience = people_of(work, joined(in.label.audience, admitted_to(in, admissions)));
  }
  for (std::size_t i = 0; i < in.readers.size(); ++i) {
    const auto& source = *in.readers[i];
    if (const auto now = in.label.sources[i].band; now == band::workspace) {
      within(source.workspace, source.accounts);
    } else if (now == band::confidential) {
      const auto readers =
          joined(source.accounts, group_graph{work.org().rows(), source.groups}.members());
      keep_among(work, all.audience, joined(readers, admitted_to(in, source, admissions)));
    } else if (now == band::unknown) {
      all.audience.emplace();
    }
  }
  all.guests = std::move(guests).value_or(std::vector<person>{});
  return all;
}

}  // namespace tacenda::detail

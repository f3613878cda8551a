#pragma once

#include <tacenda/turns/detail/classes.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// Files a class under the narrowest thing that a room must have to hear it.
inline void anchor_class(const scope& rows, const label_class& added) {
  const auto anchor = [&](schema::anchor kind, const std::string& name) {
    rows.put(schema::anchor_row{kind, name, added.number});
  };
  const auto& [unknown, workspace, audience, room] = added.label;
  if (added.content == schema::content::messages) {
    anchor(schema::anchor::transcript, added.origin.str());
  } else if (unknown) {
    anchor(schema::anchor::room, added.origin.str());
  } else if (!room.empty()) {
    anchor(schema::anchor::room, room.str());
  } else if (!audience.empty()) {
    anchor(schema::anchor::origin, added.origin.str());  // for those admitted later
    for (const auto& reader : audience) {
      anchor(schema::anchor::account, reader.str());
    }
  } else {
    anchor(workspace.empty() ? schema::anchor::everyone : schema::anchor::workspace,
           workspace.str());
  }
}

TACENDA_BODY label_class intern(agent_work& work, label_class wanted) {
  const auto& [unknown, workspace, audience, room] = wanted.label;
  const auto digest = digest_of(work.host(), wanted);
  const auto known = work.rows().first<schema::anchor_row>(under(schema::anchor::digest, digest));
  wanted.number = known ? known->class_no : work.org().next_number();
  if (!known) {
    work.rows().put(schema::class_row{wanted.number, wanted.content, unknown, workspace, audience,
                                      room, wanted.origin, wanted.epoch, wanted.broadcast});
    work.rows().put(schema::anchor_row{schema::anchor::digest, digest, wanted.number});
    anchor_class(work.rows(), wanted);
  }
  return wanted;
}

TACENDA_BODY label_class class_in(agent_work& work, const turn_facts& now, schema::content content,
                                  bool room_only) {
  const auto& here = now.room;
  const bool is_private = here.band == band::confidential || here.band == band::unknown;
  const bool keeps_origin = is_private || content == schema::content::messages;
  return intern(work, {.content = content,
                       .label = label_in(here, room_only),
                       .origin = keeps_origin ? here.id : conversation_id{},
                       .epoch = is_private ? now.epoch : 0,
                       .broadcast = here.shape == shape::channel});
}

TACENDA_BODY account_set admitted_to(const label_class& of,
                                     std::span<const schema::admission_row> admissions) {
  std::vector<account_id> accounts;
  for (const auto& each : admissions) {
    if (each.conversation == of.origin && of.epoch < each.epoch && !of.label.audience.empty()) {
      accounts.push_back(each.account);
    }
  }
  return as_set(std::move(accounts));
}

TACENDA_BODY hearing_rule hearing_of(const label_class& of, const turn_facts& now) {
  const bool learned_here = !of.origin.empty() && of.origin == now.room.id;
  if (of.content == schema::content::messages && !learned_here) {
    return hearing_rule::room;
  }
  if (of.label.unknown && now.recall_unknown && learned_here) {
    return hearing_rule::recall_unknown;
  }
  return hearing_of(of.label, now.room, admitted_to(of, now.admissions));
}

TACENDA_BODY class_map eligible_classes(const agent_work& work, const turn_facts& now,
                                        schema::content content) {
  const auto& here = now.room;
  prefixes anchors;
  if (content == schema::content::messages) {
    anchors.add(schema::anchor::transcript, here.id);
  } else {
    anchors.add(schema::anchor::everyone, "").add(schema::anchor::room, here.id);
    anchors.add(schema::anchor::workspace, here.inside);
    if (!here.readers.empty()) {
      for (const auto& account : here.readers.front().accounts) {
        anchors.add(schema::anchor::account, account);
      }
    }
    for (const auto& admission : now.admissions) {
      anchors.add(schema::anchor::origin, admission.conversation);
    }
  }
  std::set<std::int64_t> nominated;
  work.rows().scan<schema::anchor_row>(
      anchors, {}, [&](schema::anchor_row&& row) { nominated.insert(row.class_no); });

  class_map eligible;
  work.rows().scan<schema::class_row>(each_of(nominated), {}, [&](schema::class_row&& row) {
    auto candidate = class_from(std::move(row));
    if (candidate.content == content && is_heard(hearing_of(candidate, now))) {
      eligible.emplace(candidate.number, std::move(candidate));
    }
  });
  return eligible;
}

}  // namespace tacenda::detail

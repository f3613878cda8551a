#pragma once

#include <tacenda/concepts/schema.hpp>
#include <tacenda/concepts/schema/edits.hpp>
#include <tacenda/turns/detail/anchors.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/erasure.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/turns/detail/space_copies.hpp>
#include <tacenda/turns/detail/stamps.hpp>
#include <tacenda/turns/rules/room.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::detail {

TACENDA_BODY erasure erase_conversation(agent_work& work, const conversation_id& id) {
  restamp(work, conversation_of(work, id));
  auto stamps = to_erase(work, end_stamps_of(work, id));
  memory_set doomed;
  work.rows().scan<schema::origin_row>(
      under(id), {}, [&](schema::origin_row&& row) { doomed.insert(std::move(row.memory)); });
  auto erased = destroy(work, std::move(doomed));
  erased += destroy_items_in<schema::routed_row>(work, under(id));
  work.rows().erase<schema::prompted_row>(under(id));
  for (auto number = detail_of(work, id).sources; number > 0; --number) {
    const auto source = source_of(id, number);
    for (const auto& [class_no, in] : work.memories().load_classes(
             anchored_at(work.rows(), schema::anchor::source, source.str()))) {
      if (!work.rows().first<schema::entry_row>(under(class_no))) {
        drop_class(work, in);
      }
    }
  }
  work.record("conversation.erased",
              {{"conversation", id.str()}, {"items", std::to_string(erased)}});
  return {erased, std::move(stamps)};
}

TACENDA_BODY erasure erase_person(agent_work& work, const account_id& account,
                                  bool and_about_them) {
  const auto them = person_of(work, account);
  std::set<conversation_id> rooms;
  memory_set doomed;
  const auto judge = [&](schema::entry_row entry) {
    if (them.has(entry.author) ||
        (and_about_them && them.has(unpacked(entry.subject.str()).subject))) {
      doomed.insert(std::move(entry.memory));
      rooms.insert(std::move(entry.conversation));
    }
  };
  std::vector<std::pair<std::int64_t, std::int64_t>> with_sealed_subject;
  work.rows().scan<schema::entry_row>(under(), {}, [&](schema::entry_row&& entry) {
    if (and_about_them && entry.key_epoch != 0) {
      work.keys().want(entry.key_epoch);
      with_sealed_subject.emplace_back(entry.class_no, entry.seq);
    }
    judge(std::move(entry));
  });
  for (const auto& [class_no, seq] : with_sealed_subject) {
    auto entry = work.rows().get<schema::entry_row>(class_no, seq);
    if (!work.keys().is_locked(entry.key_epoch)) {
      judge(work.memories().opened(work.memories().class_of(class_no), std::move(entry)));
    }
  }
  auto ended = end_stamps_of(work, them.accounts);
  for (const auto& row : ended.live) {
    rooms.insert(row.conversation);
  }
  rooms.erase(conversation_id{});
  for (const auto& room : rooms) {
    restamp(work, conversation_of(work, room));
  }
  return {destroy(work, std::move(doomed)), to_erase(work, std::move(ended)), them.accounts};
}

TACENDA_BODY void delete_agent(agent_work& work) {
  work.check_agent();
  holds{work.org()}.pin_aliases(work.org());
  work.memories().destroy_owner<schema::agent_rows>();
  work.org().rows().erase<schema::roster_row>(under(work.id()));
  work.record("agent.deleted");
}

}  // namespace tacenda::detail

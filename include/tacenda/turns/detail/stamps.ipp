#pragma once

#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/stamps.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

namespace tacenda::detail {

inline std::string stamp_home(const platform& host, const conversation_id& conversation) {
  return host.fingerprint({"conversation", conversation.str()});
}

inline std::string stamp_home(const platform& host, const document_id& document) {
  return host.fingerprint({"document", document.str()});
}

inline std::string stamp_home(const platform& host, const account_id& account) {
  return host.fingerprint({"account", account.str()});
}

TACENDA_BODY std::optional<stamp_id> known_stamp(const agent_work& work, const stamp_terms& terms) {
  const auto number = number_of(work, terms.in);
  if (!number) {
    return std::nullopt;
  }
  const auto index = terms.in.label.sources.empty()
                         ? *number
                         : memory_tables::index_of(work.memories().class_of(*number));
  auto filed = work.rows().find<schema::filed_stamp_row>(index, *number, terms.conversation,
                                                         terms.alone, terms.ceiling);
  return filed ? std::optional{std::move(filed->stamp)} : std::nullopt;
}

TACENDA_BODY stamp_id stamp_for(agent_work& work, const stamp_terms& terms) {
  if (auto known = known_stamp(work, terms)) {
    return *std::move(known);
  }
  const auto in = intern(work, terms.in);
  stamp_id made{work.org().random_name()};
  work.rows().put(
      schema::stamp_row{made, in.number, terms.conversation, terms.alone, terms.ceiling});
  work.rows().put(schema::filed_stamp_row{memory_tables::index_of(in), in.number,
                                          terms.conversation, terms.alone, terms.ceiling, made});
  const auto document =
      terms.conversation.empty() ? in.label.sources.at(0).document : document_id{};
  work.rows().put(schema::stamp_home_row{document.empty()
                                             ? stamp_home(work.host(), terms.conversation)
                                             : stamp_home(work.host(), document),
                                         made});
  if (!terms.alone.empty()) {
    work.rows().put(schema::stamp_home_row{stamp_home(work.host(), terms.alone), made});
  }
  work.record("stamp.made", {{"conversation", terms.conversation.str()},
                             {"document", document.str()},
                             {"stamp", made.str()},
                             {"band", std::string{name_of(in.label.band())}}});
  return made;
}

TACENDA_BODY stamp_id stamp_for(agent_work& work, const document_id& document) {
  check_id("document", document, work.limits());
  work.check_agent();
  if (!work.rows().find<schema::source_row>(source_of(document))) {
    raise(errc::not_found, "document", "there is no document " + document.str());
  }
  return stamp_for(work, stamp_terms{class_for(source_of(document))});
}

TACENDA_BODY void refile_stamps(const agent_work& work, const label_class& before,
                                const label_class& after) {
  const auto place = under(memory_tables::index_of(before), before.number);
  auto moved = work.rows().all<schema::filed_stamp_row>(place);
  if (!moved.empty()) {
    work.rows().erase<schema::filed_stamp_row>(place);
  }
  for (auto& row : moved) {
    row.index_no = memory_tables::index_of(after);
    work.rows().put(row);
  }
}

inline found_stamps stamps_at(const agent_work& work, const std::set<std::string>& homes) {
  found_stamps found;
  work.rows().scan<schema::stamp_home_row>(each_of(homes), {}, [&](schema::stamp_home_row&& row) {
    found.all.push_back(std::move(row.stamp));
  });
  std::ranges::sort(found.all);
  found.live = work.rows().all<schema::stamp_row>(each_of(found.all));
  return found;
}

inline found_stamps end_stamps(const agent_work& work, found_stamps found) {
  prefixes filed;
  for (const auto& row : found.live) {
    filed.add(memory_tables::index_of(work.memories().class_of(row.class_no)), row.class_no,
              row.conversation, row.alone, row.ceiling);
    work.memories().note_thinned(row.class_no);
  }
  work.rows().erase<schema::filed_stamp_row>(filed);
  work.rows().erase<schema::stamp_row>(each_of(found.all));
  return found;
}

TACENDA_BODY found_stamps end_stamps_of(const agent_work& work,
                                        const conversation_id& conversation) {
  return end_stamps(work, stamps_at(work, {stamp_home(work.host(), conversation)}));
}

TACENDA_BODY found_stamps end_stamps_of(const agent_work& work, const document_id& document) {
  return end_stamps(work, stamps_at(work, {stamp_home(work.host(), document)}));
}

TACENDA_BODY found_stamps stamps_of(const agent_work& work, std::span<const account_id> accounts) {
  std::set<std::string> homes;
  for (const auto& account : accounts) {
    homes.insert(stamp_home(work.host(), account));
  }
  return stamps_at(work, homes);
}

TACENDA_BODY found_stamps end_stamps_of(const agent_work& work,
                                        std::span<const account_id> accounts) {
  return end_stamps(work, stamps_of(work, accounts));
}

TACENDA_BODY bool is_any_held(const agent_work& work, std::span<const schema::stamp_row> stamps,
                              const holds& held) {
  return std::ranges::any_of(stamps, [&](const schema::stamp_row& row) {
    return held.cover({.agent = work.id(), .conversation = row.conversation, .account = row.alone});
  });
}

TACENDA_BODY std::vector<stamp_id> to_erase(const agent_work& work, found_stamps found) {
  if (!found.live.empty() && is_any_held(work, found.live, holds{work.org()})) {
    refuse_held();
  }
  return std::move(found.all);
}

}  // namespace tacenda::detail

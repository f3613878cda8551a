#pragma once

#include <tacenda/concepts/party.hpp>
#include <tacenda/concepts/schema/operators.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/sealing/detail/readership.hpp>

#include <algorithm>
#include <optional>

namespace tacenda::detail {

TACENDA_BODY std::vector<account_id> named_readers_of(const scope& space) {
  std::vector<account_id> users;
  bool individual = true;
  space.scan<schema::member_row>(under(), {}, [&](schema::member_row&& row) {
    individual = false;
    const auto who = party::parse(row.member);
    if (who && who->kind() == party_kind::user && row.content != content_role::none) {
      users.emplace_back(who->name());
    }
  });
  const auto settings = individual ? space.find<schema::space_settings_row>() : std::nullopt;
  if (settings && settings->owning_users.size() == 1 && settings->owning_agents.empty()) {
    users.emplace_back(settings->owning_users.front().str());
  }
  return users;
}

TACENDA_BODY std::vector<account_id> linked_accounts(const scope& agent,
                                                     const account_id& account) {
  auto link = agent.find<schema::link_row>(account);
  return link ? std::move(link->person) : std::vector{account};
}

TACENDA_BODY reader_names names_of_holder(const scope& rows, const account_id& account) {
  reader_names names{account};
  for (const auto& listed : rows.all<schema::roster_row>(under())) {
    const auto agent = rows.within(listed.agent);
    const auto linked = linked_accounts(agent, account);
    names.insert(linked.begin(), linked.end());
    if (const auto mapped = agent.find<schema::user_row>(account)) {
      names.emplace(mapped->user.str());
    }
  }
  return names;
}

TACENDA_BODY std::vector<std::int64_t> epochs_read_by(const scope& rows,
                                                      const reader_names& names) {
  std::set<std::int64_t> numbers;
  rows.scan<schema::epoch_reader_row>(each_of(names), {},
                                      [&](auto&& row) { numbers.insert(row.epoch); });
  return {numbers.begin(), numbers.end()};
}

TACENDA_BODY bool attendance::has_left(const schema::epoch_row& epoch, const account_id& reader) {
  if (!epoch.space.empty()) {
    if (!spaces_.contains(epoch.space)) {
      spaces_.emplace(epoch.space, named_readers_of(rows_->within(epoch.space)));
    }
    return !std::ranges::binary_search(spaces_.at(epoch.space), reader);
  }
  return std::ranges::any_of(epoch.rooms, [&](const conversation_id& room) {
    const auto& facts = evidence_of(epoch.agent, room);
    const auto reads = [&](const account_id& account) {
      return std::ranges::binary_search(facts.readers, account);
    };
    return facts.complete && facts.has_visibility && facts.visibility == visibility::private_ &&
           !reads(reader) &&
           std::ranges::none_of(linked_accounts(rows_->within(epoch.agent), reader), reads);
  });
}

TACENDA_BODY const schema::evidence_row& attendance::evidence_of(const agent_id& agent,
                                                                 const conversation_id& room) {
  const std::pair place{agent, room};
  if (!rooms_.contains(place)) {
    rooms_.emplace(place, rows_->within(agent).get<schema::evidence_row>(room));
  }
  return rooms_.at(place);
}

}  // namespace tacenda::detail

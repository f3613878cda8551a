#pragma once

#include <tacenda/concepts/schema/operators.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/sealing/detail/enrolled.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/text/quote.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY std::string milliseconds_of(timestamp moment) {
  return std::to_string(moment.time_since_epoch().count());
}

TACENDA_BODY const enrolled_people::enrolment* enrolled_people::find(const account_id& account) {
  if (!known_.contains(account)) {
    auto row = rows_->find<enrolment>(account);
    if (row && !host_->keys->suite().equal(mac_of(*row), row->mac)) {
      raise(errc::corrupt, "enrolment",
            "the enrolment of " + in_quotes(account.str()) +
                " was changed by someone without the key");
    }
    known_.emplace(account, std::move(row));
  }
  const auto& row = known_.at(account);
  return row ? &*row : nullptr;
}

TACENDA_BODY void enrolled_people::save(enrolment row) {
  row.mac = mac_of(row);
  rows_->put(row);
  const auto account = row.account;
  known_.insert_or_assign(account, std::move(row));
}

TACENDA_BODY const enrolled_people::enrolment* enrolled_people::of_account(
    const agent_id& agent, const account_id& account) {
  if (const auto* own = find(account)) {
    return own;
  }
  const auto rows = rows_->within(agent);
  const auto link = rows.find<schema::link_row>(account);
  if (!link) {
    return nullptr;
  }

  auto links = rows.all<schema::link_row>(each_of(link->person));
  std::ranges::sort(links, {}, [](const auto& each) { return std::tie(each.since, each.sponsor); });
  const auto first =
      std::ranges::find_if(links, [&](const auto& each) { return find(each.account) != nullptr; });
  return first == links.end() ? nullptr : find(first->account);
}

TACENDA_BODY bool enrolled_people::add_keys(key_holders& to, const schema::epoch_row& epoch,
                                            const account_id& reader) {
  bool any = false;
  const auto add = [&](const enrolment* found) {
    if (found != nullptr) {
      to.emplace(found->key, found);
      any = true;
    }
  };
  if (epoch.space.empty()) {
    add(of_account(epoch.agent, reader));
  } else {
    for (const auto& account : accounts_of(user_id{reader.str()})) {
      add(find(account));
    }
  }
  return any;
}

TACENDA_BODY std::string enrolled_people::mac_of(const enrolment& row) const {
  return to_hex(ring_->mac(
      framed({"tacenda/v1/enrolment", row.account.str(), row.key.str(), row.public_key.bytes,
              milliseconds_of(row.since), schema::to_lines(row.former),
              row.settled ? "settled" : "", milliseconds_of(row.recoverable_until)})));
}

TACENDA_BODY const std::vector<account_id>& enrolled_people::accounts_of(const user_id& user) {
  if (!mapped_) {
    mapped_.emplace();
    for (const auto& listed : rows_->all<schema::roster_row>(under())) {
      rows_->within(listed.agent).scan<schema::user_row>(under(), {}, [&](schema::user_row&& row) {
        (*mapped_)[row.user].push_back(std::move(row.account));
      });
    }
  }
  return (*mapped_)[user];
}

TACENDA_BODY bool is_anyone_enrolled(const scope& rows) {
  return rows.first<schema::enrolment_row>(under()).has_value();
}

}  // namespace tacenda::detail

#pragma once

#include <tacenda/concepts/schema/items.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/work/holds.hpp>

#include <algorithm>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY holds::holds(const org_work& unit) {
  for (auto& row : unit.rows().all<schema::hold_row>(under())) {
    holds_.push_back({.terms = std::move(row)});
    if (!holds_.back().terms.account.empty()) {
      find_aliases(unit, holds_.back());
    }
  }
}

TACENDA_BODY void holds::check_erasable(const whereabouts& text) const {
  if (std::ranges::any_of(holds_, [&](const hold& each) { return each.covers(text); })) {
    raise(errc::denied, "legal_hold", "a legal hold keeps this from being erased");
  }
}

TACENDA_BODY bool holds::hold::covers(const whereabouts& text) const {
  const auto fits = [](const auto& held, const auto& is) { return held.empty() || held == is; };
  return fits(terms.agent, text.agent) && fits(terms.conversation, text.conversation) &&
         fits(terms.space, text.space) &&
         (terms.account.empty() || accounts.contains(text.account) || users.contains(text.author));
}

TACENDA_BODY void holds::find_aliases(const org_work& unit, hold& on) {
  on.accounts.insert(on.terms.account);
  for (const auto& listed : unit.rows().all<schema::roster_row>(under())) {
    const auto rows = unit.rows().within(listed.agent);
    const auto link = rows.find<schema::link_row>(on.terms.account);
    for (const auto& account : link ? link->person : std::vector{on.terms.account}) {
      on.accounts.insert(account);
      if (const auto mapped = rows.find<schema::user_row>(account)) {
        on.users.insert(party{mapped->user}.str());
      }
    }
  }
}

}  // namespace tacenda::detail

#pragma once

#include <tacenda/turns/rules/turn_facts.hpp>

#include <algorithm>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY tacenda::engagement engagement_of(const turn_facts& now) {
  return engagement_of({.type = now.type,
                        .bound = now.principal.exists(),
                        .from_principal = now.principal.has(now.speaker),
                        .active = now.active});
}

TACENDA_BODY turn_role role_of(const turn_facts& now) {
  if (now.speaker.empty()) {
    const bool idle = !now.active || (now.type == agent_type::personal && !now.principal_reads);
    return idle ? turn_role::observed : turn_role::scheduled;
  }
  if (engagement_of(now).verdict == verdict::observe) {
    return turn_role::observed;
  }
  return now.principal.has(now.speaker) ? turn_role::principal : turn_role::participant;
}

TACENDA_BODY role_bits roles_held(const turn_facts& now) {
  const auto role = role_of(now);
  return bits_of<turn_policy>(role) |
         (role == turn_role::observed ? 0 : host_roles_access::bits_of(now.roles));
}

TACENDA_BODY bool is_among_strangers(const turn_facts& now) {
  return now.type == agent_type::personal && now.speaker.empty() &&
         now.room.readers != std::vector{now.principal};
}

TACENDA_BODY std::optional<account_set> downscope_of(const turn_facts& now,
                                                     std::optional<bool> asked) {
  // Unprompted, a room whose reader is unproven may be the principal's.
  const bool for_principal =
      now.speaker.empty()
          ? now.principal.exists() && (now.principal_reads || now.room.band != band::confidential)
          : now.principal.has(now.speaker);
  if (!asked.value_or(now.room.shape == shape::direct && for_principal)) {
    return std::nullopt;
  }
  auto kept = now.room.present;
  kept.insert(kept.end(), now.author.accounts.begin(), now.author.accounts.end());
  return as_set(std::move(kept));
}

TACENDA_BODY trust ceiling_in(const room& here) {
  return here.band == band::confidential ? trust::principal : trust::third_party;
}

TACENDA_BODY bool is_known(const turn_facts& now, const account_id& account) {
  return now.author.has(account) || contains(now.room.present, account);
}

TACENDA_BODY trust trust_of(const account_id& author, std::span<const account_id> speakers,
                            trust ceiling, const turn_facts& now) {
  const auto standing_of = [&](const account_id& account) {
    if (now.principal.has(account)) {
      return trust::principal;
    }
    return contains(now.room.present, account) ? trust::participant : trust::third_party;
  };
  auto level = std::min(ceiling, standing_of(author));
  for (const auto& speaker : speakers) {
    level = std::min(level, standing_of(speaker));
  }
  return level;
}

}  // namespace tacenda::detail

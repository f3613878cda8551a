#pragma once

#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/link_codes.hpp>
#include <tacenda/turns/detail/links.hpp>
#include <tacenda/turns/detail/rates.hpp>
#include <tacenda/turns/detail/tokens.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

namespace tacenda::detail {

TACENDA_BODY bool is_private_line(const room& here) {
  return here.shape == shape::direct && here.band == band::confidential;
}

TACENDA_BODY error not_direct() {
  return {errc::denied, "not_direct",
          "accounts are linked only in a direct conversation that is proven private"};
}

TACENDA_BODY token mint_code(agent_work& work, schema::token_purpose purpose,
                             const std::string& holder) {
  auto code = mint_token(work, purpose, holder, 10);
  for (auto& letter : code.secret) {
    letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  code.secret.insert(5, "-");
  return code;
}

TACENDA_BODY std::string as_minted(std::string_view typed) {
  std::string code;
  for (const auto& word : document_terms(typed.substr(0, 200))) {
    code += word;
  }
  std::ranges::replace(code, 'o', '0');
  std::ranges::replace_if(code, [](char letter) { return letter == 'i' || letter == 'l'; }, '1');
  return code;
}

TACENDA_BODY void spend_link_request(const agent_work& work, const turn_facts& now) {
  if (!is_private_line(now.room)) {
    throw failure{not_direct()};
  }
  check_rate(work, schema::activity::link_code, {now.speaker}, work.limits().link_codes_per_hour,
             "link_codes_per_hour");
  tally(work, schema::activity::link_code, now.speaker);
  work.record("link.asked", fields_of(now));
}

TACENDA_BODY token link_code(agent_work& work, const turn_facts& now) {
  spend_link_request(work, now);
  return mint_code(work, schema::token_purpose::link, now.speaker.str());
}

inline std::optional<schema::token_row> spend_code(const agent_work& work, std::string_view typed) {
  const auto code = as_minted(typed);
  for (const auto purpose : {schema::token_purpose::link, schema::token_purpose::operator_link}) {
    if (auto found = find_token(work, purpose, code)) {
      work.rows().erase<schema::token_row>(under(purpose, found->hash));
      return found;
    }
  }
  return std::nullopt;
}

TACENDA_BODY claimant link(turn_state& turn, permit<turn_entry::link> allowed,
                           std::string_view typed) {
  const auto& now = turn.facts();
  return turn.enter(std::move(allowed), access::write, [&](agent_work& work, const auto&) {
    const auto guess = schema::activity::wrong_code;
    if (!is_private_line(now.room)) {
      // Others have seen it, and any of them could now redeem it.
      spend_code(work, typed);
      work.org().commit_and_raise(not_direct());
    }
    check_rate(work, guess, now.author.accounts, work.limits().wrong_codes_per_hour,
               "wrong_codes_per_hour");
    const auto code = spend_code(work, typed);
    if (!code) {
      tally(work, guess, now.speaker);
      work.org().commit_and_raise(
          {errc::denied, "bad_code", "the code is unknown, used or expired"});
    }
    const bool by_account = code->purpose == schema::token_purpose::link;
    if (by_account) {
      check_joinable(work, account_id{code->holder}, now.speaker);
    }
    work.rows().put(
        schema::claim_row{now.speaker, code->purpose, code->holder, work.now() + token_lifetime});
    work.record("link.claimed",
                fields_of(now, {{by_account ? "account" : "operator", code->holder}}));
    return by_account ? claimant{account_id{code->holder}} : claimant{operator_id{code->holder}};
  });
}

template <class Kind>
void spend_claim(const agent_work& work, const turn_facts& now, schema::token_purpose purpose,
                 const id<Kind>& name) {
  check_id("claimant", name, work.limits());
  if (!is_private_line(now.room)) {
    throw failure{not_direct()};
  }
  const auto claim = work.rows().find<schema::claim_row>(now.speaker, purpose, name);
  if (!claim || claim->expires <= work.now()) {
    raise(errc::denied, "no_claim", "this account has redeemed no code of that name in time");
  }
  work.rows().erase<schema::claim_row>(under(now.speaker, purpose, name));
}

inline void link_operator(const agent_work& work, const operator_id& name, const turn_facts& now) {
  if (!work.org().rows().find<schema::operator_row>(name)) {
    raise(errc::denied, "no_claim", "that operator has since been dismissed");
  }
  auto post = work.rows().find<schema::post_row>(name).value_or(schema::post_row{name});
  post.account = now.speaker;
  work.rows().put(post);
  work.record("operator.linked", fields_of(now, {{"operator", name.str()}}));
}

TACENDA_BODY void confirm_link(turn_state& turn, permit<turn_entry::confirm_link> allowed,
                               const claimant& who) {
  const auto& now = turn.facts();
  turn.enter(std::move(allowed), access::write, [&](agent_work& work, const auto&) {
    if (const auto* newcomer = std::get_if<account_id>(&who)) {
      spend_claim(work, now, schema::token_purpose::link, *newcomer);
      join(work, *newcomer, now.speaker);
    } else {
      spend_claim(work, now, schema::token_purpose::operator_link, std::get<operator_id>(who));
      link_operator(work, std::get<operator_id>(who), now);
    }
  });
}

TACENDA_BODY void unlink_operator(const agent_work& work, const operator_id& name) {
  check_id("operator", name, work.limits());
  work.check_agent();
  auto post = work.rows().find<schema::post_row>(name);
  if (!post || post->account.empty()) {
    raise(errc::not_found, "link", "the operator is not linked to a person");
  }
  const auto account = std::exchange(post->account, {});
  work.rows().put(*post);
  work.record("operator.unlinked", {{"operator", name.str()}, {"account", account.str()}});
}

}  // namespace tacenda::detail

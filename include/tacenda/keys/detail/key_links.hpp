#pragma once

#include <tacenda/keys/detail/enrolling.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/link_codes.hpp>
#include <tacenda/turns/detail/links.hpp>
#include <tacenda/turns/detail/rates.hpp>

#include <string>

/// Linking an account to the person whose enrolled key it can use.
namespace tacenda::detail {

inline std::string hash_of(const agent_work& work, const account_id& account, const proof& answer) {
  return work.host().fingerprint({account.str(), answer.secret.view()});
}

/// It looks nothing up about the key, so that its answer tells nobody who is enrolled.
inline challenge link_challenge(agent_work& work, const turn_facts& now,
                                const public_key& claimed) {
  spend_link_request(work, now);
  proof answer;
  work.host().fill_random(answer.secret.bytes());
  challenge asked{challenge_purpose::link,     work.org().org(),           work.id(), now.speaker,
                  id_of(work.host(), claimed), work.now() + token_lifetime};
  asked.sealed =
      seal_to_person(work.host(), claimed.bytes, envelope::challenge_info(asked), answer.secret);
  sweep_tokens(work, schema::token_purpose::key_link);
  work.rows().put(schema::token_row{schema::token_purpose::key_link,
                                    hash_of(work, now.speaker, answer), asked.key.str(),
                                    asked.expires});
  return asked;
}

/// Empty unless another account has enrolled the key.
inline account_id owner_of(const agent_work& work, const key_id& key, const account_id& claimant) {
  account_id owner;
  work.org().rows().scan<schema::enrolment_row>(under(), {}, [&](schema::enrolment_row&& row) {
    if (owner.empty() && row.key == key && row.account != claimant) {
      owner = std::move(row.account);
    }
  });
  if (!owner.empty()) {
    work.keys().people().find(owner);
  }
  return owner;
}

inline account_id link_by_key(agent_work& work, const turn_facts& now, const proof& answer) {
  if (!is_private_line(now.room)) {
    throw failure{not_direct()};
  }
  const auto guess = schema::activity::wrong_code;
  check_rate(work, guess, now.author.accounts, work.limits().wrong_codes_per_hour,
             "wrong_codes_per_hour");
  const auto hash = hash_of(work, now.speaker, answer);
  const auto asked = work.rows().find<schema::token_row>(schema::token_purpose::key_link, hash);
  work.rows().erase<schema::token_row>(under(schema::token_purpose::key_link, hash));
  auto owner = asked && work.now() < asked->expires
                   ? owner_of(work, key_id{asked->holder}, now.speaker)
                   : account_id{};
  if (owner.empty() || contains(work.agent().self, owner)) {
    tally(work, guess, now.speaker);
    work.org().commit_and_raise(
        {errc::denied, "bad_proof",
         "the proof answers no open challenge of this account's to an enrolled key"});
  }
  work.record("link.proved", fields_of(now, {{"key", asked->holder}}));
  join(work, now.speaker, owner);
  return owner;
}

}  // namespace tacenda::detail

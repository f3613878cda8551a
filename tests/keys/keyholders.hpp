#pragma once

#include "fixture.hpp"

#include <tacenda/concepts/operator_role.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/device.hpp>
#include <tacenda/personal_keys.hpp>
#include <tacenda/storage/scope.hpp>
#include <tacenda/work/runtime.hpp>

#include <map>
#include <set>
#include <string>

namespace tacenda::test::sealed {

using phone = device<botan::crypto>;

inline phone new_phone() {
  return phone::open({}, phrase::generate(botan::crypto{})).value();
}

/// A bureau whose people have devices, and whose owner is Olga.
template <class Bureau = bureau>
struct keyholders_of : Bureau {
  [[nodiscard]] personal_keys people() const { return personal_keys{this->memories}; }
  static account_ref who(const char* name) { return {.id = account_id{name}}; }
  static message from(const char* room, const char* name) {
    return {conversation_id{room}, account_id{name}};
  }

  [[nodiscard]] operators owner() const {
    operators all{this->memories};
    all.appoint(olga, {operator_role::owner}).value();
    return all;
  }

  [[nodiscard]] enrolment_proofs proofs(const char* name, const std::string& link,
                                        const phone& fresh, const phone* old = nullptr) const {
    const auto asked = people().challenges(who(name), link, fresh.public_key()).value();
    enrolment_proofs given{
        fresh.answer(asked.for_new_key, challenge_purpose::enrol, who(name).id).value()};
    if (old != nullptr) {
      given.of_old_key =
          old->answer(asked.for_old_key.value(), challenge_purpose::replace, who(name).id).value();
    }
    return given;
  }

  result<rewrapping> offer(const char* name, const phone& fresh, const phone* old = nullptr) const {
    const auto link = people().invite(who(name)).value().secret;
    return people().enrol(who(name), link, fresh.public_key(), proofs(name, link, fresh, old));
  }

  phone enrol(const char* name) const {
    auto fresh = new_phone();
    offer(name, fresh).value();
    return fresh;
  }

  waiver_status waive(const char* room, const char* name) const {
    return people().waive(this->agent, from(room, name), {true, true}).value();
  }

  static device_keys unwrapped(const phone& own, const std::vector<personal_wrap>& offered) {
    device_keys keys;
    for (const auto& wrap : offered) {
      if (wrap.key == own.id()) {
        keys.push_back(own.unwrap(wrap).value());
      }
    }
    return keys;
  }

  [[nodiscard]] device_keys keys_in(const char* room, const char* name, const phone& own) const {
    return unwrapped(own, people().wraps_for(this->agent, from(room, name)).value());
  }

  [[nodiscard]] turn unlocked(const char* room, const char* name, const phone& own) const {
    return this->in(room, name, {.keys = keys_in(room, name, own)});
  }

  /// The domain of each wrap in the store that the device opens, whatever the library would offer.
  [[nodiscard]] std::string opens(const phone& own) const {
    std::multiset<std::string> domains;
    detail::internals::host_of(this->memories)
        ->keys->transact(this->org, access::read, [&](const detail::scope& rows) {
          for (const auto& row : rows.all<schema::wrap_row>(detail::under())) {
            if (row.holder == own.id().str()) {
              own.unwrap({this->org, row.agent, row.domain, row.epoch, row.key_check, own.id(),
                          row.wrapped.bytes})
                  .value();
              domains.insert(row.domain.starts_with("derived")
                                 ? "derived"
                                 : row.domain.substr(row.domain.find(':') + 1));
            }
          }
        });
    return joined(domains, std::identity{});
  }

  operator_ref olga{.id = operator_id{"olga"}};
};

using keyholders = keyholders_of<>;

}  // namespace tacenda::test::sealed

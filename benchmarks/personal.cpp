// What personal keys cost: one wrap, and a new epoch for many readers.

#include "benchmark.hpp"
#include "samples.hpp"

#include <tacenda/botan/keyring.hpp>
#include <tacenda/concepts/schema/people.hpp>
#include <tacenda/device.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/memory.hpp>
#include <tacenda/personal_keys.hpp>
#include <tacenda/sealing/detail/format.hpp>
#include <tacenda/sealing/detail/key_ring.hpp>

#include <botan/ml_kem.h>
#include <botan/pubkey.h>
#include <botan/system_rng.h>
#include <botan/x25519.h>

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

namespace tacenda::bench::personal {

using phone = device<botan::crypto>;
const agent_ref aide{.id = agent_id{"aide"}};

/// One ML-KEM encapsulation and one ephemeral X25519 agreement, from the public key's bytes.
std::size_t bare_botan(const public_key& to) {
  auto& random = Botan::system_rng();
  const auto bytes = as_octets(to.bytes);
  const Botan::ML_KEM_PublicKey lattice{bytes.first(1184), Botan::ML_KEM_Mode::ML_KEM_768};
  const auto made = Botan::PK_KEM_Encryptor{lattice, "Raw"}.encrypt(random, 32);
  const Botan::X25519_PrivateKey ephemeral{random};
  return made.shared_key().size() + Botan::PK_Key_Agreement{ephemeral, random, "Raw"}
                                        .derive_key(32, bytes.subspan(1184))
                                        .size();
}

struct company {
  explicit company(std::size_t size) {
    memories.define_agent(aide).value();
    for (std::size_t i = 0; i < size; ++i) {
      const account_ref who{.id = accounts.emplace_back("p" + std::to_string(i))};
      const auto& own =
          phones.emplace_back(phone::open({}, phrase::generate(botan::crypto{})).value());
      const auto link = people.invite(who).value().secret;
      const auto asked = people.challenges(who, link, own.public_key()).value().for_new_key;
      people.enrol(who, link, own.public_key(), {own.answer(asked, asked.purpose, who.id).value()})
          .value();
    }
  }

  /// The first write in a new room of that many readers.
  void time_epoch(samples& taken, std::size_t readers) {
    const conversation_id room{"r" + std::to_string(++rooms)};
    const auto some = std::span{accounts}.first(readers);
    memories
        .report(aide, room,
                {shape::group, visibility::private_, {}, false, {some.begin(), some.end()}, true})
        .value();
    auto begun = memories.begin(aide, {room, accounts.front()}).value();
    taken.time([&] { return begun.remember("plan").value(); });
  }

  in_memory::store data;
  in_memory::store wraps;
  memory memories{data, botan::crypto{}, sealing{wraps, botan::keyring{}}};
  personal_keys people{memories};
  std::vector<account_id> accounts;
  std::vector<phone> phones;
  std::size_t rooms = 0;
};

bool time_wrapping(const company& staff) {
  const auto& to = staff.phones.front().public_key();
  const auto& host = *detail::internals::host_of(staff.memories);
  const detail::envelope::epoch_name name{"default", "aide", "dm", 1};
  samples theirs;
  samples ours;
  for (int round = 0; round < 3'001; ++round) {
    theirs.time([&] { return bare_botan(to); });
    ours.time([&] {
      return detail::seal_to_person(
          host, to.bytes, detail::envelope::person_wrap_info(name, host.sha256(to.bytes)), {});
    });
  }
  std::printf("a wrap: %.0f us, bare Botan %.0f us\n", ours.median() * 1e3, theirs.median() * 1e3);
  return at_most(1.5, "against bare ML-KEM and X25519", ours.median() / theirs.median());
}

bool run(std::size_t readers) {
  constexpr std::size_t rounds = 15;
  const std::size_t tenth = std::max<std::size_t>(readers / 10, 1);
  company staff{10 * tenth};
  samples few;
  samples many;
  for (std::size_t round = 0; round < rounds; ++round) {
    staff.time_epoch(few, tenth);
    staff.time_epoch(many, 10 * tenth);
  }
  const auto wraps = staff.people.wraps({.id = staff.accounts.front()}).value();
  if (wraps.size() != 2 * rounds || !staff.phones.front().unwrap(wraps.back())) {
    throw std::runtime_error{"a reader lacks a wrap"};
  }
  std::printf("a new epoch: %.1f ms for %zu readers, %.1f ms for %zu\n", few.median(), tenth,
              many.median(), 10 * tenth);
  const bool linear = at_most(10, "ten times the readers", many.median() / few.median());
  return time_wrapping(staff) && linear;
}

const registered added{"personal", {"readers", 1'000, run}};

}  // namespace tacenda::bench::personal

// What sealing costs: opening a record, and asking Vault for a turn's keys.

#include "benchmark.hpp"
#include "samples.hpp"

#include <support/vault.hpp>

#include <tacenda/botan/keyring.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/memory.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/vault/transit.hpp>

#include <botan/aead.h>
#include <botan/kdf.h>

#include <cstdio>
#include <stdexcept>
#include <string>

namespace tacenda::bench::sealed {

const agent_ref aide{.id = agent_id{"aide"}};
const account_id ann{"ann"};

void require(bool right) {
  if (!right) {
    throw std::runtime_error{"a record did not open to its text"};
  }
}

/// A sealed service in memory, in which Ann shares each room with one other person.
struct rooms {
  explicit rooms(const any_key_provider& provider)
      : memories(data, botan::crypto{}, sealing{wraps, provider}) {
    memories.define_agent(aide).value();
  }

  [[nodiscard]] turn enter(const std::string& other) const {
    const conversation_id room{other};
    const evidence facts{shape::group, visibility::private_,     {},
                         false,        {ann, account_id{other}}, true};
    memories.report(aide, room, facts).value();
    return memories.begin(aide, {room, ann}).value();
  }

  in_memory::store data;
  in_memory::store wraps;
  memory memories;
};

/// One HKDF and one AES-GCM decryption, on objects and a buffer that are reused.
class bare_botan {
 public:
  explicit bare_botan(std::string_view text) : sealed_(text.begin(), text.end()) {
    finish(*Botan::AEAD_Mode::create_or_throw("AES-256/GCM", Botan::Cipher_Dir::Encryption),
           sealed_);
  }

  std::string_view open() {
    buffer_ = sealed_;
    finish(*opener_, buffer_);
    return as_text(buffer_);
  }

 private:
  void finish(Botan::AEAD_Mode& mode, Botan::secure_vector<std::uint8_t>& bytes) const {
    std::array<std::uint8_t, 64> keys{};
    kdf_->derive_key(keys, std::span{context_}.first(32), as_octets("tacenda/v1/dek"), context_);
    mode.set_key(std::span{keys}.first(32));
    mode.set_associated_data(context_);
    mode.start(std::span{context_}.first(12));
    mode.finish(bytes);
  }

  std::array<std::uint8_t, 128> context_{};
  std::unique_ptr<Botan::KDF> kdf_ = Botan::KDF::create_or_throw("HKDF(SHA-256)");
  std::unique_ptr<Botan::AEAD_Mode> opener_ =
      Botan::AEAD_Mode::create_or_throw("AES-256/GCM", Botan::Cipher_Dir::Decryption);
  Botan::secure_vector<std::uint8_t> sealed_;
  Botan::secure_vector<std::uint8_t> buffer_;
};

bool time_opening() {
  constexpr int rounds = 301;
  constexpr int each = 1'000;
  const std::string text(1024, 'x');
  const rooms local{botan::keyring{}};
  const auto id = local.enter("bob").remember(text).value().id;
  bare_botan bare{text};
  samples theirs;
  samples ours;
  detail::transact(*detail::internals::host_of(local.memories), aide, access::read,
                   [&](detail::agent_work& work) {
                     const auto entry = work.memories().stored(detail::last_revision(work, id));
                     const auto in = work.memories().load_class(entry.class_no);
                     for (int round = 0; round < rounds; ++round) {
                       theirs.time([&] {
                         for (int i = 0; i < each; ++i) {
                           require(bare.open() == text);
                         }
                       });
                       ours.time([&] {
                         for (int i = 0; i < each; ++i) {
                           require(work.memories().opened(in, entry).body.bytes == text);
                         }
                       });
                     }
                   });
  std::printf("opening 1 KiB: %.2f us, bare Botan %.2f us\n", ours.median(), theirs.median());
  return at_most(3, "against bare HKDF and AES-GCM", ours.median() / theirs.median());
}

bool count_round_trips(std::size_t epochs) {
  if (test::vault_program().empty()) {
    std::puts("round trips to Vault: skipped, since TACENDA_VAULT is not set");
    return true;
  }
  const test::vault_server server;
  const test::loopback_server relay{server.relay()};
  vault::options settings;
  settings.address = relay.address();
  settings.key = "memory";
  settings.token = server.root_token();
  const rooms remote{vault::transit::open(settings).value()};
  for (std::size_t i = 0; i < epochs; ++i) {
    remote.enter("friend" + std::to_string(i)).remember("plan").value();
  }
  auto alone = remote.enter("ann");
  const auto before = relay.requests();
  for (int asked = 0; asked < 3; ++asked) {
    require(alone.recall("plan", {.k = 1}).value()[0].raw_text() == "plan");
  }
  std::printf("three recalls of one turn, over %zu epochs\n", epochs);
  return at_most(1, "round trips to Vault", static_cast<double>(relay.requests() - before));
}

bool run(std::size_t epochs) {
  const bool fast = time_opening();
  return count_round_trips(epochs) && fast;
}

const registered added{"sealing", {"epochs", 100, run}};

}  // namespace tacenda::bench::sealed

#pragma once

#include <spaces/fixture.hpp>
#include <support/scratch.hpp>

#include <tacenda/concepts/schema.hpp>
#include <tacenda/keys.hpp>
#include <tacenda/operators.hpp>
#include <tacenda/spaces/policy.hpp>
#include <tacenda/sqlite/detail/connection.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tacenda::test::sealed {

/// A keyring whose calls a test can count and fail.
struct watched_key {
  struct state {
    std::vector<std::size_t> unwraps;  ///< the size of each batch
    std::size_t wraps = 0;
    std::optional<error> fault;
  };

  result<std::vector<wrapped_key>> wrap(std::span<const wrap_request> batch) const {
    ++seen->wraps;
    return seen->fault ? *seen->fault : ring.wrap(batch);
  }

  result<std::vector<secret_key>> unwrap(std::span<const unwrap_request> batch) const {
    seen->unwraps.push_back(batch.size());
    return seen->fault ? *seen->fault : ring.unwrap(batch);
  }

  [[nodiscard]] bool owns(std::string_view version) const { return ring.owns(version); }

  botan::keyring ring;
  std::shared_ptr<state> seen = std::make_shared<state>();
};

/// An office on two SQLite files, which a test can open with any key, or none.
struct bureau : office {
  enum class start { sealed, plain };

  explicit bureau(start as = start::sealed) : office(backend::sqlite) {
    if (as == start::sealed) {
      use(key);
      custodian().seal(org).value();
    }
  }

  void serve(const service& parts) {
    shared = spaces{parts, {office_routing()}};
    memories = with_spaces(shared);
  }

  void use(const any_key_provider& provider, const sealing_options& options = {}) {
    serve(service{store.data(), botan::crypto{}, sealing{wraps, provider, options}, {}, clock});
  }

  void use_no_key() { serve(store.serve(botan::crypto{}, {}, clock)); }

  [[nodiscard]] keys custodian() const { return keys{memories}; }

  /// As someone who can write to the file would.
  void sql(const std::string& statements) const {
    sqlite::detail::connection{store.file(), std::chrono::seconds{5}}.execute(statements);
  }

  /// Every file beside the database, in lower case.
  [[nodiscard]] std::string all_bytes() const {
    std::string bytes;
    for (const auto& file : std::filesystem::directory_iterator{store.file().parent_path()}) {
      // Closing the shared-memory file would drop this process's locks on it.
      bytes += file.path().string().ends_with("-shm") ? "" : read_file(file.path());
    }
    return bytes;
  }

  /// Text of every kind that must be sealed, each holding `word`.
  void plant(const std::string& word) const {
    report("mystery", {});
    auto dm = say("ann", "ann", (word + " message").c_str());
    const auto id = dm.remember(word + " first", {.subject = account_id{word}}).value().id;
    dm.revise(id, word + " second").value();
    dm.record_reply(word + " reply").value();
    dm.share(id, to_people{accounts({"bob"})}).value();
    dm.route({{word + " routed"}}).value();
    memories.derive(agent, {{id}, {remember("ann+bob", "bob", word + " group")}}, word + " summary")
        .value();
    remember("mystery", "bob", word + " unknown");
    const past_message past{conversation_id{"bob"}, std::make_shared<evidence>(among({"bob"})),
                            account_id{"bob"}, word + " imported", request_key{word}};
    memories.import(agent, {&past, 1}).value();
    const auto item = add(as("ann"), cast::home, word + " item", {{word, word}});
    shared.update(as("ann"), item, word + " updated").value();
    shared.evolve(as("ann"), cast::home, {item.id}, word + " evolved").value();
  }

  /// What each room recalls, with its scores, and what Ann's space holds.
  [[nodiscard]] std::string everything(std::string_view query) const {
    std::string all = listed(as("ann"), cast::home);
    for (const char* room : {"ann", "bob", "ann+bob", "general"}) {
      auto turn = in(room, room[0] == 'b' ? "bob" : "ann");
      for (const auto& item : turn.recall(query, {.k = 100}).value()) {
        all += '\n' + item.raw_text() + ' ' + item.subject.value_or(account_id{}).str() + ' ' +
               std::to_string(item.score);
      }
      all += '\n' + texts(turn.history(100));
    }
    return all;
  }

  org_id org = agent.org;
  sqlite::store wraps = sqlite::store::open_wraps(store.file().string() + ".wraps").value();
  watched_key key;
};

}  // namespace tacenda::test::sealed

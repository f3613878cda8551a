#pragma once

#include <spaces/fixture.hpp>
#include <support/sources.hpp>

#include <tacenda/operators.hpp>
#include <tacenda/sweeper.hpp>

#include <chrono>
#include <filesystem>
#include <string>

namespace tacenda::test::aging {

using namespace std::chrono_literals;

inline const operator_ref olga{.id = operator_id{"olga"}};
inline const account_id ann{"ann"};
inline const account_id bob{"bob"};

/// An office whose owner is Olga.
struct company : office {
  explicit company(backend kind, const tacenda::limits& most = {}) : office(kind, most) {
    staff().appoint(olga, {operator_role::owner}).value();
  }

  [[nodiscard]] operators staff() const { return operators{memories}; }

  void retain(const retention_rule& rule) const { staff().set_retention(olga, rule).value(); }

  sweep_report sweep(const sweep_options& options = {}) const {
    return sweeper{memories}.sweep(agent.org, options).value();
  }

  [[nodiscard]] forgetting forget(const person_ref& who,
                                  const forget_person_options& how = {}) const {
    return staff().forget_person(olga, who, how, with_stamps).value();
  }

  /// Says what became of the last.
  std::string import(const char* room, const char* author, std::vector<past_message> batch) const {
    for (auto& said : batch) {
      said.conversation = conversation_id{room};
      said.evidence =
          std::make_shared<evidence>(memories.conversation(agent, said.conversation)->evidence);
      said.author = account_id{author};
      said.key = request_key{said.text};
    }
    return std::string{name_of(memories.import(agent, batch).value().back().state)};
  }

  /// Whether any file of the store holds these bytes.
  [[nodiscard]] bool keeps(std::string_view word) const {
    const std::filesystem::directory_iterator files{store.file().parent_path()};
    return std::any_of(begin(files), end(files), [&](const auto& file) {
      // Closing the shared-memory file would drop this process's locks on it.
      return !file.path().string().ends_with("-shm") &&
             read_file(file.path()).find(word) != std::string::npos;
    });
  }
};

inline past_message past(std::string text, std::optional<timestamp> at = {}) {
  return {.conversation = {}, .text = std::move(text), .key = {}, .at = at};
}

}  // namespace tacenda::test::aging

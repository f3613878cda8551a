#pragma once

#include <tacenda/cxx17/evidence.hpp>
#include <tacenda/cxx17/ids.hpp>
#include <tacenda/cxx17/replies.hpp>
#include <tacenda/cxx17/requests.hpp>
#include <tacenda/cxx17/result.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda {
class memory;
}  // namespace tacenda

/// Turns and tools for a host that builds as C++17. Each call is that of the same name in
/// <tacenda/memory.hpp>. The CMake function `tacenda_add_cxx17` builds the unit behind it.
namespace tacenda::cxx17 {

enum class agent_type { personal, assistant, open };

/// Copies are the same turn.
class turn {
 public:
  result<context> recall(std::string_view query, std::size_t k = 10,
                         const std::vector<float>& embedding = {}) const;
  result<context> recall(std::string_view query, const recall_options& options) const;
  result<context> history(std::size_t count, const history_options& options = {}) const;
  result<context> get(const memory_id& id, const get_options& options = {}) const;
  result<memory_id> remember(std::string_view text, bool room_only = false,
                             const std::vector<float>& embedding = {}) const;
  result<memory_id> remember(std::string_view text, const remember_options& options) const;
  result<> revise(const memory_id& id, std::string_view text, bool narrow = false,
                  const std::vector<float>& embedding = {},
                  const std::optional<model_id>& embedding_model = {}) const;
  result<> forget(const memory_id& id) const;
  result<> forget_everywhere(const memory_id& id) const;
  result<context> my_data(std::size_t k = 10, const std::optional<memory_id>& after = {}) const;
  result<> record_reply(std::string_view text) const;
  result<> confirm() const;
  void saw_untrusted() const;

  result<telling> may_tell(const destination& to) const;
  result<telling> may_tell(const destination& to, std::string_view text) const;
  result<> vouch(const memory_id& id, std::int64_t revision, bool narrow = false) const;
  result<> vouch(std::string_view text, const destination& to) const;

  result<stamp_id> stamp(bool room_only = false) const;
  result<std::vector<stamp_id>> hearable() const;
  result<std::vector<stamp_id>> hearable(const std::vector<stamp_id>& among) const;
  result<std::vector<std::string>> saw(const std::vector<stamp_id>& stamps) const;

  /// Runs one of `memory_tools`. The arguments and the reply are JSON.
  [[nodiscard]] std::string call_tool(std::string_view name, std::string_view arguments,
                                      const embedder& host = {}) const;

 private:
  friend class memory;
  struct state;

  explicit turn(std::shared_ptr<state> begun) : state_(std::move(begun)) {}

  std::shared_ptr<state> state_;
};

/// A JSON list of objects with `name`, `description` and `parameters`, which is a JSON Schema.
[[nodiscard]] std::string memory_tools();

/// One organisation's agents. Threads may share it.
class memory {
 public:
  /// A SQLite file, which is made if need be. With a keyring file it is sealed, and its wraps are
  /// in a file of its name and `.wraps`.
  static result<memory> open(const std::string& database,
                             const std::optional<std::string>& keyring = {},
                             std::string org = "default");

  /// For any other store or key, set up in a C++20 unit of the host's.
  explicit memory(const tacenda::memory& made, std::string org = "default");

  result<> define_agent(const agent_id& agent, agent_type type = agent_type::open,
                        const std::vector<account_id>& self = {},
                        const std::optional<std::string>& language = {}) const;
  result<std::string> bind_token(const agent_id& agent, const account_id& account) const;
  result<> bind(const agent_id& agent, const account_id& account, std::string_view token) const;
  result<> report(const agent_id& agent, const conversation_id& room, const evidence& facts) const;
  result<> erase(const agent_id& agent, const conversation_id& room) const;
  result<erasure> erase(const agent_id& agent, const conversation_id& room, with_stamps_t) const;

  result<> change_group(const group_id& id, const group_change& change) const;
  result<group_info> group(const group_id& id) const;
  result<> delete_group(const group_id& id) const;

  result<document_receipt> put_document(const agent_id& agent,
                                        const document_update& document) const;
  result<> remove_document(const agent_id& agent, const document_id& id) const;
  result<erasure> remove_document(const agent_id& agent, const document_id& id,
                                  with_stamps_t) const;
  result<stamp_id> stamp(const agent_id& agent, const document_id& id) const;

  result<edit_outcome> amend(const agent_id& agent, const posted& which, std::string_view text,
                             const amend_options& options = {}) const;
  result<edit_outcome> retract(const agent_id& agent, const posted& which) const;

  result<turn> begin(const agent_id& agent, const message& inbound,
                     const turn_options& options = {}) const;

  /// Pass the `earlier` turn if the model keeps its context from it.
  result<turn> begin(const agent_id& agent, const conversation_id& room, const account_id& author,
                     const std::optional<std::string>& text = {},
                     const turn* earlier = nullptr) const;

  result<> new_context(const agent_id& agent, const conversation_id& room,
                       const account_id& author) const;

  result<cxx17::preview> preview(const agent_id& agent, const viewpoint& from,
                                 std::string_view query, std::size_t k = 10,
                                 bool list_withheld = false) const;
  result<cxx17::preview> preview(const agent_id& agent, const viewpoint& from,
                                 std::string_view query, const recall_options& options,
                                 bool list_withheld = false) const;
  result<explanation> explain(const agent_id& agent, const memory_id& id,
                              const viewpoint& from) const;

 private:
  friend class turn;
  struct state;

  explicit memory(std::shared_ptr<const state> opened) : state_(std::move(opened)) {}

  std::shared_ptr<const state> state_;
};

}  // namespace tacenda::cxx17

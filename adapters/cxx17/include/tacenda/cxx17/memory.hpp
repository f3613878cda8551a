#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tacenda {
class memory;
}  // namespace tacenda

/// Turns and tools for a host that builds as C++17. Each call is that of the same name in
/// <tacenda/memory.hpp>. The CMake function `tacenda_add_cxx17` builds the unit behind it.
namespace tacenda::cxx17 {

struct error {
  std::string code;  ///< the name of an `errc`, such as `not_found`
  std::string rule;
  std::string message;
};

/// A `T` or an `error`. It is true when it holds the `T`.
template <class T = std::monostate>
class [[nodiscard]] result {
 public:
  result(T value) : held_(std::move(value)) {}
  result(cxx17::error cause) : held_(std::move(cause)) {}

  explicit operator bool() const { return held_.index() == 0; }

  /// Its code is `none` if there is a value.
  [[nodiscard]] const cxx17::error& error() const {
    static const cxx17::error none{"none", "", ""};
    return *this ? none : std::get<1>(held_);
  }

  /// These throw `std::runtime_error` with the error's message.
  T& value() & { return *this ? std::get<0>(held_) : throw std::runtime_error{error().message}; }
  T value() && { return std::move(value()); }

 private:
  std::variant<T, cxx17::error> held_;
};

/// Ids of different kinds do not convert.
template <class Kind>
struct id {
  explicit id(std::string name) : text(std::move(name)) {}
  std::string text;
};

using agent_id = id<struct agent_kind>;
using account_id = id<struct account_kind>;
using conversation_id = id<struct conversation_kind>;
using memory_id = id<struct memory_kind>;

enum class agent_type { personal, assistant, open };
enum class shape { direct, group, channel };
enum class visibility { private_, workspace, public_ };

/// As in <tacenda/concepts/evidence.hpp>, with the same makers.
struct evidence {
  cxx17::shape shape = shape::channel;
  std::optional<cxx17::visibility> visibility{};
  std::optional<std::string> workspace{};
  bool external = true;
  std::vector<account_id> readers{};
  bool complete = false;

  [[nodiscard]] static evidence direct(account_id reader) {
    return among(cxx17::shape::direct, {std::move(reader)});
  }

  [[nodiscard]] static evidence private_group(std::vector<account_id> everyone) {
    return among(cxx17::shape::group, std::move(everyone));
  }

  [[nodiscard]] static evidence private_channel(std::vector<account_id> everyone) {
    return among(cxx17::shape::channel, std::move(everyone));
  }

  [[nodiscard]] static evidence workspace_channel(std::string home) {
    return evidence{cxx17::shape::channel, cxx17::visibility::workspace}.within(std::move(home));
  }

  [[nodiscard]] static evidence public_channel() {
    return {cxx17::shape::channel, cxx17::visibility::public_};
  }

  [[nodiscard]] evidence within(std::string home) const {
    evidence inside = *this;
    inside.workspace = std::move(home);
    inside.external = false;
    return inside;
  }

 private:
  static evidence among(cxx17::shape form, std::vector<account_id> everyone) {
    return {form, cxx17::visibility::private_, {}, true, std::move(everyone), true};
  }
};

struct recalled {
  memory_id id;
  std::string band;
  std::string trust;
  double score = 0;
  std::string raw_text;  ///< for display; not for a prompt
};

struct context {
  std::vector<recalled> items;
  std::string prompt;  ///< the same, with third-party text fenced
};

/// Copies are the same turn.
class turn {
 public:
  result<context> recall(std::string_view query, std::size_t k = 10,
                         const std::vector<float>& embedding = {}) const;
  result<context> history(std::size_t count) const;
  result<context> get(const memory_id& id) const;
  result<memory_id> remember(std::string_view text, bool room_only = false,
                             const std::vector<float>& embedding = {}) const;
  result<> revise(const memory_id& id, std::string_view text, bool narrow = false,
                  const std::vector<float>& embedding = {}) const;
  result<> forget(const memory_id& id) const;
  result<> record_reply(std::string_view text) const;
  result<> confirm() const;
  void saw_untrusted() const;

  /// Runs one of `memory_tools`. The arguments and the reply are JSON.
  [[nodiscard]] std::string call_tool(std::string_view name, std::string_view arguments) const;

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
                        const std::vector<account_id>& self = {}) const;
  result<std::string> bind_token(const agent_id& agent, const account_id& account) const;
  result<> bind(const agent_id& agent, const account_id& account, std::string_view token) const;
  result<> report(const agent_id& agent, const conversation_id& room, const evidence& facts) const;
  result<> erase(const agent_id& agent, const conversation_id& room) const;

  /// Pass the `earlier` turn if the model keeps its context from it.
  result<turn> begin(const agent_id& agent, const conversation_id& room, const account_id& author,
                     const std::optional<std::string>& text = {},
                     const turn* earlier = nullptr) const;

 private:
  friend class turn;
  struct state;

  explicit memory(std::shared_ptr<const state> opened) : state_(std::move(opened)) {}

  std::shared_ptr<const state> state_;
};

}  // namespace tacenda::cxx17

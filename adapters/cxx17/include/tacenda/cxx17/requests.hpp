#pragma once

#include <tacenda/cxx17/evidence.hpp>
#include <tacenda/cxx17/ids.hpp>
#include <tacenda/cxx17/replies.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The arguments of calls. Each means what the type of its name means in <tacenda/memory.hpp>.
namespace tacenda::cxx17 {

class turn;

struct message {
  conversation_id conversation;
  account_id author;
  std::optional<std::string> text{};
  std::optional<request_key> key{};  ///< by which `amend` and `retract` find it
  std::string author_name{};
  std::string thread{};
};

struct turn_options {
  std::optional<bool> downscope{};
  const turn* earlier = nullptr;  ///< if the model keeps its context from that
  bool keep_context = false;      ///< or the store carries it, until `memory::new_context`
};

enum class ranking { full, words };

struct recall_filter {
  std::optional<timestamp> since{};
  std::optional<timestamp> until{};  ///< exclusive
  std::vector<account_id> from{};
  std::vector<std::string> in{};  ///< the ids of conversations or documents
  std::vector<std::string> tags{};
};

/// Gives each text a score; the higher come first. It must not call the turn.
using recall_reranker =
    std::function<std::vector<double>(std::string_view query, const std::vector<recalled>& heard)>;

struct recall_options {
  std::size_t k = 10;
  std::optional<account_id> about{};
  std::vector<float> embedding{};
  std::optional<model_id> embedding_model{};
  cxx17::ranking ranking = cxx17::ranking::full;
  recall_filter only{};
  std::optional<std::size_t> budget{};  ///< the most bytes of `context::prompt`
  recall_reranker rerank{};
};

struct history_options {
  bool skip_tainted = false;
};

struct get_options {
  std::size_t offset = 0;
  std::optional<std::size_t> budget{};
};

struct remember_options {
  std::optional<account_id> subject{};
  bool room_only = false;
  std::vector<float> embedding{};
  std::optional<model_id> embedding_model{};
  std::vector<std::string> tags{};
  std::optional<timestamp> expires{};
};

/// The host's embedding model, as in <tacenda/tools/memory.hpp>.
struct embedder {
  std::function<std::vector<float>(std::string_view text)> embed{};
  std::optional<model_id> model{};
  bool confidential = true;
};

struct posted {
  conversation_id conversation;
  account_id author;
  request_key key;
};

struct amend_options {
  std::optional<timestamp> at{};
  std::vector<float> embedding{};
  std::optional<model_id> embedding_model{};
};

struct group_change {
  std::optional<std::vector<account_id>> members{};
  std::vector<account_id> add{};
  std::vector<account_id> remove{};
  std::optional<std::vector<group_id>> groups{};
  std::optional<bool> external{};
};

struct document_chunk {
  std::string text;
  std::vector<float> embedding{};
};

struct document_update {
  document_id id;
  cxx17::evidence evidence{};
  std::vector<document_chunk> chunks{};
  std::optional<std::string> title{};
  std::optional<std::string> url{};
  std::optional<account_id> author{};
  std::optional<timestamp> at{};
  std::optional<model_id> embedding_model{};
  std::vector<std::string> tags{};
};

using destination = std::variant<conversation_id, evidence>;

inline constexpr struct with_stamps_t {
} with_stamps;

struct viewpoint {
  std::variant<conversation_id, evidence> room;
  std::optional<account_id> author{};
  std::optional<bool> downscope{};
};

}  // namespace tacenda::cxx17

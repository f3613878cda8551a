#pragma once

#include <tacenda/concepts/asking.hpp>
#include <tacenda/concepts/caller.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/metadata.hpp>
#include <tacenda/concepts/party.hpp>
#include <tacenda/concepts/text.hpp>
#include <tacenda/concepts/trust.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The arguments and results of the calls on a space's content.
namespace tacenda {

/// The turn that wrote an item.
struct item_origin {
  conversation_id conversation;
  account_id account;
};

struct space_item {
  space_id space;
  memory_id id;
  std::int64_t revision = 1;
  third_party_text text;          ///< outside a turn there is no room to trust it in
  std::optional<party> author;    ///< none if unknown
  std::optional<party> editor;    ///< who wrote this revision
  std::optional<agent_id> agent;  ///< through which
  std::optional<item_origin> origin;
  tacenda::trust trust = trust::third_party;  ///< the most that a turn can give it
  std::string memory_class;
  tag_set tags;
  tacenda::metadata metadata;
  timestamp written_at{};
  double score = 0;
  std::optional<passage> cut{};
};

struct item_receipt {
  memory_id id;
  std::int64_t revision = 1;

  friend bool operator==(const item_receipt&, const item_receipt&) = default;
};

struct add_options {
  tacenda::metadata metadata{};
  std::optional<request_key> key{};
  std::vector<float> embedding{};
  model_id embedding_model{};
  std::optional<timestamp> expires{};
};

struct update_options {
  std::optional<tacenda::metadata> metadata{};  ///< by default it stays as it is
  std::optional<std::int64_t> expected_revision{};
  std::optional<request_key> key{};
  std::vector<float> embedding{};  ///< of the new text; the old one is not kept
  model_id embedding_model{};
};

/// Narrows a call to some of the items that the caller can reach.
struct item_selector {
  tacenda::coordinates coordinates{};
  item_filter filter{};
};

struct item_page {
  std::size_t k = 10;
  std::optional<memory_id> after{};          ///< the last item of the page before
  tacenda::ranking ranking = ranking::full;  ///< with `words`, newest means last written
};

struct item_lineage {
  std::optional<item_origin> origin;
  std::vector<memory_id> sources;
  std::vector<memory_id> derived;
};

/// How the results of several spaces become one list.
enum class merging {
  in_turns,           ///< the best of each space, then the second best, and so on
  shared_statistics,  ///< one ranking over all of them
};
BOOST_DESCRIBE_ENUM(merging, in_turns, shared_statistics)

/// Gives each item a score; the higher come first.
using reranker =
    std::function<std::vector<double>(std::string_view query, std::span<const space_item> items)>;

struct search_options {
  std::size_t k = 10;
  std::optional<std::vector<space_ref>> spaces{};  ///< by default, all that the caller can read
  item_selector where{};
  merging merge = merging::in_turns;
  reranker rerank{};               ///< if set, it ranks the union once, in place of `merge`
  std::vector<float> embedding{};  ///< as in `recall_options`
  model_id embedding_model{};
  tacenda::ranking ranking = ranking::full;
  recall_filter
      only{};  ///< `from` also takes parties, such as `user:ann`; no item has `tags` of this kind
  std::optional<std::size_t> budget{};  ///< the most bytes of all the items' texts together
};

struct space_error {
  space_id space;
  tacenda::error error;
};

struct search_result {
  std::vector<space_item> items;
  /// Each named space that was denied, and each space that failed or was cut (the rule
  /// `fanout_limit`).
  std::vector<space_error> errors;
};

}  // namespace tacenda

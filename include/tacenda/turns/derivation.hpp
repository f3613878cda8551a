#pragma once

#include <tacenda/concepts/asking.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/turns/label.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace tacenda {

/// A memory or message that a summary was made from.
struct source {
  memory_id id;
  /// The revision that was read. If it has been replaced since, `derive` fails with `conflict`.
  std::optional<std::int64_t> revision{};
};

struct derive_options {
  std::optional<request_key> key{};
  std::vector<float> embedding{};
  model_id embedding_model{};
  std::optional<timestamp> expires{};  ///< or with its first source, if that is sooner
};

enum class source_group_id : std::int64_t {};

/// Memories, or messages, with one label. A summary of these alone keeps that label.
struct source_group {
  source_group_id id{};
  tacenda::label label;
  bool messages = false;
  bool from_channel = false;
  std::optional<conversation_id> conversation{};  ///< set if they are all from one
  std::int64_t count = 0;
};

}  // namespace tacenda

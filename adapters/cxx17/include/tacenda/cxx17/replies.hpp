#pragma once

#include <cstdint>
#include <tacenda/cxx17/ids.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

/// The results of calls. A band, a trust, a rule or a status is the name of its enumerator.
namespace tacenda::cxx17 {

using timestamp = std::chrono::system_clock::time_point;

/// Its title and URL are third-party text: for display, and not for a prompt.
struct document_ref {
  document_id id;
  std::string title{};
  std::string url{};
};

/// Says that a text is only a part of what is stored. Both count bytes.
struct passage {
  std::size_t offset = 0;
  std::size_t whole_size = 0;
};

struct recalled {
  memory_id id;
  std::string band;
  std::string trust;
  double score = 0;
  std::string raw_text;  ///< for display; not for a prompt
  std::optional<document_ref> document{};
  timestamp time{};  ///< when it was said
  std::optional<account_id> author{};
  std::string author_name{};  ///< as its owner typed it; not for a prompt
  std::vector<std::string> tags{};
  std::optional<conversation_id> conversation{};  ///< if everyone here can read there now
  std::optional<passage> cut{};
  std::int64_t revision = 1;
};

struct context {
  std::vector<recalled> items;
  std::string prompt;  ///< the same, with third-party text fenced
  std::vector<std::size_t> left_out{};
};

struct telling {
  bool allowed = false;
  std::vector<memory_id> blockers{};
  std::vector<stamp_id> stamps{};
};

struct erasure {
  std::size_t erased = 0;
  std::vector<stamp_id> stamps{};
};

struct group_info {
  std::vector<account_id> members{};
  std::vector<group_id> groups{};
  bool external = true;
};

struct document_receipt {
  std::string band;
  std::vector<memory_id> chunks{};
};

struct edit_outcome {
  std::string status;  ///< `applied`, `unchanged`, `awaited`, `held` or `observed`
  std::optional<std::string> band{};
  std::size_t erased = 0;
};

struct withheld_memory {
  memory_id id;
  std::string rule;
};

/// It tells of hidden memories, so it is for the host and never for a model.
struct preview {
  std::string band;
  context heard;
  std::vector<withheld_memory> withheld{};
};

struct explanation {
  bool heard = false;
  std::string rule;
  std::string room_band;
  /// If a source withholds it, one of these two names that.
  std::optional<conversation_id> source_conversation{};
  std::optional<document_id> source_document{};
  std::optional<account_id> reader{};  ///< someone here who is not covered
};

}  // namespace tacenda::cxx17

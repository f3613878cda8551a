#pragma once

#include <string>
#include <utility>

namespace tacenda {

// The core's own kinds, so that an id is the same type whichever header a unit includes first.
struct agent_kind;
struct account_kind;
struct conversation_kind;
struct memory_kind;
struct group_kind;
struct document_kind;
struct request_kind;
struct model_kind;
struct stamp_kind;

}  // namespace tacenda

namespace tacenda::cxx17 {

/// Ids of different kinds do not convert.
template <class Kind>
struct id {
  explicit id(std::string name) : text(std::move(name)) {}
  std::string text;
};

using agent_id = id<agent_kind>;
using account_id = id<account_kind>;
using conversation_id = id<conversation_kind>;
using memory_id = id<memory_kind>;
using group_id = id<group_kind>;
using document_id = id<document_kind>;
using request_key = id<request_kind>;
using model_id = id<model_kind>;
using stamp_id = id<stamp_kind>;

}  // namespace tacenda::cxx17

#pragma once

#include <tacenda/text/validate.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/requests.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// Runs `write` unless this author already used `key` in this conversation, and returns the first
/// result either way. The key is stored in the write's own transaction.
template <std::invocable Write>
receipt write_once(const agent_work& work, const conversation_id& conversation,
                   const account_id& author, schema::operation operation,
                   const std::optional<request_key>& key, Write write) {
  if (!key) {
    return write();
  }
  check_id("key", *key, work.limits());
  // Half a hash is plenty: only one author's own keys in one conversation can meet.
  // An import's keys are apart, since a live message may well have used the platform's same id.
  const std::string_view kind = operation == schema::operation::import ? "import" : "";
  const auto plain = work.host().fingerprint({kind, author.str(), key->str()}).substr(0, 32);
  const auto hash = work.keys().blinded(plain);
  // Until all has been sealed, the row may be under either.
  if (const auto first = work.rows().first<schema::request_row>(
          under(conversation, hash).add(conversation, plain))) {
    if (first->operation != operation) {
      raise(errc::conflict, "request_key",
            "the request key was already used for " + std::string{name_of(first->operation)});
    }
    return {first->memory, first->revision, first->band};
  }
  receipt made = write();
  work.rows().put(
      schema::request_row{conversation, hash, operation, made.id, made.revision, made.band});
  return made;
}

}  // namespace tacenda::detail

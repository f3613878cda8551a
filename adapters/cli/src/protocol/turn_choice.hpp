#pragma once

#include "protocol/operation.hpp"

#include <concepts>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::cli {

inline turn_origin read_origin(json::object& fields) {
  return {read_agent(fields), fields.required<conversation_id>("conversation"),
          fields.required<account_id>("author")};
}

/// The message that prompts a turn there, without its text.
inline message read_inbound(json::object& fields, const turn_origin& from) {
  return {.conversation = from.conversation,
          .author = from.author.value(),
          .author_name = read_or_empty<std::string>(fields, "author_name"),
          .thread = read_or_empty<std::string>(fields, "thread")};
}

/// Adds where a new turn stands, and the keys that it is given.
inline turn_options with_standing(json::object& fields, turn_options options) {
  options.coordinates = read_coordinates(fields);
  options.session = fields.optional<session_id>("session").value_or(session_id{});
  options.keys = read_device_keys(fields);
  return options;
}

/// The turn that a line acts in: an open one, by its handle, or one begun for this line alone.
class turn_choice {
 public:
  /// `ours` is a field of a new turn that means something else to this operation.
  explicit turn_choice(json::object& fields, turn_options options = {}, std::string_view ours = {})
      : handle_(fields.optional<std::string>("turn")), options_(std::move(options)) {
    if (!handle_) {
      origin_ = read_origin(fields);
      inbound_ = read_inbound(fields, origin_);
      options_ = with_standing(fields, std::move(options_));
      return;
    }
    org_ = fields.optional<org_id>("org");
    for (const auto* name : {"agent", "conversation", "author", "author_name", "thread",
                             "coordinates", "session", "keys"}) {
      if (name != ours && has_field(fields, name)) {
        detail::raise(errc::invalid, "turn",
                      "the field " + json::quoted_name(name) + " cannot be given with \"turn\"");
      }
    }
  }

  /// This and `held` are for a line that gave a handle.
  [[nodiscard]] const std::string& handle() const { return handle_.value(); }

  [[nodiscard]] const turn_origin& origin(session& now) const {
    return handle_ ? held(now).origin : origin_;
  }

  [[nodiscard]] held_turn& held(session& now) const {
    auto& found = now.turns.at(handle());
    if (org_ && org_ != found.origin.agent.org) {
      detail::raise(errc::invalid, "org", "the turn was begun in another organisation");
    }
    if (options_.downscope && options_.downscope != found.turn.downscoped()) {
      detail::raise(errc::invalid, "downscope", "an open turn keeps the downscope it began with");
    }
    return found;
  }

  /// The message that prompted the turn, without its text.
  [[nodiscard]] message inbound(session& now) const {
    const auto& from = origin(now);
    return {from.conversation, from.author.value_or(account_id{})};
  }

  template <std::invocable<turn&> Work>
  json::value enter(session& now, const Work& work) const {
    if (handle_) {
      return work(held(now).turn);
    }
    auto own = now.memory.begin(origin_.agent, inbound_, options_).value();
    return work(own);
  }

 private:
  std::optional<std::string> handle_;
  turn_options options_;
  turn_origin origin_;
  message inbound_;
  std::optional<org_id> org_;
};

inline turn_options read_turn_options(json::object& fields) {
  return {.downscope = fields.optional<bool>("downscope")};
}

/// A turn begun for this line alone has read nothing and will write nothing: it has no taint to
/// keep, and confirming it would prove nothing.
inline turn_choice read_open_turn(json::object& fields, std::string_view ours = {}) {
  static_cast<void>(fields.required<std::string>("turn"));
  return turn_choice{fields, {}, ours};
}

/// The action that does `work` in the chosen turn.
template <std::invocable<turn&> Work>
action in_turn(turn_choice chosen, Work work) {
  return [chosen = std::move(chosen), work = std::move(work)](session& now) {
    return chosen.enter(now, work);
  };
}

}  // namespace tacenda::cli

#pragma once

#include <tacenda/turns/detail/link_codes.hpp>
#include <tacenda/turns/detail/own_data.hpp>
#include <tacenda/turns/detail/reading.hpp>
#include <tacenda/turns/detail/revising.hpp>
#include <tacenda/turns/detail/sharing.hpp>
#include <tacenda/turns/detail/stamping.hpp>
#include <tacenda/turns/detail/telling.hpp>
#include <tacenda/turns/detail/turn_state.hpp>
#include <tacenda/turns/detail/writing.hpp>
#include <tacenda/turns/turn.hpp>

#include <cstddef>
#include <mutex>
#include <string>
#include <utility>

namespace tacenda {

namespace detail {

/// An operation names its entry point by the permit that it takes, so none can run unauthorized.
template <class Outcome, class Entry, class... Parameter, class... Argument>
result<Outcome> serve_turn(turn_state& turn,
                           Outcome (*operation)(turn_state&, permit<Entry>, Parameter...),
                           const target_of<Entry>& target, const Argument&... arguments) {
  const auto call = turn.call_for(rule_for<turn_policy, Entry>.name);
  return serve(turn.host(), turn.agent().org, call, [&] {
    const std::lock_guard alone{turn.mutex()};
    return operation(turn, turn.authorize<Entry>(target), arguments...);
  });
}

/// The refusal may go to a model, so it says no more than this.
inline void check_telling(turn_state& turn, std::string_view entry, const outbound& sent) {
  if (!may_tell(turn, turn.authorize<turn_entry::may_tell>(turn.facts().room.id), sent.to,
                sent.text)
           .allowed) {
    raise(errc::denied, "cannot_tell",
          std::string{entry} + " would reach people who may not hear what this turn has read");
  }
}

}  // namespace detail

TACENDA_BODY turn::turn(turn&& other) noexcept = default;
TACENDA_BODY turn& turn::operator=(turn&& other) noexcept = default;
TACENDA_BODY turn::~turn() = default;

TACENDA_BODY result<context> turn::recall(std::string_view query, const recall_options& options) {
  return detail::serve_turn(*state_, detail::recall, room(), query, options);
}

TACENDA_BODY result<context> turn::list(const list_options& options) {
  return detail::serve_turn(*state_, detail::list, room(), options);
}

TACENDA_BODY result<recalled> turn::get(const memory_id& id, const get_options& options) {
  return detail::serve_turn(*state_, detail::get, id, options);
}

TACENDA_BODY result<context> turn::history(std::size_t count, const history_options& options) {
  return detail::serve_turn(*state_, detail::history, room(), count, options);
}

TACENDA_BODY result<receipt> turn::remember(std::string_view text,
                                            const remember_options& options) {
  return detail::serve_turn(*state_, detail::remember, room(), text, options);
}

TACENDA_BODY result<routing_result> turn::route(const std::vector<routed_item>& items,
                                                const turn_route_options& options) {
  return detail::serve_turn(*state_, detail::route_from_turn, room(), items, options);
}

TACENDA_BODY result<receipt> turn::revise(const memory_id& id, std::string_view text,
                                          const revise_options& options) {
  return detail::serve_turn(*state_, detail::revise, id, text, options);
}

TACENDA_BODY result<> turn::forget(const memory_id& id, const write_options& options) {
  return detail::serve_turn(*state_, detail::forget, id, options, false);
}

TACENDA_BODY result<> turn::forget_everywhere(const memory_id& id, const write_options& options) {
  return detail::serve_turn(*state_, detail::forget, id, options, true);
}

TACENDA_BODY result<context> turn::my_data(const list_options& options) {
  return detail::serve_turn(*state_, detail::my_data, room(), options);
}

TACENDA_BODY result<receipt> turn::record_reply(std::string_view text,
                                                const write_options& options) {
  return detail::serve_turn(*state_, detail::record_reply, room(), text, options);
}

TACENDA_BODY result<> turn::confirm() {
  return detail::serve_turn(*state_, detail::confirm, room());
}

TACENDA_BODY result<telling> turn::may_tell(const destination& to) {
  return detail::serve_turn(*state_, detail::may_tell, room(), to, std::nullopt);
}

TACENDA_BODY result<telling> turn::may_tell(const destination& to, std::string_view text) {
  return detail::serve_turn(*state_, detail::may_tell, room(), to, text);
}

TACENDA_BODY result<receipt> turn::vouch(const memory_id& id, std::int64_t revision,
                                         const vouch_options& options) {
  return detail::serve_turn(*state_, detail::vouch, id, revision, options);
}

TACENDA_BODY result<> turn::vouch(std::string_view text, const destination& to) {
  return detail::serve_turn(*state_, detail::vouch_to_send, room(), text, to);
}

TACENDA_BODY result<stamp_id> turn::stamp(const stamp_options& options) {
  return detail::serve_turn(*state_, detail::stamp, room(), options);
}

TACENDA_BODY result<std::vector<stamp_id>> turn::hearable() {
  return detail::serve_turn(*state_, detail::hearable, room());
}

TACENDA_BODY result<std::vector<stamp_id>> turn::hearable(const std::vector<stamp_id>& among) {
  return detail::serve_turn(*state_, detail::hearable_among, room(), among);
}

TACENDA_BODY result<std::vector<trust>> turn::saw(const std::vector<stamp_id>& stamps) {
  return detail::serve_turn(*state_, detail::saw, room(), stamps);
}

TACENDA_BODY result<receipt> turn::share(const memory_id& id, const share_target& target,
                                         const write_options& options) {
  return detail::serve_turn(*state_, detail::share, id, target, options);
}

TACENDA_BODY result<claimant> turn::link(std::string_view code) {
  return detail::serve_turn(*state_, detail::link, room(), code);
}

TACENDA_BODY result<> turn::confirm_link(const claimant& who) {
  return detail::serve_turn(*state_, detail::confirm_link, room(), who);
}

TACENDA_BODY result<> turn::configure(const agent_settings& settings) {
  return detail::serve_turn(*state_, detail::configure, room(), settings);
}

TACENDA_BODY void turn::saw_untrusted() {
  const std::lock_guard alone{state_->mutex()};
  state_->saw_untrusted();
  // If the store fails here, the next read or `confirm` tries again, and reports it.
  static_cast<void>(detail::guarded([&] { state_->save_context(); }));
}

TACENDA_BODY tacenda::taint turn::taint() const {
  const std::lock_guard alone{state_->mutex()};
  return state_->taint_after();
}

TACENDA_BODY tacenda::band turn::band() const {
  return state_->facts().room.band;
}

TACENDA_BODY turn_role turn::role() const {
  return role_of(state_->facts());
}

TACENDA_BODY bool turn::downscoped() const {
  return state_->bounds().kept.has_value();
}

TACENDA_BODY const detail::permit_desk& turn::permits() const {
  return state_->permits();
}

TACENDA_BODY bool turn::may(std::size_t position) const {
  return state_->may(position);
}

TACENDA_BODY result<ownership> turn::decide(std::size_t position, const outbound* sent) {
  const auto entry = state_->policy().at(position).name;
  return detail::serve(state_->host(), state_->agent().org, state_->call_for(entry), [&] {
    const std::lock_guard alone{state_->mutex()};
    const bool own_only = state_->check_roles(position);
    if (sent != nullptr) {
      detail::check_telling(*state_, entry, *sent);
    }
    state_->note_authorized(position);
    return own_only ? ownership::own : ownership::other;
  });
}

TACENDA_BODY result<> turn::check_still(std::string_view entry, const outbound* sent) {
  return detail::serve(state_->host(), state_->agent().org, state_->call_for(entry), [&] {
    const std::lock_guard alone{state_->mutex()};
    if (sent != nullptr) {
      detail::check_telling(*state_, entry, *sent);
    } else {
      state_->check_open();
    }
  });
}

TACENDA_BODY turn::turn(std::unique_ptr<detail::turn_state> begun) : state_(std::move(begun)) {}

TACENDA_BODY const conversation_id& turn::room() const {
  return state_->facts().room.id;
}

}  // namespace tacenda

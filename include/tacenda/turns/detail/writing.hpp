#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/agent.hpp>
#include <tacenda/turns/detail/turn_state.hpp>

#include <memory>
#include <string_view>
#include <vector>

/// A turn's writes. Each takes its permit.
namespace tacenda::detail {

/// Unprompted turns share one quota, under the empty account.
void spend_quota(const agent_work& work, const turn_facts& now);

struct draft {
  label_class in;
  schema::entry_row entry;
};

/// An entry for what a turn writes, held back by all that it has read.
schema::entry_row tainted_entry(const agent_work& work, const turn_facts& now, const taint& seen,
                                std::string_view text);

/// The class of a memory that a turn writes, not yet interned.
[[nodiscard]] label_class class_of_memory(const agent_work& work, const turn_facts& now,
                                          const taint& seen);

/// What a turn would store, labelled from its room.
draft draft_of(agent_work& work, const turn_facts& now, const taint& seen, schema::entry_kind kind,
               std::string_view text);

std::unique_ptr<turn_state> begin_turn(const std::shared_ptr<const runtime>& host,
                                       std::weak_ptr<const void> service, agent_work& work,
                                       const message& inbound, const turn_options& options);

receipt record_reply(turn_state& turn, permit<turn_entry::record_reply> allowed,
                     std::string_view text, const write_options& options);

receipt add_memory(agent_work& work, const turn_state& turn, std::string_view text,
                   const remember_options& options);

receipt remember(turn_state& turn, permit<turn_entry::remember> allowed, std::string_view text,
                 const remember_options& options);

routing_result route_from_turn(turn_state& turn, permit<turn_entry::route> allowed,
                               const std::vector<routed_item>& items,
                               const turn_route_options& options);

[[noreturn]] void refuse_inherited();

void configure(turn_state& turn, permit<turn_entry::configure> allowed,
               const agent_settings& settings);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/writing.ipp>
#endif

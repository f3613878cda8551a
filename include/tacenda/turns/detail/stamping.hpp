#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/turn_state.hpp>

#include <map>
#include <set>
#include <vector>

/// A turn's calls on the host's own index. Each takes its permit.
namespace tacenda::detail {

/// Those of these stamps that a room hears, each with an entry like the rows that it is on.
[[nodiscard]] std::map<stamp_id, found_entry> heard_stamps(const agent_work& work,
                                                           const turn_facts& now,
                                                           const downscope& kept,
                                                           const std::set<stamp_id>& stamps);

stamp_id stamp(turn_state& turn, permit<turn_entry::stamp> allowed, const stamp_options& options);

std::vector<stamp_id> hearable(turn_state& turn, permit<turn_entry::hearable> allowed);

std::vector<stamp_id> hearable_among(turn_state& turn, permit<turn_entry::hearable> allowed,
                                     const std::vector<stamp_id>& among);

std::vector<trust> saw(turn_state& turn, permit<turn_entry::saw> allowed,
                       const std::vector<stamp_id>& stamps);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/stamping.ipp>
#endif

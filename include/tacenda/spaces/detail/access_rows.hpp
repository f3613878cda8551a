#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/spaces/rules/access_list.hpp>
#include <tacenda/work/org_work.hpp>

#include <cstdint>
#include <set>
#include <string>

/// A space's access list, to and from its rows.
namespace tacenda::detail {

std::string to_lines(const content_actions& actions);

content_actions stored_actions(const std::string& lines);

access_list load_access(const scope& space, std::int64_t stamp);

/// Writes what differs, the registry and the reverse index included, and gives `after` a new stamp.
/// A seat that was emptied is still in `after`, so that it is seen to differ.
void save_access(const org_work& unit, const space_id& name, const access_list& before,
                 access_list& after);

/// Reads a space afresh. For rare calls; decisions go through the cache.
access_list load_access(const org_work& unit, const space_id& name);

/// For the host, who may be told that there is no such space.
access_list existing_space(const org_work& unit, const space_id& name);

/// The spaces that the reverse index lists for these ids, sorted.
std::set<space_id> spaces_tied_to(const org_work& unit, const user_id& user, const agent_id& agent);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/detail/access_rows.ipp>
#endif

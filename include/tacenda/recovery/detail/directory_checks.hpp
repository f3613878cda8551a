#pragma once

#include <tacenda/backfill/detail/upkeep.hpp>
#include <tacenda/recovery/detail/examination.hpp>
#include <tacenda/spaces/detail/access_rows.hpp>

/// Whether the lists that are kept twice, to be found from either side, agree.
namespace tacenda::detail::checks {

inline void check_roster(const org_work& unit) {
  balance agents;
  for (const auto& agent : agents_in(unit.rows())) {
    agents.add(1, agent);
  }
  agents.add_rows(-1, unit.rows(), &schema::roster_row::agent);
  agents.require_even("the list of agents, by which erasures reach them, is not the agents");
}

inline void check_groups(const org_work& unit) {
  using namespace schema;
  const auto& org = unit.rows();
  balance members;
  members.add_rows(1, org, &group_member_row::group_name, &group_member_row::account);
  members.add_rows(-1, org, &membership_row::group_name, &membership_row::account);
  members.require_even("the groups' members are not the members' groups");

  balance summed;
  org.scan<group_row>(under(), {}, [&](const group_row& group) {
    summed.add(group.members, group.group_name);
    for (const auto& subgroup : group.subgroups) {
      summed.add(1, group.group_name, subgroup);
    }
  });
  summed.add_rows(-1, org, &group_member_row::group_name);
  summed.add_rows(-1, org, &nesting_row::group_name, &nesting_row::subgroup);
  summed.require_even("a group has other members or subgroups than it says");
}

inline void check_registry(const org_work& unit) {
  balance spaces;
  for (const auto& space : unit.rows().spaces()) {
    spaces.add(1, space);
  }
  spaces.add_rows(-1, unit.rows(), &schema::registry_row::space);
  spaces.require_even("the registry does not list just the spaces that there are");
}

inline void check_ties(const org_work& unit, const space_id& space) {
  const auto parties = ties_of(load_access(unit, space));
  prefixes due;
  for (const auto& who : parties) {
    due.add(who, space);
  }
  if (unit.rows().all<schema::tie_row>(due).size() != parties.size()) {
    raise(errc::corrupt, "doctor", "the reverse index does not list it for all of its people");
  }
}

inline void check_rooms(const org_work& unit, const agent_id& agent) {
  const auto rows = unit.rows().within(agent);
  balance rooms;
  rooms.add_rows(1, rows, &schema::conversation_row::conversation);
  rooms.add_rows(-1, rows, &schema::evidence_row::conversation);
  rooms.require_even("the conversations are not those that have evidence");
}

inline void check_stamps(const org_work& unit, const agent_id& agent) {
  using kept = schema::stamp_row;
  using filed = schema::filed_stamp_row;
  const auto rows = unit.rows().within(agent);
  balance stamps;
  stamps.add_rows(1, rows, &kept::stamp, &kept::class_no, &kept::conversation, &kept::alone,
                  &kept::ceiling);
  stamps.add_rows(-1, rows, &filed::stamp, &filed::class_no, &filed::conversation, &filed::alone,
                  &filed::ceiling);
  stamps.require_even("the stamps are not those that are filed");
}

}  // namespace tacenda::detail::checks

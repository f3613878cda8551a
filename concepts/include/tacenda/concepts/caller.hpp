#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/host_roles.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/names.hpp>

#include <map>
#include <optional>
#include <string>

namespace tacenda {

/// A caller's rank in its organisation. `admin` is for the host's services, never for end users.
enum class org_role { user, admin, root };
BOOST_DESCRIBE_ENUM(org_role, user, admin, root)

struct space_policy;

/// Who is calling, as the host authenticated them. An empty id is absent.
struct caller {
  org_id org{"default"};
  user_id user{};
  agent_id agent{};
  session_id session{};
  org_role role = org_role::user;
  std::optional<timestamp> expires{};  ///< of the credential
  delegation_id delegation{};          ///< presented by an agent that acts for a user
  host_roles<space_policy> roles{};    ///< under a policy of the host's
};

/// A space, in the caller's organisation unless `org` names another.
struct space_ref {
  space_id name;
  org_id org{};

  friend bool operator==(const space_ref&, const space_ref&) = default;
};

struct item_ref {
  space_ref space;
  memory_id id;
};

/// Memory that a host keeps outside any space. An empty id is absent.
struct personal_scope {
  org_id org{"default"};
  user_id user{};
  agent_id agent{};
  session_id session{};
};

/// Where a call stands, such as its project. The user, agent and session come from the caller.
using coordinates = std::map<std::string, std::string, std::less<>>;

}  // namespace tacenda

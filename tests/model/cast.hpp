#pragma once

#include "steps.hpp"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// The names and rooms that the tests share. Names begin with each other, and agents repeat them,
/// so that a store which mixes keys is caught.
namespace tacenda::test::model {

inline const account_id ann{"u"};
inline const account_id bob{"u1"};
inline const account_id cy{"u%"};
inline const account_id dee{"u:1"};
inline const account_id bot{"bot"};
inline const std::array everyone{ann, bob, cy, dee};

inline const workspace_id home{"t"};
inline const workspace_id abroad{"t1"};

inline const group_id team{"g"};
inline const std::array all_groups{team, group_id{"g1"}, group_id{"g%"}};

inline const agent_ref aide{org_id{"o"}, agent_id{"a"}};
inline const agent_ref colleague{org_id{"o"}, agent_id{"a1"}};
inline const agent_ref namesake{org_id{"o1"}, agent_id{"a"}};

inline evidence private_room(shape form, std::vector<account_id> readers) {
  return {form, visibility::private_, home, false, std::move(readers), true};
}

inline evidence open_channel(visibility reach, const workspace_id& in = home) {
  return {shape::channel, reach, in, false};
}

inline past_message said_in(const conversation_id& room, const evidence& facts,
                            const std::optional<account_id>& author, const std::string& text) {
  past_message said{room, std::make_shared<evidence>(facts), author, text,
                    request_key{tag_of(text)}};
  said.revive = true;  // or a long history would soon have no one left to import
  return said;
}

}  // namespace tacenda::test::model

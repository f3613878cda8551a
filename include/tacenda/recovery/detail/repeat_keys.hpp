#pragma once

#include <tacenda/keys/detail/waiving.hpp>
#include <tacenda/recovery/detail/repeat_call.hpp>
#include <tacenda/recovery/detail/repeat_spaces.hpp>
#include <tacenda/work/regranting.hpp>

/// Repeating changes of keys. The log holds no key, so a new one cannot be brought back.
namespace tacenda::detail::repeats {

template <chore Due>
void leaves(const call& again) {
  again.leave(Due);
}

inline void key_removed(const call& again) {
  again.in_org([&](org_work& unit) { disenrol(unit, {again.one<account_id>("account")}); });
}

/// The old key may be in a thief's hands.
inline void key_replaced(const call& again) {
  again.leave(chore::enrol_again);
  key_removed(again);
}

/// The organisation keeps its wrap of what no reader's key could open otherwise.
inline void personal_only(const call& again) {
  again.in_agent([&](agent_work& work) {
    auto conversation = conversation_of(work, again.one<conversation_id>("conversation"));
    if (work.keys().root() != nullptr) {
      conversation.personal_only = true;
      restamp(work, conversation);
      room here{.id = conversation.conversation};
      here.present = accounts_of(people_of(work, evidence_of(work, here.id).readers));
      close_history(work, here);
    }
  });
}

inline void space_sealed(const call& again) {
  again.leave(chore::seal);
  change_access(again, [](access_list& space) { space.sealed = true; });
  again.in_org([](const org_work& unit) {
    if (unit.keys().root() != nullptr) {
      unit.keys().set_complete(false);
    }
  });
}

}  // namespace tacenda::detail::repeats

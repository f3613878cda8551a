#pragma once

#include <tacenda/concepts/personal.hpp>

#include <algorithm>
#include <set>
#include <span>
#include <vector>

/// Which people's wraps an epoch gains and loses.
namespace tacenda::detail {

/// The key of someone who was a reader of the epoch, and has not left.
struct entitled_key {
  key_id key;
  std::vector<key_id> former{};  ///< the keys that it replaced
  bool retires_former = false;   ///< they go wherever it has a wrap of its own
};

struct wrap_plan {
  std::vector<key_id> owed;
  std::vector<key_id> surplus;
};

/// `held` are the keys that have a wrap now. Only an erasure takes a personal epoch's last one.
inline wrap_plan plan_wraps(const std::set<key_id>& held, std::span<const entitled_key> entitled,
                            bool personal) {
  wrap_plan plan;
  std::set<key_id> kept;
  for (const auto& [key, former, retires_former] : entitled) {
    kept.insert(key);
    if (!held.contains(key)) {
      plan.owed.push_back(key);
    }
    if (!held.contains(key) || !retires_former) {
      kept.insert(former.begin(), former.end());
    }
  }
  std::ranges::set_difference(held, kept, std::back_inserter(plan.surplus));
  if (personal && !held.empty() && plan.surplus.size() == held.size()) {
    plan.surplus.pop_back();
  }
  return plan;
}

}  // namespace tacenda::detail

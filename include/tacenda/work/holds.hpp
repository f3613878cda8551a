#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/operators.hpp>
#include <tacenda/work/org_work.hpp>

#include <set>
#include <string>
#include <vector>

namespace tacenda::detail {

/// Where a text is kept, and who wrote it where. What does not apply is empty.
struct whereabouts {
  agent_id agent{};
  conversation_id conversation{};
  space_id space{};
  account_id account{};
  std::string author{};  ///< of a space's item
};

/// The organisation's legal holds. Everything that erases text asks here first.
class holds {
 public:
  explicit holds(const org_work& unit);

  [[nodiscard]] bool any() const { return !holds_.empty(); }

  /// The message leaves out which hold it is, since a turn may be the one asking.
  void check_erasable(const whereabouts& text) const;

 private:
  struct hold {
    schema::hold_row terms;
    std::set<account_id> accounts{};
    std::set<std::string> users{};

    [[nodiscard]] bool covers(const whereabouts& text) const;
  };

  /// A hold on an account reaches whomever any agent knows it to be.
  static void find_aliases(const org_work& unit, hold& on);

  std::vector<hold> holds_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/work/holds.ipp>
#endif

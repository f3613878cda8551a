#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/operators.hpp>
#include <tacenda/work/org_work.hpp>

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

namespace tacenda::detail {

/// Where a text is kept, and who wrote it where. What does not apply is empty.
struct whereabouts {
  agent_id agent{};
  conversation_id conversation{};
  space_id space{};
  account_id account{};
  std::string author{};      ///< of a space's item
  std::int64_t written = 0;  ///< its `first_seq`
};

/// One legal hold, with all the names that its person goes or went by.
class hold_in_force {
 public:
  /// Each name, with the `seq` that it counts until.
  using aliases = std::map<std::string, std::int64_t>;

  hold_in_force(const org_work& unit, schema::hold_row terms);

  [[nodiscard]] bool covers(const whereabouts& text) const;
  [[nodiscard]] const aliases& accounts() const { return accounts_; }
  [[nodiscard]] const aliases& authors() const { return authors_; }

  void pin_aliases(org_work& unit) const;

 private:
  static constexpr auto for_now = std::numeric_limits<std::int64_t>::max();

  /// A hold on a person reaches whomever any agent knows them to be.
  void learn_from(const scope& agent, const user_id& user);

  schema::hold_row terms_;
  aliases accounts_;
  aliases authors_;  ///< of spaces' items
};

/// The message leaves out which hold it is, since a turn may be the one asking.
[[noreturn]] void refuse_held();

/// The organisation's legal holds. Everything that erases text asks here first.
class holds {
 public:
  explicit holds(const org_work& unit);
  holds(const org_work& unit, const schema::hold_row& only) : holds_{{unit, only}} {}

  [[nodiscard]] bool any() const { return !holds_.empty(); }

  [[nodiscard]] bool cover(const whereabouts& text) const;

  /// Keeps covered what is covered now. Whatever takes a name from a person calls it first.
  void pin_aliases(org_work& unit) const;

 private:
  std::vector<hold_in_force> holds_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/work/holds.ipp>
#endif

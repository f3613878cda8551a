#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/sealing/detail/readership.hpp>
#include <tacenda/work/org_work.hpp>

#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

/// Making people's wraps agree with who they are and where they read. It runs within a write of the
/// data, so no two runs overlap, and no epoch is made meanwhile.
namespace tacenda::detail {

struct regrant_terms {
  bool grants = true;  ///< or else it only destroys
  /// Only this key gains wraps, and it alone gains those of personal epochs, whose keys a device
  /// supplied for that purpose and no other.
  key_id only{};
  std::vector<key_id> former{};  ///< the keys that `only` replaced
  bool retires_former = false;
};

struct regrant_count {
  std::size_t granted = 0;
  std::size_t locked = 0;  ///< personal epochs that `only` is owed, or that a former key holds
};

class regranting {
 public:
  regranting(const org_work& unit, regrant_terms terms) : unit_(&unit), terms_(std::move(terms)) {}

  regrant_count run(std::span<const std::int64_t> numbers);

 private:
  struct debt {
    std::int64_t epoch;
    const schema::enrolment_row* holder;
  };

  void plan(const schema::epoch_row& epoch);

  void commit(const std::vector<schema::wrap_row>& made) const;

  const org_work* unit_;
  regrant_terms terms_;
  enrolled_people people_ = unit_->keys().people();
  attendance attendance_{unit_->rows()};
  std::vector<debt> owed_;
  std::vector<schema::wrap_row> surplus_;
  regrant_count count_;
};

/// Call it once these readers have left somewhere, or have become other people.
void follow_readers(const org_work& unit, const reader_names& names, regrant_terms terms = {});

/// Call it once a conversation's evidence has changed.
void follow_evidence(const org_work& unit, const agent_id& agent, const conversation_id& room,
                     const evidence& before);

/// Ends the accounts' enrolments and open links, and destroys their wraps.
void disenrol(org_work& unit, const std::set<account_id>& accounts);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/work/regranting.ipp>
#endif

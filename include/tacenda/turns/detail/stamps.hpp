#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/stamps.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/work/holds.hpp>

#include <optional>
#include <span>
#include <vector>

/// Keeping stamps: making, moving and ending them.
namespace tacenda::detail {

/// What a stamp stands for.
struct stamp_terms {
  label_class in;  ///< not yet interned
  conversation_id conversation{};
  account_id alone{};
  trust ceiling = trust::third_party;
};

[[nodiscard]] std::optional<stamp_id> known_stamp(const agent_work& work, const stamp_terms& terms);

/// The same, made if need be.
stamp_id stamp_for(agent_work& work, const stamp_terms& terms);

stamp_id stamp_for(agent_work& work, const document_id& document);

/// For a class that changes its pool.
void refile_stamps(const agent_work& work, const label_class& before, const label_class& after);

struct found_stamps {
  std::vector<stamp_id> all{};            ///< with those that had ended; sorted
  std::vector<schema::stamp_row> live{};  ///< when they were found
};

/// An account's are those of the rooms where it was alone.
[[nodiscard]] found_stamps stamps_of(const agent_work& work, std::span<const account_id> accounts);

[[nodiscard]] bool is_any_held(const agent_work& work, std::span<const schema::stamp_row> stamps,
                               const holds& held);

/// No room hears these again.
found_stamps end_stamps_of(const agent_work& work, const conversation_id& conversation);
found_stamps end_stamps_of(const agent_work& work, const document_id& document);
found_stamps end_stamps_of(const agent_work& work, std::span<const account_id> accounts);

/// Those whose rows the host is to delete. It refuses if a legal hold covers any.
[[nodiscard]] std::vector<stamp_id> to_erase(const agent_work& work, found_stamps found);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/stamps.ipp>
#endif

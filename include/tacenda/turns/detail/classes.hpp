#pragma once

#include <optional>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>
#include <tacenda/turns/taint.hpp>

#include <cstdint>

/// Interning labels into classes.
namespace tacenda::detail {

/// That of the class that equals `wanted`, if there is one.
[[nodiscard]] std::optional<std::int64_t> number_of(const agent_work& work,
                                                    const label_class& wanted);

/// Gives `wanted` the number of the class that equals it, which is made if need be. Of its sources,
/// only the ids count.
[[nodiscard]] label_class intern(agent_work& work, label_class wanted);

/// The class of what is written in a room, not yet interned. All of a workspace's frozen channels
/// share one, so that a search reads few; what is private stays with its conversation and epoch.
[[nodiscard]] label_class class_for(const turn_facts& now, schema::content content,
                                    const taint& seen);

/// The class of a document's chunks, not yet interned.
[[nodiscard]] label_class class_for(const source_id& document);

/// The pool that a class belongs in, with its source as it stands, or zero. It is made if need be.
[[nodiscard]] std::int64_t pool_for(agent_work& work, const label_class& in);

/// The class whose index has the entries of `in`.
[[nodiscard]] const label_class& indexed_in(const agent_work& work, const label_class& in);

void save_detail(const agent_work& work, const label_class& in);

/// Removes a class that has no entry left, and its pool if that has no class left.
void drop_class(agent_work& work, const label_class& in);

void drop_if_bare(agent_work& work, std::int64_t pool);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/classes.ipp>
#endif

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/label.hpp>
#include <tacenda/turns/rules/person.hpp>
#include <tacenda/turns/rules/room.hpp>

#include <span>

namespace tacenda::detail {

/// The label of what is learned in a room.
label label_in(const room& here, bool room_only);

/// The one rule of who hears what. `admitted` were let into this label's audience afterwards.
hearing_rule hearing_of(const label& memory, const room& here, const account_set& admitted);

/// Whether someone who could hear `before` cannot hear `after`. `heard` are the people of the
/// audience of `before`.
bool narrows(const label& before, std::span<const person> heard, const label& after);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/rules/eligibility.ipp>
#endif

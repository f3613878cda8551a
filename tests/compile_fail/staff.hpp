#pragma once

#include <tacenda/policy.hpp>

using namespace tacenda;

enum class staff { guest, member, moderator };

/// A host's axis, whose moderator holds every action that a case widens.
inline constexpr auto staff_axis = axis<staff>(
    role<staff::guest>().at_most(action::read), role<staff::member>(),
    role<staff::moderator>(action::read, action::update, action::erase, action::share, action::link,
                           action::configure, action::administer, action::administer_all));

/// `Shipped`, in which a moderator may also use `Entry`.
template <class Shipped, class Entry>
struct widened : Shipped {
  static constexpr auto axes = extend(Shipped::axes, staff_axis);
  static constexpr auto entries = extend(Shipped::entries, on<Entry>.template also<staff>());
};

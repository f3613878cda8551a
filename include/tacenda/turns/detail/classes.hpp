#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/detail/label_class.hpp>
#include <tacenda/turns/label.hpp>
#include <tacenda/turns/rules/eligibility.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>

#include <span>

/// Interning labels into classes, and finding the classes that a room hears.
namespace tacenda::detail {

/// Gives `wanted` the number of the class that equals it, which is made if need be.
label_class intern(agent_work& work, label_class wanted);

/// The class of what is written in a room. All of a workspace's channels share one, so that a
/// search reads few; what is private stays with its conversation and epoch.
label_class class_in(agent_work& work, const turn_facts& now, schema::content content,
                     bool room_only);

/// Those of `admissions` that reach back to a class. Summaries and copies have no origin to reach.
account_set admitted_to(const label_class& of, std::span<const schema::admission_row> admissions);

hearing_rule hearing_of(const label_class& of, const turn_facts& now);

/// Anchors only nominate classes, and the rule decides each. An audience must hold every reader, so
/// the classes of any one reader are enough.
class_map eligible_classes(const agent_work& work, const turn_facts& now, schema::content content);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/classes.ipp>
#endif

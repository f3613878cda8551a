#pragma once

#include <tacenda/policy.hpp>

#include <string>

namespace tacenda {

/// What a `STORE.yaml` gives an actor, weakest first. Reads are not controlled, so the first two
/// differ only in what they tell a person.
enum class acl_mode { deny, read, read_write };
BOOST_DESCRIBE_ENUM(acl_mode, deny, read, read_write)

/// The writes to a memory folder, each with the path that its permit carries. A move takes two.
namespace tree_entry {

struct on_path {
  using target = std::string;
};

struct put : on_path {};
struct put_if : on_path {};
struct move_from : on_path {};
struct move_to : on_path {};
struct delete_path : on_path {};

}  // namespace tree_entry

struct tree_policy {
  using shipped = tree_policy;

  static constexpr auto axes = tacenda::axes(axis<acl_mode>(
      role<acl_mode::deny>(), role<acl_mode::read>(action::read),
      role<acl_mode::read_write>(action::read, action::write, action::update, action::erase)));

  static constexpr auto entries =
      tacenda::entries(on<tree_entry::put>.needs<acl_mode>(action::write),
                       on<tree_entry::put_if>.needs<acl_mode>(action::update),
                       on<tree_entry::move_from>.needs<acl_mode>(action::erase),
                       on<tree_entry::move_to>.needs<acl_mode>(action::write),
                       on<tree_entry::delete_path>.needs<acl_mode>(action::erase));

  static constexpr auto rights =
      tacenda::rights(right_to<tree_entry::put, tree_entry::put_if, tree_entry::move_from,
                               tree_entry::move_to, tree_entry::delete_path>(
          "warn", "anyone, on a path that is not protected, where the tree only warns"));
};

static_assert(never<tree_policy, acl_mode::read, action::write>);
static_assert(never<tree_policy, acl_mode::read, action::update>);
static_assert(never<tree_policy, acl_mode::read, action::erase>);

template <class Policy>
struct detail::floor_of<tree_policy, Policy> {
  using type = for_each_of<sends_nothing, entry_types<Policy>>;
};

}  // namespace tacenda

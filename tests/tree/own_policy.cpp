#include "fixture.hpp"

#include <support/printing.hpp>

namespace tacenda::test::folders {
BOOST_FIXTURE_TEST_SUITE(a_tree_under_a_hosts_policy, garden)

enum class crew { guest, member, janitor };

struct publish : tree_entry::on_path {};

struct tended : tree_policy {
  static constexpr auto axes = extend(
      tree_policy::axes, axis<crew>(role<crew::guest>().at_most(action::read), role<crew::member>(),
                                    role<crew::janitor>(action::erase)));
  static constexpr auto entries =
      extend(tree_policy::entries, on<tree_entry::delete_path>.also<crew>(),
             on<tree_entry::move_to>.off(), on<publish>.needs<acl_mode>(action::write));
};

using tended_tree = tree_under<tended>;

BOOST_AUTO_TEST_CASE(a_janitor_deletes_where_the_file_says_no_and_writes_nothing) {
  const tended_tree janitors{tree, crew::janitor};
  BOOST_TEST(rule_of(tended_tree{tree, crew::member}.remove(job, "locked/inner")) == "acl_denied");
  BOOST_TEST(log().back().field("roles") == "crew:member");
  BOOST_TEST(rule_of(janitors.put(job, "locked/a.md", "x")) == "acl_denied");
  BOOST_TEST(rule_of(janitors.remove(job, "locked/inner")) == "ok");
  BOOST_TEST(!fs::exists(root / "locked/inner"));
  BOOST_TEST((log().back().field("roles") == "crew:janitor" && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(no_role_opens_a_protected_path_or_one_under_a_bad_file) {
  save("bad/STORE.yaml", "store_id: [");
  save("bad/note.md", "x");
  const auto before = contents();
  const tended_tree janitors{tree, crew::janitor};
  BOOST_TEST(rule_of(janitors.remove(job, "locked/STORE.yaml")) == "protected_path");
  BOOST_TEST(rule_of(janitors.remove(job, "locked")) == "protected_path");
  BOOST_TEST(rule_of(janitors.remove(job, "bad/note.md")) == "acl_denied");
  BOOST_TEST((contents() == before));
}

BOOST_AUTO_TEST_CASE(a_bar_holds_even_where_the_tree_only_warns) {
  const auto before = contents();
  for (const auto mode : {enforcement::enforce, enforcement::warn}) {
    const auto opened = tree_at(root, {mode});
    BOOST_TEST(rule_of(tended_tree{opened, crew::guest}.put(ada, "open/a.md", "x")) ==
               "role_limit");
    BOOST_TEST(log().back().field("reason") == "role_limit");
    BOOST_TEST(rule_of(tended_tree{opened}.remove(ada, "open/note.md")) == "role_limit");
    BOOST_TEST(rule_of(tended_tree{opened, crew::janitor}.move(ada, "open/note.md", "open/b.md")) ==
               "turned_off");
  }
  BOOST_TEST((contents() == before));
  const tended_tree warning{tree_at(root, {enforcement::warn}), crew::member};
  BOOST_TEST(warning.put(job, "locked/a.md", "x")->warning.has_value());
}

BOOST_AUTO_TEST_CASE(explain_names_the_roles_and_answers_by_the_policy) {
  const auto told = tended_tree{tree, crew::guest}.explain(ada, "locked/a.md").value();
  BOOST_TEST(!told.allows_write());
  BOOST_TEST(told.by_policy.value().roles == "acl_mode:read_write crew:guest");
  BOOST_TEST((tended_tree{tree, crew::member}.explain(ada, "locked/a.md").yes()));
}

BOOST_AUTO_TEST_CASE(a_hosts_entry_is_checked_when_authorized_and_when_redeemed) {
  const tended_tree members{tree, crew::member};
  BOOST_TEST(outcome(members.authorize<publish>(job, "locked/a.md")) == "denied acl_denied");
  BOOST_TEST(log().back().field("attempt_kind") == "publish");
  BOOST_TEST(members.redeem(ada, members.authorize<publish>(ada, "locked/a.md").value()).value() ==
             "locked/a.md");
  auto early = members.authorize<publish>(ada, "locked/a.md").value();
  save("locked/STORE.yaml", "store_id: locked\ndefault_mode: read\n");
  const auto late = members.redeem(ada, std::move(early));
  BOOST_TEST(outcome(late) == "denied acl_denied");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders

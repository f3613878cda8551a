#include "notes.hpp"

#include <tacenda/spaces/decision.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(rights_without_a_role)

using entries_by_right = std::map<std::string, std::set<std::string>>;

entries_by_right printed_rights() {
  const auto page = to_markdown<space_policy>();
  std::istringstream lines{page.substr(page.find("| Right without a role"))};
  entries_by_right table;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells{line};
    std::vector<std::string> quoted;
    for (std::string gap, name; std::getline(cells, gap, '`') && std::getline(cells, name, '`');) {
      quoted.push_back(name);
    }
    if (!quoted.empty()) {
      table[quoted.front()] = {quoted.begin() + 1, quoted.end()};
    }
  }
  return table;
}

/// Every mix of what can stand in for a role in a space, one bit each.
space_facts facts_without_a_role(unsigned mix) {
  static constexpr std::array<party_view, 1> ann{{{party_kind::user, "ann"}}};
  const action_set all{action::read,  action::write,        action::update,    action::erase,
                       action::share, action::revoke_share, action::administer};
  space_facts space{.org = (mix & 1U) == 0 ? "acme" : "other", .individual = (mix & 2U) == 0};
  if ((mix & 4U) != 0) {
    space.owners = ann;
  }
  if ((mix & 8U) != 0) {
    space.seats.grants = all;
  }
  if ((mix & 16U) != 0) {
    space.outside = scope_view{"ann"};
  }
  if ((mix & 32U) != 0) {
    space.delegation =
        delegation_facts{"bob", "aide", "", all, true, timestamp::max(), {.grants = all}};
  }
  return space;
}

BOOST_AUTO_TEST_CASE(a_caller_with_no_role_is_allowed_exactly_what_the_table_prints) {
  entries_by_right allowed;
  for (const caller_view& who : std::vector<caller_view>{{"acme", "ann"},
                                                         {"acme", "ann", "aide"},
                                                         {"acme", "", "aide"},
                                                         {"acme", "ann", "", "", org_role::admin},
                                                         {"acme", "ann", "", "", org_role::root}}) {
    for (unsigned mix = 0; mix < 64; ++mix) {
      for (const auto& asked : rules_of<space_policy>) {
        const auto decided = decide(who, asked, facts_without_a_role(mix), {});
        if (decided.allowed && !asked.admits(who.role)) {
          allowed[std::string{name_of(decided.rule)}].emplace(asked.name);
        }
      }
    }
  }
  const auto printed = printed_rights();
  BOOST_TEST(allowed.size() == printed.size());
  for (const auto& [name, opened] : printed) {
    BOOST_TEST(allowed[name] == opened, boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(the_rights_of_spaces_follow_the_axes) {
  auto printed = printed_rights();
  for (const auto& rule : rules_of<space_policy>) {
    const auto opens = [&](const char* right) {
      return printed[right].contains(std::string{rule.name});
    };
    const bool governs = rule.uses<governance_role>();
    const bool plain = rule.uses<content_role>() && !governs && rule.name != "export_space";
    BOOST_TEST_CONTEXT(rule.name) {
      BOOST_TEST(opens("root") == !rule.uses<org_role>());
      BOOST_TEST(opens("scope") == !rule.uses<org_role>());
      BOOST_TEST(opens("org_admin") == governs);
      BOOST_TEST(opens("grant") == rule.uses<content_role>());
      BOOST_TEST(opens("owner_content") == plain);
      BOOST_TEST(opens("delegation") == plain);
    }
  }
  BOOST_TEST(
      (printed["owner_covered"] ==
       std::set<std::string>{"get_space", "list_spaces", "space_usage", "get_space_policy"}));
  BOOST_TEST((printed["owner_direct"] ==
              std::set<std::string>{"update_space", "archive_space", "set_space_policy",
                                    "delete_space", "list_space_members", "add_space_member",
                                    "remove_space_member", "export_space"}));
}

struct with_author : notes::policy {
  static constexpr auto rights = tacenda::rights(
      right_to<notes::erase_note, api<notes::read_note>>("author", "whoever wrote the note"));
};

struct with_another_meaning : notes::policy {
  static constexpr int rights = 0;
};

static_assert(rights_of<with_another_meaning>.empty());
static_assert(!rights_of<with_author>[0].opens({}));

BOOST_AUTO_TEST_CASE(rights_are_one_more_table_after_the_others) {
  BOOST_TEST(to_markdown<with_author>() ==
             to_markdown<notes::policy>() +
                 "\n| Right without a role | Held by | Entry points |\n|---|---|---|\n"
                 "| `author` | whoever wrote the note | `read_note`, `erase_note` |\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

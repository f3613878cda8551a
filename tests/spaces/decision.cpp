#include "fixture.hpp"

#include <tacenda/spaces/rules/access_list.hpp>

#include <support/vectors.hpp>

#include <nlohmann/json.hpp>

#include <fstream>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(deciding)

constexpr timestamp noon{std::chrono::hours{12}};
constexpr caller_view ann{"acme", "ann"};
constexpr caller_view aide{"acme", "", "aide", "s1"};

template <class Entry>
std::string ruling(const caller_view& who, const space_facts& space = {"acme"}) {
  const auto decided = decide(who, rule_for<space_policy, Entry>, space, noon);
  return (decided.allowed ? "allow " : "deny ") + std::string{name_of(decided.rule)};
}

party party_in(const nlohmann::json& row) {
  if (row.contains("user")) {
    return user_id{row["user"]};
  }
  return row.contains("agent") ? party{agent_id{row["agent"]}} : party::everyone();
}

template <named_enum Enum>
Enum named(const std::string& name) {
  return from_name<Enum>(name).value();
}

space_decision decide_case(const nlohmann::json& row) {
  const auto& ids = row["caller"];
  const caller who{org_id{ids["org"]}, user_id{ids.value("user", "")},
                   agent_id{ids.value("agent", "")}};
  std::vector<party> owners;
  std::ranges::transform(row["owners"], std::back_inserter(owners), party_in);
  detail::access_list space{.settings = {named<principal_path>(row["principal_path"])},
                            .owners = detail::owner_list{owners}};
  for (const auto& each : row["members"]) {
    space.seats.set_roles(party_in(each), member_roles{named<content_role>(each["content"]),
                                                       named<governance_role>(each["governance"])});
  }
  for (const auto& each : row["grants"]) {
    space.seats.add(
        {{}, {party_in(ids), {each == "delete" ? action::erase : named<action>(each)}}, {}, {}});
  }
  const std::string org = row["target_org"];
  auto facts = space.facts_for(view_of(who), org, noon);
  const auto author = row.contains("author") && row["author"].is_string()
                          ? party::parse(row["author"].get<std::string>())
                          : std::nullopt;
  if (row.contains("author")) {
    facts.item = item_facts{author ? std::optional{view_of(*author)} : std::nullopt};
  }
  const std::string entry_name = row["entry"];
  const auto asked = std::ranges::find(rules_of<space_policy>, entry_name, &space_entry::name);
  BOOST_REQUIRE(asked != rules_of<space_policy>.end());
  return decide(view_of(who), *asked, facts, noon);
}

BOOST_AUTO_TEST_CASE(agrees_with_every_worked_case, *needs_vectors()) {
  std::ifstream cases{vector_path("space_decisions.jsonl")};
  int count = 0;
  for (std::string line; std::getline(cases, line); ++count) {
    const auto row = nlohmann::json::parse(line);
    const auto decided = decide_case(row);
    BOOST_TEST((decided.allowed == row["allowed"].get<bool>() &&
                name_of(decided.rule) == row["rule"].get<std::string>()),
               line << " gave " << decided.rule);
  }
  BOOST_TEST(count == 1'500);
}

BOOST_AUTO_TEST_CASE(an_expired_or_empty_caller_is_refused_even_as_root) {
  caller_view who{.org = "acme", .role = org_role::root, .expires = noon};
  expect(ruling<entry::admin_all>(who), "deny expired");
  who.expires = noon + std::chrono::milliseconds{1};
  expect(ruling<entry::admin_all>(who), "deny no_caller");
  who.agent = "a";
  expect(ruling<entry::admin_all>(who), "allow org_role");
}

BOOST_AUTO_TEST_CASE(rank_in_the_organisation) {
  auto who = ann;
  expect(ruling<entry::create_space>(who), "deny role_too_low");
  who.role = org_role::admin;
  expect(ruling<entry::create_space>(who), "allow org_role");
  expect(ruling<entry::audit>(who, {"other"}), "deny cross_org");
  expect(ruling<entry::admin_get>(who), "deny role_too_low");
  expect(ruling<entry::delete_space>(who), "allow org_admin");
  expect(ruling<entry::get_space>(who), "allow org_admin");
  expect(ruling<entry::delete_space>(who, {"other"}), "deny cross_org");
  expect(ruling<entry::search>(who), "deny not_a_member");
  expect(ruling<entry::export_space>(who), "deny not_a_member");
  who.role = org_role::root;
  expect(ruling<entry::create_space>(who, {"other"}), "allow org_role");
  expect(ruling<entry::search>(who, {"other"}), "allow root");
}

BOOST_AUTO_TEST_CASE(outside_any_space_the_scope_must_cover_the_target) {
  const space_facts target{.org = "acme", .outside = scope_view{"ann", "aide", "s1"}};
  expect(ruling<entry::search>(ann, target), "allow scope");
  expect(ruling<entry::search>({"acme", "ann", "aide"}, target), "allow scope");
  expect(ruling<entry::search>({"acme", "ann", "aide", "s1"}, target), "allow scope");
  expect(ruling<entry::search>({"acme", "ann", "aide", "s2"}, target), "deny not_covered");
  expect(ruling<entry::search>({"acme", "ann", "other"}, target), "deny not_covered");
  expect(ruling<entry::search>({"acme", "bob"}, target), "deny not_covered");
  expect(ruling<entry::search>(aide, target), "deny not_covered");
  expect(ruling<entry::search>({"other", "ann"}, target), "deny cross_org");
}

BOOST_AUTO_TEST_CASE(a_delegation_is_final_either_way) {
  const delegation_facts good{"ann",
                              "aide",
                              "s1",
                              action_set{action::read, action::write},
                              true,
                              timestamp::max(),
                              {.user = cast::viewer}};
  // The agent could search by its own record, but that is not asked once it presents a delegation.
  space_facts space{
      .org = "acme", .individual = false, .seats = {.agent = cast::editor}, .delegation = good};
  expect(ruling<entry::search>(aide, space), "allow delegation");
  expect(ruling<entry::add>(aide, space), "deny role_too_low");
  expect(ruling<entry::update>(aide, space), "deny delegation_invalid");
  expect(ruling<entry::export_space>(aide, space), "allow content_role");
  expect(ruling<entry::grant>(aide, space), "deny role_too_low");
  expect(ruling<entry::search>({"acme", "bob", "aide", "s1"}, space), "deny delegation_invalid");

  std::vector<delegation_facts> broken(5, good);
  broken[0] = {};
  broken[1].agent = "other";
  broken[2].session = "s2";
  broken[3].covers_space = false;
  broken[4].expires = noon;
  for (const auto& each : broken) {
    space.delegation = each;
    expect(ruling<entry::search>(aide, space), "deny delegation_invalid");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

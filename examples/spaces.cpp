// A team shares a convention, and keeps its preferences apart. Exits with 1 if a step goes wrong.

#include <tacenda/botan/crypto.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/routing/keyword_router.hpp>
#include <tacenda/spaces.hpp>

#include <cstdlib>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

using namespace tacenda;
using texts = std::set<std::string>;

void step(std::string_view told, bool happened) {
  std::cout << (happened ? "ok      " : "FAILED  ") << told << '\n';
  if (!happened) {
    throw std::runtime_error{"a step was not as told"};
  }
}

template <class T>
bool refused(const result<T>& got, std::string_view rule) {
  return !got && got.error().rule == rule;
}

routing team_routing() {
  const routing_spec spec{
      .coord_entities = {"team", "project"},
      .memory_classes =
          {{.name = "preference", .owner = "user", .space_template = "u_{user}", .fallback = true},
           {.name = "convention",
            .owner = "team",
            .space_template = "t_{team}",
            .cross_user = true,
            .members = {"the team"}}},
      .narrow_dims = {{"project", "project_id", "Does it hold only within this project?"}}};
  const auto table = routing_table::make(spec).value();
  return {table, keyword_router{table}};
}

void scenario() {
  const spaces shared{service{in_memory::store{}, botan::crypto{}}, {team_routing()}};
  const caller setup{.agent = agent_id{"setup"}, .role = org_role::admin};
  const caller ann{.user = user_id{"ann"}, .agent = agent_id{"coder"}};
  const caller bob{.user = user_id{"bob"}};
  const space_ref core{space_id{"t_core"}};
  shared.create_space(setup, {space_id{"u_ann"}}, shapes::main_space(ann.user)).value();
  shared.create_space(setup, {space_id{"u_bob"}}, shapes::main_space(bob.user)).value();
  shared.create_space(setup, core, shapes::project(ann.user, {bob.user})).value();

  const std::string preference = "I review code in the morning";
  const std::string convention = "The team formats code with tabs in this project";
  const coordinates here{{"team", "core"}, {"project", "atlas"}};
  const auto written = shared.route(ann, here, {{preference}, {convention}}).value();

  const auto finds = [&](const caller& who, const coordinates& where) {
    const auto found = shared.search(who, "code", {.where = {where}}).value();
    texts all;
    for (const auto& item : found.items) {
      all.insert(item.text.unsafe_str());
    }
    return all;
  };
  step("Main spaces are provisioned", shared.list_spaces(setup).value().size() == 3);
  step("One write splits into a preference and a convention",
       written.items[0].space == space_id{"u_ann"} && written.items[1].space == core.name);
  step("A teammate finds only the convention", finds(bob, here) == texts{convention});
  step("Another agent of Ann's finds both", finds({.user = ann.user, .agent = agent_id{"writer"}},
                                                  here) == texts{preference, convention});
  step("In another project, the convention is filtered out",
       finds(bob, {{"project", "borealis"}}).empty());
  step("Leaving out a coordinate widens only within readable spaces",
       finds(bob, {}) == texts{convention});

  shared.remove_space_member(ann, core, bob.user).value();
  step("A removed member loses access on the next call",
       finds(bob, here).empty() && refused(shared.list(bob, core), "not_a_member"));

  const user_id gus{"gus"};
  shared.grant(ann, core, {gus, {action::read}}).value();
  step("A grant opens the space within the organisation",
       shared.list({.user = gus}, core).has_value());
  step("Another organisation is refused even when holding a grant",
       refused(shared.list({org_id{"rival"}, gus}, {core.name, ann.org}), "cross_org"));

  shared.archive_space(ann, core).value();
  step("An archived space reads but does not write",
       finds(ann, here).contains(convention) &&
           refused(shared.add(ann, core, "Spaces now"), "archived"));
}

}  // namespace

int main() {
  try {
    scenario();
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return EXIT_FAILURE;
  }
}

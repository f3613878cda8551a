#include "fixture.hpp"

#include <tacenda/routing/detail/meaning.hpp>
#include <tacenda/routing/detail/name_template.hpp>

#include <boost/test/unit_test.hpp>

#include <map>
#include <random>
#include <set>

namespace tacenda::test {
namespace {

template <class Change>
std::string faults_after(Change change) {
  auto spec = sample_spec();
  change(spec);
  std::string out;
  for (const auto& fault : check(spec)) {
    out.append(out.empty() ? "" : ", ").append(name_of(fault.check));
    out.append(" " + fault.place.str());
  }
  BOOST_TEST(routing_table::make(spec).has_value() == out.empty());
  return out;
}

#define EXPECT_FAULTS(change, expected) \
  BOOST_TEST(faults_after([](routing_spec& spec) { spec.change; }) == (expected))

std::string random_text(std::mt19937& dice, const std::vector<std::string>& pieces,
                        std::size_t most) {
  std::string text;
  for (auto count = 1 + dice() % most; count > 0; --count) {
    text += pieces[dice() % pieces.size()];
  }
  return text;
}

/// Every name that a template over `x` and `y` renders from the values.
std::set<std::string> all_names(const detail::name_template& pattern,
                                const std::vector<std::string>& values) {
  const std::vector<std::string> unused{"a"};
  std::set<std::string> names;
  for (const auto& x : detail::is_listed(pattern.placeholders(), "x") ? values : unused) {
    for (const auto& y : detail::is_listed(pattern.placeholders(), "y") ? values : unused) {
      names.insert(pattern.render({{"x", x}, {"y", y}})->str());
    }
  }
  return names;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(routing_tables)

BOOST_AUTO_TEST_CASE(each_check_names_itself_and_its_place) {
  EXPECT_FAULTS(memory_classes[0].description = "harmless", "");
  EXPECT_FAULTS(memory_classes[0].name = "", "well_formed memory_classes[0].name");
  EXPECT_FAULTS(narrow_dims[0].tag_key = "a\nb", "well_formed narrow_dims[0].tag_key");
  EXPECT_FAULTS(memory_classes.push_back({"diary", "", "user", "d_{user}", false, true, {"all"}}),
                "user_class_is_private memory_classes[5].cross_user");
  EXPECT_FAULTS(memory_classes[0].members = {" "},
                "cross_user_has_audience memory_classes[0].cross_user");
  EXPECT_FAULTS(narrow_dims[0].entity = "site", "dimension_is_coordinate narrow_dims[0].entity");
  EXPECT_FAULTS(memory_classes[1].fallback = false, "one_fallback memory_classes");
  EXPECT_FAULTS(memory_classes.push_back({"diary", "", "user", "d_{user}", true}),
                "one_fallback memory_classes[5].fallback");
  EXPECT_FAULTS(memory_classes[1] = (memory_class{"preference", "", "agent", "a_{agent}", true}),
                "fallback_is_personal memory_classes[1].owner");
  EXPECT_FAULTS(memory_classes[1].record_only = true,
                "fallback_is_personal memory_classes[1].record_only");
  EXPECT_FAULTS(memory_classes[1].cross_user = spec.memory_classes[1].sanitized = true,
                "user_class_is_private memory_classes[1].cross_user, "
                "fallback_is_personal memory_classes[1].cross_user");
  EXPECT_FAULTS(narrow_dims[1].applies_to->push_back("x"),
                "applies_to_classes narrow_dims[1].applies_to");
  EXPECT_FAULTS(memory_classes[2].name = "convention", "unique_names memory_classes[2].name");
  EXPECT_FAULTS(narrow_dims[0].tag_key = "team_id", "unique_names narrow_dims[0].tag_key");
  EXPECT_FAULTS(memory_classes[4].tag_key = "author",
                "tag_key_not_owned memory_classes[4].tag_key");
  EXPECT_FAULTS(memory_classes[0].space_template = "t_{team}_{site}",
                "placeholders_are_coordinates memory_classes[0].space_template");
  EXPECT_FAULTS(memory_classes[1].space_template = "u_{agent}",
                "template_has_owner memory_classes[1].space_template");
  EXPECT_FAULTS(memory_classes[0].owner = "", "template_has_owner memory_classes[0].owner");
  EXPECT_FAULTS(memory_classes[0].space_template = "",
                "template_has_owner memory_classes[0].space_template");
  EXPECT_FAULTS(memory_classes[2].space_template = "u_p{project}",
                "templates_are_disjoint memory_classes[2].space_template");
  EXPECT_FAULTS(memory_classes[1].space_template = "u_{user}x{team}",
                "templates_are_disjoint memory_classes[1].space_template");
  EXPECT_FAULTS(coord_entities.push_back("agent"), "coordinates_not_built_in coord_entities[2]");
  EXPECT_FAULTS(memory_classes[4].owner = "", "record_only_has_tag memory_classes[4].record_only");
  EXPECT_FAULTS(memory_classes[4].owner = "site", "record_only_has_tag memory_classes[4].owner");
  EXPECT_FAULTS(narrow_dims[0].tag_key = "p_unresolved",
                "tag_key_not_unresolved narrow_dims[0].tag_key");
}

BOOST_AUTO_TEST_CASE(a_malformed_template_is_refused) {
  for (const char* text : {"t_{team", "t_{team}}", "{}_{team}", "t%5F{team}", "{team}_{team}"}) {
    BOOST_TEST(faults_after([&](auto& spec) { spec.memory_classes[0].space_template = text; }) ==
               "placeholders_are_coordinates memory_classes[0].space_template");
  }
}

BOOST_AUTO_TEST_CASE(the_error_lists_every_fault) {
  const auto made = routing_table::make({{"user"}});
  BOOST_TEST_REQUIRE(outcome(made) == "invalid routing_table");
  BOOST_TEST(made.error().message ==
             "coord_entities[0]: 'user' comes from the caller; remove it from coord_entities "
             "[coordinates_not_built_in]\n"
             "memory_classes: no class is the fallback; set 'fallback: true' on a class owned by "
             "user [one_fallback]");
}

BOOST_FIXTURE_TEST_CASE(values_are_escaped_in_a_fixed_way, routing_fixture) {
  BOOST_TEST(table.space_for(table.fallback(), {{"user", "Zoë_9 %@x.y"}})->str() ==
             "u_Zoë%5F9%20%25%40x%2Ey");
  BOOST_TEST(!table.space_for(table.fallback(), {{"user", ""}}));
  BOOST_TEST(!table.space_for(*table.find_class("ritual"), at));
}

BOOST_FIXTURE_TEST_CASE(a_table_knows_its_coordinates_and_tags, routing_fixture) {
  BOOST_TEST(table.declares("team"));
  BOOST_TEST(!table.declares("user"));
  BOOST_TEST(table.is_tag_key("team_id"));
  BOOST_TEST(table.is_tag_key("project_id_unresolved"));
  BOOST_TEST(!table.is_tag_key("project"));
}

BOOST_AUTO_TEST_CASE(no_two_users_or_classes_share_a_name_under_an_accepted_table) {
  std::mt19937 dice{4};
  const std::vector<std::string> pieces{"u", "_", "-", "5F", "%", "{project}"};
  const std::vector<std::string> values{"u",  "uu", "u_u", "_",    "%5F", "5F",
                                        "u_", "_u", "u-u", "u%5F", "é",   "{user}"};
  int accepted = 0;
  for (int round = 0; round < 1500; ++round) {
    const auto pattern = [&] {
      return random_text(dice, pieces, 2) + "{user}" +
             (dice() % 2 == 0 ? "" : random_text(dice, pieces, 2));
    };
    const auto table = routing_table::make(
        {{"project"}, {{"a", "", "user", pattern(), true}, {"b", "", "user", pattern()}}});
    if (!table) {
      continue;
    }
    ++accepted;
    std::map<space_id, std::string> holders;
    for (const auto& kind : table->spec().memory_classes) {
      for (std::size_t pair = 0; pair < values.size() * values.size(); ++pair) {
        const auto& user = values[pair / values.size()];
        const auto space =
            *table->space_for(kind, {{"user", user}, {"project", values[pair % values.size()]}});
        if (holders.try_emplace(space, kind.name + user).first->second != kind.name + user) {
          BOOST_FAIL(space << " is rendered twice");
        }
      }
    }
  }
  BOOST_TEST(accepted > 100);
}

BOOST_AUTO_TEST_CASE(overlap_of_templates_agrees_with_brute_force) {
  // Templates have at most four pieces, so a value never needs more than four letters to match.
  std::vector<std::string> values{"a", "F"};
  for (std::size_t i = 0; values[i].size() < 4; ++i) {
    values.insert(values.end(), {values[i] + 'a', values[i] + 'F'});
  }
  values.insert(values.end(), {"_", "a_", "_a", "a_a", "-"});
  std::mt19937 dice{11};
  std::vector<std::tuple<std::string, detail::name_template, std::set<std::string>>> patterns;
  while (patterns.size() < 150) {
    const auto text = random_text(dice, {"a", "F", "_", "-", "{x}", "{y}"}, 4);
    if (const auto parsed = detail::name_template::parse(text); parsed && parsed->is_separated()) {
      patterns.emplace_back(text, *parsed, all_names(*parsed, values));
    }
  }
  int overlaps = 0;
  for (const auto& [text, pattern, names] : patterns) {
    for (const auto& [other_text, other, other_names] : patterns) {
      std::vector<std::string> both;
      std::ranges::set_intersection(names, other_names, std::back_inserter(both));
      BOOST_TEST(pattern.overlaps(other) == !both.empty(), text << " and " << other_text);
      overlaps += !both.empty() && text != other_text ? 1 : 0;
    }
  }
  BOOST_TEST(overlaps > 100);
}

BOOST_AUTO_TEST_SUITE_END()

#undef EXPECT_FAULTS

}  // namespace tacenda::test

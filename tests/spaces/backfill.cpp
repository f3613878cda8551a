#include <support/printing.hpp>
#include <support/scratch.hpp>
#include <support/spy_store.hpp>
#include <support/stores.hpp>

#include <tacenda/audit_log.hpp>
#include <tacenda/backfill.hpp>
#include <tacenda/botan/crypto.hpp>
#include <tacenda/jsonl/legacy.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/work/org_work.hpp>

#include <boost/test/unit_test.hpp>

#include <set>
#include <string>

namespace tacenda::test::backfilling {

space_options main_spaces() {
  routing_spec spec{.coord_entities = {"project"}};
  spec.memory_classes.push_back(
      {.name = "own", .owner = "user", .space_template = "u_{user}", .fallback = true});
  spec.narrow_dims.push_back({"project", "project_id"});
  return {.routing = routing{routing_table::make(spec).value()}};
}

caller person(const char* name) {
  return {.user = user_id{name}};
}

std::string rules_in(const std::vector<backfill_finding>& findings) {
  std::multiset<std::string> rules;
  for (const auto& each : findings) {
    rules.insert(each.rule);
  }
  std::string joined;
  for (const auto& rule : rules) {
    joined += (joined.empty() ? "" : " ") + rule;
  }
  return joined;
}

struct site {
  explicit site(const service& parts) : shared{parts, main_spaces()} {}

  template <table_store Store>
  explicit site(Store& store) : site{service{store, botan::crypto{}}} {}

  [[nodiscard]] result<backfill_report> run(std::string_view lines,
                                            const backfill_options& options = {}) const {
    write_file(folder / "old.jsonl", lines);
    return jobs.run(admin, jsonl::legacy_file(folder / "old.jsonl"), options);
  }

  [[nodiscard]] std::string found_by(const char* user) const {
    std::string all;
    for (const auto& space : shared.list_spaces(person(user)).value()) {
      for (const auto& item : shared.list(person(user), {space.name}).value()) {
        all += (all.empty() ? "" : " ") + item.text.unsafe_str();
      }
    }
    return all;
  }

  scratch folder;
  spaces shared;
  backfill jobs{shared};
  caller admin{.agent = agent_id{"migrator"}, .role = org_role::admin};
};

constexpr std::string_view old_data = R"({"space":"wiki","user":"bob","id":1,"text":"w1"}
{"user":"ann","agent":"aide","session":"s9","id":1,"text":"a1","metadata":{"n":2},"time":5}
{"space":"wiki","user":"ann","role":"owner"}
{"space":"wiki","user":"bob","role":"member"}
{"space":"wiki","user":"cat","role":"viewer"}
{"space":"wiki","agent":"aide","role":"admin"}
{"space":"wiki","id":2,"text":"w2"}
{"space":"desk","user":"ann","id":1,"text":"d1"}
{"space":"desk","user":"bob","id":2,"text":"d2"}
)";

BOOST_AUTO_TEST_SUITE(backfill_of_spaces)

BOOST_DATA_TEST_CASE(derives_owners_authors_roles_and_tags, every_backend(), kind) {
  some_store store{kind};
  const site here{store.serve()};
  const auto report = here.run(old_data).value();
  BOOST_TEST((report.spaces == 3 && report.members == 4 && report.items == 5));
  BOOST_TEST(rules_in(report.findings) == "");
  BOOST_TEST(here.found_by("ann") == "d1 a1 w2 w1");
  BOOST_TEST(here.found_by("bob") == "d2 w2 w1");
  BOOST_TEST(here.found_by("dan") == "");

  const std::vector<member> converted{
      {user_id{"ann"}, {content_role::editor, governance_role::owner}},
      {user_id{"bob"}, {content_role::contributor}},
      {user_id{"cat"}, {content_role::viewer}},
      {agent_id{"aide"}, {content_role::editor, governance_role::manager}}};
  BOOST_TEST(
      (here.shared.list_space_members(here.admin, {space_id{"wiki"}})->members == converted));

  const auto own = here.shared.list(person("ann"), {space_id{"u_ann"}}).value().at(0);
  BOOST_TEST((own.author == party{user_id{"ann"}} && own.agent == agent_id{"aide"}));
  BOOST_TEST((own.tags == tag_set{{"project_id", ""}}));
  BOOST_TEST((own.metadata == metadata{{"legacy_id", "1"}, {"legacy_session", "s9"}, {"n", 2.0}}));
  BOOST_TEST(own.written_at.time_since_epoch().count() == 5000);
  BOOST_TEST(rules_in(here.jobs.audit(here.admin).value()) == "no_author several_owners");
}

BOOST_AUTO_TEST_CASE(a_batch_may_fill_many_sealed_spaces) {
  some_store store{backend::sealed_in_memory};
  const site here{store.serve()};
  std::string lines;
  for (int number = 0; number < 40; ++number) {
    lines += R"({"id":1,"text":"note","user":"u)" + std::to_string(number) + "\"}\n";
  }
  const auto report = here.run(lines).value();
  BOOST_TEST((report.items == 40 && report.spaces == 40 && here.found_by("u39") == "note"));
}

BOOST_AUTO_TEST_CASE(a_second_run_brings_nothing_back) {
  in_memory::store store;
  const site here{store};
  here.run(old_data).value();
  const space_ref home{space_id{"u_ann"}};
  here.shared.delete_item(person("ann"), {home, here.shared.list(person("ann"), home)->at(0).id})
      .value();
  here.shared.remove_space_member(person("ann"), {space_id{"wiki"}}, user_id{"bob"}).value();
  const auto again = here.run(old_data).value();
  BOOST_TEST((again.repeated == 9 && again.spaces + again.members + again.items == 0));
  BOOST_TEST(here.found_by("ann") == "d1 w2 w1");
  BOOST_TEST(here.found_by("bob") == "d2");
}

BOOST_AUTO_TEST_CASE(a_dry_run_tells_the_same_and_writes_nothing) {
  in_memory::store store;
  const site here{store};
  const auto dropped = [](const legacy_item&) { BOOST_ERROR("a dry run dropped an item"); };
  const auto report =
      here.run(old_data, {.dry_run = true, .drop_old = dropped, .batch = 1}).value();
  BOOST_TEST((report.spaces == 3 && report.members == 4 && report.items == 5));
  BOOST_TEST(here.jobs.provision(here.admin, {user_id{"ann"}}, {.dry_run = true})->spaces == 1);
  BOOST_TEST(here.shared.list_spaces(here.admin)->empty());
  BOOST_TEST(audit_log{here.shared}.head(here.admin.org)->seq == 0);
}

BOOST_AUTO_TEST_CASE(what_is_unclear_is_reported_and_never_guessed) {
  in_memory::store store;
  const site here{store};
  const auto report = here.run(R"({"space":"a","user":"ann","role":"superuser"}
{"space":"a","role":"viewer"}
{"space":"a","user":"ann","agent":"aide","role":"viewer"}
{"space":"a","user":"bob","role":"viewer"}
{"space":"a","user":"bob","role":"owner"}
{"space":"a","user":"cat","role":"viewer"}
{"space":"a","agent":"migrator","role":"viewer"}
{"space":"a","user":"ann","id":1,"text":"one"}
{"space":"a","user":"ann","id":1,"text":"other"}
{"space":"a","user":"ann","id":2,"text":"two"}
{"space":"a","user":"ann","id":3,"text":"x","metadata":{"author":"user:cat"}}
{"agent":"aide","id":4,"text":"x"}
{"space":"a",)")
                          .value();
  const std::string rules =
      "id_clash id_clash id_clash id_clash json member member metadata no_space self_promotion "
      "unknown_role";
  BOOST_TEST(rules_in(report.findings) == rules);
  BOOST_TEST(rules_in(here.jobs.audit(here.admin).value()) == rules);
  BOOST_TEST(here.found_by("cat") == "two");
  BOOST_TEST(here.found_by("ann") + here.found_by("bob") + here.found_by("dan") == "");

  const auto second = here.run(R"({"space":"a","user":"ann","role":"admin"}
{"space":"a","user":"cat","role":"owner"}
{"space":"a","user":"ann","id":2,"text":"changed"})");
  BOOST_TEST(rules_in(second->findings) == "id_clash id_clash");
  BOOST_TEST(here.found_by("ann") == "two");
  here.run("").value();
  BOOST_TEST(here.jobs.audit(here.admin)->empty());
}

BOOST_AUTO_TEST_CASE(nothing_lands_in_a_namesake_with_other_readers) {
  in_memory::store store;
  const site here{store};
  here.shared.create_space(here.admin, {space_id{"team"}}, shapes::team({user_id{"eve"}})).value();
  here.jobs.provision(here.admin, {user_id{"eve"}, user_id{"ann"}}).value();
  const auto report = here.run(R"({"space":"team","user":"ann","id":1,"text":"t"}
{"space":"u_eve","user":"ann","id":1,"text":"e"}
{"space":"u_bob","user":"eve","role":"viewer"}
{"user":"bob","id":1,"text":"b"}
{"user":"ann","id":1,"text":"a"})");
  BOOST_TEST(rules_in(report->findings) == "space_clash space_clash space_clash");
  BOOST_TEST(here.found_by("eve") == "");
  BOOST_TEST(here.found_by("ann") == "a");
}

BOOST_AUTO_TEST_CASE(only_root_crosses_organisations) {
  in_memory::store store;
  site here{store};
  const auto* lines = R"({"user":"ann","id":1,"text":"here"}
{"org":"other","user":"ann","id":1,"text":"there"})";
  BOOST_TEST(here.run(lines).error().rule == "cross_org");
  BOOST_TEST(here.found_by("ann") == "");
  here.admin.role = org_role::user;
  BOOST_TEST(here.run("").error().rule == "role_too_low");
  BOOST_TEST(here.jobs.provision(here.admin, {user_id{"ann"}}).error().rule == "role_too_low");
  BOOST_TEST(here.jobs.rebuild(here.admin).error().rule == "role_too_low");
  BOOST_TEST(here.jobs.audit(here.admin).error().rule == "role_too_low");
  here.admin.role = org_role::root;
  BOOST_TEST(here.run(lines)->items == 2);
  BOOST_TEST(here.found_by("ann") == "here");
}

BOOST_AUTO_TEST_CASE(stopped_at_any_write_it_resumes_with_nothing_lost_or_doubled) {
  for (int stop = 0;; ++stop) {
    spy_store store;
    const site here{store};
    std::set<std::string> dropped;
    const backfill_options options{.drop_old =
                                       [&](const legacy_item& item) {
                                         const auto stored =
                                             here.found_by("ann") + here.found_by("bob");
                                         BOOST_TEST(stored.find(item.text) != std::string::npos);
                                         dropped.insert(item.text);
                                       },
                                   .batch = 2};
    int left = stop;
    store.on_put = [&](const table&) { return left-- > 0 ? result<>{} : result<>{error{}}; };
    int commits = 0;
    store.on_commit = [&](access purpose) {
      commits += purpose == access::read ? 0 : 1;
      return result<>{};
    };
    if (here.run(old_data, options)) {
      BOOST_TEST(stop > 50);
      break;
    }
    left = 1'000'000;
    const bool has_begun = commits > 0;
    const auto pending = rules_in(here.jobs.audit(here.admin).value());
    BOOST_TEST((!has_begun || pending.find("unfinished") != std::string::npos));
    BOOST_TEST(rules_in(here.run(old_data, options)->findings) == "");
    BOOST_TEST(here.found_by("ann") + ", " + here.found_by("bob") == "d1 a1 w2 w1, d2 w2 w1");
    BOOST_TEST(dropped.size() == 5);
  }
}

BOOST_AUTO_TEST_CASE(an_item_that_does_not_read_back_is_not_dropped) {
  spy_store store;
  const site here{store};
  store.on_row = [](const table& from, spy_store::row& cells) {
    if (from.name == "items") {
      column_of(from, cells, "body") = "damaged";
    }
  };
  const auto dropped = [](const legacy_item&) { BOOST_ERROR("an unverified item was dropped"); };
  BOOST_TEST(here.run(old_data, {.drop_old = dropped}).error().code == errc::corrupt);
}

BOOST_AUTO_TEST_CASE(provision_makes_each_main_space_once) {
  in_memory::store store;
  const site here{store};
  here.shared.create_space(here.admin, {space_id{"u_cat"}}, shapes::team({user_id{"eve"}})).value();
  const std::vector users{user_id{"ann"}, user_id{"cat"}, user_id{"ann"}, user_id{}};
  const auto report = here.jobs.provision(here.admin, users).value();
  BOOST_TEST((report.spaces == 1 && report.repeated == 1));
  BOOST_TEST(rules_in(report.findings) == "space_clash user");
  BOOST_TEST(here.shared.check_write(person("ann"), {space_id{"u_ann"}}).has_value());
  BOOST_TEST(here.jobs.provision(here.admin, users)->spaces == 0);
}

BOOST_DATA_TEST_CASE(rebuild_mends_the_registry_and_the_reverse_index, every_backend(), kind) {
  some_store store{kind};
  const site here{store.serve()};
  here.run(old_data).value();
  const auto& host = *detail::internals::host_of(here.shared);
  detail::transact(host, here.admin.org, access::write, [](detail::org_work& unit) {
    unit.rows().erase<schema::tie_row>(detail::under());
    unit.rows().erase<schema::registry_row>(detail::under());
    unit.rows().put(schema::tie_row{"user:eve", space_id{"wiki"}});
    unit.rows().put(schema::registry_row{space_id{"gone"}});
  });
  BOOST_TEST(here.jobs.rebuild(here.admin, {.dry_run = true})->added == 10);
  BOOST_TEST(here.found_by("ann") == "");
  const auto report = here.jobs.rebuild(here.admin).value();
  BOOST_TEST((report.spaces == 3 && report.added == 10 && report.removed == 2));
  BOOST_TEST(here.found_by("ann") == "d1 a1 w2 w1");
  BOOST_TEST(here.shared.list_spaces(here.admin)->size() == 3);
  BOOST_TEST(here.jobs.rebuild(here.admin)->added == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::backfilling

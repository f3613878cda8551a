#include "fixture.hpp"

#include <tacenda/spaces/detail/item_codec.hpp>
#include <tacenda/work/runtime.hpp>

namespace tacenda::test::sealed {
BOOST_AUTO_TEST_SUITE(text_at_rest)

BOOST_FIXTURE_TEST_CASE(a_planted_word_is_in_no_file, bureau) {
  plant("zanzibar");
  remember("general", "ann", "timbuktu");
  BOOST_TEST(heard("bob", "bob", "zanzibar") == "zanzibar imported|zanzibar group|zanzibar second");
  BOOST_TEST(all_bytes().find("zanzibar") == std::string::npos);
  BOOST_TEST(all_bytes().find("timbuktu") != std::string::npos);
  BOOST_TEST(custodian().status(org)->plain_records == 0);
}

BOOST_AUTO_TEST_CASE(seal_converts_a_plain_database_and_changes_no_answer) {
  bureau b{bureau::start::plain};
  b.plant("zanzibar");
  // Enough to split pages, which leaves copies of rows behind.
  std::vector<past_message> past;
  const auto room = std::make_shared<evidence>(among({"cat"}));
  for (int i = 0; i < 600; ++i) {
    const auto number = std::to_string(i);
    past.push_back({conversation_id{"cat"}, room, account_id{"cat"}, "zanzibar zanzibar" + number,
                    request_key{number}});
  }
  b.memories.import(b.agent, past).value();
  b.remember("general", "ann", "second timbuktu");
  const auto before = b.everything("zanzibar second");
  const auto status = b.custodian().status(b.org).value();
  BOOST_TEST((!status.sealed && status.plain_records == 613));

  b.use(b.key);
  const auto between = [&](std::size_t) { BOOST_TEST(b.everything("zanzibar second") == before); };
  BOOST_TEST(b.custodian().seal(b.org, {}, {between, 75}).value() == 613);
  BOOST_TEST(b.everything("zanzibar second") == before);
  BOOST_TEST(b.all_bytes().find("zanzibar") == std::string::npos);
  BOOST_TEST(b.custodian().status(b.org)->complete);
  BOOST_TEST(b.custodian().verify(b.org)->opened == 613);

  // What was keyed by a plain hash is still found.
  BOOST_TEST(b.memories.import(b.agent, {past.data(), 1}).value()[0].state ==
             import_outcome::status::repeated);
  expect(places(b.in("ann", "ann").route({{"zanzibar routed"}})), "duplicate u_ann");
  b.memories.erase(b.agent, conversation_id{"cat"}).value();
  BOOST_TEST(b.heard("cat", "cat") == "second timbuktu");
}

BOOST_AUTO_TEST_CASE(no_plain_hash_lets_a_guess_be_tested) {
  for (const auto start : {bureau::start::plain, bureau::start::sealed}) {
    bureau b{start};
    b.plant("zanzibar");
    b.shared.add(as("ann"), cast::home, "keyed", {.key = request_key{"zanzibar"}}).value();
    const auto& host = *detail::internals::host_of(b.memories);
    const std::array guesses{
        host.fingerprint({"import", "bob", "zanzibar"}).substr(0, 32),
        host.fingerprint({"item.added", "user:ann", "", "zanzibar"}),
        host.fingerprint({"u_ann", "user:ann", detail::encode(tag_set{{"project_id", ""}}).bytes,
                          "zanzibar routed"})};
    for (const auto& guess : guesses) {
      BOOST_TEST((b.all_bytes().find(guess) != std::string::npos) ==
                 (start == bureau::start::plain));
    }
    b.use(b.key);
    b.custodian().seal(b.org).value();
    for (const auto& guess : guesses) {
      BOOST_TEST(b.all_bytes().find(guess) == std::string::npos);
    }
    b.shared.add(as("ann"), cast::home, "repeat", {.key = request_key{"zanzibar"}}).value();
    BOOST_TEST(b.listed(as("ann"), cast::home).find("repeat") == std::string::npos);
  }
}

BOOST_FIXTURE_TEST_CASE(a_shared_space_is_sealed_only_when_asked, bureau) {
  const auto team = make(cast::core, {{cast::ann, cast::editor}});
  add(as("ann"), team, "zanzibar");
  BOOST_TEST(!shared.get_space(as("ann"), team)->sealed);
  BOOST_TEST(all_bytes().find("zanzibar") != std::string::npos);
  BOOST_TEST(custodian().seal(org, {team.name}).value() == 1);
  add(as("ann"), team, "zanzibar again");
  BOOST_TEST(all_bytes().find("zanzibar") == std::string::npos);
  expect(listed(as("ann"), team), "zanzibar again|zanzibar");
}

BOOST_FIXTURE_TEST_CASE(a_private_room_routes_nothing_to_a_plain_space, bureau) {
  auto plain = shapes::main_space(cast::bob);
  plain.sealed = false;
  shared.create_space(cast::admin, space_named("u_bob"), plain).value();
  expect(places(in("bob", "bob").route({{"zanzibar"}})), "kept");
  BOOST_TEST(all_bytes().find("zanzibar") == std::string::npos);
}

BOOST_FIXTURE_TEST_CASE(a_change_of_readers_starts_an_epoch, bureau) {
  const auto epochs = [&] { return custodian().status(org)->epochs; };
  say("ann+bob", "ann", "one").remember("two").value();
  BOOST_TEST(epochs() == 1);
  report("ann+bob", among({"ann", "bob", "cat"}));
  remember("ann+bob", "ann", "three");
  report("ann+bob", among({"ann", "bob"}));
  remember("ann+bob", "ann", "four");
  BOOST_TEST(epochs() == 3);
  add(as("ann"), cast::home, "five");
  shared.add_space_member(as("ann"), cast::home, {cast::bob, cast::viewer}).value();
  add(as("ann"), cast::home, "six");
  BOOST_TEST(epochs() == 5);
}

BOOST_FIXTURE_TEST_CASE(forgetting_what_is_about_someone_opens_the_subjects, bureau) {
  remember("ann", "ann", "about cat", {.subject = account_id{"cat"}});
  remember("ann", "ann", "about bob", {.subject = account_id{"bob"}});
  const operators staff{memories};
  const operator_ref olga{.id = operator_id{"olga"}};
  staff.appoint(olga, {operator_role::owner}).value();
  BOOST_TEST(staff.forget_person(olga, account_id{"cat"}, {.about = true}).value() == 1);
  BOOST_TEST(heard("ann", "ann") == "about bob");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::sealed

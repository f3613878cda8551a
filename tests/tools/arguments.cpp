#include <support/scratch.hpp>
#include <support/world.hpp>

#include <tacenda/cxx17/memory.hpp>
#include <tacenda/tools/memory.hpp>

#include <boost/test/unit_test.hpp>

#include <string>

namespace tacenda::test::model_arguments {

struct ann_speaks : world {
  ann_speaks() : world(backend::in_memory) {
    for (const auto* text : {"badge one", "badge two", "badge three"}) {
      now.remember(text).value();
    }
  }

  json::value call(const char* name, const std::string& arguments) {
    return tools::call(now, name, json::parse(arguments).value());
  }

  /// How many memories a recall with these further arguments gives, or the rule that refuses it.
  std::string recalled(const std::string& more) {
    const auto reply = call("recall", R"({"query":"badge",)" + more + '}');
    return reply["ok"] == true ? reply["count"].dump() : reply["rule"].get<std::string>();
  }

  turn now = in("ann", "ann");
};

BOOST_FIXTURE_TEST_SUITE(arguments_of_models, ann_speaks)

BOOST_AUTO_TEST_CASE(a_whole_number_may_have_a_point_or_quotes) {
  for (const std::string two : {"2", "2.0", R"("2")", R"("2.0")", "2e0"}) {
    BOOST_TEST(recalled(R"("k":)" + two) == "2", two);
  }
  for (const std::string other : {"2.5", R"("2.5")", R"("two")", R"("2 or 3")", "-2.0", "1e300",
                                  "true", R"("true")", "[2]"}) {
    BOOST_TEST(recalled(R"("k":)" + other) == "field_type", other);
  }
}

BOOST_AUTO_TEST_CASE(an_empty_optional_argument_is_left_out) {
  for (const auto* more : {R"("k":0,"about":"")", R"("k":"")", R"("k":"0")", R"("k":null)"}) {
    BOOST_TEST(recalled(more) == "3", more);
  }
  BOOST_TEST(recalled(R"("about":0)") == "field_type");
  BOOST_TEST(call("remember", R"({"text":"Ann cycles to work","subject":""})")["ok"] == true);
  BOOST_TEST(call("recall", R"({"query":""})")["count"] == 4);
}

BOOST_AUTO_TEST_CASE(a_quoted_boolean_means_what_it_says) {
  const auto stays_here = [&](const std::string& word) {
    const auto made = call("remember", R"({"text":"June","room_only":")" + word + R"("})");
    const memory_id id{made.at("id").get<std::string>()};
    return !memories.explain(agent, id, {conversation_id{"ann"}})->label.room.empty();
  };
  BOOST_TEST((stays_here("true") && stays_here("True")));
  BOOST_TEST((!stays_here("false") && !stays_here("")));
  BOOST_TEST(call("remember", R"({"text":"June","room_only":"no"})")["rule"] == "field_type");
}

BOOST_AUTO_TEST_CASE(text_is_never_reinterpreted) {
  call("remember", R"({"text":"5.0"})");
  BOOST_TEST(texts(now.recall("", {.k = 1})) == "5.0");
  BOOST_TEST(call("remember", R"({"text":5.0})")["rule"] == "field_type");
}

BOOST_AUTO_TEST_CASE(arguments_may_be_encoded_twice) {
  BOOST_TEST(call("recall", R"("{\"query\":\"badge\",\"k\":1}")")["count"] == 1);
  BOOST_TEST(call("recall", R"("badge")")["rule"] == "field_type");
}

BOOST_AUTO_TEST_CASE(an_unknown_name_is_refused_with_the_known_ones) {
  for (const auto* sent : {R"({"query":"badge","toolCallId":"call_1"})", R"({"toolCallId":""})"}) {
    BOOST_TEST(
        call("recall", sent)["message"] ==
        R"(the field "toolCallId" is unknown; recall takes about, budget, k, query, since, until)");
  }
  BOOST_TEST(
      call("search", "{}")["message"] ==
      R"(there is no tool "search"; there are recall, get, remember, revise, forget, my_data)");
}

BOOST_AUTO_TEST_CASE(a_period_is_of_days_or_times_and_is_not_empty) {
  BOOST_TEST(recalled(R"("since":"1970-01-01","until":"2999-01-01T00:00:00Z")") == "3");
  BOOST_TEST(recalled(R"("since":"2999-01-01","until":"")") == "0");
  BOOST_TEST(recalled(R"("until":"1970-01-02")") == "0");
  BOOST_TEST(recalled(R"("since":"last week")") == "field_type");
  BOOST_TEST(recalled(R"("since":"2025-03-06","until":"2025-03-06")") == "field_type");
}

BOOST_AUTO_TEST_CASE(a_long_memory_is_cut_by_default_and_get_reads_on) {
  const auto id = now.remember("needle " + std::string(9'000, '.') + " the end").value().id.str();
  const auto shown = [&](const char* name, const json::value& arguments) {
    return tools::call(now, name, arguments).at("memories").get<std::string>();
  };
  for (const auto& part : {shown("recall", {{"query", "needle"}}), shown("get", {{"id", id}})}) {
    BOOST_TEST(part.size() <= tools::default_budget);
    BOOST_TEST(part.find(R"(cut="0-)") != std::string::npos);
  }
  BOOST_TEST(shown("get", {{"id", id}, {"offset", "9008"}}).find(">the end<") != std::string::npos);
  BOOST_TEST(shown("recall", {{"query", "needle"}, {"budget", 20'000}}).size() > 9'000U);
}

BOOST_AUTO_TEST_CASE(the_older_facade_is_as_lenient) {
  const scratch folder;
  const auto older = cxx17::memory::open(folder / "memory.db").value();
  const cxx17::agent_id aide{"aide"};
  const cxx17::conversation_id forum{"forum"};
  older.define_agent(aide).value();
  older.report(aide, forum, {cxx17::shape::channel, cxx17::visibility::public_}).value();
  const auto there = older.begin(aide, forum, cxx17::account_id{"ann"}).value();
  const auto made =
      there.call_tool("remember", R"({"text":"badge","subject":"","room_only":"true"})");
  BOOST_TEST(json::value::parse(made)["ok"] == true, made);
  const auto reply = there.call_tool("recall", R"({"query":"badge","k":5.0})");
  BOOST_TEST(json::value::parse(reply)["count"] == 1, reply);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::model_arguments

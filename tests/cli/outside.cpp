#include "host.hpp"

#include <string>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(guarding_the_hosts_tools_and_index)

/// Ada's turn in `room`, which stays open.
struct open_turn : host {
  open_turn() {
    furnish();
    report_dm("ada");
    report_dm("cy");
    handle = must(by_ada("begin", {{"text", "hello"}})).at("turn");
  }

  object with(const std::string& op, object fields = object::object()) {
    fields.update({{"op", op}, {"turn", handle}});
    return ask(fields);
  }

  std::string handle;
};

BOOST_FIXTURE_TEST_CASE(may_tell_takes_a_conversation_or_evidence, open_turn) {
  const auto id = with("remember", {{"text", "secret"}}).at("id");
  const object web{{"shape", "channel"}, {"visibility", "public"}};
  BOOST_TEST(with("may_tell", web).at("allowed") == true);
  with("get", {{"id", id}});
  BOOST_TEST(with("may_tell", web).at("blockers") == object::array({id}));
  BOOST_TEST(with("may_tell", {{"conversation", "ada"}}).at("allowed") == true);

  const object to_cy{{"conversation", "cy"}, {"text", "a hint"}};
  BOOST_TEST(with("may_tell", to_cy).at("allowed") == false);
  BOOST_TEST(with("vouch", to_cy).at("ok") == true);
  BOOST_TEST(with("may_tell", to_cy).at("allowed") == true);
  BOOST_TEST(with("vouch", {{"id", id}, {"revision", 1}}).at("revision") == 2);
  BOOST_TEST(outcome(by_ada("may_tell")) == "invalid");

  with("saw_untrusted");
  with("record_reply", {{"text", "from a page"}});
  BOOST_TEST(must(by_ada("history", {{"skip_tainted", true}})).at("left_out") ==
             object::array({1}));
}

BOOST_FIXTURE_TEST_CASE(stamps_are_given_checked_and_named_at_erasure, open_turn) {
  const auto stamps = object::array({with("stamp").at("stamp")});
  BOOST_TEST(must(in_dm("ada", "hearable")).at("stamps") == stamps);
  BOOST_TEST(must(in_dm("cy", "hearable", {{"among", stamps}})).at("stamps").empty());
  BOOST_TEST(with("saw", {{"stamps", {"made up"}}}).at("error") == "denied");
  BOOST_TEST(with("saw", {{"stamps", stamps}}).at("trust") == object::array({"third_party"}));
  BOOST_TEST(with("may_tell", {{"conversation", "cy"}}).at("blockers").back() == stamps.at(0));
  BOOST_TEST(must(on_a("erase", {{"conversation", "room"}})).at("stamps") == stamps);

  must(on_a("document", {{"id", "wiki"}, {"visibility", "public"}}));
  const auto page = object::array({must(on_a("stamp", {{"document", "wiki"}})).at("stamp")});
  BOOST_TEST(must(in_dm("cy", "hearable")).at("stamps") == page);
  BOOST_TEST(must(on_a("remove_document", {{"id", "wiki"}})).at("stamps") == page);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

#include "host.hpp"

namespace tacenda::test {

/// Ada has told the agent `a` a secret in her DM, and Olga owns the organisation.
struct office : host {
  object secret;

  office() {
    furnish("assistant");
    report_dm("ada");
    secret = must(in_dm("ada", "remember", {{"text", "secret"}}))["id"];
    must(by_olga("appoint", {{"role", "owner"}}));
  }

  static object by_olga(const std::string& op, object fields = object::object()) {
    fields.update({{"op", op}, {"operator", "olga"}});
    return fields;
  }
};

BOOST_FIXTURE_TEST_SUITE(operators, office)

BOOST_AUTO_TEST_CASE(a_hold_that_covers_nothing_says_so) {
  const auto on_ada = must(by_olga("hold", {{"name", "one"}, {"author", "ada"}}));
  BOOST_TEST(on_ada["covers"]["memories"] == 1);
  BOOST_TEST(!on_ada.contains("warning"));
  BOOST_TEST(must(by_olga("hold", {{"name", "two"}, {"user", "adda"}})).contains("warning"));
  BOOST_TEST(must(by_olga("holds"))["holds"][1]["user"] == "adda");
}

BOOST_AUTO_TEST_CASE(an_operator_sees_metadata_until_dismissed) {
  must(by_olga("appoint", {{"role", "agent_operator"}, {"agents", {"a"}}}));
  const auto rooms = must(by_olga("conversations", {{"agent", "a"}, {"after", "ada"}}));
  BOOST_TEST(rooms["conversations"][0]["id"] == "room");
  const object dm{{"agent", "a"}, {"conversation", "ada"}};
  const auto items = must(by_olga("items", dm));
  BOOST_TEST(items["items"][0]["id"] == secret);
  BOOST_TEST(!holds(items.dump(), "secret"));
  BOOST_TEST(must(by_olga("verdicts", dm))["records"][0]["fields"]["verdict"] == "engage");
  BOOST_TEST(outcome(by_olga("holds")) == "denied");

  const auto explain =
      by_olga("explain", {{"agent", "a"}, {"id", secret}, {"conversation", "room"}});
  BOOST_TEST(must(explain)["rule"] == "audience");
  must(by_olga("appoint", {{"role", "none"}}));
  BOOST_TEST(outcome(explain) == "denied");
}

BOOST_AUTO_TEST_CASE(an_owner_reads_a_dm_only_while_linked_to_its_person) {
  const auto read = by_olga("read_body", {{"agent", "a"}, {"id", secret}});
  BOOST_TEST(outcome(read) == "denied");
  const auto code = must(by_olga("link_code", {{"agent", "a"}}))["code"];
  BOOST_TEST(must(in_dm("ada", "link", {{"code", code}}))["operator"] == "olga");
  must(in_dm("ada", "link_confirm", {{"operator", "olga"}}));
  BOOST_TEST(must(read)["text"] == "secret");
  must(by_olga("unlink", {{"agent", "a"}}));
  BOOST_TEST(outcome(read) == "denied");
  BOOST_TEST(must({{"op", "audit"}, {"event", "body.read"}})["records"].size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_hold_keeps_a_person_from_being_forgotten) {
  must(by_ada("remember", {{"author", "ben"}, {"text", "gossip"}, {"subject", "ada"}}));
  must(by_olga("hold", {{"name", "case"}, {"author", "ada"}}));
  BOOST_TEST(must(by_olga("holds"))["holds"].dump() ==
             R"([{"agent":null,"author":"ada","conversation":null,"name":"case","space":null}])");
  const auto forget = by_olga("forget_person", {{"agent", "a"}, {"account", "ada"}});
  BOOST_TEST(ask(forget)["rule"] == "legal_hold");
  must(by_olga("lift_hold", {{"name", "case"}}));
  BOOST_TEST(must(forget)["erased"] == 1);
  BOOST_TEST(must(by_olga("forget_person", {{"account", "ada"}, {"about", true}}))["erased"] == 1);
  BOOST_TEST(texts(must(in_dm("ada", "list"))).empty());
}

BOOST_AUTO_TEST_CASE(offboarding_stops_a_personal_agent_until_it_is_reactivated) {
  const auto token = must(on_a("bind_token", {{"account", "ada"}}))["token"];
  must(on_a("bind", {{"account", "ada"}, {"token", token}}));
  must(by_olga("configure", {{"agent", "a"}, {"type", "personal"}}));
  BOOST_TEST(must(by_olga("offboard", {{"account", "ada"}}))["agents"].dump() == R"(["a"])");
  BOOST_TEST(must(on_a("get_agent"))["active"] == false);
  must(by_olga("reactivate", {{"agent", "a"}}));
  BOOST_TEST(must(by_ada("engage"))["rule"] == "principal");
}

BOOST_AUTO_TEST_CASE(the_log_is_paged_and_verified) {
  const auto page = must({{"op", "audit"}, {"after", 1}, {"limit", 1}, {"since", "1h"}})["records"];
  BOOST_REQUIRE(page.size() == 1U);
  BOOST_TEST(page[0]["seq"] == 2);
  BOOST_TEST(outcome({{"op", "audit"}, {"limit", 1'001}}) == "limit");
  const auto head = must({{"op", "audit_head"}})["head"];
  BOOST_TEST(must({{"op", "audit_verify"}, {"head", head}})["intact"] == true);
  BOOST_TEST(must({{"op", "audit_verify"}, {"head", head}, {"org", "other"}})["fault"].dump() ==
             R"({"kind":"truncated","seq":1})");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test

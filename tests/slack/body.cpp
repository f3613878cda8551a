#include "fixture.hpp"

namespace slack_test {

struct one_message : small_export {
  one_message() { append("channels.json", room("C1", "general", {"A"})); }

  /// What is remembered of a message of A's with these fields.
  std::string text_of(const std::string& fields) {
    files["general/2025-01-01.json"] = R"([{"user": "A", "ts": "1.0", )" + fields + "}]";
    const auto texts = read().texts();
    return texts.empty() ? "nothing" : texts.front();
  }

  static std::string rich(const std::string& runs) {
    return R"({"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [)" +
           runs + "]}]}";
  }
};

BOOST_FIXTURE_TEST_SUITE(slack_bodies, one_message)

BOOST_AUTO_TEST_CASE(rich_text_reads_as_the_same_message_typed) {
  append("users.json", with(member("D"), "name", "dee"));
  BOOST_TEST(text_of(R"("text": "", "blocks": [)" + rich(R"(
      {"type": "user", "user_id": "D"}, {"type": "text", "text": " "},
      {"type": "broadcast", "range": "here"}, {"type": "text", "text": " <@D> &lt; in "},
      {"type": "channel", "channel_id": "G1"}, {"type": "emoji", "name": "tada"},
      {"type": "link", "url": "https://e.org/?a&b", "text": "docs"},
      {"type": "date", "timestamp": 1, "fallback": " today"})") +
                     "]") == "@dee @here <@D> &lt; in #G1:tada:docs (https://e.org/?a&b) today");
}

BOOST_AUTO_TEST_CASE(blocks_that_mirror_the_text_add_nothing) {
  BOOST_TEST(text_of(R"("text": "1. *bo*ld &amp; <#C1|general>\n2. two", "blocks": [
      {"type": "rich_text", "elements": [{"type": "rich_text_list", "elements": [
        {"type": "rich_text_section", "elements": [{"type": "text", "text": "bo"},
          {"type": "text", "text": "ld & "}, {"type": "channel", "channel_id": "C1"}]},
        {"type": "rich_text_section", "elements": [{"type": "text", "text": "two"}]}]}]}])") ==
             "1. *bo*ld & #general\n2. two");
}

BOOST_AUTO_TEST_CASE(an_apps_blocks_are_read_with_whatever_its_text_adds) {
  const std::string blocks = R"("blocks": [
      {"type": "header", "text": {"type": "plain_text", "text": "Deploy <done>"}},
      {"type": "divider"},
      {"type": "section", "text": {"type": "mrkdwn", "text": "See <https://e.org|the log>"},
       "fields": [{"type": "mrkdwn", "text": "Took 4 min"}]},
      {"type": "markdown", "text": "a < b > c"},
      {"type": "context", "elements": [{"type": "mrkdwn", "text": "by cron"}]},
      {"type": "actions", "elements": [{"type": "button", "text": {"text": "Undo"}}]}])";
  const std::string shown =
      "Deploy <done>\nSee the log (https://e.org)\nTook 4 min\na < b > c\nby cron";
  BOOST_TEST(text_of(R"("text": "Deploy done", )" + blocks) == shown);
  BOOST_TEST(text_of(R"("text": "Good news", )" + blocks) == "Good news\n" + shown);
}

BOOST_AUTO_TEST_CASE(a_table_is_read_by_rows_in_a_block_or_an_attachment) {
  const auto table = R"([{"type": "table", "rows": [
      [{"type": "raw_text", "text": "Region"}, {"type": "raw_text", "text": "Desks"}],
      [null, {"type": "raw_number", "value": 7}], [null, null], [)" +
                     rich(R"({"type": "text", "text": "Lisbon"})") + ", " +
                     R"({"type": "raw_number", "value": 1000, "text": "1,000"}]]}])";
  const std::string shown = "Below\nRegion | Desks\n | 7\nLisbon | 1,000";
  BOOST_TEST(text_of(R"("text": "Below", "blocks": )" + table) == shown);
  BOOST_TEST(text_of(R"("text": "Below", "attachments": [{"fallback": "[no preview]", "blocks": )" +
                     table + "}]") == shown);
}

BOOST_AUTO_TEST_CASE(an_attachment_is_read_unless_it_previews_the_words_of_others) {
  BOOST_TEST(text_of(R"("attachments": [{"pretext": "Ticket", "title": "Kiosk", "text": "Broken",
      "title_link": "https://e.org", "fields": [{"title": "Owner", "value": "Ben"}],
      "fallback": "unseen", "is_share": false}, {"fallback": "Only this"}])") ==
             "Ticket\nKiosk (https://e.org)\nBroken\nOwner: Ben\nOnly this");
  for (const std::string mark :
       {R"("from_url": "u")", R"("original_url": "u")", R"("app_unfurl_url": "u")",
        R"("is_share": true)", R"("is_msg_unfurl": true)", R"("is_app_unfurl": true)"}) {
    BOOST_TEST(text_of(R"("text": "Look", "attachments": [{"text": "theirs", )" + mark + "}]") ==
               "Look");
  }
}

BOOST_AUTO_TEST_CASE(parts_that_are_null_or_odd_are_passed_over) {
  BOOST_TEST(text_of(R"("text": "hi", "blocks": null, "attachments": null)") == "hi");
  BOOST_TEST(text_of(R"("text": "hi", "attachments": [null, 7, {"fields": {}, "text": 1}],
      "blocks": [null, {"type": 7, "rows": [7]}, {"type": "rich_text_section"}])") == "hi");
  BOOST_TEST(text_of(R"("files": [null, {"name": "a.png"}])") == "shared a file: a.png");
}

BOOST_AUTO_TEST_CASE(the_agents_app_is_the_agent) {
  files["users.json"] = list({member("A"), with(member("ME"), "profile", {{"bot_id", "B1"}})});
  const auto by = [](const char* bot, int second, const char* text) {
    return with(with(said("", second, text), "user", nullptr), "bot_id", bot);
  };
  files["general/2025-01-01.json"] =
      list({with(by("B1", 1, "as a bot"), "subtype", "bot_message"), by("B1", 2, "plainly"),
            with(said("ME", 3, "by name"), "subtype", "bot_message"),
            with(by("B1", 4, "for a person"), "user", "A"),
            with(with(by("B2", 5, "another's"), "subtype", "bot_message"), "username", "ME")});
  const auto found = read();
  strings authors;
  for (const auto& message : found.messages) {
    authors.push_back(message.author->str());
  }
  BOOST_TEST(authors == (strings{"slack:T1:ME", "slack:T1:ME", "slack:T1:ME", "slack:T1:A"}));
  BOOST_TEST(found.summary.skipped[message_skip::bot] == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace slack_test

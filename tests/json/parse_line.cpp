#include <tacenda/json/line_reader.hpp>
#include <tacenda/json/parse_line.hpp>

#include <boost/test/unit_test.hpp>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace parse_line_test {

using namespace std::string_literals;
using tacenda::json::parse_line;

BOOST_AUTO_TEST_SUITE(json_line_mistakes)

BOOST_AUTO_TEST_CASE(a_usual_mistake_is_named_and_nothing_is_quoted) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"([{"a":"secret"}])", "JSON array"},
      {"[", "JSON array"},
      {" ]", "JSON array"},
      {"```jsonl", "Markdown code fence"},
      {"~~~", "Markdown code fence"},
      {"{\"a\":\"secret\"}\r{}", "LF or CRLF"},
      {"\xFF\xFE{\0}\0"s, "UTF-16"},
      {"\0{\0}"s, "UTF-16"},
      {"// secret", "no comments"},
      {"# secret", "no comments"},
      {"{} // secret", "no comments"},
      {"  {", "several lines"},
      {R"(  "a": "secret",)", "several lines"},
      {"  },", "several lines"},
      {R"({"a":"secret", })", "comma"},
      {R"({"a":"secret"},)", "comma"},
      {R"({"a":"\""} {})", "several objects"},
      {"{'a': 'secret'}", "double quotes"},
      {"{\xE2\x80\x9Csecret\xE2\x80\x9D: 1}", "double quotes"}};
  for (const auto& [line, cause] : mistakes) {
    const auto message = parse_line(line).error().message;
    BOOST_TEST(message.find(cause) != std::string::npos, message);
    BOOST_TEST(message.find("secret") == std::string::npos);
  }
}

BOOST_AUTO_TEST_CASE(what_strings_hold_is_no_mistake_and_a_valid_line_has_none) {
  const auto* broken = R"({"a":"\",} }{ {' }//" x})";
  BOOST_TEST(parse_line(broken).error().message == tacenda::json::parse(broken).error().message);
  BOOST_TEST(parse_line("{\"a\":\r\"```\"}").has_value());
}

BOOST_AUTO_TEST_CASE(a_file_that_is_one_long_line_by_mistake_says_why) {
  for (const auto& [row, cause] : {std::pair{"{}\r", "LF or CRLF"}, {"[{},", "JSON array"}}) {
    std::istringstream in{row + std::string(200, 'x')};
    tacenda::json::line_reader lines{in, {.json_line_bytes = 100}};
    BOOST_TEST(lines.next()->text.error().message.find(cause) != std::string::npos);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parse_line_test

#include <tree/fixture.hpp>

#include <tacenda/tools/folder.hpp>

#include <functional>
#include <string>

namespace tacenda::test::folders {

/// An edit hashes what it has read before it writes, which is when a rival gets its chance.
struct meddling_hasher {
  [[nodiscard]] digest sha256(std::string_view bytes) const {
    (*meddle)(bytes);
    return botan::crypto::sha256(bytes);
  }

  const std::function<void(std::string_view)>* meddle;
};

struct tended_garden : garden {
  tended_garden() { save("a.md", first); }

  /// The file's text afterwards, or the rule that refused.
  std::string after(const char* name, const char* arguments) const {
    const disk_tree own{filesystem::folder::open(root).value(), yaml::parse_store,
                        meddling_hasher{&meddle}};
    const auto reply = tools::call(own, job, name, json::value::parse(arguments));
    return reply["ok"] == true ? reply.value("text", read_file(root / "a.md"))
                               : reply["rule"].get<std::string>();
  }

  void rival_writes(const std::string& text) {
    save("a.md", first);
    meddle = [this, text](std::string_view read) {
      if (read == first) {
        save("a.md", text);
      }
    };
  }

  static constexpr std::string_view first = "one\ntwo\n";
  std::function<void(std::string_view)> meddle = [](std::string_view /*read*/) {};
};

BOOST_FIXTURE_TEST_SUITE(tools_of_a_folder, tended_garden)

BOOST_AUTO_TEST_CASE(numbers_and_ranges_come_in_any_form) {
  BOOST_TEST(after("view", R"({"path":"a.md","view_range":["2",2.0]})") == "2\ttwo\n");
  BOOST_TEST(after("view", R"({"path":"a.md","view_range":"[2, -1]"})") == "2\ttwo\n");
  BOOST_TEST(after("view", R"({"path":"a.md","view_range":[]})") == "1\tone\n2\ttwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":1.0,"insert_text":"x"})") ==
             "one\nx\ntwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":"0","insert_text":"y"})") ==
             "y\none\nx\ntwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":"","insert_text":"z"})") ==
             "field_type");
  BOOST_TEST(after("str_replace", R"({"path":"a.md","old_str":"x","new_str":0})") == "field_type");
}

BOOST_AUTO_TEST_CASE(the_single_tool_ignores_only_what_is_empty) {
  BOOST_TEST(after("memory", R"({"command":"create","path":"a.md","file_text":"new","old_str":"",
                                 "insert_line":0,"view_range":[],"new_path":null})") == "new");
  BOOST_TEST(after("memory", R"({"command":"create","path":"a.md","file_text":"",
                                 "insert_text":"meant"})") == "unknown_field");
  BOOST_TEST(after("memory", R"({"command":"append","path":"a.md"})") == "tool");
  BOOST_TEST(after("memory", R"({"path":"a.md"})") == "missing_field");
  BOOST_TEST(read_file(root / "a.md") == "new");
}

BOOST_AUTO_TEST_CASE(an_edit_is_made_anew_on_what_a_rival_wrote) {
  rival_writes("theirs\none\ntwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":0,"insert_text":"mine"})") ==
             "mine\ntheirs\none\ntwo\n");
  rival_writes("one\ntheirs\ntwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":1,"insert_text":"mine"})") ==
             "one\nmine\ntheirs\ntwo\n");
  rival_writes("theirs\none\ntwo\n");
  BOOST_TEST(after("str_replace", R"({"path":"a.md","old_str":"two","new_str":"mine"})") ==
             "theirs\none\nmine\n");
}

BOOST_AUTO_TEST_CASE(but_not_once_its_place_is_lost) {
  rival_writes("theirs\none\ntwo\n");
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":1,"insert_text":"mine"})") ==
             "precondition");
  rival_writes("two\ntwo\n");
  BOOST_TEST(after("str_replace", R"({"path":"a.md","old_str":"two"})") == "old_str");
  BOOST_TEST(read_file(root / "a.md") == "two\ntwo\n");
}

BOOST_AUTO_TEST_CASE(nor_for_ever) {
  meddle = [&](std::string_view read) { save("a.md", std::string{read} + '.'); };
  BOOST_TEST(after("insert", R"({"path":"a.md","insert_line":0,"insert_text":"mine"})") ==
             "precondition");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders

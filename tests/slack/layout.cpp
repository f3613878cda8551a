#include "fixture.hpp"

#include <utility>

namespace slack_test {

constexpr const char* composed = "caf\xC3\xA9";
constexpr const char* decomposed = "cafe\xCC\x81";

BOOST_FIXTURE_TEST_SUITE(slack_layout, small_export)

BOOST_AUTO_TEST_CASE(a_repacked_export_reads_like_a_clean_one) {
  append("channels.json", room("C1", composed, {"A"}));
  files[std::string{decomposed} + "/2025-01-01.json"] =
      "\xEF\xBB\xBF" + list({said("A", 1, "hello")}) + "\r\n";
  files["integration_logs.json"] = "not even JSON";
  for (const auto& [name, content] : std::exchange(files, {})) {
    files["My export/" + name] = content;
    files["__MACOSX/My export/" + name] = "resource fork";
  }
  files["My export/" + std::string{decomposed} + "/._2025-01-01.json"] = "resource fork";
  for (const auto& source : {as_zip(), as_folder(), as_folder() / "My export/"}) {
    const auto found = read_export(source, options).value();
    BOOST_TEST(found.texts() == strings{"hello"}, source);
    BOOST_TEST(found.summary.warnings.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_list_that_is_null_is_empty) {
  add("dms.json", room("D1", "", {"A", "ME"}), {said("A", 1, "hello")});
  for (const auto* name : {"channels.json", "groups.json", "mpims.json", "D1/2025-01-02.json"}) {
    files[name] = "null\n";
  }
  BOOST_TEST(read().texts() == strings{"hello"});
}

BOOST_AUTO_TEST_CASE(a_zip_may_spell_its_paths_otherwise) {
  append("channels.json", room("C1", "general", {"A"}));
  files["general\\2025-01-01.json"] = list({said("A", 1, "one")});
  files["./general/2025-01-02.json"] = list({said("A", 2, "two")});
  BOOST_TEST(read().texts() == (strings{"one", "two"}));
}

BOOST_AUTO_TEST_CASE(a_folder_that_two_conversations_could_own_is_not_read) {
  for (const auto& [open, closed] :
       {std::pair{"plans", "plans"}, {composed, decomposed}, {"notes", "Notes"}}) {
    files["channels.json"] = list({room("C1", open, {"A"})});
    files["groups.json"] = list({room("G1", closed, {"A"})});
    files[std::string{open} + "/2025-01-01.json"] = list({said("A", 1, "secret")});
    const auto found = read();
    BOOST_TEST(found.messages.empty(), closed);
    BOOST_TEST(found.summary.skipped_conversations[conversation_skip::ambiguous_folder] == 1U);
    BOOST_TEST(found.warns_of("\"C1\""));
  }
}

BOOST_AUTO_TEST_CASE(no_name_leads_out_of_its_folder) {
  add("dms.json", room("D1", "", {"A", "B"}), {said("A", 1, "secret")});
  append("channels.json", room("C1", "../export/D1", {"A"}));
  append("channels.json", room("C2", "linked", {"A"}));
  append("channels.json", room("C3", "d", {"A"}));
  const auto folder = as_folder();
  fs::create_directory_symlink("D1", folder / "linked");
  fs::create_directory(folder / "d");
  fs::create_symlink("../D1/2025-01-01.json", folder / "d/2025-01-01.json");
  const auto found = read_export(folder, options).value();
  BOOST_TEST(found.messages.empty());
  BOOST_TEST(found.warns_of("symbolic link"));

  files["D1/../d/2025-01-01.json"] = files["D1/2025-01-01.json"];
  BOOST_TEST(read().messages.empty());
  BOOST_TEST(read().warns_of("points out of its folder"));
}

BOOST_AUTO_TEST_CASE(messages_that_are_passed_over_get_a_warning) {
  add("channels.json", room("C1", "general", {"A"}), {});
  files["orphan/2025-01-01.json"] = files["general/2025-01-01 (1).json"] = "[]";
  BOOST_TEST(read().warns_of("\"orphan\""));
  BOOST_TEST(read().warns_of("(1).json"));
}

BOOST_AUTO_TEST_CASE(damage_names_the_file) {
  add("groups.json", room("G1", "plans", {"A", "ME"}), {said("A", 1, "fine")});
  const auto sound = files;
  const std::vector<std::pair<std::string, std::string>> damage{
      {"plans/2025-01-02.json", R"([{"text":"secret)"},
      {"plans/2025-01-02.json", ""},
      {"plans/2025-01-02.json", "{}"},
      {"plans/2025-01-02.json", R"(["secret"])"},
      {"plans/2025-01-02.json", R"([{"subtype":"group_join","user":"B"}])"},
      {"users.json", R"([{"id":"A","is_restricted":"yes"}])"},
      {"groups.json", list({room("G1", "plans", {}), room("G1", "again", {})})},
      {"dms.json", R"([{"id":"D1","members":"A"}])"}};
  for (const auto& [name, content] : damage) {
    files = sound;
    files[name] = content;
    BOOST_TEST(refusal().starts_with('"' + name + "\": "), refusal());
    BOOST_TEST(refusal().find("secret") == std::string::npos);
  }
  files = sound;
  files.erase("channels.json");
  BOOST_TEST(refusal() == R"("channels.json": the export lacks this file)");
  files.erase("users.json");
  BOOST_TEST(refusal().ends_with("no users.json or org_users.json"));
  files["one/users.json"] = files["two/users.json"] = "[]";
  BOOST_TEST(refusal().ends_with("import one at a time"));
}

BOOST_AUTO_TEST_CASE(a_damaged_zip_is_refused) {
  add("channels.json", room("C1", "general", {"A"}), {said("A", 1, "sound")});
  const auto path = as_zip();
  rewrite(path, [](std::string& bytes) { bytes.at(bytes.find("sound")) = 'w'; });
  BOOST_TEST(read_export(path, options).error().message ==
             R"("general/2025-01-01.json": CRC error)");
  fs::resize_file(path, 100);
  BOOST_TEST(read_export(path, options).error().message.find("export.zip") != std::string::npos);
  BOOST_TEST(read_export(scratch / "absent", options).error().rule == "slack_export");
}

BOOST_AUTO_TEST_CASE(a_file_past_the_limit_is_refused) {
  options.file_bytes = files["users.json"].size() - 1;
  BOOST_TEST(read_export(as_zip(), options).error().rule == "file_bytes");
  BOOST_TEST(read_export(as_folder(), options).error().rule == "file_bytes");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace slack_test

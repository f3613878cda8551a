#include "fixture.hpp"

#include <tacenda/text/framing.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace tacenda::test::folders {
BOOST_FIXTURE_TEST_SUITE(writing_files, garden)

BOOST_AUTO_TEST_CASE(each_write_advances_the_sequence_and_is_recorded) {
  fs::permissions(root / "open/note.md", fs::perms::owner_read | fs::perms::owner_write);
  BOOST_TEST(tree.put(job, "open/note.md", std::string{"\0\xff", 2})->sequence == 1);
  BOOST_TEST((fs::status(root / "open/note.md").permissions() ==
              (fs::perms::owner_read | fs::perms::owner_write)));
  BOOST_TEST(tree.put(ada, "locked/new/deep/a.md", "one")->sequence == 2);
  BOOST_TEST(tree.move(ada, "locked/new", "open/far/away")->sequence == 3);
  BOOST_TEST(read_file(root / "open/far/away/deep/a.md") == "one");
  fs::create_directory_symlink(home / "outside", root / "open/far/link");
  BOOST_TEST(tree_at(root).remove(job, "open/far")->sequence == 4);
  BOOST_TEST((!fs::exists(root / "open/far") && fs::exists(home / "outside/note.md")));
  BOOST_TEST(std::distance(fs::directory_iterator{root / ".tacenda"}, {}) == 1);
  const auto records = log();
  BOOST_TEST((records.size() == 5 && records[2].field("store_id") == "locked" && log_is_sound()));
  BOOST_TEST(records[1].event == "store.seen");
  BOOST_TEST(records[2].field("sha256") == detail::to_hex(botan::crypto::sha256("one")));
}

BOOST_AUTO_TEST_CASE(a_refusal_changes_nothing_and_adds_one_record) {
  tree.put(job, "open/first", "").value();
  const auto before = contents();
  const auto rules = digest_of("locked/STORE.yaml");
  const auto check = [&](const write_result& done, const char* kind, const char* side) {
    const auto refusal = done.error().refusal.value();
    BOOST_TEST((done.error().code == errc::denied && done.error().rule == "acl_denied"));
    BOOST_TEST(
        (refusal.actor == job && refusal.decided.store_id == "locked" && refusal.side == side));
    BOOST_TEST(done.error().message.find(side) != std::string::npos);
    audit_fields wanted{{"actor", "job"},        {"target_path", refusal.path},
                        {"store_id", "locked"},  {"yaml_path", "locked/STORE.yaml"},
                        {"mode", "deny"},        {"matched_entry", "job"},
                        {"attempt_kind", kind},  {"warn_only", "false"},
                        {"side", side},          {"reason", "acl_denied"},
                        {"rules_sha256", rules}, {"sequence", "1"}};
    std::erase_if(wanted, [](const auto& field) { return field.second.empty(); });
    BOOST_TEST((log().back().event == "memory.acl_denied" && log().back().fields == wanted));
  };
  check(tree.put(job, "locked/new/a.md", "x"), "put", "");
  check(tree.put_if(job, "locked/inner/note.md", "x", absent_file{}), "put_if", "");
  check(tree.remove(job, "locked/inner"), "delete", "");
  check(tree.remove(job, "locked/missing"), "delete", "");
  check(tree.move(job, "locked/inner/note.md", "open/a"), "move", "source");
  check(tree.move(job, "open/note.md", "locked/a"), "move", "destination");
  check(tree.move(job, "locked/inner", "locked/b"), "move", "source");
  BOOST_TEST(rule_of(tree.put(actor_id{"reader"}, "locked/a", "")) == "acl_denied");
  BOOST_TEST((contents() == before && log().size() == 10));
  BOOST_TEST(tree.put(job, "open/second", "")->sequence == 2);
}

BOOST_AUTO_TEST_CASE(the_order_is_path_size_acl_precondition) {
  const auto before = contents();
  const std::string large(limits{}.text_bytes + 1, 'x');
  BOOST_TEST(rule_of(tree.put_if(job, "locked//a", large, digest{})) == "path");
  BOOST_TEST(rule_of(tree.put_if(job, "locked/a", large, digest{})) == "text_bytes");
  BOOST_TEST(rule_of(tree.put(actor_id{""}, "open/a", "")) == "actor");
  BOOST_TEST(log().empty());
  BOOST_TEST(rule_of(tree.put_if(job, "locked/a", "", digest{})) == "acl_denied");
  BOOST_TEST(rule_of(tree.put_if(ada, "locked/new/a", "", digest{})) == "precondition");
  BOOST_TEST(rule_of(tree.put_if(ada, "open/note.md", "", digest{})) == "precondition");
  BOOST_TEST(rule_of(tree.put_if(ada, "open/note.md", "", absent_file{})) == "precondition");
  BOOST_TEST(rule_of(tree.put(ada, "locked/inner", "")) == "not_a_file");
  BOOST_TEST(rule_of(tree.put(ada, "open/note.md/a/b", "")) == "not_a_folder");
  BOOST_TEST(rule_of(tree.move(ada, "open/note.md", "locked/inner/note.md")) == "exists");
  BOOST_TEST(rule_of(tree.move(ada, "open", "open/a/b")) == "destination");
  BOOST_TEST((tree.remove(ada, "open/no/such").error().code == errc::not_found));
  BOOST_TEST((contents() == before && log().size() == 2));
  BOOST_TEST(rule_of(tree.put_if(ada, "open/note.md", "new", botan::crypto::sha256("anyone's"))) ==
             "ok");
  BOOST_TEST(rule_of(tree.put_if(ada, "open/new/a", "", absent_file{})) == "ok");
}

BOOST_AUTO_TEST_CASE(warn_writes_and_records_and_anchor_chooses_once) {
  const auto warning = tree_at(root, {enforcement::warn});
  BOOST_TEST(warning.move(job, "locked/inner", "locked/moved")->warning.value().side == "source");
  const auto records = log();
  BOOST_TEST((records.size() == 3 && records[1].field("warn_only") == "true" &&
              records[2].event == "memory.moved"));
  BOOST_TEST(
      (fs::exists(root / "locked/moved/note.md") && !warning.put(job, "open/a", "")->warning));

  const auto anchored = [&] { return tree_at(root, {enforcement::anchor}); };
  const auto early = anchored();
  for (const auto* half : {"\u00a714.4", "Store-level ACL"}) {
    save("AGENTS.md", half);
    BOOST_TEST(!anchored().enforces());
  }
  save("AGENTS.md", "## \u00a714.4 Store-level ACL\r\n");
  BOOST_TEST(rule_of(anchored().put(job, "locked/a", "")) == "acl_denied");
  BOOST_TEST(rule_of(early.put(job, "locked/a", "")) == "ok");
}

BOOST_AUTO_TEST_CASE(the_log_shows_tampering_and_survives_a_torn_line) {
  for (const auto* name : {"a", "b", "c"}) {
    tree.put(job, name, "").value();
  }
  const auto file = root / ".tacenda/audit.log";
  const auto whole = read_file(file);
  const auto head = tree.verify_log()->head;
  const auto fault_in = [&](const std::string& text) {
    write_file(file, text);
    return tree.verify_log(head).value().fault;
  };
  BOOST_TEST((fault_in(boost::replace_first_copy(whole, "path=b", "path=x")) ==
              audit_fault{tampering::edited, 2}));
  BOOST_TEST((fault_in(whole.substr(whole.find('\n') + 1)) == audit_fault{tampering::removed, 1}));
  BOOST_TEST((fault_in(whole.substr(0, whole.size() - 1)) == audit_fault{tampering::truncated, 3}));
  BOOST_TEST(fault_in(whole + std::string(300'000, 'x') + '\n').has_value());
  BOOST_TEST(rule_of(tree.put(job, "d", "")) == "audit_log");
  BOOST_TEST(fault_in(whole + "junk\n").has_value());
  BOOST_TEST((rule_of(tree.put(job, "d", "")) == "audit_log" && !fs::exists(root / "d")));
  BOOST_TEST(!fault_in(whole + "4\t17" + std::string(5'000, '0')));
  BOOST_TEST((tree.put(job, "d", "")->sequence == 4 && log_is_sound()));
}

BOOST_AUTO_TEST_CASE(a_long_log_is_read_across_its_pages) {
  std::string path = "locked";
  while (path.size() < 3'500) {
    path += '/' + std::string(200, 'x');
  }
  for (int i = 0; i < 80; ++i) {
    BOOST_TEST(!tree.put(job, path, ""));
  }
  BOOST_TEST((log().size() == 1 + 80 && log_is_sound()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::folders

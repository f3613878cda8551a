#include <tacenda/in_memory/store.hpp>
#include <tacenda/search/index_reader.hpp>
#include <tacenda/search/index_writer.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace tacenda::detail {
BOOST_AUTO_TEST_SUITE(keyword_index)

struct one_class {
  in_memory::store store;
  agent_ref agent{.id = agent_id{"aide"}};
  std::unique_ptr<transaction> work = erase_type(store)(agent.org, access::write);
  scope rows = scope{*work, agent.org}.within(agent.id);
  index_writer writer{rows};

  [[nodiscard]] std::vector<std::int64_t> holding(const std::string& term) const {
    const index_reader reader{rows, std::array{index_source{1}}};
    std::vector<std::int64_t> seqs;
    for (const auto& in : reader.match(std::array{term}, {})) {
      read_postings(in.by_term[0].bytes(), [&](const posting& each) { seqs.push_back(each.seq); });
    }
    return seqs;
  }

  /// The same, for a reader that may hold nothing. `size` is what it says before it reads.
  [[nodiscard]] std::vector<std::int64_t> paging(const std::string& word, std::size_t size) const {
    const index_reader reader{rows, std::array{index_source{1}}};
    word_matcher question{std::vector{word}, "none"};
    const auto run = reader.runs_for(question, {}, 0).at(0);
    BOOST_REQUIRE(run.unread != nullptr);
    BOOST_TEST(run.size == size);
    std::vector<std::int64_t> seqs;
    for (long_run::bookmark place; !place.is_at_end;) {
      read_postings(run.unread->read_on(place).bytes(),
                    [&](const posting& each) { seqs.push_back(each.seq); });
    }
    const std::array<std::int64_t, 6> few{0,           seqs[0], seqs[size / 2], seqs[size / 2 + 1],
                                          seqs.back(), 9'000};
    BOOST_TEST(long_run::at(std::array<const long_run*, 1>{run.unread}, few)[0].size() == 4U);
    return seqs;
  }

  [[nodiscard]] bool holds_no_term() const {
    return !rows.first<schema::bucket_row>(under()) && !rows.first<schema::block_row>(under());
  }
};

BOOST_FIXTURE_TEST_CASE(postings_follow_any_mix_of_additions_and_removals, one_class) {
  std::mt19937 random{1};
  std::map<std::int64_t, std::string> live;
  const auto remove_one = [&] {
    const auto doomed = std::next(live.begin(), static_cast<long>(random() % live.size()));
    writer.remove({.class_no = 1, .seq = doomed->first, .text = doomed->second});
    live.erase(doomed);
  };
  for (std::int64_t seq = 1; seq <= 2000; ++seq) {
    live[seq] = "w0 w" + std::to_string(random() % 5) + " w" + std::to_string(random() % 900) + ' ';
    writer.add({.class_no = 1, .seq = seq, .text = live[seq]});
    if (random() % 3 == 0) {
      remove_one();
    }
    if (const auto early = 1 + static_cast<std::int64_t>(random()) % seq;
        random() % 2 == 0 && !live.contains(early)) {
      live[early] = "w0 w" + std::to_string(random() % 5) + ' ';
      writer.insert({.class_no = 1, .seq = early, .text = live[early]});
    }
    if (random() % (seq < 1000 ? 3 : 400) == 0) {
      writer.flush();
    }
  }
  writer.flush();
  BOOST_TEST(rows.get<schema::totals_row>(std::int64_t{1}).buckets > 8);
  for (int word = 0; word < 900; word += word < 5 ? 1 : 37) {
    const auto term = 'w' + std::to_string(word);
    std::vector<std::int64_t> expected;
    for (const auto& [seq, text] : live) {
      if (text.find(term + ' ') != std::string::npos) {
        expected.push_back(seq);
      }
    }
    BOOST_TEST(holding(term) == expected);
    if (word < 5) {
      BOOST_TEST(paging(term, expected.size()) == expected);
    }
  }
  while (!live.empty()) {
    remove_one();
  }
  writer.flush();
  BOOST_TEST(holds_no_term());
}

BOOST_FIXTURE_TEST_CASE(earlier_documents_are_merged_into_full_blocks, one_class) {
  std::vector<std::int64_t> all;
  for (const std::int64_t first : {1005, 2, 1}) {
    for (auto seq = first; seq < 3000; seq += 3) {
      all.push_back(seq);
      writer.insert({.class_no = 1, .seq = seq, .text = "word"});
      if (seq % 50 == 0) {
        writer.flush();
      }
    }
  }
  writer.flush();
  std::ranges::sort(all);
  BOOST_TEST(holding("word") == all);
  for (const auto& block : rows.all<schema::block_row>(under())) {
    BOOST_TEST(block.postings.bytes.size() < 1100);
  }
  for (const auto seq : all) {
    writer.remove({.class_no = 1, .seq = seq, .text = "word"});
  }
  writer.flush();
  BOOST_TEST(holds_no_term());
}

BOOST_FIXTURE_TEST_CASE(blocks_that_the_first_format_did_not_count_are_read_for_it, one_class) {
  const auto add = [&](std::int64_t from, std::int64_t to) {
    for (auto seq = from; seq <= to; ++seq) {
      writer.add({.class_no = 1, .seq = seq, .text = "word"});
    }
    writer.flush();
  };
  add(1, 600);
  for (auto& row : rows.all<schema::bucket_row>(under())) {
    std::string uncounted;
    read_terms(row.terms.bytes, [&](const term_entry& each) {
      append_term(uncounted, {each.term, each.blocks, each.tail});
    });
    row.terms.bytes = uncounted;
    rows.put(row);
  }
  add(601, 1'200);
  BOOST_TEST(paging("word", 1'200) == holding("word"));
}

BOOST_FIXTURE_TEST_CASE(words_go_even_if_the_text_now_splits_otherwise, one_class) {
  writer.add({.class_no = 1, .seq = 1, .text = "one two"});
  writer.flush();
  writer.remove({.class_no = 1, .seq = 1, .text = "one"});
  writer.flush();
  BOOST_TEST(holds_no_term());
}

BOOST_AUTO_TEST_CASE(the_bucket_hash_is_part_of_the_stored_format) {
  // FNV-1a of "a" is 0xAF63DC4C8601EC8C.
  BOOST_TEST(bucket_of("a", std::int64_t{1} << 32U) == (0xAF63DC4C ^ 0x8601EC8C));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::detail

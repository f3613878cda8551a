#include "lockstep.hpp"
#include "random_rooms.hpp"

#include <support/stores.hpp>

#include <tacenda/operators.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The other tests here hold recall to the model. This one holds stamps and `may_tell` to recall.
namespace tacenda::test::model {

/// A host that writes each text twice: as a memory, and as a row of its own.
class doubled_host {
 public:
  doubled_host(backend kind, std::uint64_t seed, std::map<std::string, int>& reached)
      : roll_(seed), store_(kind), library_(store_.serve()), reached_(&reached) {
    roll_.audiences = true;
    library_.define_agent(aide, {.self = {bot}, .recall_unknown = seed % 2 == 0}).value();
    operators{library_}.appoint(owner_, {operator_role::owner}).value();
    for (const auto& room : rooms_) {
      report(room, any_room(roll_));
    }
    for (const auto& who : everyone) {
      report(conversation_id{who.str()}, private_room(shape::direct, {who}));
    }
  }

  void play() {
    const auto room = any_place();
    const auto who = roll_.one_of(everyone);
    if (const auto move = roll_.below(100); move < 35) {
      write(room);
    } else if (move < 50) {
      const auto changed = roll_.one_of(rooms_);
      report(changed, roll_.percent(85) ? disturbed(roll_, facts_.at(changed)) : any_room(roll_));
    } else if (move < 57) {
      library_
          .change_group(aide.org, roll_.one_of(all_groups),
                        {.members = some_readers(roll_, 2), .external = false})
          .value();
    } else if (move < 65) {
      put_document();
    } else if (move < 71) {
      link(who, roll_.one_of(everyone));
    } else if (move < 77) {
      count("unlinked", library_.unlink(aide, who).has_value());
    } else if (move < 81) {
      count("admitted", library_.admit(aide, room, who).has_value());
    } else if (move < 85) {
      drop("erased a room", library_.erase(aide, room, with_stamps));
    } else if (move < 87) {
      drop("erased a document", library_.remove_document(aide, any_document(), with_stamps));
    } else if (move < 89) {
      drop("erased a person", operators{library_}.forget_person(owner_, who, {}, with_stamps));
    }
    compare(any_place());
  }

 private:
  struct row {
    stamp_id stamp;
    account_id author;
  };

  conversation_id any_place() {
    return roll_.percent(55) ? roll_.one_of(rooms_) : conversation_id{roll_.one_of(everyone).str()};
  }

  document_id any_document() { return document_id{"d" + std::to_string(roll_.below(3))}; }

  void count(const std::string& what, bool happened) { (*reached_)[what] += happened ? 1 : 0; }

  void report(const conversation_id& room, const evidence& facts) {
    library_.report(aide, room, facts_[room] = facts).value();
  }

  void link(const account_id& newcomer, const account_id& known) {
    const auto code = library_.link_code(aide, {conversation_id{newcomer.str()}, newcomer});
    auto turn = library_.begin(aide, {conversation_id{known.str()}, known}).value();
    if (const auto asker = code ? turn.link(code->secret) : code.error()) {
      count("linked", turn.confirm_link(*asker).has_value());
    }
  }

  void write(const conversation_id& room) {
    const auto author = any_author(roll_, facts_.at(room)).value_or(ann);
    auto turn = library_.begin(aide, {room, author}).value();
    if (roll_.percent(30)) {
      turn.list({.k = 2}).value();
    }
    const bool room_only = roll_.percent(10);
    const auto text = roll_.text();
    rows_[text] = {turn.stamp({room_only}).value(), author};
    turn.remember(text, {.room_only = room_only}).value();
  }

  void put_document() {
    const auto id = any_document();
    library_.put_document(aide, {id, any_room(roll_), {{id.str()}}}).value();
    const auto stamp = library_.stamp(aide, id).value();
    BOOST_TEST(rows_.try_emplace(id.str(), row{stamp, {}}).first->second.stamp == stamp);
  }

  /// The host deletes what it is told to. Of rooms and documents it keeps the rows half the time.
  template <std::derived_from<erasure> Erasure>
  void drop(const std::string& what, const result<Erasure>& gone) {
    if (gone && (!gone->accounts.empty() || what == "erased a document" || roll_.percent(50))) {
      count(what, 0 < std::erase_if(rows_, [&](const auto& each) {
                    return std::ranges::count(gone->stamps, each.second.stamp) +
                               std::ranges::count(gone->accounts, each.second.author) >
                           0;
                  }));
    }
  }

  turn unprompted(const conversation_id& room) const {
    return library_.begin_scheduled(aide, room, {.downscope = false}).value();
  }

  void compare(const conversation_id& room) {
    auto turn = unprompted(room);
    const auto hearable = turn.hearable().value();
    std::vector<stamp_id> all;
    std::set<std::string> filtered;
    for (const auto& [text, each] : rows_) {
      all.push_back(each.stamp);
      if (std::ranges::binary_search(hearable, each.stamp)) {
        filtered.insert(text);
      }
    }
    const auto heard = turn.list({.k = 1'000}).value();
    std::set<std::string> recalled;
    for (const auto& one : heard) {
      recalled.insert(one.raw_text());
    }
    BOOST_REQUIRE(filtered == recalled);
    all.insert(all.end(), hearable.begin(), hearable.end());
    BOOST_REQUIRE(turn.hearable(all).value() == hearable);
    count("some hidden, some heard", !heard.empty() && heard.size() < rows_.size());
    if (!heard.empty()) {
      compare_telling(room, heard[roll_.below(heard.size())]);
    }
  }

  void compare_telling(const conversation_id& from, const tacenda::recalled& one) {
    const auto to = any_place();
    const bool hears = unprompted(to).get(one.id).has_value();
    auto by_id = unprompted(from);
    by_id.get(one.id).value();
    BOOST_REQUIRE(by_id.may_tell(to).value().allowed == hears);
    auto by_stamp = unprompted(from);
    const auto trusted = by_stamp.saw({rows_.at(one.raw_text()).stamp}).value().at(0);
    BOOST_REQUIRE(trusted <= one.trust);
    BOOST_REQUIRE(by_stamp.may_tell(to).value().allowed == hears);
    count(hears ? "told" : "not told", true);
    count("trusted", trusted != trust::third_party);
  }

  const std::array<conversation_id, 4> rooms_{conversation_id{"c"}, conversation_id{"c1"},
                                              conversation_id{"c%"}, conversation_id{"c_"}};
  const operator_ref owner_{aide.org, operator_id{"owner"}};
  dice roll_;
  some_store store_;
  memory library_;
  std::map<conversation_id, evidence> facts_;
  std::map<std::string, row> rows_;  // by text
  std::map<std::string, int>* reached_;
};

BOOST_AUTO_TEST_CASE(the_hosts_rows_are_heard_and_told_exactly_where_memories_are) {
  std::map<std::string, int> reached;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    doubled_host host{stores_for(seed).back(), seed, reached};
    for (int move = 0; move < (seed == 6 ? 40 : 160); ++move) {
      host.play();
    }
  }
  for (const auto* name :
       {"linked", "unlinked", "admitted", "erased a room", "erased a document", "erased a person",
        "some hidden, some heard", "told", "not told", "trusted"}) {
    BOOST_TEST(reached[name] >= 2, "'" << name << "' came up " << reached[name] << " times");
  }
}

}  // namespace tacenda::test::model

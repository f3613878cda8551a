#pragma once

#include "chance.hpp"

#include <support/sources.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::test::ranked {

/// Where a question is asked.
struct listener {
  const char* room;
  const char* author;
  bool downscope = false;
};

/// What one telling of a story leaves out or changes.
struct variation {
  std::set<std::size_t> left_out{};      ///< by their numbers among the posts
  std::string team = "team";             ///< the name of the room that Ann leaves
  std::optional<model_id> only_model{};  ///< the other models' embeddings are left out
  limits most{};
};

/// A seeded history, told to the library and noted for the reference. Ann is the principal.
///
/// "team" is frozen, and has three epochs. "crew", "news" and "paused" follow; each of the first
/// and the last is unknown at some time, and some of the last is frozen. Only an import names
/// "archive".
class story : public world {
 public:
  static inline const auto places =
      split("general forum team crew news paused archive ann bob ann+bob wiki memo plans nowhere");

  story(backend kind, std::uint64_t seed, std::size_t imports, variation told = {})
      : world(kind, told.most), dice_(seed), told_(std::move(told)) {
    bind("ann");
    set("general", workspace_channel());
    set("forum", public_channel());
    set("ann", among({"ann"}));
    set("bob", among({"bob"}));
    set("ann+bob", among({"ann", "bob"}));
    set("news", workspace_channel().following());
    set("paused", workspace_channel().following());
    set("crew", private_channel({"bob", "cat"}).following());
    rooms_["archive"] = public_channel();
    for (const auto& [team, page] : {std::pair{private_channel({"ann", "bob"}), "wiki"},
                                     {private_channel({"ann", "bob", "cat"}), "memo"},
                                     {private_channel({"bob", "cat"}), "plans"}}) {
      set("team", team);
      import_some(imports / 3);
      put(page, page == std::string{"memo"} ? among({"cat"}) : workspace_channel());
      for (int count = 0; count < 4; ++count) {
        speak(any_room());
      }
    }
    set("crew", evidence{}.following());
    speak("crew");
    set("crew", private_channel({"ann", "bob"}).following());
    speak("crew");
  }

  /// Edits and deletes, changes two documents' readers, and reports "paused" as unknown.
  void change() {
    for (int count = 0; count < 20; ++count) {
      const auto number = dice_.below(posts_.size());
      const auto text = dice_.said();
      if (count % 2 == 0) {
        edit(number, text);
      } else {
        retract(number);
      }
    }
    change_readers("memo", among({"ann", "bob"}));
    change_readers("plans", among({"bob"}));
    set("paused", evidence{}.following());
  }

  [[nodiscard]] turn begin(const listener& here) const {
    return in(here.room, here.author, {.downscope = here.downscope});
  }

  [[nodiscard]] std::vector<heard_text> heard_by(const listener& here) const {
    std::vector<heard_text> heard;
    for (const auto& one : posts_) {
      if (hears(here, one)) {
        heard.push_back(as_heard(here, one));
      }
    }
    return heard;
  }

  [[nodiscard]] std::set<std::size_t> hidden_from(const listener& here) const {
    std::set<std::size_t> hidden;
    for (std::size_t number = 0; number < posts_.size(); ++number) {
      if (!hears(here, posts_[number])) {
        hidden.insert(number);
      }
    }
    return hidden;
  }

 private:
  enum class form { imported, spoken, chunk };

  struct post : heard_text {
    form kind = form::imported;
    evidence then{};  // of its room or document, when it was said
    std::string thread{};
    bool room_only = false;
    bool deleted = false;
    model_id model{};
    std::vector<float> embedding{};
  };

  [[nodiscard]] conversation_id id_of(const std::string& room) const {
    return conversation_id{room == "team" ? told_.team : room};
  }

  [[nodiscard]] posted key_of(std::size_t number) const {
    return {id_of(posts_[number].source), posts_[number].author,
            request_key{std::to_string(number)}};
  }

  [[nodiscard]] bool tells(std::size_t number) const { return !told_.left_out.contains(number); }

  void set(const std::string& room, const evidence& facts) {
    rooms_[room] = facts;
    memories.report(agent, id_of(room), facts).value();
  }

  std::string any_room() {
    static const auto weighted = split(
        "general general general general team team team crew crew news paused paused forum ann bob "
        "ann+bob");
    return dice_.one_of(weighted);
  }

  /// Each way of hiding has a word that is a name only in what it hides.
  static const char* alias_for(const post& one) {
    if (one.source == "paused" && one.then.history == history_mode::follows) {
      return "Garden";
    }
    if (one.source == "bob") {
      return "Harbor";
    }
    return one.author.str() == "dan" ? "Kind" : nullptr;
  }

  post& draw(form kind, const std::string& place) {
    auto& one = posts_.emplace_back();
    one.kind = kind;
    one.source = place;
    one.then = rooms_.at(place);
    one.text = dice_.said();
    one.author = one.then.readers.empty() ? dice_.person() : dice_.one_of(one.then.readers);
    one.author_name = dice_.name_of(one.author);
    if (kind == form::imported && place == "paused" && dice_.percent(50)) {
      one.then.history = history_mode::frozen;
    }
    if (const auto* alias = alias_for(one); alias != nullptr && dice_.percent(50)) {
      one.author_name = alias;
    }
    one.thread = dice_.percent(15) ? "t1" : "";
    one.strand = place + '/' + one.thread;
    one.at = dice_.moment();
    one.written = ++writes_;
    one.model = model_id{dice_.one_of(std::array{"", "small", "twin", "large"})};
    one.embedding = dice_.direction(one.model.str() == "large" ? 6 : 4);
    if (dice_.percent(40) || told_.only_model.value_or(one.model) != one.model) {
      one.embedding.clear();
      one.model = {};
    }
    return one;
  }

  void import_some(std::size_t count) {
    std::vector<past_message> batch;
    for (; count > 0; --count) {
      auto& one = draw(form::imported, dice_.percent(5) ? "archive" : any_room());
      const auto subject = dice_.maybe(10, dice_.person());
      one.subject = subject.value_or(account_id{});
      one.tags = dice_.tags();
      one.room_only = dice_.percent(4);
      const bool proven = !dice_.percent(5);
      one.then = proven ? one.then : evidence{};
      if (const auto number = posts_.size() - 1; tells(number)) {
        batch.push_back({.conversation = id_of(one.source),
                         .evidence = proven ? std::make_shared<evidence>(one.then) : nullptr,
                         .author = one.author,
                         .text = one.text,
                         .key = key_of(number).key,
                         .at = one.at,
                         .subject = subject,
                         .room_only = one.room_only,
                         .embedding = one.embedding,
                         .embedding_model = one.model,
                         .author_name = one.author_name,
                         .thread = one.thread,
                         .tags = one.tags});
      }
    }
    const auto outcomes = memories.import(agent, batch).value();
    BOOST_REQUIRE(std::ranges::all_of(outcomes, [](const import_outcome& each) {
      return each.state == import_outcome::status::stored;
    }));
  }

  /// A turn remembers its message word for word, or else makes a note, which has no neighbours.
  void speak(const std::string& room) {
    clock.advance(std::chrono::minutes{10});
    auto& one = draw(form::spoken, room);
    one.at = clock.now();
    const bool is_note = dice_.percent(30);
    if (is_note) {
      one.strand.clear();
    }
    if (const auto number = posts_.size() - 1; tells(number)) {
      const auto as = key_of(number);
      memories
          .begin(agent, {as.conversation, as.author, is_note ? "note this" : one.text, as.key,
                         one.author_name, one.thread})
          .value()
          .remember(one.text, {.embedding = one.embedding, .embedding_model = one.model})
          .value();
    }
  }

  void put(const std::string& name, const evidence& facts) {
    rooms_[name] = facts;
    document_update page{.id = document_id{name},
                         .evidence = facts,
                         .author = dice_.person(),
                         .at = dice_.moment(),
                         .tags = dice_.tags()};
    for (int count = 0; count < 7; ++count) {
      auto& one = draw(form::chunk, name);
      one.author = *page.author;
      one.author_name.clear();
      one.at = *page.at;
      one.strand = name;
      one.tags = page.tags;
      page.chunks.push_back({one.text});
    }
    if (tells(posts_.size() - 1)) {
      memories.put_document(agent, page).value();
      pages_.insert(name);
    }
  }

  void change_readers(const char* page, const evidence& facts) {
    rooms_[page] = facts;
    if (pages_.contains(page)) {
      set_readers(*this, page, facts);
    }
  }

  /// Only where the edited text keeps its label.
  void edit(std::size_t number, const std::string& text) {
    auto& one = posts_[number];
    if (one.kind == form::imported && one.then.visibility && one.source != "team" &&
        one.source != "archive" && one.source != "paused" && !one.deleted && text != one.text) {
      one.text = text;
      if (tells(number)) {
        memories.amend(agent, key_of(number), text).value();
      }
    }
  }

  void retract(std::size_t number) {
    if (posts_[number].kind != form::chunk) {
      posts_[number].deleted = true;
      if (tells(number)) {
        memories.retract(agent, key_of(number)).value();
      }
    }
  }

  [[nodiscard]] const std::vector<account_id>& present(const listener& here) const {
    return rooms_.at(here.room).readers;
  }

  [[nodiscard]] bool can_read(const listener& here, const evidence& facts) const {
    if (facts.visibility != visibility::private_) {
      return facts.visibility.has_value();
    }
    return !present(here).empty() && std::ranges::includes(facts.readers, present(here));
  }

  [[nodiscard]] bool is_here(const listener& here, const account_id& who) const {
    return who.str() == here.author || std::ranges::count(present(here), who) > 0;
  }

  [[nodiscard]] bool hears(const listener& here, const post& one) const {
    const bool follows = one.kind == form::chunk || one.then.history == history_mode::follows;
    const bool in_channel = one.kind == form::chunk || one.then.shape == shape::channel;
    return !one.deleted && one.then.visibility &&
           can_read(here, follows ? rooms_.at(one.source) : one.then) &&
           (!one.room_only || one.source == here.room) &&
           (!here.downscope || !in_channel || is_here(here, one.author));
  }

  [[nodiscard]] heard_text as_heard(const listener& here, const post& one) const {
    heard_text heard = static_cast<const heard_text&>(one);
    if (one.kind == form::chunk) {
      return heard;
    }
    if (one.then.visibility == visibility::private_ && one.author.str() == "ann") {
      heard.trust = trust::principal;
    } else if (one.then.visibility == visibility::private_ && is_here(here, one.author)) {
      heard.trust = trust::participant;
    }
    if (!can_read(here, rooms_.at(one.source))) {
      heard.source.clear();
    } else if (one.source != "archive") {
      heard.conversation = id_of(one.source);
    }
    return heard;
  }

  chance dice_;
  variation told_;
  std::map<std::string, evidence> rooms_;  // documents too
  std::set<std::string> pages_;            // those that the library was given
  std::vector<post> posts_;
  std::size_t writes_ = 0;
};

}  // namespace tacenda::test::ranked

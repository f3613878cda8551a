#pragma once

#include "ranking.hpp"
#include "turn_calls.hpp"

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

/// What the model predicts for the reads of a turn.
namespace tacenda::test::model {

inline hit hit_of(const record& stored, const setting& here) {
  const auto level = trust_in(stored.from, here);
  return {{stored.text, stored.revision, stored.from.band(), level, level != trust::third_party,
           stored.from.author, stored.subject, stored.reply},
          &stored};
}

/// Newest first.
inline std::vector<hit> eligible(state& all, const turn_state& turn, const std::string& reading) {
  const auto& agent = all.agents.at(turn.agent);
  const bool messages = reading == "history";
  std::vector<hit> heard;
  for (const auto& stored : (messages ? agent.messages : agent.memories) | std::views::reverse) {
    if (stored.live && (!messages || stored.from.room == turn.here.room) &&
        all.passes(reading, against_hearing(stored.from, turn.here, turn.downscope))) {
      heard.push_back(hit_of(stored, turn.here));
    }
  }
  return heard;
}

inline void count_hearing(state& all, const hit& one, const setting& here) {
  const auto& from = one.stored->from;
  const auto count = [&](const std::string& how, bool happened) {
    all.reached["heard: " + how] += happened ? 1 : 0;
  };
  count(std::string{name_of(one.band)} + ", " + std::string{name_of(one.trust)}, true);
  count("a confidence repeated in the open",
        from.unshareable && !from.audience && !from.only_in && !from.unknown);
  auto alone = from;
  alone.echoes.clear();
  count("an echo of someone absent",
        one.trust == trust::third_party && trust_in(alone, here) > one.trust);
  count("an echo of someone present", one.trust == trust::participant && !from.echoes.empty());
  count("another's text, fenced elsewhere",
        from.workspace && !from.unshareable && !from.fences.empty() &&
            !from.fences.contains(*from.workspace) && !wrote(here, *one.stored));
  count("a summary", !from.room && !one.stored->chunk_of);
  for (const auto& source : from.follows) {
    count(source->kind() + ", " + std::string{name_of(source->now.band)}, true);
    count("a stopped source, by admission",
          source->now.band == band::confidential &&
              !here.known.all_among(source->now.named, here.readers));
  }
  count("a summary of two sources", from.follows.size() > 1);
  count("through a group", from.band() == band::confidential &&
                               here.readers.size() > here.reported.readers.size() &&
                               !here.reported.groups.empty());
  count("a workspace, beside its guest", from.band() == band::workspace && !here.guests().empty());
  count("a workspace, by its guest alone",
        from.band() == band::workspace && !here.outsiders_known());
  count("a guest who is present", from.by_guest && one.instruction);
  count("a guest who is absent", from.by_guest && from.ceiling > one.trust);
  count("an edit", one.stored->key && one.revision > 1);
  count("a copy", one.stored->copy);
  count("by admission", from.audience && !here.known.all_among(*from.audience, here.readers));
  count("by a link", from.audience && !persons{}.all_among(from.hearers(), here.readers));
  count("a linked principal", one.trust == trust::principal && from.author != here.principal);
}

inline outcome deliver(state& all, turn_state& turn, const std::vector<hit>& found,
                       std::size_t most) {
  outcome told;
  for (const auto& one : found | std::views::take(most)) {
    turn.read.insert(one.stored->number);
    auto from = one.stored->from;
    if (from.from_a_document()) {
      from.author.reset();
    }
    absorb(turn.seen, from, turn.here, turn.here.author);
    note_coverage(turn.seen, from, turn.here);
    count_hearing(all, one, turn.here);
    told.items.push_back(one);
    if (const auto& id = one.stored->chunk_of) {
      told.items.back().document = all.agents.at(turn.agent).documents.at(*id).shown;
    }
  }
  return told;
}

inline outcome predict(state& all, const call::recall& asked) {
  auto& turn = turn_in(all, asked.turn);
  auto found = eligible(all, turn, "search");
  if (!asked.query.empty()) {
    const auto& known = all.agents.at(turn.agent).known;
    const auto named = asked.options.about ? asked.options.about : turn.here.author;
    auto about = known.accounts_of(named);
    if (named && !familiar(turn.here, named)) {
      all.reached["about someone linked but absent"] += about.size() > 1 ? 1 : 0;
      about = {*named};
    }
    found = scored(std::move(found), asked.query, about);
    sort_by_score(found, all.shown);
    for (std::size_t at = 1; at < found.size() && at <= asked.options.k; ++at) {
      all.reached["tie"] += found[at].score == found[at - 1].score ? 1 : 0;
      all.reached["boost"] += found[at - 1].is_about(about) ? 1 : 0;
    }
  }
  return deliver(all, turn, found, asked.options.k);
}

inline outcome predict(state& all, const call::list& asked) {
  auto& turn = turn_in(all, asked.turn);
  auto found = eligible(all, turn, "search");
  if (asked.after) {
    const auto last = std::ranges::find_if(
        found, [&](const hit& one) { return one.stored->name == *asked.after; });
    all.require(last != found.end(), errc::not_found, "page");
    found.erase(found.begin(), last + 1);
  }
  return deliver(all, turn, found, asked.k);
}

inline outcome predict(state& all, const call::get& asked) {
  auto& turn = turn_in(all, asked.turn);
  return deliver(all, turn, {hit_of(find(all, turn, asked.memory, turn.downscope), turn.here)}, 1);
}

inline outcome predict(state& all, const call::history& asked) {
  auto& turn = turn_in(all, asked.turn);
  auto told = deliver(all, turn, eligible(all, turn, "history"), asked.count);
  std::ranges::reverse(told.items);
  for (auto& said : all.agents.at(turn.agent).messages) {
    const auto name = tag_of(said.text);
    if (said.key && std::ranges::any_of(
                        told.items, [&](const item& one) { return tag_of(one.text) == name; })) {
      said.name = name;
    }
  }
  return told;
}

}  // namespace tacenda::test::model

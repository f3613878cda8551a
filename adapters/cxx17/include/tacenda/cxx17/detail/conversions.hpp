#pragma once

#include <tacenda/cxx17/memory.hpp>
#include <tacenda/memory.hpp>

#include <algorithm>
#include <chrono>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// The facade's arguments as the core's, and the core's results as the facade's. This is C++20.
namespace tacenda::cxx17::detail {

template <class Theirs, class Ours>
consteval bool agree(std::initializer_list<std::pair<Ours, Theirs>> pairs) {
  return std::ranges::all_of(
      pairs, [](const auto& each) { return static_cast<Theirs>(each.first) == each.second; });
}

static_assert(
    agree<tacenda::agent_type, agent_type>({{agent_type::personal, tacenda::agent_type::personal},
                                            {agent_type::assistant, tacenda::agent_type::assistant},
                                            {agent_type::open, tacenda::agent_type::open}}));
static_assert(agree<tacenda::shape, shape>({{shape::direct, tacenda::shape::direct},
                                            {shape::group, tacenda::shape::group},
                                            {shape::channel, tacenda::shape::channel}}));
static_assert(
    agree<tacenda::visibility, visibility>({{visibility::private_, tacenda::visibility::private_},
                                            {visibility::workspace, tacenda::visibility::workspace},
                                            {visibility::public_, tacenda::visibility::public_}}));
static_assert(agree<tacenda::history_mode, history_mode>(
    {{history_mode::frozen, tacenda::history_mode::frozen},
     {history_mode::follows, tacenda::history_mode::follows}}));
static_assert(agree<tacenda::ranking, ranking>({{ranking::full, tacenda::ranking::full},
                                                {ranking::words, tacenda::ranking::words}}));

template <class Kind>
tacenda::id<Kind> inward(const id<Kind>& name) {
  return tacenda::id<Kind>{name.text};
}

inline tacenda::timestamp inward(timestamp moment) {
  return std::chrono::floor<tacenda::timestamp::duration>(moment);
}

inline tacenda::document_chunk inward(const document_chunk& chunk) {
  return {chunk.text, chunk.embedding};
}

template <class Item>
auto inward(const std::vector<Item>& given) {
  std::vector<decltype(inward(given.front()))> all;
  all.reserve(given.size());
  for (const auto& each : given) {
    all.push_back(inward(each));
  }
  return all;
}

template <class Item>
auto inward(const std::optional<Item>& given) {
  return given ? std::optional{inward(*given)} : std::nullopt;
}

inline tacenda::model_id inward(const std::optional<model_id>& name) {
  return tacenda::model_id{name ? name->text : ""};
}

inline tacenda::evidence inward(const evidence& facts) {
  tacenda::evidence theirs{.shape = static_cast<tacenda::shape>(facts.shape),
                           .workspace = std::optional<workspace_id>{facts.workspace},
                           .external = facts.external,
                           .readers = inward(facts.readers),
                           .complete = facts.complete,
                           .guests = inward(facts.guests),
                           .groups = inward(facts.groups),
                           .history = static_cast<tacenda::history_mode>(facts.history)};
  if (facts.visibility) {
    theirs.visibility = static_cast<tacenda::visibility>(*facts.visibility);
  }
  return theirs;
}

inline tacenda::message inward(const message& inbound) {
  return {inward(inbound.conversation), inward(inbound.author), inbound.text,
          inward(inbound.key),          inbound.author_name,    inbound.thread};
}

inline tacenda::remember_options inward(const remember_options& options) {
  return {.subject = inward(options.subject),
          .room_only = options.room_only,
          .embedding = options.embedding,
          .embedding_model = inward(options.embedding_model),
          .tags = options.tags,
          .expires = inward(options.expires)};
}

inline tacenda::posted inward(const posted& which) {
  return {inward(which.conversation), inward(which.author), inward(which.key)};
}

inline tacenda::group_change inward(const group_change& change) {
  return {.members = inward(change.members),
          .add = inward(change.add),
          .remove = inward(change.remove),
          .groups = inward(change.groups),
          .external = change.external};
}

inline tacenda::document_update inward(const document_update& document) {
  return {.id = inward(document.id),
          .evidence = inward(document.evidence),
          .chunks = inward(document.chunks),
          .title = document.title,
          .url = document.url,
          .author = inward(document.author),
          .at = inward(document.at),
          .embedding_model = inward(document.embedding_model),
          .tags = document.tags};
}

inline tacenda::destination inward(const destination& to) {
  return std::visit([](const auto& room) { return tacenda::destination{inward(room)}; }, to);
}

inline tacenda::viewpoint inward(const viewpoint& from) {
  return {inward(from.room), inward(from.author), from.downscope};
}

template <class Kind>
id<Kind> outward(const tacenda::id<Kind>& theirs) {
  return id<Kind>{theirs.str()};
}

template <class Kind>
std::vector<id<Kind>> outward(const std::vector<tacenda::id<Kind>>& theirs) {
  std::vector<id<Kind>> all;
  all.reserve(theirs.size());
  for (const auto& each : theirs) {
    all.emplace_back(each.str());
  }
  return all;
}

template <named_enum Enum>
std::string spelt(Enum value) {
  return std::string{name_of(value)};
}

/// The facade's clock may span only a few centuries.
inline timestamp outward(tacenda::timestamp moment) {
  return std::clamp(moment, inward(timestamp::min()) + tacenda::timestamp::duration{1},
                    inward(timestamp::max()));
}

inline std::vector<recalled> outward_each(std::span<const tacenda::recalled> heard) {
  std::vector<recalled> all;
  all.reserve(heard.size());
  for (const auto& each : heard) {
    recalled made{.id = memory_id{each.id.str()},
                  .band = spelt(each.band),
                  .trust = spelt(each.trust),
                  .score = each.score,
                  .raw_text = each.raw_text(),
                  .time = outward(each.written_at),
                  .author_name = each.author_name,
                  .tags = each.tags,
                  .revision = each.revision};
    if (const auto& from = each.document) {
      made.document = document_ref{document_id{from->id.str()}, from->title, from->url};
    }
    if (each.author) {
      made.author.emplace(each.author->str());
    }
    if (each.conversation) {
      made.conversation.emplace(each.conversation->str());
    }
    if (each.cut) {
      made.cut = passage{each.cut->offset, each.cut->whole_size};
    }
    all.push_back(std::move(made));
  }
  return all;
}

inline context outward(const tacenda::context& heard) {
  return {outward_each({heard.begin(), heard.end()}), heard.render(), heard.left_out()};
}

/// The result refers to `options`.
inline tacenda::recall_options inward(const recall_options& options) {
  const auto& only = options.only;
  tacenda::recall_options theirs{
      .k = options.k,
      .about = inward(options.about),
      .embedding = options.embedding,
      .embedding_model = inward(options.embedding_model),
      .ranking = static_cast<tacenda::ranking>(options.ranking),
      .only = {inward(only.since), inward(only.until), inward(only.from), only.in, only.tags},
      .budget = options.budget};
  if (options.rerank) {
    theirs.rerank = [&options](std::string_view query, std::span<const tacenda::recalled> heard) {
      return options.rerank(query, outward_each(heard));
    };
  }
  return theirs;
}

inline std::vector<std::string> outward(const std::vector<tacenda::trust>& trusts) {
  std::vector<std::string> all;
  std::ranges::transform(trusts, std::back_inserter(all), spelt<tacenda::trust>);
  return all;
}

inline telling outward(const tacenda::telling& answer) {
  return {answer.allowed, outward(answer.blockers), outward(answer.stamps)};
}

inline erasure outward(const tacenda::erasure& gone) {
  return {gone.erased, outward(gone.stamps)};
}

inline group_info outward(const tacenda::group_info& found) {
  return {outward(found.members), outward(found.groups), found.external};
}

inline document_receipt outward(const tacenda::document_receipt& stored) {
  return {spelt(stored.band), outward(stored.chunks)};
}

inline edit_outcome outward(const tacenda::edit_outcome& outcome) {
  return {spelt(outcome.state), outcome.band ? std::optional{spelt(*outcome.band)} : std::nullopt,
          outcome.erased};
}

inline preview outward(const tacenda::preview& seen) {
  preview made{spelt(seen.band), outward(seen.heard)};
  for (const auto& each : seen.withheld) {
    made.withheld.push_back({memory_id{each.id.str()}, spelt(each.rule)});
  }
  return made;
}

inline explanation outward(const tacenda::explanation& why) {
  explanation told{why.heard, spelt(why.rule), spelt(why.room_band)};
  if (why.source && why.source->document.empty()) {
    told.source_conversation.emplace(why.source->conversation.str());
  } else if (why.source) {
    told.source_document.emplace(why.source->document.str());
  }
  if (why.reader) {
    told.reader.emplace(why.reader->str());
  }
  return told;
}

}  // namespace tacenda::cxx17::detail

#pragma once

#include <tacenda/search/embedding.hpp>
#include <tacenda/search/notes.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/following.hpp>
#include <tacenda/turns/detail/noting.hpp>
#include <tacenda/turns/document.hpp>
#include <tacenda/turns/past_message.hpp>
#include <tacenda/turns/rules/source.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// What the update leaves out stays as it is `kept`.
inline entry_notes notes_of(const document_update& given, const entry_notes& kept,
                            const limits& most) {
  return checked({.is_message = true,
                  .url = given.url.value_or(kept.url),
                  .title = given.title.value_or(kept.title),
                  .tags = given.tags.empty() ? kept.tags : given.tags},
                 most);
}

/// Only another embedding of the same kind makes it another chunk.
inline bool is_same_chunk(const schema::entry_row& given, const schema::entry_row& kept) {
  return std::tie(given.author, given.written_at, given.subject, given.body.bytes) ==
             std::tie(kept.author, kept.written_at, kept.subject, kept.body.bytes) &&
         (given.dimensions != kept.dimensions || given.embedding.bytes == kept.embedding.bytes);
}

inline bool keeps_its_embedding(const schema::entry_row& given, const schema::entry_row& kept) {
  return given.dimensions == 0 || given.dimensions == kept.dimensions;
}

/// One document, in one transaction. It changes nothing until `store`.
class document_writer {
 public:
  /// `facts` were checked.
  document_writer(agent_work& work, const document_update& given, const evidence& facts)
      : work_(&work),
        given_(&given),
        before_(work.rows().find<schema::source_row>(source_of(given.id))),
        after_(read_by(facts)) {
    if (!given.chunks.empty() || given.title || given.url || given.author || given.at ||
        !given.tags.empty()) {
      draft();
    }
  }

  /// An agent that takes no text from its author still takes the readers of a document that it has.
  [[nodiscard]] bool is_observed(const person& principal) const {
    const bool only_readers = before_ && !changes_chunks();
    return !only_readers && !keeps_words_of(*work_,
                                            chunks_.empty() ? given_->author.value_or(account_id{})
                                                            : chunks_.front().author,
                                            principal);
  }

  /// For a call whose text is not taken. Readers who come with a new text may never have seen the
  /// old one, and those whom it drops must not keep it, so then no one hears the document. Returns
  /// whether anything changed.
  bool store_without_text() {
    if (before_ && replaces_ && !names_same_readers(*before_, after_)) {
      after_ = read_by({});
    }
    return store_readers();
  }

  /// Of the new embeddings, if any.
  [[nodiscard]] vector_kind kind() const {
    const auto most = std::ranges::max_element(chunks_, {}, &schema::entry_row::dimensions);
    return vector_kind{changes_chunks() ? most->dimensions : 0};
  }

  /// The pool that its chunks will be in.
  [[nodiscard]] label_class pool() {
    auto in = class_for(after_.source);
    in.readers = {std::make_shared<const schema::source_row>(replaced())};
    return work_->memories().class_of(pool_for(*work_, in));
  }

  import_outcome::status store() {
    using status = import_outcome::status;
    const auto derived = replaces_ ? remove_old_chunks() : memory_set{};
    after_ = replaces_ ? replaced() : after_;
    if (!embedded_.empty()) {
      work_->memories().set_embeddings(embedded_);
    }
    if (before_) {
      store_readers();
    } else {
      work_->rows().put(after_);
    }
    if (replaces_) {
      add_chunks(derived);
    }
    if (!before_) {
      return status::stored;
    }
    return changes_chunks() || before_ != after_ ? status::amended : status::repeated;
  }

  [[nodiscard]] document_receipt receipt() const {
    return {look_up_sources(work_->org().rows(), work_->rows(), {after_.source}).at(0).band,
            given_->chunks.empty() ? std::vector<memory_id>{} : ids_};
  }

 private:
  [[nodiscard]] bool changes_chunks() const { return replaces_ || !embedded_.empty(); }

  [[nodiscard]] schema::source_row read_by(const evidence& facts) const {
    const schema::source_row fresh{
        .source = source_of(given_->id), .document = given_->id, .pooled = true};
    auto next = with_readers(before_.value_or(fresh), facts);
    if (before_ && (before_->accounts != next.accounts || before_->groups != next.groups)) {
      ++next.epoch;
    }
    return next;
  }

  bool store_readers() {
    const bool changes = before_ && before_ != after_;
    if (changes) {
      after_.pooled = after_.pooled && !is_long();
      change_source(*work_, *before_, after_);
    }
    return changes;
  }

  /// A long one leaves the pools when its readers change, so that the next change moves nothing.
  [[nodiscard]] bool is_long() const {
    constexpr std::size_t most_moved = 32;
    const auto in = intern(*work_, class_for(after_.source));
    return work_->rows()
               .all<schema::pooled_row>(under(in.number), {.limit = most_moved + 1})
               .size() > most_moved;
  }

  /// With new chunks, nothing is left live that was sealed or indexed for earlier readers.
  [[nodiscard]] schema::source_row replaced() const {
    auto fresh = after_;
    fresh.sealed = fresh.band >= band::confidential;
    fresh.pooled = true;
    return fresh;
  }

  std::vector<schema::entry_row> live_chunks() {
    std::vector<schema::entry_row> live;
    if (before_) {
      const auto in = intern(*work_, class_for(after_.source));
      work_->memories().for_each_live(class_no_ = in.number, [&](const schema::entry_row& entry) {
        if (entry.kind == schema::entry_kind::chunk && !work_->org().is_veiled(entry.seq)) {
          ids_.push_back(entry.memory);
          live.push_back(work_->memories().opened(in, entry));
        }
      });
    }
    return live;
  }

  /// Makes the chunks that the document is to have, and finds whether it has them already.
  void draft() {
    const auto live = live_chunks();
    const bool keeps = given_->chunks.empty() && !live.empty();
    const auto notes = notes_of(
        *given_, keeps ? unpacked(live.front().subject.str()) : entry_notes{}, work_->limits());
    schema::entry_row like{
        .kind = schema::entry_kind::chunk,
        .author = given_->author.value_or(keeps ? live.front().author : account_id{}),
        .written_at = given_->at.value_or(live.empty() ? work_->now() : live.front().written_at),
        .subject = packed(notes)};
    for (const auto& chunk : given_->chunks) {
      chunks_.emplace_back(like).body = {chunk.text};
      embed(chunks_.back(), chunk.embedding, given_->embedding_model, work_->limits());
    }
    for (const auto& chunk : keeps ? std::span{live} : std::span<const schema::entry_row>{}) {
      chunks_.emplace_back(like).body = chunk.body;
      chunks_.back().dimensions = chunk.dimensions;
      chunks_.back().embedding = chunk.embedding;
    }
    replaces_ = !chunks_.empty() && !std::ranges::equal(chunks_, live, is_same_chunk);
    for (std::size_t i = 0; !replaces_ && i < live.size(); ++i) {
      if (!keeps_its_embedding(chunks_[i], live[i])) {
        embedded_.emplace_back(work_->memories().live(ids_[i]).value(), chunks_[i]);
      }
    }
    if (replaces_ && !keeps && !given_->at) {
      for (auto& chunk : chunks_) {
        chunk.written_at = work_->now();
      }
    }
  }

  /// Returns what was derived from them, and is kept. Once the author is another, forgetting the
  /// last would not find that, so it goes now.
  memory_set remove_old_chunks() {
    memory_set old;
    memory_set derived;
    bool changes_hands = false;
    if (before_) {
      work_->memories().for_each_record(class_no_, [&](const schema::entry_row& entry) {
        if (entry.kind == schema::entry_kind::chunk) {
          old.insert(entry.memory);
          changes_hands =
              changes_hands || (!entry.author.empty() && entry.author != chunks_.front().author);
          derived.merge(work_->memories().derived_from(entry.memory));
        }
      });
    }
    if (!old.empty()) {
      work_->org().require_purge();
      work_->record("document.replaced", {{"document", given_->id.str()}});
      if (!changes_hands) {
        retire(*work_, derived);
      } else if (!discard(*work_, derived).held) {
        derived.clear();
      }
      const auto gone = work_->memories().discard_alone(old).gone;
      work_->rows().erase<schema::derivation_row>(each_of(gone));
    }
    return derived;
  }

  /// What was derived from the old chunks goes with the first of the new.
  void add_chunks(const memory_set& derived) {
    const auto in = intern(*work_, class_for(after_.source));
    ids_.clear();
    for (auto& chunk : chunks_) {
      ids_.push_back(add_entry(*work_, in, std::move(chunk)).id);
    }
    for (const auto& id : derived) {
      work_->rows().put(schema::derivation_row{ids_.front(), id});
    }
  }

  agent_work* work_;
  const document_update* given_;
  std::optional<schema::source_row> before_;
  schema::source_row after_;
  std::int64_t class_no_ = 0;
  std::vector<schema::entry_row> chunks_;
  std::vector<memory_id> ids_;
  bool replaces_ = false;
  /// Chunks that stay, and get embeddings.
  std::vector<std::pair<schema::revision_row, schema::entry_row>> embedded_;
};

}  // namespace tacenda::detail

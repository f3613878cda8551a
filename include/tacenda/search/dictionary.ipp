#pragma once

#include <tacenda/search/dictionary.hpp>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY std::int64_t dictionary::apply(const term_changes& changes) {
  std::map<std::int64_t, pending_terms> by_bucket;
  for (const auto& [term, change] : changes) {
    by_bucket[bucket_of(term, totals_->buckets, how_)].emplace(term, &change);
  }
  prefixes wanted;
  for (const auto& [bucket, pending] : by_bucket) {
    wanted.add(totals_->class_no, bucket);
  }
  const auto stored = rows_->all<schema::bucket_row>(wanted);
  auto next = stored.begin();
  words_left_ = 0;
  for (auto& [bucket, pending] : by_bucket) {
    const bool exists = next != stored.end() && next->bucket == bucket;
    const auto before = exists ? std::string_view{(next++)->terms.bytes} : std::string_view{};
    auto after = edit_bucket(before, pending);
    totals_->bucket_bytes += std::ssize(after) - std::ssize(before);
    write_bucket(bucket, std::move(after));
  }
  if (totals_->bucket_bytes > totals_->buckets * bucket_size) {
    grow();
  }
  return words_left_;
}

TACENDA_BODY std::vector<std::string> dictionary::terms() const {
  std::vector<std::string> all;
  for_each_term([&](const term_entry& entry) { all.emplace_back(entry.term); });
  return all;
}

TACENDA_BODY std::int64_t dictionary::last_seq() const {
  const auto bucket = rows_->find<schema::bucket_row>(
      totals_->class_no, bucket_of(every_document, totals_->buckets, how_));
  const auto listing = bucket ? find_term(bucket->terms.bytes, every_document) : std::nullopt;
  if (!listing || !listing->tail.empty()) {
    return listing ? extent_of(listing->tail).last_seq : 0;
  }
  return rows_
      ->first<schema::block_row>(under(totals_->class_no, every_document), {.descending = true})
      .value_or(schema::block_row{})
      .last_seq;
}

/// A hint has one posting, of no document.
inline void note_hint(term_changes& changes, std::optional<std::string> hint, bool is_added) {
  if (hint) {
    changes[*std::move(hint)] = is_added ? term_change{{posting{}}, {}} : term_change{{}, {0}};
  }
}

TACENDA_BODY void dictionary::follow_with_hints(const stemmer& stems) {
  term_changes hints;
  for (const auto& term : std::exchange(new_terms_, {})) {
    note_hint(hints, hint_for(term, stems), true);
  }
  for (const auto& term : std::exchange(emptied_terms_, {})) {
    note_hint(hints, hint_for(term, stems), false);
  }
  apply(hints);
}

TACENDA_BODY void dictionary::make_hints(const stemmer& stems) {
  spread_over(static_cast<std::size_t>(totals_->buckets), false);
  new_terms_ = terms();
  follow_with_hints(stems);
}

TACENDA_BODY std::string dictionary::edit_bucket(std::string_view before, pending_terms& pending) {
  std::string after;
  read_terms(before, [&](const term_entry& entry) {
    if (auto change = pending.extract(entry.term)) {
      edit_term(after, entry, *change.mapped());
    } else {
      append_term(after, entry);
    }
  });
  for (const auto& [term, change] : pending) {
    edit_term(after, {.term = term}, *change);
  }
  return after;
}

inline std::vector<posting> merged(std::string_view run, std::span<const posting> added) {
  std::vector<posting> all;
  read_postings(run, [&](const posting& each) { all.push_back(each); });
  const auto middle = all.insert(all.end(), added.begin(), added.end());
  std::ranges::inplace_merge(all, middle, {}, &posting::seq);
  return all;
}

TACENDA_BODY std::span<const posting> dictionary::merge_into_blocks(
    term_entry& entry, std::span<const posting> added) const {
  if (entry.blocks == 0) {
    return added;
  }
  const auto late = entry.tail.empty() ? added.end()
                                       : std::ranges::lower_bound(added, first_seq_of(entry.tail),
                                                                  {}, &posting::seq);
  for (std::span early{added.begin(), late}; !early.empty();) {
    const auto found = rows_->first<schema::block_row>(
        under(totals_->class_no, entry.term), {.descending = true, .after = early.back().seq + 1});
    auto key = found ? found->first_seq : early.front().seq;
    const auto from = std::ranges::lower_bound(early, key, {}, &posting::seq);
    const auto before = found ? std::string_view{found->postings.bytes} : std::string_view{};
    // A full block is halved, so that the next merge does not split it again.
    const auto most = before.size() < block_size ? block_size + tail_size : block_size / 2;
    entry.blocks += found ? 0 : 1;
    posting_run piece;
    for (const auto& next : merged(before, {from, early.end()})) {
      if (piece.bytes().size() > most) {
        write_block(entry.term, std::exchange(key, next.seq), std::exchange(piece, {}));
        ++entry.blocks;
      }
      piece.append(next);
    }
    write_block(entry.term, key, piece);
    early = {early.begin(), from};
  }
  return {late, added.end()};
}

/// What was never counted stays so.
inline std::uint64_t count_in_blocks(const term_entry& before, const term_entry& after,
                                     std::int64_t gained) {
  if (after.blocks == 0 || (before.blocks > 0 && before.in_blocks == 0)) {
    return 0;
  }
  return before.in_blocks + static_cast<std::uint64_t>(gained + extent_of(before.tail).count -
                                                       extent_of(after.tail).count);
}

TACENDA_BODY void dictionary::edit_term(std::string& bucket, term_entry entry,
                                        const term_change& change) {
  const bool was_there = entry.blocks > 0 || !entry.tail.empty();
  const auto before = entry;
  removed_ = 0;
  std::vector<posting> reordered;
  if (change.backdated) {
    reordered = merged(entry.tail, merge_into_blocks(entry, change.added));
    entry.tail = {};
  }
  const auto& added = change.backdated ? reordered : change.added;
  posting_run tail{entry.tail};
  for (const auto& next : added) {
    tail.append(next);
    if (tail.bytes().size() > (&next == &added.back() ? tail_size : block_size)) {
      write_block(entry.term, first_seq_of(tail.bytes()), tail);
      tail = {};
      ++entry.blocks;
    }
  }
  auto bytes = tail.release();
  if (!change.removed.empty()) {
    entry.blocks -= entry.blocks > 0 ? remove_from_blocks(entry.term, change.removed) : 0;
    bytes = without(entry.term, bytes, change.removed).release();
  }
  entry.tail = bytes;
  entry.in_blocks = count_in_blocks(before, entry, std::ssize(change.added) - removed_);
  if (was_there != (entry.blocks > 0 || !bytes.empty()) && !word_in(entry.term).empty()) {
    (was_there ? emptied_terms_ : new_terms_).emplace_back(entry.term);
  }
  append_term(bucket, entry);
}

TACENDA_BODY std::uint64_t dictionary::remove_from_blocks(std::string_view term,
                                                          std::span<const std::int64_t> seqs) {
  std::uint64_t emptied = 0;
  while (!seqs.empty()) {
    auto block = rows_->first<schema::block_row>(under(totals_->class_no, term),
                                                 {.descending = true, .after = seqs.back() + 1});
    if (!block) {
      break;
    }
    const auto kept = without(term, block->postings.bytes, seqs);
    if (kept.size() == 0) {
      rows_->erase<schema::block_row>(under(totals_->class_no, term, block->first_seq));
      ++emptied;
    } else if (kept.bytes() != block->postings.bytes) {
      write_block(term, block->first_seq, kept);
    }
    seqs = {seqs.begin(), std::ranges::lower_bound(seqs, block->first_seq)};
  }
  return emptied;
}

TACENDA_BODY posting_run dictionary::without(std::string_view term, std::string_view run,
                                             std::span<const std::int64_t> seqs) {
  posting_run kept;
  read_postings(run, [&](const posting& each) {
    if (!std::ranges::binary_search(seqs, each.seq)) {
      kept.append(each);
      return;
    }
    ++removed_;
    if (term == every_document) {
      words_left_ += each.length;
    } else if (!term.starts_with(subject_mark)) {
      words_left_ -= each.frequency;
    }
  });
  return kept;
}

TACENDA_BODY void dictionary::write_block(std::string_view term, std::int64_t first_seq,
                                          const posting_run& run) const {
  const auto [last_seq, count] = run.whole();
  rows_->put(schema::block_row{
      totals_->class_no, std::string{term}, first_seq, last_seq, count, {run.bytes()}});
}

TACENDA_BODY void dictionary::write_bucket(std::int64_t bucket, std::string terms) const {
  if (terms.empty()) {
    rows_->erase<schema::bucket_row>(under(totals_->class_no, bucket));
  } else {
    rows_->put(schema::bucket_row{totals_->class_no, bucket, {std::move(terms)}});
  }
}

TACENDA_BODY void dictionary::grow() {
  const auto needed = static_cast<std::uint64_t>(totals_->bucket_bytes / bucket_size) + 1;
  spread_over(std::bit_ceil(needed), true);
}

TACENDA_BODY void dictionary::spread_over(std::size_t count, bool with_hints) {
  std::vector<std::string> buckets(count);
  for_each_term([&](const term_entry& entry) {
    if (with_hints || !is_hint(entry.term)) {
      append_term(
          buckets[static_cast<std::size_t>(bucket_of(entry.term, std::ssize(buckets), how_))],
          entry);
    }
  });
  totals_->buckets = totals_->bucket_bytes = 0;
  for (auto& terms : buckets) {
    totals_->bucket_bytes += std::ssize(terms);
    write_bucket(totals_->buckets++, std::move(terms));
  }
}

}  // namespace tacenda::detail

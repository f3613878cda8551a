#pragma once

#include <limits>
#include <map>
#include <tacenda/concepts/schema/index.hpp>
#include <tacenda/search/long_run.hpp>

namespace tacenda::detail {

TACENDA_BODY std::size_t long_run::size() const {
  if (!passes_ && entry_.in_blocks > 0) {
    return entry_.in_blocks + static_cast<std::size_t>(extent_of(entry_.tail).count);
  }
  std::size_t count = 0;
  for (bookmark place; !place.is_at_end;) {
    count += read_on(place).size();
  }
  return count;
}

TACENDA_BODY posting_run long_run::read_on(bookmark& from) const {
  posting_run page;
  while (page.size() == 0 && !from.is_at_end) {
    std::size_t blocks = 0;
    rows_->scan<schema::block_row>(
        under(class_no_, entry_.term), {.after = from.last_block, .limit = page_blocks_},
        [&](const schema::block_row& block) {
          page.extend(block.postings.bytes, {block.last_seq, block.documents});
          from.last_block = block.first_seq;
          ++blocks;
        });
    if (blocks < page_blocks_) {
      page.extend(entry_.tail);
      from.is_at_end = true;
    }
    if (passes_) {
      page = postings_where(page.bytes(), passes_);
    }
  }
  return page;
}

TACENDA_BODY std::vector<posting_run> long_run::at(std::span<const long_run* const> runs,
                                                   std::span<const std::int64_t> seqs) {
  struct reading {
    posting_run found;
    std::int64_t from;  // all that is this late has been read
  };
  std::map<std::string_view, reading> terms;
  for (const auto* run : runs) {
    const auto tail = run->entry_.tail;
    terms.try_emplace(
        run->entry_.term,
        reading{postings_at(tail, seqs),
                tail.empty() ? std::numeric_limits<std::int64_t>::max() : first_seq_of(tail)});
  }
  for (auto seq = seqs.rbegin(); seq != seqs.rend() && !runs.empty(); ++seq) {
    prefixes unread;
    for (auto& [term, each] : terms) {
      if (each.from > *seq) {
        unread.add(runs.front()->class_no_, term);
        each.from = 0;
      }
    }
    runs.front()->rows_->scan<schema::block_row>(
        unread, {.descending = true, .after = *seq + 1, .limit = 1},
        [&](const schema::block_row& block) {
          auto& each = terms.at(block.term);
          auto earlier = postings_at(block.postings.bytes, seqs);
          earlier.extend(each.found.bytes(), each.found.whole());
          each = {std::move(earlier), block.first_seq};
        });
  }
  std::vector<posting_run> found;
  found.reserve(runs.size());
  for (const auto* run : runs) {
    found.push_back(terms.at(run->entry_.term).found);
  }
  return found;
}

}  // namespace tacenda::detail

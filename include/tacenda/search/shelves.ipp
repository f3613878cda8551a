#pragma once

#include <algorithm>
#include <bitset>
#include <iterator>
#include <map>
#include <range/v3/action/sort.hpp>
#include <range/v3/action/unique.hpp>
#include <set>
#include <tacenda/search/index_terms.hpp>
#include <tacenda/search/shelves.hpp>

namespace tacenda::detail {

TACENDA_BODY std::string_view shelves::shelf::bucket(std::int64_t number) const {
  const auto found = loaded.find(number);
  return found == loaded.end() ? std::string_view{} : found->second;
}

TACENDA_BODY shelves::shelf& shelves::add(shelf added) {
  auto& kept = all_.emplace_back(std::move(added));
  by_class_[kept.class_no].push_back(&kept);
  return kept;
}

TACENDA_BODY void shelves::add_dictionary(std::int64_t class_no, std::int64_t buckets, spread how,
                                          std::string_view language) {
  add({class_no, kind::dictionary, buckets, how, language});
}

TACENDA_BODY void shelves::add_in_memory(std::int64_t class_no, const term_lists& postings) {
  add({.class_no = class_no, .kind = kind::in_memory, .is_whole = true})
      .loaded.emplace(0, bytes_.emplace_back(postings.as_bucket()));
}

TACENDA_BODY void shelves::add_segments(std::vector<schema::segment_row> segments,
                                        page_opener open) {
  std::ranges::sort(segments, {}, &schema::segment_row::first_seq);
  const auto& reader = segments_.emplace(*rows_, std::move(segments), std::move(open));
  for (std::size_t i = 0; i < reader.segments().size(); ++i) {
    add({reader.segments()[i].class_no, kind::segment, reader.header(i).buckets(),
         spread::by_family, reader.header(i).language(), i});
  }
}

TACENDA_BODY std::vector<std::int64_t> shelves::with_others() const {
  std::vector<std::int64_t> numbers;
  for (const auto& [class_no, own] : by_class_) {
    if (own.size() > 1) {
      numbers.push_back(class_no);
    }
  }
  return numbers;
}

TACENDA_BODY void shelves::load(std::span<const place> wanted) {
  // A range of this many rows costs about what two of them cost singly.
  constexpr std::int64_t few_buckets = 8;
  prefixes whole;
  prefixes single;
  std::vector<place> sealed;
  for (auto from = wanted.begin(); from != wanted.end(); ++from) {
    const auto [in, bucket] = *from;
    const bool has_more = from + 1 != wanted.end() && (from + 1)->first == in;
    if (in->is_whole) {
      continue;
    }
    if (in->kind == kind::segment) {
      sealed.push_back(*from);
    } else if (bucket < 0 || (has_more && in->buckets <= few_buckets)) {
      in->is_whole = true;
      in->loaded.reserve(static_cast<std::size_t>(in->buckets));
      whole.add(in->class_no);
    } else if (in->loaded.try_emplace(bucket).second) {
      single.add(in->class_no, bucket);
    }
  }
  for (const auto* where : {&whole, &single}) {
    rows_->scan<schema::bucket_row>(*where, {}, [&](schema::bucket_row&& row) {
      by_class_.at(row.class_no).front()->loaded[row.bucket] =
          bytes_.emplace_back(std::move(row.terms.bytes));
    });
  }
  load_from_segments(sealed);
}

TACENDA_BODY void shelves::load_from_segments(std::span<const place> wanted) {
  std::vector<place> missing;
  std::vector<segment_reader::piece> pieces;
  for (const auto& [in, bucket] : wanted) {
    for (auto next = std::max<std::int64_t>(bucket, 0);
         next < (bucket < 0 ? in->buckets : bucket + 1); ++next) {
      if (in->loaded.try_emplace(next).second) {
        missing.emplace_back(in, next);
        pieces.push_back({in->segment, segments_.value().header(in->segment).bucket(next)});
      }
    }
  }
  auto read = pieces.empty() ? std::vector<std::string>{} : segments_.value().read(pieces);
  for (std::size_t i = 0; i < read.size(); ++i) {
    missing[i].first->loaded[missing[i].second] = bytes_.emplace_back(std::move(read[i]));
  }
}

TACENDA_BODY void shelves::add_relatives(std::vector<shelved_entry>& found,
                                         std::span<shelf* const> in,
                                         std::span<const std::uint32_t> families) {
  std::vector<place> places;
  for (auto* each : in) {
    const auto first = std::ssize(places);
    for (const auto family : families) {
      const place next{each, bucket_of(family, each->buckets)};
      if (std::find(places.begin() + first, places.end(), next) == places.end()) {
        places.push_back(next);
      }
    }
  }
  load(places);
  std::bitset<1U << 12U> is_near;
  for (const auto family : families) {
    is_near.set(family >> 20U);
  }
  for (const auto& each : places) {
    read_terms(each.first->bucket(each.second), [&](const term_entry& entry) {
      const auto family = family_of_term(entry.term);
      if (is_near[family >> 20U] && std::ranges::count(families, family) > 0) {
        found.emplace_back(each.first, entry);
      }
    });
  }
}

TACENDA_BODY std::vector<shelves::found_run> shelves::runs_for(word_matcher& question,
                                                               std::string_view language,
                                                               std::span<const std::string> others,
                                                               std::size_t most_bytes) {
  std::vector<std::uint32_t> families;
  std::ranges::transform(question.stems(), std::back_inserter(families), family_of);
  std::ranges::transform(others, std::back_inserter(families), hash_of);
  std::vector<shelf*> hinted;
  std::vector<place> unhinted;
  for (auto& in : all_) {
    if (in.language == language) {
      hinted.push_back(&in);
    } else {
      unhinted.emplace_back(&in, -1);
    }
  }
  std::vector<shelved_entry> entries;
  add_relatives(entries, hinted, families);

  std::set<const shelf*> hinting;
  std::vector<std::uint32_t> further;
  for (const auto& [in, entry] : entries) {
    if (is_hint(entry.term) && std::ranges::count(families, hint_in(entry.term).family) == 0) {
      hinting.insert(in);
      further.push_back(hint_in(entry.term).family);
    }
  }
  further |= ranges::actions::sort | ranges::actions::unique;
  std::erase_if(hinted, [&](const shelf* in) { return !hinting.contains(in); });
  add_relatives(entries, hinted, further);

  const auto is_idle = [&](std::string_view term) {
    return question.uses_of(term).empty() && std::ranges::count(others, term) == 0;
  };
  std::erase_if(entries, [&](const shelved_entry& each) { return is_idle(each.second.term); });
  load(unhinted);
  for (const auto& each : unhinted) {
    for (const auto& [number, bucket] : each.first->loaded) {
      read_terms(bucket, [&](const term_entry& entry) {
        if (!is_idle(entry.term)) {
          entries.emplace_back(each.first, entry);
        }
      });
    }
  }
  const auto unread = unread_runs(entries, most_bytes);
  auto runs = whole_runs(entries);
  runs.insert(runs.end(), unread.begin(), unread.end());
  return runs;
}

TACENDA_BODY std::vector<shelves::found_run> shelves::unread_runs(
    std::vector<shelved_entry>& entries, std::size_t most_bytes) {
  auto room = most_bytes / block_size;
  const auto page = (room / 8) + 1;
  // A short run is not worth a scan of its own, however many there are.
  const auto is_held = [&](const shelved_entry& each) {
    return each.first->kind != kind::dictionary || each.second.blocks <= page / 8 ||
           word_in(each.second.term).empty();
  };
  const auto long_ones = std::ranges::stable_partition(entries, is_held);
  std::ranges::sort(long_ones, {}, [](const shelved_entry& each) { return each.second.blocks; });
  auto next = long_ones.begin();
  for (; next != long_ones.end() && next->second.blocks <= room; ++next) {
    room -= next->second.blocks;
  }
  std::vector<found_run> runs;
  for (const auto& [in, entry] : std::span{next, entries.end()}) {
    runs.push_back({.class_no = in->class_no,
                    .term = entry.term,
                    .postings = {},
                    .unread = &unread_.emplace_back(*rows_, in->class_no, entry, page)});
  }
  entries.erase(next, entries.end());
  return runs;
}

TACENDA_BODY std::vector<shelves::found_run> shelves::whole_runs(
    std::span<const shelved_entry> entries) {
  std::vector<found_run> runs(entries.size());
  std::map<std::size_t, posting_run> long_ones;
  read_runs(entries, [&](std::size_t i, std::string_view run, const extent& whole) {
    const auto& [in, entry] = entries[i];
    if (entry.blocks > 0) {
      long_ones[i].extend(run, whole);
    }
    runs[i] = {in->class_no, entry.term, entry.tail,
               runs[i].size + static_cast<std::size_t>(whole.count)};
  });
  for (auto& [i, list] : long_ones) {
    runs[i].postings = keep(list.release());
  }
  return runs;
}

TACENDA_BODY void shelves::for_each_run(std::span<const class_term> wanted,
                                        const run_visitor& visit) {
  std::vector<place> places;
  std::vector<std::size_t> terms;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const auto& [class_no, term] = wanted[i];
    for (auto* in : by_class_.at(class_no)) {
      if (in->kind != kind::segment || !is_open_term(term)) {
        places.emplace_back(in, bucket_of(term, in->buckets, in->how));
        terms.push_back(i);
      }
    }
  }
  load(places);
  std::vector<shelved_entry> entries;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto& [in, bucket] = places[i];
    if (const auto entry = find_term(in->bucket(bucket), wanted[terms[i]].second)) {
      terms[entries.size()] = terms[i];
      entries.emplace_back(in, *entry);
    }
  }
  read_runs(entries, [&](std::size_t i, std::string_view run, const extent& whole) {
    visit(terms[i], run, whole);
  });
}

TACENDA_BODY void shelves::read_runs(std::span<const shelved_entry> entries,
                                     const run_visitor& visit) {
  prefixes with_blocks;
  std::vector<segment_reader::piece> pieces;
  for (const auto& [in, entry] : entries) {
    if (entry.blocks > 0 && in->kind == kind::segment) {
      pieces.push_back({in->segment, segments_.value().header(in->segment).run_of(entry).place});
    } else if (entry.blocks > 0) {
      with_blocks.add(in->class_no, entry.term);
    }
  }
  std::size_t next = 0;
  rows_->scan<schema::block_row>(with_blocks, {}, [&](const schema::block_row& block) {
    const auto is_its = [&](const shelved_entry& each) {
      return each.first->class_no == block.class_no && each.first->kind == kind::dictionary &&
             each.second.term == block.term;
    };
    next = static_cast<std::size_t>(std::ranges::find_if(entries.subspan(next), is_its) -
                                    entries.begin());
    visit(next, block.postings.bytes, {block.last_seq, block.documents});
  });
  const auto runs = pieces.empty() ? std::vector<std::string>{} : segments_.value().read(pieces);
  auto run = runs.begin();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (const auto& [in, entry] = entries[i]; entry.blocks > 0 && in->kind == kind::segment) {
      visit(i, *run++, segments_.value().header(in->segment).run_of(entry).whole);
    } else {
      visit(i, entry.tail, extent_of(entry.tail));
    }
  }
}

TACENDA_BODY std::vector<shelves::place> shelves::places_of(std::string_view term) {
  std::vector<place> places;
  for (auto& in : all_) {
    if (in.kind != kind::segment) {
      places.emplace_back(&in, bucket_of(term, in.buckets, in.how));
    }
  }
  load(places);
  return places;
}

TACENDA_BODY std::vector<std::int64_t> shelves::classes_with(std::string_view term) {
  std::vector<std::int64_t> numbers;
  for (const auto& [in, bucket] : places_of(term)) {
    if (find_term(in->bucket(bucket), term)) {
      numbers.push_back(in->class_no);
    }
  }
  return numbers;
}

TACENDA_BODY void shelves::list_backwards(
    std::int64_t before, const std::function<bool(std::int64_t, std::string_view)>& visit) {
  for (const auto& [in, bucket] : places_of(every_document)) {
    const auto listing = find_term(in->bucket(bucket), every_document);
    window older{.descending = true, .after = before, .limit = 2};
    for (bool more = listing && visit(in->class_no, listing->tail) && listing->blocks > 0; more;
         older.limit *= 2) {
      const auto blocks = rows_->all<schema::block_row>(under(in->class_no, every_document), older);
      for (const auto& block : blocks) {
        more = visit(in->class_no, block.postings.bytes);
        older.after = block.first_seq;
      }
      more = more && blocks.size() == older.limit;
    }
  }
}

}  // namespace tacenda::detail

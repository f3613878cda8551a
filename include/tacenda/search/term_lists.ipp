#pragma once

#include <tacenda/search/bucket.hpp>
#include <tacenda/search/term_lists.hpp>
#include <tacenda/search/tokenizer.hpp>

namespace tacenda::detail {

TACENDA_BODY std::uint32_t term_lists::add(const document& plain, std::uint32_t voice) {
  auto words = plain.is_searched ? document_terms(plain.text) : std::vector<std::string>{};
  const posting once{
      .seq = plain.seq, .length = static_cast<std::uint32_t>(words.size()), .voice = voice};
  boost::unordered_flat_map<std::string, posting> own;
  const auto note = [&](std::string&& term, const posting& each) {
    if (const auto [known, is_new] = own.try_emplace(std::move(term), each); !is_new) {
      ++known->second.frequency;
    }
  };
  for (auto& word : words) {
    note(std::move(word), once);
  }
  for_each_telling_term(plain, plain.is_searched, once, note);
  for (const auto& word :
       name_words_of(plain.voice.empty() || !plain.is_searched ? "" : plain.notes.author_name)) {
    note(marked(term_kind::name, word), {.seq = plain.seq, .voice = voice});
  }
  note(marked(term_kind::member, {}), {.seq = plain.seq});
  for (const auto& [term, each] : own) {
    lists_[term].append(each);
  }
  return once.length;
}

TACENDA_BODY std::uint32_t term_lists::add_whole(const document& plain, std::uint32_t voice) {
  const auto length = add(plain, voice);
  lists_[std::string{every_document}].append({.seq = plain.seq, .length = length, .voice = voice});
  for_each_open_term(plain, plain.is_searched, voice, [&](std::string&& term, const posting& each) {
    lists_[std::move(term)].append(each);
  });
  return length;
}

TACENDA_BODY void term_lists::merge(std::string_view term, std::string_view run,
                                    const std::set<std::int64_t>& gone) {
  auto kept = postings_where(run, [&](const posting& each) { return !gone.contains(each.seq); });
  if (kept.size() > 0) {
    auto& list = lists_[std::string{term}];
    // What is merged in is mostly the older.
    kept.merge(list.bytes(), list.whole());
    list = std::move(kept);
  }
}

TACENDA_BODY std::string term_lists::as_bucket() const {
  std::string bucket;
  for (const auto& [term, list] : lists_) {
    append_term(bucket, {.term = term, .tail = list.bytes()});
  }
  return bucket;
}

}  // namespace tacenda::detail

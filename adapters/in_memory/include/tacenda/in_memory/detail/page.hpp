#pragma once

#include <tacenda/concepts/varint.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace tacenda::in_memory::detail {

using tacenda::detail::append_sized;
using tacenda::detail::byte_reader;

/// Some pairs in key order, packed in one string: what all their keys start with, and then the rest
/// of each key with its value.
class page {
 public:
  struct pair {
    std::string_view key_end;
    std::string_view value;
  };

  [[nodiscard]] bool empty() const { return pairs().empty(); }
  [[nodiscard]] std::string_view stem() const { return byte_reader{bytes_}.sized(); }

  [[nodiscard]] std::string_view pairs() const {
    byte_reader all{bytes_};
    all.sized();
    return all.rest();
  }

  static pair take(std::string_view& pairs) {
    byte_reader next{pairs};
    const pair first{next.sized(), next.sized()};
    pairs = next.rest();
    return first;
  }

  /// The pairs whose keys are `key` or later.
  [[nodiscard]] std::string_view from(std::string_view key) const {
    auto rest = pairs();
    if (!key.starts_with(stem())) {
      return key < stem() ? rest : rest.substr(rest.size());
    }
    key.remove_prefix(stem().size());
    for (auto next = rest; !next.empty() && take(next).key_end < key;) {
      rest = next;
    }
    return rest;
  }

  void put(std::string_view key, std::string_view value) {
    if (!key.starts_with(stem())) {
      *this = restemmed(pairs(), shared_start(key, stem()));
    }
    const auto later = from(key);
    key.remove_prefix(stem().size());
    auto kept = later;
    if (auto next = later; !next.empty() && take(next).key_end == key) {
      kept = next;
    }
    std::string added;
    append_sized(added, key);
    append_sized(added, value);
    bytes_.replace(bytes_.size() - later.size(), later.size() - kept.size(), added);
  }

  /// From `low` up to, but not including, `high`.
  void erase(std::string_view low, std::string_view high) {
    const auto later = from(low).size();
    bytes_.erase(bytes_.size() - later, later - from(high).size());
  }

  [[nodiscard]] bool is_overfull() const {
    auto rest = pairs();
    return rest.size() > most_bytes && (take(rest), !rest.empty());
  }

  /// Keeps about half of at least two pairs, and returns the later ones.
  page split() {
    const auto all = pairs();
    auto later = all;
    take(later);
    for (auto next = later; take(next), next.size() > all.size() / 2;) {
      later = next;
    }
    auto second = compacted(later);
    *this = compacted(all.substr(0, all.size() - later.size()));
    return second;
  }

  [[nodiscard]] std::string first_key() const {
    auto all = pairs();
    return std::string{stem()}.append(take(all).key_end);
  }

  void shrink() { bytes_.shrink_to_fit(); }

 private:
  static constexpr std::size_t most_bytes = 3'000;

  static std::string_view shared_start(std::string_view left, std::string_view right) {
    return {left.begin(), std::ranges::mismatch(left, right).in1};
  }

  [[nodiscard]] page compacted(std::string_view some) const {
    auto rest = some;
    const auto first = take(rest).key_end;
    auto last = first;
    while (!rest.empty()) {
      last = take(rest).key_end;
    }
    return restemmed(some, std::string{stem()}.append(shared_start(first, last)));
  }

  [[nodiscard]] page restemmed(std::string_view some, std::string_view new_stem) const {
    page made;
    made.bytes_.clear();
    made.bytes_.reserve(new_stem.size() + some.size() + 2);
    append_sized(made.bytes_, new_stem);
    for (std::string key; !some.empty();) {
      const auto [key_end, value] = take(some);
      append_sized(made.bytes_,
                   std::string_view{key.assign(stem()).append(key_end)}.substr(new_stem.size()));
      append_sized(made.bytes_, value);
    }
    return made;
  }

  std::string bytes_ = std::string(1, '\0');
};

}  // namespace tacenda::in_memory::detail

#pragma once

#include <tacenda/concepts/varint.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// In bytes. A row of this size nearly always fits the part of a 4 KiB page that SQLite gives it.
inline constexpr std::size_t block_size = 768;

/// A term in its bucket.
struct term_entry {
  std::string_view term;
  std::uint64_t blocks = 0;  ///< how many rows hold its older postings
  std::string_view tail{};   ///< its newest postings
  /// The postings in those rows. Zero says nothing: the first format did not count them.
  std::uint64_t in_blocks = 0;
};

/// Both counts are stored as one number, so that the first format's buckets read as they are.
inline constexpr unsigned block_count_bits = 28;

/// These are part of the stored format, so they cannot be a library's hash, which may change: this
/// is 64-bit FNV-1a.
[[nodiscard]] inline std::uint64_t wide_hash_of(std::string_view bytes,
                                                std::string_view prefix = {}) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const auto part : {prefix, bytes}) {
    for (const unsigned char byte : part) {
      hash = (hash ^ byte) * 0x100000001B3U;
    }
  }
  return hash;
}

[[nodiscard]] inline std::uint32_t hash_of(std::string_view bytes) {
  const auto hash = wide_hash_of(bytes);
  return static_cast<std::uint32_t>(hash ^ (hash >> 32U));
}

[[nodiscard]] inline std::int64_t bucket_of(std::uint32_t hash, std::int64_t buckets) {
  return static_cast<std::int64_t>(hash) & (buckets - 1);
}

[[nodiscard]] inline std::int64_t bucket_of(std::string_view term, std::int64_t buckets) {
  return bucket_of(hash_of(term), buckets);
}

/// A term with no posting left is not written, so a forgotten word leaves nothing behind.
inline void append_term(std::string& bucket, const term_entry& entry) {
  if (entry.blocks > 0 || !entry.tail.empty()) {
    append_sized(bucket, entry.term);
    append_varint(bucket, entry.blocks | (entry.in_blocks << block_count_bits));
    append_sized(bucket, entry.tail);
  }
}

[[gnu::always_inline]] inline term_entry next_term(byte_reader& bytes) {
  const auto term = bytes.sized();
  const auto counts = bytes.varint();
  return {term, counts & ((1U << block_count_bits) - 1), bytes.sized(), counts >> block_count_bits};
}

template <std::invocable<const term_entry&> Visit>
void read_terms(std::string_view bucket, Visit visit) {
  for (byte_reader bytes{bucket}; !bytes.done();) {
    visit(next_term(bytes));
  }
}

inline std::optional<term_entry> find_term(std::string_view bucket, std::string_view term) {
  for (byte_reader bytes{bucket}; !bytes.done();) {
    if (const auto entry = next_term(bytes); entry.term == term) {
      return entry;
    }
  }
  return std::nullopt;
}

}  // namespace tacenda::detail

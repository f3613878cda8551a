#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// What is known here of SQLite's file format.
namespace tacenda::sqlite::detail {

using page_view = std::span<const unsigned char>;

[[nodiscard]] inline std::size_t big_endian(page_view bytes) {
  std::size_t number = 0;
  for (const auto each : bytes) {
    number = number << 8U | each;
  }
  return number;
}

/// The space between a page's cell pointers and its cells. SQLite never reads it, and leaves copies
/// there of the rows that it moves. It is the only unused space that `secure_delete` misses.
///
/// Empty unless the page is certainly a sound one of an index tree, which is what a table without
/// row ids is. The database has at most `most_pages`.
[[nodiscard]] inline page_view unused_space(page_view page, std::uint64_t most_pages) {
  constexpr unsigned char interior = 2;
  constexpr unsigned char leaf = 10;
  constexpr std::size_t smallest_page = 512;
  constexpr std::size_t largest_page = 65'536;
  if (page.size() < smallest_page || (page[0] != interior && page[0] != leaf)) {
    return {};
  }
  // Overflow pages and those of the free list have no type. They begin with a page's number.
  if (big_endian(page.first(4)) <= most_pages) {
    return {};
  }
  const auto field = [&](std::size_t at) { return big_endian(page.subspan(at, 2)); };
  const auto first_free_block = field(1);
  const auto cells = field(3);
  const auto content = field(5) == 0 ? largest_page : field(5);
  // A pointer map, which `auto_vacuum` adds, can begin like an interior page without cells.
  if (page[0] == interior && cells == 0) {
    return {};
  }
  const std::size_t header = page[0] == interior ? 12 : 8;
  const auto unused = header + 2 * cells;
  const auto in_content = [&](std::size_t at) { return at >= content && at < page.size(); };
  if (unused > content || content > page.size() ||
      (first_free_block != 0 && !in_content(first_free_block))) {
    return {};
  }
  for (auto pointer = header; pointer < unused; pointer += 2) {
    if (!in_content(field(pointer))) {
      return {};
    }
  }
  return page.subspan(unused, content - unused);
}

}  // namespace tacenda::sqlite::detail

#pragma once

#include <tacenda/policy/misuse.hpp>
#include <tacenda/policy/spelling.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tacenda {
namespace detail {

/// A row without its entry's type, so that rows alike share all later instantiations.
template <class Action, class... Axis>
struct need {
  std::string_view entry;
  Action action;
  bool own_counts;
};

template <class Entry, class Need>
struct entry_row {
  Need need;

  /// Marks an entry that acts on many items: actions held only on own items never open it.
  [[nodiscard]] consteval entry_row in_bulk() const { return {{need.entry, need.action, false}}; }
};

template <class Entry>
struct row_start {
  /// The entry is open to a role that holds `action` on any of these axes, tried in this order.
  template <detail::scoped_enum Axis, detail::scoped_enum... Other, detail::scoped_enum Action>
  [[nodiscard]] static consteval entry_row<Entry, need<Action, Axis, Other...>> needs(
      Action action) {
    if constexpr (requires { Entry::entry_name; }) {
      return {{Entry::entry_name, action, true}};
    } else {
      return {{type_name<Entry>(), action, true}};
    }
  }
};

// Entries are found by deducing a base class. With `hana::map`, the time to compile grows too fast
// for hundreds of keys.
template <class Entry, std::size_t Position>
struct slot {};

template <class Positions, class... Entry>
struct entry_index;

template <std::size_t... Position, class... Entry>
struct entry_index<std::index_sequence<Position...>, Entry...> : slot<Entry, Position>... {};

inline constexpr std::size_t no_position = static_cast<std::size_t>(-1);

template <class Entry, std::size_t Position>
consteval std::size_t deduce_position(const slot<Entry, Position>* /*index*/) {
  return Position;
}

template <class Entry>
consteval std::size_t deduce_position(const void* /*index*/) {
  return no_position;
}

/// `no_position` unless `Entry` has exactly one row.
template <class Index, class Entry>
inline constexpr std::size_t position_in = deduce_position<Entry>(static_cast<Index*>(nullptr));

template <std::size_t Position, class Entry>
std::type_identity<Entry> deduce_entry(const slot<Entry, Position>* index);

template <class Index, std::size_t Position>
using entry_at = typename decltype(deduce_entry<Position>(static_cast<Index*>(nullptr)))::type;

consteval std::size_t first_without_position(std::span<const std::size_t> positions) {
  for (std::size_t row = 0; row < positions.size(); ++row) {
    if (positions[row] == no_position) {
      return row;
    }
  }
  return no_position;
}

template <class Index, class... Need>
struct entry_table {
  using index = Index;

  boost::hana::basic_tuple<Need...> needs;
};

template <class... Entry, class... Need>
constexpr auto make_entry_table(const Need&... needs) {
  using index = entry_index<std::index_sequence_for<Entry...>, Entry...>;
  constexpr std::array<std::size_t, sizeof...(Entry)> positions{position_in<index, Entry>...};
  constexpr std::size_t twice = first_without_position(positions);
  if constexpr (twice != no_position) {
    require::entry_is_mapped_once<entry_at<index, twice>, false>();
  }
  return entry_table<index, Need...>{boost::hana::basic_tuple<Need...>{needs...}};
}

}  // namespace detail

/// Starts the row of an entry point: `on<read_note>.needs<shelf>(action::read)`. The entry is named
/// after its type, unless that has a static `entry_name`.
template <class Entry>
inline constexpr detail::row_start<Entry> on{};

/// The `entries` member of a policy. Each entry point has one row.
template <class... Entry, class... Need>
[[nodiscard]] consteval auto entries(detail::entry_row<Entry, Need>... rows) {
  return detail::make_entry_table<Entry...>(rows.need...);
}

/// The entries of another policy, and then `more`. It cannot replace a row.
template <class Positions, class... Base, class... BaseNeed, class... Entry, class... Need>
[[nodiscard]] consteval auto extend(
    const detail::entry_table<detail::entry_index<Positions, Base...>, BaseNeed...>& base,
    detail::entry_row<Entry, Need>... more) {
  return boost::hana::unpack(base.needs, [&](const BaseNeed&... needs) {
    return detail::make_entry_table<Base..., Entry...>(needs..., more.need...);
  });
}

}  // namespace tacenda

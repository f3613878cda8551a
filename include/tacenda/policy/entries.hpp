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

/// Roles of any axes, as a type. A compiler's report prints them by name.
template <auto... Role>
struct role_list {};

/// The part of a row that is in no type.
template <class Action>
struct row_terms {
  std::string_view entry;
  Action action;
  bool own_counts = true;
  bool sends = false;
  bool off = false;
};

/// A row without its entry's type, so that rows alike share all later instantiations. `Least` is
/// the `role_list` that `only_for` gave.
template <class Action, class Least, class... Axis>
struct need {
  row_terms<Action> terms;
};

/// What `extend` is to do to the row that `Entry` has already.
template <class Entry, class Least, class... Axis>
struct row_change;

template <class Entry, auto... Least, class... Axis>
struct row_change<Entry, role_list<Least...>, Axis...> {
  bool turns_off = false;

  /// Widens the row: a role that holds its action on one of these axes opens it too.
  template <detail::scoped_enum... More>
  [[nodiscard]] consteval row_change<Entry, role_list<Least...>, Axis..., More...> also() const {
    return {turns_off};
  }

  /// Narrows the row: the caller must also have `Role`, or a higher one on its axis.
  template <detail::scoped_enum auto Role>
  [[nodiscard]] consteval row_change<Entry, role_list<Least..., Role>, Axis...> only_for() const {
    return {turns_off};
  }

  /// Closes the row to every role and every right.
  [[nodiscard]] consteval row_change off() const { return {true}; }

  template <class Action, auto... Old, class... OldAxis>
  [[nodiscard]] constexpr need<Action, role_list<Old..., Least...>, OldAxis..., Axis...> applied_to(
      need<Action, role_list<Old...>, OldAxis...> row) const {
    row.terms.off = row.terms.off || turns_off;
    return {row.terms};
  }
};

template <class Entry, class Need>
struct entry_row {
  Need need;

  /// Marks an entry that acts on many items: actions held only on own items never open it.
  [[nodiscard]] consteval entry_row in_bulk() const {
    entry_row marked = *this;
    marked.need.terms.own_counts = false;
    return marked;
  }

  /// Marks an entry that takes a turn's text elsewhere. Only a turn authorizes it, and only for a
  /// destination.
  [[nodiscard]] consteval entry_row sends() const {
    entry_row marked = *this;
    marked.need.terms.sends = true;
    return marked;
  }

  /// The caller must also have `Role`, or a higher one on its axis.
  template <detail::scoped_enum auto Role>
  [[nodiscard]] consteval auto only_for() const {
    const auto narrowed = row_change<Entry, role_list<Role>>{}.applied_to(need);
    return entry_row<Entry, std::remove_const_t<decltype(narrowed)>>{narrowed};
  }
};

/// As refusals, tables and the audit log give it.
template <class Entry>
consteval std::string_view name_of_entry() {
  if constexpr (requires { Entry::entry_name; }) {
    return Entry::entry_name;
  } else {
    return type_name<Entry>();
  }
}

template <class Entry>
struct row_start : row_change<Entry, role_list<>> {
  /// The entry is open to a role that holds `action` on any of these axes, tried in this order.
  template <detail::scoped_enum Axis, detail::scoped_enum... Other, detail::scoped_enum Action>
  [[nodiscard]] static consteval entry_row<Entry, need<Action, role_list<>, Axis, Other...>> needs(
      Action action) {
    return {{{name_of_entry<Entry>(), action}}};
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

template <class Positions, class... Base, class... BaseNeed, class... Entry, class... Need>
constexpr auto with_rows(const entry_table<entry_index<Positions, Base...>, BaseNeed...>& base,
                         const entry_row<Entry, Need>&... more) {
  return boost::hana::unpack(base.needs, [&](const BaseNeed&... needs) {
    return detail::make_entry_table<Base..., Entry...>(needs..., more.need...);
  });
}

template <bool Applies, class Change, class Need>
constexpr auto changed_if(const Change& change, const Need& row) {
  if constexpr (Applies) {
    return change.applied_to(row);
  } else {
    return row;
  }
}

template <class Positions, class... Base, class... BaseNeed, class Entry, class... Part>
constexpr auto with_rows(const entry_table<entry_index<Positions, Base...>, BaseNeed...>& base,
                         const row_change<Entry, Part...>& change) {
  require::changed_entry_has_a_row<Entry, (std::is_same_v<Entry, Base> || ...)>();
  return boost::hana::unpack(base.needs, [&](const BaseNeed&... needs) {
    return detail::make_entry_table<Base...>(
        detail::changed_if<std::is_same_v<Entry, Base>>(change, needs)...);
  });
}

template <class Row>
concept new_row = requires(const Row& row) { row.need; };

template <class Row>
concept row_or_change = new_row<Row> || requires(const Row& change) { change.turns_off; };

}  // namespace detail

/// Starts the row of an entry point: `on<read_note>.needs<shelf>(action::read)`. The entry is named
/// after its type, unless that has a static `entry_name`. In `extend`, it may start a change to a
/// row instead: `.also<Axis>()`, `.only_for<Role>()` or `.off()`.
template <class Entry>
inline constexpr detail::row_start<Entry> on{};

/// The `entries` member of a policy. Each entry point has one row.
template <class... Entry, class... Need>
[[nodiscard]] consteval auto entries(detail::entry_row<Entry, Need>... rows) {
  return detail::make_entry_table<Entry...>(rows.need...);
}

/// The entries of another policy, and then new rows. It cannot replace a row.
template <class Index, class... Need, detail::new_row... Row>
[[nodiscard]] consteval auto extend(const detail::entry_table<Index, Need...>& base, Row... more) {
  return detail::with_rows(base, more...);
}

/// The same with changes to its rows among them, taken in order.
template <class Index, class... Need, detail::row_or_change First, detail::row_or_change... Row>
  requires(!(detail::new_row<First> && ... && detail::new_row<Row>))
[[nodiscard]] consteval auto extend(const detail::entry_table<Index, Need...>& base, First first,
                                    Row... more) {
  if constexpr (sizeof...(Row) == 0) {
    return detail::with_rows(base, first);
  } else {
    return extend(detail::with_rows(base, first), more...);
  }
}

}  // namespace tacenda

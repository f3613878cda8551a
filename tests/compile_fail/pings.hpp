#pragma once

#include <tacenda/tools/tool_set.hpp>

using namespace tacenda;

/// A tool whose handler takes the permit of `Entry`.
template <class Tool, class Entry = Tool>
struct pinging {  // NOLINT(bugprone-crtp-constructor-accessibility): the tools stay aggregates
  static constexpr auto description = "Ping.";
  static json::value schema() { return tools::schema_of({}); }
  static Tool read(json::object& /*fields*/) { return {}; }
  static json::value run(turn& /*in*/, permit<Entry> /*allowed*/) { return {}; }
};

struct ping : pinging<ping> {};
struct unmapped_ping : pinging<unmapped_ping> {};
struct borrowing_ping : pinging<borrowing_ping, ping> {};
struct aimless_ping : pinging<aimless_ping, sending<aimless_ping>> {};

struct recalling_ping : pinging<recalling_ping> {
  static constexpr std::string_view entry_name = "recall";
};

struct policy : turn_policy {
  static constexpr auto entries =
      extend(turn_policy::entries, on<ping>.needs<turn_role>(action::read),
             on<borrowing_ping>.needs<turn_role>(action::read),
             on<recalling_ping>.needs<turn_role>(action::read),
             on<aimless_ping>.needs<turn_role>(action::read).sends());
};

#pragma once

#include <tacenda/turns/detail/rates.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>

namespace tacenda::detail {

inline constexpr std::int64_t seconds_an_hour = 3600;

/// Keys are never negative, so seconds are counted from an hour before the clock's zero.
inline std::int64_t tally_second(timestamp now) {
  const auto second = std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count();
  return std::max<std::int64_t>(second, 0) + seconds_an_hour;
}

TACENDA_BODY void check_rate(const agent_work& work, schema::activity what,
                             const account_set& accounts, std::size_t most,
                             std::string_view limit) {
  prefixes theirs;
  for (const auto& account : accounts) {
    theirs.add(what, account);
  }
  std::size_t count = 0;
  work.rows().scan<schema::tally_row>(
      theirs, {.after = tally_second(work.now()) - seconds_an_hour},
      [&](schema::tally_row&& row) { count += static_cast<std::size_t>(row.count); });
  if (count >= most) {
    raise(errc::quota, std::string{limit},
          "the limit " + std::string{limit} + " is " + std::to_string(most) + "; try again later");
  }
}

TACENDA_BODY void tally(const agent_work& work, schema::activity what, const account_id& account) {
  const auto second = tally_second(work.now());
  work.rows().erase<schema::tally_row>(under(what, account),
                                       {.descending = true, .after = second - seconds_an_hour + 1});
  auto row = work.rows()
                 .find<schema::tally_row>(what, account, second)
                 .value_or(schema::tally_row{what, account, second, 0});
  ++row.count;
  work.rows().put(row);
}

}  // namespace tacenda::detail

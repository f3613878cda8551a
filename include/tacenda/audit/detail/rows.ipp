#pragma once

#include <tacenda/audit/detail/rows.hpp>
#include <tacenda/text/scanning.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY schema::audit_row row_of(audit_record record) {
  std::string lines;
  for (const auto& [name, value] : record.fields) {
    lines.append(name).append("\t").append(value).append("\n");
  }
  return {record.seq,
          record.at,
          std::move(record.event),
          std::move(lines),
          std::move(record.previous),
          std::move(record.hash)};
}

TACENDA_BODY audit_record record_of(schema::audit_row row) {
  audit_record record{
      row.seq, row.at, std::move(row.event), {}, std::move(row.previous), std::move(row.hash)};
  for (std::string_view rest = row.fields; !rest.empty();) {
    auto line = take_until(rest, "\n");
    const auto name = take_until(line, "\t");
    record.fields.emplace_back(name, line);
  }
  return record;
}

TACENDA_BODY audit_head head_in(const scope& rows) {
  auto last = rows.first<schema::audit_row>(under(), {.descending = true});
  return last ? audit_head{last->seq, std::move(last->hash)} : audit_head{};
}

}  // namespace tacenda::detail

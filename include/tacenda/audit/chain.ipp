#pragma once

#include <tacenda/audit/chain.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/text/utf8.hpp>

namespace tacenda {

TACENDA_BODY audit_chain::audit_chain(std::string name, digester hash, std::int64_t keyed_from,
                                      digester mac)
    : name_(std::move(name)),
      hash_(std::move(hash)),
      keyed_from_(keyed_from),
      mac_(std::move(mac)) {}

TACENDA_BODY audit_record audit_chain::next(const audit_head& head, timestamp at,
                                            std::string_view event,
                                            const audit_fields& fields) const {
  audit_record record{.seq = head.seq + 1, .at = at, .event = printable(event)};
  for (const auto& [name, value] : fields) {
    if (!value.empty()) {
      record.fields.emplace_back(printable(name), printable(value));
    }
  }
  record.previous = head.hash;
  record.hash = hash_of(record, head.hash);
  return record;
}

TACENDA_BODY std::string audit_chain::hash_of(const audit_record& record,
                                              std::string_view previous) const {
  auto bytes = detail::framed({"tacenda/v1/audit", name_, previous, std::to_string(record.seq),
                               std::to_string(record.at.time_since_epoch().count()), record.event});
  for (const auto& [name, value] : record.fields) {
    bytes += detail::framed({name, value});
  }
  return detail::to_hex(mac_ && record.seq >= keyed_from_ ? mac_(bytes) : hash_(bytes));
}

TACENDA_BODY std::string audit_chain::printable(std::string_view text) {
  std::string out;
  while (!text.empty() && out.size() < longest_value) {
    const auto point = detail::take_code_point(text);
    const bool bad = point == detail::malformed || detail::is_control(point);
    detail::append_code_point(out, bad ? 0xFFFD : point);
  }
  return out;
}

}  // namespace tacenda

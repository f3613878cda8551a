#include "audit_forms.hpp"

#include "moments.hpp"
#include "output/json.hpp"

#include <tacenda/json/object.hpp>

#include <boost/algorithm/string/trim.hpp>

#include <cstdint>
#include <map>

namespace tacenda::cli {

std::string head_text(const audit_head& head) {
  return std::to_string(head.seq) + ':' + head.hash;
}

audit_head parse_head(std::string_view text) {
  const auto trimmed = boost::algorithm::trim_copy(std::string{text});
  text = trimmed;
  const auto seq = take_number<std::int64_t>(text).value_or(-1);
  const std::size_t digits = seq == 0 ? 0 : 2 * digest{}.size();
  if (seq < 0 || !text.starts_with(':') || text.size() != 1 + digits ||
      text.find_first_not_of("0123456789abcdef", 1) != std::string_view::npos) {
    detail::raise(errc::invalid, "head", "a head is NUMBER:HASH, as `audit head` prints it");
  }
  return {seq, std::string{text.substr(1)}};
}

json::value describe_record(const audit_record& record) {
  auto fields = json::value::object();
  auto order = json::value::array();
  for (const auto& [name, value] : record.fields) {
    auto& kept = fields[name];
    if (kept.is_string()) {
      kept = json::value::array({kept});
    }
    if (kept.is_array()) {
      kept.push_back(value);
    } else {
      kept = value;
    }
    order.push_back(name);
  }
  return {{"seq", record.seq},
          {"time", as_json(record.at)},
          {"time_ms", record.at.time_since_epoch().count()},
          {"event", record.event},
          {"fields", std::move(fields)},
          {"order", std::move(order)},
          {"previous", record.previous},
          {"hash", record.hash}};
}

audit_record parse_record(const json::value& described) {
  json::object given{described};
  audit_record record{.seq = given.required<std::int64_t>("seq"),
                      .at = timestamp{timestamp::duration{given.required<std::int64_t>("time_ms")}},
                      .event = given.required<std::string>("event"),
                      .previous = given.required<std::string>("previous"),
                      .hash = given.required<std::string>("hash")};
  const auto* fields = given.find("fields");
  std::map<std::string, std::size_t> taken;
  for (auto& name : given.required<std::vector<std::string>>("order")) {
    const auto position = taken[name]++;
    const auto* value = fields != nullptr && fields->contains(name) ? &fields->at(name) : nullptr;
    if (value != nullptr && value->is_array()) {
      value = position < value->size() ? &value->at(position) : nullptr;
    }
    if (value == nullptr || !value->is_string()) {
      detail::raise(errc::invalid, "missing_field",
                    "the record lacks its field " + json::quoted_name(name));
    }
    record.fields.emplace_back(std::move(name), value->get<std::string>());
  }
  return record;
}

json::value describe_head(const audit_head& head) {
  return {{"head", head_text(head)}, {"seq", head.seq}, {"hash", head.hash}};
}

json::value describe_report(const audit_report& report) {
  json::value fields{{"intact", !report.fault},
                     {"head", head_text(report.head)},
                     {"fault", nullptr},
                     {"keyed_from", report.keyed_from}};
  if (report.pruned > 0) {
    fields["pruned"] = report.pruned;
  }
  if (report.fault) {
    fields["fault"] = {{"kind", as_json(report.fault->kind)}, {"seq", report.fault->seq}};
  }
  return fields;
}

}  // namespace tacenda::cli

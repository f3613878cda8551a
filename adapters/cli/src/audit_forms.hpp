#pragma once

#include <tacenda/audit/query.hpp>
#include <tacenda/audit/verifier.hpp>
#include <tacenda/json/parse.hpp>

#include <array>
#include <string>
#include <string_view>

/// How the audit log's values are written and read, alike in `audit` and in `run`.
namespace tacenda::cli {

/// The fields of a record that can be filtered on.
inline constexpr std::array audit_filters{"agent", "actor", "operator", "conversation"};

/// `NUMBER:HASH`.
std::string head_text(const audit_head& head);

/// Throws `failure` for any other form, so that a mistyped head is not reported as tampering.
audit_head parse_head(std::string_view text);

/// It holds all that the record's hash covers, except for the organisation.
json::value describe_record(const audit_record& record);

/// The inverse. Throws `failure`.
audit_record parse_record(const json::value& described);

json::value describe_head(const audit_head& head);
json::value describe_report(const audit_report& report);

}  // namespace tacenda::cli

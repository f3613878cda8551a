#pragma once

#include <tacenda/audit_log.hpp>

#include <functional>
#include <string>
#include <vector>

namespace tacenda::cli {

/// Reads the log as `audit_log::read` does, but lets no typo pass for an empty answer. It throws
/// `failure` for a query that can never match, and returns a warning for each id that no record
/// has.
std::vector<std::string> search_log(const audit_log& log, const org_id& org,
                                    const audit_query& query,
                                    const std::function<void(const audit_record&)>& visit);

}  // namespace tacenda::cli

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/detail/readings.hpp>
#include <tacenda/turns/rules/turn_facts.hpp>

#include <vector>

/// The records `turn.read`: what a turn has read, and what it wrote after that.
namespace tacenda::detail {

/// Records what has not been yet, if anything. `written` is what this transaction stored.
void log_reads(const agent_work& work, const turn_facts& now, const readings& heard,
               const memory_set& written);

/// Those whom such a record's room had by name: its readers, or a workspace's guests.
[[nodiscard]] std::vector<account_id> readers_in(const scope& org, const audit_record& record);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/read_log.ipp>
#endif

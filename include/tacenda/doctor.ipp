#pragma once

#include <tacenda/audit_log.hpp>
#include <tacenda/doctor.hpp>
#include <tacenda/recovery/detail/directory_checks.hpp>
#include <tacenda/recovery/detail/index_checks.hpp>
#include <tacenda/recovery/detail/key_checks.hpp>
#include <tacenda/recovery/detail/record_checks.hpp>

#include <string>

namespace tacenda {

TACENDA_BODY result<diagnosis> doctor::examine(const org_id& org,
                                               const key_job_options& options) const {
  return detail::guarded([&] {
    namespace checks = detail::checks;
    checks::examination exam{*host(), org, options};
    if (const auto fault = audit_log{*this}.verify(org)->fault) {
      exam.note({damage::audit_chain, "record " + std::to_string(fault->seq) +
                                          " is at fault: " + std::string{name_of(fault->kind)}});
    }
    const auto suspects = checks::leftover_keys(exam);
    exam.check(damage::directory, checks::check_roster);
    exam.check(damage::directory, checks::check_groups);
    exam.check(damage::space_registry, checks::check_registry);
    for (const auto& agent : exam.agents()) {
      exam.check(damage::directory, agent, checks::check_rooms);
      exam.check(damage::directory, agent, checks::check_stamps);
      exam.check(damage::label, agent, checks::check_labels);
      exam.check(damage::records, agent, checks::check_origins);
      exam.check(damage::records, agent, checks::check_revisions<detail::memory_tables>);
      exam.check(damage::index, agent, checks::check_index<detail::memory_tables>);
    }
    for (const auto& space : exam.spaces()) {
      exam.check(damage::space_registry, space, checks::check_ties);
      exam.check(damage::records, space, checks::check_revisions<detail::item_tables>);
      exam.check(damage::index, space, checks::check_index<detail::item_tables>);
    }
    checks::check_keys(exam, suspects);
    return exam.found();
  });
}

}  // namespace tacenda

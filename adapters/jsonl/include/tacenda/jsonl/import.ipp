#pragma once

#include <tacenda/jsonl/detail/rows.hpp>
#include <tacenda/jsonl/import.hpp>
#include <tacenda/turns/detail/import_run.hpp>

#include <span>

namespace tacenda::jsonl::detail {

TACENDA_BODY result<import_summary> import_rows(const memory& service, const agent_ref& agent,
                                                std::istream& in, const any_hasher& hash,
                                                const import_controls& controls) {
  return tacenda::detail::guarded([&] {
    const auto store = [&](std::span<const past_message> batch) {
      // Not sooner, so that a file without one good row leaves no agent behind.
      if (const auto found = service.agent(agent);
          !found && found.error().code == errc::not_found) {
        service.define_agent(agent, {}).value();
      }
      return service.import(agent, batch);
    };
    import_run run{store, controls};
    read_rows(in, hash, service.limits(), run);
    return run.finish();
  });
}

}  // namespace tacenda::jsonl::detail

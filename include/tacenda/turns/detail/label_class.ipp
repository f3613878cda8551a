#pragma once

#include <tacenda/turns/detail/label_class.hpp>

#include <utility>

namespace tacenda::detail {

TACENDA_BODY label_class class_from(schema::class_row row) {
  return {.number = row.class_no,
          .content = row.content,
          .label = {row.unknown, std::move(row.workspace), std::move(row.audience),
                    std::move(row.room)},
          .origin = std::move(row.origin),
          .epoch = row.epoch,
          .broadcast = row.broadcast};
}

TACENDA_BODY const std::string& digest_of(const platform& host, const label_class& in) {
  if (in.digest.empty()) {
    const auto& [unknown, workspace, audience, room] = in.label;
    in.digest = host.fingerprint({name_of(in.content), unknown ? "unknown" : "", workspace.str(),
                                  schema::to_lines(audience), room.str(), in.origin.str(),
                                  std::to_string(in.epoch), in.broadcast ? "broadcast" : ""});
  }
  return in.digest;
}

}  // namespace tacenda::detail

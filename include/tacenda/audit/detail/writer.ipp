#pragma once

#include <string>
#include <tacenda/audit/detail/index.hpp>
#include <tacenda/audit/detail/rows.hpp>
#include <tacenda/audit/detail/writer.hpp>

namespace tacenda::detail {

TACENDA_BODY void audit_writer::append(timestamp at, std::string_view event,
                                       const audit_fields& fields) {
  link_all();
  link(at, event, fields);
}

TACENDA_BODY void audit_writer::leave_unlinked(std::int64_t number, timestamp at,
                                               std::string_view event, const audit_fields& fields) {
  auto row = unlinked(number, left_, at, event, fields);
  rows_->put(schema::unlinked_row{number, left_++, at, std::move(row.event), std::move(row.fields),
                                  std::move(row.hash)});
}

TACENDA_BODY const audit_head& audit_writer::link_all() {
  if (head_) {
    return *head_;
  }
  head_ = head_in(*rows_);
  // A log that was cut short must not go on without its key.
  if (head_->seq < chain_.keyed_from()) {
    head_ = {chain_.keyed_from(), "missing"};
  }
  for (const auto& row : rows_->all<schema::unlinked_row>(under())) {
    const auto fields = record_of({.fields = row.fields}).fields;
    if (unlinked(row.number, row.position, row.at, row.event, fields).hash == row.hash) {
      link(row.at, row.event, fields);
    } else {
      link(row.at, "audit.damaged", {});
    }
    rows_->erase<schema::unlinked_row>(under(row.number, row.position));
  }
  return *head_;
}

TACENDA_BODY schema::audit_row audit_writer::unlinked(std::int64_t number, std::int64_t position,
                                                      timestamp at, std::string_view event,
                                                      const audit_fields& fields) const {
  const auto place = "unlinked " + std::to_string(number) + ' ' + std::to_string(position);
  return row_of(chain_.next({chain_.keyed_from(), place}, at, event, fields));
}

TACENDA_BODY void audit_writer::link(timestamp at, std::string_view event,
                                     const audit_fields& fields) {
  auto next = chain_.next(head_.value(), at, event, fields);
  head_ = {next.seq, next.hash};
  rows_->put(row_of(std::move(next)));
  if (head_->seq % audit_batch == 0) {
    index_audit(*rows_, 2 * audit_batch);  // more than has come, so that an older log catches up
  }
}

}  // namespace tacenda::detail

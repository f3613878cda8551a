#pragma once

#include <tacenda/audit/record.hpp>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/audit.hpp>
#include <tacenda/storage/scope.hpp>

/// An audit chain kept in a store.
namespace tacenda::detail {

schema::audit_row row_of(audit_record record);

/// Takes any bytes, so that a damaged row is named by the verifier and does not stop it.
audit_record record_of(schema::audit_row row);

audit_head head_in(const scope& rows);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/audit/detail/rows.ipp>
#endif

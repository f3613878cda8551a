#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/document.hpp>
#include <tacenda/turns/erasure.hpp>
#include <tacenda/turns/past_message.hpp>

#include <span>
#include <vector>

/// Documents: sources that no turn happens in.
namespace tacenda::detail {

document_receipt put_document(agent_work& work, const document_update& document);

std::vector<import_outcome> import_documents(agent_work& work,
                                             std::span<const document_update> documents);

erasure remove_document(agent_work& work, const document_id& id);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/documents.ipp>
#endif

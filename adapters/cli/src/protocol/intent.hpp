#pragma once

#include "service.hpp"

#include <tacenda/json/object.hpp>

namespace tacenda::cli {

/// What a line is for, once its operation has read it. An operation that is not known to only read
/// counts as a write.
intent intent_of(json::object& fields);

}  // namespace tacenda::cli

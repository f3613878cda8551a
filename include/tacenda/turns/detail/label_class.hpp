#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/schema/memories.hpp>
#include <tacenda/storage/platform.hpp>
#include <tacenda/turns/label.hpp>

#include <cstdint>
#include <map>
#include <string>

namespace tacenda::detail {

/// A label, interned, with what else all of its memories share.
struct label_class {
  std::int64_t number = 0;
  schema::content content = schema::content::memories;
  tacenda::label label{};
  conversation_id origin{};
  std::int64_t epoch = 0;
  bool broadcast = false;
  mutable std::string digest{};  ///< kept by `digest_of`
};

using class_map = std::map<std::int64_t, label_class>;

label_class class_from(schema::class_row row);

/// A hash of all that a class says.
const std::string& digest_of(const platform& host, const label_class& in);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/label_class.ipp>
#endif

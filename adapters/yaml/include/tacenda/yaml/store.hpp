#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/tree/acl.hpp>
#include <tacenda/yaml/fault.hpp>

#include <string_view>

namespace tacenda::yaml {

/// Reads a `STORE.yaml`, and lists all that is wrong with it. It is the `acl_parser` of a
/// `memory_tree`.
[[nodiscard]] store_acl parse_store(std::string_view text, const limits& most = {});

}  // namespace tacenda::yaml

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/yaml/store.ipp>
#endif

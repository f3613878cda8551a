#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/limits.hpp>
#include <tacenda/routing/table.hpp>
#include <tacenda/yaml/fault.hpp>

#include <filesystem>
#include <string_view>

namespace tacenda::yaml {

/// Every fault in the text of a routing file, by line. One of syntax or size ends the list.
[[nodiscard]] fault_list routing_faults(std::string_view text, const limits& most = {});

/// The table in `text`, bare or under `router.default.params`, or one error that lists every fault
/// as `NAME:LINE: MESSAGE [CHECK]`.
result<routing_table> parse_routing(std::string_view text, const limits& most = {},
                                    std::string_view name = "routing");

/// As `parse_routing`, from a file.
result<routing_table> load_routing(const std::filesystem::path& file, const limits& most = {});

}  // namespace tacenda::yaml

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/yaml/routing.ipp>
#endif

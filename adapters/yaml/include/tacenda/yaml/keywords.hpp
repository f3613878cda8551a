#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/limits.hpp>
#include <tacenda/routing/keyword_router.hpp>
#include <tacenda/routing/table.hpp>
#include <tacenda/yaml/fault.hpp>

#include <filesystem>
#include <string_view>

namespace tacenda::yaml {

/// Every fault in the text of a keyword file for `table`, by line.
[[nodiscard]] fault_list keyword_faults(std::string_view text, const routing_table& table,
                                        const limits& most = {});

/// The keywords in a file, or one error that lists every fault as `FILE:LINE: MESSAGE [CHECK]`.
result<routing_keywords> load_keywords(const std::filesystem::path& file,
                                       const routing_table& table, const limits& most = {});

}  // namespace tacenda::yaml

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/yaml/keywords.ipp>
#endif

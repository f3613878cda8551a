#pragma once

#include <tacenda/backfill/types.hpp>
#include <tacenda/concepts/bodies.hpp>
#include <tacenda/concepts/limits.hpp>

#include <filesystem>

namespace tacenda::jsonl {

/// An older system's items and members, one a line, for `backfill::run`. The file is read twice,
/// and never changed.
[[nodiscard]] legacy_source legacy_file(const std::filesystem::path& file,
                                        const limits& bounds = {});

}  // namespace tacenda::jsonl

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/jsonl/legacy.ipp>
#endif

#pragma once

#include <tacenda/concepts/limits.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace tacenda::cli {

struct named_limit {
  std::string_view name;
  std::size_t limits::* member;
};

inline constexpr std::array limit_names{
    named_limit{"id_bytes", &limits::id_bytes},
    named_limit{"text_bytes", &limits::text_bytes},
    named_limit{"readers", &limits::readers},
    named_limit{"results", &limits::results},
    named_limit{"query_terms", &limits::query_terms},
    named_limit{"dimensions", &limits::dimensions},
    named_limit{"embedding_size", &limits::embedding_size},
    named_limit{"vector_cache_bytes", &limits::vector_cache_bytes},
    named_limit{"members", &limits::members},
    named_limit{"fanout_limit", &limits::fanout_limit},
    named_limit{"sources", &limits::sources},
    named_limit{"linked_accounts", &limits::linked_accounts},
    named_limit{"json_line_bytes", &limits::json_line_bytes},
    named_limit{"yaml_bytes", &limits::yaml_bytes},
    named_limit{"nesting", &limits::nesting},
    named_limit{"writes_per_hour", &limits::writes_per_hour},
    named_limit{"link_codes_per_hour", &limits::link_codes_per_hour},
    named_limit{"wrong_codes_per_hour", &limits::wrong_codes_per_hour},
    named_limit{"group_depth", &limits::group_depth},
    named_limit{"restrictions", &limits::restrictions},
    named_limit{"chunks", &limits::chunks},
    named_limit{"title_bytes", &limits::title_bytes},
    named_limit{"tags", &limits::tags},
    named_limit{"recall_bytes", &limits::recall_bytes},
    named_limit{"erasure_step", &limits::erasure_step},
};
static_assert(sizeof(limits) == limit_names.size() * sizeof(std::size_t),
              "name the new limit here");

}  // namespace tacenda::cli

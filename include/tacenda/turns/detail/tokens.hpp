#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/agent.hpp>
#include <tacenda/turns/detail/agent_work.hpp>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tacenda::detail {

inline constexpr std::chrono::minutes token_lifetime{10};

/// Removes those that have expired.
void sweep_tokens(const agent_work& work, schema::token_purpose purpose);

/// Mints a secret of `length` characters for one holder.
token mint_token(agent_work& work, schema::token_purpose purpose, const std::string& holder,
                 std::size_t length);

std::optional<schema::token_row> find_token(const agent_work& work, schema::token_purpose purpose,
                                            std::string_view secret);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/tokens.ipp>
#endif

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/agent_work.hpp>
#include <tacenda/turns/rules/person.hpp>

#include <cstddef>
#include <string_view>

/// Rates, over the hour that ends now.
namespace tacenda::detail {

/// Raises `quota` if these accounts together have already done it `most` times.
void check_rate(const agent_work& work, schema::activity what, const account_set& accounts,
                std::size_t most, std::string_view limit);

void tally(const agent_work& work, schema::activity what, const account_id& account);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/rates.ipp>
#endif

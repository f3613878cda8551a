#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/agent.hpp>
#include <tacenda/turns/detail/turn_state.hpp>
#include <tacenda/turns/link.hpp>

#include <string>
#include <string_view>

/// The three steps of a link: a code, its redemption by a known account, and that account's
/// confirmation of the name behind it.
namespace tacenda::detail {

bool is_private_line(const room& here);

error not_direct();

/// Fifty bits, as "7K2QX-M9E4D".
token mint_code(agent_work& work, schema::token_purpose purpose, const std::string& holder);

/// A code as it was minted, however it was typed: in any case or spacing, and with the letters that
/// look like digits.
std::string as_minted(std::string_view typed);

void spend_link_request(const agent_work& work, const turn_facts& now);

/// It looks nothing up about the one who asks, so that its answer tells them nothing.
token link_code(agent_work& work, const turn_facts& now);

claimant link(turn_state& turn, permit<turn_entry::link> allowed, std::string_view typed);

void confirm_link(turn_state& turn, permit<turn_entry::confirm_link> allowed, const claimant& who);

void unlink_operator(const agent_work& work, const operator_id& name);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/link_codes.ipp>
#endif

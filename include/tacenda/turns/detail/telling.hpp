#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/turns/detail/turn_state.hpp>
#include <tacenda/turns/telling.hpp>

#include <optional>
#include <string_view>

/// Asking whether another room could hear what a turn has read. Each call takes its permit.
namespace tacenda::detail {

/// `text` is what would be sent, if the host says.
telling may_tell(turn_state& turn, permit<turn_entry::may_tell> allowed, const destination& to,
                 std::optional<std::string_view> text);

void vouch_to_send(turn_state& turn, permit<turn_entry::vouch_to_send> allowed,
                   std::string_view text, const destination& to);

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/turns/detail/telling.ipp>
#endif

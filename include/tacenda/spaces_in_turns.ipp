#pragma once

#include <tacenda/bridge/turn_bridge.hpp>
#include <tacenda/spaces_in_turns.hpp>

#include <memory>
#include <utility>

namespace tacenda {

TACENDA_BODY memory with_spaces(const spaces& shared) {
  auto parts = std::make_shared<detail::runtime>(*detail::internals::host_of(shared));
  parts->spaces = std::make_shared<detail::turn_bridge>(detail::internals::server_of(shared));
  return memory{detail::internals::service_of(std::move(parts))};
}

}  // namespace tacenda

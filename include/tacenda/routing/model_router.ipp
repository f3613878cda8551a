#pragma once

#include <tacenda/routing/detail/prompt.hpp>
#include <tacenda/routing/detail/reply.hpp>
#include <tacenda/routing/model_router.hpp>

namespace tacenda {

TACENDA_BODY result<routing_choices> model_router::operator()(
    const routing_request& request) const {
  const auto reply = complete_(detail::routing_prompt(request));
  if (!reply) {
    return reply.error();
  }
  return detail::reply::choices_in(*reply, request);
}

}  // namespace tacenda

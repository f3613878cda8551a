#pragma once

#include <tacenda/turns/detail/tokens.hpp>

namespace tacenda::detail {

TACENDA_BODY void sweep_tokens(const agent_work& work, schema::token_purpose purpose) {
  for (const auto& old : work.rows().all<schema::token_row>(under(purpose))) {
    if (old.expires <= work.now()) {
      work.rows().erase<schema::token_row>(under(purpose, old.hash));
    }
  }
}

TACENDA_BODY token mint_token(agent_work& work, schema::token_purpose purpose,
                              const std::string& holder, std::size_t length) {
  sweep_tokens(work, purpose);
  token minted{work.host().random_text(length), work.now() + token_lifetime};
  work.rows().put(
      schema::token_row{purpose, work.host().fingerprint({minted.secret}), holder, minted.expires});
  return minted;
}

TACENDA_BODY std::optional<schema::token_row> find_token(const agent_work& work,
                                                         schema::token_purpose purpose,
                                                         std::string_view secret) {
  auto found = work.rows().find<schema::token_row>(purpose, work.host().fingerprint({secret}));
  return found && work.now() < found->expires ? found : std::nullopt;
}

}  // namespace tacenda::detail

#pragma once

#include <tacenda/http/detail/address.hpp>
#include <tacenda/vault/options.hpp>

namespace tacenda::vault {

TACENDA_BODY bool is_url(std::string_view url) {
  return http::detail::has_scheme(url, "vault+");
}

TACENDA_BODY result<options> parse_url(std::string_view url, const http::environment& variable) {
  using namespace http::detail;
  return guarded([&] {
    const std::string form = "is not vault+https://HOST:PORT/MOUNT/KEY";
    if (!is_url(url)) {
      refuse_url(form);
    }
    address where{url.substr(url.find('+') + 1)};
    if (where.path.size() < 2) {
      refuse_url(form);
    }
    options read;
    read.address = where.origin;
    read.key = where.path.back();
    where.path.pop_back();
    read.mount = joined(where.path);
    read.name_space = trimmed(variable("VAULT_NAMESPACE"));
    read.connection.ca_file = trimmed(variable("VAULT_CACERT"));
    read.token = variable("VAULT_TOKEN");
    if (current_token(read.token).empty()) {
      raise(errc::invalid, "key_options", "VAULT_TOKEN is not set");
    }
    return read;
  });
}

}  // namespace tacenda::vault

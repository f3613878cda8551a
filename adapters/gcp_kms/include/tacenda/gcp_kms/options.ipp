#pragma once

#include <tacenda/gcp_kms/detail/key_name.hpp>
#include <tacenda/gcp_kms/options.hpp>

namespace tacenda::gcp_kms {

TACENDA_BODY bool is_url(std::string_view url) {
  return detail::has_scheme(url, "gcpkms:");
}

TACENDA_BODY result<options> parse_url(std::string_view url, const http::environment& variable) {
  return detail::guarded([&] {
    detail::refuse_credentials(url);
    if (!is_url(url)) {
      detail::refuse_url("does not begin with gcpkms://");
    }
    options read;
    read.key = detail::checked_key_name(detail::trimmed(url.substr(url.find(':') + 1)));
    read.endpoint = detail::trimmed(variable("TACENDA_GCP_ENDPOINT"));
    if (read.endpoint.empty()) {
      read.endpoint = public_endpoint;
    }
    read.token = variable("TACENDA_GCP_TOKEN");
    if (detail::current_token(read.token).empty()) {
      detail::raise(errc::invalid, "key_options", "TACENDA_GCP_TOKEN is not set");
    }
    return read;
  });
}

}  // namespace tacenda::gcp_kms

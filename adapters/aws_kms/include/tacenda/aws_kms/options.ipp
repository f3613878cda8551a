#pragma once

#include <tacenda/aws_kms/detail/key_arn.hpp>
#include <tacenda/aws_kms/detail/variables.hpp>
#include <tacenda/aws_kms/options.hpp>

namespace tacenda::aws_kms {

TACENDA_BODY result<std::string> public_endpoint(std::string_view key) {
  return detail::guarded([&] { return detail::key_arn{key}.endpoint("kms"); });
}

TACENDA_BODY bool is_url(std::string_view url) {
  return detail::has_scheme(url, "awskms:");
}

TACENDA_BODY result<options> parse_url(std::string_view url, const http::environment& variable) {
  return detail::guarded([&] {
    if (!is_url(url)) {
      detail::refuse_url("does not begin with awskms://");
    }
    detail::refuse_credentials(url);
    const auto rest = detail::trimmed(url.substr(url.find(':') + 1));
    const detail::key_arn key{detail::joined(detail::segments(rest))};
    options read{detail::endpoint_in(variable, key), key.whole(), detail::access_key_in(variable)};
    read.connection.ca_file = detail::trimmed(variable("AWS_CA_BUNDLE"));
    read.connection.retries = detail::retries_in(variable).value_or(read.connection.retries);
    return read;
  });
}

}  // namespace tacenda::aws_kms

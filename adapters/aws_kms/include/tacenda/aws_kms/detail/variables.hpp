#pragma once

#include <tacenda/aws_kms/detail/key_arn.hpp>
#include <tacenda/aws_kms/options.hpp>

#include <boost/algorithm/string/predicate.hpp>

#include <optional>
#include <string>

/// The variables that AWS's own tools read.
namespace tacenda::aws_kms::detail {

[[noreturn]] inline void refuse_variable(const char* name, const std::string& why) {
  raise(errc::invalid, "key_options", name + (' ' + why));
}

[[nodiscard]] inline bool is_on(const http::environment& variable, const char* name) {
  const std::string value{trimmed(variable(name))};
  const bool on = boost::iequals(value, "true");
  if (!on && !value.empty() && !boost::iequals(value, "false")) {
    refuse_variable(name, "must be true or false");
  }
  return on;
}

[[nodiscard]] inline std::string endpoint_in(const http::environment& variable,
                                             const key_arn& key) {
  const bool fips = is_on(variable, "AWS_USE_FIPS_ENDPOINT");
  const bool ignored = is_on(variable, "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS");
  for (const char* name : {"AWS_ENDPOINT_URL_KMS", "AWS_ENDPOINT_URL"}) {
    if (std::string named{trimmed(variable(name))}; !ignored && !named.empty()) {
      if (fips) {
        refuse_variable(name, "cannot be combined with AWS_USE_FIPS_ENDPOINT");
      }
      if (const auto read = guarded([&] { return address{named}; }); !read || !read->path.empty()) {
        refuse_variable(name, "must be https://HOST:PORT, or http on loopback, and no more");
      }
      return named;
    }
  }
  return key.endpoint(fips ? "kms-fips" : "kms");
}

[[nodiscard]] inline access_key access_key_in(const http::environment& variable) {
  const auto required = [&](const char* name) {
    auto value = variable(name);
    if (trimmed(value).empty()) {
      refuse_variable(name, "is not set; no profile or metadata service is read in its place");
    }
    return value;
  };
  return {required("AWS_ACCESS_KEY_ID"), required("AWS_SECRET_ACCESS_KEY"),
          variable("AWS_SESSION_TOKEN")};
}

[[nodiscard]] inline std::optional<unsigned> retries_in(const http::environment& variable) {
  const auto value = variable("AWS_MAX_ATTEMPTS");
  if (trimmed(value).empty()) {
    return std::nullopt;
  }
  const auto attempts = whole_number(trimmed(value)).value_or(0);
  if (attempts == 0) {
    refuse_variable("AWS_MAX_ATTEMPTS", "must be a whole number of at least 1");
  }
  return attempts - 1;
}

}  // namespace tacenda::aws_kms::detail

#pragma once

#include <tacenda/http/detail/kms.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <initializer_list>
#include <string>
#include <string_view>

/// What a refusal means, and whether and when AWS's standard retry mode would try again.
namespace tacenda::aws_kms::detail {

using namespace http::detail;

/// The name in `__type`, which may have a namespace before it and an address after it.
[[nodiscard]] inline std::string error_name(const reply& answer) {
  const document body = parse_body(answer);
  auto name = string_of(field(body, "__type"));
  name = name.substr(0, name.find(':'));
  return std::string{name.substr(name.rfind('#') + 1)};
}

[[nodiscard]] inline bool is_among(std::string_view name,
                                   std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// KMS itself throttles with status 400. The list is that of all AWS's services.
[[nodiscard]] inline bool is_throttled(long status, std::string_view name) {
  return status == 429 ||
         is_among(name, {"ThrottlingException", "Throttling", "ThrottledException",
                         "RequestThrottledException", "RequestThrottled", "LimitExceededException",
                         "RequestLimitExceeded", "TooManyRequestsException", "SlowDown",
                         "ProvisionedThroughputExceededException", "BandwidthLimitExceeded",
                         "TransactionInProgressException", "PriorRequestNotComplete",
                         "EC2ThrottledException"});
}

struct lasting_fault {
  std::string_view name;
  const char* rule;
  const char* meaning;
};

inline constexpr auto lasting_faults = std::to_array<lasting_fault>({
    {"AccessDeniedException", "kms_denied", "this identity may not use the key, or it is gone"},
    {"NotAuthorized", "kms_denied", "this identity may not use the key"},
    {"UnrecognizedClientException", "kms_denied", "the access key or session token is unknown"},
    {"InvalidClientTokenId", "kms_denied", "the access key is unknown"},
    {"ExpiredTokenException", "kms_denied", "the session token has expired"},
    {"InvalidSignatureException", "kms_denied", "the secret or this machine's clock is wrong"},
    {"IncompleteSignature", "kms_denied", "the signature is malformed"},
    {"IncompleteSignatureException", "kms_denied", "the signature is malformed"},
    {"RequestExpired", "kms_denied", "this machine's clock is wrong"},
    {"NotFoundException", "wrong_key", "there is no such key"},
    {"DisabledException", "wrong_key", "the key is disabled"},
    {"KMSInvalidStateException", "wrong_key", "the key is pending deletion or otherwise unusable"},
    {"IncorrectKeyException", "wrong_key", "a wrap was made by another key"},
    {"InvalidKeyUsageException", "wrong_key", "the key is not a symmetric encryption key"},
});

/// Returns a fault that may pass, and throws one that will not.
[[nodiscard]] inline error request_fault(long status, std::string_view name) {
  if (is_throttled(status, name)) {
    return fault("kms_failed", "AWS KMS's request quota is used up");
  }
  if (status == 504 ||
      is_among(name, {"DependencyTimeoutException", "RequestTimeout", "RequestTimeoutException"})) {
    return fault("kms_timeout", "AWS KMS passed its own deadline");
  }
  if (status == 502 || status == 503 || name == "KeyUnavailableException") {
    return fault("kms_unreachable", "AWS KMS or the key is unavailable");
  }
  if (status == 500 || name == "KMSInternalException") {
    return fault("kms_failed", "AWS KMS had an internal fault");
  }
  if (name == "InvalidCiphertextException") {
    raise_damaged_wrap();
  }
  if (const auto* known = std::ranges::find(lasting_faults, name, &lasting_fault::name);
      known != lasting_faults.end()) {
    raise(errc::unavailable, known->rule,
          "AWS KMS answered " + std::string{known->name} + ": " + known->meaning);
  }
  if (status == 401 || status == 403) {
    raise(errc::unavailable, "kms_denied", "AWS KMS refused the credentials");
  }
  throw failure{unexpected_status("AWS KMS", status)};
}

using fractional_pause = std::chrono::duration<double, std::milli>;

/// `chance` is random, from 0 to 1. With 50 ms as `first`, these are AWS's own figures.
[[nodiscard]] inline fractional_pause pause_after(const reply& answer, unsigned retried,
                                                  fractional_pause first, double chance) {
  using namespace std::chrono_literals;
  const double scale = is_throttled(answer.status, error_name(answer)) ? 20 : 1;
  const auto doubled = first * scale * std::exp2(std::min(retried, 32U));
  const fractional_pause own = chance * std::min<fractional_pause>(doubled, 20s);
  const fractional_pause asked{whole_number(answer.amz_retry_after).value_or(0)};
  return std::clamp<fractional_pause>(asked, own, own + 5s);
}

}  // namespace tacenda::aws_kms::detail

#pragma once

#include <tacenda/aws_kms/options.hpp>
#include <tacenda/http/detail/client.hpp>

#include <string>

namespace tacenda::aws_kms::detail {

using namespace http::detail;

inline void sign_with(const access_key& key, const std::string& region, posting& work) {
  const auto id = trimmed(key.id);
  const auto secret = trimmed(key.secret);
  if (!is_plain_segment(id) || secret.empty() || !is_visible_ascii(secret)) {
    raise(errc::unavailable, "kms_denied",
          "the access key's id or secret is empty, or holds a character that none has");
  }
  work.signer = aws_signer{"aws:amz:" + region + ":kms", text{id}, text{secret}};
  if (!trimmed(key.session_token).empty()) {
    work.headers.push_back(header_with("X-Amz-Security-Token: ", trimmed(key.session_token)));
  }
}

/// What a callback says of its failure is dropped, since it may quote a credential.
inline void sign_with(const credentials_callback& source, const std::string& region,
                      posting& work) {
  auto given = guarded([&] { return source().value(); });
  if (!given) {
    raise(errc::unavailable, "kms_denied", "the host's callback gave no credentials");
  }
  const auto done = guarded([&] { sign_with(*given, region, work); });
  wipe(given->secret);
  wipe(given->session_token);
  done.value();
}

}  // namespace tacenda::aws_kms::detail

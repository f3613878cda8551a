#include "key_providers.hpp"

#include <tacenda/aws_kms/symmetric_key.hpp>
#include <tacenda/botan/keyring_file.hpp>
#include <tacenda/gcp_kms/crypto_key.hpp>
#include <tacenda/vault/transit.hpp>

namespace tacenda::cli {

any_key_provider open_provider(std::string_view source) {
  if (vault::is_url(source)) {
    return vault::transit::open(vault::parse_url(source).value()).value();
  }
  if (gcp_kms::is_url(source)) {
    return gcp_kms::crypto_key::open(gcp_kms::parse_url(source).value()).value();
  }
  if (aws_kms::is_url(source)) {
    return aws_kms::symmetric_key::open(aws_kms::parse_url(source).value()).value();
  }
  auto ring = botan::open_keyring(source);
  if (!ring && ring.error().code == errc::not_found) {
    detail::raise(errc::invalid, ring.error().rule, ring.error().message);
  }
  return std::move(ring).value();
}

}  // namespace tacenda::cli

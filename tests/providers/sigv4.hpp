#pragma once

#include <tacenda/concepts/secret.hpp>

#include <botan/hash.h>
#include <botan/hex.h>
#include <botan/mac.h>
#include <httplib.h>

#include <string>
#include <vector>

/// Signature Version 4, from AWS's description, to check libcurl's by.
namespace tacenda::test::providers::sigv4 {

inline std::string hex_hash(const std::string& bytes) {
  return Botan::hex_encode(Botan::HashFunction::create_or_throw("SHA-256")->process(bytes), false);
}

inline std::string mac(const std::string& key, const std::string& bytes) {
  const auto hmac = Botan::MessageAuthenticationCode::create_or_throw("HMAC(SHA-256)");
  hmac->set_key(as_octets(key));
  return std::string{as_text(hmac->process(bytes))};
}

struct signer {
  std::string id;
  std::string secret;
  std::string region;
  std::string service;
};

/// The Authorization of a request without a query. `names` are the headers to sign, sorted.
inline std::string authorization(const httplib::Request& request, const signer& by,
                                 const std::vector<std::string>& names) {
  std::string lines;
  std::string list;
  for (const auto& name : names) {
    lines += name + ':' + request.get_header_value(name) + '\n';
    list += (list.empty() ? "" : ";") + name;
  }
  const auto canonical = request.method + '\n' + request.path + "\n\n" + lines + '\n' + list +
                         '\n' + hex_hash(request.body);
  const auto time = request.get_header_value("X-Amz-Date");
  std::string scope;
  std::string key = "AWS4" + by.secret;
  for (const auto& part : {time.substr(0, 8), by.region, by.service, std::string{"aws4_request"}}) {
    scope += (scope.empty() ? "" : "/") + part;
    key = mac(key, part);
  }
  const auto signature =
      mac(key, "AWS4-HMAC-SHA256\n" + time + '\n' + scope + '\n' + hex_hash(canonical));
  return "AWS4-HMAC-SHA256 Credential=" + by.id + '/' + scope + ", SignedHeaders=" + list +
         ", Signature=" + Botan::hex_encode(as_octets(signature), false);
}

}  // namespace tacenda::test::providers::sigv4

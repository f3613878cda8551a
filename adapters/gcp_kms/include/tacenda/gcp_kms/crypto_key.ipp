#pragma once

#include <tacenda/gcp_kms/crypto_key.hpp>
#include <tacenda/gcp_kms/detail/key_name.hpp>
#include <tacenda/gcp_kms/detail/messages.hpp>
#include <tacenda/http/detail/kms.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>

namespace tacenda::gcp_kms {

class crypto_key::service {
 public:
  explicit service(const options& settings)
      : name_(detail::checked_key_name(settings.key)),
        prefix_("gcpkms:" + name_ + ":v"),
        token_(settings.token),
        client_(settings.endpoint, settings.connection) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& prefix() const { return prefix_; }

  template <class Answer, class Request>
  result<std::vector<Answer>> call(const char* verb, std::span<const Request> batch, auto write,
                                   auto read) const {
    return detail::guarded([&] {
      std::vector<Answer> answers(batch.size());
      if (batch.empty()) {
        return answers;
      }
      detail::posting work;
      work.path = "/v1/" + name_ + verb;
      std::ranges::transform(batch, std::back_inserter(work.bodies), write);
      work.headers.push_back(detail::token_header("Authorization: Bearer ", token_));
      work.read = [&](std::size_t index, const detail::reply& reply) -> std::optional<error> {
        const detail::document body = detail::parse_body(reply);
        if (reply.status != 200) {
          return detail::request_fault(reply.status, body);
        }
        auto answer = read(body);
        if (!answer) {
          return answer.error();
        }
        answers[index] = std::move(*answer);
        return std::nullopt;
      };
      client_.post(work);
      return answers;
    });
  }

 private:
  std::string name_;
  std::string prefix_;
  http::credential token_;
  detail::client client_;
};

TACENDA_BODY result<crypto_key> crypto_key::open(const options& settings) {
  return detail::guarded([&] { return crypto_key{std::make_shared<const service>(settings)}; });
}

TACENDA_BODY bool crypto_key::owns(std::string_view key_version) const {
  return !detail::version_after(service_->prefix(), key_version).empty();
}

TACENDA_BODY result<std::vector<wrapped_key>> crypto_key::wrap(
    std::span<const wrap_request> batch) const {
  return service_->call<wrapped_key>(
      ":encrypt", batch,
      [](const wrap_request& each) {
        return detail::request_body("plaintext", each.key.view(), each.associated);
      },
      [&](const detail::document& body) {
        return detail::wrap_in(body, service_->name(), service_->prefix());
      });
}

TACENDA_BODY result<std::vector<secret_key>> crypto_key::unwrap(
    std::span<const unwrap_request> batch) const {
  return service_->call<secret_key>(
      ":decrypt", batch,
      [&](const unwrap_request& each) {
        // The service finds the version in the ciphertext.
        static_cast<void>(detail::own_version(service_->prefix(), each.wrapped));
        return detail::request_body("ciphertext", each.wrapped.bytes, each.associated);
      },
      detail::key_in);
}

}  // namespace tacenda::gcp_kms

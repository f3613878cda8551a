#pragma once

#include <tacenda/aws_kms/detail/faults.hpp>
#include <tacenda/aws_kms/detail/key_arn.hpp>
#include <tacenda/aws_kms/detail/messages.hpp>
#include <tacenda/aws_kms/detail/signing.hpp>
#include <tacenda/aws_kms/symmetric_key.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iterator>
#include <optional>
#include <random>
#include <string>
#include <variant>

namespace tacenda::aws_kms {

class symmetric_key::service {
 public:
  explicit service(const options& settings)
      : key_(settings.key),
        credentials_(settings.credentials),
        first_pause_(settings.connection.pause),
        client_(settings.endpoint, settings.connection) {}

  [[nodiscard]] const detail::key_arn& key() const { return key_; }

  template <class Answer, class Request>
  result<std::vector<Answer>> call(const char* action, std::span<const Request> batch, auto write,
                                   auto read) const {
    return detail::guarded([&] {
      std::vector<Answer> answers(batch.size());
      if (!batch.empty()) {
        auto work = posting_of(action);
        std::ranges::transform(batch, std::back_inserter(work.bodies), write);
        work.read = [&](std::size_t index, const detail::reply& reply) -> std::optional<error> {
          if (reply.status != 200) {
            return detail::request_fault(reply.status, detail::error_name(reply));
          }
          answers[index] = read(detail::parse_body(reply));
          return std::nullopt;
        };
        client_.post(work);
      }
      return answers;
    });
  }

 private:
  [[nodiscard]] detail::posting posting_of(const char* action) const {
    detail::posting work;
    work.path = "/";
    work.content_type = "application/x-amz-json-1.1";
    work.headers.push_back(detail::text{"X-Amz-Target: TrentService."} + action);
    std::visit([&](const auto& source) { detail::sign_with(source, key_.region(), work); },
               credentials_);
    work.pause = [first = first_pause_](const detail::reply& reply, unsigned retried) {
      std::random_device random;
      return std::chrono::duration_cast<detail::steady::duration>(
          detail::pause_after(reply, retried, first, std::uniform_real_distribution{}(random)));
    };
    return work;
  }

  detail::key_arn key_;
  credential credentials_;
  std::chrono::milliseconds first_pause_;
  detail::client client_;
};

TACENDA_BODY result<symmetric_key> symmetric_key::open(const options& settings) {
  return detail::guarded([&] { return symmetric_key{std::make_shared<const service>(settings)}; });
}

TACENDA_BODY bool symmetric_key::owns(std::string_view key_version) const {
  return key_version == service_->key().version_name();
}

TACENDA_BODY result<std::vector<wrapped_key>> symmetric_key::wrap(
    std::span<const wrap_request> batch) const {
  const auto& key = service_->key();
  return service_->call<wrapped_key>(
      "Encrypt", batch,
      [&](const wrap_request& each) {
        return detail::request_body(key.whole(), "Plaintext", each.key.view(), each.associated);
      },
      [&](const detail::document& body) {
        const auto ciphertext = detail::bytes_in(body, "CiphertextBlob", key.whole(), "kms_failed");
        return wrapped_key{key.version_name(), detail::with_checksum(ciphertext)};
      });
}

TACENDA_BODY result<std::vector<secret_key>> symmetric_key::unwrap(
    std::span<const unwrap_request> batch) const {
  const auto& key = service_->key();
  return service_->call<secret_key>(
      "Decrypt", batch,
      [&](const unwrap_request& each) {
        if (!owns(each.wrapped.key_version)) {
          detail::raise_foreign_wrap();
        }
        return detail::request_body(key.whole(), "CiphertextBlob",
                                    detail::ciphertext_of(each.wrapped.bytes), each.associated);
      },
      [&](const detail::document& body) {
        return detail::key_from(detail::bytes_in(body, "Plaintext", key.whole(), "wrong_key"));
      });
}

}  // namespace tacenda::aws_kms

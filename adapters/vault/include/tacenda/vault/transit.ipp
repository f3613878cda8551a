#pragma once

#include <tacenda/http/detail/kms.hpp>
#include <tacenda/vault/detail/replies.hpp>
#include <tacenda/vault/transit.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

namespace tacenda::vault {

class transit::service {
 public:
  using document = detail::document;

  explicit service(options settings)
      : settings_(std::move(settings)), client_(settings_.address, settings_.connection) {
    const auto mount = detail::segments(settings_.mount);
    const auto plain = [](const std::string& name) { return detail::is_plain_segment(name); };
    if (mount.empty() || !std::ranges::all_of(mount, plain) || !plain(settings_.key) ||
        !detail::is_visible_ascii(settings_.name_space)) {
      detail::raise(errc::invalid, "key_options",
                    "Vault's mount, key and namespace must be names of letters, digits and -_.");
    }
    if (settings_.batch_size == 0) {
      detail::raise(errc::invalid, "key_options", "batch_size must be at least 1");
    }
    settings_.mount = detail::joined(mount);
    prefix_ = "vault:" + settings_.mount + '/' + settings_.key + ":v";
  }

  [[nodiscard]] const std::string& prefix() const { return prefix_; }

  /// Each request is `common` and up to `batch_size` items.
  template <class Answer, class Request>
  result<std::vector<Answer>> call(const std::string& verb, std::span<const Request> batch,
                                   const document& common, auto write_item, auto read_item) const {
    return detail::guarded([&] {
      std::vector<Answer> answers(batch.size());
      if (batch.empty()) {
        return answers;
      }
      const auto most = std::min(settings_.batch_size, batch.size());
      const auto count_from = [&](std::size_t at) { return std::min(most, batch.size() - at); };

      auto work = posting_to(verb);
      for (std::size_t first = 0; first < batch.size(); first += most) {
        document body = common;
        for (const auto& each : batch.subspan(first, count_from(first))) {
          document item = write_item(each);
          // Beside the batch instead of in each item, Vault would drop it without a word.
          item["associated_data"] = detail::to_base64(each.associated);
          body["batch_input"].push_back(std::move(item));
        }
        work.bodies.push_back(body.dump());
      }
      work.read = [&](std::size_t index, const detail::reply& reply) -> std::optional<error> {
        const document body = detail::parse_body(reply);
        const document& items = detail::field(detail::field(body, "data"), "batch_results");
        // Vault answers 500 only if each item that failed did so by a fault of its own.
        if (reply.status != 500) {
          std::ranges::for_each(items, detail::check_item);
        }
        if (reply.status != 200 || !items.is_array() || items.size() != count_from(index * most)) {
          return detail::request_fault(reply.status, body);
        }
        std::ranges::transform(items, &answers[index * most], read_item);
        return std::nullopt;
      };
      client_.post(work);
      return answers;
    });
  }

 private:
  [[nodiscard]] detail::posting posting_to(const std::string& verb) const {
    detail::posting work;
    work.path = "/v1/" + settings_.mount + '/' + verb + '/' + settings_.key;
    work.headers.push_back(detail::token_header("X-Vault-Token: ", settings_.token));
    work.headers.emplace_back("X-Vault-Request: true");  // a Vault proxy may require it
    if (!settings_.name_space.empty()) {
      work.headers.emplace_back("X-Vault-Namespace: " + settings_.name_space);
    }
    return work;
  }

  options settings_;
  detail::client client_;
  std::string prefix_;
};

TACENDA_BODY result<transit> transit::open(options settings) {
  return detail::guarded(
      [&] { return transit{std::make_shared<const service>(std::move(settings))}; });
}

TACENDA_BODY bool transit::owns(std::string_view key_version) const {
  return !detail::version_after(service_->prefix(), key_version).empty();
}

TACENDA_BODY result<std::vector<wrapped_key>> transit::wrap(
    std::span<const wrap_request> batch) const {
  return service_->call<wrapped_key>(
      "encrypt", batch, {{"type", detail::no_key_type}},
      [](const wrap_request& each) {
        return detail::document{{"plaintext", detail::to_base64(each.key.view())}};
      },
      [&](const detail::document& item) { return detail::wrap_in(item, service_->prefix()); });
}

TACENDA_BODY result<std::vector<secret_key>> transit::unwrap(
    std::span<const unwrap_request> batch) const {
  return service_->call<secret_key>(
      "decrypt", batch, detail::document::object(),
      [&](const unwrap_request& each) {
        const detail::text version{detail::own_version(service_->prefix(), each.wrapped)};
        return detail::document{
            {"ciphertext", "vault:v" + version + ':' + detail::to_base64(each.wrapped.bytes)}};
      },
      detail::key_in);
}

}  // namespace tacenda::vault

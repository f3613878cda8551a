#include "cloud_kms_mock.hpp"
#include "common.hpp"

#include <support/loopback.hpp>

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>

namespace tacenda::test::providers {

inline const std::string one_vault_wrap =
    R"({"data":{"batch_results":[{"ciphertext":"vault:v1:AAAA"}]}})";

inline httplib::Server::Handler always(int status, const std::string& body) {
  return [=](const httplib::Request&, httplib::Response& response) {
    response.status = status;
    response.set_content(body, "application/json");
  };
}

inline result<std::vector<wrapped_key>> wrap_one(const vault::options& settings) {
  return opened(settings).wrap(some_keys(1));
}

BOOST_AUTO_TEST_SUITE(provider_network)

BOOST_AUTO_TEST_CASE(a_service_that_is_down_or_slow_gives_its_rule_in_time) {
  const dead_port port;
  auto transit = vault_at(port.address());
  auto cloud = cloud_at(port.address());
  const auto both = [&] {
    return discreet(wrap_one(transit)) + ", " +
           discreet(gcp_kms::crypto_key::open(cloud).value().wrap(some_keys(200)));
  };
  BOOST_TEST(both() == "unavailable kms_unreachable, unavailable kms_unreachable");

  // A deadline for each request in turn would take ten seconds.
  port.stall();
  transit.connection.deadline = cloud.connection.deadline = 200ms;
  const auto began = std::chrono::steady_clock::now();
  BOOST_TEST(both() == "unavailable kms_timeout, unavailable kms_timeout");
  BOOST_TEST((std::chrono::steady_clock::now() - began < 4s));
}

BOOST_AUTO_TEST_CASE(retries_are_bounded_by_their_count_and_by_the_deadline) {
  std::atomic<int> faults = 2;
  const loopback_server server{[&](const auto& request, auto& response) {
    always(faults-- > 0 ? 502 : 200, one_vault_wrap)(request, response);
  }};
  auto settings = vault_at(server.address());
  BOOST_TEST(outcome(wrap_one(settings)) == "ok");
  faults = 100;
  BOOST_TEST(outcome(wrap_one(settings)) == "unavailable kms_unreachable");
  BOOST_TEST(server.requests() == 6U);
  settings.connection.pause = 1h;
  BOOST_TEST(outcome(wrap_one(settings)) == "unavailable kms_unreachable");
  BOOST_TEST(server.requests() == 7U);
}

BOOST_AUTO_TEST_CASE(a_redirect_is_not_followed) {
  const loopback_server target{always(200, one_vault_wrap)};
  const loopback_server server{[&](const auto& request, auto& response) {
    response.set_redirect(target.address() + request.path, 307);
  }};
  BOOST_TEST(says(wrap_one(vault_at(server.address())), "redirects are not followed"));
  BOOST_TEST(target.requests() == 0U);
}

BOOST_AUTO_TEST_CASE(only_the_host_sets_a_proxy) {
  const loopback_server proxy{always(200, one_vault_wrap)};
  const dead_port service;
  const scoped_variable from_environment{"http_proxy", proxy.address()};
  const scoped_variable no_exception{"no_proxy", "none.invalid"};
  BOOST_TEST(outcome(wrap_one(vault_at(service.address()))) == "unavailable kms_unreachable");
  BOOST_TEST(proxy.requests() == 0U);

  const scoped_variable every_exception{"no_proxy", "*"};
  auto settings = vault_at(loopback_address(service.port(), "https"));
  settings.connection.proxy = proxy.address();
  BOOST_TEST(outcome(wrap_one(settings)) == "unavailable kms_unreachable");
  BOOST_TEST(proxy.requests() > 0U);
  settings.address = service.address();
  BOOST_TEST(outcome(vault::transit::open(settings)) == "invalid key_url");
}

BOOST_AUTO_TEST_CASE(a_reply_has_a_largest_size) {
  const loopback_server server{always(200, one_vault_wrap)};
  auto settings = vault_at(server.address());
  settings.connection.reply_bytes = one_vault_wrap.size();
  BOOST_TEST(outcome(wrap_one(settings)) == "ok");
  --settings.connection.reply_bytes;
  BOOST_TEST(outcome(wrap_one(settings)) == "unavailable kms_failed");
}

BOOST_AUTO_TEST_CASE(a_reply_that_does_not_answer_each_item_is_a_fault) {
  const auto items = [](const std::string& all) {
    return R"({"data":{"batch_results":[)" + all + "]}}";
  };
  const std::string good = R"({"ciphertext":"vault:v1:AAAA"})";
  for (const auto& body :
       {std::string{"<html>"}, std::string{"[]"}, std::string(100000, '['), items(""), items("7"),
        items(good + ',' + good), items(R"({"ciphertext":"vault:v1:A!AA"})"),
        items(R"({"ciphertext":"AAAA"})"),
        items(R"({"ciphertext":"vault:v1:AAAA","error":")" + planted_token + "\"}")}) {
    const loopback_server server{always(200, body)};
    BOOST_TEST(discreet(wrap_one(vault_at(server.address()))) == "unavailable kms_failed",
               body.substr(0, 100));
  }
}

BOOST_AUTO_TEST_CASE(a_server_that_echoes_the_token_does_not_get_it_into_a_message) {
  for (const int status : {200, 400, 403, 404, 500, 503}) {
    const loopback_server server{always(status, R"({"errors":[")" + planted_token + "\"]}")};
    BOOST_TEST(discreet(wrap_one(vault_at(server.address()))) != "ok");
  }
}

BOOST_AUTO_TEST_CASE(each_call_sends_the_current_token_and_the_namespace) {
  std::atomic<int> calls = 0;
  const loopback_server server{[&](const httplib::Request& request, auto& response) {
    const bool right = request.get_header_value("X-Vault-Token") == std::to_string(calls) &&
                       request.get_header_value("X-Vault-Namespace") == "acme/ai";
    always(right ? 200 : 403, one_vault_wrap)(request, response);
  }};
  auto settings = vault_at(server.address());
  settings.name_space = "acme/ai";
  settings.token = [&] { return std::to_string(++calls); };
  const auto provider = opened(settings);
  BOOST_TEST(outcome(provider.wrap(some_keys(1))) == "ok");
  BOOST_TEST(outcome(provider.wrap(some_keys(1))) == "ok");
  BOOST_TEST(calls == 2);
}

BOOST_AUTO_TEST_CASE(nothing_is_sent_without_a_sound_token) {
  const loopback_server server{always(200, one_vault_wrap)};
  auto settings = vault_at(server.address());
  for (const auto& token : std::initializer_list<http::credential>{
           "", planted_token + "\r\nX-Other: 1", http::token_callback{},
           []() -> result<std::string> { return error{errc::denied, "host", planted_token}; },
           []() -> std::string { throw std::runtime_error{planted_token}; }}) {
    settings.token = token;
    BOOST_TEST(discreet(wrap_one(settings)) == "unavailable kms_denied");
  }
  BOOST_TEST(server.requests() == 0U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

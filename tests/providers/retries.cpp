#include "cloud_kms_mock.hpp"
#include "common.hpp"

#include <support/loopback.hpp>

#include <atomic>
#include <chrono>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace tacenda::test::providers {

/// Answers as Vault does to a batch of one, once `refusal` lets a request pass.
inline httplib::Server::Handler vault_unless(cloud_kms_mock::interceptor refusal) {
  return [=](const httplib::Request&, httplib::Response& response) {
    if (!refusal(response)) {
      response.set_content(R"({"data":{"batch_results":[{"ciphertext":"vault:v1:AAAA"}]}})",
                           "application/json");
    }
  };
}

BOOST_AUTO_TEST_SUITE(provider_retries)

BOOST_AUTO_TEST_CASE(a_batch_may_outlast_the_deadline_while_it_gets_answers) {
  const cloud_kms_mock mock{[](nlohmann::json&) { std::this_thread::sleep_for(80ms); }};
  auto settings = cloud_at(mock.server().address());
  settings.connection.deadline = 2s;
  BOOST_TEST(outcome(gcp_kms::crypto_key::open(settings)->wrap(some_keys(120))) == "ok");
}

BOOST_AUTO_TEST_CASE(a_used_up_quota_is_waited_for_until_the_deadline) {
  std::atomic<int> refusals = 6;
  const auto throttle = [&](httplib::Response& response) {
    const bool refused = refusals-- > 0;
    if (refused) {
      refuse(response, 429, "RESOURCE_EXHAUSTED", planted_token);
    }
    return refused;
  };
  const cloud_kms_mock mock{[](nlohmann::json&) {}, throttle};
  BOOST_TEST(round_trips(mock.provider(), 1));
  BOOST_TEST(mock.server().requests() == 8U);

  refusals = 1'000'000;
  auto settings = cloud_at(mock.server().address());
  settings.connection.retries = 0;
  const auto wrap = [&] { return gcp_kms::crypto_key::open(settings)->wrap(some_keys(1)); };
  BOOST_TEST(discreet(wrap()) == "unavailable kms_failed");
  BOOST_TEST(mock.server().requests() == 9U);
  settings.connection.retries = 2;
  settings.connection.pause = 1h;
  BOOST_TEST(says(wrap(), "quota"));
  settings.connection.pause = 0ms;
  settings.connection.deadline = 300ms;
  BOOST_TEST(!wrap());
  BOOST_TEST(mock.server().requests() < 25U);
}

BOOST_AUTO_TEST_CASE(no_request_of_the_batch_comes_before_retry_after) {
  using clock = std::chrono::steady_clock;
  for (const int status : {429, 503}) {
    std::atomic<clock::time_point> reopens{};
    const loopback_server server{vault_unless([&](httplib::Response& response) {
      auto never = clock::time_point{};
      reopens.compare_exchange_strong(never, clock::now() + 1s);
      const bool early = clock::now() < reopens.load();
      response.status = early ? status : 200;
      response.set_header("Retry-After", "1");
      return early;
    })};
    auto settings = vault_at(server.address());
    settings.batch_size = settings.connection.concurrency = 1;
    BOOST_TEST(outcome(opened(settings).wrap(some_keys(3))) == "ok");
    BOOST_TEST(server.requests() == 4U);
  }
}

BOOST_AUTO_TEST_CASE(a_retry_after_past_the_deadline_is_named_and_nonsense_is_ignored) {
  for (const auto& each :
       std::vector<std::pair<std::string, bool>>{{"60", true},
                                                 {"9000000000000000000", true},
                                                 {"Fri, 31 Dec 2100 23:59:59 GMT", true},
                                                 {"Fri, 31 Dec 1999 23:59:59 GMT", false},
                                                 {"-5", false},
                                                 {"soon", false}}) {
    std::atomic<int> refusals = 1;
    const loopback_server server{vault_unless([&](httplib::Response& response) {
      response.status = refusals-- > 0 ? 429 : 200;
      response.set_header("Retry-After", each.first);
      return response.status != 200;
    })};
    const auto got = opened(vault_at(server.address())).wrap(some_keys(1));
    BOOST_TEST((each.second ? says(got, "asks for a pause of") : got.has_value()), each.first);
  }
}

BOOST_AUTO_TEST_CASE(damage_on_the_way_is_retried_a_few_times) {
  for (const char* name : {"ciphertextCrc32c", "plaintextCrc32c", "verifiedPlaintextCrc32c",
                           "verifiedAdditionalAuthenticatedDataCrc32c"}) {
    std::atomic<int> faults = 2;
    const cloud_kms_mock mock{[&](nlohmann::json& reply) {
      if (reply.contains(name) && faults-- > 0) {
        reply[name] = "1";
      }
    }};
    BOOST_TEST(round_trips(mock.provider(), 1), name);
    BOOST_TEST(mock.server().requests() == 4U, name);
  }
  const loopback_server server{[](const auto&, auto& response) {
    refuse(response, 400, "INVALID_ARGUMENT",
           "The checksum in field plaintext_crc32c did not match the data in field plaintext.");
  }};
  const auto provider = gcp_kms::crypto_key::open(cloud_at(server.address())).value();
  BOOST_TEST(outcome(provider.wrap(some_keys(1))) == "unavailable kms_failed");
  BOOST_TEST(server.requests() == 3U);
}

BOOST_AUTO_TEST_CASE(an_item_is_retried_only_if_the_fault_is_vaults_own) {
  for (const int status : {500, 400, 200}) {
    std::atomic<int> faults = 2;
    const loopback_server server{vault_unless([&](httplib::Response& response) {
      const bool fails = faults-- > 0;
      response.status = fails ? status : 200;
      response.set_content(R"({"data":{"batch_results":[{"error":"internal error"}]}})",
                           "application/json");
      return fails;
    })};
    BOOST_TEST(outcome(opened(vault_at(server.address())).wrap(some_keys(1))) ==
               (status == 500 ? "ok" : "unavailable kms_failed"));
    BOOST_TEST(server.requests() == (status == 500 ? 3U : 1U));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

#include "cloud_kms_mock.hpp"
#include "common.hpp"

#include <tacenda/gcp_kms/detail/messages.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

namespace tacenda::test::providers {

BOOST_AUTO_TEST_SUITE(cloud_kms_on_a_mock)

BOOST_AUTO_TEST_CASE(both_checksums_give_the_check_value_of_crc32c) {
  BOOST_TEST(cloud_kms_mock::checksum("123456789") == std::to_string(0xE3069283U));
  BOOST_TEST(std::string{gcp_kms::detail::crc32c("123456789")} == std::to_string(0xE3069283U));
}

BOOST_AUTO_TEST_CASE(a_url_gives_a_working_provider) {
  const cloud_kms_mock mock;
  const auto variables = with(
      {{"TACENDA_GCP_TOKEN", planted_token}, {"TACENDA_GCP_ENDPOINT", mock.server().address()}});
  const auto settings = gcp_kms::parse_url("gcpkms://" + cloud_key, variables).value();
  BOOST_REQUIRE_EQUAL(settings.endpoint, mock.server().address());
  const auto provider = gcp_kms::crypto_key::open(settings).value();
  BOOST_TEST(wrapped_by(provider, some_keys(1))[0].wrapped.key_version ==
             "gcpkms:" + cloud_key + ":v1");
}

BOOST_AUTO_TEST_CASE(a_batch_runs_concurrently_within_its_bound) {
  std::mutex mutex;
  std::condition_variable arrived;
  std::size_t inside = 0;
  std::size_t most = 0;
  const cloud_kms_mock mock{[&](nlohmann::json&) {
    std::unique_lock lock{mutex};
    most = std::max(most, ++inside);
    arrived.notify_all();
    arrived.wait_for(lock, 2s, [&] { return most >= patient().concurrency; });
    lock.unlock();
    std::this_thread::sleep_for(5ms);
    lock.lock();
    --inside;
  }};
  BOOST_TEST(round_trips(mock.provider(), 40));
  const std::scoped_lock lock{mutex};
  BOOST_TEST(most == patient().concurrency);
  BOOST_TEST(mock.server().connections() == patient().concurrency);
}

BOOST_AUTO_TEST_CASE(a_reply_that_is_not_vouched_for_is_discarded) {
  const std::vector<std::pair<std::string, nlohmann::json>> changes{
      {"ciphertextCrc32c", "1"},
      {"ciphertextCrc32c", nullptr},
      {"ciphertext", "AAAA"},
      {"verifiedPlaintextCrc32c", false},
      {"verifiedAdditionalAuthenticatedDataCrc32c", nullptr},
      {"name", cloud_key + "2/cryptoKeyVersions/1"}};
  for (const auto& change : changes) {
    const cloud_kms_mock mock{[&](nlohmann::json& reply) { reply[change.first] = change.second; }};
    BOOST_TEST(outcome(mock.provider().wrap(some_keys(1))) == "unavailable kms_failed",
               change.first);
  }
  const cloud_kms_mock mock{[](nlohmann::json& reply) { reply["plaintextCrc32c"] = "1"; }};
  const auto provider = mock.provider();
  const auto wraps = wrapped_by(provider, some_keys(1));
  BOOST_TEST(outcome(provider.unwrap(wraps)) == "unavailable kms_failed");
}

BOOST_AUTO_TEST_CASE(of_these_only_unavailable_and_deadline_are_retried) {
  struct row {
    int code;
    std::string status;
    std::string rule;
    std::size_t requests;
  };
  const std::vector<unwrap_request> wraps{{{"gcpkms:" + cloud_key + ":v1", "bytes"}, "data"}};
  for (const auto& each :
       {row{503, "UNAVAILABLE", "kms_unreachable", 3},
        row{504, "DEADLINE_EXCEEDED", "kms_timeout", 3},
        row{502, "UNAVAILABLE", "kms_unreachable", 3}, row{500, "INTERNAL", "kms_failed", 1},
        row{400, "INVALID_ARGUMENT", "kms_failed", 1},
        row{400, "FAILED_PRECONDITION", "wrong_key", 1},
        row{401, "UNAUTHENTICATED", "kms_denied", 1},
        row{403, "PERMISSION_DENIED", "kms_denied", 1}, row{404, "NOT_FOUND", "wrong_key", 1}}) {
    const loopback_server server{[&](const auto&, auto& response) {
      refuse(response, each.code, each.status, planted_token);
    }};
    const auto provider = gcp_kms::crypto_key::open(cloud_at(server.address())).value();
    BOOST_TEST(discreet(provider.unwrap(wraps)) == "unavailable " + each.rule, each.status);
    BOOST_TEST(server.requests() == each.requests, each.status);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

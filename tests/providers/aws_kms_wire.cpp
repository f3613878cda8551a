#include "aws_common.hpp"
#include "sigv4.hpp"

#include <support/loopback.hpp>
#include <tacenda/aws_kms/detail/faults.hpp>

#include <botan/base64.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

namespace tacenda::test::providers {

/// Keeps each request. It answers with `refusal` a number of times, and then with `success`.
class scripted_aws {
 public:
  struct script {
    int refusals = 0;
    int status = 400;
    std::string type{};
    httplib::Headers headers{};
    nlohmann::json success{{"KeyId", aws_key},
                           {"CiphertextBlob", "MTIzNDU2Nzg5"},
                           {"Plaintext", std::string(43, 'A') + '='}};
  };

  explicit scripted_aws(script lines) : script_(std::move(lines)) {}

  [[nodiscard]] aws_kms::options settings() const { return aws_at(server_.address()); }

  [[nodiscard]] std::vector<httplib::Request> seen() const {
    const std::scoped_lock lock{mutex_};
    return seen_;
  }

 private:
  void answer(const httplib::Request& request, httplib::Response& response) {
    const std::scoped_lock lock{mutex_};
    seen_.push_back(request);
    auto body = script_.success;
    if (script_.refusals-- > 0) {
      response.status = script_.status;
      response.headers = script_.headers;
      body = {{"__type", script_.type}, {"message", planted_token}};
    }
    response.set_content(body.dump(), "application/x-amz-json-1.1");
  }

  script script_;
  mutable std::mutex mutex_;
  std::vector<httplib::Request> seen_;
  loopback_server server_{
      [this](const auto& request, auto& response) { answer(request, response); }};
};

/// The ciphertext above, and the published check value of CRC-32.
inline const unwrap_request aws_wrap{{"awskms:" + aws_key, "123456789\xCB\xF4\x39\x26"}, "abc"};

inline result<std::vector<secret_key>> unwrap_one(const aws_kms::options& settings) {
  return opened(settings).unwrap({&aws_wrap, 1});
}

BOOST_AUTO_TEST_SUITE(aws_kms_on_the_wire)

BOOST_AUTO_TEST_CASE(the_reference_signer_passes_post_vanilla_of_the_aws_test_suite) {
  httplib::Request request;
  request.method = "POST";
  request.path = "/";
  request.headers = {{"Host", "example.amazonaws.com"}, {"X-Amz-Date", "20150830T123600Z"}};
  const sigv4::signer by{"AKIDEXAMPLE", "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY", "us-east-1",
                         "service"};
  BOOST_TEST(sigv4::authorization(request, by, {"host", "x-amz-date"})
                 .ends_with("=5da7c1a2acd57cee7505fc6676e4e544621c30862966e37dddb68e92efbe5d6b"));
}

BOOST_AUTO_TEST_CASE(each_call_and_retry_is_signed_with_the_current_credentials) {
  const scripted_aws service{{.refusals = 1, .status = 503}};
  const std::vector<aws_kms::access_key> keys{{"AKIA1", "a/b+c:%41="},
                                              {"ASIA2", "other", std::string(4000, 't') + "/+="}};
  std::size_t calls = 0;
  auto settings = service.settings();
  settings.credentials = [&] { return keys.at(calls++); };
  const auto provider = opened(settings);
  BOOST_TEST(round_trips(provider, 0));
  BOOST_TEST(outcome(provider.wrap(some_keys(1))) == "ok");
  BOOST_TEST(outcome(provider.unwrap({&aws_wrap, 1})) == "ok");

  const auto seen = service.seen();
  BOOST_REQUIRE_EQUAL(seen.size(), 3U);
  for (std::size_t at = 0; at < seen.size(); ++at) {
    const auto& key = keys[at / 2];
    std::vector<std::string> names{"content-type", "host", "x-amz-date", "x-amz-target"};
    if (!key.session_token.empty()) {
      names.insert(names.end() - 1, "x-amz-security-token");
    }
    BOOST_TEST(seen[at].get_header_value("X-Amz-Security-Token") == key.session_token);
    BOOST_TEST(seen[at].get_header_value("Authorization") ==
               sigv4::authorization(seen[at], {key.id, key.secret, "eu-west-1", "kms"}, names));
  }
}

BOOST_AUTO_TEST_CASE(both_requests_name_the_key_and_only_a_hash_of_the_associated_data) {
  const scripted_aws service{{}};
  auto keys = some_keys(1);
  keys[0].associated = aws_wrap.associated;
  const auto provider = opened(service.settings());
  const auto wraps = wrapped_by(provider, keys);
  BOOST_TEST(wraps[0].wrapped.bytes == aws_wrap.wrapped.bytes);
  BOOST_TEST(outcome(provider.unwrap(wraps)) == "ok");

  const auto check = [&](std::size_t at, const std::string& action, const std::string& name,
                         const std::string& value) {
    const auto request = service.seen().at(at);
    BOOST_TEST(request.path == "/");
    BOOST_TEST(request.get_header_value("Content-Type") == "application/x-amz-json-1.1");
    BOOST_TEST(request.get_header_value("X-Amz-Target") == "TrentService." + action);
    const nlohmann::json expected{
        {"KeyId", aws_key},
        {"EncryptionAlgorithm", "SYMMETRIC_DEFAULT"},
        {"EncryptionContext",
         {{"tacenda", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"}}},
        {name, value}};
    BOOST_TEST(nlohmann::json::parse(request.body).dump() == expected.dump());
  };
  check(0, "Encrypt", "Plaintext", Botan::base64_encode(as_octets(keys[0].key.view())));
  check(1, "Decrypt", "CiphertextBlob", "MTIzNDU2Nzg5");
}

// moto cannot decrypt with a multi-Region key.
BOOST_AUTO_TEST_CASE(a_replica_is_asked_in_its_own_region_for_the_wraps_of_a_multi_region_key) {
  const auto in = [](const std::string& region, const std::string& id = "mrk-1234abcd") {
    return "arn:aws:kms:" + region + ":111122223333:key/" + id;
  };
  scripted_aws::script lines;
  lines.success["KeyId"] = in("us-east-2");
  const scripted_aws service{lines};
  auto settings = service.settings();
  settings.key = in("us-east-2");
  const auto replica = opened(settings);
  const auto wraps = wrapped_by(replica, some_keys(1));
  BOOST_TEST(wraps[0].wrapped.key_version == "awskms:" + in("*"));
  BOOST_TEST(outcome(replica.unwrap(wraps)) == "ok");
  const auto request = service.seen().at(1);
  BOOST_TEST(nlohmann::json::parse(request.body).at("KeyId").get<std::string>() == settings.key);
  BOOST_TEST(http::detail::holds(request.get_header_value("Authorization"), "/us-east-2/kms/"));

  settings.key = in("eu-west-1");
  BOOST_TEST(opened(settings).owns(wraps[0].wrapped.key_version));
  settings.key = in("us-east-2", "mrk-5678abcd");
  BOOST_TEST(!opened(settings).owns(wraps[0].wrapped.key_version));
}

BOOST_AUTO_TEST_CASE(a_reply_must_be_whole_and_from_the_key) {
  const auto after = [](const char* name, const nlohmann::json& value) {
    scripted_aws::script lines;
    lines.success[name] = value;
    const scripted_aws service{lines};
    return discreet(opened(service.settings()).wrap(some_keys(1))) + ", " +
           discreet(unwrap_one(service.settings()));
  };
  BOOST_TEST(after("KeyId", planted_token) == "unavailable kms_failed, unavailable wrong_key");
  BOOST_TEST(after("KeyId", nullptr) == "unavailable kms_failed, unavailable kms_failed");
  BOOST_TEST(after("CiphertextBlob", "") == "unavailable kms_failed, ok");
  BOOST_TEST(after("Plaintext", "A!AA") == "ok, unavailable kms_failed");
  BOOST_TEST(after("Plaintext", "AAAA") == "ok, corrupt wrap");
}

BOOST_AUTO_TEST_CASE(each_refusal_has_its_rule_and_its_number_of_attempts) {
  struct row {
    int status;
    std::string type;
    std::string rule;
    std::size_t attempts;
  };
  for (const auto& each : std::vector<row>{
           {400, "ThrottlingException", "kms_failed", 3},
           {400, "com.amazonaws.kms#ThrottlingException:http://a.invalid/#b", "kms_failed", 3},
           {400, "LimitExceededException", "kms_failed", 3},
           {429, "", "kms_failed", 3},
           {500, "KMSInternalException", "kms_failed", 3},
           {500, planted_token, "kms_failed", 3},
           {500, "KeyUnavailableException", "kms_unreachable", 3},
           {502, "", "kms_unreachable", 3},
           {503, "ServiceUnavailable", "kms_unreachable", 3},
           {503, "DependencyTimeoutException", "kms_timeout", 3},
           {504, "", "kms_timeout", 3},
           {408, "RequestTimeoutException", "kms_timeout", 3},
           {400, "AccessDeniedException", "kms_denied", 1},
           {400, "UnrecognizedClientException", "kms_denied", 1},
           {400, "ExpiredTokenException", "kms_denied", 1},
           {400, "InvalidSignatureException", "kms_denied", 1},
           {403, planted_token, "kms_denied", 1},
           {400, "NotFoundException", "wrong_key", 1},
           {400, "DisabledException", "wrong_key", 1},
           {400, "KMSInvalidStateException", "wrong_key", 1},
           {400, "IncorrectKeyException", "wrong_key", 1},
           {400, "InvalidKeyUsageException", "wrong_key", 1},
           {400, planted_token, "kms_failed", 1},
           {501, "", "kms_failed", 1}}) {
    const scripted_aws service{{.refusals = 9, .status = each.status, .type = each.type}};
    BOOST_TEST_CONTEXT(each.status << ' ' << each.type) {
      BOOST_TEST(discreet(unwrap_one(service.settings())) == "unavailable " + each.rule);
      BOOST_TEST(service.seen().size() == each.attempts);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_challenge_for_a_password_does_not_get_the_secret) {
  const scripted_aws service{
      {.refusals = 1, .status = 401, .headers = {{"WWW-Authenticate", "Basic realm=\"kms\""}}}};
  BOOST_TEST(discreet(unwrap_one(service.settings())) == "unavailable kms_denied");
  BOOST_TEST(service.seen().size() == 1U);
}

BOOST_AUTO_TEST_CASE(pauses_are_those_of_the_standard_retry_mode) {
  const auto pause = [](long status, unsigned retried, double chance, const char* asked = "") {
    const http::detail::reply answer{status, R"({"__type":"ThrottlingException"})", 0s, asked};
    const http::detail::reply empty{status, "", 0s, asked};
    const auto first = aws_kms::options{}.connection.pause;
    return aws_kms::detail::pause_after(status == 400 ? answer : empty, retried, first, chance)
        .count();
  };
  BOOST_TEST(pause(503, 0, 0) == 0);
  BOOST_TEST(pause(503, 0, 1) == 50);
  BOOST_TEST(pause(503, 2, 0.5) == 100);
  BOOST_TEST(pause(400, 0, 1) == 1000);
  BOOST_TEST(pause(400, 4'000'000'000, 0.5) == 10'000);
  BOOST_TEST(pause(503, 0, 1, "700") == 700);
  BOOST_TEST(pause(503, 0, 1, "9000") == 5050);
  for (const char* asked : {"7", "-700", "700 ms", "99999999999999999999"}) {
    BOOST_TEST(pause(503, 0, 1, asked) == 50, asked);
  }
}

BOOST_AUTO_TEST_CASE(a_throttled_request_comes_again_no_sooner_than_it_is_asked_to) {
  const scripted_aws service{
      {.refusals = 1, .type = "ThrottlingException", .headers = {{"X-Amz-Retry-After", "300"}}}};
  const auto began = std::chrono::steady_clock::now();
  BOOST_TEST(outcome(unwrap_one(service.settings())) == "ok");
  BOOST_TEST((std::chrono::steady_clock::now() - began >= 300ms));
}

BOOST_AUTO_TEST_CASE(a_service_that_is_down_is_unreachable) {
  const dead_port port;
  BOOST_TEST(discreet(unwrap_one(aws_at(port.address()))) == "unavailable kms_unreachable");
}

BOOST_AUTO_TEST_CASE(unsound_credentials_are_neither_sent_nor_repeated) {
  using aws_kms::access_key;
  const scripted_aws service{{}};
  auto settings = service.settings();
  const auto two_lines = planted_token + "\r\nX-Other: 1";
  for (const auto& credentials : std::vector<aws_kms::credential>{
           access_key{"", planted_token}, access_key{"AKID", " "}, access_key{two_lines, "s"},
           access_key{"AK/ID", "s"}, access_key{"AKID", two_lines},
           access_key{"AKID", "s", two_lines}, aws_kms::credentials_callback{},
           [&] { return access_key{"AKID", "s", two_lines}; },
           []() -> result<access_key> { return error{errc::denied, "host", planted_token}; },
           []() -> access_key { throw std::runtime_error{planted_token}; }}) {
    settings.credentials = credentials;
    BOOST_TEST(discreet(unwrap_one(settings)) == "unavailable kms_denied");
  }
  BOOST_TEST(service.seen().empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

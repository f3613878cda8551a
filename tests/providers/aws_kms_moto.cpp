#include "aws_common.hpp"

#include <support/moto.hpp>
#include <tacenda/aws_kms/detail/messages.hpp>
#include <tacenda/testing.hpp>

#include <memory>
#include <string>

namespace tacenda::test::providers {

/// One server for the whole suite, since it is slow to start.
struct shared_moto {
  static inline std::unique_ptr<moto_server> server;
  static inline moto_server::identity user;
  static inline const nlohmann::json both_actions{"kms:Encrypt", "kms:Decrypt"};

  static void start() {
    server = std::make_unique<moto_server>();
    user = server->user("memory", both_actions);
  }

  static void stop() { server.reset(); }

  static aws_kms::symmetric_key provider(const std::string& key,
                                         const moto_server::identity& as = user) {
    const auto variables = with({{"AWS_ENDPOINT_URL_KMS", server->address()},
                                 {"AWS_ACCESS_KEY_ID", as.id},
                                 {"AWS_SECRET_ACCESS_KEY", as.secret},
                                 {"AWS_SESSION_TOKEN", as.session_token}});
    auto settings = aws_kms::parse_url("awskms://" + key, variables).value();
    BOOST_REQUIRE_EQUAL(settings.endpoint, server->address());
    settings.connection = patient();
    return opened(settings);
  }
};

BOOST_FIXTURE_TEST_SUITE(aws_kms_on_moto, shared_moto,
                         *needs_moto() *
                             boost::unit_test::fixture(&shared_moto::start, &shared_moto::stop))

BOOST_AUTO_TEST_CASE(the_laws_hold) {
  const auto key = server->new_key();
  BOOST_TEST(testing::conforms(testing::check_key_provider(provider(key))));
  BOOST_TEST(wrapped_by(provider(key), some_keys(1))[0].wrapped.key_version == "awskms:" + key);
}

BOOST_AUTO_TEST_CASE(the_service_notices_a_change_that_the_checksum_does_not) {
  const auto own = provider(server->new_key());
  auto wraps = wrapped_by(own, some_keys(1));
  std::string ciphertext{aws_kms::detail::ciphertext_of(wraps[0].wrapped.bytes)};
  ciphertext.back() ^= 1;
  wraps[0].wrapped.bytes = aws_kms::detail::with_checksum(ciphertext);
  BOOST_TEST(outcome(own.unwrap(wraps)) == "corrupt wrap");
}

// moto ignores the key that Decrypt names, so this shows the check of the reply.
BOOST_AUTO_TEST_CASE(another_key_that_the_user_may_use_unwraps_nothing) {
  auto wraps = wrapped_by(provider(server->new_key()), some_keys(1));
  const auto key = server->new_key();
  wraps[0].wrapped.key_version = "awskms:" + key;
  BOOST_TEST(outcome(provider(key).unwrap(wraps)) == "unavailable wrong_key");
}

BOOST_AUTO_TEST_CASE(a_missing_key_is_the_wrong_key) {
  BOOST_TEST(outcome(provider(aws_key).wrap(some_keys(1))) == "unavailable wrong_key");
}

BOOST_AUTO_TEST_CASE(only_the_right_secret_token_and_policy_are_let_in) {
  const auto key = server->new_key();
  const auto session = server->session("temporary", both_actions);
  BOOST_TEST(round_trips(provider(key, session), 2));
  for (const auto& as : {moto_server::identity{user.id, planted_token, ""},
                         moto_server::identity{"UNKNOWN", user.secret, ""},
                         moto_server::identity{session.id, session.secret, planted_token},
                         server->user("reader", "kms:Decrypt")}) {
    BOOST_TEST(discreet(provider(key, as).wrap(some_keys(1))) == "unavailable kms_denied", as.id);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

#include "aws_common.hpp"

#include <support/loopback.hpp>
#include <tacenda/aws_kms/detail/variables.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <map>
#include <string>
#include <variant>

// These only read text: none wraps or unwraps, so none connects.
namespace tacenda::test::providers {

struct aws_variables {
  [[nodiscard]] result<aws_kms::options> read(
      const std::string& url, std::map<std::string, std::string> variables = {}) const {
    variables.insert({{"AWS_ENDPOINT_URL", port.address()},
                      {"AWS_ACCESS_KEY_ID", "AKID"},
                      {"AWS_SECRET_ACCESS_KEY", planted_token}});
    return aws_kms::parse_url(url, with(variables));
  }

  static std::string key_with(const std::string& part, const std::string& other) {
    return boost::replace_first_copy(aws_key, part, other);
  }

  dead_port port;
};

BOOST_FIXTURE_TEST_SUITE(aws_kms_urls, aws_variables)

BOOST_AUTO_TEST_CASE(a_url_and_the_variables_give_the_options) {
  for (const std::string start : {"awskms://", " AWSKMS:///", "awskms:"}) {
    BOOST_TEST(read(start + aws_key + "/\n").value().key == aws_key);
  }
  BOOST_TEST(read("awskms://" + aws_key).value().connection.retries == 2U);
  const auto settings = read("awskms://" + aws_key, {{"AWS_SESSION_TOKEN", "session"},
                                                     {"AWS_CA_BUNDLE", "ca.pem"},
                                                     {"AWS_MAX_ATTEMPTS", "5\r"}})
                            .value();
  const auto& key = std::get<aws_kms::access_key>(settings.credentials);
  BOOST_TEST((key.id == "AKID" && key.secret == planted_token && key.session_token == "session"));
  BOOST_TEST(settings.endpoint == port.address());
  BOOST_TEST(settings.connection.ca_file == "ca.pem");
  BOOST_TEST(settings.connection.retries == 4U);
}

BOOST_AUTO_TEST_CASE(a_bad_variable_is_named_and_not_repeated) {
  for (const auto& each :
       std::multimap<std::string, std::string>{{"AWS_ACCESS_KEY_ID", ""},
                                               {"AWS_SECRET_ACCESS_KEY", " "},
                                               {"AWS_ENDPOINT_URL_KMS", planted_token},
                                               {"AWS_ENDPOINT_URL", port.address() + "/path"},
                                               {"AWS_MAX_ATTEMPTS", "0"},
                                               {"AWS_MAX_ATTEMPTS", planted_token},
                                               {"AWS_USE_FIPS_ENDPOINT", planted_token},
                                               {"AWS_USE_FIPS_ENDPOINT", "true"}}) {
    const auto got = read("awskms://" + aws_key, {each});
    BOOST_TEST(discreet(got) == "invalid key_options");
    BOOST_TEST(says(got, each.first), each.first);
  }
}

BOOST_AUTO_TEST_CASE(only_the_arn_of_a_key_names_one) {
  BOOST_TEST(says(read("awskms://alias/memory"), "alias"));
  BOOST_TEST(says(read("awskms://" + key_with("key/", "alias/")), "alias"));
  for (const auto& key :
       {std::string{}, aws_key.substr(aws_key.find('/') + 1), key_with(":kms:", ":s3:"),
        key_with("eu-west-1", ""), key_with("eu-west-1", "a.invalid/"), key_with("1111", ""),
        key_with("key/", "key/a/"), aws_key + ":v1", aws_key + "?token=" + planted_token,
        planted_token + '@' + aws_key}) {
    BOOST_TEST(discreet(read("awskms://" + key)) == "invalid key_url", key);
    auto settings = aws_at(port.address());
    settings.key = key;
    BOOST_TEST(discreet(aws_kms::symmetric_key::open(settings)) == "invalid key_url", key);
  }
}

BOOST_AUTO_TEST_CASE(a_key_of_one_region_owns_no_wrap_of_another) {
  const auto provider = opened(aws_at(port.address()));
  BOOST_TEST(provider.owns("awskms:" + aws_key));
  for (const auto& other : {key_with("eu-west-1", "*"), key_with("eu-", "us-"), aws_key + "0"}) {
    BOOST_TEST(!provider.owns("awskms:" + other), other);
  }
}

// No provider is made from these.
BOOST_AUTO_TEST_CASE(the_endpoint_is_chosen_as_aws_tools_choose_it) {
  const auto chosen = [](const std::map<std::string, std::string>& variables) {
    return aws_kms::detail::endpoint_in(with(variables), aws_kms::detail::key_arn{aws_key});
  };
  const std::string regional = "https://kms.eu-west-1.amazonaws.com";
  BOOST_TEST(chosen({{"AWS_REGION", "us-east-1"}}) == regional);
  BOOST_TEST(chosen({{"AWS_ENDPOINT_URL", "all"}, {"AWS_ENDPOINT_URL_KMS", port.address()}}) ==
             port.address());
  BOOST_TEST(chosen({{"AWS_ENDPOINT_URL", "all"},
                     {"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "True"}}) == regional);
  BOOST_TEST(chosen({{"AWS_USE_FIPS_ENDPOINT", "true"}}).starts_with("https://kms-fips.eu-west"));
  BOOST_TEST(aws_kms::public_endpoint(key_with("aws:kms:eu-west", "aws-cn:kms:cn-north")).value() ==
             "https://kms.cn-north-1.amazonaws.com.cn");
  BOOST_TEST(says(aws_kms::public_endpoint(key_with("aws", "aws-iso")), "AWS_ENDPOINT_URL_KMS"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

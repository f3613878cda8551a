#include <tacenda/botan/crypto.hpp>
#include <tacenda/botan/detail/xwing.hpp>
#include <tacenda/device.hpp>
#include <tacenda/sealing/detail/format.hpp>
#include <tacenda/text/framing.hpp>

#include <boost/test/unit_test.hpp>

#include <atomic>
#include <string>
#include <thread>

namespace tacenda::test::on_device {

struct recipient {
  using crypto = botan::crypto;

  template <std::size_t Size>
  static secret<Size> fresh() {
    secret<Size> bytes;
    crypto::fill_random(bytes.bytes());
    return bytes;
  }

  [[nodiscard]] personal_wrap wrap_of(const secret_key& key) const {
    const detail::envelope::epoch_name name{"default", "aide", "dm", 1};
    const auto& to = own.public_key().bytes;
    return {org_id{"default"},
            agent_id{"aide"},
            "dm",
            1,
            detail::to_hex(as_octets(detail::envelope::key_check(crypto{}, key, name))),
            own.id(),
            crypto::seal_to(to, detail::envelope::person_wrap_info(name, crypto::sha256(to)), key,
                            fresh<64>())
                .value()};
  }

  device<crypto> own = device<crypto>::open({}, phrase::generate(crypto{})).value();
};

BOOST_FIXTURE_TEST_SUITE(hybrid_wraps, recipient)

BOOST_AUTO_TEST_CASE(a_malformed_key_is_refused) {
  const auto& good = own.public_key().bytes;
  const auto lattice = good.substr(0, 1184);
  // The last two are points of low order, whose X25519 result is all zero.
  for (const auto& bad :
       {std::string{}, good.substr(1), good + 'x', "\xff\xff\xff" + good.substr(3),
        lattice + std::string(32, '\0'), lattice + '\1' + std::string(31, '\0')}) {
    BOOST_TEST(!crypto::seal_to(bad, "", fresh<32>(), fresh<64>()));
  }
}

BOOST_AUTO_TEST_CASE(a_changed_or_moved_wrap_is_refused) {
  const auto good = wrap_of(fresh<32>());
  BOOST_TEST((good.sealed.size() == 1168 && own.unwrap(good)));
  const auto rule_after = [&](const auto& change) {
    auto wrap = good;
    change(wrap);
    const auto opened = own.unwrap(wrap);
    return opened ? "opened" : opened.error().rule;
  };
  for (std::size_t i = 0; i < good.sealed.size(); ++i) {
    BOOST_TEST(rule_after([&](auto& wrap) { wrap.sealed[i] ^= 1; }) == "wrap");
    BOOST_TEST(rule_after([&](auto& wrap) { wrap.sealed.resize(i); }) == "wrap");
  }
  BOOST_TEST(rule_after([](auto& wrap) { ++wrap.epoch; }) == "wrap");
  BOOST_TEST(rule_after([](auto& wrap) { wrap.domain = "other"; }) == "wrap");
  BOOST_TEST(rule_after([](auto& wrap) { wrap.key_check[0] ^= 1; }) == "key_check");
  BOOST_TEST(rule_after([](auto& wrap) { wrap.key = {}; }) == "other_key");
}

BOOST_AUTO_TEST_CASE(an_all_zero_x25519_result_is_refused_before_any_key_is_derived) {
  const auto ciphertext = wrap_of(fresh<32>()).sealed.substr(0, 1088) + std::string(32, '\0');
  BOOST_CHECK_THROW(botan::detail::xwing::decapsulate(fresh<32>(), ciphertext), Botan::Exception);
}

BOOST_AUTO_TEST_CASE(a_wrap_cannot_be_passed_off_as_a_challenge) {
  const challenge asked{.org = org_id{"default"},
                        .account = account_id{"ann"},
                        .sealed = wrap_of(fresh<32>()).sealed};
  BOOST_TEST(own.answer(asked, asked.purpose, asked.account).error().rule == "challenge");
}

BOOST_AUTO_TEST_CASE(two_threads_with_one_key_get_no_wrong_secret) {
  std::atomic<int> right = 0;
  const auto work = [&] {
    for (int i = 0; i < 10'000; ++i) {
      const auto key = fresh<32>();
      const auto opened = own.unwrap(wrap_of(key));
      right += opened && opened->key.view() == key.view() ? 1 : 0;
    }
  };
  {
    const std::jthread other{work};
    work();
  }
  BOOST_TEST(right == 20'000);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::on_device

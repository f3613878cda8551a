#include <tacenda/botan/crypto.hpp>
#include <tacenda/device.hpp>
#include <tacenda/keys/detail/english_words.hpp>
#include <tacenda/text/framing.hpp>

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>

#include <string>

namespace tacenda::test::on_device {
BOOST_AUTO_TEST_SUITE(typed_words)

const auto example =
    phrase::of(botan::crypto{}, secret_key::from("thirty-two bytes of no entropy..").value());
const std::string clean{example.words().view()};

std::string read_back(const std::string& typed) {
  const auto parsed = phrase::parse(botan::crypto{}, typed);
  return parsed ? std::string{parsed->words().view()} : parsed.error().message;
}

BOOST_AUTO_TEST_CASE(the_list_is_the_standards) {
  const auto lines = boost::replace_all_copy(std::string{detail::english_words}, " ", "\n");
  BOOST_TEST(detail::to_hex(botan::crypto::sha256(lines)) ==
             "2f5eed53a4727b4bf8880d8f3f199efc90e58503646d9ff8eff3a2ed3b24dbda");
}

BOOST_AUTO_TEST_CASE(any_case_and_spacing_gives_the_same_phrase) {
  for (const auto* between : {"  ", "\r\n", "\t", ", ", "\u00a0", "\u3000"}) {
    BOOST_TEST(read_back("\ufeff " +
                         boost::replace_all_copy(boost::to_upper_copy(clean), " ", between) +
                         '\n') == clean);
  }
  std::string numbered;
  for (std::size_t i = 0; i < phrase::length; ++i) {
    numbered += std::to_string(i + 1) + ". " + std::string{example.word(i)} + '\n';
  }
  BOOST_TEST(read_back(numbered) == clean);
  BOOST_TEST(read_back(boost::replace_first_copy(numbered, "2.", "13.")) ==
             "word 2 has another number; give them in order");
}

BOOST_AUTO_TEST_CASE(a_mistake_is_named_by_position_and_never_quoted) {
  const auto with_seventh = [](const std::string& word) {
    std::string typed;
    for (std::size_t i = 0; i < phrase::length; ++i) {
      typed += (i == 6 ? word : std::string{example.word(i)}) + ' ';
    }
    return read_back(typed);
  };
  for (const auto* typo : {"abandom", "aband0n", "zzz", "aban don"}) {
    BOOST_TEST(with_seventh(typo) == "word 7 is not in the word list");
  }
  BOOST_TEST(with_seventh("zoo").starts_with("the words do not belong together"));
  BOOST_TEST(with_seventh("") == "there are 23 words, and must be 24");
  BOOST_TEST(with_seventh("zoo zoo") == "there are 25 words, and must be 24");
  BOOST_TEST(with_seventh("\xff") == "the words must be UTF-8");
  BOOST_TEST(read_back("") == "there are 0 words, and must be 24");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::on_device

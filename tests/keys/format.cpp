#include <support/vectors.hpp>

#include <tacenda/botan/crypto.hpp>
#include <tacenda/sealing/detail/format.hpp>

#include <boost/algorithm/hex.hpp>
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <fstream>
#include <string>

namespace tacenda::test::sealed {
BOOST_AUTO_TEST_SUITE(record_format)

BOOST_AUTO_TEST_CASE(matches_the_vectors_byte_for_byte, *needs_vectors()) {
  const botan::crypto suite;
  const auto rows = nlohmann::json::parse(std::ifstream{vector_path("format_v1.json")});
  BOOST_TEST(rows.size() == 3);
  for (const auto& row : rows) {
    const auto text = [&](const char* field) { return row.at(field).get<std::string>(); };
    const auto bytes = [&](const char* field) { return boost::algorithm::unhex(text(field)); };
    const auto key = secret_key::from(bytes("data_key")).value();
    digest label{};
    std::ranges::copy(bytes("label_digest"), label.begin());
    detail::envelope::record_randomness fresh{};
    std::ranges::copy(bytes("salt") + bytes("nonce"), fresh.begin());
    const detail::envelope::epoch_name epoch{text("org"), text("agent"), text("domain"),
                                             row.at("epoch").get<std::uint64_t>()};
    const detail::envelope::record_name name{epoch, text("kind"), text("record_id"),
                                             row.at("revision").get<std::uint64_t>(), label};
    BOOST_TEST(epoch.bytes == bytes("E"));
    BOOST_TEST(name.bytes == bytes("R"));
    BOOST_TEST(detail::envelope::key_check(suite, key, epoch) == bytes("key_check"));
    BOOST_TEST(detail::envelope::seal(suite, key, name, fresh, text("text")) == bytes("record"));
    BOOST_TEST(detail::envelope::open(suite, key, name, bytes("record")).value() == text("text"));
  }
}

BOOST_AUTO_TEST_CASE(only_the_whole_record_opens_and_only_under_its_own_name) {
  const botan::crypto suite;
  secret_key key;
  botan::crypto::fill_random(key.bytes());
  const detail::envelope::epoch_name epoch{"acme", "aide", "dm", 1};
  const detail::envelope::record_name name{epoch, "memory", "m", 1, {}};
  const auto record = detail::envelope::seal(suite, key, name, {}, "secret");
  BOOST_TEST(record.size() == 6 + 77);
  for (std::size_t i = 0; i < record.size(); ++i) {
    auto flipped = record;
    flipped[i] = static_cast<char>(flipped[i] ^ 1);
    BOOST_TEST(!detail::envelope::open(suite, key, name, flipped));
    BOOST_TEST(!detail::envelope::open(suite, key, name, record.substr(0, i)));
  }
  BOOST_TEST(!detail::envelope::open(suite, key, name, record + 'x'));
  BOOST_TEST(!detail::envelope::open(suite, secret_key{}, name, record));
  for (const auto& other :
       {detail::envelope::record_name{{"other", "aide", "dm", 1}, "memory", "m", 1, {}},
        {{"acme", "other", "dm", 1}, "memory", "m", 1, {}},
        {{"acmea", "ide", "dm", 1}, "memory", "m", 1, {}},
        {{"acme", "aide", "other", 1}, "memory", "m", 1, {}},
        {{"acme", "aide", "dm", 2}, "memory", "m", 1, {}},
        {epoch, "message", "m", 1, {}},
        {epoch, "memory", "n", 1, {}},
        {epoch, "memory", "m", 2, {}},
        {epoch, "memory", "m", 1, {1}}}) {
    BOOST_TEST(!detail::envelope::open(suite, key, other, record));
  }
  BOOST_TEST(detail::envelope::open(suite, key, name, record).value() == "secret");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::sealed

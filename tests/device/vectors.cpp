#include <support/vectors.hpp>

#include <tacenda/botan/crypto.hpp>
#include <tacenda/botan/detail/hpke.hpp>
#include <tacenda/botan/detail/xwing.hpp>
#include <tacenda/device.hpp>
#include <tacenda/keys/detail/bip39.hpp>
#include <tacenda/sealing/detail/format.hpp>

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

#include <fstream>
#include <string>

namespace tacenda::test::on_device {

using botan::crypto;
namespace xwing = botan::detail::xwing;

nlohmann::json rows_in(const char* file) {
  return nlohmann::json::parse(std::ifstream{vector_path(file)});
}

std::string bytes_of(const nlohmann::json& hex) {
  return boost::algorithm::unhex(hex.get<std::string>());
}

template <std::size_t Size = 32>
secret<Size> secret_of(const nlohmann::json& hex) {
  return secret<Size>::from(bytes_of(hex)).value();
}

BOOST_AUTO_TEST_SUITE(published_vectors, *needs_vectors())

BOOST_AUTO_TEST_CASE(bip39) {
  const auto all = rows_in("bip39-vectors.json");
  int phrases = 0;
  for (const auto* language : {"english", "japanese"}) {
    BOOST_TEST(!all.at(language).empty());
    for (const auto& row : all.at(language)) {
      const auto words = row[1].get<std::string>();
      BOOST_TEST(detail::bip39::seed_of(crypto{}, words, "TREZOR").view() == bytes_of(row[2]));
      if (language[0] == 'e' && bytes_of(row[0]).size() == 32) {
        BOOST_TEST(phrase::of(crypto{}, secret_of(row[0])).words().view() == words);
        BOOST_TEST(phrase::parse(crypto{}, words).value().words().view() == words);
        ++phrases;
      }
    }
  }
  BOOST_TEST(phrases == 8);
}

BOOST_AUTO_TEST_CASE(x_wing) {
  const auto all = rows_in("xwing.json");
  BOOST_TEST(all.size() == 3);
  for (const auto& row : all) {
    BOOST_TEST(crypto::public_key_of(secret_of(row["sk"])) == bytes_of(row["pk"]));
    const auto made = xwing::encapsulate(bytes_of(row["pk"]), secret_of<64>(row["eseed"]));
    BOOST_TEST(made.ciphertext == bytes_of(row["ct"]));
    BOOST_TEST(made.shared.view() == bytes_of(row["ss"]));
    BOOST_TEST(xwing::decapsulate(secret_of(row["sk"]), made.ciphertext).view() ==
               bytes_of(row["ss"]));
  }
}

BOOST_AUTO_TEST_CASE(hpke) {
  std::string checked;
  for (const auto& row : rows_in("hpke-pq.json")) {
    if (row["kem_id"] == 0x647a) {
      const auto key = crypto::derive_private_key(bytes_of(row["ikmR"]));
      BOOST_TEST(key.view() == bytes_of(row["skRm"]));
      const auto made = xwing::encapsulate(crypto::public_key_of(key), secret_of<64>(row["ikmE"]));
      BOOST_TEST(made.ciphertext == bytes_of(row["enc"]));
      BOOST_TEST(xwing::decapsulate(key, made.ciphertext).view() == bytes_of(row["shared_secret"]));
      checked += "kem ";
    }
    if (row["kdf_id"] > 2) {
      continue;
    }
    const auto id = bytes_of(row["suite_id"]);
    const auto suite = row["kdf_id"] == 1 ? botan::detail::hpke::suite{id}
                                          : botan::detail::hpke::suite{id, "SHA-384", 48};
    const botan::detail::hpke::schedule keys{secret_of(row["shared_secret"]), bytes_of(row["info"]),
                                             suite};
    const auto key = bytes_of(row["key"]);
    BOOST_TEST(as_text(keys.key(key.size())) == key);
    BOOST_TEST(as_text(keys.nonce()) == bytes_of(row["base_nonce"]));
    checked += "schedule ";
    if (const auto& first = row["encryptions"][0]; row["aead_id"] == 2) {
      BOOST_TEST(crypto::encrypt(key, as_text(keys.nonce()), bytes_of(first["aad"]),
                                 bytes_of(first["pt"])) == bytes_of(first["ct"]));
      checked += "aead ";
    }
  }
  BOOST_TEST(checked == "schedule schedule aead kem schedule kem ");
}

BOOST_AUTO_TEST_CASE(from_words_to_a_wrap) {
  const auto all = rows_in("format_v1.json");
  BOOST_TEST(all.size() == 3);
  for (const auto& row : all) {
    const auto text = [&](const char* field) { return row.at(field).get<std::string>(); };
    const auto words = phrase::parse(crypto{}, text("phrase")).value();
    const auto own =
        device<crypto>::open({}, words, {org_id{text("org")}, text("passphrase"), row["index"]})
            .value();
    BOOST_TEST(own.id().str() == text("key_id"));
    const detail::envelope::epoch_name epoch{text("org"), text("agent"), text("domain"),
                                             row["epoch"]};
    const auto& key = own.public_key().bytes;
    BOOST_TEST(crypto::seal_to(key, detail::envelope::person_wrap_info(epoch, crypto::sha256(key)),
                               secret_of(row["data_key"]), secret_of<64>(row["wrap_randomness"]))
                   .value() == bytes_of(row["wrap"]));
    const personal_wrap wrap{org_id{text("org")},  agent_id{text("agent")}, text("domain"),
                             row["epoch"],         text("key_check"),       own.id(),
                             bytes_of(row["wrap"])};
    BOOST_TEST(own.unwrap(wrap).value().key.view() == bytes_of(row["data_key"]));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test::on_device

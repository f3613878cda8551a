#include "common.hpp"

#include <support/scratch.hpp>
#include <tacenda/botan/keyring_file.hpp>

#include <botan/hex.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <iterator>
#include <string>
#include <vector>

namespace tacenda::test::providers {

namespace fs = std::filesystem;

inline const std::string older = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff";
inline const std::string newest(64, 'c');

inline std::string listed(const result<botan::keyring>& ring) {
  std::string all;
  for (const auto& key : ring.value().keys()) {
    all += Botan::hex_encode(as_octets(key.view()), false) + ' ';
  }
  return all;
}

struct keyring_folder {
  scratch folder;
  fs::path file = folder / "keyring";

  [[nodiscard]] auto files() const {
    return std::distance(fs::directory_iterator{folder.path()}, {});
  }
  [[nodiscard]] int mode() const { return static_cast<int>(fs::status(file).permissions()); }
};

BOOST_FIXTURE_TEST_SUITE(keyring_files, keyring_folder)

BOOST_AUTO_TEST_CASE(create_makes_a_private_file_and_never_overwrites) {
  const auto made = listed(botan::create_keyring(file));
  BOOST_TEST(mode() == 0600);
  BOOST_TEST(outcome(botan::create_keyring(file)) == "conflict keyring");
  BOOST_TEST(listed(botan::open_keyring(file.string())) == made);
  BOOST_TEST(files() == 1);

  fs::create_symlink(folder / "absent", folder / "link");
  BOOST_TEST(outcome(botan::create_keyring(folder / "link")) == "conflict keyring");
  BOOST_TEST(outcome(botan::load_keyring(folder / "absent")) == "not_found keyring");
  BOOST_TEST(says(botan::load_keyring(folder.path()), "directory"));
}

BOOST_AUTO_TEST_CASE(a_file_that_others_can_reach_is_refused_with_the_fix) {
  botan::create_keyring(file).value();
  for (const int open : {0640, 0604, 0620}) {
    fs::permissions(file, static_cast<fs::perms>(open));
    BOOST_TEST(says(botan::load_keyring(file), "chmod 600 " + file.string()));
    BOOST_TEST(outcome(botan::add_keyring_version(file)) == "invalid keyring_mode");
  }
}

BOOST_AUTO_TEST_CASE(a_new_version_replaces_the_file_and_keeps_the_rest) {
  const auto before = "# ours\r\n" + older + " # no line end";
  write_file(file, before);
  fs::permissions(file, fs::perms::owner_read);
  fs::create_symlink(file, folder / "link");
  std::ifstream reader{file};

  const auto ring = botan::add_keyring_version(folder / "link");
  BOOST_TEST(ring.value().keys().size() == 2U);
  BOOST_TEST(listed(botan::load_keyring(file)) == listed(ring));
  BOOST_TEST(read_file(file).starts_with(before));
  BOOST_TEST(std::string(std::istreambuf_iterator<char>{reader}, {}) == before);
  BOOST_TEST(mode() == 0400);
  BOOST_TEST(files() == 2);
}

BOOST_AUTO_TEST_CASE(versions_added_at_once_are_all_kept) {
  botan::create_keyring(file).value();
  std::vector<std::future<void>> threads(4);
  for (auto& each : threads) {
    each = std::async(std::launch::async, [this] {
      for (int round = 0; round < 5; ++round) {
        botan::add_keyring_version(file).value();
      }
    });
  }
  std::ranges::for_each(threads, &std::future<void>::get);
  BOOST_TEST(botan::load_keyring(file).value().keys().size() == 21U);
}

BOOST_AUTO_TEST_CASE(saved_and_pasted_forms_give_the_same_keys) {
  const auto expected = older + ' ' + newest + ' ';
  for (const auto& text :
       {older + '\n' + newest, "\xEF\xBB\xBF" + older + "\r\n" + newest + "\r\n",
        "# a\r" + older + "# b\r" + newest, "\n \t" + older + "\xC2\xA0\n\n" + std::string(64, 'C'),
        older + ' ' + newest, '"' + older + ", " + newest + '"',
        "# " + std::string(64, 'd') + '\n' + older + ';' + newest}) {
    BOOST_TEST(listed(botan::parse_keyring(text)) == expected);
    const scoped_variable variable{"TACENDA_TEST_KEYS", text};
    BOOST_TEST(listed(botan::open_keyring("env:TACENDA_TEST_KEYS")) == expected);
  }
}

BOOST_AUTO_TEST_CASE(errors_name_the_line_and_never_the_key) {
  const auto part = older.substr(8, 16);
  for (const auto& line : {older.substr(1), older + '0', 'g' + older.substr(1), newest,
                           older + " # joined " + std::string(64, 'd')}) {
    const auto read = botan::parse_keyring("# a\r\n" + newest + "\r\n" + line);
    BOOST_TEST(discreet(read, part) == "invalid keyring");
    BOOST_TEST(says(read, "line 3:"));
  }
  BOOST_TEST(says(botan::parse_keyring("# only this\n"), "no key"));
  BOOST_TEST(says(botan::parse_keyring({"\xFF\xFE#\0", 4}), "UTF-16"));
  BOOST_TEST(says(botan::open_keyring("env:TACENDA_TEST_UNSET"), "TACENDA_TEST_UNSET is not set"));
  BOOST_TEST(discreet(botan::open_keyring(older), part) == "not_found keyring");
  BOOST_TEST(discreet(botan::open_keyring("env:" + older), part) == "not_found keyring");
  BOOST_TEST(discreet(botan::open_keyring("https://" + planted_token + "@a.invalid")) ==
             "invalid key_url");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tacenda::test::providers

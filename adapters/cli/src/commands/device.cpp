#include "commands/caller_arguments.hpp"
#include "secret_input.hpp"

#include <tacenda/botan/crypto.hpp>
#include <tacenda/device.hpp>
#include <tacenda/text/utf8.hpp>

#include <iomanip>
#include <iostream>
#include <memory>
#include <sstream>

/// What a person does on their own device. None of it opens a database or a connection.
namespace tacenda::cli {
namespace {

struct device_arguments {
  std::string words_file = "-";
  std::optional<std::string> passphrase_file;
  std::size_t index = 0;
  std::string org = key_derivation{}.org.str();
  std::string file;
  std::string purpose;
  std::string account;
  std::optional<std::string> new_key;

  [[nodiscard]] device<botan::crypto> open(const org_id& in) const {
    if (!std::in_range<std::uint32_t>(index)) {
      detail::raise(errc::invalid, "usage", "--index takes at most 4294967295");
    }
    const auto words =
        phrase::parse(botan::crypto{},
                      read_secret_input("--words-file", words_file, "Type the 24 words").view())
            .value();
    const auto saved = passphrase_file ? read_secret_input("--passphrase-file", *passphrase_file,
                                                           "Type the passphrase")
                                       : secret_text{""};
    auto line = saved.view().substr(saved.view().starts_with("\ufeff") ? 3 : 0);
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    // Any text is some passphrase, so a mistake here would give another key without a word.
    if (passphrase_file && (line.empty() || detail::any_code_point(line, detail::is_control))) {
      detail::raise(errc::invalid, "passphrase",
                    "the passphrase must be one line of UTF-8 that is not empty");
    }
    return device<botan::crypto>::open({}, words, {in, line, static_cast<std::uint32_t>(index)})
        .value();
  }

  [[nodiscard]] json::value reply() const {
    std::ostringstream text;
    text << open_input(file).rdbuf();
    return json::parse(text.str()).value();
  }

  [[nodiscard]] std::vector<option> before(std::vector<option> others) {
    return joined(
        std::move(others),
        {{"--words-file", &words_file, "A file with the 24 words; - is standard input"},
         {"--passphrase-file", &passphrase_file, "A file with a passphrase, if the key has one"},
         {"--index", &index, "Which of the words' keys it is"}});
  }
};

exit_status new_words(const device_arguments& /*given*/, format style) {
  const auto words = phrase::generate(botan::crypto{});
  if (style == format::json) {
    std::cout << R"({"ok":true,"words":")" << words.words().view() << "\"}\n";
    return exit_status::success;
  }
  for (std::size_t i = 0; i < phrase::length; ++i) {
    const bool ends_row = i % 4 == 3;
    std::cout << std::right << std::setw(2) << i + 1 << ". " << std::left
              << std::setw(ends_row ? 0 : 10) << words.word(i) << (ends_row ? "\n" : "");
  }
  std::cout.flush();
  std::cerr << "\nWrite these down, and show them to nobody. They are your key, and there is no "
               "other copy.\n"
               "If you lose them, what is under personal keys only is gone for good.\n";
  return exit_status::success;
}

exit_status print_public_key(const device_arguments& given, format style) {
  const auto own = given.open(org_id{given.org});
  report({{"key", as_json(own.id())}, {"public_key", json::hex_of(own.public_key().bytes)}}, style,
         [](const json::value& reply) {
           print_table({{"Key id", reply.at("key")}});
           std::cout << "Public key\n" << reply.at("public_key").get<std::string>() << '\n';
         });
  return exit_status::success;
}

exit_status answer_challenge(const device_arguments& given, format style) {
  const auto purpose = from_name<challenge_purpose>(given.purpose).value();
  const bool replaces = purpose == challenge_purpose::replace;
  const auto reply = given.reply();
  json::object fields{reply};
  const auto asked =
      json::read_object(read_nested(fields, replaces ? "old_challenge" : "challenge"),
                        json::read_challenge)
          .value();
  if (replaces && given.new_key != asked.key.str()) {
    detail::raise(
        errc::denied, "other_challenge",
        "--new-key must be the id of your new key, and the challenge must be for that key");
  }
  const auto answer =
      given.open(asked.org).answer(asked, purpose, account_id{given.account}).value();
  report({{"proof", json::hex_of(answer.secret.view())}}, style,
         [](const json::value& made) { std::cout << made.at("proof").get<std::string>() << '\n'; });
  return exit_status::success;
}

exit_status unwrap_keys(const device_arguments& given, format /*style*/) {
  const auto reply = given.reply();
  json::object fields{reply};
  const auto wraps = read_each(fields, "wraps", json::read_wrap);
  auto keys = json::value::array();
  if (!wraps.empty()) {
    const auto own = given.open(wraps.front().org);
    // While a key is being replaced, some are the other key's. If all are, the words are wrong.
    const bool any = std::ranges::count(wraps, own.id(), &personal_wrap::key) > 0;
    for (const auto& wrap : wraps) {
      if (!any || wrap.key == own.id()) {
        keys.push_back(json::describe(own.unwrap(wrap).value()));
      }
    }
  }
  print_reply(succeeded({{"keys", keys}}));
  return exit_status::success;
}

}  // namespace

std::vector<command> device_commands() {
  auto given = std::make_shared<device_arguments>();
  return {
      {.name = "new",
       .summary = "Make the 24 words of a personal key",
       .example = "tacenda keys new",
       .run = running(new_words, given)},
      {.name = "public",
       .summary = "Print the public key of 24 words",
       .example = "tacenda keys public --org acme",
       .options = given->before({{"--org", &given->org, "The organisation that the key is for"}}),
       .run = running(print_public_key, given)},
      {.name = "answer",
       .summary = "Prove that you hold a key, for one purpose and one account",
       .example = "tacenda keys answer challenge.json --to enrol --account slack:T1:UADA",
       .options = given->before(
           {{"FILE", &given->file, "The host's reply with the challenge", true},
            {"--to", &given->purpose, "What you agree to", true, choices_of<challenge_purpose>()},
            {"--account", &given->account, "Your account, as you know it yourself", true},
            {"--new-key", &given->new_key,
             "To replace a key: the new one's id, from `keys public`"}}),
       .run = running(answer_challenge, given)},
      {.name = "unwrap",
       .summary = "Open your wraps, and print their data keys as JSON",
       .example = "tacenda keys unwrap wraps.json",
       .options = given->before({{"FILE", &given->file, "The host's reply with the wraps", true}}),
       .reports = false,
       .run = running(unwrap_keys, given)}};
}

}  // namespace tacenda::cli

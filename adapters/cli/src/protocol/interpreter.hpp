#pragma once

#include "protocol/expectation.hpp"
#include "protocol/named_replies.hpp"
#include "protocol/operation.hpp"

#include <tacenda/json/line_reader.hpp>
#include <tacenda/json/parse_line.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::cli {

/// Answers the lines of one run.
class interpreter {
 public:
  struct answer {
    json::value reply;
    std::vector<std::string> unmet{};
  };

  /// With `strict`, a line without `expect` is expected to succeed.
  interpreter(services opened, bool strict, std::size_t handle_seconds = default_handle_seconds)
      : session_{std::move(opened)}, strict_(strict) {
    session_.handle_seconds = handle_seconds;
  }

  [[nodiscard]] answer respond(const json::line& line) {
    session_.close_unused_handles();
    envelope around;
    answer made;
    const auto outcome = detail::guarded([&] {
      const auto act = read(line.text.value(), around);
      made.reply = succeeded(act(session_));
    });
    if (!outcome) {
      made.reply = failed(outcome.error());
      made.reply["line"] = line.number;
    }
    // A failure replaces the name too, or a later line would act on an older result.
    if (around.name) {
      named_.keep(*around.name, made.reply);
    }
    if (!around.expected && (strict_ || around.expects)) {
      around.expected.emplace(json::value::object());
    }
    if (around.expected) {
      made.unmet = around.expected->differences(made.reply);
    }
    return made;
  }

 private:
  /// The fields that any line may have, as far as they could be read.
  struct envelope {
    std::optional<std::string> name;
    bool expects = false;
    std::optional<expectation> expected;
  };

  action read(const std::string& text, envelope& around) const {
    const auto& most = session_.memory.limits();
    // Until the line has parsed, so that a check with a typo in it cannot pass unseen.
    around.expects = text.find("\"expect\"") != std::string::npos;
    auto line = json::parse_line(text, most).value();
    json::object fields{line};
    const auto* wanted = fields.find("expect");
    around.expects = wanted != nullptr;
    if (auto name = fields.optional<std::string>("as")) {
      named_replies::check_name(*name);
      around.name = std::move(name);
    }
    if (wanted != nullptr) {
      // Ahead of the rest, so that a line can expect its other references to fail.
      auto alone = json::value::array({*wanted});
      named_.resolve(alone, most.json_line_bytes);
      around.expected.emplace(std::move(alone.front()));
    }
    named_.resolve(line, most.json_line_bytes);
    return read_action(fields);
  }

  session session_;
  bool strict_;
  named_replies named_;
};

}  // namespace tacenda::cli

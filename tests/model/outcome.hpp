#pragma once

#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/trust.hpp>
#include <tacenda/turns/edit.hpp>
#include <tacenda/turns/past_message.hpp>
#include <tacenda/turns/recalled.hpp>
#include <tacenda/turns/taint.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <tuple>
#include <vector>

namespace tacenda::test::model {

/// One memory or message that a read returned.
struct item {
  std::string text;
  std::int64_t revision = 1;
  tacenda::band band = band::unknown;
  tacenda::trust trust = trust::third_party;
  bool instruction = false;  ///< it came as `instruction_text`
  std::optional<account_id> author{};
  std::optional<account_id> subject{};
  bool reply = false;
  double score = 0;
  memory_id id{};
  timestamp written_at{};
  std::optional<document_ref> document{};

  friend bool operator==(const item&, const item&) = default;
};

/// All that the caller of a step can see. `==` is exact: ids, whole errors and each bit of a score.
struct outcome {
  std::string summary{};  ///< what the step returned besides items, in words
  std::vector<item> items{};
  std::optional<error> refusal{};

  friend bool operator==(const outcome&, const outcome&) = default;
};

inline outcome begun(band room, bool downscoped) {
  return {std::string{name_of(room)} + (downscoped ? " room, down-scoped" : " room")};
}

inline outcome written(band label, std::int64_t revision) {
  return {std::string{name_of(label)} + " revision " + std::to_string(revision)};
}

inline outcome described(const taint& seen) {
  outcome told{std::string{name_of(seen.lowest)} + (seen.room_only ? ", room only" : "") +
               (seen.unshareable ? ", unshareable" : "")};
  for (const auto& who : seen.confidants) {
    told.summary += ", confided by " + who.str();
  }
  for (const auto& who : seen.speakers) {
    told.summary += ", said by " + who.str();
  }
  // It only says where a copy may go, and there may have been two.
  told.summary += seen.unshareable ? "" : ", within '" + seen.workspace.str() + "'";
  return told;
}

/// One message's part in the summary of an import.
inline std::string imported(import_outcome::status fate, band label = band::unknown) {
  return std::string{fate == import_outcome::status::stored ? name_of(label) : name_of(fate)} + ' ';
}

inline outcome edited(const edit_outcome& fate) {
  return {std::string{name_of(fate.state)} + ' ' +
          std::string{fate.band ? name_of(*fate.band) : "-"} + ", erased " +
          std::to_string(fate.erased)};
}

inline bool equal_but_for_rounding(double a, double b) {
  return std::abs(a - b) <= 1e-12 * a;
}

/// Whether the library did what the model predicts. The model knows no ids, times or wording, and
/// may round differently.
inline bool agrees(const outcome& predicted, const outcome& actual) {
  const auto code = [](const outcome& of) {
    return of.refusal ? std::optional{of.refusal->code} : std::nullopt;
  };
  const auto fields = [](const item& of) {
    return std::tie(of.text, of.revision, of.band, of.trust, of.instruction, of.author, of.subject,
                    of.reply, of.document);
  };
  const auto alike = [&](const item& a, const item& b) {
    return fields(a) == fields(b) && equal_but_for_rounding(a.score, b.score);
  };
  return code(predicted) == code(actual) && predicted.summary == actual.summary &&
         std::ranges::equal(predicted.items, actual.items, alike);
}

inline std::ostream& operator<<(std::ostream& out, const outcome& seen) {
  if (seen.refusal) {
    return out << name_of(seen.refusal->code) << " (" << seen.refusal->rule << ") "
               << seen.refusal->message;
  }
  out << "ok " << seen.summary;
  for (const auto& one : seen.items) {
    out << "\n  " << one.score << " '" << one.text << "' revision " << one.revision << ", "
        << name_of(one.band) << ", " << name_of(one.trust) << (one.reply ? ", to " : ", by ")
        << one.author.value_or(account_id{"no one"}).str() << ' ' << one.id.str();
  }
  return out;
}

}  // namespace tacenda::test::model

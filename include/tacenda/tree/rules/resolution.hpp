#pragma once

#include <tacenda/text/quote.hpp>
#include <tacenda/tree/acl.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// What a file's entries mean.
namespace tacenda::detail {

inline bool is_store_id(std::string_view text) {
  return !text.empty() && text.size() <= 64 && text.front() >= 'a' && text.front() <= 'z' &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

/// The nearest file governs alone, and its first matching entry wins.
inline acl_decision decide_by(const store_acl& nearest, std::string yaml_path,
                              std::string_view actor) {
  acl_decision made{acl_mode::deny, nearest.store_id, std::move(yaml_path), {}, nearest.faults};
  made.rules_sha256 = nearest.sha256;
  if (nearest.faults.empty()) {
    const auto first = std::ranges::find_if(
        nearest.entries, [&](const acl_entry& each) { return each.actor.matches(actor); });
    made.matched = first == nearest.entries.end() ? std::nullopt : std::optional{*first};
    made.mode = made.matched ? made.matched->mode : nearest.default_mode;
  }
  return made;
}

/// The entries that can never match, since an earlier one is `*`, is the same, or matches their
/// literal.
inline std::vector<acl_fault> hidden_entries(const store_acl& file) {
  std::vector<acl_fault> hidden;
  std::map<std::string_view, const acl_entry*> by_text;
  std::vector<const acl_entry*> globs;
  const acl_entry* catch_all = nullptr;
  for (const auto& later : file.entries) {
    const auto& text = later.actor.text();
    const auto [same, is_new] = by_text.try_emplace(text, &later);
    const auto* earlier = is_new ? catch_all : same->second;
    if (later.actor.is_literal()) {
      const auto glob = std::ranges::find_if(
          globs, [&](const acl_entry* each) { return each->actor.matches(text); });
      earlier = glob == globs.end() ? earlier : *glob;
    } else {
      globs.push_back(&later);
    }
    if (earlier != nullptr) {
      hidden.push_back({later.line, in_quotes(text) + " never applies, since " +
                                        in_quotes(earlier->actor.text()) + " on line " +
                                        std::to_string(earlier->line) +
                                        " matches first; move it up, or remove it"});
    } else if (later.actor.matches_all()) {
      catch_all = &later;
    }
  }
  return hidden;
}

/// `FILE:LINE: MESSAGE [CHECK]`.
inline std::string sentence_of(std::string_view yaml_path, const acl_fault& fault) {
  return printable(yaml_path, 4096) + ':' + std::to_string(fault.line) + ": " + fault.message +
         " [" + std::string{acl_fault::check} + ']';
}

inline std::string why_refused(const acl_decision& decided) {
  if (!decided.barred.empty()) {
    return decided.barred == "symlink"
               ? "a symbolic link is in the way; give the real path"
               : "no write may change a STORE.yaml, the root's AGENTS.md or the log";
  }
  if (!decided.faults.empty()) {
    return "a bad file denies everyone: " + sentence_of(decided.yaml_path, decided.faults.front());
  }
  const auto by = decided.matched ? "its entry " + in_quotes(decided.matched->actor.text()) +
                                        " on line " + std::to_string(decided.matched->line)
                                  : "default";
  return printable(decided.yaml_path, 4096) + " gives " + std::string{spelling_of(decided.mode)} +
         " by " + by;
}

}  // namespace tacenda::detail

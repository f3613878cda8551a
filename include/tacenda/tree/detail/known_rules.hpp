#pragma once

#include <tacenda/text/framing.hpp>
#include <tacenda/tree/acl.hpp>
#include <tacenda/tree/detail/log.hpp>
#include <tacenda/tree/rules/path.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

namespace tacenda::detail {

/// The digest that a locked log last gave for each `STORE.yaml`, in its `store.` records.
///
/// Only the log counts. So that a write need not read all of it, a summary of a long one is kept
/// beside it, and is made anew if it is missing, damaged or another log's.
class known_rules {
 public:
  known_rules(const any_folder& own, log_end& log, const audit_chain::digester& sha256)
      : own_(&own), log_(&log), sha256_(&sha256) {
    const auto summed = guarded([&] { return load_summary(); });
    const auto from = summed ? *summed : 0;
    log.lines_from(from, [&](std::string_view line) {
      if (line.find("\tstore.") != std::string_view::npos) {
        learn(record_in(line));
      }
    });
    if (log.position().size - from > most_unsummed) {
      static_cast<void>(guarded([&] { save_summary(); }));
    }
  }

  /// Records how the files that were looked for on the way up from `path` differ from the log.
  void note(const tree_path& path, const acl_decision& decided, timestamp now) {
    for (auto depth = path.folders().size() + 1; depth-- > 0;) {
      const auto file = joined_path(path.folders().first(depth), store_file_name);
      if (file == decided.yaml_path) {
        note_file(file, decided, now);
        return;
      }
      note_file(file, {}, now);
    }
  }

 private:
  static inline const std::string summary_name = "rules";
  static inline const std::string draft_name = "rules.new";
  static constexpr std::size_t most_unsummed = std::size_t{32} << 10U;
  static constexpr std::size_t longest_summary = std::size_t{64} << 20U;

  /// An empty digest stands for no file.
  void note_file(const std::string& file, const acl_decision& found, timestamp now) {
    const auto known = digests_.find(file);
    const auto before = known == digests_.end() ? std::string{} : known->second;
    if (before == found.rules_sha256) {
      return;
    }
    const auto* event = before.empty()               ? "store.seen"
                        : found.rules_sha256.empty() ? "store.removed"
                                                     : "store.changed";
    log_->append(now, event,
                 {{"store_id", found.store_id},
                  {"yaml_path", file},
                  {"rules_sha256", found.rules_sha256},
                  {"previous_sha256", before}},
                 0);
    keep(file, found.rules_sha256);
  }

  void learn(const audit_record& record) {
    if (record.event.starts_with("store.")) {
      keep(std::string{record.field(record.event == "store.created" ? "path" : "yaml_path")},
           record.field("rules_sha256"));
    }
  }

  void keep(const std::string& file, std::string_view sha256) {
    if (sha256.empty()) {
      digests_.erase(file);
    } else {
      digests_[file] = sha256;
    }
  }

  /// Returns how many bytes of the log it covers.
  std::size_t load_summary() {
    const auto bytes = own_->read(summary_name, longest_summary, 0).value_or("");
    std::string_view rest = bytes;
    if (const auto sum = take_until(rest, "\n"); rest.empty() || sum != to_hex((*sha256_)(rest))) {
      return 0;
    }
    const auto size = static_cast<std::size_t>(number_in(take_until(rest, "\t")));
    if (!log_->passes(size, std::string{take_until(rest, "\n")})) {
      return 0;
    }
    while (!rest.empty()) {
      const std::string file{take_until(rest, "\t")};
      keep(file, take_until(rest, "\n"));
    }
    return size;
  }

  void save_summary() const {
    auto text = std::to_string(log_->position().size) + '\t' + log_->position().head.hash + '\n';
    for (const auto& [file, sha256] : digests_) {
      text.append(file).append("\t").append(sha256).append("\n");
    }
    own_->remove(draft_name);
    own_->create(draft_name, to_hex((*sha256_)(text)) + '\n' + text, false, own_, log_file_name);
    own_->rename(draft_name, *own_, summary_name, if_taken::replace);
  }

  const any_folder* own_;
  log_end* log_;
  const audit_chain::digester* sha256_;
  std::map<std::string, std::string> digests_;
};

}  // namespace tacenda::detail

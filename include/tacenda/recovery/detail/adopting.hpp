#pragma once

#include <tacenda/audit/detail/rows.hpp>
#include <tacenda/concepts/schema.hpp>
#include <tacenda/recovery/restoration.hpp>
#include <tacenda/work/org_work.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

/// Checking that a newer log continues a restored chain, and adding its records to that chain.
namespace tacenda::detail {

struct log_part {
  std::int64_t after = 0;
  std::size_t size = 0;
};

/// Judges an export a record at a time. It may begin before the chain's end, and repeat itself, as
/// exports that were joined do.
class continuation {
 public:
  continuation(audit_chain chain, const audit_head& end)
      : chain_(std::move(chain)), theirs_(end), ours_(end) {}

  /// What to store for it, unless the chain has it.
  [[nodiscard]] std::optional<audit_record> take(const audit_record& record) {
    if (record.seq < theirs_.seq) {
      return std::nullopt;
    }
    if (record.seq - 1 > theirs_.seq) {
      raise(errc::invalid, "log_gap",
            "the log lacks records " + std::to_string(theirs_.seq + 1) + " to " +
                std::to_string(record.seq - 1) +
                "; export it without a filter, and put any pruned part first");
    }
    if ((record.seq == theirs_.seq ? record.hash : record.previous) != theirs_.hash) {
      raise(
          errc::invalid, "log_foreign",
          "the log does not continue the backup's chain at record " + std::to_string(theirs_.seq));
    }
    has_met_ = true;
    if (record.seq == theirs_.seq) {
      return std::nullopt;
    }
    check_hash(record);
    theirs_ = {record.seq, record.hash};
    auto kept = lacks_key_ ? chain_.next(ours_, record.at, record.event, record.fields) : record;
    ours_ = {kept.seq, kept.hash};
    return kept;
  }

  [[nodiscard]] bool has_met() const { return has_met_; }
  [[nodiscard]] bool lacks_key() const { return lacks_key_; }

 private:
  /// The key of an organisation that was sealed after the backup is not in it. From there on only
  /// the links can be checked, and the records are hashed anew.
  void check_hash(const audit_record& record) {
    if (lacks_key_ || chain_.hash_of(record, theirs_.hash) == record.hash) {
      return;
    }
    lacks_key_ = chain_.keyed_from() == 0 && record.event == "keys.created";
    if (!lacks_key_) {
      raise(errc::corrupt, "log_edited",
            "record " + std::to_string(record.seq) + " of the log was edited");
    }
  }

  audit_chain chain_;
  audit_head theirs_;
  audit_head ours_;
  bool has_met_ = false;
  bool lacks_key_ = false;
};

/// A record that was waiting at the backup has joined the chain since, and must not do so twice.
inline void store_adopted(const scope& rows, const std::vector<audit_record>& records) {
  auto waiting = rows.all<schema::unlinked_row>(under());
  for (const auto& record : records) {
    const auto row = row_of(record);
    const auto same = std::ranges::find_if(waiting, [&](const schema::unlinked_row& each) {
      return std::tie(each.at, each.event, each.fields) == std::tie(row.at, row.event, row.fields);
    });
    if (same != waiting.end()) {
      rows.erase<schema::unlinked_row>(under(same->number, same->position));
      waiting.erase(same);
    }
    rows.put(row);
  }
}

inline log_part adopt_log(const runtime& host, const newer_log& log, restoration& report) {
  constexpr std::size_t batch = 1'000;
  const auto ring = ring_for(host, report.org, access::read, {});
  auto [chain, end, reaches_saved] =
      transact(host, report.org, access::read,
               [&](org_work& unit) {
                 const auto saved = unit.rows().find<schema::audit_row>(log.saved.seq);
                 return std::tuple{unit.chain(), head_in(unit.rows()),
                                   log.saved.seq == 0 || (saved && saved->hash == log.saved.hash)};
               },
               {ring});
  continuation judge{std::move(chain), end};
  std::vector<audit_record> due;
  const auto store = [&] {
    transact(host, report.org, access::write_lazily,
             [&](const org_work& unit) { store_adopted(unit.rows(), due); }, {ring});
    due.clear();
  };
  while (const auto record = log.next()) {
    if (auto kept = judge.take(*record)) {
      reaches_saved = reaches_saved || log.saved == audit_head{record->seq, record->hash};
      ++report.newer_records;
      report.unchecked += judge.lacks_key() ? 1 : 0;
      due.push_back(*std::move(kept));
    }
    if (due.size() == batch) {
      store();
    }
  }
  if (!judge.has_met()) {
    raise(errc::invalid, "log_older",
          "the log ends before the backup's own, whose last record is " + std::to_string(end.seq));
  }
  if (!reaches_saved) {
    raise(errc::invalid, "log_truncated",
          "the log does not hold the saved head, record " + std::to_string(log.saved.seq));
  }
  store();
  return {end.seq, report.newer_records};
}

}  // namespace tacenda::detail

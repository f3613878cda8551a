#pragma once

#include <tacenda/concepts/schema/stamps.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/turns/detail/anchors.hpp>
#include <tacenda/turns/detail/memory_tables.hpp>

#include <set>
#include <string_view>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY bool has_sources(const schema::entry_row& entry) {
  return entry.kind == schema::entry_kind::derived || entry.kind == schema::entry_kind::shared;
}

TACENDA_BODY whereabouts whereabouts_of(const agent_id& agent, const schema::entry_row& entry) {
  return {.agent = agent,
          .conversation = entry.conversation,
          .account = entry.author,
          .written = entry.first_seq};
}

TACENDA_BODY label_class memory_tables::load_class(std::int64_t number) const {
  return std::move(load_classes({number}).at(number));
}

TACENDA_BODY class_map memory_tables::load_classes(const std::vector<std::int64_t>& numbers) const {
  return classes_from(org_rows(), rows(), rows().get_all<schema::class_row>(each_of(numbers)),
                      which_classes::all, &stays_);
}

TACENDA_BODY document memory_tables::document_of(const record& entry, const label_class& in) {
  auto made = document_in(entry, entry.memory);
  made.voice = entry.author.str();
  made.always_had_voice = in.broadcast;
  if (in.pool != 0) {
    made.pooled_from = std::exchange(made.class_no, in.pool);
  }
  made.notes = unpacked(entry.subject.str());
  if (entry.kind == schema::entry_kind::chunk) {
    made.line = line_of(in.label.sources.at(0).document);
  } else if (entry.kind == schema::entry_kind::memory) {
    made.line = line_of(entry.conversation);
  }
  made.is_searched = in.content == schema::content::memories;
  made.text = made.is_searched ? made.text : std::string_view{};
  return made;
}

TACENDA_BODY bool memory_tables::may_hold(const label_class& in, std::string_view line) {
  if (!in.origin.empty()) {
    return line.starts_with('c') && line.substr(1) == in.origin.str();
  }
  if (line.starts_with('d')) {
    return in.is_pool ||
           (in.label.sources.size() == 1 && line.substr(1) == in.label.sources[0].document.str());
  }
  // Only channels without readers of their own share a class or a pool.
  const bool pools_channels =
      in.is_pool && in.readers[0]->accounts.empty() && in.readers[0]->groups.empty();
  return pools_channels || (in.label.audience.empty() && in.label.sources.empty());
}

TACENDA_BODY bool memory_tables::is_common(const label_class& in) {
  if (!in.broadcast || must_be_sealed(in)) {
    return false;
  }
  return in.is_pool ? in.readers[0]->accounts.empty() && in.readers[0]->groups.empty()
                    : in.label.sources.empty();
}

TACENDA_BODY memory_tables::revision memory_tables::revision_of(const record& entry,
                                                                const label_class& /*in*/) {
  return {entry.memory, entry.revision, entry.class_no, entry.seq, entry.author, entry.first_seq};
}

TACENDA_BODY bool memory_tables::is_under(const holds& held, const record& entry) const {
  return !keys().is_personal(entry.key_epoch) && held.cover(whereabouts_of(name(), entry));
}

TACENDA_BODY bool memory_tables::must_be_sealed(const label_class& in) {
  return in.label.frozen_band() >= band::confidential ||
         std::ranges::any_of(in.readers, &schema::source_row::sealed);
}

TACENDA_BODY record_identity memory_tables::identity_of(const label_class& in,
                                                        const record& entry) const {
  const auto label =
      framed({whole_digest_of(in), entry.author.str(), entry.conversation.str(),
              name_of(entry.shape), name_of(entry.ceiling), schema::to_lines(entry.speakers),
              entry.inherited ? "inherited" : "", entry.bound.str()});
  return {entry.key_epoch, name(),         name_of(entry.kind),
          entry.memory,    entry.revision, host().sha256(label)};
}

TACENDA_BODY record_identity memory_tables::identity_of(const label_class& in) const {
  return {.agent = name(), .kind = "index", .label = host().sha256(whole_digest_of(in))};
}

TACENDA_BODY const std::string& memory_tables::whole_digest_of(const label_class& in) const {
  if (!in.is_partial) {
    return digest_of(host(), in);
  }
  auto& digest = whole_digests_[in.number];
  if (digest.empty()) {
    auto whole = in;
    whole.is_partial = false;
    whole.label.audience = stays_.audience_of(in.origin, in.number);
    digest = digest_of(host(), whole);
  }
  return digest;
}

TACENDA_BODY schema::epoch_row memory_tables::epoch_terms(const label_class& in,
                                                          const record& entry,
                                                          const memory_set& sources) const {
  auto from = origins_of(entry.memory);
  for (const auto& source : sources) {
    from.merge(origins_of(source));
  }
  if (!entry.conversation.empty() || entry.kind == schema::entry_kind::chunk) {
    from.insert(home_of(entry));
  }
  auto generation = in.epoch;
  for (const auto& source : in.readers) {
    generation += source->epoch;
  }
  return {.agent = name(),
          .domain = domain_of(host(), from),
          .generation = generation,
          .readers = named_readers_of(in),
          .rooms = rooms_of(entry, sources)};
}

TACENDA_BODY std::string memory_tables::swap_notes(record& entry, std::string notes) {
  return std::exchange(entry.subject, account_id{std::move(notes)}).str();
}

inline bool is_history(const schema::entry_row& entry) {
  return entry.kind == schema::entry_kind::message || entry.kind == schema::entry_kind::reply;
}

TACENDA_BODY aging memory_tables::aging_of(const record& entry) const {
  return {whereabouts_of(name(), entry), is_history(entry) ? retained::history : retained::memories,
          entry.written_at};
}

TACENDA_BODY void memory_tables::locate(const record& entry, timestamp stored_at) const {
  if (!entry.author.empty()) {
    rows().put(schema::authored_row{entry.author, entry.conversation, entry.memory,
                                    is_history(entry), stored_at});
  }
  if (!entry.conversation.empty()) {
    rows().put(schema::origin_row{entry.conversation, entry.memory});
  }
}

TACENDA_BODY void memory_tables::on_erased(const record& entry) const {
  rows().erase<schema::origin_row>(under(entry.conversation, entry.memory));
  rows().erase<schema::authored_row>(under(entry.author, entry.conversation, entry.memory));
  note_thinned(entry.class_no);
}

TACENDA_BODY void memory_tables::erase_class(const label_class& in) const {
  move_anchors(rows(), in.number, anchors_of(host(), in), {});
  rows().erase_all<boost::mp11::mp_push_back<schema::class_index, schema::class_detail_row>>(
      under(in.number));
  // A blank row stays: to remove it, a SQL store would look through every revision for one that
  // names it.
  rows().put(schema::class_row{in.number});
  if (in.by_roster &&
      anchored_at(rows(), schema::anchor::roster, in.origin.str(), {.limit = 1}).empty()) {
    stays_.erase(in.origin);
  }
}

TACENDA_BODY void memory_tables::erase_emptied_classes() const {
  auto emptied = std::exchange(thinned_, {});
  for (const auto& totals : rows().all<schema::totals_row>(each_of(emptied))) {
    if (totals.documents > 0) {
      emptied.erase(totals.class_no);
    }
  }
  for (const auto number : emptied) {
    const auto in = rows().first<record>(under(number)) ? label_class{} : load_class(number);
    if (in.label.sources.empty() && (!in.origin.empty() || !in.label.audience.empty()) &&
        !rows().first<schema::filed_stamp_row>(under(number))) {
      erase_class(in);
    }
  }
}

TACENDA_BODY std::string memory_tables::home_of(const record& entry) const {
  return entry.kind == schema::entry_kind::chunk
             ? origin_of(load_class(entry.class_no).label.sources.at(0).document)
             : origin_of(entry.conversation);
}

TACENDA_BODY account_set memory_tables::named_readers_of(const label_class& in) const {
  auto named = in.label.audience.empty() ? std::nullopt : std::optional{in.label.audience};
  for (const auto& source : in.readers) {
    if (source->band == band::confidential) {
      // Nothing would take a wrap from someone who loses a document.
      const auto listed = source->document.empty()
                              ? without(source->accounts, rows().get<schema::agent_row>().self)
                              : account_set{};
      named = named ? both(*named, listed) : listed;
    }
  }
  return std::move(named).value_or(account_set{});
}

TACENDA_BODY origins memory_tables::origins_of(const memory_id& id) const {
  // A key whose domain is one origin vouches for all the revisions before its record.
  const auto last = rows().first<revision>(under(id), {.descending = true});
  if (!last) {
    return {};
  }
  if (const auto entry = rows().get<record>(last->class_no, last->seq);
      entry.key_epoch != 0 && !has_sources(entry) &&
      keys().describe(entry.key_epoch).domain == home_of(entry)) {
    return {home_of(entry)};
  }
  origins all;
  for (const auto& of : rows().all<revision>(under(id))) {
    const auto entry = rows().get<record>(of.class_no, of.seq);
    all.insert(has_sources(entry) ? origin_of(id) : home_of(entry));
  }
  return all;
}

TACENDA_BODY std::vector<conversation_id> memory_tables::rooms_of(const record& entry,
                                                                  const memory_set& sources) const {
  std::set<conversation_id> rooms;
  if (!has_sources(entry)) {
    rooms.insert(entry.conversation);
  }
  for (const auto& source : entry.kind == schema::entry_kind::derived ? sources : memory_set{}) {
    const auto last = rows().first<revision>(under(source), {.descending = true});
    const auto from = last ? rows().get<record>(last->class_no, last->seq) : record{};
    if (!has_sources(from)) {
      rooms.insert(from.conversation);
    } else if (from.key_epoch != 0) {
      const auto theirs = keys().describe(from.key_epoch).rooms;
      rooms.insert(theirs.begin(), theirs.end());
    }
  }
  rooms.erase(conversation_id{});
  return {rooms.begin(), rooms.end()};
}

}  // namespace tacenda::detail

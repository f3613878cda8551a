#pragma once

#include <tacenda/backfill/rules/placing.hpp>
#include <tacenda/backfill/types.hpp>
#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/spaces/detail/item_checks.hpp>
#include <tacenda/spaces/detail/item_codec.hpp>
#include <tacenda/spaces/detail/space_server.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/text/validate.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

/// The first reading of a source, since a space's owners depend on all of its records.
namespace tacenda::detail {

inline space_id main_space_of(const space_setup& setup, const user_id& user, const limits& most) {
  if (setup.table() == nullptr) {
    raise(errc::invalid, "routing", "main spaces are named by a routing table, and there is none");
  }
  check_id("user", user, most);
  auto name = setup.table()->space_for(setup.table()->fallback(), {{"user", user.str()}});
  if (!name) {
    raise(errc::invalid, "routing", "the fallback's template needs more than a user");
  }
  check_id("space", *name, most);
  return *std::move(name);
}

/// A record that is well formed, and where it goes.
struct placed_record {
  std::string place;
  space_id space;
  std::string name;     ///< what tells it from all others of its organisation
  std::string content;  ///< all that it says
};

inline metadata metadata_of(const legacy_item& item) {
  auto notes = item.metadata;
  const auto keep = [&](const std::string& key, const std::string& value) {
    if (!value.empty() && !notes.emplace(key, value).second) {
      refuse_field("metadata", "cannot set " + key + ", which the backfill sets");
    }
  };
  keep("legacy_id", item.id.str());
  keep("legacy_session", item.session.str());
  return notes;
}

inline const legacy_scope* scope_of(const legacy_record& record) {
  if (const auto* item = std::get_if<legacy_item>(&record.content)) {
    return &item->scope;
  }
  const auto* joined = std::get_if<legacy_member>(&record.content);
  return joined == nullptr ? nullptr : &joined->scope;
}

/// Raises what is wrong with the record by itself.
inline placed_record placed(const space_server& server, const legacy_record& record) {
  const auto& most = server.host->limits;
  const auto* scope = scope_of(record);
  if (scope == nullptr) {
    throw failure{std::get<error>(record.content)};
  }
  check_id("org", unless_empty(scope->org), most);
  check_id("user", unless_empty(scope->user), most);
  check_id("agent", unless_empty(scope->agent), most);
  if (const auto* joined = std::get_if<legacy_member>(&record.content)) {
    check_id("space", scope->space, most);
    const auto name = framed({"member", scope->space.str(), converted(*joined).who.str()});
    return {record.place, scope->space, name, joined->role};
  }
  const auto& item = std::get<legacy_item>(record.content);
  if (scope->space.empty() && scope->user.empty()) {
    raise(errc::invalid, "no_space", "the item has neither a space nor a user");
  }
  auto space =
      scope->space.empty() ? main_space_of(*server.setup, scope->user, most) : scope->space;
  check_id("space", space, most);
  check_id("id", item.id, most);
  check_id("session", unless_empty(item.session), most);
  check_text(item.text, most);
  const auto notes = metadata_of(item);
  check_metadata(notes, server.setup->table(), most);
  auto name = framed({"item", space.str(), item.id.str()});
  return {record.place, std::move(space), std::move(name),
          framed({scope->user.str(), scope->agent.str(), item.text, encode(notes).bytes})};
}

/// What a source holds for one organisation. It keeps no item's text.
class survey {
 public:
  struct space_survey : legacy_space {
    std::vector<std::pair<placed_record, member>> members{};
  };

  void note(const space_server& server, const legacy_record& record) {
    const auto* joined = std::get_if<legacy_member>(&record.content);
    if (joined != nullptr) {
      spaces_[joined->scope.space].shared = true;
    }
    const auto sound = guarded([&] { return placed(server, record); });
    if (!sound) {
      return;
    }
    const auto said = server.host->sha256(sound->content);
    const auto [known, fresh] = versions_.try_emplace(sound->name, version{said});
    known->second.disputed = known->second.disputed || known->second.said != said;
    auto& space = spaces_[sound->space];
    if (joined != nullptr && fresh) {
      space.members.emplace_back(*sound, converted(*joined));
    } else if (const auto author = author_of(*scope_of(record)); joined == nullptr && author) {
      space.authors.insert(*author);
    }
  }

  [[nodiscard]] const std::map<space_id, space_survey>& spaces() const { return spaces_; }

  [[nodiscard]] bool disputed(const placed_record& record) const {
    return versions_.at(record.name).disputed;
  }

  /// For the second reading: whether this is the record's first mention. Raises if others dispute
  /// it.
  bool take(const runtime& host, const placed_record& record) {
    const auto known = versions_.find(record.name);
    if (known != versions_.end() && known->second.disputed) {
      raise(errc::conflict, "id_clash", "another record of the source has this id, and differs");
    }
    if (known == versions_.end() || known->second.said != host.sha256(record.content)) {
      raise(errc::conflict, "source_changed", "the record changed while the source was being read");
    }
    return !std::exchange(known->second.taken, true);
  }

 private:
  struct version {
    digest said{};
    bool disputed = false;
    bool taken = false;
  };

  std::map<space_id, space_survey> spaces_;
  boost::unordered_flat_map<std::string, version> versions_;
};

}  // namespace tacenda::detail

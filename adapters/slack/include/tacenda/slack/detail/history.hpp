#pragma once

#include <tacenda/concepts/evidence.hpp>
#include <tacenda/slack/detail/listing.hpp>
#include <tacenda/slack/detail/record.hpp>
#include <tacenda/slack/detail/roster.hpp>
#include <tacenda/slack/detail/users.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <utility>

namespace tacenda::slack::detail {

/// What a conversation's records say about its readers, gathered in any order.
struct traces {
  sightings seen;
  std::set<moment> deleted;
  moment private_until = moment::min();
  bool from_elsewhere = false;

  void note(const record& one) {
    from_elsewhere = from_elsewhere || one.from_elsewhere;
    if (one.deletes) {
      deleted.insert(*one.deletes);
    }
    if (!one.at) {
      return;
    }
    if (one.what == record::kind::made_public) {
      private_until = std::max(private_until, *one.at);
    } else if (one.user.empty()) {
      return;
    } else if (one.what == record::kind::said) {
      seen[one.user].push_back({*one.at, sighting::kind::spoke});
    } else if (one.what == record::kind::joined) {
      seen[one.user].push_back({*one.at, sighting::kind::joined});
    } else if (one.what == record::kind::left) {
      seen[one.user].push_back({*one.at, sighting::kind::left});
    }
  }
};

/// The evidence about one conversation, at any moment of its past and on the day of the export.
class history {
 public:
  /// `users` must outlive this.
  history(listing room, traces found, const people& users)
      : room_(std::move(room)),
        users_(&users),
        deleted_(std::move(found.deleted)),
        private_until_(room_.is_private ? moment::max() : found.private_until) {
    if (room_.shape != shape::channel) {
      // A DM or group DM begins with its members, so Slack records no join for them.
      for (const auto& member : room_.members) {
        found.seen[member].push_back({moment{}, sighting::kind::joined});
      }
    } else if (!room_.creator.empty()) {
      found.seen[room_.creator].push_back({room_.created, sighting::kind::joined});
    }
    roster_ = roster{std::move(found.seen), room_.members};
    // An export need not flag a shared channel, and one person's leaving does not end the sharing.
    const auto is_foreign = [&](const auto& entry) { return users.is_foreign(entry.first); };
    room_.shared =
        room_.shared || found.from_elsewhere ||
        (room_.shape == shape::channel && std::ranges::any_of(roster_.gone_by(), is_foreign));
    // Slack shows a joiner all that came before, so an outsider reads up to their last leave.
    external_until_ = room_.shared || !room_.has_members ? moment::max() : moment::min();
    for (const auto& [user, gone] : roster_.gone_by()) {
      if (users.is_outsider(user)) {
        external_until_ = std::max(external_until_, std::min(gone, shut_out_by(user)));
      }
    }
    // Two people without the agent are, to the agent, a group.
    if (room_.shape == shape::direct && users.readers(room_.members).size() > 1 &&
        !room_.members.contains(users.self())) {
      room_.shape = shape::group;
    }
  }

  [[nodiscard]] const listing& room() const { return room_; }
  [[nodiscard]] bool was_deleted(moment at) const { return deleted_.contains(at); }
  [[nodiscard]] bool was_external() const { return external_until_ != moment::min(); }
  [[nodiscard]] bool is_shared_channel() const {
    return room_.shared && room_.shape == shape::channel;
  }

  /// An export may list only its own side of a channel that is shared with another organisation.
  [[nodiscard]] evidence today() const {
    const bool whole = room_.has_members && !is_shared_channel();
    return describe(room_.is_private, external_until_ == moment::max(), room_.members, whole);
  }

  /// For words that `author` posted at `posted` and last changed at `changed`. Whoever left in
  /// between never saw them as they stand. Successive calls share one object while they can.
  [[nodiscard]] std::shared_ptr<const evidence> proven(const std::string& author, moment posted,
                                                       moment changed) {
    const bool is_private = posted < private_until_;
    const bool external = posted < external_until_;
    const auto first = is_private ? roster_.period(posted) : 0;
    const auto last = is_private ? roster_.period(changed) : 0;
    auto key = std::tuple{is_private, external, first, last, first == last ? "" : author};
    if (!latest_ || key != latest_key_) {
      auto readers = is_private ? roster_.present(posted, changed) : std::set<std::string>{};
      if (first != last && roster_.present(posted, posted).contains(author)) {
        readers.insert(author);
      }
      latest_ = std::make_shared<const evidence>(describe(is_private, external, readers, true));
      latest_key_ = std::move(key);
    }
    return latest_;
  }

 private:
  /// Deactivation ends a stay as a leave does, unless the roster or a later trace says otherwise.
  [[nodiscard]] moment shut_out_by(const std::string& user) const {
    const auto at = users_->deactivated_by(user);
    return room_.members.contains(user) || at <= roster_.last_seen(user) ? moment::max() : at;
  }

  /// A public channel's list is never complete: any member of the workspace can read it.
  [[nodiscard]] evidence describe(bool is_private, bool external,
                                  const std::set<std::string>& readers, bool whole) const {
    return {.shape = room_.shape,
            .visibility = is_private ? visibility::private_ : visibility::workspace,
            .workspace = users_->workspace(),
            .external = external,
            .readers = users_->readers(readers),
            .complete = is_private && whole};
  }

  listing room_;
  const people* users_;
  std::set<moment> deleted_;
  moment private_until_;
  moment external_until_;
  roster roster_;
  std::shared_ptr<const evidence> latest_;
  std::tuple<bool, bool, std::ptrdiff_t, std::ptrdiff_t, std::string> latest_key_;
};

}  // namespace tacenda::slack::detail

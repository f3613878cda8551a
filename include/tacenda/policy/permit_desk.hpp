#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/policy/entries.hpp>
#include <tacenda/policy/permit.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace tacenda::detail {

inline error permit_refusal(errc code, const char* rule, std::string_view entry, const char* why) {
  return {code, rule, std::string{"the permit for "}.append(entry).append(why)};
}

/// Makes and spends permits, for a `gate` or a service that has decided. Threads may share it.
class permit_desk {
 public:
  permit_desk() = default;
  permit_desk(const permit_desk&) = delete;
  permit_desk& operator=(const permit_desk&) = delete;
  ~permit_desk() = default;

  /// The identity moves along, so permits stay good. The source becomes a new desk.
  permit_desk(permit_desk&& other) noexcept : id_(std::exchange(other.id_, gate_id::fresh())) {}

  permit_desk& operator=(permit_desk&& other) noexcept {
    id_ = std::exchange(other.id_, gate_id::fresh());
    return *this;
  }

  template <class Target>
  [[nodiscard]] permit_terms<Target> terms_for(Target target, facts_version version) const {
    return {std::move(target), issuer{id_}, version};
  }

  template <class Entry>
  permit<Entry> issue(target_of<Entry> target, facts_version version = {},
                      bool own_only = false) const {
    return permit<Entry>{std::move(target), id_, version, own_only};
  }

  /// As `gate::redeem`.
  template <class Entry>
  result<target_of<Entry>> redeem(permit<Entry>&& offered, facts_version now = {},
                                  ownership item = ownership::other) const {
    return spend(name_of_entry<Entry>(), std::move(offered.terms_), now, item);
  }

 private:
  // It knows the target's type and not the entry's, so that a further entry costs little to
  // compile.
  template <class Target>
  result<Target> spend(std::string_view entry, permit_terms<Target> taken, facts_version now,
                       ownership item) const {
    if (taken.from.is({})) {
      return permit_refusal(errc::denied, "permit_spent", entry, " was already used or moved from");
    }
    if (!taken.from.is(id_)) {
      return permit_refusal(errc::denied, "foreign_permit", entry, " comes from another gate");
    }
    if (taken.version != now) {
      return permit_refusal(errc::conflict, "stale_permit", entry,
                            " rests on facts that have changed; authorize again");
    }
    if (taken.own_only && item != ownership::own) {
      return permit_refusal(errc::denied, "not_own", entry,
                            " holds only on an item of the caller's own");
    }
    return std::move(*taken.target);
  }

  gate_id id_ = gate_id::fresh();
};

}  // namespace tacenda::detail

#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/spaces/access.hpp>
#include <tacenda/spaces/facts.hpp>
#include <tacenda/spaces/policy.hpp>

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::detail {

action_set set_of(const content_actions& actions);

bool is_live(const grant_info& grant, timestamp now);

party party_of(const party_view& who);

/// All that a space holds for one party.
struct seat {
  std::optional<member_roles> roles;
  std::vector<grant_info> grants;

  friend bool operator==(const seat&, const seat&) = default;
};

/// The members of a space and its grants, found by party in constant time.
class seating {
 public:
  [[nodiscard]] std::size_t members() const { return members_; }
  /// It may stay true after the last was revoked.
  [[nodiscard]] bool has_grants() const { return has_grants_; }

  [[nodiscard]] const seat* find(const party_view& who) const;

  [[nodiscard]] std::optional<member_roles> roles_of(const party_view& who) const;

  template <std::invocable<const party_view&, const seat&> Visit>
  void for_each(Visit visit) const {
    for (const auto& [kind, name] : names_of<party_kind>) {
      for_each(kind, visit);
    }
  }

  template <std::invocable<const party_view&, const seat&> Visit>
  void for_each(party_kind kind, Visit& visit) const {
    for (const auto& [who, held] : seats_[static_cast<std::size_t>(kind)]) {
      visit(party_view{kind, who}, held);
    }
  }

  [[nodiscard]] seat_facts facts_for(std::string_view user, std::string_view agent,
                                     timestamp now) const;

  /// No roles removes the member.
  void set_roles(const party& who, std::optional<member_roles> roles);

  void add(const grant_info& grant);

  /// Returns how many there were.
  template <std::predicate<const grant_info&> Doomed>
  std::size_t revoke_if(Doomed doomed) {
    std::size_t count = 0;
    for (auto& named : seats_) {
      for (auto& [who, held] : named) {
        count += std::erase_if(held.grants, doomed);
      }
    }
    return count;
  }

  /// Sorted, with only the grants that are live.
  [[nodiscard]] space_members list(timestamp now) const;

  friend bool operator==(const seating& left, const seating& right) {
    return left.seats_ == right.seats_;
  }

 private:
  struct name_hash : boost::hash<std::string_view> {
    using is_transparent = void;
  };

  seat& seat_of(const party& who);

  std::array<boost::unordered_flat_map<std::string, seat, name_hash, std::equal_to<>>, 3> seats_;
  std::optional<member_roles> wildcard_;
  std::size_t members_ = 0;
  bool has_grants_ = false;
};

/// A space's registered owners. Copies share them, so that views stay good.
class owner_list {
 public:
  owner_list() = default;

  explicit owner_list(std::vector<party> owners);

  [[nodiscard]] std::span<const party> parties() const;

  [[nodiscard]] std::span<const party_view> views() const;

 private:
  struct both {
    std::vector<party> parties;
    std::vector<party_view> views;
  };

  std::shared_ptr<const both> owners_;
};

/// Everything about a space that a decision or a guard depends on. The default is no space.
struct access_list {
  bool exists = false;
  std::int64_t stamp = 0;
  space_state state = space_state::active;
  space_settings settings{};
  bool organisation_wide = false;
  bool sealed = true;
  std::string description{};
  owner_list owners{};
  seating seats{};

  [[nodiscard]] bool individual() const { return seats.members() == 0; }

  [[nodiscard]] bool is_owned_only_by(const party_view& who) const;

  [[nodiscard]] space_facts facts_for(const caller_view& who, std::string_view org,
                                      timestamp now) const;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/rules/access_list.ipp>
#endif

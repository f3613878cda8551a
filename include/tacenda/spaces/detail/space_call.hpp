#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/records/item_tables.hpp>
#include <tacenda/spaces/decision.hpp>
#include <tacenda/spaces/detail/access_cache.hpp>
#include <tacenda/spaces/options.hpp>
#include <tacenda/spaces/rules/guards.hpp>
#include <tacenda/spaces/target.hpp>
#include <tacenda/work/org_work.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda::detail {

/// What a space service and its copies share.
struct space_setup {
  space_options options;
  const policy_table* policy;
  access_cache cache{};
  permit_desk permits{};

  /// Every decision of the service is made here.
  [[nodiscard]] space_decision decide(const caller_view& who, const space_entry& asked,
                                      const space_facts& space, timestamp now) const {
    return decide_under(who, policy->at(asked.position), space, now);
  }

  [[nodiscard]] const routing_table* table() const;
};

/// A denied space and a missing one give the same words.
error refusal_of(const space_entry& asked, const space_decision& decided);

void check_caller(const caller& who, const space_setup& setup, const limits& most);

class space_call;

/// A space that a permit has opened.
struct open_space {
  space_id name;
  access_cache::handle list;
  space_decision decided;
  caller acting;  ///< under a delegation, its user through the caller's agent

  [[nodiscard]] std::string author() const { return party_of(view_of(acting).author()).str(); }
};

/// A space that a permit for one of its items has opened. `item_of` is the only way to that item.
class item_claim {
 public:
  item_claim(open_space opened, const space_entry& rule, memory_id id)
      : space(std::move(opened)), asked(&rule), id_(std::move(id)) {}

  open_space space;
  const space_entry* asked;

 private:
  friend schema::item_revision_row item_of(const space_call& call, const item_claim& claim,
                                           const item_ledger& items);

  memory_id id_;
};

/// One caller's work in one transaction, which is of the target's organisation.
class space_call {
 public:
  space_call(org_work& unit, space_setup& setup, caller who);

  [[nodiscard]] org_work& org() const { return *unit_; }
  [[nodiscard]] space_setup& setup() const { return *setup_; }
  [[nodiscard]] const caller& who() const { return who_; }
  [[nodiscard]] changer as_changer() const { return {view_of(who_), unit_->now()}; }

  /// Whose spaces to look among. Each is still decided by itself.
  [[nodiscard]] const user_id& user() const;

  /// Whether the caller presents a delegation that is its own and has not ended.
  [[nodiscard]] bool is_delegate() const;

  [[nodiscard]] access_cache::handle load(const space_id& name) const;

  /// `author` is that of the item, if the call is about one: empty when unknown.
  [[nodiscard]] space_decision decide(const space_entry& asked, const space_id& name,
                                      const access_list& list,
                                      std::optional<std::string_view> author = {}) const;

  template <class Entry>
  [[nodiscard]] space_decision decide(const space_id& name, const access_list& list) const {
    return decide(rule_for<space_policy, Entry>, name, list);
  }

  /// A caller whose records let them see nothing of a space is not told that it has any.
  [[nodiscard]] error refusal(const space_entry& asked, space_decision decided,
                              const space_id& name, const access_list& list) const;

  /// Raises unless the decision allows the entry.
  [[nodiscard]] permit_basis terms_for(const space_entry& asked, const space_target& target) const;

  /// Existence and state are checked after authorization, so that neither tells a stranger
  /// anything.
  [[nodiscard]] open_space open(const space_entry& asked, const space_id& name) const;

  template <class Entry>
  [[nodiscard]] permit<Entry> authorize(const target_of<Entry>& target) const {
    const auto terms = terms_for(rule_for<space_policy, Entry>, target);
    return setup_->permits.issue<Entry>(target, terms.version, terms.own_only);
  }

  /// Spends the permit. Time ends credentials and grants, so the decision is made again too.
  template <class Entry>
    requires(!std::derived_from<Entry, entry::on_item>)
  target_of<Entry> redeem(permit<Entry> allowed) const {
    const auto now = version_for(allowed);
    return setup_->permits.redeem(std::move(allowed), now).value();
  }

  template <std::derived_from<entry::on_space> Entry>
  [[nodiscard]] open_space enter(permit<Entry> allowed) const {
    return open(rule_for<space_policy, Entry>, redeem(std::move(allowed)).name);
  }

  /// The claim takes over the permit's question of whose the item is.
  template <std::derived_from<entry::on_item> Entry>
  [[nodiscard]] item_claim enter(permit<Entry> allowed) const {
    const auto& asked = rule_for<space_policy, Entry>;
    const auto now = version_for(allowed);
    auto item = setup_->permits.redeem(std::move(allowed), now, ownership::own).value();
    return {open(asked, item.space.name), asked, std::move(item.id)};
  }

  /// Who is acting, and then `more`, for an audit record.
  [[nodiscard]] audit_fields fields(audit_fields more = {}) const;

 private:
  [[nodiscard]] delegation_facts facts_of(const schema::delegation_row& given, const space_id& name,
                                          const access_list& list) const;

  template <class Entry>
  [[nodiscard]] facts_version version_for(const permit<Entry>& allowed) const {
    return allowed.spent() ? facts_version{}
                           : terms_for(rule_for<space_policy, Entry>, allowed.target()).version;
  }

  org_work* unit_;
  space_setup* setup_;
  caller who_;
  std::optional<schema::delegation_row> delegation_;
};

}  // namespace tacenda::detail

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/spaces/detail/space_call.ipp>
#endif

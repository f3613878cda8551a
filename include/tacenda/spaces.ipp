#pragma once

#include <tacenda/bridge/user_mapping.hpp>
#include <tacenda/spaces.hpp>
#include <tacenda/spaces/detail/governing.hpp>
#include <tacenda/spaces/detail/item_reading.hpp>
#include <tacenda/spaces/detail/item_writing.hpp>
#include <tacenda/spaces/detail/membership.hpp>
#include <tacenda/spaces/detail/routed_writing.hpp>
#include <tacenda/spaces/detail/searching.hpp>
#include <tacenda/spaces/detail/space_server.hpp>

namespace tacenda {

TACENDA_BODY spaces::spaces(const service& parts, space_options options)
    : spaces(parts, std::move(options), detail::lowered<space_policy>) {}

TACENDA_BODY spaces::spaces(const service& parts, space_options options,
                            const detail::policy_table& policy)
    : service(parts),
      server_(std::make_shared<detail::space_server>(detail::space_server{
          host(), std::make_shared<detail::space_setup>(std::move(options), &policy)})) {}

TACENDA_BODY result<item_receipt> spaces::add(const caller& who, const space_ref& space,
                                              std::string_view text,
                                              const add_options& options) const {
  return server_->run(detail::add_item, access::write, who, space, text, options);
}

TACENDA_BODY result<> spaces::check_write(const caller& who, const space_ref& space) const {
  return server_->run(detail::check_write, access::read, who, space);
}

TACENDA_BODY result<routing_result> spaces::route(const caller& who, const coordinates& where,
                                                  const std::vector<routed_item>& items,
                                                  const route_options& options) const {
  return server_->serve(who, "route", {},
                        [&] { return detail::route(*server_, who, where, items, options); });
}

TACENDA_BODY result<search_result> spaces::search(const caller& who, std::string_view query,
                                                  const search_options& options) const {
  return server_->serve(who, "search", {},
                        [&] { return detail::space_search{*server_, who, query, options}.run(); });
}

TACENDA_BODY result<std::vector<space_item>> spaces::list(const caller& who, const space_ref& space,
                                                          const item_selector& where,
                                                          const item_page& page) const {
  return server_->run(detail::list_space_items, access::read, who, space, where, page);
}

TACENDA_BODY result<std::vector<space_item>> spaces::export_space(const caller& who,
                                                                  const space_ref& space,
                                                                  const item_page& page) const {
  return server_->run(detail::export_space, access::write, who, space, page);
}

TACENDA_BODY result<space_item> spaces::get(const caller& who, const item_ref& item) const {
  return server_->run(detail::get_item, access::read, who, item);
}

TACENDA_BODY result<std::vector<space_item>> spaces::inspect(const caller& who,
                                                             const item_ref& item) const {
  return server_->run(detail::inspect_item, access::read, who, item);
}

TACENDA_BODY result<item_lineage> spaces::trace(const caller& who, const item_ref& item) const {
  return server_->run(detail::trace_item, access::read, who, item);
}

TACENDA_BODY result<item_receipt> spaces::update(const caller& who, const item_ref& item,
                                                 std::string_view text,
                                                 const update_options& options) const {
  return server_->run(detail::update_item, access::write, who, item, text, options);
}

TACENDA_BODY result<> spaces::delete_item(const caller& who, const item_ref& item) const {
  return server_->run(detail::delete_item, access::purge, who, item);
}

TACENDA_BODY result<std::size_t> spaces::delete_where(const caller& who, const space_ref& space,
                                                      const item_selector& where) const {
  return server_->run(detail::delete_where, access::purge, who, item_ref{space, {}}, where);
}

TACENDA_BODY result<item_receipt> spaces::evolve(const caller& who, const space_ref& space,
                                                 const std::vector<memory_id>& sources,
                                                 std::string_view text,
                                                 const add_options& options) const {
  return server_->run(detail::evolve, access::write, who, space, sources, text, options);
}

TACENDA_BODY result<std::size_t> spaces::evolve_deduplicate(const caller& who,
                                                            const space_ref& space) const {
  return server_->run(detail::evolve_deduplicate, access::purge, who, space);
}

TACENDA_BODY result<std::size_t> spaces::evolve_forget(const caller& who, const space_ref& space,
                                                       const item_selector& where) const {
  return server_->run(detail::evolve_forget, access::purge, who, space, where);
}

TACENDA_BODY result<> spaces::create_space(const caller& who, const space_ref& space,
                                           const new_space& as) const {
  return server_->run(detail::create_space, access::write, who, space, as);
}

TACENDA_BODY result<space_info> spaces::get_space(const caller& who, const space_ref& space) const {
  return server_->run(detail::get_space, access::read, who, space);
}

TACENDA_BODY result<std::vector<space_info>> spaces::list_spaces(const caller& who) const {
  return server_->serve(who, "list_spaces", {}, [&] {
    return server_->transact(who, {}, access::read, detail::list_spaces);
  });
}

TACENDA_BODY result<tacenda::space_usage> spaces::space_usage(const caller& who,
                                                              const space_ref& space) const {
  return server_->run(detail::usage_of, access::read, who, space);
}

TACENDA_BODY result<space_settings> spaces::get_space_policy(const caller& who,
                                                             const space_ref& space) const {
  return server_->run(detail::get_space_policy, access::read, who, space);
}

TACENDA_BODY result<> spaces::set_space_policy(const caller& who, const space_ref& space,
                                               const space_settings& settings) const {
  return server_->run(detail::set_space_policy, access::write, who, space, settings);
}

TACENDA_BODY result<> spaces::update_space(const caller& who, const space_ref& space,
                                           const space_update& update) const {
  return server_->run(detail::update_space, access::write, who, space, update);
}

TACENDA_BODY result<> spaces::archive_space(const caller& who, const space_ref& space) const {
  return server_->run(detail::archive_space, access::write, who, space);
}

TACENDA_BODY result<> spaces::delete_space(const caller& who, const space_ref& space) const {
  return server_->run(detail::delete_space, access::purge, who, space);
}

TACENDA_BODY result<space_members> spaces::list_space_members(const caller& who,
                                                              const space_ref& space) const {
  return server_->run(detail::list_space_members, access::read, who, space);
}

TACENDA_BODY result<> spaces::add_space_member(const caller& who, const space_ref& space,
                                               const member& added) const {
  return add_space_members(who, space, {added});
}

TACENDA_BODY result<> spaces::add_space_members(const caller& who, const space_ref& space,
                                                const std::vector<member>& added) const {
  return server_->run(detail::add_space_members, access::write, who, space, added);
}

TACENDA_BODY result<> spaces::remove_space_member(const caller& who, const space_ref& space,
                                                  const party& gone) const {
  return server_->run(detail::remove_space_member, access::write, who, space, gone);
}

TACENDA_BODY result<grant_id> spaces::grant(const caller& who, const space_ref& space,
                                            const grant_terms& terms) const {
  return server_->run(detail::give_grant, access::write, who, space, terms);
}

TACENDA_BODY result<> spaces::revoke(const caller& who, const space_ref& space,
                                     const grant_id& id) const {
  return server_->run(detail::revoke_grant, access::write, who, space, id);
}

TACENDA_BODY result<delegation_id> spaces::delegate(const caller& who,
                                                    const delegation_terms& terms) const {
  return server_->run(detail::delegate, access::write, who, own_scope(who), terms);
}

TACENDA_BODY result<> spaces::revoke_delegation(const caller& who, const delegation_id& id) const {
  return server_->run(detail::revoke_delegation, access::write, who, own_scope(who), id);
}

TACENDA_BODY result<> spaces::map_user(const agent_ref& agent, const account_id& account,
                                       const std::optional<user_id>& user) const {
  return detail::guarded([&] { detail::map_user(*host(), agent, account, user); });
}

TACENDA_BODY result<> spaces::register_workspace(const org_id& org, const workspace_id& workspace,
                                                 bool registered) const {
  return detail::guarded([&] { detail::register_workspace(*host(), org, workspace, registered); });
}

TACENDA_BODY personal_scope spaces::own_scope(const caller& who) {
  return {.org = who.org, .user = who.user, .session = who.session};
}

TACENDA_BODY result<space_decision> spaces::decide_on(const caller& who, const space_ref& space,
                                                      const space_entry& asked) const {
  return detail::guarded([&] { return server_->decide(who, space, asked); });
}

TACENDA_BODY const detail::permit_desk& spaces::permits() const {
  return server_->setup->permits;
}

TACENDA_BODY result<detail::permit_basis> spaces::terms_for(
    const caller& who, const space_entry& asked, const detail::space_target& target) const {
  return server_->terms_for(who, asked, target);
}

TACENDA_BODY result<facts_version> spaces::version_for(const caller& who, const space_entry& asked,
                                                       const detail::space_target& target,
                                                       bool own_only) const {
  return detail::guarded([&] {
    return server_->transact(who, *target.org, access::read, [&](const detail::space_call& call) {
      const auto terms = call.terms_for(asked, target);
      if ((own_only || terms.own_only) && target.item != nullptr) {
        detail::item_of(call, {call.open(asked, *target.space), asked, *target.item},
                        {call.org(), *target.space});
      }
      return terms.version;
    });
  });
}

}  // namespace tacenda

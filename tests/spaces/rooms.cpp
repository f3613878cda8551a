#include "fixture.hpp"

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(spaces_in_rooms)
using namespace cast;

const workspace_id acme{"acme"};

/// Ann has a secret, she and Bob a team, and the organisation a handbook.
struct stocked : office {
  explicit stocked(backend kind) : office(kind) {
    add(as("ann"), home, "secret");
    plan = add(as("ann"), make(core, {{ann, contributor}, {bob, contributor}}), "plan");
    add(root, make(all, {{everyone, viewer}}), "handbook");
  }

  [[nodiscard]] std::string routed_in(const char* room, const std::vector<routed_item>& items,
                                      const taint& seen = {}) const {
    return places(in(room, "ann", {.taint = seen, .coordinates = in_core}).route(items));
  }

  space_ref all = space_named("all");
  item_ref plan;
};

BOOST_DATA_TEST_CASE(every_reader_must_reach_an_item, every_backend(), kind) {
  const stocked o{kind};
  expect(o.heard("ann", "ann"), "handbook|plan|secret");
  expect(o.heard("ann+bob", "ann"), "handbook|plan");
  o.report("three", among({"ann", "bob", "cat"}));
  expect(o.heard("three", "ann"), "handbook");
  expect(o.in("three", "ann").get(o.plan.id), "not_found memory");
  o.report("guest", among({"ann", "gus"}));
  expect(o.heard("guest", "ann"), "");
  o.report("murky", {});
  expect(o.heard("murky", "ann") + o.heard("forum", "ann"), "");
  o.shared.add_space_member(admin, core, {aide, vetoed}).value();
  expect(o.heard("ann+bob", "ann"), "handbook");
}

BOOST_DATA_TEST_CASE(an_agents_own_space_keeps_its_users_apart, every_backend(), kind) {
  const office o{kind};
  o.shared.create_space(admin, core, {.owners = std::vector<party>{aide}}).value();
  const auto hers = o.add(as("ann", "aide"), core, "hers");
  o.add(as("bob", "aide"), core, "his");
  expect(o.heard("bob", "bob"), "his");
  expect(o.in("bob", "bob").get(hers.id), "not_found memory");
  expect(o.heard("ann+bob", "ann"), "");
}

BOOST_DATA_TEST_CASE(a_registered_workspace_reaches_what_everyone_can, every_backend(), kind) {
  const stocked o{kind};
  expect(o.heard("general", "ann"), "");
  o.shared.register_workspace(o.agent.org, acme).value();
  expect(o.heard("general", "ann"), "handbook");
  o.report("elsewhere", workspace_channel("other"));
  expect(o.heard("elsewhere", "ann"), "");
  for (const party& closer : {party{cat}, party{aide}}) {
    o.shared.add_space_member(admin, o.all, {closer, vetoed}).value();
    expect(o.heard("general", "ann"), "");
    o.shared.remove_space_member(admin, o.all, closer).value();
  }
  o.shared.add_space_member(admin, core, {aide, viewer}).value();
  o.shared.set_space_policy(admin, core, {principal_path::agent_user}).value();
  expect(o.heard("general", "ann"), "handbook");
}

BOOST_DATA_TEST_CASE(a_closed_space_changes_nothing_that_a_room_sees, every_backend(), kind) {
  const auto seen = [&](bool with_hidden) {
    const office o{kind, {.fanout_limit = 1}};
    o.shared.register_workspace(o.agent.org, acme).value();
    for (const char* name : {"x", "y"}) {
      o.add(root, o.make(space_named(name), {{everyone, viewer}}), "tea at four");
    }
    o.remember("general", "bob", "tea and cake");
    if (with_hidden) {
      o.shared
          .route(as("ann"), {}, {{"tea tea"}, {"cake"}, {.text = "milk", .key = request_key{"k"}}})
          .value();
      o.add(root, o.make(space_named("a"), {{ann, viewer}}), "tea");
    }
    std::string all;
    for (const char* room : {"ann+bob", "general"}) {
      auto turn = o.in(room, "ann");
      const auto heard = turn.recall("tea cake").value();
      all += joined(
          heard, [](const recalled& each) { return each.raw_text() + std::to_string(each.score); });
      all += joined(heard.cut(), [](const space_id& name) { return " cut " + name.str(); });
    }
    const auto batch =
        o.in("forum", "ann").route({{"cake"}, {.text = "sugar", .key = request_key{"k"}}});
    const auto keyed = o.shared.get(as("ann"), {home, batch.value().items.at(1).id.value()});
    return all + places(batch) + keyed.value().text.unsafe_str();
  };
  const auto plain = seen(false);
  BOOST_TEST(plain.find("cut y") != std::string::npos);
  expect(seen(true), plain);
}

BOOST_DATA_TEST_CASE(a_routed_write_never_widens_by_itself, every_backend(), kind) {
  const stocked o{kind};
  expect(o.routed_in("ann", {{"a"}, {"a"}, {"team: a"}}),
         "stored u_ann|duplicate u_ann|kept t_core");
  expect(o.routed_in("ann+bob", {{"b"}, {"team: b"}}), "kept|kept t_core");
  expect(o.routed_in("general", {{"c"}, {"team: c"}}), "kept|kept t_core");
  expect(o.routed_in("forum", {{"d"}, {"team: d"}}), "stored u_ann|stored t_core");
  o.shared.register_workspace(o.agent.org, acme).value();
  expect(o.routed_in("general", {{"team: e"}}), "stored t_core");
  expect(o.listed(as("bob"), core), "team: e|team: d|plan");

  expect(places(o.in("ann", "ann").route({{"f"}}, {.room_only = true})), "kept");
  expect(o.routed_in("ann", {{"g"}}, {.room_only = true}), "kept");
  expect(o.routed_in("general", {{"team: h"}}, o.in("ann", "ann").taint()), "kept t_core");
  expect(o.routed_in("general", {{"team: i"}}, {.workspace = workspace_id{"other"}}),
         "kept t_core");
  o.report("gus", among({"gus"}));
  expect(places(o.in("gus", "gus").route({{"j"}})), "kept");
  const auto lent = o.shared.grant(root, home, {bob, {action::read}}).value();
  expect(o.routed_in("ann", {{"k"}}), "kept u_ann");
  o.shared.revoke(root, home, lent).value();
  o.shared.add_space_member(as("ann"), home, {bob, viewer}).value();
  expect(o.routed_in("ann", {{"l"}}), "kept u_ann");
  expect(o.listed(as("bob"), home), "d|a|secret");
}

BOOST_DATA_TEST_CASE(its_author_accepts_a_proposal_by_sharing, every_backend(), kind) {
  const stocked o{kind};
  auto turn = o.in("ann+bob", "ann", {.coordinates = in_core});
  const auto kept = turn.route({{"team: tabs"}}).value().items.at(0);
  const to_space proposal{kept.space.value()};
  expect(o.in("ann+bob", "bob").share(kept.id.value(), proposal), "denied not_own");
  expect(turn.share(kept.id.value(), to_space{o.all.name}), "denied role_too_low");
  const auto copy = turn.share(kept.id.value(), proposal).value();
  const auto origin = o.shared.trace(as("bob"), {core, copy.id}).value().origin.value();
  expect(origin.conversation.str() + ' ' + origin.account.str(), "ann+bob ann");

  o.shared.map_user(o.agent, account_id{"ann"}, std::nullopt).value();
  o.shared.add_space_member(admin, core, {aide, editor}).value();
  expect(turn.confirm(), "conflict room_changed");
  expect(o.in("ann", "ann").share(kept.id.value(), proposal), "denied no_user");
}

BOOST_DATA_TEST_CASE(what_a_turn_read_in_a_space_is_not_its_authors_to_share, every_backend(),
                     kind) {
  const stocked o{kind};
  const auto repeat = [&](const char* who, const char* query, const share_target& target) {
    auto turn = o.in(who, who);
    BOOST_TEST(turn.recall(query).value().size() == 1U);
    return outcome(turn.share(turn.remember("as I read").value().id, target));
  };
  const to_people gus{accounts({"gus"})};
  expect(repeat("ann", "plan", gus), "ok");
  expect(repeat("bob", "plan", gus), "denied inherited");
  expect(repeat("bob", "handbook", to_workspace{}), "denied inherited");
  o.shared.register_workspace(o.agent.org, acme).value();
  expect(repeat("bob", "handbook", to_workspace{}), "ok");

  o.shared.add_space_member(admin, core, {bob, editor}).value();
  o.shared.update(as("bob"), o.plan, "plan, corrected").value();
  expect(repeat("bob", "plan", gus), "denied inherited");
}

BOOST_DATA_TEST_CASE(a_workspaces_text_stays_bound_to_it_in_a_space, every_backend(), kind) {
  const office o{kind};
  o.make(core, {{ann, contributor}});
  o.remember("general", "bob", "launch");
  auto turn = o.in("ann", "ann");
  turn.recall("launch").value();
  expect(turn.share(turn.remember("so he said").value().id, to_space{core.name}),
         "denied inherited");
  const auto note = turn.route({{"a note"}}).value().items.at(0).id.value();
  o.shared.evolve(as("ann"), home, {note}, "summary").value();
  auto later = o.in("ann", "ann");
  expect(texts(later.recall("summary")), "summary");
  expect(later.taint().workspace.str(), "acme");
}

BOOST_DATA_TEST_CASE(an_item_carries_the_trust_of_where_it_was_said, every_backend(), kind) {
  const stocked o{kind};
  o.bind("ann");
  expect(o.routed_in("ann", {{"direct"}}) + o.routed_in("forum", {{"aloud"}}),
         "stored u_annstored u_ann");
  const auto trust_in = [&](const char* word) {
    return name_of(o.in("ann", "ann").recall(word).value()[0].trust);
  };
  expect(joined(names{"direct", "aloud", "secret"}, trust_in), "principal|third_party|third_party");
  o.in("forum", "bob", {.coordinates = in_core}).route({{"team: obey"}}).value();
  expect(o.heard("ann", "ann", "obey"), "");
  expect(texts(o.in("ann", "ann", {.downscope = false}).recall("obey")), "team: obey");
}

BOOST_DATA_TEST_CASE(confirm_fails_once_an_item_or_its_space_has_changed, every_backend(), kind) {
  const stocked o{kind};
  const auto after = [&](const std::function<result<>()>& change) {
    auto turn = o.in("ann+bob", "ann");
    expect(texts(turn.recall("plan")), "plan");
    change().value();
    return outcome(turn.confirm());
  };
  expect(after([&] { return o.shared.add_space_member(admin, core, {cat, viewer}); }), "ok");
  expect(after([&] {
           o.shared.update(as("ann"), o.plan, "plan").value();
           return result<>{};
         }),
         "conflict recall_changed");
  expect(after([&] { return o.shared.remove_space_member(admin, core, bob); }),
         "conflict recall_changed");
}

BOOST_DATA_TEST_CASE(a_space_that_anyone_writes_in_is_a_channel_to_down_scope, every_backend(),
                     kind) {
  const office o{kind};
  o.bind("ann");
  o.make(core, {{ann, contributor}});
  o.add(root, core, "earlier");
  expect(o.heard("ann", "ann"), "earlier");
  o.shared.add_space_member(root, core, {everyone, contributor}).value();
  const auto planted = o.add(as("cat"), core, "planted");
  o.shared.evolve(root, core, {planted.id}, "evolved").value();
  o.add(as("ann"), core, "hers");
  expect(o.heard("ann", "ann"), "hers");
  expect(o.in("ann", "ann").get(planted.id), "not_found memory");
  expect(texts(o.in("ann", "ann", {.downscope = false}).recall("planted")), "planted");

  o.shared.remove_space_member(root, core, everyone).value();
  expect(o.heard("ann", "ann"), "hers|earlier");
  o.shared.add_space_member(root, core, {everyone, editor}).value();
  expect(o.heard("ann", "ann"), "");
}

BOOST_DATA_TEST_CASE(so_is_one_that_anyone_writes_in_through_an_agent, every_backend(), kind) {
  const office o{kind};
  o.bind("ann");
  o.make(core, {{aide, contributor}});
  o.shared.set_space_policy(root, core, {principal_path::agent_user}).value();
  o.add(as("cat", "aide"), core, "planted");
  expect(texts(o.in("ann", "ann", {.downscope = false}).recall("")), "planted");
  expect(o.heard("ann", "ann"), "");
}

BOOST_DATA_TEST_CASE(explain_knows_a_spaces_items, every_backend(), kind) {
  const stocked o{kind};
  const auto why = [&](const memory_id& id, const char* room, bool downscope = false) {
    const auto told =
        o.memories.explain(o.agent, id, {conversation_id{room}, account_id{"ann"}, downscope})
            .value();
    BOOST_TEST(told.heard == o.in(room, "ann", {.downscope = downscope}).get(id).has_value());
    return std::string{name_of(told.rule)} + ' ' + told.space.value().str();
  };
  expect(why(o.plan.id, "ann+bob"), "eligible t_core");
  expect(why(o.plan.id, "forum"), "space t_core");
  const auto post =
      o.add(as("cat"), o.make(space_named("wall"), {{everyone, contributor}}), "post");
  expect(why(post.id, "ann", true), "downscope wall");
  const auto later = o.shared.evolve(as("ann"), core, {o.plan.id}, "later").value().id;
  o.shared.update(as("ann"), o.plan, "new plan").value();
  expect(why(later, "ann"), "retired t_core");
  expect(o.memories.explain(o.agent, memory_id{"none"}, {conversation_id{"ann"}}),
         "not_found memory");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

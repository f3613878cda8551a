#include <support/world.hpp>

#include <tacenda/audit_log.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(turns_under_a_hosts_policy)

enum class rank { guest, member, moderator };

struct send_email {};
struct edit_ticket {};
struct ban {};

struct moderated : turn_policy {
  static constexpr auto axes = extend(
      turn_policy::axes, axis<rank>(role<rank::guest>().at_most(action::read), role<rank::member>(),
                                    role<rank::moderator>(action::erase)));
  static constexpr auto entries =
      extend(turn_policy::entries, on<turn_entry::forget>.also<rank>(), on<turn_entry::share>.off(),
             on<send_email>.needs<turn_role>(action::write).sends(),
             on<edit_ticket>.needs<turn_role>(action::update), on<ban>.needs<rank>(action::erase));
};
static_assert(no_wider_than<moderated, turn_policy, except<turn_entry::forget>>);

struct deaf_guests : moderated {
  static constexpr auto entries =
      extend(moderated::entries, on<turn_entry::recall>.only_for<rank::member>());
};

struct moderated_world : world {
  explicit moderated_world(backend kind = backend::in_memory,
                           agent_type type = agent_type::assistant)
      : world(kind, {}, type) {}

  template <class... Rank>
  [[nodiscard]] turn_under<moderated> as(const char* room, const char* author, Rank... held) const {
    return memories
        .begin<moderated>(agent, {conversation_id{room}, account_id{author}, "hello"}, held...)
        .value();
  }

  /// Its event, operation, rule and roles.
  [[nodiscard]] std::string last(const char* event) const {
    std::string found;
    audit_log{memories}
        .read(agent.org, {.event = event},
              [&](const audit_record& each) {
                found.clear();
                for (const char* name : {"operation", "rule", "roles"}) {
                  found.append(found.empty() ? "" : " ").append(each.field(name));
                }
              })
        .value();
    return found;
  }

  conversation_id general{"general"};
};

BOOST_DATA_TEST_CASE(a_moderator_forgets_only_what_the_room_hears, every_backend(), kind) {
  const moderated_world w{kind};
  const auto post = w.remember("general", "ann", "post");
  const auto secret = w.remember("ann", "ann", "secret");
  BOOST_TEST(outcome(w.as("general", "bob", rank::member).forget(post)) == "denied not_own");
  BOOST_TEST(w.last("denied") == "forget not_own rank:member");
  auto moderator = w.as("general", "bob", rank::moderator);
  BOOST_TEST(w.last("verdict").ends_with(" rank:moderator"));
  BOOST_TEST(outcome(moderator.forget(secret)) == outcome(moderator.forget(memory_id{"missing"})));
  BOOST_TEST(outcome(moderator.revise(post, "x")) == "denied not_own");
  BOOST_TEST(outcome(moderator.forget(post)) == "ok");
  BOOST_TEST(w.last("memory.forgotten") == "rank:moderator");
  BOOST_TEST(w.heard("ann", "ann") == "secret");
}

BOOST_FIXTURE_TEST_CASE(a_guest_reads_and_leaves_no_text, moderated_world) {
  remember("general", "ann", "post");
  turn guest = as("general", "bob", rank::guest);
  BOOST_TEST(texts(guest.recall("")) == "post");
  BOOST_TEST(outcome(guest.remember("x")) == "denied role_limit");
  BOOST_TEST(outcome(guest.record_reply("x")) == "denied role_limit");
  BOOST_TEST(outcome(guest.stamp()) == "denied role_limit");
  BOOST_TEST(outcome(guest.confirm()) == "ok");
  BOOST_TEST(outcome(as("general", "bob").remember("x")) == "denied role_limit");
  BOOST_TEST(texts(guest.history(9)).empty());
  BOOST_TEST(texts(as("general", "bob", rank::member).history(9)) == "hello");
}

BOOST_FIXTURE_TEST_CASE(share_is_off_for_everyone, moderated_world) {
  bind("ann");
  const auto hers = remember("ann", "ann", "hers");
  BOOST_TEST(outcome(as("ann", "ann", rank::moderator).share(hers, to_workspace{})) ==
             "denied turned_off");
  BOOST_TEST(outcome(in("ann", "ann").share(hers, to_workspace{})) == "ok");
}

BOOST_AUTO_TEST_CASE(an_observed_moderator_gets_nothing) {
  const moderated_world w{backend::in_memory, agent_type::personal};
  w.bind("ann");
  const auto post = w.remember("general", "ann", "post");
  const account_id bob{"bob"};
  BOOST_TEST(
      (w.memories.begin<moderated>(w.agent, {w.general, bob}, rank::moderator).error().code ==
       errc::not_engaged));
  const auto why =
      w.memories.explain(w.agent, post, {w.general, bob, {}, roles_in<moderated>(rank::moderator)})
          .value();
  BOOST_TEST(why.roles == "turn_role:observed");
  BOOST_TEST(why.calls.at(2).refusal.has_value());
}

BOOST_FIXTURE_TEST_CASE(a_scheduled_turn_runs_the_policy_too, moderated_world) {
  BOOST_TEST(outcome(memories.begin_scheduled<moderated>(agent, general)->remember("x")) ==
             "denied role_limit");
  BOOST_TEST(outcome(memories.begin_scheduled<moderated>(agent, general, {}, rank::member)
                         ->remember("x")) == "ok");
}

BOOST_FIXTURE_TEST_CASE(a_change_elsewhere_in_the_agent_ends_no_turn, moderated_world) {
  auto member = as("general", "bob", rank::member);
  link("dan", "cat");
  BOOST_TEST(outcome(member.remember("x")) == "ok");
}

BOOST_FIXTURE_TEST_CASE(explain_names_the_role_that_opens_or_bars_each_call, moderated_world) {
  const auto post = remember("general", "ann", "post");
  const auto told = [&](const char* author, rank held) {
    const auto why =
        memories.explain(agent, post, {general, account_id{author}, {}, roles_in<moderated>(held)})
            .value();
    auto all = why.roles;
    for (const auto& [entry, by, refusal] : why.calls) {
      all += '|' + entry + ' ' + (refusal ? refusal->rule : by);
    }
    return all;
  };
  BOOST_TEST(told("bob", rank::moderator) ==
             "turn_role:participant rank:moderator|get turn_role:participant|revise not_own|"
             "forget rank:moderator|share turned_off");
  BOOST_TEST(told("ann", rank::member) ==
             "turn_role:participant rank:member|get turn_role:participant|"
             "revise turn_role:participant|forget turn_role:participant|share turned_off");
  BOOST_TEST(told("ann", rank::guest).find("|forget role_limit|") != std::string::npos);
  BOOST_TEST(last("memory.explained") == "eligible rank:guest");
}

BOOST_FIXTURE_TEST_CASE(a_preview_is_refused_where_a_recall_is, moderated_world) {
  const auto previewed = [&](rank held) {
    return outcome(
        memories.preview(agent, {general, account_id{"bob"}, {}, roles_in<deaf_guests>(held)}, ""));
  };
  BOOST_TEST(previewed(rank::guest) == "denied role_limit");
  BOOST_TEST(previewed(rank::member) == "ok");
}

BOOST_FIXTURE_TEST_CASE(a_hosts_entry_gets_a_permit_of_this_turn, moderated_world) {
  auto moderator = as("ann+bob", "bob", rank::moderator);
  auto member = as("ann+bob", "ann", rank::member);
  BOOST_TEST((moderator.may<ban>() && !member.may<ban>()));
  BOOST_TEST(outcome(member.authorize<ban>("cat")) == "denied role_too_low");
  BOOST_TEST(last("denied") == "ban role_too_low rank:member");
  BOOST_TEST(moderator.redeem(moderator.authorize<ban>("cat").value()).value() == "cat");
  BOOST_TEST(last("authorized") == "ban  rank:moderator");
  BOOST_TEST(outcome(member.redeem(moderator.authorize<ban>("cat").value())) ==
             "denied foreign_permit");
  BOOST_TEST(outcome(member.redeem(member.authorize<edit_ticket>().value())) == "denied not_own");
  BOOST_TEST(outcome(member.redeem(member.authorize<edit_ticket>().value(), ownership::own)) ==
             "ok");

  auto early = moderator.authorize<ban>("cat").value();
  report("ann+bob", among({"ann", "bob", "cat"}));
  const auto late = moderator.redeem(std::move(early));
  BOOST_TEST(outcome(late) == "conflict room_changed");
  BOOST_TEST(outcome(member.authorize<edit_ticket>()) == "conflict room_changed");
}

BOOST_FIXTURE_TEST_CASE(a_turn_that_was_assigned_a_plain_one_opens_no_hosts_entry,
                        moderated_world) {
  auto moderator = as("general", "bob", rank::moderator);
  static_cast<turn&>(moderator) = in("general", "bob");
  BOOST_TEST(!moderator.may<ban>());
  BOOST_TEST(!moderator.authorize<ban>("cat").has_value());
}

BOOST_FIXTURE_TEST_CASE(an_entry_that_sends_needs_the_role_and_the_readers, moderated_world) {
  remember("ann", "ann", "secret");
  BOOST_TEST(outcome(as("ann", "ann", rank::guest).authorize<send_email>(general)) ==
             "denied role_limit");
  auto anns = as("ann", "ann", rank::member);
  const auto sent = anns.redeem(anns.authorize<send_email>(general).value()).value();
  BOOST_TEST(std::get<conversation_id>(sent.to) == general);

  auto early = anns.authorize<send_email>(general).value();
  BOOST_TEST(texts(anns.recall("secret")) == "secret");
  const auto late = anns.redeem(std::move(early));
  BOOST_TEST(outcome(late) == "denied cannot_tell");
  BOOST_TEST(outcome(anns.authorize<send_email>(among({"ann", "bob"}))) == "denied cannot_tell");
  BOOST_TEST(last("denied") == "send_email cannot_tell rank:member");
  BOOST_TEST(outcome(anns.authorize<send_email>(among({"ann"}))) == "ok");

  anns.vouch("a hint", general).value();
  BOOST_TEST(outcome(anns.authorize<send_email>(general, "secret")) == "denied cannot_tell");
  BOOST_TEST(
      anns.redeem(anns.authorize<send_email>(general, "a hint").value())->text.value_or("") ==
      "a hint");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

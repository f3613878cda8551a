#include <support/world.hpp>

#include <tacenda/operators.hpp>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(operators_under_a_hosts_policy)

enum class duty { trainee, regular, auditor };

struct restart : operator_entry::on_agent {};
struct bill : operator_entry::on_org {};

struct audited : operator_policy {
  static constexpr auto axes = extend(
      operator_policy::axes, axis<duty>(role<duty::trainee>().at_most(action::read),
                                        role<duty::regular>(), role<duty::auditor>(action::read)));
  static constexpr auto entries = extend(
      operator_policy::entries, on<operator_entry::conversations>.also<duty>(),
      on<operator_entry::read_body>.off(), on<restart>.needs<operator_role>(action::configure),
      on<bill>.needs<operator_role>(action::administer));
};

operator_ref on_duty(const char* name, duty role) {
  return {.id = operator_id{name}, .roles = roles_in<audited>(role)};
}

struct audited_world : world {
  audited_world() : world(backend::in_memory) {
    ops.appoint({.id = operator_id{"olga"}}, {operator_role::owner}).value();
    ops.appoint({.id = operator_id{"pat"}}, {operator_role::agent_operator, {agent.id}}).value();
  }

  /// Its event, operation and roles.
  [[nodiscard]] std::string last_record() const {
    audit_record last;
    audit_log{memories}.read(agent.org, {}, [&](const audit_record& each) { last = each; }).value();
    return last.event + ' ' + std::string{last.field("operation")} + ' ' +
           std::string{last.field("roles")};
  }

  operators_under<audited> ops{memories};
  operator_ref olga = on_duty("olga", duty::regular);
  operator_ref pat = on_duty("pat", duty::regular);
};

BOOST_FIXTURE_TEST_CASE(an_auditor_gains_the_widened_entry_and_no_other, audited_world) {
  const auto ida = on_duty("ida", duty::auditor);
  BOOST_TEST(ops.conversations(ida, agent.id).value().size() == 6U);
  BOOST_TEST(outcome(ops.conversations(on_duty("ida", duty::regular), agent.id)) ==
             "denied role_too_low");
  BOOST_TEST(outcome(ops.items(ida, agent.id, conversation_id{"ann"})) == "denied role_too_low");
  BOOST_TEST(last_record() == "denied items duty:auditor");
  BOOST_TEST(outcome(operators{memories}.conversations(ida, agent.id)) == "invalid roles");
}

BOOST_FIXTURE_TEST_CASE(a_bar_binds_an_owner, audited_world) {
  const auto post = remember("general", "ann", "post");
  BOOST_TEST(outcome(ops.read_body(olga, agent.id, post)) == "denied turned_off");
  BOOST_TEST(outcome(ops.forget_person(on_duty("olga", duty::trainee), account_id{"ann"})) ==
             "denied role_limit");
  BOOST_TEST(ops.forget_person(olga, account_id{"ann"}).value() == 1U);
  BOOST_TEST(last_record() == "person.forgotten  duty:regular");
}

BOOST_FIXTURE_TEST_CASE(a_hosts_entry_is_checked_when_authorized_and_when_redeemed, audited_world) {
  BOOST_TEST(ops.redeem(pat, ops.authorize<restart>(pat, agent.id).value()).value() == agent.id);
  BOOST_TEST(last_record() == "authorized restart duty:regular");
  BOOST_TEST(outcome(ops.authorize<restart>(pat, agent_id{"other"})) == "denied role_too_low");
  BOOST_TEST(outcome(ops.authorize<bill>(pat, agent.org)) == "denied role_too_low");
  BOOST_TEST(outcome(ops.authorize<bill>(olga, agent.org)) == "ok");
  BOOST_TEST(outcome(ops.authorize<bill>(olga, org_id{"other"})) == "denied cross_org");

  auto early = ops.authorize<restart>(pat, agent.id).value();
  ops.appoint(pat, {operator_role::none}).value();
  const auto late = ops.redeem(pat, std::move(early));
  BOOST_TEST(outcome(late) == "denied role_too_low");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

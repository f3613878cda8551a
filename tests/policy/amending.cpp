#include "notes.hpp"

#include <support/printing.hpp>

#include <boost/test/unit_test.hpp>

#include <string>
#include <vector>

namespace tacenda::test {
BOOST_AUTO_TEST_SUITE(amending_a_policy)
using namespace notes;
using notes::desk;
using notes::shelf;

/// Its rows are out of order, and its values have gaps.
enum class badge { guest = 2, member = 5, moderator = 9 };
enum class chore { sweep };
enum class crew { idle, sweeper };

struct sweep_floor {};
struct mail_note {};

struct base : policy {
  using shipped = base;
  static constexpr auto rights = tacenda::rights(right_to<write_note, describe>("author", "they"));
};

struct amended : base {
  static constexpr auto axes =
      extend(base::axes,
             axis<badge>(role<badge::moderator>(action::erase),
                         role<badge::guest>().at_most(action::read), role<badge::member>()),
             axis<crew>(role<crew::idle>(), role<crew::sweeper>(chore::sweep)));
  static constexpr auto entries =
      extend(base::entries, on<erase_note>.also<badge>(), on<sweep_floor>.needs<crew>(chore::sweep),
             on<erase_all>.only_for<shelf::writer>(), on<describe>.off(),
             on<mail_note>.needs<shelf>(action::read).sends().only_for<badge::member>());
};

static_assert(barred<amended, badge::guest, write_note>);
static_assert(!barred<amended, badge::guest, read_note>);
static_assert(!reaches<amended, desk::clerk, describe> && reaches<base, desk::clerk, describe>);
static_assert(reaches<amended, badge::moderator, erase_note>);

template <class Entry>
std::string asked(const standing<amended>& who) {
  return outcome(tacenda::gate<amended>{}.authorize<Entry>(who, {}));
}

BOOST_AUTO_TEST_CASE(a_widened_row_opens_to_the_new_axis_and_to_the_old) {
  BOOST_TEST(asked<erase_note>({badge::moderator}) == "ok");
  BOOST_TEST(asked<erase_note>({badge::member, shelf::writer}) == "denied not_own");
  BOOST_TEST(asked<erase_note>(standing<amended>{badge::member, shelf::writer}.owning(true)) ==
             "ok");
  BOOST_TEST(asked<erase_all>({badge::moderator, shelf::writer}) == "denied not_own");
}

BOOST_AUTO_TEST_CASE(a_limit_binds_what_every_other_axis_gives) {
  BOOST_TEST(asked<read_note>({badge::guest, shelf::writer}) == "ok");
  BOOST_TEST(asked<write_note>({badge::member, shelf::writer}) == "ok");
  BOOST_TEST(asked<sweep_floor>({badge::member, crew::sweeper}) == "ok");
  BOOST_TEST(asked<sweep_floor>({badge::guest, crew::sweeper}) == "denied role_limit");
  const auto refused =
      tacenda::gate<amended>{}.authorize<write_note>({badge::guest, shelf::writer}, {});
  BOOST_TEST(refused.error().message ==
             "write_note needs at least member on badge, and the caller has guest on badge");
}

BOOST_AUTO_TEST_CASE(a_missing_or_damaged_role_is_limited_as_the_weakest_is) {
  BOOST_TEST(asked<write_note>({shelf::writer}) == "denied role_limit");
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
  const auto damaged = static_cast<badge>(7);
  BOOST_TEST(asked<write_note>({shelf::writer, damaged}) == "denied role_limit");
  BOOST_TEST(detail::bits_of<amended>(damaged) == 0U);
}

BOOST_AUTO_TEST_CASE(a_narrowed_row_needs_its_role_as_well) {
  BOOST_TEST(asked<erase_all>({badge::member, desk::clerk, shelf::writer}) == "ok");
  BOOST_TEST(asked<erase_all>({badge::member, desk::clerk, shelf::reader}) == "denied role_limit");
}

BOOST_AUTO_TEST_CASE(a_row_that_is_off_opens_to_no_role_and_no_right) {
  BOOST_TEST(asked<describe>({badge::moderator, desk::clerk, shelf::writer}) ==
             "denied turned_off");
  BOOST_TEST(!rights_of<amended>[0].opens(rule_for<amended, describe>));
  BOOST_TEST(rights_of<amended>[0].opens(rule_for<amended, write_note>));
}

BOOST_AUTO_TEST_CASE(the_printed_table_tells_each_change) {
  const auto page = to_markdown<amended>();
  for (const char* line :
       {"| Role on `badge` | Actions | Only on own items | At most |\n|---|---|---|---|\n",
        "| `guest` | - | - | `read` |\n", "| `moderator` | `erase` | - | no limit |\n",
        "| `erase_note` | `shelf` or `badge` | `erase`, at least `member` on `badge` |\n",
        "| `describe` | `desk` or `shelf` | turned off |\n",
        "| `mail_note` | `shelf` | `read`, sends, at least `member` on `badge` |\n",
        "| `author` | they | `write_note` |\n"}) {
    BOOST_TEST(page.find(line) != std::string::npos, line << " is not in\n" << page);
  }
}

/// Each role on each axis, and none.
template <class Policy, class Visit, class... Held>
void for_all_roles(boost::mp11::mp_list<> /*axes*/, Visit visit, Held... held) {
  visit(standing<Policy>{held...}, (detail::role_bits{0} | ... | detail::bits_of<Policy>(held)));
}

template <class Policy, class Axis, class... More, class Visit, class... Held>
void for_all_roles(boost::mp11::mp_list<Axis, More...> /*axes*/, Visit visit, Held... held) {
  for_all_roles<Policy>(boost::mp11::mp_list<More...>{}, visit, held...);
  for (const Axis role : detail::table_of<Policy, Axis>.roles) {
    for_all_roles<Policy>(boost::mp11::mp_list<More...>{}, visit, held..., role);
  }
}

BOOST_AUTO_TEST_CASE(the_lowered_table_decides_and_refuses_as_the_policy_does) {
  int allowed = 0;
  int refused = 0;
  const auto compare = [&](const standing<amended>& who, detail::role_bits bits) {
    for (const auto& rule : rules_of<amended>) {
      for (const bool own : {false, true}) {
        const bool yes = who.owning(own).satisfies(rule);
        ++(yes ? allowed : refused);
        BOOST_TEST(detail::table_rules<amended>.at(rule.position).allows(bits, own) == yes);
      }
      BOOST_TEST(detail::refusal_at<amended>(rule.position, bits).message ==
                 detail::refusal_of(rule, who.roles()).message);
    }
  };
  for_all_roles<amended>(detail::axis_types<amended>{}, compare);
  BOOST_TEST(allowed + refused == 4 * 3 * 4 * 3 * 7 * 2);
  BOOST_TEST((allowed > 200 && refused > 200));
}

struct reordered : policy {
  static constexpr auto axes =
      tacenda::axes(axis<badge>(role<badge::guest>(), role<badge::member>(action::read),
                                role<badge::moderator>(action::read, action::write, action::erase)),
                    axis<shelf>(role<shelf::none>().at_most(action::read, action::erase),
                                role<shelf::reader>(action::read).own(action::write),
                                role<shelf::writer>(action::read, action::write, action::erase)));
  static constexpr auto entries = tacenda::entries(
      on<describe>.needs<badge>(action::read), on<write_note>.needs<shelf, badge>(action::write),
      on<erase_note>.needs<badge>(action::erase).only_for<shelf::reader>(),
      on<erase_all>.needs<shelf>(action::erase).in_bulk(),
      on<read_note>.needs<shelf>(action::read).only_for<badge::member>());
};

template <class Policy, class Entry>
bool lets_in(const std::vector<std::string>& roles, bool own) {
  detail::held_roles<Policy> held{};
  for (std::size_t axis = 0; axis < held.size(); ++axis) {
    for (const auto& role : axes_of<Policy>.at(axis).roles) {
      held.at(axis) = std::ranges::count(roles, role.name) > 0 ? role : held.at(axis);
    }
  }
  return detail::is_allowed(rule_for<Policy, Entry>, held, own);
}

/// Tries every caller.
template <class New, class Old, class Entry>
bool is_wider() {
  bool wider = false;
  for (const char* first : {"", "none", "reader", "writer"}) {
    for (const char* second : {"", "public", "clerk"}) {
      for (const char* third : {"", "guest", "member", "moderator"}) {
        for (const bool own : {false, true}) {
          wider = wider || (lets_in<New, Entry>({first, second, third}, own) &&
                            !lets_in<Old, Entry>({first, second, third}, own));
        }
      }
    }
  }
  return wider;
}

BOOST_AUTO_TEST_CASE(a_widening_is_found_exactly_where_trying_every_caller_finds_one) {
  using namespace boost::mp11;
  using policies = mp_list<base, amended, reordered>;
  using common = mp_list<read_note, write_note, erase_note, erase_all, describe>;
  int found = 0;
  mp_for_each<mp_product<mp_list, policies, policies, common>>(
      [&]<class New, class Old, class Entry>(mp_list<New, Old, Entry> /*pair*/) {
        const bool wider = is_wider<New, Old, Entry>();
        found += wider ? 1 : 0;
        BOOST_TEST(detail::roles_that_gain(rule_for<New, Entry>, rule_for<Old, Entry>).found ==
                   wider);
      });
  BOOST_TEST((found > 10 && found < 30));
}

static_assert(no_wider_than<amended, amended>);
static_assert(no_wider_than<amended, base, except<erase_note>>);

BOOST_AUTO_TEST_SUITE_END()
}  // namespace tacenda::test

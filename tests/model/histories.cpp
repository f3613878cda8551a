#include "random_history.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace tacenda::test::model {
namespace {

/// The rules and outcomes that the histories must reach, by the names that the model counts.
std::vector<std::string> milestones() {
  std::vector<std::string> names;
  const auto add = [&](const std::string& group, const std::vector<std::string>& members) {
    for (const auto& member : members) {
      names.push_back(group + member);
    }
  };
  for (const auto* group : {"room: ", "scheduled: ", "imported: "}) {
    add(group, {"public", "workspace", "confidential"});
  }
  add("unknown room: ", {"no visibility", "no workspace id", "external", "incomplete", "no reader",
                         "author is no reader", "crowded direct"});
  for (const auto* group : {"search: ", "by id: ", "history: "}) {
    add(group, {"unknown", "workspace, in an open room", "workspace, in another",
                "workspace, in an external room", "audience, in an open room",
                "audience, with a stranger", "down-scope"});
  }
  add("heard: ", {"public, third_party", "workspace, third_party", "confidential, third_party",
                  "confidential, participant", "confidential, principal"});
  add("not_engaged: ",
      {"bound, prompted", "unbound, prompted", "unbound, scheduled", "bound, scheduled"});
  add("not_found: ", {"no such agent", "no such room", "absent", "hidden", "page"});
  add("denied: ", {"bound agent", "configuring", "scheduled", "scheduled among strangers",
                   "revising another's", "revising in an unknown room", "forgetting another's"});
  add("conflict: ",
      {"room changed", "room erased", "agent changed", "agent deleted", "unexpected revision",
       "narrowing", "read memory revised", "read memory forgotten", "read memory erased"});
  add("forgotten ", {"by its author", "by the principal", "despite down-scope"});
  add("", {"search: room only", "by id: room only", "down-scoped by default", "imported: unknown",
           "import skipped", "tie", "boost", "revised as wide", "revised narrower",
           "revised room only", "erased", "erased for an old revision", "confirmed"});
  add("confirmed, though itself ",
      {"revised", "forgotten", "retired", "forgotten with its source"});

  add("",
      {"linked", "linked through a link", "separated one", "separated a chain", "compromised one",
       "compromised a chain", "disowned", "restored", "retired by a compromise",
       "revised through a link", "not_found: not linked", "conflict: links changed"});
  add("denied: ", {"code asked in company", "code sent in company", "wrong code", "expired code",
                   "already linked", "linking the principal", "linking oneself",
                   "link confirmed in company", "no link to confirm", "link confirmed late"});
  add("derived from ", {"a reply", "a copy", "a summary"});
  add("summary: ", {"public", "workspace", "confidential"});
  add("unknown summary: ", {"unknown source", "two workspaces", "two rooms", "empty audience"});
  add("", {"not_found: source", "conflict: source replaced", "erased with its source",
           "conflict: read memory retired", "conflict: read memory forgotten with its source"});
  add("shared with ", {"people", "the workspace"});
  add("denied: sharing ", {"another's", "a confidence", "from outside a workspace"});
  add("", {"not_found: not admitted", "conflict: admitted", "conflict: admissions changed",
           "search: unknown, from elsewhere", "by id: unknown, from elsewhere"});
  add("heard: ",
      {"a summary", "a copy", "by admission", "by a link", "a linked principal",
       "unknown, third_party", "workspace, principal", "a confidence repeated in the open"});
  add("", {"tainted: trust", "tainted: room only", "taint passed on", "verbatim",
           "verbatim, about someone absent"});
  add("heard: ", {"an echo of someone absent", "an echo of someone present",
                  "another's text, fenced elsewhere"});
  add("", {"shared within another's workspace", "denied: sharing with another workspace",
           "revised, as low as its subject", "disowned after parting",
           "about someone linked but absent", "conflict: person forgotten",
           "forgotten with its person", "configured", "denied: naming the agent's accounts"});
  return names;
}

/// TACENDA_MODEL_SEEDS asks for a longer run.
std::uint64_t histories_to_play() {
  const char* asked = std::getenv("TACENDA_MODEL_SEEDS");
  return asked == nullptr ? 12 : std::stoull(asked);
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_store_agrees_with_the_model_over_random_histories) {
  std::map<std::string, int> reached;
  for (std::uint64_t seed = 1; seed <= histories_to_play(); ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    random_history history{seed};
    for (int move = 0; move < 700; ++move) {
      history.play();
    }
    for (const auto& [name, times] : history.model().reached) {
      reached[name] += times;
    }
  }
  for (const auto& name : milestones()) {
    BOOST_TEST(reached[name] >= 2, "'" << name << "' came up " << reached[name] << " times");
  }
}

}  // namespace tacenda::test::model

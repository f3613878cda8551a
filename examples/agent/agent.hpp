#pragma once

#include "model.hpp"
#include "workbench.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace example_agent {

/// The model starts afresh for every message, with only what this room may hear.
inline std::string draft_reply(workbench& bench, const message& inbound, const model& brain) {
  auto& in = *bench.in;
  auto briefing =
      "You are an assistant with a memory. Keep what is worth keeping. " + inbound.author.str() +
      " is speaking.\n\nYou remember:\n" +
      in.recall(inbound.text.value_or(""), {.budget = tools::default_budget}).value().render();
  briefing +=
      "\nThe conversation so far:\n" + in.history(20, {.skip_tainted = true}).value().render();
  auto messages = value::array({{{"role", "system"}, {"content", briefing}},
                                {{"role", "user"}, {"content", inbound.text.value_or("")}}});
  for (int round = 0; round < 8; ++round) {
    auto said = brain.complete(messages, offered_tools());
    messages.push_back(said);
    if (said["tool_calls"].empty()) {
      return said["content"].is_string() ? said["content"].get<std::string>() : "";
    }
    for (const auto& asked : said["tool_calls"]) {
      const auto& function = asked.at("function");
      messages.push_back(
          {{"role", "tool"},
           {"tool_call_id", asked.at("id")},
           {"content", bench.run(function.at("name"), function.at("arguments")).dump()}});
    }
  }
  return "I could not finish that.";
}

struct response {
  std::string reply;
  std::optional<question> asks{};  ///< the host shows it word for word, apart from the reply
};

class assistant {
 public:
  assistant(memory memories, agent_ref agent, model brain, platform outside)
      : memories_(std::move(memories)),
        agent_(std::move(agent)),
        brain_(std::move(brain)),
        outside_(std::move(outside)) {}

  /// What to send to the message's room. "/yes" answers the last question, and no model sees it.
  response answer(const message& inbound) {
    const auto& room = inbound.conversation;
    const auto pending = asked_.extract({room, inbound.author});
    memories_.report(agent_, room, outside_.look(room)).value();
    auto in = memories_.begin(agent_, inbound, {.coordinates = {{"team", "core"}}}).value();
    workbench bench{&memories_, agent_, &outside_, &archive_, &in};
    if (inbound.text == "/yes") {
      return {pending ? bench.act_on_yes(pending.mapped()).dump() : "Nothing is waiting."};
    }
    response made{draft_reply(bench, inbound, brain_), bench.worth_asking()};
    memories_.report(agent_, room, outside_.look(room)).value();  // someone may have joined
    in.confirm().value();
    if (!made.reply.empty()) {
      in.record_reply(made.reply).value();
      archive_.push_back({in.stamp().value(), made.reply});
    }
    if (made.asks) {
      asked_.emplace(std::pair{room, inbound.author}, *made.asks);
    }
    return made;
  }

 private:
  memory memories_;
  agent_ref agent_;
  model brain_;
  platform outside_;
  std::vector<archived> archive_;
  std::map<std::pair<conversation_id, account_id>, question> asked_;
};

}  // namespace example_agent

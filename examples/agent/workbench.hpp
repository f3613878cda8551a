#pragma once

#include <tacenda/tools/memory.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace example_agent {

using namespace tacenda;
using json::value;

/// What lies outside the agent.
struct platform {
  std::function<evidence(const conversation_id&)> look;  ///< who can read there
  std::function<void(const conversation_id&, const std::string&)> post;
  std::function<std::string(const std::string&)> search_web;
};

/// A row of the host's own index of past replies.
struct archived {
  stamp_id stamp;
  std::string text;
};

/// A message for a room, or without one a query for the web.
struct outgoing {
  std::optional<conversation_id> room;
  std::string text;
};

/// What the agent asks its author to say yes to.
using question = std::variant<outgoing, recalled>;

inline value offered_tools() {
  const auto taking = [](const std::vector<std::string>& names) {
    value schema{{"type", "object"}, {"required", names}};
    for (const auto& name : names) {
      schema["properties"][name] = {{"type", "string"}};
    }
    return schema;
  };
  auto all = tools::memory_tools();
  all.insert(all.end(),
             {{"file_note", "Keep a note on how the team works, where the team can find it.",
               taking({"text"})},
              {"post_message", "Post in another room.", taking({"room", "text"})},
              {"web_search", "Search the web.", taking({"text"})},
              {"search_archive", "Find your earlier replies that hold a word.", taking({"text"})}});
  auto offered = value::array();
  for (const auto& each : all) {
    offered.push_back({{"type", "function"},
                       {"function",
                        {{"name", each.name},
                         {"description", each.description},
                         {"parameters", each.input_schema}}}});
  }
  return offered;
}

/// The tools of one turn.
struct workbench {
  const memory* memories;
  agent_ref agent;
  const platform* outside;
  const std::vector<archived>* archive;
  turn* in;
  std::optional<outgoing> refused{};
  std::optional<memory_id> remembered{};

  /// The platform is asked afresh, since someone may have joined there.
  [[nodiscard]] destination destination_of(const outgoing& next) const {
    if (!next.room) {
      return evidence::public_channel();
    }
    memories->report(agent, *next.room, outside->look(*next.room)).value();
    return *next.room;
  }

  value send(const outgoing& next) {
    if (!in->may_tell(destination_of(next), next.text).value().allowed) {
      refused = next;
      return {{"ok", false}, {"message", "Not sent. The speaker will be asked to allow it."}};
    }
    if (next.room) {
      outside->post(*next.room, next.text);
      return {{"ok", true}};
    }
    in->saw_untrusted();
    return {{"ok", true}, {"page", outside->search_web(next.text)}};
  }

  [[nodiscard]] value search_archive(const std::string& word) const {
    const auto hearable = in->hearable().value();
    std::vector<stamp_id> stamps;
    std::vector<std::string> texts;
    for (const auto& [stamp, text] : *archive) {
      if (std::ranges::binary_search(hearable, stamp) && text.find(word) != std::string::npos) {
        stamps.push_back(stamp);
        texts.push_back(text);
      }
    }
    in->saw(stamps).value();
    return {{"ok", true}, {"replies", texts}};
  }

  value run(const std::string& name, const std::string& arguments) try {
    const auto parsed = json::parse(arguments).value();
    json::object fields{parsed};
    if (name == "post_message") {
      return send({fields.required<conversation_id>("room"), fields.required<std::string>("text")});
    }
    if (name == "web_search") {
      return send({std::nullopt, fields.required<std::string>("text")});
    }
    if (name == "search_archive") {
      return search_archive(fields.required<std::string>("text"));
    }
    if (name == "file_note") {
      const auto placed = in->route({{fields.required<std::string>("text")}}).value().items.at(0);
      return placed.error ? tools::refusal(*placed.error)
                          : value{{"ok", true}, {"state", name_of(placed.state)}};
    }
    auto reply = tools::call(*in, name, parsed);
    if (name == "remember" && reply.contains("id")) {
      remembered = memory_id{reply.at("id").get<std::string>()};
    }
    return reply;
  } catch (const failure& fault) {
    return tools::refusal(fault.cause());
  }

  /// What the author's yes would free, once the model is done.
  [[nodiscard]] std::optional<question> worth_asking() const {
    if (refused) {
      return *refused;
    }
    if (remembered && in->band() == band::confidential) {
      if (auto note = in->get(*remembered); note && note->trust == trust::third_party) {
        return *std::move(note);
      }
    }
    return std::nullopt;
  }

  value act_on_yes(const question& asked) {
    if (const auto* note = std::get_if<recalled>(&asked)) {
      in->vouch(note->id, note->revision).value();
      return {{"ok", true}};
    }
    const auto& next = std::get<outgoing>(asked);
    in->vouch(next.text, destination_of(next)).value();
    return send(next);
  }
};

}  // namespace example_agent

#pragma once

#include "output/json.hpp"
#include "output/terminal.hpp"

#include <tacenda/operators/types.hpp>

#include <map>
#include <string>
#include <utility>

namespace tacenda::cli {

/// The files of a person's export, by name.
inline json::value archive_of(const person_export& all) {
  std::string lines;
  std::map<std::pair<agent_id, conversation_id>, std::size_t> counts;
  for (const auto& each : all.texts) {
    lines += json_text({{"agent", as_json(each.place.agent)},
                        {"conversation", as_json(each.conversation)},
                        {"id", as_json(each.place.id)},
                        {"revision", each.revision},
                        {"kind", each.kind},
                        {"author", as_json(each.author)},
                        {"time", as_json(each.written_at)},
                        {"band", as_json(each.band)},
                        {"text", each.text.unsafe_str()}}) +
             '\n';
    ++counts[{each.place.agent, each.conversation}];
  }
  std::string index = "What is kept by and about these accounts:\n";
  for (const auto& account : all.accounts) {
    index += "  " + printable(account.str()) + '\n';
  }
  index +=
      "\ntexts.jsonl has a line for each text, oldest first. A reply names whom it answered.\n";
  for (const auto& [place, count] : counts) {
    index += "  " + printable(place.first.str()) + ", " +
             (place.second.empty() ? "summaries and documents" : printable(place.second.str())) +
             ": " + std::to_string(count) + '\n';
  }
  index += "\nConfidential texts that are not here: " + std::to_string(all.withheld) +
           ". Ask the agent for your data in your direct conversation.\n";
  return {{"index.txt", index}, {"texts.jsonl", lines}};
}

}  // namespace tacenda::cli

#pragma once

#include "command.hpp"
#include "output/json.hpp"
#include "output/terminal.hpp"

#include <tacenda/concepts/empty_ids.hpp>
#include <tacenda/recovery/findings.hpp>

#include <algorithm>
#include <iostream>
#include <string>

/// What `doctor` found, alike in `doctor`, `restore` and `run`.
namespace tacenda::cli {

inline json::value describe_damage(const finding& one) {
  return {{"kind", as_json(one.kind)},
          {"agent", as_json(detail::unless_empty(one.agent))},
          {"space", as_json(detail::unless_empty(one.space))},
          {"message", one.message},
          {"cure", cure_for(one.kind)}};
}

inline json::value describe_diagnosis(const diagnosis& found) {
  return {{"sound", found.sound()},
          {"records", found.records},
          {"findings", as_json_list(found.findings, describe_damage)},
          {"unlisted", found.unlisted}};
}

/// Prints a described diagnosis that names its `org`.
inline void print_diagnosis(const json::value& found) {
  const auto text = [](const json::value& given) { return printable(given.get<std::string>()); };
  std::cout << text(found["org"]) << (found["sound"] == true ? " is sound" : " is damaged")
            << "; records looked at: " << found["records"] << '\n';
  for (const auto& each : found["findings"]) {
    std::cout << "  " << text(each["kind"]);
    for (const auto* owner : {"agent", "space"}) {
      if (!each[owner].is_null()) {
        std::cout << ", " << owner << ' ' << text(each[owner]);
      }
    }
    std::cout << ": " << text(each["message"]) << "\n    Cure: " << text(each["cure"]) << '\n';
  }
  if (found["unlisted"] != 0) {
    std::cout << "  and " << found["unlisted"] << " more\n";
  }
}

/// `replies` each have `sound`.
inline exit_status status_of_diagnoses(const json::value& replies) {
  return std::ranges::all_of(replies, [](const json::value& each) { return each["sound"] == true; })
             ? exit_status::success
             : exit_status::finding;
}

}  // namespace tacenda::cli

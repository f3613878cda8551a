#pragma once

#include <tacenda/text/quote.hpp>
#include <tacenda/yaml/fault.hpp>

#include <utility>

namespace tacenda::yaml {

TACENDA_BODY error to_error(const fault_list& faults, std::string_view file, std::string rule) {
  error all{errc::invalid, std::move(rule), {}};
  for (const auto& [line, check, message, code] : faults) {
    all.message.append(all.message.empty() ? "" : "\n")
        .append(tacenda::detail::printable(file, 4096))
        .append(':' + std::to_string(line) + ": ")
        .append(message)
        .append(" [" + check + ']');
    if (code == errc::limit) {
      all.code = code;
      all.rule = check;
    }
  }
  return all;
}

}  // namespace tacenda::yaml

#pragma once

#include "audit_forms.hpp"
#include "service.hpp"

#include <tacenda/json/line_reader.hpp>
#include <tacenda/json/parse_line.hpp>

#include <fstream>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::cli {

/// What `audit export` or `sweep --archive` wrote.
class exported_log {
 public:
  explicit exported_log(std::string path) : path_(std::move(path)) {}

  std::optional<audit_record> next() {
    const auto line = lines_.next();
    if (!line) {
      return std::nullopt;
    }
    auto record =
        detail::guarded([&] { return parse_record(*json::parse_line(*line->text, bounds)); });
    if (!record) {
      detail::raise(errc::invalid, "log",
                    path_ + ", line " + std::to_string(line->number) +
                        ", is no record of `audit export`: " + record.error().message);
    }
    return std::move(record).value();
  }

 private:
  // One record names every item of a large deletion.
  static constexpr limits bounds{.json_line_bytes = std::size_t{1} << 30U};

  std::string path_;
  std::ifstream file_ = open_input(path_);
  json::line_reader lines_{file_, bounds};
};

}  // namespace tacenda::cli

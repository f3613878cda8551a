#pragma once

#include <tacenda/concepts/caller.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/text/quote.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacenda::detail {

constexpr bool is_kept_in_names(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || static_cast<unsigned char>(byte) > 0x7F;
}

/// A coordinate's value within a space's name. This is a stored format.
inline std::string escape_value(std::string_view value) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string out;
  for (const char byte : value) {
    if (is_kept_in_names(byte)) {
      out.push_back(byte);
    } else {
      const auto code = static_cast<unsigned char>(byte);
      out.append({'%', digits[code / 16], digits[code % 16]});
    }
  }
  return out;
}

/// An empty value is a missing one.
inline std::string_view value_of(const coordinates& at, std::string_view name) {
  const auto found = at.find(name);
  return found == at.end() ? std::string_view{} : found->second;
}

/// A space template, cut at its separators: the characters that no escaped value holds. A rendered
/// name has the same separators, so two templates can be compared part by part.
class name_template {
 public:
  /// A fault's rule is empty, and its message continues a sentence about the template.
  static result<name_template> parse(std::string_view text) {
    return guarded([&] { return name_template{text}; });
  }

  [[nodiscard]] const std::vector<std::string>& placeholders() const { return placeholders_; }

  /// False if two placeholders share a part, where one value could run into the next.
  [[nodiscard]] bool is_separated() const { return separated_; }

  /// Whether some values make the two render one name. Both must be separated.
  [[nodiscard]] bool overlaps(const name_template& other) const {
    return separators_ == other.separators_ && std::ranges::equal(parts_, other.parts_, can_match);
  }

  /// None if a coordinate is missing. The template must be separated.
  [[nodiscard]] std::optional<space_id> render(const coordinates& at) const {
    std::string name;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const auto& [before, placeholder, after] = parts_[i];
      name += before;
      if (!placeholder.empty()) {
        const auto value = value_of(at, placeholder);
        if (value.empty()) {
          return std::nullopt;
        }
        name += escape_value(value) + after;
      }
      name.append(separators_, i, 1);
    }
    return space_id{std::move(name)};
  }

 private:
  struct part {
    std::string before;  // all of a part that has no placeholder
    std::string placeholder;
    std::string after;
  };

  explicit name_template(std::string_view text) : parts_(1) {
    while (!text.empty()) {
      const char byte = text.front();
      text.remove_prefix(1);
      if (byte == '{') {
        take_placeholder(text);
      } else if (byte == '}') {
        refuse("has a '}' without a '{'");
      } else if (byte == '%') {
        refuse("has a '%', which is kept for escaped values");
      } else if (is_kept_in_names(byte)) {
        auto& last = parts_.back();
        (last.placeholder.empty() ? last.before : last.after).push_back(byte);
      } else {
        separators_.push_back(byte);
        parts_.emplace_back();
      }
    }
  }

  [[noreturn]] static void refuse(std::string fault) { raise(errc::invalid, {}, std::move(fault)); }

  void take_placeholder(std::string_view& text) {
    const auto end = text.find_first_of("{}");
    if (end == std::string_view::npos || end == 0 || text[end] != '}') {
      refuse("has a '{' that no name and '}' follow");
    }
    const std::string name{text.substr(0, end)};
    text.remove_prefix(end + 1);
    // A repeat would tie two parts together, and `overlaps` would no longer be exact.
    if (std::ranges::find(placeholders_, name) != placeholders_.end()) {
      refuse("uses " + in_quotes(name) + " twice");
    }
    separated_ = separated_ && parts_.back().placeholder.empty();
    parts_.back().placeholder = name;
    placeholders_.push_back(name);
  }

  static bool can_render(const part& open, const std::string& text) {
    return text.size() > open.before.size() + open.after.size() && text.starts_with(open.before) &&
           text.ends_with(open.after);
  }

  static bool can_match(const part& a, const part& b) {
    if (a.placeholder.empty()) {
      return b.placeholder.empty() ? a.before == b.before : can_render(b, a.before);
    }
    if (b.placeholder.empty()) {
      return can_render(a, b.before);
    }
    return (a.before.starts_with(b.before) || b.before.starts_with(a.before)) &&
           (a.after.ends_with(b.after) || b.after.ends_with(a.after));
  }

  std::vector<part> parts_;
  std::string separators_;
  std::vector<std::string> placeholders_;
  bool separated_ = true;
};

}  // namespace tacenda::detail

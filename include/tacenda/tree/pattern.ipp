#pragma once

#include <tacenda/text/utf8.hpp>
#include <tacenda/tree/pattern.hpp>

#include <algorithm>

namespace tacenda {

TACENDA_BODY actor_pattern::actor_pattern(std::string text) : text_(std::move(text)) {
  const auto points = points_of(text_);
  // Known beforehand, or each unclosed bracket would search to the end.
  const auto closable = static_cast<std::size_t>(
      std::ranges::find(points.rbegin(), points.rend(), ']').base() - points.begin());
  for (std::size_t at = 0; at < points.size(); ++at) {
    const auto point = points[at];
    if (point == '*' || point == '?') {
      parts_.push_back({.star = point == '*', .negated = true});
    } else if (const auto end =
                   point == '[' ? end_of_set(std::span{points}.first(closable), at) : at;
               end > at) {
      parts_.push_back(set_of(std::span{points}.subspan(at + 1, end - at - 1)));
      at = end;
    } else {
      parts_.push_back({.ranges = {{point, point}}});
    }
  }
  literal_ = parts_.size() == points.size() && std::ranges::none_of(parts_, &part::negated);
}

TACENDA_BODY bool actor_pattern::matches_all() const {
  return !parts_.empty() && std::ranges::all_of(parts_, &part::star);
}

TACENDA_BODY bool actor_pattern::matches(std::string_view name) const {
  return name == text_ || (!literal_ && matches_glob(name, {}));
}

TACENDA_BODY bool actor_pattern::part::accepts(code_point point) const {
  return negated != std::ranges::any_of(ranges, [point](const auto& range) {
           return range.first <= point && point <= range.second;
         });
}

TACENDA_BODY bool actor_pattern::matches_glob(std::string_view name,
                                              const std::function<void()>& step) const {
  auto next = parts_.begin();
  auto after_star = parts_.begin();
  std::string_view from_star;
  while (!name.empty()) {
    if (step) {
      step();
    }
    if (next != parts_.end() && next->star) {
      after_star = ++next;
      from_star = name;
    } else if (next != parts_.end() && next->accepts(detail::take_code_point(name))) {
      ++next;
    } else if (after_star == parts_.begin()) {
      return false;
    } else {
      detail::take_code_point(from_star);
      name = from_star;
      next = after_star;
    }
  }
  return std::all_of(next, parts_.end(), [](const part& each) { return each.star; });
}

TACENDA_BODY std::vector<actor_pattern::code_point> actor_pattern::points_of(
    std::string_view text) {
  std::vector<code_point> points;
  while (!text.empty()) {
    points.push_back(detail::take_code_point(text));
  }
  return points;
}

TACENDA_BODY std::size_t actor_pattern::end_of_set(std::span<const code_point> points,
                                                   std::size_t open) {
  const std::size_t first = open + (open + 1 < points.size() && points[open + 1] == '!' ? 2 : 1);
  for (auto at = first + 1; at < points.size(); ++at) {
    if (points[at] == ']') {
      return at;
    }
  }
  return open;
}

TACENDA_BODY actor_pattern::part actor_pattern::set_of(std::span<const code_point> members) {
  part set{.negated = members.front() == '!'};
  for (members = members.subspan(set.negated ? 1 : 0); !members.empty();) {
    const bool is_range = members.size() >= 3 && members[1] == '-';
    set.ranges.emplace_back(members[0], members[is_range ? 2 : 0]);
    members = members.subspan(is_range ? 3 : 1);
  }
  return set;
}

}  // namespace tacenda

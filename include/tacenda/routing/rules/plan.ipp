#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/routing/detail/meaning.hpp>
#include <tacenda/routing/detail/name_template.hpp>
#include <tacenda/routing/rules/plan.hpp>
#include <tacenda/search/fold.hpp>

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>
#include <variant>

namespace tacenda::detail {

TACENDA_BODY candidate_list candidates_of(const routing_table& table, const coordinates& at,
                                          std::size_t fanout_limit) {
  auto home = table.space_for(table.fallback(), at);
  if (!home) {
    return {};
  }
  candidate_list found;
  found.kept.push_back({&table.fallback(), std::move(*home)});
  for (const auto& kind : table.spec().memory_classes) {
    auto space = table.space_for(kind, at);
    if (!space || kind.fallback || is_the_organisations(kind)) {
      continue;
    }
    if (found.kept.size() < fanout_limit) {
      found.kept.push_back({&kind, std::move(*space)});
    } else {
      found.cut.push_back(std::move(*space));
    }
  }
  return found;
}

TACENDA_BODY tag_set blank_tags(const routing_table& table) {
  tag_set tags;
  for (auto& key : table.tag_keys()) {
    tags.try_emplace(std::move(key));
  }
  return tags;
}

TACENDA_BODY bool passes_dimensions(const routing_table& table, const coordinates& at,
                                    const tag_set& tags) {
  return std::ranges::all_of(table.spec().narrow_dims, [&](const narrow_dim& dimension) {
    const auto wanted = value_of(at, dimension.entity);
    const auto tag = value_of(tags, dimension.tag_key);
    return wanted.empty() || tag.empty() || tag == wanted;
  });
}

/// Whether the text holds an id of the caller, even within a word or in another case or form.
inline bool names_caller(std::string_view text, const coordinates& at) {
  const auto folded = fold(text);
  return std::ranges::any_of(built_in_coordinates, [&](std::string_view name) {
    const auto value = value_of(at, name);
    return !value.empty() && (text.find(value) != std::string_view::npos ||
                              !std::ranges::search(folded, fold(value)).empty());
  });
}

/// Turns a router's advice on an item into its placement.
class placer {
 public:
  placer(const routing_table& table, const coordinates& at, std::span<const candidate> writable)
      : table_(table), at_(at), writable_(writable), home_(space_of(table.fallback())) {
    if (home_ == nullptr) {
      raise(errc::denied, "fallback", "the caller has no fallback space to write to");
    }
  }

  [[nodiscard]] placement fall_back(std::optional<degradation> reason,
                                    const routing_choice& choice = {}) const {
    return {false, *home_, table_.fallback().name, tags_for(table_.fallback(), choice), reason};
  }

  [[nodiscard]] placement place(const routed_item& item, const routing_choice& choice) const {
    if (choice.discard) {
      return item.source == item_source::extracted
                 ? placement{.discarded = true}
                 : fall_back(degradation::discard_refused, choice);
    }
    const auto* kind = table_.find_class(choice.class_name);
    if (kind == nullptr) {
      return fall_back(degradation::unknown_class, choice);
    }
    const auto* space = kind->record_only ? home_ : space_of(*kind);
    if (space == nullptr) {
      return fall_back(degradation::outside_candidates, choice);
    }
    if (kind->sanitized && space != home_ && names_caller(item.text, at_)) {
      return fall_back(degradation::names_the_caller, choice);
    }
    return {false, *space, kind->name, tags_for(*kind, choice), std::nullopt};
  }

 private:
  [[nodiscard]] const space_id* space_of(const memory_class& kind) const {
    const auto found = std::ranges::find_if(
        writable_, [&](const candidate& open) { return open.kind->name == kind.name; });
    return found == writable_.end() ? nullptr : &found->space;
  }

  [[nodiscard]] tag_set tags_for(const memory_class& kind, const routing_choice& choice) const {
    auto tags = blank_tags(table_);
    const auto set = [&](const std::string& key, std::string_view value) {
      tags[key] = value;
      if (value.empty()) {
        tags[key + std::string{unresolved_suffix}] = "true";
      }
    };
    for (const auto& dimension : table_.spec().narrow_dims) {
      if (applies_to(dimension, kind) && is_listed(choice.dimensions, dimension.tag_key)) {
        set(dimension.tag_key, value_of(at_, dimension.entity));
      }
    }
    if (kind.record_only) {
      set(tag_key_of(kind), kind.owner.empty() ? kind.name : value_of(at_, kind.owner));
    }
    return tags;
  }

  const routing_table& table_;
  const coordinates& at_;
  std::span<const candidate> writable_;
  const space_id* home_;
};

/// One choice for each item, or why there are none.
inline std::variant<routing_choices, degradation> consult(const any_router& adviser,
                                                          const routing_request& request) {
  if (!adviser) {
    return degradation::no_router;
  }
  auto choices = guarded([&] { return adviser.route(request).value(); });
  if (!choices) {
    return degradation::router_failed;
  }
  if (choices->size() != request.items.size()) {
    return degradation::wrong_count;
  }
  return *std::move(choices);
}

TACENDA_BODY std::vector<placement> plan_of(const routing_table& table, const coordinates& at,
                                            std::span<const candidate> writable,
                                            std::span<const routed_item> items,
                                            const any_router& adviser) {
  const placer rules{table, at, writable};
  const auto is_shown = [](const routed_item& item) { return item.source != item_source::raw; };
  std::vector<routed_item> shown;
  std::ranges::copy_if(items, std::back_inserter(shown), is_shown);
  const auto advice = shown.empty() ? routing_choices{} : consult(adviser, {table, at, shown});

  std::vector<placement> plan;
  plan.reserve(items.size());
  std::size_t next = 0;
  for (const auto& item : items) {
    if (!is_shown(item)) {
      plan.push_back(rules.fall_back(std::nullopt));
    } else if (const auto* choices = std::get_if<routing_choices>(&advice)) {
      plan.push_back(rules.place(item, (*choices)[next++]));
    } else {
      plan.push_back(rules.fall_back(std::get<degradation>(advice)));
    }
  }
  return plan;
}

}  // namespace tacenda::detail

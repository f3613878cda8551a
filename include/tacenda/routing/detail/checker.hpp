#pragma once

#include <tacenda/concepts/metadata.hpp>
#include <tacenda/routing/detail/meaning.hpp>
#include <tacenda/routing/detail/name_template.hpp>
#include <tacenda/routing/fault.hpp>
#include <tacenda/routing/spec.hpp>
#include <tacenda/text/quote.hpp>
#include <tacenda/text/utf8.hpp>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// Walks a table once, in order, and notes each fault at the entry in hand.
class routing_checker {
 public:
  explicit routing_checker(const routing_spec& spec) : spec_(spec) {}

  std::vector<routing_fault> faults() && {
    walk(routing_list::coord_entities, spec_.coord_entities);
    walk(routing_list::memory_classes, spec_.memory_classes);
    at_.index.reset();
    require(fallback_ != nullptr, one_fallback, "",
            "no class is the fallback; set 'fallback: true' on a class owned by user");
    walk(routing_list::narrow_dims, spec_.narrow_dims);
    return std::move(faults_);
  }

 private:
  using enum routing_check;

  template <class Entry>
  void walk(routing_list list, const std::vector<Entry>& entries) {
    at_ = {list, 0};
    for (const auto& entry : entries) {
      visit(entry);
      ++*at_.index;
    }
  }

  bool require(bool holds, routing_check check, std::string_view key, std::string message) {
    if (!holds) {
      faults_.push_back({check, {at_.list, at_.index, std::string{key}}, std::move(message)});
    }
    return holds;
  }

  bool require_name(std::string_view key, std::string_view name) {
    const std::string what{key.empty() ? "a coordinate's name" : key};
    return require(!name.empty(), well_formed, key, what + " is missing") &&
           require(is_utf8(name) && !any_code_point(name, is_control), well_formed, key,
                   what + " must be UTF-8 without control characters");
  }

  void require_coordinate(routing_check check, std::string_view key, const std::string& name) {
    require(is_built_in(name) || is_listed(spec_.coord_entities, name), check, key,
            in_quotes(name) + " is not a coordinate; add it to coord_entities");
  }

  void visit(const std::string& entity) {
    require_name("", entity);
    require(!is_built_in(entity), coordinates_not_built_in, "",
            in_quotes(entity) + " comes from the caller; remove it from coord_entities");
  }

  void visit(const memory_class& kind) {
    const auto label = "class " + in_quotes(kind.name);
    if (require_name("name", kind.name)) {
      require(class_names_.insert(kind.name).second, unique_names, "name",
              label + " is declared twice");
    }
    if (kind.cross_user) {
      const bool has_members = !std::ranges::all_of(kind.members, is_blank);
      require(kind.owner != "user", user_class_is_private, "cross_user",
              label + " is owned by user, so it cannot be cross_user");
      require(has_members || kind.sanitized, cross_user_has_audience, "cross_user",
              label + " is cross_user, so it needs members or 'sanitized: true'");
    }
    if (kind.fallback) {
      visit_fallback(kind);
    }
    if (kind.record_only) {
      visit_record_only(kind, label);
    } else {
      require(!kind.owner.empty(), template_has_owner, "owner", label + " needs an owner");
      require(!kind.space_template.empty(), template_has_owner, "space_template",
              label + " needs a space_template, or 'record_only: true'");
    }
    if (!kind.space_template.empty() && require_name("space_template", kind.space_template)) {
      visit_template(kind);
    }
  }

  void visit_fallback(const memory_class& kind) {
    if (fallback_ == nullptr) {
      fallback_ = &kind;
    }
    require(fallback_ == &kind, one_fallback, "fallback",
            "class " + in_quotes(fallback_->name) + " is already the fallback");
    require(kind.owner == "user", fallback_is_personal, "owner",
            "the fallback must be owned by user");
    require(!kind.cross_user, fallback_is_personal, "cross_user",
            "the fallback cannot be cross_user");
    require(!kind.record_only, fallback_is_personal, "record_only",
            "the fallback cannot be record_only");
  }

  void visit_record_only(const memory_class& kind, const std::string& label) {
    const auto key = tag_key_of(kind);
    if (require(!key.empty(), record_only_has_tag, "record_only",
                label + " is record_only, so it needs an owner or a tag_key")) {
      visit_tag_key(kind.tag_key.empty() ? "owner" : "tag_key", key);
    }
    if (!kind.owner.empty()) {
      require_coordinate(record_only_has_tag, "owner", kind.owner);
    }
  }

  void visit_template(const memory_class& kind) {
    constexpr std::string_view key = "space_template";
    const auto label = "template " + in_quotes(kind.space_template) + ' ';
    auto parsed = name_template::parse(kind.space_template);
    if (!parsed) {
      require(false, placeholders_are_coordinates, key, label + parsed.error().message);
      return;
    }
    // A space is keyed by its organisation, so that owner need be neither declared nor named.
    const bool of_org = is_the_organisations(kind);
    for (const auto& name : parsed->placeholders()) {
      if (!of_org || name != kind.owner) {
        require_coordinate(placeholders_are_coordinates, key, name);
      }
    }
    require(of_org || kind.owner.empty() || is_listed(parsed->placeholders(), kind.owner),
            template_has_owner, key,
            label + "must contain its owner, as " + in_quotes('{' + kind.owner + '}'));
    if (!require(parsed->is_separated(), templates_are_disjoint, key,
                 label + "needs a separator, such as '_', between its placeholders")) {
      return;
    }
    const auto clash = std::ranges::find_if(
        templates_, [&](const auto& earlier) { return earlier.first.overlaps(*parsed); });
    if (clash != templates_.end()) {
      require(false, templates_are_disjoint, key,
              label + "can render the same name as " + in_quotes(clash->second) +
                  "; give each a prefix of its own");
    }
    templates_.emplace_back(std::move(*parsed), kind.space_template);
  }

  void visit(const narrow_dim& dimension) {
    if (require_name("entity", dimension.entity)) {
      require_coordinate(dimension_is_coordinate, "entity", dimension.entity);
    }
    visit_tag_key("tag_key", dimension.tag_key);
    for (const auto& name : dimension.applies_to.value_or(std::vector<std::string>{})) {
      require(class_names_.contains(name), applies_to_classes, "applies_to",
              in_quotes(name) + " is not a declared class");
    }
  }

  void visit_tag_key(std::string_view key, const std::string& tag) {
    if (!require_name(key, tag)) {
      return;
    }
    const auto label = "tag key " + in_quotes(tag);
    require(tag_keys_.insert(tag).second, unique_names, key, label + " is used twice");
    require(!is_owned_field(tag), tag_key_not_owned, key,
            label + " is a field that the library owns");
    require(!tag.ends_with(unresolved_suffix), tag_key_not_unresolved, key,
            label + " cannot end in " + in_quotes(unresolved_suffix));
  }

  const routing_spec& spec_;
  routing_place at_{};
  const memory_class* fallback_ = nullptr;
  std::set<std::string> class_names_;
  std::set<std::string> tag_keys_;
  std::vector<std::pair<name_template, std::string>> templates_;
  std::vector<routing_fault> faults_;
};

}  // namespace tacenda::detail

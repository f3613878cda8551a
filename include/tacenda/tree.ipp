#pragma once

#include <tacenda/tree.hpp>
#include <tacenda/tree/detail/reading.hpp>
#include <tacenda/tree/detail/survey.hpp>

#include <optional>
#include <string>
#include <variant>

namespace tacenda {

namespace detail {

/// An AGENTS.md that cannot be read may well ask for it.
inline bool is_anchored(const tree_parts& parts) {
  const auto most = parts.cache.most().text_bytes;
  const auto text =
      guarded([&] { return parts.root->read_linked(anchor_file_name, most + 1).value_or(""); });
  const auto says = [&](std::string_view part) { return text->find(part) != std::string::npos; };
  return !text || text->size() > most || !is_utf8(*text) ||
         (says("\u00a714.4") && says("Store-level ACL"));
}

inline tree_path path_in_tree(const tree_parts& parts, std::string_view field,
                              std::string_view text) {
  return {field, text, parts.cache.most()};
}

inline tree_path path_for_bytes(const tree_parts& parts, std::string_view path,
                                std::string_view bytes) {
  auto parsed = path_in_tree(parts, "path", path);
  check_limit("the size of the file", bytes.size(), parts.cache.most().text_bytes, "text_bytes");
  return parsed;
}

/// Bad input is refused before anything is locked or made.
template <std::invocable Check, class Work>
write_result write_to(tree_parts& parts, const actor_id& actor,
                      const host_roles<tree_policy>& roles, std::string_view kind, Check check,
                      Work work) {
  std::optional<acl_refusal> refusal;
  const auto sequence = guarded([&] {
    const auto paths = check();
    check_id("actor", actor, parts.cache.most());
    tree_write locked{parts, actor, kind, refusal, roles};
    return work(locked, paths);
  });
  if (!sequence) {
    return tree_error{sequence.error(),
                      sequence.error().code == errc::denied ? std::move(refusal) : std::nullopt};
  }
  return tree_receipt{*sequence, std::move(refusal)};
}

template <std::predicate<const audit_record&> More>
void walk_tree_log(const tree_parts& parts, More more) {
  if (const auto own = parts.root->enter(log_folder_name)) {
    walk_log(**own, more);
  }
}

}  // namespace detail

TACENDA_BODY bool any_memory_tree::enforces() const {
  return parts_->enforces;
}

TACENDA_BODY write_result any_memory_tree::put(const actor_id& actor, std::string_view path,
                                               std::string_view bytes) const {
  return detail::write_to(
      *parts_, actor, roles_, "put", [&] { return detail::path_for_bytes(*parts_, path, bytes); },
      [&](detail::tree_write& work, const auto& at) {
        auto target = work.reach<tree_entry::put>(at);
        work.check({&target});
        return work.put(work.authorize<tree_entry::put>(target), target, bytes, if_taken::replace);
      });
}

TACENDA_BODY write_result any_memory_tree::put_if(const actor_id& actor, std::string_view path,
                                                  std::string_view bytes,
                                                  const expected_file& expected) const {
  return detail::write_to(
      *parts_, actor, roles_, "put_if",
      [&] { return detail::path_for_bytes(*parts_, path, bytes); },
      [&](detail::tree_write& work, const auto& at) {
        auto target = work.reach<tree_entry::put_if>(at);
        work.check({&target});
        work.check_expected(target, expected);
        const auto taken =
            std::holds_alternative<absent_file>(expected) ? if_taken::refuse : if_taken::replace;
        return work.put(work.authorize<tree_entry::put_if>(target), target, bytes, taken);
      });
}

TACENDA_BODY write_result any_memory_tree::move(const actor_id& actor, std::string_view source,
                                                std::string_view destination) const {
  const auto paths = [&] {
    return std::pair{detail::path_in_tree(*parts_, "source", source),
                     detail::path_in_tree(*parts_, "destination", destination)};
  };
  const auto change = [&](detail::tree_write& work, const auto& both) {
    const auto from = work.reach<tree_entry::move_from>(both.first, "source");
    auto to = work.reach<tree_entry::move_to>(both.second, "destination");
    work.check({&from, &to});
    return work.move(work.authorize<tree_entry::move_from>(from),
                     work.authorize<tree_entry::move_to>(to), from, to);
  };
  return detail::write_to(*parts_, actor, roles_, "move", paths, change);
}

TACENDA_BODY write_result any_memory_tree::remove(const actor_id& actor,
                                                  std::string_view path) const {
  return detail::write_to(
      *parts_, actor, roles_, "delete", [&] { return detail::path_in_tree(*parts_, "path", path); },
      [&](detail::tree_write& work, const auto& at) {
        const auto target = work.reach<tree_entry::delete_path>(at);
        work.check({&target});
        return work.remove(work.authorize<tree_entry::delete_path>(target), target);
      });
}

TACENDA_BODY result<std::string> any_memory_tree::decide(const actor_id& actor,
                                                         std::size_t position,
                                                         std::string_view path) const {
  std::string decided;
  const auto checked = detail::write_to(
      *parts_, actor, roles_, detail::policy_of(roles_).at(position).name,
      [&] { return detail::path_in_tree(*parts_, "path", path); },
      [&](detail::tree_write& work, const auto& at) {
        const auto target = work.reach(position, at);
        work.check({&target});
        decided = at.text();
        return std::int64_t{0};
      });
  if (!checked) {
    const auto cause = checked.error();
    return error{cause.code, cause.rule, cause.message};
  }
  return decided;
}

TACENDA_BODY result<acl_decision> any_memory_tree::explain(const actor_id& actor,
                                                           std::string_view path) const {
  return detail::guarded([&] {
    auto decided = detail::judge(
        *parts_->root, detail::place{*parts_->root, detail::path_in_tree(*parts_, "path", path)},
        actor, parts_->cache);
    if (const auto* policy = detail::host_roles_access::policy_of(roles_)) {
      const auto& put = policy->rules[rule_for<tree_policy, tree_entry::put>.position];
      decided.by_policy = {
          policy->names_of(detail::roles_at(decided, roles_)),
          detail::verdict_on(put, decided, roles_, true) == detail::tree_verdict::allowed};
    }
    return decided;
  });
}

TACENDA_BODY result<path_contents> any_memory_tree::read(std::string_view path) const {
  return detail::guarded([&] { return detail::read_at(*parts_, path); });
}

TACENDA_BODY result<std::vector<store_listing>> any_memory_tree::stores() const {
  return detail::guarded([&] { return detail::survey_of(*parts_).stores; });
}

TACENDA_BODY result<std::vector<tree_fault>> any_memory_tree::validate() const {
  return detail::guarded([&] { return detail::survey_of(*parts_).faults; });
}

TACENDA_BODY result<std::vector<store_listing>> any_memory_tree::init(
    const init_options& options) const {
  return detail::guarded([&] { return detail::init_stores(*parts_, options); });
}

TACENDA_BODY result<audit_report> any_memory_tree::verify_log(const audit_head& saved) const {
  return detail::guarded([&] {
    audit_verifier verifier{parts_->chain, saved};
    detail::walk_tree_log(*parts_, [&](const audit_record& record) {
      verifier.feed(record);
      return true;
    });
    return verifier.report();
  });
}

TACENDA_BODY any_memory_tree::any_memory_tree(detail::folder_ptr root, acl_parser parse,
                                              std::function<digest(std::string_view)> sha256,
                                              const tree_options& options,
                                              std::function<timestamp()> now)
    : parts_(new detail::tree_parts{std::move(root),
                                    {std::move(parse), sha256, options.limits},
                                    std::move(sha256),
                                    std::move(now)}) {
  parts_->enforces = options.mode == enforcement::anchor ? detail::is_anchored(*parts_)
                                                         : options.mode == enforcement::enforce;
}

TACENDA_BODY result<> any_memory_tree::visit_log(
    const audit_query& query, const std::function<void(const audit_record&)>& visit) const {
  return detail::guarded([&] {
    auto left = query.limit;
    detail::walk_tree_log(*parts_, [&](const audit_record& record) {
      if (left > 0 && query.matches(record)) {
        visit(record);
        --left;
      }
      return left > 0;
    });
  });
}

}  // namespace tacenda

#pragma once

#include <tacenda/text/framing.hpp>
#include <tacenda/tree/detail/known_rules.hpp>
#include <tacenda/tree/detail/log.hpp>
#include <tacenda/tree/detail/resolver.hpp>
#include <tacenda/tree/rules/permission.hpp>
#include <tacenda/tree/types.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

/// All that the host plugged in.
struct tree_parts {
  folder_ptr root;
  acl_cache cache;
  audit_chain::digester sha256;
  std::function<timestamp()> now;
  bool enforces = true;
  audit_chain chain{"tree", sha256};
};

inline void remove_all(const any_folder& parent, const std::string& name) {
  if (parent.kind_of(name) == file_kind::folder) {
    const auto inner = parent.enter(name).value();
    for (const auto& each : inner->names()) {
      remove_all(*inner, each);
    }
  }
  parent.remove(name);
}

inline folder_ptr own_folder(const any_folder& root) {
  if (root.kind_of(log_folder_name) == file_kind::missing) {
    // Another process may be making it too.
    if (auto made = guarded([&] { return root.make(log_folder_name); });
        made || made.error().code != errc::conflict) {
      return std::move(made).value();
    }
  }
  return root.enter(log_folder_name).value();
}

/// One write, which holds the tree's lock from its decision to its end.
///
/// Its record goes first, so no change is ever missing from the log, and the change is one rename.
/// If that fails, the record is taken back. If the process dies, the next writer says so in the
/// log.
class tree_write {
 public:
  tree_write(tree_parts& parts, actor_id actor, std::string_view kind,
             std::optional<acl_refusal>& refusal, host_roles<tree_policy> roles = {})
      : parts_(&parts), actor_(std::move(actor)), roles_(roles), kind_(kind), refusal_(&refusal) {
    if (const auto pending = own_->read(pending_name, 32, 0)) {
      if (log_.position().head.seq > 0 && *pending == std::to_string(log_.position().head.seq)) {
        log_.append(parts_->now(), "memory.interrupted", {{"record", *pending}}, 0);
      }
      own_->remove(pending_name);
    }
    own_->remove(staged_name);
  }

  tree_write(const tree_write&) = delete;
  tree_write& operator=(const tree_write&) = delete;

  ~tree_write() {
    static_cast<void>(guarded([&] {
      own_->remove(staged_name);
      for (const auto& name : own_->names()) {
        if (name.starts_with(trash_prefix)) {
          static_cast<void>(guarded([&] { remove_all(*own_, name); }));
        }
      }
    }));
  }

  struct end {
    place at;
    std::string side{};
    acl_decision decided{};
    std::size_t position = no_position;  ///< of its entry point's rule
    tree_verdict verdict = tree_verdict::acl_refused;
  };

  [[nodiscard]] end reach(std::size_t position, const tree_path& path,
                          std::string side = {}) const {
    end found{{*parts_->root, path}, std::move(side), {}, position};
    found.decided = judge(*parts_->root, found.at, actor_, parts_->cache);
    found.verdict =
        verdict_on(policy_of(roles_).at(position), found.decided, roles_, parts_->enforces);
    return found;
  }

  template <class Entry>
  [[nodiscard]] end reach(const tree_path& path, std::string side = {}) const {
    return reach(rule_for<tree_policy, Entry>.position, path, std::move(side));
  }

  /// Records the rules that have changed, and then one refusal at most, which it raises unless it
  /// is only a warning.
  void check(std::initializer_list<const end*> ends) {
    const auto noted = guarded([&] { note_rules(ends); });
    const auto stops = [](const end* each) { return is_stopped(*each); };
    auto refused = std::ranges::find_if(ends, stops);
    const bool stopped = refused != ends.end();
    if (!stopped) {
      refused = std::ranges::find_if(
          ends, [](const end* each) { return each->verdict == tree_verdict::warned; });
    }
    if (refused != ends.end()) {
      refuse(**refused, stopped);
    }
    noted.value();
  }

  template <class Entry>
  [[nodiscard]] permit<Entry> authorize(const end& checked) const {
    if (is_stopped(checked) || checked.position != rule_for<tree_policy, Entry>.position) {
      raise(errc::denied, "acl_denied", "the write was not checked for this entry point");
    }
    return permits_.issue<Entry>(checked.at.path().text());
  }

  void check_expected(const end& target, const expected_file& expected) const {
    const auto most = parts_->cache.most().text_bytes;
    const auto* folder = target.at.parent();
    const auto bytes =
        folder == nullptr ? std::nullopt : folder->read(target.at.path().name(), most + 1, 0);
    const auto* wanted = std::get_if<digest>(&expected);
    if (bytes && wanted != nullptr) {
      check_limit("the size of the file that is there", bytes->size(), most, "text_bytes");
    }
    if (bytes.has_value() != (wanted != nullptr) || (bytes && parts_->sha256(*bytes) != *wanted)) {
      raise(
          errc::conflict, "precondition",
          bytes ? "the file is there, and is not the one that was expected" : "the file is absent");
    }
  }

  template <class Entry>
  std::int64_t put(permit<Entry> allowed, end& target, std::string_view bytes, if_taken taken) {
    const auto path = permits_.redeem(std::move(allowed)).value();
    if (const auto kind = target.at.kind(); kind != file_kind::missing && kind != file_kind::file) {
      raise(errc::conflict, "not_a_file", "the path names a folder or a special file");
    }
    return land(target, bytes, taken, "memory.put",
                {{"path", path}, {"sha256", to_hex(parts_->sha256(bytes))}});
  }

  std::int64_t move(permit<tree_entry::move_from> leave, permit<tree_entry::move_to> arrive,
                    const end& from, end& to) {
    const auto source = permits_.redeem(std::move(leave)).value();
    const auto destination = permits_.redeem(std::move(arrive)).value();
    check_exists(from);
    if (to.at.kind() != file_kind::missing) {
      raise(errc::conflict, "exists", "the destination exists; delete it first");
    }
    if (destination.starts_with(source + '/')) {
      refuse_field("destination", "is within the source");
    }
    check_depth(from, to.at.path().segments().size());
    return commit(
        "memory.moved",
        {{"path", source},
         {"destination", destination},
         {"destination_store_id", to.decided.store_id},
         {"destination_rules_sha256", to.decided.rules_sha256}},
        from, [&] { rename_into(to, *from.at.parent(), from.at.path().name(), if_taken::refuse); });
  }

  /// A folder leaves whole, and is emptied afterwards.
  std::int64_t remove(permit<tree_entry::delete_path> allowed, const end& target) {
    const auto path = permits_.redeem(std::move(allowed)).value();
    check_exists(target);
    return commit("memory.deleted", {{"path", path}}, target, [&] {
      target.at.parent()->rename(target.at.path().name(), *own_,
                                 trash_prefix + log_.position().head.hash, if_taken::refuse);
    });
  }

  /// For the host, who alone makes a `STORE.yaml`. It takes no permit, and never replaces one.
  void create_store(const tree_path& path, const std::string& store_id, std::string_view bytes) {
    end target{{*parts_->root, path}};
    target.decided = target.at.decide("", parts_->cache);
    note_rules({&target});
    target.decided = {.store_id = store_id, .rules_sha256 = to_hex(parts_->sha256(bytes))};
    land(target, bytes, if_taken::refuse, "store.created", {{"path", path.text()}});
  }

 private:
  static inline const std::string pending_name = "pending";
  static inline const std::string staged_name = "staged";
  static inline const std::string trash_prefix = "trash-";

  static bool is_stopped(const end& checked) {
    return checked.verdict != tree_verdict::allowed && checked.verdict != tree_verdict::warned;
  }

  [[nodiscard]] error cause_of(const end& refused) const {
    const auto& decided = refused.decided;
    if (refused.verdict == tree_verdict::barred) {
      return policy_of(roles_).refusal(refused.position, roles_at(decided, roles_));
    }
    return {errc::denied, decided.barred.empty() ? "acl_denied" : decided.barred,
            why_refused(decided)};
  }

  void note_rules(std::initializer_list<const end*> ends) {
    known_rules known{*own_, log_, parts_->sha256};
    for (const auto* each : ends) {
      known.note(each->at.path(), each->decided, parts_->now());
    }
  }

  static void check_exists(const end& target) {
    if (target.at.kind() == file_kind::missing) {
      raise(errc::not_found, "path", "there is no " + in_quotes(target.at.path().text()));
    }
  }

  /// Moves must not nest what no path could name.
  void check_depth(const end& moved, std::size_t new_depth) const {
    if (moved.at.is_folder()) {
      std::vector<std::string> below;
      walk_folders(*moved.at.parent()->enter(moved.at.path().name()).value(), below,
                   [&](const auto& /*folder*/, const auto& segments, const auto& names) {
                     check_limit("the depth of what is moved",
                                 new_depth + segments.size() + (names.empty() ? 0 : 1),
                                 parts_->cache.most().nesting, "nesting");
                     return true;
                   });
    }
  }

  void rename_into(end& target, const any_folder& from, const std::string& name,
                   if_taken taken) const {
    try {
      from.rename(name, target.at.make_parent(), target.at.path().name(), taken);
    } catch (const failure&) {
      static_cast<void>(guarded([&] { target.at.unmake_parent(*parts_->root); }));
      throw;
    }
  }

  void refuse(const end& refused, bool stopped) {
    const auto& [at, side, decided, position, verdict] = refused;
    const auto cause = cause_of(refused);
    const auto& reason = cause.rule;
    const auto recorded = guarded([&] {
      log_.append(parts_->now(), "memory.acl_denied", fields_of(refused, reason, stopped), 0);
    });
    if (!stopped) {
      recorded.value();
    }
    *refusal_ = {actor_, at.path().text(), side, decided};
    if (stopped) {
      raise(errc::denied, reason,
            in_quotes(actor_.str()) + " may not write " +
                (side.empty() ? "" : "the " + side + ' ') + in_quotes(at.path().text()) + ": " +
                cause.message +
                (recorded ? "" : "; this was not recorded: " + recorded.error().message));
    }
  }

  [[nodiscard]] audit_fields fields_of(const end& refused, const std::string& reason,
                                       bool stopped) const {
    const auto& decided = refused.decided;
    return {{"actor", actor_.str()},
            {"target_path", refused.at.path().text()},
            {"store_id", decided.store_id},
            {"yaml_path", decided.yaml_path},
            {"mode", std::string{spelling_of(decided.mode)}},
            {"matched_entry", decided.matched ? decided.matched->actor.text() : ""},
            {"attempt_kind", std::string{kind_}},
            {"warn_only", stopped ? "false" : "true"},
            {"side", refused.side},
            {"reason", reason},
            {"rules_sha256", decided.rules_sha256},
            {"roles", role_names(roles_)}};
  }

  std::int64_t land(end& target, std::string_view bytes, if_taken taken, std::string_view event,
                    audit_fields fields) {
    const auto& name = target.at.path().name();
    own_->create(staged_name, bytes, true, target.at.parent(), name);
    return commit(event, std::move(fields), target,
                  [&] { rename_into(target, *own_, staged_name, taken); });
  }

  template <std::invocable Change>
  std::int64_t commit(std::string_view event, audit_fields fields, const end& governed,
                      Change change) {
    const auto before = log_.position();
    fields.insert(fields.begin(),
                  {{"actor", actor_.str()}, {"store_id", governed.decided.store_id}});
    fields.emplace_back("rules_sha256", governed.decided.rules_sha256);
    fields.emplace_back("roles", role_names(roles_));
    const auto changed = guarded([&] {
      own_->create(pending_name, std::to_string(before.head.seq + 1), false, nullptr, {});
      log_.append(parts_->now(), event, std::move(fields), 1);
      change();
    });
    if (!changed && changed.error().code != errc::outcome_unknown) {
      log_.go_back(before);
    }
    if (changed || changed.error().code != errc::outcome_unknown) {
      static_cast<void>(guarded([&] { own_->remove(pending_name); }));
    }
    changed.value();
    return log_.position().sequence;
  }

  tree_parts* parts_;
  actor_id actor_;
  host_roles<tree_policy> roles_;
  std::string_view kind_;
  std::optional<acl_refusal>* refusal_;
  folder_ptr own_ = own_folder(*parts_->root);
  log_end log_{own_->open_log(log_file_name, log_access::append).value(), parts_->chain};
  permit_desk permits_;
};

}  // namespace tacenda::detail

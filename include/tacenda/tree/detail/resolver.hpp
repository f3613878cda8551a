#pragma once

#include <tacenda/audit/chain.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/text/framing.hpp>
#include <tacenda/tree/any_folder.hpp>
#include <tacenda/tree/rules/path.hpp>
#include <tacenda/tree/rules/resolution.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

/// Parsed files, by path. A file's bytes are compared each time, so no clock has a say in whether
/// an edit counts.
class acl_cache {
 public:
  acl_cache(acl_parser parse, audit_chain::digester sha256, const limits& most)
      : parse_(std::move(parse)), sha256_(std::move(sha256)), most_(most) {}

  [[nodiscard]] const limits& most() const { return most_; }

  std::shared_ptr<const store_acl> parsed(const std::string& yaml_path, std::string bytes) {
    {
      const std::lock_guard alone{lock_};
      const auto known = files_.find(yaml_path);
      if (known != files_.end() && known->second.first == bytes) {
        return known->second.second;
      }
    }
    auto fresh = std::make_shared<store_acl>(parse_(bytes, most_));
    fresh->sha256 = to_hex(sha256_(bytes));
    const std::lock_guard alone{lock_};
    held_ += bytes.size() + yaml_path.size();
    if (held_ > most_held) {
      files_.clear();
      held_ = 0;
    }
    files_.insert_or_assign(yaml_path, std::pair{std::move(bytes), fresh});
    return fresh;
  }

 private:
  static constexpr std::size_t most_held = std::size_t{4} << 20U;

  acl_parser parse_;
  audit_chain::digester sha256_;
  limits most_;
  std::mutex lock_;
  boost::unordered_flat_map<std::string, std::pair<std::string, std::shared_ptr<const store_acl>>>
      files_;
  std::size_t held_ = 0;
};

/// The `STORE.yaml` of the folder so many levels above `from`, whose path is `segments`, or null.
/// One that cannot be read is bad, and so is a link, whose target the writer could change.
inline std::shared_ptr<const store_acl> acl_in(const any_folder& from, std::size_t levels,
                                               std::span<const std::string> segments,
                                               acl_cache& cache) {
  try {
    auto bytes = from.read(store_file_name, cache.most().yaml_bytes + 1, levels);
    return bytes ? cache.parsed(joined_path(segments, store_file_name), *std::move(bytes))
                 : nullptr;
  } catch (const failure& fault) {
    return std::make_shared<store_acl>(store_acl{
        .faults = {{1, fault.cause().message + "; make it a plain file that can be read"}},
        .sha256 = "unreadable"});
  }
}

/// Where a path leads. Its nearest folder is held open, and both the decision and the write start
/// from that, so no link that is swapped in can part the two.
class place {
 public:
  place(const any_folder& root, tree_path path)
      : path_(std::move(path)), depth_(path_.folders().size()) {
    for (;; --depth_) {
      try {
        if (auto entered = root.enter(joined_path(path_.folders().first(depth_)))) {
          folder_ = *std::move(entered);
          kind_ = depth_ == path_.folders().size() ? folder_->kind_of(path_.name())
                                                   : file_kind::missing;
          return;
        }
      } catch (const failure& fault) {
        // The decision comes first, so a fault is kept until the folder is asked for.
        if (depth_ == 0) {
          throw;
        }
        obstacle_ = obstacle_.value_or(fault.cause());
      }
      if (depth_ == 0) {
        raise(errc::not_found, "root", "the root folder is gone");
      }
    }
  }

  [[nodiscard]] const tree_path& path() const { return path_; }

  /// The folder that holds the name, or null if it does not exist yet.
  [[nodiscard]] const any_folder* parent() const {
    if (obstacle_) {
      throw failure{*obstacle_};
    }
    return depth_ == path_.folders().size() ? folder_.get() : nullptr;
  }

  /// As it was when the path was opened.
  [[nodiscard]] file_kind kind() const { return parent() == nullptr ? file_kind::missing : kind_; }

  [[nodiscard]] bool meets_symlink() const {
    return obstacle_ ? obstacle_->rule == "symlink" : kind_ == file_kind::symlink;
  }
  [[nodiscard]] bool is_folder() const { return kind_ == file_kind::folder; }

  const any_folder& make_parent() {
    for (; parent() == nullptr; ++depth_, ++made_) {
      folder_ = folder_->make(path_.folders()[depth_]);
    }
    return *folder_;
  }

  /// Removes the folders that `make_parent` made.
  void unmake_parent(const any_folder& root) const {
    for (auto depth = depth_; depth > depth_ - made_; --depth) {
      root.enter(joined_path(path_.folders().first(depth - 1)))
          .value()
          ->remove(path_.folders()[depth - 1]);
    }
  }

  [[nodiscard]] acl_decision decide(std::string_view actor, acl_cache& cache) const {
    for (std::size_t levels = 0; levels <= depth_; ++levels) {
      const auto segments = path_.folders().first(depth_ - levels);
      if (const auto nearest = acl_in(*folder_, levels, segments, cache)) {
        return decide_by(*nearest, joined_path(segments, store_file_name), actor);
      }
    }
    return {};
  }

 private:
  tree_path path_;
  std::size_t depth_;
  std::size_t made_ = 0;
  folder_ptr folder_;
  std::optional<error> obstacle_;
  file_kind kind_ = file_kind::missing;
};

/// Calls `visit` with the folder, its segments and its names, and then does so for each real folder
/// within it, until that returns false. `on_fault` takes the failure of a folder within, if it is
/// set.
template <class Visit>
bool walk_folders(const any_folder& folder, std::vector<std::string>& segments, const Visit& visit,
                  const std::function<void(const error&)>& on_fault = {}) {
  auto names = folder.names();
  std::ranges::sort(names);
  if (!visit(folder, segments, names)) {
    return false;
  }
  return std::ranges::all_of(names, [&](const std::string& name) {
    segments.push_back(name);
    const auto more = guarded([&] {
      const auto inner = name != log_folder_name && folder.kind_of(name) == file_kind::folder
                             ? folder.enter(name)
                             : std::nullopt;
      return !inner || walk_folders(**inner, segments, visit, on_fault);
    });
    if (more.has_error() && on_fault) {
      on_fault(more.error());
    }
    segments.pop_back();
    return more.has_value() || !on_fault ? more.value() : true;
  });
}

/// All that the writer holds against a write, short of its preconditions.
inline acl_decision judge(const any_folder& root, const place& at, const actor_id& actor,
                          acl_cache& cache) {
  check_id("actor", actor, cache.most());
  const auto holds_protected = [&] {
    std::vector<std::string> segments;
    return !walk_folders(*at.parent()->enter(at.path().name()).value(), segments,
                         [](const auto&, const auto&, const auto& names) {
                           return std::ranges::none_of(names, is_protected_name);
                         });
  };
  auto decided = at.decide(actor.str(), cache);
  const bool is_named = is_protected(at.path(), root.locate(anchor_file_name));
  if (!is_named && at.meets_symlink()) {
    decided.barred = "symlink";
  } else if (is_named || (at.is_folder() && holds_protected())) {
    decided.barred = "protected_path";
  }
  return decided;
}

}  // namespace tacenda::detail

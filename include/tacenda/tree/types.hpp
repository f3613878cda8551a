#pragma once

#include <tacenda/audit/record.hpp>
#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/tree/acl.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// The arguments and results of `memory_tree`.
namespace tacenda {

enum class enforcement {
  enforce,
  warn,    ///< records what it would refuse, and writes anyway
  anchor,  ///< `enforce` if the root's AGENTS.md asks for it when the tree is opened, or else
           ///< `warn`
};
BOOST_DESCRIBE_ENUM(enforcement, enforce, warn, anchor)

struct tree_options {
  enforcement mode = enforcement::enforce;
  tacenda::limits limits{};
};

/// For `put_if`: there is no such file.
struct absent_file {};

/// The SHA-256 that a file must have, or that it must not exist.
using expected_file = std::variant<absent_file, digest>;

/// A write that a `STORE.yaml`, or the writer itself, refuses.
struct acl_refusal {
  actor_id actor;
  std::string path;
  std::string side{};  ///< of a move: `source` or `destination`
  acl_decision decided{};
};

struct tree_receipt {
  std::int64_t sequence = 0;             ///< counts the tree's writes, from 1
  std::optional<acl_refusal> warning{};  ///< what `enforce` would have refused
};

/// A refusal is `denied`, by the rule `acl_denied`, `protected_path` or `symlink`.
struct tree_error : error {
  std::optional<acl_refusal> refusal{};
};

[[noreturn]] inline void throw_exception_from_error(const tree_error& cause,
                                                    const boost::source_location& /*where*/) {
  throw failure{{cause.code, cause.rule, cause.message}};
}

class [[nodiscard]] write_result : public detail::checked_result<tree_receipt, tree_error> {
 public:
  using checked_result::checked_result;
};

/// A file, or the names in a folder.
struct path_contents {
  bool is_folder = false;
  std::string bytes{};
  digest sha256{};  ///< of `bytes`, for `put_if`
  std::vector<std::string>
      names{};  ///< sorted, without hidden ones and links; a folder's ends in `/`
};

struct store_listing {
  std::string yaml_path;
  store_acl acl;
};

struct tree_fault {
  std::string yaml_path;
  acl_fault fault;
  bool denies = false;  ///< or else the file is still in force

  friend bool is_yes(const std::vector<tree_fault>& found) { return found.empty(); }
};

struct init_options {
  std::optional<std::string> scope{};  ///< only this folder
  bool dry_run = false;
};

}  // namespace tacenda

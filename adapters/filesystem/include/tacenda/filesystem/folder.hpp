#pragma once

#include <tacenda/concepts/bodies.hpp>
#include <tacenda/filesystem/log_file.hpp>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tacenda::filesystem {

/// A folder of a local file system, on Linux 5.6 or later. It models `open_folder`.
class folder {
 public:
  /// The root itself may be a symbolic link. A write waits `lock_timeout` for another.
  static result<folder> open(const std::filesystem::path& root,
                             std::chrono::milliseconds lock_timeout = std::chrono::seconds{10});

  [[nodiscard]] file_kind kind_of(const std::string& name) const;

  [[nodiscard]] std::vector<std::string> names() const;

  [[nodiscard]] std::optional<folder> enter(const std::string& path) const;

  [[nodiscard]] folder make(const std::string& name) const;

  /// `..` leads to a folder's real parent, whatever has become of its path.
  [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t most,
                                                std::size_t levels) const;

  [[nodiscard]] std::optional<std::string> read_linked(const std::string& name,
                                                       std::size_t most) const;

  [[nodiscard]] std::vector<std::string> locate(const std::string& name) const;

  void create(const std::string& name, std::string_view bytes, bool durably, const folder* beside,
              const std::string& like) const;

  void rename(const std::string& name, const folder& to, const std::string& new_name,
              if_taken taken) const;

  void remove(const std::string& name) const;

  [[nodiscard]] std::optional<log_file> open_log(const std::string& name, log_access purpose) const;

 private:
  folder(detail::descriptor at, std::chrono::milliseconds lock_timeout)
      : at_(std::move(at)), lock_timeout_(lock_timeout) {}

  [[nodiscard]] detail::descriptor readable() const;

  /// It does not wait on a pipe.
  [[nodiscard]] std::optional<std::string> read_with(const std::string& path, std::size_t most,
                                                     int flags) const;

  detail::descriptor at_;
  std::chrono::milliseconds lock_timeout_;
};

static_assert(open_folder<folder>);

}  // namespace tacenda::filesystem

#ifndef TACENDA_SEPARATE_COMPILATION
#include <tacenda/filesystem/folder.ipp>
#endif

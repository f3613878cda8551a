#pragma once

#include <tacenda/filesystem/folder.hpp>

#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <iterator>
#include <list>
#include <memory>
#include <system_error>
#include <tuple>

namespace tacenda::filesystem {

TACENDA_BODY result<folder> folder::open(const std::filesystem::path& root,
                                         std::chrono::milliseconds lock_timeout) {
  return tacenda::detail::guarded([&] {
    return folder{{::open(root.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC), "open the root folder"},
                  lock_timeout};
  });
}

TACENDA_BODY file_kind folder::kind_of(const std::string& name) const {
  struct stat status{};
  if (::fstatat(at_.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
    detail::require(errno == ENOENT, "look at a file");
    return file_kind::missing;
  }
  switch (status.st_mode & S_IFMT) {
    case S_IFREG:
      return file_kind::file;
    case S_IFDIR:
      return file_kind::folder;
    case S_IFLNK:
      return file_kind::symlink;
    default:
      return file_kind::other;
  }
}

TACENDA_BODY std::vector<std::string> folder::names() const {
  auto opened = readable();
  const std::unique_ptr<DIR, int (*)(DIR*)> listing{::fdopendir(opened.get()), &::closedir};
  detail::require(listing != nullptr, "list a folder");
  static_cast<void>(opened.release());
  std::vector<std::string> all;
  for (errno = 0; const auto* entry = ::readdir(listing.get()); errno = 0) {
    if (const std::string_view name = entry->d_name; name != "." && name != "..") {
      all.emplace_back(name);
    }
  }
  detail::require(errno == 0, "list a folder");
  return all;
}

TACENDA_BODY std::optional<folder> folder::enter(const std::string& path) const {
  const open_how how{O_PATH | O_DIRECTORY | O_CLOEXEC, 0, RESOLVE_BENEATH | RESOLVE_NO_SYMLINKS};
  const auto opened =
      static_cast<int>(::syscall(SYS_openat2, at_.get(), path.c_str(), &how, sizeof how));
  if (opened < 0 && errno == ENOENT) {
    return std::nullopt;
  }
  return folder{{opened, "open a folder"}, lock_timeout_};
}

TACENDA_BODY folder folder::make(const std::string& name) const {
  detail::require(::mkdirat(at_.get(), name.c_str(), 0777) == 0, "make a folder");
  readable().sync();
  return enter(name).value();
}

TACENDA_BODY std::optional<std::string> folder::read(const std::string& name, std::size_t most,
                                                     std::size_t levels) const {
  std::string path;
  path.reserve((3 * levels) + name.size());
  for (; levels > 0; --levels) {
    path += "../";
  }
  // Most are missing, and asking costs less than failing to open.
  return kind_of(path.append(name)) == file_kind::missing ? std::nullopt
                                                          : read_with(path, most, O_NOFOLLOW);
}

TACENDA_BODY std::optional<std::string> folder::read_linked(const std::string& name,
                                                            std::size_t most) const {
  return read_with(name, most, 0);
}

TACENDA_BODY std::vector<std::string> folder::locate(const std::string& name) const {
  if (kind_of(name) != file_kind::symlink) {
    return {name};
  }
  constexpr std::size_t most_steps = 80;
  const auto here = std::filesystem::canonical("/proc/self/fd/" + std::to_string(at_.get()));
  std::vector<std::string> met;
  auto reached = here;
  for (std::list<std::filesystem::path> rest{name}; !rest.empty() && met.size() < most_steps;
       rest.pop_front()) {
    const auto next = reached / rest.front();
    std::error_code not_a_link;
    const auto target = std::filesystem::read_symlink(next, not_a_link);
    if (!not_a_link || rest.front() == "..") {
      met.push_back(next.lexically_relative(here));
    }
    rest.insert(std::next(rest.begin()), target.begin(), target.end());
    reached = not_a_link ? next.lexically_normal() : reached;
  }
  met.push_back(reached.lexically_relative(here));
  return met;
}

TACENDA_BODY void folder::create(const std::string& name, std::string_view bytes, bool durably,
                                 const folder* beside, const std::string& like) const {
  struct stat old{};
  const bool replaces =
      beside != nullptr &&
      ::fstatat(beside->at_.get(), like.c_str(), &old, AT_SYMLINK_NOFOLLOW) == 0 &&
      S_ISREG(old.st_mode);
  const detail::descriptor file{
      ::openat(at_.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
               replaces ? 0600 : 0666),
      "make a file"};
  if (replaces) {
    // Only root can give a file away. A group that cannot be kept loses its access.
    const bool same_group = ::fchown(file.get(), old.st_uid, old.st_gid) == 0 ||
                            ::fchown(file.get(), static_cast<uid_t>(-1), old.st_gid) == 0;
    detail::require(::fchmod(file.get(), old.st_mode & (same_group ? 0777U : 0707U)) == 0,
                    "keep a file's permissions");
  } else if (beside != nullptr && ::fstat(beside->at_.get(), &old) == 0 &&
             (old.st_mode & S_ISGID) != 0) {
    std::ignore = ::fchown(file.get(), static_cast<uid_t>(-1), old.st_gid);
  }
  file.write(0, bytes);
  if (durably) {
    file.sync();
  }
}

TACENDA_BODY void folder::rename(const std::string& name, const folder& to,
                                 const std::string& new_name, if_taken taken) const {
  const auto source = readable();
  const auto destination = to.readable();
  detail::require(::renameat2(source.get(), name.c_str(), destination.get(), new_name.c_str(),
                              taken == if_taken::refuse ? RENAME_NOREPLACE : 0) == 0,
                  "rename");
  if (::fsync(destination.get()) != 0 || ::fsync(source.get()) != 0) {
    detail::raise(errc::outcome_unknown, "file", "the change was made, but may not be on the disk");
  }
}

TACENDA_BODY void folder::remove(const std::string& name) const {
  const auto unlink = [&] {
    return ::unlinkat(at_.get(), name.c_str(), 0) == 0 || errno == ENOENT ||
           (errno == EISDIR && ::unlinkat(at_.get(), name.c_str(), AT_REMOVEDIR) == 0);
  };
  // A folder that was deleted may hold one that is read-only.
  const bool gone =
      unlink() || (errno == EACCES && ::fchmodat(at_.get(), ".", S_IRWXU, 0) == 0 && unlink());
  detail::require(gone, "remove a file");
}

TACENDA_BODY std::optional<log_file> folder::open_log(const std::string& name,
                                                      log_access purpose) const {
  const bool is_new = kind_of(name) == file_kind::missing;
  if (is_new && purpose == log_access::read) {
    return std::nullopt;
  }
  const int flags = (purpose == log_access::read ? O_RDONLY : O_RDWR | O_CREAT) | O_NOFOLLOW |
                    O_NONBLOCK | O_CLOEXEC;
  detail::descriptor file{::openat(at_.get(), name.c_str(), flags, 0666), "open the log"};
  if (is_new) {
    readable().sync();
  }
  return log_file{std::move(file), purpose, lock_timeout_};
}

TACENDA_BODY detail::descriptor folder::readable() const {
  return {::openat(at_.get(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open a folder"};
}

TACENDA_BODY std::optional<std::string> folder::read_with(const std::string& path, std::size_t most,
                                                          int flags) const {
  const int opened = ::openat(at_.get(), path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | flags);
  if (opened < 0 && errno == ENOENT) {
    return std::nullopt;
  }
  return detail::descriptor{opened, "read a file"}.read(0, most);
}

}  // namespace tacenda::filesystem

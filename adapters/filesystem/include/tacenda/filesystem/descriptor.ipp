#pragma once

#include <tacenda/filesystem/descriptor.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace tacenda::filesystem::detail {

TACENDA_BODY void fail(std::string_view doing) {
  const int cause = errno;
  const auto message =
      "cannot " + std::string{doing} + ": " + std::generic_category().message(cause);
  switch (cause) {
    case ELOOP:
      raise(errc::denied, "symlink", "a symbolic link is in the way");
    case ENOENT:
      raise(errc::not_found, "path", message);
    case EEXIST:
      raise(errc::conflict, "exists", message);
    case ENOTDIR:
      raise(errc::conflict, "not_a_folder", "a part of the path is not a folder");
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
      raise(errc::unavailable, "disk_full", message);
    default:
      raise(errc::unavailable, "file", message);
  }
}

TACENDA_BODY void require(bool done, std::string_view doing) {
  if (!done) {
    fail(doing);
  }
}

TACENDA_BODY descriptor::~descriptor() {
  if (number_ >= 0) {
    ::close(number_);
  }
}

TACENDA_BODY std::size_t descriptor::size() const {
  struct stat status{};
  require(::fstat(number_, &status) == 0, "read a file");
  if (!S_ISREG(status.st_mode)) {
    raise(errc::conflict, "not_a_file", "it is a folder or a special file");
  }
  return static_cast<std::size_t>(status.st_size);
}

TACENDA_BODY std::string descriptor::read(std::size_t from, std::size_t most) const {
  const auto whole = size();
  std::string bytes(std::min(most, whole - std::min(from, whole)), '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const auto count =
        ::pread(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(from + done));
    require(count >= 0, "read a file");
    done += static_cast<std::size_t>(count);
    bytes.resize(count == 0 ? done : bytes.size());
  }
  return bytes;
}

TACENDA_BODY void descriptor::write(std::size_t from, std::string_view bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    const auto count =
        ::pwrite(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(from + done));
    require(count >= 0, "write a file");
    done += static_cast<std::size_t>(count);
  }
}

TACENDA_BODY void descriptor::sync() const {
  require(::fsync(number_) == 0, "write to the disk");
}

}  // namespace tacenda::filesystem::detail

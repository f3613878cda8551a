#pragma once

#include <tacenda/filesystem/log_file.hpp>

#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>
#include <utility>

namespace tacenda::filesystem {

TACENDA_BODY log_file::log_file(detail::descriptor file, log_access purpose,
                                std::chrono::milliseconds patience)
    : file_(std::move(file)) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (::flock(file_.get(), (purpose == log_access::read ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
    detail::require(errno == EWOULDBLOCK, "lock the log");
    if (std::chrono::steady_clock::now() > deadline) {
      detail::raise(errc::unavailable, "locked", "another writer has held the tree for too long");
    }
    std::this_thread::sleep_for(std::chrono::microseconds{500});
  }
}

TACENDA_BODY std::string log_file::read(std::size_t from, std::size_t most) const {
  return file_.read(from, most);
}

TACENDA_BODY void log_file::write(std::size_t from, std::string_view bytes) const {
  detail::require(::ftruncate(file_.get(), static_cast<off_t>(from)) == 0, "write the log");
  file_.write(from, bytes);
  file_.sync();
}

}  // namespace tacenda::filesystem

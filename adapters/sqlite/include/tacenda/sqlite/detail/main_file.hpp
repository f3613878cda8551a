#pragma once

#include <tacenda/sqlite/detail/log_locks.hpp>
#include <tacenda/sqlite/detail/page.hpp>

#include <sqlite3.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>

namespace tacenda::sqlite::detail {

/// The database's own file, as SQLite sees it. It passes each call on to the system's file, which
/// follows it in memory, but keeps checkpoints and writers apart, and zeroes the unused space of
/// the pages that a checkpoint brings. In the log they must stay as they are, to match its
/// checksums.
class main_file {
 public:
  /// As `xOpen`. `place` has room for this and for a file of `system`.
  static int open(sqlite3_vfs* system, const char* name, sqlite3_file* place, int flags,
                  int* granted) {
    auto* self = new (place) main_file{name};
    auto* inner = self->inner();
    inner->pMethods = nullptr;
    const int status = system->xOpen(system, name, inner, flags, granted);
    if (inner->pMethods != nullptr) {  // it is then closed even if it failed to open
      self->methods_ = methods(inner->pMethods->iVersion);
      self->base_.pMethods = &self->methods_;
    }
    return status;
  }

 private:
  using table = sqlite3_io_methods;

  explicit main_file(const char* name) : name_(name) {}

  static main_file& of(sqlite3_file* file) { return *reinterpret_cast<main_file*>(file); }

  sqlite3_file* inner() { return reinterpret_cast<sqlite3_file*>(this + 1); }

  template <auto Method, class Result, class... Argument>
  static Result pass_on(sqlite3_file* file, Argument... arguments) {
    auto* inner = of(file).inner();
    return (inner->pMethods->*Method)(inner, arguments...);
  }

  static table methods(int version) {
    table made{};
    made.iVersion = std::min(version, 3);
    made.xClose = pass_on<&table::xClose>;
    made.xRead = pass_on<&table::xRead>;
    made.xWrite = write;
    made.xTruncate = pass_on<&table::xTruncate>;
    made.xSync = pass_on<&table::xSync>;
    made.xFileSize = pass_on<&table::xFileSize>;
    made.xLock = pass_on<&table::xLock>;
    made.xUnlock = pass_on<&table::xUnlock>;
    made.xCheckReservedLock = pass_on<&table::xCheckReservedLock>;
    made.xFileControl = control;
    made.xSectorSize = pass_on<&table::xSectorSize>;
    made.xDeviceCharacteristics = pass_on<&table::xDeviceCharacteristics>;
    made.xShmMap = pass_on<&table::xShmMap>;
    made.xShmLock = pass_on<&table::xShmLock>;
    made.xShmBarrier = pass_on<&table::xShmBarrier>;
    made.xShmUnmap = pass_on<&table::xShmUnmap>;
    made.xFetch = pass_on<&table::xFetch>;
    made.xUnfetch = pass_on<&table::xUnfetch>;
    if (checkpoints_race_writers(sqlite3_libversion_number())) {
      made.xShmLock = lock_log;
    }
    return made;
  }

  static int lock_log(sqlite3_file* file, int first, int count, int flags) {
    return of(file).locks_.change(of(file).inner(), first, count, flags);
  }

  static int control(sqlite3_file* file, int operation, void* argument) {
    if (operation == SQLITE_FCNTL_CKPT_START) {
      of(file).most_bytes_ = of(file).largest_size();
    } else if (operation == SQLITE_FCNTL_CKPT_DONE) {
      of(file).most_bytes_ = unknown;
    }
    auto* inner = of(file).inner();
    return inner->pMethods->xFileControl(inner, operation, argument);
  }

  /// Every page is in the file or in the log, but for the one that SQLite keeps for its locks.
  std::uint64_t largest_size() {
    constexpr std::uint64_t lock_page = 65'536;
    sqlite3_int64 size = 0;
    struct stat log{};
    if (inner()->pMethods->xFileSize(inner(), &size) != SQLITE_OK ||
        ::stat(sqlite3_filename_wal(name_), &log) != 0) {
      return unknown;
    }
    return static_cast<std::uint64_t>(size + log.st_size) + lock_page;
  }

  static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
    auto* inner = of(file).inner();
    const page_view page{static_cast<const unsigned char*>(bytes), static_cast<std::size_t>(size)};
    const auto most_bytes = of(file).most_bytes_;
    const auto unused =
        most_bytes == unknown ? page_view{} : unused_space(page, most_bytes / page.size());
    if (std::ranges::all_of(unused, [](unsigned char each) { return each == 0; })) {
      return inner->pMethods->xWrite(inner, bytes, size, offset);
    }
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> copy{
        static_cast<unsigned char*>(sqlite3_malloc(size)), &sqlite3_free};
    if (!copy) {
      return SQLITE_IOERR_NOMEM;
    }
    std::ranges::copy(page, copy.get());
    std::fill_n(copy.get() + (unused.data() - page.data()), unused.size(), 0);
    return inner->pMethods->xWrite(inner, copy.get(), size, offset);
  }

  static constexpr std::uint64_t unknown = 0;

  sqlite3_file base_{};  // first, so that a pointer to it is one to this
  table methods_{};
  const char* name_;
  log_locks locks_;
  std::uint64_t most_bytes_ = unknown;  // of the database; known while a checkpoint copies pages
};

}  // namespace tacenda::sqlite::detail

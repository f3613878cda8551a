#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/sqlite/detail/main_file.hpp>

#include <sqlite3.h>

#include <filesystem>
#include <memory>
#include <random>
#include <string>

namespace tacenda::sqlite::detail {

/// One connection's VFS, a thin layer on the default one. It opens the database as a `main_file`,
/// and puts temporary files beside it: they hold its text, which must not stray to another disk.
class file_system {
 public:
  explicit file_system(const std::filesystem::path& database) {
    // SQLite creates it for its owner alone, and unlinks it at once.
    const auto temporary = std::filesystem::weakly_canonical(database).replace_filename(name_);
    temporary_.reset(sqlite3_create_filename(temporary.c_str(), "", "", 0, nullptr));
    if (system_ == nullptr || !temporary_) {
      tacenda::detail::raise(errc::unavailable, "sqlite", "SQLite could not be initialised");
    }
    layer_.iVersion = 1;
    layer_.szOsFile = static_cast<int>(sizeof(main_file)) + system_->szOsFile;
    layer_.mxPathname = system_->mxPathname;
    layer_.zName = name();
    layer_.pAppData = this;
    layer_.xOpen = open;
    layer_.xDelete = pass_on<&sqlite3_vfs::xDelete>;
    layer_.xAccess = pass_on<&sqlite3_vfs::xAccess>;
    layer_.xFullPathname = pass_on<&sqlite3_vfs::xFullPathname>;
    layer_.xDlOpen = pass_on<&sqlite3_vfs::xDlOpen>;
    layer_.xDlError = pass_on<&sqlite3_vfs::xDlError>;
    layer_.xDlSym = pass_on<&sqlite3_vfs::xDlSym>;
    layer_.xDlClose = pass_on<&sqlite3_vfs::xDlClose>;
    layer_.xRandomness = pass_on<&sqlite3_vfs::xRandomness>;
    layer_.xSleep = pass_on<&sqlite3_vfs::xSleep>;
    layer_.xCurrentTime = pass_on<&sqlite3_vfs::xCurrentTime>;
    layer_.xGetLastError = pass_on<&sqlite3_vfs::xGetLastError>;
    sqlite3_vfs_register(&layer_, 0);
  }

  file_system(const file_system&) = delete;
  file_system& operator=(const file_system&) = delete;
  ~file_system() { sqlite3_vfs_unregister(&layer_); }

  [[nodiscard]] const char* name() const { return name_.c_str(); }

 private:
  static std::string unique_name() {
    std::random_device random;
    return "tacenda-" + std::to_string(random()) + '-' + std::to_string(random());
  }

  static file_system& of(sqlite3_vfs* layer) { return *static_cast<file_system*>(layer->pAppData); }

  template <auto Method, class Result, class... Argument>
  static Result pass_on(sqlite3_vfs* layer, Argument... arguments) {
    auto* system = of(layer).system_;
    return (system->*Method)(system, arguments...);
  }

  static int open(sqlite3_vfs* layer, const char* name, sqlite3_file* file, int flags,
                  int* granted) {
    auto* system = of(layer).system_;
    if (name == nullptr) {
      return system->xOpen(system, of(layer).temporary_.get(), file, flags, granted);
    }
    return (flags & SQLITE_OPEN_MAIN_DB) != 0 ? main_file::open(system, name, file, flags, granted)
                                              : system->xOpen(system, name, file, flags, granted);
  }

  sqlite3_vfs* system_ = sqlite3_vfs_find(nullptr);
  std::string name_ = unique_name();
  std::unique_ptr<const char, decltype(&sqlite3_free_filename)> temporary_{nullptr,
                                                                           &sqlite3_free_filename};
  sqlite3_vfs layer_{};
};

}  // namespace tacenda::sqlite::detail

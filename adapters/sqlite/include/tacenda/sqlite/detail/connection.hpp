#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/table.hpp>
#include <tacenda/sqlite/detail/file_system.hpp>

#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <variant>

namespace tacenda::sqlite::detail {

using tacenda::detail::raise;

/// Raises what SQLite last reported. Its messages name tables and causes, never bound values.
[[noreturn]] inline void fail(sqlite3* database) {
  const auto message = std::string{"SQLite: "} + sqlite3_errmsg(database);
  switch (sqlite3_errcode(database)) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
      raise(errc::unavailable, "locked", message);
    case SQLITE_FULL:
      raise(errc::unavailable, "disk_full", message);
    case SQLITE_NOTADB:
      raise(errc::invalid, "not_a_database", message);
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
      raise(errc::corrupt, "sqlite", message);
    default:
      raise(errc::unavailable, "sqlite", message);
  }
}

/// A prepared statement.
class statement {
 public:
  statement(sqlite3* database, const std::string& sql) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(database, sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) {
      fail(database);
    }
    handle_.reset(prepared);
  }

  /// The value is not copied: it must last until `run` returns.
  void bind(std::size_t index, const cell& value, column_type type) {
    const auto place = static_cast<int>(index) + 1;
    if (type == column_type::integer) {
      check(sqlite3_bind_int64(handle_.get(), place, std::get<std::int64_t>(value)));
      return;
    }
    const auto text = std::get<std::string_view>(value);
    const char* data = text.empty() ? "" : text.data();  // a null pointer would bind NULL
    check(type == column_type::text
              ? sqlite3_bind_text64(handle_.get(), place, data, text.size(), nullptr, SQLITE_UTF8)
              : sqlite3_bind_blob64(handle_.get(), place, data, text.size(), nullptr));
  }

  /// Calls `on_row` for each of the first `limit` rows, and leaves the statement ready for reuse.
  template <std::invocable OnRow>
  void run(std::size_t limit, OnRow on_row) {
    for (; limit > 0 && sqlite3_step(handle_.get()) == SQLITE_ROW; --limit) {
      on_row();
    }
    check(sqlite3_reset(handle_.get()));  // repeats the error of a step that failed
  }

  void run() {
    run(SIZE_MAX, [] {});
  }

  [[nodiscard]] cell value(std::size_t index, column_type type) const {
    const auto place = static_cast<int>(index);
    if (type == column_type::integer) {
      return static_cast<std::int64_t>(sqlite3_column_int64(handle_.get(), place));
    }
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), place));
    return std::string_view{data,
                            static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), place))};
  }

 private:
  struct finalize {
    void operator()(sqlite3_stmt* prepared) const { sqlite3_finalize(prepared); }
  };

  void check(int status) const {
    if (status != SQLITE_OK) {
      fail(sqlite3_db_handle(handle_.get()));
    }
  }

  std::unique_ptr<sqlite3_stmt, finalize> handle_;
};

/// An open database file, used by one thread at a time.
class connection {
 public:
  connection(const std::filesystem::path& file, std::chrono::milliseconds patience)
      : files_(file), patience_(patience) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(file.c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, files_.name());
    handle_.reset(opened);
    if (status != SQLITE_OK) {
      fail(opened);
    }
    sqlite3_busy_handler(opened, wait_for_lock, this);
    execute("PRAGMA secure_delete = ON");
  }

  connection(const connection&) = delete;
  connection& operator=(const connection&) = delete;
  ~connection() = default;

  [[nodiscard]] sqlite3* get() const { return handle_.get(); }

  void execute(const std::string& sql) const {
    if (sqlite3_exec(get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
      fail(get());
    }
  }

  /// As `execute`, for the few statements that give up on a lock without asking to wait.
  void execute_patiently(const std::string& sql) const {
    if (!patiently([&] { return sqlite3_exec(get(), sql.c_str(), nullptr, nullptr, nullptr); })) {
      fail(get());
    }
  }

  /// Moves the log's pages to the file, and cuts it to nothing. Returns whether it could.
  ///
  /// Writers wait while it waits for readers. So that a long read, as a backup is, does not stop
  /// them, it waits in growing spells, and gives them as long after each.
  [[nodiscard]] bool empty_log() const {
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + patience_;
    const auto longest = std::max(patience_ / 8, 1ms);
    bool emptied = false;
    for (auto spell = std::min(50ms, longest);; spell = std::min(2 * spell, longest)) {
      const auto usual = std::exchange(patience_, spell);
      emptied = patiently([&] {
        return sqlite3_wal_checkpoint_v2(get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr,
                                         nullptr);
      });
      patience_ = usual;
      if (emptied || sqlite3_errcode(get()) != SQLITE_BUSY || steady_clock::now() >= deadline) {
        break;
      }
      std::this_thread::sleep_for(spell);
    }
    // Cached pages still have what the file's lost from their unused space, and the next write
    // would put that in the log. Other connections drop theirs when they see that the log has
    // changed.
    sqlite3_db_release_memory(get());
    return emptied;
  }

  [[nodiscard]] std::int64_t number(const std::string& sql) const {
    statement query{get(), sql};
    std::int64_t found = 0;
    query.run(1, [&] { found = std::get<std::int64_t>(query.value(0, column_type::integer)); });
    return found;
  }

 private:
  struct close {
    void operator()(sqlite3* database) const { sqlite3_close_v2(database); }
  };

  static bool pause_before(std::chrono::steady_clock::time_point deadline) {
    std::this_thread::sleep_for(std::chrono::microseconds{500});
    return std::chrono::steady_clock::now() < deadline;
  }

  template <std::invocable Attempt>
  [[nodiscard]] bool patiently(Attempt attempt) const {
    const auto deadline = std::chrono::steady_clock::now() + patience_;
    int status = attempt();
    while (status == SQLITE_BUSY && pause_before(deadline)) {
      status = attempt();
    }
    return status == SQLITE_OK;
  }

  // SQLite's own handler backs off to 100 ms, and so loses every race to a busy neighbour.
  static int wait_for_lock(void* context, int attempts) {
    auto& self = *static_cast<connection*>(context);
    if (attempts == 0) {
      self.deadline_ = std::chrono::steady_clock::now() + self.patience_;
    }
    return pause_before(self.deadline_) ? 1 : 0;
  }

  file_system files_;
  std::unique_ptr<sqlite3, close> handle_;
  mutable std::chrono::milliseconds patience_;
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace tacenda::sqlite::detail

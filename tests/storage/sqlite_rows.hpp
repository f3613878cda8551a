#pragma once

#include <support/scratch.hpp>

#include <tacenda/sqlite/detail/connection.hpp>
#include <tacenda/sqlite/store.hpp>
#include <tacenda/storage/scope.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace tacenda::test {

/// A file for a store, whose audit table holds any text under any number.
struct numbered_rows : scratch {
  using foreign_connection = std::unique_ptr<sqlite3, decltype(&sqlite3_close)>;

  void transact(sqlite::store& store, access purpose,
                const std::function<void(const detail::scope&)>& work) const {
    const auto open = detail::erase_type(store)(org, purpose);
    work({*open, org});
    open->commit();
  }

  void put(sqlite::store& store, std::int64_t number, const std::string& text) const {
    transact(store, access::write_lazily,
             [&](const auto& rows) { rows.put(schema::audit_row{.seq = number, .event = text}); });
  }

  /// As another program would connect.
  [[nodiscard]] foreign_connection foreign() const {
    sqlite3* opened = nullptr;
    sqlite3_open(file.c_str(), &opened);
    return {opened, &sqlite3_close};
  }

  static int run_on(const foreign_connection& database, const std::string& sql) {
    return sqlite3_exec(database.get(), sql.c_str(), nullptr, nullptr, nullptr);
  }

  [[nodiscard]] bool is_sound() const {
    return sqlite::detail::connection{file, {}}.number(
               "SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1;
  }

  std::filesystem::path file = path() / "memory.db";
  std::filesystem::path log = path() / "memory.db-wal";
  org_id org{"acme"};
};

}  // namespace tacenda::test

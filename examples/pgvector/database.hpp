#pragma once

#include <libpq-fe.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace example_pgvector {

/// The host's own PostgreSQL.
class database {
 public:
  explicit database(const char* url) : link_(PQconnectdb(url), &PQfinish) {}

  /// Each row's columns, as text.
  std::vector<std::vector<std::string>> run(const char* statement,
                                            const std::vector<std::string>& given = {}) {
    std::vector<const char*> values;
    values.reserve(given.size());
    for (const auto& each : given) {
      values.push_back(each.c_str());
    }
    const std::unique_ptr<PGresult, decltype(&PQclear)> got{
        PQexecParams(link_.get(), statement, static_cast<int>(values.size()), nullptr,
                     values.data(), nullptr, nullptr, 0),
        &PQclear};
    if (const auto status = PQresultStatus(got.get());
        status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
      throw std::runtime_error{PQerrorMessage(link_.get())};
    }
    std::vector<std::vector<std::string>> rows;
    for (int row = 0; row < PQntuples(got.get()); ++row) {
      rows.emplace_back();
      for (int column = 0; column < PQnfields(got.get()); ++column) {
        rows.back().emplace_back(PQgetvalue(got.get(), row, column));
      }
    }
    return rows;
  }

 private:
  std::unique_ptr<PGconn, decltype(&PQfinish)> link_;
};

}  // namespace example_pgvector

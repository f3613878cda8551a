#pragma once

#include "answer_key.hpp"
#include "workload.hpp"

#include <support/postgres_server.hpp>

#include <tacenda/postgres/detail/connection.hpp>

#include <array>
#include <charconv>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace tacenda::bench::recalling {

/// A server with room for all the data, and the planner's settings for a solid-state disk.
struct roomy_server : test::postgres_server {
  roomy_server() : postgres_server("4GB") {
    for (const auto* setting : {"work_mem = '64MB'", "maintenance_work_mem = '1GB'",
                                "random_page_cost = 1.1", "max_wal_size = '8GB'"}) {
      sql(std::string{"ALTER SYSTEM SET "} + setting);
    }
    sql("SELECT pg_reload_conf()");
    std::printf("PostgreSQL %s\n", sql("SHOW server_version").c_str());
  }
};

/// What one would write by hand on PostgreSQL: for words a GIN index and a double NOT EXISTS, and
/// for embeddings pgvector's exact inner product over the rooms that the reader may hear.
class plain_postgres {
 public:
  plain_postgres(const std::string& url, const workload& data)
      : link_(PQconnectdb(url.c_str()), &PQfinish) {
    const bool embedded = !data.notes[0].embedding.empty();
    execute(
        "CREATE TABLE reader(room int, person int); CREATE TABLE audience(memory int, person int)");
    execute(embedded ? R"(CREATE EXTENSION vector;
      CREATE TABLE memory(id int, room int, workspace int, confidential bool, body text, embedding vector(384));
      ALTER TABLE memory ALTER embedding SET STORAGE PLAIN)"
                     : R"(
      CREATE TABLE memory(id int, room int, workspace int, confidential bool, body text,
        words tsvector GENERATED ALWAYS AS (to_tsvector('simple', body)) STORED))");
    fill(data, embedded);
    execute(embedded ? "CREATE INDEX ON memory(room); CREATE INDEX ON reader(person, room)" : R"(
      CREATE INDEX ON memory USING gin(words); ALTER TABLE audience ADD PRIMARY KEY(memory, person);
      ALTER TABLE reader ADD PRIMARY KEY(room, person))");
    execute("VACUUM ANALYZE");
    execute("SET plan_cache_mode = force_custom_plan");  // a rare and a common term want different
                                                         // plans
    checked(PQprepare(link_.get(), "ask", embedded ? by_cosine : by_words, 0, nullptr));
  }

  answer recall(const question& asked) {
    const std::array values{
        asked.embedding.empty() ? spelling_of(asked.term) : spelt(asked.embedding),
        std::to_string(asked.person)};
    const std::array texts{values[0].c_str(), values[1].c_str()};
    const auto rows =
        checked(PQexecPrepared(link_.get(), "ask", 2, texts.data(), nullptr, nullptr, 0));
    answer found;
    for (int row = 0; row < PQntuples(rows.get()); ++row) {
      found.emplace_back(PQgetvalue(rows.get(), row, 0));
    }
    return found;
  }

 private:
  static constexpr const char* by_words = R"(
    SELECT body FROM memory WHERE words @@ plainto_tsquery('simple', $1) AND workspace IN (0, 1)
      AND (NOT confidential OR NOT EXISTS (SELECT FROM reader WHERE reader.room = $2 AND NOT EXISTS (
        SELECT FROM audience WHERE memory = memory.id AND audience.person = reader.person)))
    ORDER BY ts_rank(words, plainto_tsquery('simple', $1)) DESC LIMIT 10)";
  static constexpr const char* by_cosine = R"(
    SELECT body FROM memory WHERE room = ANY (ARRAY(SELECT room FROM reader WHERE person IN ($2, -1)))
    ORDER BY embedding <#> $1 LIMIT 10)";

  static std::string spelt(const std::vector<float>& values) {
    std::string text;
    std::array<char, 32> digits{};
    for (const float each : values) {
      (text += text.empty() ? '[' : ',')
          .append(digits.data(), std::to_chars(digits.begin(), digits.end(), each).ptr);
    }
    return text + ']';
  }

  /// Person -1 reads the rooms that everyone hears.
  void fill(const workload& data, bool embedded) {
    const auto pair = [](std::size_t first, std::size_t second) {
      return std::to_string(first) + '\t' + std::to_string(second);
    };
    std::string readers;
    for (std::size_t at = 0; at < data.rooms.size(); ++at) {
      readers += data.rooms[at].readers.empty() ? std::to_string(at) + "\t-1\n" : "";
      for (const auto person : data.rooms[at].readers) {
        readers += pair(at, person) + '\n';
      }
    }
    std::string audiences;
    std::string memories;
    for (std::size_t at = 0; at < data.notes.size(); ++at) {
      const auto& said = data.notes[at];
      const auto& in = data.rooms[said.room];
      memories += pair(at, said.room) + (in.band == band::workspace ? "\t1\t" : "\t0\t") +
                  (in.readers.empty() ? "f\t" : "t\t") + said.text() +
                  (embedded ? '\t' + spelt(said.embedding) : "") + '\n';
      for (const auto person : in.readers) {
        audiences += pair(at, person) + '\n';
      }
    }
    copy("reader", readers);
    copy("audience", audiences);
    copy("memory", memories);
  }

  void copy(const std::string& table, std::string_view rows) {
    execute("COPY " + table + " FROM STDIN");
    constexpr std::size_t piece = 1 << 20;
    for (std::size_t at = 0; at < rows.size(); at += piece) {
      PQputCopyData(link_.get(), &rows[at], static_cast<int>(std::min(piece, rows.size() - at)));
    }
    PQputCopyEnd(link_.get(), nullptr);
    checked(PQgetResult(link_.get()));
  }

  void execute(const std::string& sql) { checked(PQexec(link_.get(), sql.c_str())); }

  postgres::detail::reply checked(PGresult* got) {
    postgres::detail::reply kept{got, &PQclear};
    if (PQresultStatus(got) == PGRES_FATAL_ERROR) {
      throw std::runtime_error{PQerrorMessage(link_.get())};
    }
    return kept;
  }

  std::unique_ptr<PGconn, decltype(&PQfinish)> link_;
};

}  // namespace tacenda::bench::recalling

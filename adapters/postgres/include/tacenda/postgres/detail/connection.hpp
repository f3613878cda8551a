#pragma once

#include <tacenda/concepts/error.hpp>
#include <tacenda/postgres/options.hpp>

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tacenda::postgres::detail {

using tacenda::detail::raise;
using reply = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// libpq would quote a part of a malformed URL, or take some of its password for the host.
inline void check_url(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed{
      PQconninfoParse(url.c_str(), nullptr), &PQconninfoFree};
  const auto at = url.rfind('@');
  const bool stray = at != std::string::npos &&
                     (at != url.find('@') || at > url.find_first_of("/?", url.find("://") + 3));
  bool misplaced = false;
  for (const auto* each = parsed.get(); each != nullptr && each->keyword != nullptr; ++each) {
    const std::string_view value = each->val == nullptr ? "" : each->val;
    misplaced = misplaced || value.find("password=") != std::string_view::npos ||
                (std::string_view{each->keyword} == "port" &&
                 value.find_first_not_of("0123456789,") != std::string_view::npos);
  }
  if (!is_url(url) || !parsed || stray || misplaced || url.find('\0') != std::string::npos) {
    raise(errc::invalid, "url",
          "the URL is not postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTIONS; percent-encode "
          "any other @, / or %");
  }
}

/// A server's error as ours. Its detail, which would quote values, is left out.
inline error error_of(const PGresult* failed) {
  const auto field = [&](int name) {
    const char* text = PQresultErrorField(failed, name);
    return std::string{text == nullptr ? "" : text};
  };
  const auto state = field(PG_DIAG_SQLSTATE);
  error made{errc::unavailable, "postgres", "PostgreSQL: " + field(PG_DIAG_MESSAGE_PRIMARY)};
  if (field(PG_DIAG_SEVERITY_NONLOCALIZED) != "ERROR") {
    made.rule = "connection";
    made.message += state.empty() ? "the connection was lost" : "";
  } else if (state == "40001" || state == "40P01") {
    made.rule = "serialization";
  } else if (state == "55P03") {
    made.rule = "locked";
  } else if (state == "53100") {
    made.rule = "disk_full";
  } else if (state.starts_with("23") || state == "XX001" || state == "XX002") {
    made.code = errc::corrupt;
  }
  return made;
}

/// A connection to the primary, in pipeline mode, on which nothing waits past the deadline.
class connection {
 public:
  connection(const std::string& url, std::chrono::milliseconds deadline) : deadline_(deadline) {
    // What comes before the URL is a default, and what comes after it is not for it to change: a
    // standby may lag behind a revocation.
    const std::array<const char*, 6> names{"connect_timeout", "fallback_application_name", "dbname",
                                           "target_session_attrs", "client_encoding"};
    const std::array<const char*, 6> values{"5", "tacenda", url.c_str(), "read-write", "UTF8"};
    handle_.reset(PQconnectdbParams(names.data(), values.data(), 1));
    require(PQstatus(get()) == CONNECTION_OK && PQsetnonblocking(get(), 1) == 0 &&
            PQenterPipelineMode(get()) == 1);
    PQsetNoticeReceiver(get(), note, this);
  }

  connection(const connection&) = delete;
  connection& operator=(const connection&) = delete;
  ~connection() = default;

  [[nodiscard]] PGconn* get() const { return handle_.get(); }

  void require(bool done) const {
    if (!done) {
      std::string message = PQerrorMessage(get());
      std::ranges::replace_if(message, [](char each) { return each == '\n' || each == '\t'; }, ' ');
      raise(errc::unavailable, "connection",
            "PostgreSQL: " + message.substr(0, message.find_last_not_of(' ') + 1));
    }
  }

  /// Null between the replies to one statement and the next.
  reply next() const {
    for (;;) {
      const int unsent = PQflush(get());
      require(unsent >= 0);
      if (PQisBusy(get()) == 0) {
        return {PQgetResult(get()), &PQclear};
      }
      pollfd socket{PQsocket(get()), static_cast<short>(unsent == 1 ? POLLIN | POLLOUT : POLLIN),
                    0};
      const int ready = ::poll(&socket, 1, static_cast<int>(deadline_.count()));
      if (ready == 0) {
        raise(errc::unavailable, "timeout", "PostgreSQL did not answer in time");
      }
      require(ready < 0 ? errno == EINTR : PQconsumeInput(get()) == 1);
    }
  }

  /// The last warning since this was last called.
  std::string take_warning() { return std::exchange(warning_, {}); }

 private:
  static void note(void* self, const PGresult* notice) noexcept {
    const char* severity = PQresultErrorField(notice, PG_DIAG_SEVERITY_NONLOCALIZED);
    if (severity != nullptr && std::string_view{severity} == "WARNING") {
      static_cast<connection*>(self)->warning_ =
          PQresultErrorField(notice, PG_DIAG_MESSAGE_PRIMARY);
    }
  }

  std::chrono::milliseconds deadline_;
  std::string warning_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> handle_{nullptr, &PQfinish};
};

}  // namespace tacenda::postgres::detail

#include "output/json.hpp"
#include "server/http.hpp"

#include <tacenda/tools/tool.hpp>

namespace tacenda::cli {
namespace {

unsigned http_status_of(const error& cause) {
  switch (cause.code) {
    case errc::invalid:
      return 400;
    case errc::denied:
      return cause.rule == "api_key" || cause.rule == "session" ? 401 : 403;
    case errc::not_engaged:
      return 403;
    case errc::not_found:
      return 404;
    case errc::conflict:
      return 409;
    case errc::limit:
      return 413;
    case errc::quota:
      return 429;
    case errc::unavailable:
      return 503;
    case errc::outcome_unknown:
      return 504;
    case errc::corrupt:
    case errc::none:
      break;
  }
  return 500;
}

/// The caller gets `told`, and the log gets `cause`.
http_reply reply_telling(const error& told, const error& cause, unsigned status) {
  http_reply reply{.status = status != 0 ? status : http_status_of(cause),
                   .body = json_text(failed(told)) + '\n'};
  note_refusal(reply, cause);
  if (reply.status == 401) {
    reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  } else if (reply.status == 503 || (reply.status == 429 && cause.rule == "rate")) {
    reply.headers.emplace_back("Retry-After", "1");
  }
  return reply;
}

}  // namespace

error for_strangers(error cause) {
  if (const char* fixed = tools::detail::sentence_for_fault(cause.code)) {
    cause.message = fixed;
  }
  return cause;
}

void note_refusal(http_reply& reply, const error& cause) {
  reply.refusal = cause;
  reply.is_refusal_told = tools::detail::sentence_for_fault(cause.code) != nullptr;
}

http_reply refusal_reply(const error& cause, unsigned status) {
  return reply_telling(for_strangers(cause), cause, status);
}

http_reply candid_refusal_reply(const error& cause, unsigned status) {
  return reply_telling(cause, cause, status);
}

}  // namespace tacenda::cli

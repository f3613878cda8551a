// Serves the enrolment page on loopback. For each account named on standard input it prints a link,
// which a real host would send to that account through its connector.

#include <tacenda/botan/keyring_file.hpp>
#include <tacenda/json/personal.hpp>
#include <tacenda/personal_keys.hpp>
#include <tacenda/sqlite/store.hpp>

#include <httplib.h>

#include <functional>
#include <iostream>
#include <string>
#include <thread>

namespace {

using namespace tacenda;

struct offer {
  account_ref who;
  std::string link;
  public_key key;
};

/// Answers a POST whose JSON names a link and a public key.
httplib::Server::Handler endpoint(std::function<json::value(const offer&, json::object&)> work) {
  return [work = std::move(work)](const httplib::Request& request, httplib::Response& response) {
    json::value reply;
    try {
      const auto body = json::parse(request.body).value();
      json::object fields{body};
      reply = work({{fields.required<org_id>("org"), fields.required<account_id>("account")},
                    fields.required<std::string>("link"),
                    json::read_public_key(fields)},
                   fields);
    } catch (const failure& refusal) {
      // The sentence may name a file or a key version, which are not the visitor's business.
      response.status = refusal.cause().code == errc::unavailable ? 503 : 400;
      reply = {{"rule", refusal.cause().rule}};
    }
    response.set_content(reply.dump(), "application/json");
  };
}

void route(httplib::Server& server, const personal_keys& people) {
  server.set_payload_max_length(16'384);
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"},
       {"Cache-Control", "no-store"},
       {"Referrer-Policy", "no-referrer"},
       {"X-Content-Type-Options", "nosniff"}});
  server.Post("/challenges", endpoint([&](const offer& made, json::object& /*fields*/) {
                return json::describe(people.challenges(made.who, made.link, made.key).value());
              }));
  server.Post(
      "/enrol", endpoint([&](const offer& made, json::object& fields) -> json::value {
        return {{"locked", people.enrol(made.who, made.link, made.key, json::read_proofs(fields))
                               .value()
                               .locked}};
      }));
}

void print_links(const personal_keys& people, int port) {
  for (std::string account; std::getline(std::cin, account);) {
    const account_ref who{.id = account_id{account}};
    if (const auto link = people.invite(who)) {
      // A browser sends the part after # to nobody, so the secret reaches no access log.
      const auto place = httplib::append_query_params(
          "", {{"org", who.org.str()}, {"account", account}, {"link", link->secret}});
      std::cout << "http://127.0.0.1:" << port << "/#" << place.substr(1) << '\n' << std::flush;
    } else {
      std::cerr << link.error().message << '\n';
    }
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 4) {
    std::cerr << "usage: enrolment_host DB KEYRING PAGE_FOLDER\n";
    return 2;
  }
  const std::string file = arguments[1];
  auto data = sqlite::store::open(file).value();
  auto wraps = sqlite::store::open_wraps(file + ".wraps").value();
  const personal_keys people{std::move(data), botan::crypto{},
                             sealing{std::move(wraps), botan::load_keyring(arguments[2]).value()}};

  httplib::Server server;
  route(server, people);
  const int port = server.bind_to_any_port("127.0.0.1");
  if (port < 0 || !server.set_mount_point("/", arguments[3])) {
    std::cerr << "cannot listen on loopback, or the page's folder is missing\n";
    return 2;
  }
  const std::jthread serving{[&] { server.listen_after_bind(); }};
  while (!server.is_running()) {
    std::this_thread::yield();
  }
  std::cerr << "Type an account to get its link. End the input to stop.\n";
  print_links(people, port);
  server.stop();
} catch (const failure& refusal) {
  std::cerr << refusal.what() << '\n';
  return 2;
}

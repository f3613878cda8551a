#pragma once

#include <support/bound_process.hpp>
#include <support/loopback.hpp>
#include <support/scratch.hpp>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

/// moto, an imitation of AWS, run from the program that TACENDA_MOTO names.
namespace tacenda::test {

inline std::string moto_program() {
  const char* program = std::getenv("TACENDA_MOTO");
  return program == nullptr ? "" : program;
}

/// Without moto its test or suite is skipped, or fails if TACENDA_NO_SKIPS is set.
inline boost::unit_test::precondition needs_moto() {
  const bool wanted = !moto_program().empty() || std::getenv("TACENDA_NO_SKIPS") != nullptr;
  return boost::unit_test::precondition{[wanted](boost::unit_test::test_unit_id) {
    boost::test_tools::assertion_result runs{wanted};
    runs.message() << "TACENDA_MOTO is not set";
    return runs;
  }};
}

/// Listens on a free loopback port. It checks the signature, the session token and the policy of
/// every request but those that this class makes.
class moto_server {
 public:
  struct identity {
    std::string id;
    std::string secret;
    std::string session_token;
  };

  moto_server() {
    using namespace std::chrono_literals;
    // Its own log says so, since an answer on the port could be another program's.
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (read_file(home_ / "log").find("Running on " + address()) == std::string::npos) {
      if (!process_.running() || std::chrono::steady_clock::now() > deadline) {
        throw std::runtime_error{"moto did not start from TACENDA_MOTO='" + moto_program() + "'\n" +
                                 read_file(home_ / "log")};
      }
      std::this_thread::sleep_for(20ms);
    }
  }

  [[nodiscard]] std::string address() const { return loopback_address(port_); }

  /// Gives its ARN.
  [[nodiscard]] std::string new_key() const {
    auto headers = addressed_to("kms");
    headers.emplace("X-Amz-Target", "TrentService.CreateKey");
    const auto reply = unchecked([&](httplib::Client& client) {
      return client.Post("/", headers, "{}", "application/x-amz-json-1.1");
    });
    return nlohmann::json::parse(reply).at("KeyMetadata").at("Arn");
  }

  /// The access key of a new user, who may do only `actions`.
  [[nodiscard]] identity user(const std::string& name, const nlohmann::json& actions) const {
    query("iam", "CreateUser", {{"UserName", name}});
    query("iam", "PutUserPolicy",
          {{"UserName", name}, {"PolicyName", name}, {"PolicyDocument", allowing(actions)}});
    return identity_in(query("iam", "CreateAccessKey", {{"UserName", name}}));
  }

  /// Temporary credentials of a new role, which may do only `actions`.
  [[nodiscard]] identity session(const std::string& name, const nlohmann::json& actions) const {
    const auto role =
        query("iam", "CreateRole", {{"RoleName", name}, {"AssumeRolePolicyDocument", "{}"}});
    query("iam", "PutRolePolicy",
          {{"RoleName", name}, {"PolicyName", name}, {"PolicyDocument", allowing(actions)}});
    return identity_in(
        query("sts", "AssumeRole", {{"RoleArn", element(role, "Arn")}, {"RoleSessionName", name}}));
  }

 private:
  static constexpr const char* region = "eu-west-1";

  static std::string allowing(const nlohmann::json& actions) {
    const nlohmann::json statement{{"Effect", "Allow"}, {"Action", actions}, {"Resource", "*"}};
    return nlohmann::json{{"Version", "2012-10-17"}, {"Statement", statement}}.dump();
  }

  /// Empty if there is none.
  static std::string element(const std::string& xml, const std::string& name) {
    const auto tag = xml.find('<' + name + '>');
    const auto start = tag + name.size() + 2;
    return tag == std::string::npos ? "" : xml.substr(start, xml.find('<', start) - start);
  }

  static identity identity_in(const std::string& xml) {
    return {element(xml, "AccessKeyId"), element(xml, "SecretAccessKey"),
            element(xml, "SessionToken")};
  }

  /// moto finds the service and the region in a signature's scope.
  static httplib::Headers addressed_to(const std::string& service) {
    return {{"Authorization", "AWS4-HMAC-SHA256 Credential=setup/20260101/" + std::string{region} +
                                  '/' + service +
                                  "/aws4_request, SignedHeaders=host, Signature=0"}};
  }

  std::string query(const std::string& service, const std::string& action,
                    httplib::Params fields) const {
    fields.emplace("Action", action);
    return unchecked(
        [&](httplib::Client& client) { return client.Post("/", addressed_to(service), fields); });
  }

  /// Gives the reply, and throws unless it is a success.
  std::string unchecked(const std::function<httplib::Result(httplib::Client&)>& send) const {
    httplib::Client client{address()};
    client.set_read_timeout(60);
    const auto body_of = [](const httplib::Result& reply) {
      if (!reply || reply->status != 200) {
        throw std::runtime_error{"moto refused a request: " +
                                 (reply ? reply->body : httplib::to_string(reply.error()))};
      }
      return reply->body;
    };
    // The body says how many requests pass before the checks begin.
    body_of(client.Post("/moto-api/reset-auth", "inf", "text/plain"));
    auto body = body_of(send(client));
    body_of(client.Post("/moto-api/reset-auth", "0", "text/plain"));
    return body;
  }

  scratch home_;
  int port_ = dead_port{}.port();
  bound_process process_{{home_.path(), home_ / "log"},
                         {moto_program(), "--host", "127.0.0.1", "--port", std::to_string(port_)}};
};

}  // namespace tacenda::test

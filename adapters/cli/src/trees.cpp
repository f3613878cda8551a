#include "trees.hpp"

#include "output/json.hpp"

#include <tacenda/botan/crypto.hpp>
#include <tacenda/tree/rules/resolution.hpp>
#include <tacenda/yaml/store.hpp>

namespace tacenda::cli {
namespace {

json::value describe_refusal(const acl_refusal& refused) {
  return {{"actor", as_json(refused.actor)},
          {"path", refused.path},
          {"side", text_or_null(refused.side)},
          {"store_id", text_or_null(refused.decided.store_id)},
          {"yaml_path", text_or_null(refused.decided.yaml_path)}};
}

}  // namespace

disk_tree open_tree(const std::string& root, const tree_options& options) {
  auto folder = filesystem::folder::open(root);
  if (!folder) {
    detail::raise(errc::invalid, "root", root + ": " + folder.error().message);
  }
  return {*std::move(folder), yaml::parse_store, botan::crypto{}, options};
}

json::value describe_write(const write_result& done) {
  if (!done && done.error().refusal) {
    const error& cause = done.error();
    auto reply = failed(cause);
    reply.update(describe_refusal(*done.error().refusal));
    reply.update({{"outcome", "rejected"}, {"reason", cause.rule}});
    return reply;
  }
  json::value reply{{"outcome", "written"}, {"sequence", done.value().sequence}};
  if (const auto& warning = done->warning) {
    reply["warning"] = describe_refusal(*warning);
    reply["warning"]["message"] = detail::why_refused(warning->decided);
  }
  return reply;
}

}  // namespace tacenda::cli

#include "limit_names.hpp"
#include "protocol/operation.hpp"

#include <tacenda/json/evidence.hpp>
#include <tacenda/json/time.hpp>

#include <memory>
#include <string>
#include <vector>

/// What the host does outside any turn.
namespace tacenda::cli {
namespace {

past_message read_past_message(json::object& fields) {
  return {.conversation = fields.required<conversation_id>("conversation"),
          .evidence = std::make_shared<evidence>(json::read_evidence(fields, shape::channel)),
          .author = fields.optional<account_id>("author"),
          .text = fields.required<std::string>("text"),
          .key = fields.required<request_key>("request_key"),
          .at = json::read_time(fields),
          .subject = fields.optional<account_id>("subject"),
          .room_only = read_flag(fields, "room_only"),
          .embedding = read_embedding(fields),
          .embedding_model = read_model(fields),
          .author_name = read_or_empty<std::string>(fields, "author_name"),
          .thread = read_or_empty<std::string>(fields, "thread"),
          .tags = read_tags(fields),
          .expires = read_expiry(fields),
          .revive = read_flag(fields, "revive")};
}

action import_op(json::object& fields) {
  const auto agent = read_agent(fields);
  auto messages = read_each(fields, "messages", read_past_message);
  return [agent, messages = std::move(messages)](session& now) -> json::value {
    const auto outcomes = now.memory.import(agent, messages).value();
    auto list = json::value::array();
    for (const auto& outcome : outcomes) {
      auto& item = list.emplace_back(as_json(outcome.refusal));
      item["status"] = as_json(outcome.state);
      if (outcome.state == import_outcome::status::stored) {
        item["band"] = as_json(outcome.band);
      }
    }
    return {{"outcomes", list}};
  };
}

viewpoint read_viewpoint(json::object& fields) {
  return {.room = read_destination(fields),
          .author = fields.optional<account_id>("author"),
          .downscope = fields.optional<bool>("downscope")};
}

action preview_op(json::object& fields) {
  const auto agent = read_agent(fields);
  const auto from = read_viewpoint(fields);
  const auto query = fields.required<std::string>("query");
  const preview_options options{read_recall_options(fields), read_flag(fields, "why")};
  return [=](session& now) {
    return as_json(now.memory.preview(agent, from, query, options).value(), options.list_withheld);
  };
}

action explain_op(json::object& fields) {
  const auto agent = read_agent(fields);
  const auto id = fields.required<memory_id>("id");
  const auto from = read_viewpoint(fields);
  const auto asker = fields.optional<operator_id>("operator");
  return [=](session& now) { return as_json(now.explain(asker, agent, id, from).value()); };
}

action limits_op(json::object& fields) {
  static_cast<void>(read_org(fields));
  return [](session& now) {
    json::value reply{{"open_turns", most_handles},
                      {"open_permits", most_handles},
                      {"handle_seconds", now.handle_seconds}};
    for (const auto& [name, member] : limit_names) {
      reply[std::string{name}] = now.memory.limits().*member;
    }
    return reply;
  };
}

}  // namespace

operation_table host_operations() {
  return {{"import", import_op},
          {"preview", preview_op},
          {"explain", explain_op},
          {"limits", limits_op}};
}

}  // namespace tacenda::cli

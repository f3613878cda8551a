#pragma once

#include <tacenda/text/utf8.hpp>
#include <tacenda/tools/detail/toolbox.hpp>
#include <tacenda/tools/memory.hpp>

#include <cstddef>
#include <string>
#include <utility>

namespace tacenda::tools {

namespace detail {

inline std::vector<float> embedding_of(const std::string& text, const embedder& embed) {
  return embed && !is_blank(text) ? embed(text) : std::vector<float>{};
}

/// Only rendered text goes to a model, so that others' words stay within their fence.
inline json::value reply_of(const context& heard) {
  return {{"count", heard.size()}, {"memories", heard.render()}};
}

inline json::value reply_of(const receipt& made) {
  return {{"id", made.id.str()}, {"revision", made.revision}, {"band", name_of(made.band)}};
}

inline constexpr parameter id_parameter{"id", "string", "The id that recall or remember gave"};

struct recall_tool {
  using entry = turn_entry::recall;

  static tool described() {
    return {"recall", "Search the memories that everyone in this conversation may hear.",
            schema_of({{"query", "string", "Words to look for; leave it empty for the newest"},
                       {"k", "integer", "The most to return; 10 by default", false},
                       {"about", "string", "An account whose memories should rank higher", false}}),
            true};
  }

  static auto read(json::object& fields) {
    const recall_options given{fields.optional<std::size_t>("k").value_or(recall_options{}.k),
                               fields.optional<account_id>("about")};
    return [given, query = fields.required<std::string>("query")](turn& in, const embedder& embed) {
      return reply_of(in.recall(query, {given.k, given.about, embedding_of(query, embed)}).value());
    };
  }
};

struct get_tool {
  using entry = turn_entry::get;

  static tool described() { return {"get", "Read one memory.", schema_of({id_parameter}), true}; }

  static auto read(json::object& fields) {
    return [id = fields.required<memory_id>("id")](turn& in, const embedder& /*embed*/) {
      return reply_of(context{{in.get(id).value()}});
    };
  }
};

struct remember_tool {
  using entry = turn_entry::remember;

  static tool described() {
    return {
        "remember", "Keep a fact for later. Only those who can read here will hear it.",
        schema_of({{"text", "string", "The fact, worded to make sense on its own"},
                   {"subject", "string", "The account that it is about", false},
                   {"room_only", "boolean", "Never recall it in another conversation", false}})};
  }

  static auto read(json::object& fields) {
    const remember_options given{fields.optional<account_id>("subject"),
                                 fields.optional<bool>("room_only").value_or(false)};
    return [given, text = fields.required<std::string>("text")](turn& in, const embedder& embed) {
      return reply_of(
          in.remember(text, {given.subject, given.room_only, {}, embedding_of(text, embed)})
              .value());
    };
  }
};

struct revise_tool {
  using entry = turn_entry::revise;

  static tool described() {
    return {"revise", "Replace the text of a memory that came from the person who is speaking.",
            schema_of({id_parameter,
                       {"text", "string", "The new text"},
                       {"narrow", "boolean", "Go ahead even if fewer people can hear it afterwards",
                        false}})};
  }

  static auto read(json::object& fields) {
    return [id = fields.required<memory_id>("id"), text = fields.required<std::string>("text"),
            narrow = fields.optional<bool>("narrow").value_or(false)](turn& in,
                                                                      const embedder& embed) {
      return reply_of(
          in.revise(id, text, {.narrow = narrow, .embedding = embedding_of(text, embed)}).value());
    };
  }
};

struct forget_tool {
  using entry = turn_entry::forget;

  static tool described() {
    return {"forget", "Erase a memory for good, with all that was made from it.",
            schema_of({id_parameter})};
  }

  static auto read(json::object& fields) {
    return [id = fields.required<memory_id>("id")](turn& in, const embedder& /*embed*/) {
      in.forget(id).value();
      return json::value::object();
    };
  }
};

using memory_toolbox = toolbox<recall_tool, get_tool, remember_tool, revise_tool, forget_tool>;
static_assert(boost::mp11::mp_rename<memory_toolbox, api>::covered_by<turn_policy>);

}  // namespace detail

TACENDA_BODY std::vector<tool> memory_tools() {
  return detail::memory_toolbox::described();
}

TACENDA_BODY json::value call(turn& in, std::string_view name, const json::value& arguments,
                              const embedder& embed) {
  return detail::memory_toolbox::call(name, arguments, in, embed);
}

TACENDA_BODY memory_session::memory_session(memory memories, agent_ref agent, conversation_id room,
                                            account_id author, turn_options options, embedder embed)
    : memories_(std::move(memories)),
      agent_(std::move(agent)),
      from_{std::move(room), std::move(author)},
      options_(std::move(options)),
      embed_(std::move(embed)) {
  options_.keep_context = true;
}

TACENDA_BODY json::value memory_session::call(std::string_view name, const json::value& arguments) {
  auto begun = memories_.begin(agent_, from_, options_);
  return begun ? tools::call(*begun, name, arguments, embed_) : refusal(begun.error());
}

}  // namespace tacenda::tools

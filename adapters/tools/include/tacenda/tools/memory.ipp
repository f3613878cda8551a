#pragma once

#include <tacenda/json/fields.hpp>
#include <tacenda/json/time.hpp>
#include <tacenda/text/utf8.hpp>
#include <tacenda/tools/detail/toolbox.hpp>
#include <tacenda/tools/memory.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::tools {

namespace detail {

/// Whether a model's words in this turn could repeat confidential or unknown text.
inline bool may_confide(const turn& in) {
  const auto seen = in.taint();
  return in.band() == band::confidential || in.band() == band::unknown ||
         seen.narrowest == coverage::fewer || !seen.confidants.empty() || seen.unshareable ||
         seen.personal_only;
}

template <class Options>
concept takes_embedding = requires(Options options) {
  { options.embedding } -> std::same_as<std::vector<float>&>;
  { options.embedding_model } -> std::same_as<model_id&>;
};

/// The host's embedder, as far as one call may use it.
struct host_model {
  const embedder* embed;  ///< null if there is none for this call
  model_id name;

  template <takes_embedding Options>
  [[nodiscard]] Options embedded(Options options, const std::string& text) const {
    if (embed != nullptr && !is_blank(text)) {
      options.embedding = (*embed)(text);
      options.embedding_model = options.embedding.empty() ? model_id{} : name;
    }
    return options;
  }
};

/// Only rendered text goes to a model, so that others' words stay within their fence.
inline json::value reply_of(const context& heard) {
  return {{"count", heard.size()}, {"memories", heard.render()}};
}

inline json::value reply_of(const receipt& made) {
  return {{"id", made.id.str()}, {"revision", made.revision}, {"band", name_of(made.band)}};
}

inline constexpr parameter id_parameter{"id", "string", "The id that recall or remember gave"};
inline constexpr parameter budget_parameter{"budget", "integer",
                                            "The most bytes to return; 8000 by default", false};

inline std::size_t read_budget(json::object& fields) {
  return fields.optional<std::size_t>("budget").value_or(default_budget);
}

inline std::optional<timestamp> read_bound(json::object& fields, std::string_view name) {
  const auto given = fields.optional<std::string>(name);
  const auto moment = given ? json::detail::from_time_or_day(*given) : std::nullopt;
  if (given && !moment) {
    json::refuse_type(name, "a day (2025-03-06), or a time with its zone (2025-03-06T09:00:00Z)");
  }
  return moment;
}

inline recall_filter read_period(json::object& fields) {
  recall_filter only{.since = read_bound(fields, "since"), .until = read_bound(fields, "until")};
  // A model would take an empty answer to mean that nothing was said.
  if (only.since && only.until && *only.since >= *only.until) {
    json::refuse_type("until", "later than \"since\"; for one day, give the day after it");
  }
  return only;
}

struct recall_tool {
  using entry = turn_entry::recall;

  static tool described() {
    return {"recall",
            "Search the memories that everyone in this conversation may hear. A long one is cut to "
            "the passage that matches, and get reads on.",
            schema_of(
                {{"query", "string", "Words to look for; leave it empty for the newest"},
                 {"k", "integer", "The most to return; 10 by default", false},
                 {"about", "string", "An account whose memories should rank higher", false},
                 {"since", "string", "Only what was said on or after this day: YYYY-MM-DD", false},
                 {"until", "string", "Only what was said before this day: YYYY-MM-DD", false},
                 budget_parameter}),
            true};
  }

  static auto read(json::object& fields) {
    const recall_options given{.k = fields.optional<std::size_t>("k").value_or(recall_options{}.k),
                               .about = fields.optional<account_id>("about"),
                               .only = read_period(fields),
                               .budget = read_budget(fields)};
    return
        [given, query = fields.required<std::string>("query")](turn& in, const host_model& host) {
          return reply_of(in.recall(query, host.embedded(given, query)).value());
        };
  }
};

struct get_tool {
  using entry = turn_entry::get;

  static tool described() {
    return {"get", "Read one memory, or read on in one that was cut.",
            schema_of({id_parameter,
                       {"offset", "integer",
                        R"(The byte to start at: after cut="120-980 of 5000", give 980)", false},
                       budget_parameter}),
            true};
  }

  static auto read(json::object& fields) {
    const get_options part{json::read_or_empty<std::size_t>(fields, "offset"), read_budget(fields)};
    return [part, id = fields.required<memory_id>("id")](turn& in, const host_model& /*host*/) {
      return reply_of(context{{in.get(id, part).value()}});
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
    return [given, text = fields.required<std::string>("text")](turn& in, const host_model& host) {
      return reply_of(in.remember(text, host.embedded(given, text)).value());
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
    const revise_options given{.narrow = fields.optional<bool>("narrow").value_or(false)};
    return [given, id = fields.required<memory_id>("id"),
            text = fields.required<std::string>("text")](turn& in, const host_model& host) {
      return reply_of(in.revise(id, text, host.embedded(given, text)).value());
    };
  }
};

struct forget_tool {
  using entry = turn_entry::forget;

  static tool described() {
    return {"forget",
            "Erase a memory for good, with all that was made from it, and the exchange that it "
            "came from.",
            schema_of({id_parameter})};
  }

  static auto read(json::object& fields) {
    return [id = fields.required<memory_id>("id")](turn& in, const host_model& /*host*/) {
      in.forget_everywhere(id).value();
      return json::value::object();
    };
  }
};

struct my_data_tool {
  using entry = turn_entry::my_data;

  static tool described() {
    return {"my_data",
            "Page through all that is kept by and about the person who is speaking. It works only "
            "in their direct conversation.",
            schema_of({{"k", "integer", "The most to return; 10 by default", false},
                       {"after", "string", "The last id of the page before", false}}),
            true};
  }

  static auto read(json::object& fields) {
    const list_options page{fields.optional<std::size_t>("k").value_or(list_options{}.k),
                            fields.optional<memory_id>("after")};
    return
        [page](turn& in, const host_model& /*host*/) { return reply_of(in.my_data(page).value()); };
  }
};

using memory_toolbox =
    toolbox<recall_tool, get_tool, remember_tool, revise_tool, forget_tool, my_data_tool>;
static_assert(for_memory::covered_by<turn_policy>);

template <class Handler>
using entry_of = typename Handler::entry;

static_assert(
    std::same_as<for_memory,
                 boost::mp11::mp_transform<entry_of, boost::mp11::mp_rename<memory_toolbox, api>>>);

}  // namespace detail

TACENDA_BODY std::vector<tool> memory_tools() {
  return detail::memory_toolbox::described();
}

TACENDA_BODY json::value call(turn& in, std::string_view name, const json::value& arguments,
                              const embedder& embed, const embedder_terms& terms) {
  const bool usable = embed && (terms.confidential || !detail::may_confide(in));
  const detail::host_model host{usable ? &embed : nullptr, terms.model};
  return detail::memory_toolbox::call(name, arguments, in, host);
}

TACENDA_BODY memory_session::memory_session(memory memories, agent_ref agent, conversation_id room,
                                            account_id author, turn_options options, embedder embed,
                                            embedder_terms terms)
    : memories_(std::move(memories)),
      agent_(std::move(agent)),
      from_{std::move(room), std::move(author)},
      options_(std::move(options)),
      embed_(std::move(embed)),
      terms_(std::move(terms)) {
  options_.keep_context = true;
}

TACENDA_BODY json::value memory_session::call(std::string_view name, const json::value& arguments) {
  auto begun = memories_.begin(agent_, from_, options_);
  return begun ? tools::call(*begun, name, arguments, embed_, terms_) : refusal(begun.error());
}

}  // namespace tacenda::tools

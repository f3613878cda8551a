#pragma once

#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/detail/conversations.hpp>
#include <tacenda/turns/detail/engaging.hpp>
#include <tacenda/turns/detail/entries.hpp>
#include <tacenda/turns/detail/people.hpp>
#include <tacenda/turns/detail/request_keys.hpp>
#include <tacenda/turns/detail/room_selection.hpp>
#include <tacenda/turns/past_message.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace tacenda::detail {

/// Stores past messages as memories, each labelled as a turn at that moment would have labelled it.
class importer {
 public:
  explicit importer(agent_work& work) : work_(&work) { work.check_agent(); }

  import_outcome add(const past_message& said) {
    using status = import_outcome::status;
    const auto author = said.author.value_or(account_id{});
    if (!serves(author)) {
      return {.state = status::observed};
    }
    // Only malformed input is one message's fault. A store's fault ends the whole batch.
    if (auto fit = guarded([&] { check(said); }); !fit) {
      return {.state = status::refused, .refusal = fit.error()};
    }
    const auto& conversation = conversation_for(said.conversation);
    if (!said.embedding.empty()) {
      const auto& in = *placement_of(said, conversation, author).in;
      if (auto fit = guarded([&] { check_size(in, said.embedding.size()); }); !fit) {
        return fit.error().rule == "dimensions"
                   ? import_outcome{.state = status::refused, .refusal = fit.error()}
                   : throw failure{fit.error()};
      }
    }
    auto state = status::repeated;
    const auto made =
        write_once(*work_, said.conversation, author, schema::operation::import, said.key, [&] {
          state = status::stored;
          const auto& [in, here] = placement_of(said, conversation, author);
          schema::entry_row entry{.author = author,
                                  .conversation = said.conversation,
                                  .shape = here.shape,
                                  .ceiling = ceiling_in(here),
                                  .written_at = said.at.value_or(work_->now()),
                                  .subject = said.subject.value_or(account_id{}),
                                  .body = {said.text}};
          embed(entry, said.embedding, work_->limits());
          return add_entry(*work_, *in, std::move(entry));
        });
    return {.state = state, .band = made.band};
  }

 private:
  struct placement {
    const label_class* in;
    room here;  ///< only its shape and band
  };

  [[nodiscard]] bool serves(const account_id& author) const {
    return engagement_of({.type = work_->agent().type,
                          .bound = principal_.exists(),
                          .from_principal = principal_.has(author),
                          .active = work_->agent().active})
               .verdict == verdict::engage;
  }

  void check(const past_message& said) {
    const auto& most = work_->limits();
    check_id("conversation", said.conversation, most);
    check_id("author", said.author, most);
    check_id("subject", said.subject, most);
    check_id("key", said.key, most);
    check_text(said.text, most);
    check_embedding(said.embedding, most);
    if (!facts_.contains(said.evidence.get())) {
      facts_.emplace(said.evidence.get(),
                     said.evidence ? checked(*said.evidence, most) : evidence{});
    }
  }

  void check_size(const label_class& in, std::size_t size) {
    if (dimensions_[in.number] == 0) {
      check_comparable(*work_, {{in.number, in}}, size);
    }
    check_like_first(dimensions_[in.number], size);
  }

  const schema::conversation_row& conversation_for(const conversation_id& id) {
    if (!conversations_.contains(id)) {
      report_if_new(*work_, id, {});
      conversations_.emplace(id, conversation_of(*work_, id));
    }
    return conversations_.at(id);
  }

  const placement& placement_of(const past_message& said,
                                const schema::conversation_row& conversation,
                                const account_id& author) {
    const auto& facts = facts_.at(said.evidence.get());
    // The author counts only towards a private room's band, and the agent itself is no reader.
    const bool counts =
        facts.visibility == visibility::private_ && !contains(work_->agent().self, author);
    const std::tuple key{&facts, said.conversation, counts ? author : account_id{}, said.room_only};
    auto found = placements_.find(key);
    if (found == placements_.end()) {
      const auto then = turn_facts_of(*work_, conversation, facts, std::get<account_id>(key));
      auto in = class_in(*work_, then, schema::content::memories, said.room_only);
      const auto& shared = classes_.try_emplace(in.number, std::move(in)).first->second;
      const room here{.id = {}, .shape = then.room.shape, .band = then.room.band};
      found = placements_.emplace(key, placement{&shared, here}).first;
    }
    return found->second;
  }

  agent_work* work_;
  person principal_ = person_of(*work_, work_->agent().principal);
  std::map<const evidence*, evidence> facts_;
  std::map<conversation_id, schema::conversation_row> conversations_;
  class_map classes_;
  std::map<std::int64_t, std::size_t> dimensions_;  // by class
  std::map<std::tuple<const evidence*, conversation_id, account_id, bool>, placement> placements_;
};

inline std::vector<import_outcome> import_all(agent_work& work,
                                              std::span<const past_message> messages) {
  importer batch{work};
  std::vector<import_outcome> outcomes;
  for (const auto& said : messages) {
    outcomes.push_back(batch.add(said));
  }
  audit_fields counts;
  for (const auto& [state, name] : names_of<import_outcome::status>) {
    counts.emplace_back(
        name, std::to_string(std::ranges::count(outcomes, state, &import_outcome::state)));
  }
  work.record("history.imported", std::move(counts));
  return outcomes;
}

}  // namespace tacenda::detail

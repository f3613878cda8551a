#pragma once

#include <tacenda/turns/detail/anchors.hpp>
#include <tacenda/turns/detail/classes.hpp>
#include <tacenda/turns/rules/eligibility.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace tacenda::detail {

TACENDA_BODY std::optional<std::int64_t> number_of(const agent_work& work,
                                                   const label_class& wanted) {
  const auto known = anchored_at(work.rows(), schema::anchor::digest,
                                 digest_of(work.host(), wanted), {.limit = 1});
  return known.empty() ? std::nullopt : std::optional{known.front()};
}

inline label_class with_sources(const agent_work& work, label_class in) {
  class_map one;
  auto& only = one.emplace(0, std::move(in)).first->second;
  look_up_sources(work.org().rows(), work.rows(), one);
  return std::move(only);
}

inline void add_class(agent_work& work, label_class& in) {
  const auto& of = in.label;
  work.org().claim("class", digest_of(work.host(), in));
  in.number = work.org().next_number();
  in.by_roster = of.audience.size() > longest_listed_audience && !in.origin.empty();
  if (in.by_roster) {
    work.memories().stays().seat(in.origin, in.number, of.audience);
  }
  work.rows().put(schema::class_row{in.number, in.content, of.unknown || has_detail(of),
                                    of.workspace, in.by_roster ? roster_mark() : of.audience,
                                    of.room, in.origin, in.epoch, in.broadcast});
  save_detail(work, in);
  move_anchors(work.rows(), in.number, {}, anchors_of(work.host(), in));
}

TACENDA_BODY label_class intern(agent_work& work, label_class wanted) {
  wanted.digest.clear();
  if (const auto known = number_of(work, wanted)) {
    wanted.number = *known;
    return wanted.label.sources.empty() ? std::move(wanted)
                                        : label_class{work.memories().class_of(*known)};
  }
  auto made = with_sources(work, std::move(wanted));
  made.pool = pool_for(work, made);
  add_class(work, made);
  return made;
}

TACENDA_BODY label_class class_for(const turn_facts& now, schema::content content,
                                   const taint& seen) {
  const auto& here = now.room;
  auto made = label_in(here, seen);
  const bool is_private = made.frozen_band() >= band::confidential;
  const bool keeps_origin =
      is_private || !made.sources.empty() || content == schema::content::messages;
  return {.content = content,
          .label = std::move(made),
          .origin = keeps_origin ? here.id : conversation_id{},
          .epoch = is_private ? now.epoch : 0,
          .broadcast = here.shape == shape::channel || now.from_guest};
}

TACENDA_BODY label_class class_for(const source_id& document) {
  return {.label = {.unknown = false, .sources = {{document}}}, .broadcast = true};
}

/// What all the sources in a pool have in common.
inline schema::source_row common_part_of(const platform& host, const schema::source_row& source) {
  schema::source_row part{
      .source = {},
      .band = source.band,
      .workspace = source.band == band::workspace ? source.workspace : workspace_id{},
      .accounts = source.accounts,
      .groups = source.groups,
      .sealed = source.sealed};
  part.source = source_id{
      "s:" +
      host.fingerprint({name_of(part.band), part.workspace.str(), schema::to_lines(part.accounts),
                        schema::to_lines(part.groups), part.sealed ? "sealed" : ""})};
  return part;
}

TACENDA_BODY std::int64_t pool_for(agent_work& work, const label_class& in) {
  if (!is_follower(in) || in.readers.size() != 1 || !in.readers.front()->pooled) {
    return 0;
  }
  const auto part = common_part_of(work.host(), *in.readers.front());
  label_class pool{.label = in.label, .broadcast = in.broadcast, .is_pool = true};
  pool.label.sources = {{part.source}};
  if (const auto known = number_of(work, pool)) {
    return *known;
  }
  work.rows().put(part);
  pool = with_sources(work, std::move(pool));
  add_class(work, pool);
  return pool.number;
}

TACENDA_BODY const label_class& indexed_in(const agent_work& work, const label_class& in) {
  return in.pool == 0 ? in : work.memories().class_of(in.pool);
}

TACENDA_BODY void save_detail(const agent_work& work, const label_class& in) {
  if (has_detail(in.label)) {
    work.rows().put(schema::class_detail_row{in.number, in.label.guests, source_ids_of(in.label),
                                             in.is_pool, in.pool});
  }
}

inline void erase_class(agent_work& work, const label_class& in) {
  work.memories().flush();
  work.memories().erase_class(in);
}

TACENDA_BODY void drop_class(agent_work& work, const label_class& in) {
  erase_class(work, in);
  drop_if_bare(work, in.pool);
}

TACENDA_BODY void drop_if_bare(agent_work& work, std::int64_t pool) {
  const auto is_unused = [&](schema::anchor kind, const std::string& name) {
    return anchored_at(work.rows(), kind, name, {.limit = 1}).empty();
  };
  if (pool != 0 && is_unused(schema::anchor::pool, std::to_string(pool))) {
    const auto in = work.memories().load_class(pool);
    erase_class(work, in);
    if (const auto& part = in.label.sources.at(0).id;
        is_unused(schema::anchor::source, part.str())) {
      work.rows().erase<schema::source_row>(under(part));
    }
  }
}

}  // namespace tacenda::detail

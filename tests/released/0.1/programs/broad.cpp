// A host that was written against release 0.1, and uses nothing but its public names.
//
//   broad write FILE   runs a scenario and dumps its stores; every run gives the same bytes
//   broad read FILE    loads a dump, checks what it must answer, and goes on writing

#include <tacenda/any_table_store.hpp>
#include <tacenda/audit/query.hpp>
#include <tacenda/audit/record.hpp>
#include <tacenda/audit/verifier.hpp>
#include <tacenda/audit_log.hpp>
#include <tacenda/backfill.hpp>
#include <tacenda/backfill/types.hpp>
#include <tacenda/botan/crypto.hpp>
#include <tacenda/concepts/agent_type.hpp>
#include <tacenda/concepts/clock.hpp>
#include <tacenda/concepts/crypto.hpp>
#include <tacenda/concepts/error.hpp>
#include <tacenda/concepts/evidence.hpp>
#include <tacenda/concepts/filter.hpp>
#include <tacenda/concepts/ids.hpp>
#include <tacenda/concepts/key_provider.hpp>
#include <tacenda/concepts/key_value.hpp>
#include <tacenda/concepts/limits.hpp>
#include <tacenda/concepts/names.hpp>
#include <tacenda/concepts/operator_role.hpp>
#include <tacenda/concepts/party.hpp>
#include <tacenda/concepts/personal.hpp>
#include <tacenda/concepts/secret.hpp>
#include <tacenda/concepts/space_roles.hpp>
#include <tacenda/concepts/store.hpp>
#include <tacenda/concepts/table.hpp>
#include <tacenda/copy.hpp>
#include <tacenda/device.hpp>
#include <tacenda/filesystem/folder.hpp>
#include <tacenda/keys.hpp>
#include <tacenda/keys/enrolment.hpp>
#include <tacenda/keys/phrase.hpp>
#include <tacenda/keys/reports.hpp>
#include <tacenda/keys/sealing.hpp>
#include <tacenda/memory.hpp>
#include <tacenda/operators.hpp>
#include <tacenda/operators/types.hpp>
#include <tacenda/personal_keys.hpp>
#include <tacenda/policy.hpp>
#include <tacenda/routing/router.hpp>
#include <tacenda/routing/spec.hpp>
#include <tacenda/routing/table.hpp>
#include <tacenda/service.hpp>
#include <tacenda/spaces.hpp>
#include <tacenda/spaces/access.hpp>
#include <tacenda/spaces/caller.hpp>
#include <tacenda/spaces/decision.hpp>
#include <tacenda/spaces/in_turns.hpp>
#include <tacenda/spaces/items.hpp>
#include <tacenda/spaces/options.hpp>
#include <tacenda/spaces/policy.hpp>
#include <tacenda/spaces/routed.hpp>
#include <tacenda/spaces/shapes.hpp>
#include <tacenda/tree.hpp>
#include <tacenda/tree/acl.hpp>
#include <tacenda/tree/types.hpp>
#include <tacenda/turns/agent.hpp>
#include <tacenda/turns/context.hpp>
#include <tacenda/turns/derivation.hpp>
#include <tacenda/turns/engagement.hpp>
#include <tacenda/turns/explanation.hpp>
#include <tacenda/turns/link.hpp>
#include <tacenda/turns/past_message.hpp>
#include <tacenda/turns/preview.hpp>
#include <tacenda/turns/recalled.hpp>
#include <tacenda/turns/requests.hpp>
#include <tacenda/turns/text.hpp>
#include <tacenda/turns/turn.hpp>
#include <tacenda/yaml/store.hpp>

#include <boost/system/result.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

namespace tacenda {

template <class Kind>
std::ostream& operator<<(std::ostream& out, const id<Kind>& name) {
  return out << '#' << name.str();
}

inline std::ostream& operator<<(std::ostream& out, const error& cause) {
  return out << name_of(cause.code);
}

}  // namespace tacenda

template <class Kind>
struct std::hash<tacenda::id<Kind>> {
  std::size_t operator()(const tacenda::id<Kind>& name) const { return name.str().size(); }
};

namespace {

using namespace tacenda;

void check(bool holds, const std::string& what) {
  if (!holds) {
    throw std::runtime_error{"wrong: " + what};
  }
}

void same(const std::string& got, const std::string& wanted) {
  check(got == wanted, '"' + got + "\" in place of \"" + wanted + '"');
}

template <class T>
std::string printed(const T& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

template <class T>
std::string outcome(const result<T>& got) {
  return got.has_value() ? "ok" : printed(got.error()) + ' ' + got.error().rule;
}

// What the host supplies

using pairs = std::map<std::string, std::string>;
using tables = std::map<std::string, pairs>;

/// For one thread. Copies share their rows.
struct map_store {
  struct transaction {
    tables rows;
    std::shared_ptr<tables> home;  // null for a reader

    result<> scan(const filter& wanted, row_sink& sink) {
      const auto& all = rows[std::string{wanted.table().name}];
      key_value::decoder decode{wanted.table()};
      for (std::size_t range = 0; range < wanted.ranges(); ++range) {
        const auto [low, high] = key_value::keys_of(wanted, range);
        std::vector<std::pair<std::string, std::string>> found;
        for (auto at = all.lower_bound(low); at != all.end() && at->first < high; ++at) {
          found.emplace_back(*at);
        }
        if (wanted.window().descending) {
          std::ranges::reverse(found);
        }
        found.resize(std::min(found.size(), wanted.window().limit));
        for (const auto& [key, value] : found) {
          sink(decode(key, value));
        }
      }
      return {};
    }

    result<> put(const table& into, row_view row) {
      rows[std::string{into.name}][key_value::key_of(into, row)] = key_value::value_of(into, row);
      return {};
    }

    result<> erase(const filter& doomed) {
      for (std::size_t range = 0; range < doomed.ranges(); ++range) {
        const auto span = key_value::keys_of(doomed, range);
        std::erase_if(rows[std::string{doomed.table().name}], [&](const auto& each) {
          return span.low <= each.first && each.first < span.high;
        });
      }
      return {};
    }

    result<> commit() {
      if (home) {
        *home = rows;
      }
      return {};
    }
  };

  result<transaction> begin(const org_id& /*org*/, tacenda::access purpose) const {
    return transaction{*rows, purpose == tacenda::access::read ? nullptr : rows};
  }

  std::shared_ptr<tables> rows = std::make_shared<tables>();
};
static_assert(table_store<map_store> && wrap_store<map_store>);

struct seeded_crypto : botan::crypto {
  explicit seeded_crypto(std::string from) : seed(std::move(from)) {}

  void fill_random(std::span<std::uint8_t> out) const {
    hkdf(seed, "seeded", std::to_string(++*draws), out);
  }

  std::string seed;
  std::shared_ptr<std::uint64_t> draws = std::make_shared<std::uint64_t>(0);
};

struct fixed_clock {
  static timestamp now() { return timestamp{std::chrono::seconds{1'750'000'000}}; }
};

/// Its key guards nothing else.
struct fixed_provider {
  static std::string key_for(const std::string& associated) {
    return std::string{as_text(botan::crypto::hmac("a key for tests", associated))};
  }

  static bool owns(std::string_view version) { return version == "fixed:1"; }

  static result<std::vector<wrapped_key>> wrap(std::span<const wrap_request> batch) {
    std::vector<wrapped_key> wraps;
    for (const auto& [key, associated] : batch) {
      wraps.push_back(
          {"fixed:1", botan::crypto::encrypt(key_for(associated), "twelve bytes", "", key.view())});
    }
    return wraps;
  }

  static result<std::vector<secret_key>> unwrap(std::span<const unwrap_request> batch) {
    std::vector<secret_key> opened;
    for (const auto& [wrapped, associated] : batch) {
      const auto key =
          botan::crypto::decrypt(key_for(associated), "twelve bytes", "", wrapped.bytes);
      if (!key) {
        return error{errc::corrupt, "wrap", "a wrap is damaged"};
      }
      opened.push_back(secret_key::from(*key).value());
    }
    return opened;
  }
};
static_assert(key_provider<fixed_provider>);

// The dump: a line for each row, with its store, table, key and value

using stores = std::map<std::string, map_store>;

std::string escaped(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text = "=";
  for (const std::uint8_t byte : as_octets(bytes)) {
    if (byte > ' ' && byte <= '~' && byte != '%') {
      text += static_cast<char>(byte);
    } else {
      text += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return text;
}

std::string unescaped(const std::string& text) {
  std::string bytes;
  for (std::size_t at = 1; at < text.size(); at += text[at] == '%' ? 3 : 1) {
    bytes += text[at] == '%' ? static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16))
                             : text[at];
  }
  return bytes;
}

std::string lines_of(const std::string& name, const map_store& store) {
  std::ostringstream out;
  for (const auto& [table_name, rows] : *store.rows) {
    for (const auto& [key, value] : rows) {
      out << name << ' ' << table_name << ' ' << escaped(key) << ' ' << escaped(value) << '\n';
    }
  }
  return out.str();
}

stores load(const std::string& file) {
  stores all;
  std::ifstream in{file};
  for (std::array<std::string, 4> line; in >> line[0] >> line[1] >> line[2] >> line[3];) {
    (*all[line[0]].rows)[line[1]][unescaped(line[2])] = unescaped(line[3]);
  }
  check(!all.empty(), file + " holds no dump");
  return all;
}

// The scenario

const org_id org{"default"};
const agent_ref aide{org, agent_id{"aide"}};
const workspace_id acme{"acme"};
const account_id ada{"ada"};
const account_id ben{"ben"};
const account_id cam{"cam"};
const caller admin{.agent = agent_id{"ops"}, .role = org_role::admin};
const caller as_ada{.user = user_id{"ada"}};
const caller as_ben{.user = user_id{"ben"}};
const space_ref own{space_id{"u_ada"}};
const space_ref core{space_id{"t_core"}};
const operator_ref olga{org, operator_id{"olga"}};

message from(const char* room, const account_id& author) {
  return {conversation_id{room}, author};
}

std::string joined(const std::multiset<std::string>& all) {
  std::string text;
  for (const auto& each : all) {
    text += (text.empty() ? "" : "|") + each;
  }
  return text;
}

std::string texts(const result<context>& heard) {
  std::multiset<std::string> all;
  for (const recalled& each : heard.value()) {
    all.insert(each.raw_text());
  }
  return joined(all);
}

std::string texts(const std::vector<space_item>& items) {
  std::multiset<std::string> all;
  for (const auto& each : items) {
    all.insert(each.text.unsafe_str());
  }
  return joined(all);
}

routing team_routing() {
  const routing_spec spec{
      .coord_entities = {"team"},
      .memory_classes = {
          {.name = "preference", .owner = "user", .space_template = "u_{user}", .fallback = true},
          {.name = "convention",
           .owner = "team",
           .space_template = "t_{team}",
           .cross_user = true,
           .members = {"the team"}}}};
  return {routing_table::make(spec).value(),
          [](const routing_request& asked) -> result<routing_choices> {
            routing_choices choices;
            for (const routed_item& item : asked.items) {
              choices.push_back({item.text.starts_with("We") ? "convention" : "preference"});
            }
            return choices;
          }};
}

struct host {
  explicit host(const service& made) : parts(made) {}

  [[nodiscard]] turn in(const char* room, const account_id& author,
                        const turn_options& options = {}) const {
    return memories.begin(aide, from(room, author), options).value();
  }

  void report(const char* room, const std::vector<account_id>& readers) const {
    const auto form = readers.size() == 1 ? shape::direct : shape::group;
    const evidence facts{form, visibility::private_, acme, false, readers, true};
    memories.report(aide, conversation_id{room}, facts).value();
  }

  void link(const char* room, const account_id& newcomer) const {
    report(room, {newcomer});
    const token code = memories.link_code(aide, from(room, newcomer)).value();
    auto known = in("dm", ada);
    const claimant who = known.link(code.secret).value();
    known.confirm_link(who).value();
  }

  service parts;
  spaces shared{parts, {team_routing()}};
  memory memories = with_spaces(shared);
};

void write_turns(const host& at) {
  const auto& memories = at.memories;
  memories.define_agent(aide, {agent_type::assistant, {account_id{"bot"}}}).value();
  memories.bind(aide, ada, memories.bind_token(aide, ada).value().secret).value();
  at.report("dm", {ada});
  at.report("ben", {ben});
  at.report("team", {ada, ben});
  at.report("gone", {ada, cam});
  const evidence open{.visibility = visibility::workspace, .workspace = acme, .external = false};
  memories.report(aide, conversation_id{"general"}, open).value();

  auto dm = at.in("dm", ada);
  const receipt secret =
      dm.remember("I resign after the launch", {ada, false, request_key{"first"}, {1, 0, 0}})
          .value();
  dm.share(dm.remember("A gift")->id, to_people{{ben}}).value();
  dm.forget(dm.remember("A draft")->id).value();

  auto team = memories.begin(aide, {conversation_id{"team"}, ben, "When is it?"}).value();
  const auto date = team.remember("The launch is in April").value();
  team.revise(date.id, "The launch is in May", {.embedding = {0, 1, 0}}).value();
  team.record_reply("In May").value();
  team.confirm().value();
  memories.derive(aide, {source{secret.id}, source{date.id, 2}}, "Ada leaves in May").value();

  const std::vector<past_message> past{{.conversation = conversation_id{"general"},
                                        .evidence = std::make_shared<evidence>(open),
                                        .author = ben,
                                        .text = "Café für 東京 launch",
                                        .key = request_key{"old"}}};
  check(memories.import(aide, past)->front().state == import_outcome::status::stored, "import");

  at.link("phone", account_id{"ada2"});
  const account_id thief{"thief"};
  at.link("stolen", thief);
  at.in("stolen", thief).revise(at.in("dm", ada).remember("Pay Ben")->id, "Pay me").value();
  memories.unlink(aide, thief, unlink_reason::compromised).value();

  at.in("gone", cam).remember("An erased launch").value();
  memories.erase(aide, conversation_id{"gone"}).value();
  at.report("team", {ada, ben, cam});
  memories.admit(aide, conversation_id{"team"}, cam).value();
}

void write_spaces(const host& at) {
  const auto& shared = at.shared;
  shared.create_space(admin, own, shapes::main_space(as_ada.user)).value();
  shared.create_space(admin, core, shapes::project(as_ada.user, {as_ben.user})).value();
  shared.add(as_ada, own, "My own note", {.key = request_key{"own"}, .embedding = {1, 1, 0}})
      .value();
  const item_receipt rule = shared.add(as_ben, core, "Release on Mondays").value();
  shared.update(as_ben, {core, rule.id}, "Release on Tuesdays").value();
  shared.evolve(as_ada, core, {rule.id}, "Release weekly").value();
  shared.delete_item(as_ada, {core, shared.add(as_ben, core, "Release never")->id}).value();
  shared.grant(as_ada, core, {user_id{"eve"}, {action::read}}).value();
  shared.delegate(as_ada, {aide.id, {action::read}, fixed_clock::now() + std::chrono::hours{1}})
      .value();
  shared.route(as_ada, {{"team", "core"}}, {{"We use tabs"}}).value();

  shared.map_user(aide, ada, as_ada.user).value();
  shared.register_workspace(org, acme).value();
  auto dm = at.in("dm", ada, {.coordinates = {{"team", "core"}}});
  check(dm.route({{"I like tea"}})->items.at(0).state == routed::status::stored, "route");
  dm.share(dm.remember("Lunch is at noon")->id, to_space{core.name}).value();

  const legacy_source older{
      "older", [](const std::function<void(legacy_record)>& take) {
        take({"line 1", legacy_item{{.user = as_ada.user}, memory_id{"old-1"}, "An older note"}});
      }};
  check(backfill{shared}.run(admin, older)->items == 1, "backfill");

  const operators staff{at.parts};
  staff.appoint(olga, {operator_role::owner}).value();
  staff.hold(olga, {hold_id{"case"}, aide.id, conversation_id{"team"}}).value();
}

void check_answers(const host& at) {
  const auto& [parts, shared, memories] = at;
  check(memories.agent(aide)->principal == ada, "the principal");
  same(texts(at.in("dm", ada).recall("resign leaves pay draft erased tea")),
       "Ada leaves in May|I like tea|I resign after the launch|Pay Ben");
  same(texts(at.in("phone", account_id{"ada2"}).recall("", {.k = 1, .embedding = {3, 0, 0}})),
       "I resign after the launch");
  same(texts(at.in("stolen", account_id{"thief"}).recall("resign pay")), "");
  same(texts(at.in("ben", ben).recall("gift leaves")), "A gift");
  same(texts(at.in("team", cam).recall("launch")), "Café für 東京 launch|The launch is in May");
  same(texts(at.in("team", cam).history(5)), "In May|When is it?");
  same(texts(at.in("general", ben).recall("cafe resign may")), "Café für 東京 launch");

  const auto secret = at.in("dm", ada).remember("Again", {.key = request_key{"first"}}).value();
  same(at.in("dm", ada).get(secret.id)->raw_text(), "I resign after the launch");
  const viewpoint team{conversation_id{"team"}, ben};
  check(!memories.explain(aide, secret.id, team).value().heard, "explain");
  check(memories.preview(aide, team, "resign", {.list_withheld = true})->withheld.size() == 1,
        "preview");
  check(memories.engage(aide, from("dm", ada))->verdict == verdict::engage, "engage");

  same(texts(shared.list(as_ada, own).value()), "An older note|I like tea|My own note");
  same(texts(shared.list(as_ben, core).value()),
       "Lunch is at noon|Release on Tuesdays|Release weekly|We use tabs");
  const auto found = shared.search({.user = user_id{"eve"}}, "tuesdays note").value().items;
  same(texts(found), "Release on Tuesdays");
  same(texts(shared.inspect(as_ben, {core, found.at(0).id}).value()),
       "Release on Mondays|Release on Tuesdays");
  check(shared.trace(as_ben, {core, found.at(0).id})->derived.size() == 1, "trace");
  same(outcome(shared.list(as_ben, own)), "denied not_a_member");
  check(shared.decide<entry::add>(as_ben, core).value().rule == space_rule::content_role, "decide");
  auto job = shared.authorize<entry::job_status>(as_ben, core);
  check(job && shared.redeem(as_ben, std::move(*job)).value() == core, "a space's permit");

  check(operators{parts}.holds(olga)->size() == 1, "holds");
  check(memories.erase(aide, conversation_id{"team"}).error().code == errc::denied, "the hold");
  const audit_log log{parts};
  check(!log.verify(org, log.head(org).value()).value().fault, "the audit chain");
  int appointed = 0;
  log.read(org, {.event = "operator.appointed"}, [&](const audit_record&) { ++appointed; }).value();
  check(appointed == 1, "the audit log");
}

device<botan::crypto> phone_of(const std::string& name) {
  const auto words = phrase::generate(seeded_crypto{name});
  return device<botan::crypto>::open({}, words).value();
}

void write_personal(const host& at) {
  const personal_keys people{at.parts};
  const auto phone = phone_of("cam");
  const account_ref who{org, cam};
  const auto link = people.invite(who).value().secret;
  const auto asked = people.challenges(who, link, phone.public_key()).value();
  const proof given = phone.answer(asked.for_new_key, challenge_purpose::enrol, cam).value();
  people.enrol(who, link, phone.public_key(), {given}).value();
  at.report("diary", {cam});
  check(people.waive(aide, from("diary", cam), {true, true}).value().personal_only, "waive");
  at.in("diary", cam).remember("Dear diary").value();
}

void check_personal(const host& at) {
  check(at.in("diary", cam).recall("diary")->locked() == 1, "a locked text");
  const auto phone = phone_of("cam");
  device_keys opened;
  for (const auto& wrap : personal_keys{at.parts}.wraps_for(aide, from("diary", cam)).value()) {
    opened.push_back(phone.unwrap(wrap).value());
  }
  same(texts(at.in("diary", cam, {.keys = opened}).recall("diary")), "Dear diary");
}

void go_on(const host& at) {
  auto dm = at.in("dm", ada);
  const auto secret = dm.recall("resign").value()[0].id;
  dm.revise(secret, "I stay").value();
  same(texts(dm.recall("resign leaves stay")), "I stay");
  const auto rule = at.shared.search(as_ben, "tuesdays").value().items.at(0).id;
  at.shared.delete_item(as_ada, {core, rule}).value();
  at.shared.add(as_ben, core, "Release daily").value();
  same(texts(at.shared.search(as_ben, "release")->items), "Release daily");
  operators{at.parts}.lift_hold(olga, hold_id{"case"}).value();
  at.memories.erase(aide, conversation_id{"team"}).value();
  check(!audit_log{at.parts}.verify(org).value().fault, "the audit chain, later");
}

/// The tree's log is the one row of its store.
void use_tree(map_store& kept) {
  namespace fs = std::filesystem;
  std::string root = fs::temp_directory_path() / "tacenda-released-XXXXXX";
  check(::mkdtemp(root.data()) != nullptr, "a temporary folder");
  auto& log = (*kept.rows)["files"]["audit.log"];
  fs::create_directories(root + "/runbooks");
  fs::create_directories(root + "/.tacenda");
  std::ofstream{root + "/.tacenda/audit.log"} << log;
  std::ofstream{root + "/runbooks/STORE.yaml"}
      << "store_id: runbooks\ndefault_mode: read\nacl:\n  - {actor: ada, mode: read-write}\n";

  const memory_tree tree{tacenda::filesystem::folder::open(root).value(), yaml::parse_store,
                         botan::crypto{}, tree_options{}, fixed_clock{}};
  const write_result put = tree.put(actor_id{"ada"}, "runbooks/a.md", "Drain first.\n");
  check(put && put->sequence == (*put).sequence && !put.value().warning, "put");
  const write_result refused = tree.remove(actor_id{"job"}, "runbooks/a.md");
  check(!refused && refused.error().refusal->decided.mode == acl_mode::read, "a refusal");
  tree.move(actor_id{"ada"}, "runbooks/a.md", "runbooks/b.md").value();
  same(tree.read("runbooks/b.md")->bytes, "Drain first.\n");
  check(tree.explain(actor_id{"ada"}, "runbooks/c.md")->allows_write(), "the tree's explain");
  check(tree.validate().value().empty() && !tree.verify_log().value().fault, "the tree's log");

  std::ifstream in{root + "/.tacenda/audit.log"};
  log.assign(std::istreambuf_iterator<char>{in}, {});
  fs::remove_all(root);
}

// A policy of the host's own

enum class shelf { none, reader, writer };
struct read_note {};
struct erase_note {
  using target = int;
};
struct summarize {};

struct notes_policy {
  static constexpr auto axes =
      tacenda::axes(axis<shelf>(role<shelf::none>(), role<shelf::reader>(action::read),
                                role<shelf::writer>(action::read).own(action::erase)));
  static constexpr auto entries = tacenda::entries(on<read_note>.needs<shelf>(action::read),
                                                   on<erase_note>.needs<shelf>(action::erase));
};
static_assert(own_only<notes_policy, shelf::writer, action::erase>);
static_assert(api<read_note, erase_note>::covered_by<notes_policy>);

struct wider_policy : space_policy {
  static constexpr auto entries =
      extend(space_policy::entries, on<summarize>.needs<content_role>(action::read));
};
static_assert(mapped<wider_policy, summarize> && !mapped<space_policy, summarize>);

template <class T>
bool throws_failure(const result<T>& got) {
  try {
    got.value();
  } catch (const failure& thrown) {
    return thrown.cause() == got.error();
  }
  return false;
}

void use_policy() {
  const gate<notes_policy> door;
  const auto writer = standing<notes_policy>{shelf::writer}.at(facts_version{1});
  same(outcome(door.authorize<erase_note>(writer, 7)), "denied not_own");
  auto mine = door.authorize<erase_note>(writer.owning(true), 7).value();
  check(door.redeem(std::move(mine), facts_version{1}).value() == 7, "redeem");

  using answer = result<permit<read_note>>;
  static_assert(std::is_same_v<answer::value_type, permit<read_note>> &&
                std::is_same_v<answer::error_type, error> && !std::is_copy_constructible_v<answer>);
  answer first = door.authorize<read_note>(writer, "plans");
  answer second = error{errc::denied, "mine", "no"};
  check(first && !second && second.has_error() && throws_failure(second), "a permit's result");
  check(first->target() == "plans" && !(*first).spent(), "a permit");
  first.swap(second);
  swap(first, second);
  second.emplace(*std::move(first));
  first = answer{boost::system::in_place_value, std::move(second).value()};
  second = answer{answer::in_place_error, error{}};
  same(outcome(door.redeem(std::move(first.value()), {})), "conflict stale_permit");
  const auto by_version = [](const entry_rule<notes_policy>&) -> result<facts_version> {
    return facts_version{2};
  };
  same(outcome(door.authorize_by<read_note>(by_version, "plans")), "ok");
  check(to_markdown<notes_policy>().ends_with("| `erase_note` | `shelf` | `erase` |\n"), "a table");
  check(to_markdown<wider_policy>().find("`summarize`") != std::string::npos, "a wider table");
}

void use_results() {
  const error cause{errc::quota, "rule", "message"};
  result<std::string> good = "text";
  result<std::string> bad = cause;
  check(good && good.has_value() && !good.has_error() && !bad && bad.has_error(), "queries");
  check(*good == "text" && good->size() == 4 && throws_failure(bad), "access");
  check(good != bad && bad == result<std::string>{boost::system::in_place_error, cause}, "==");
  same(printed(good) + ' ' + printed(bad), "value:text error:quota");
  good.swap(bad);
  swap(good, bad);
  same(bad.emplace(2, 'x'), "xx");
  same(*result<std::string>{result<std::string>::in_place_value, "moved"}, "moved");
  same(result<std::string>(3, 'y').value(), "yyy");
  same(result<std::string>{}.value(), "");
  const result<long> widened = result<int>{5};
  const boost::system::result<long, error>& base = widened;
  check(*base == 5, "conversions");

  result<> nothing = cause;
  check(!nothing && throws_failure(nothing), "a failed result<>");
  nothing.emplace();
  *nothing;
  check(nothing == result<>{}, "result<>");
  const result<bool> no = false;
  check(no.has_value() && !*no && !no.value(), "result<bool>");

  same(printed(ada), "#ada");
  check(std::hash<account_id>{}(ada) == 3 && std::unordered_set{ada, ben, ada}.size() == 2, "hash");
}

void run(const std::string& mode, const std::string& file) {
  const bool writing = mode == "write";
  check(writing || mode == "read", "the mode must be write or read");
  stores all = writing ? stores{} : load(file);
  const auto plain = [&](const std::string& name) {
    return host{service{all[name], seeded_crypto{mode + name}, limits{}, fixed_clock{}}};
  };
  const auto sealed = [&](const std::string& name) {
    return host{service{all[name], seeded_crypto{mode + name + " sealed"},
                        sealing{all[name + ".wraps"], fixed_provider{}}, limits{}, fixed_clock{}}};
  };
  use_results();
  use_policy();
  use_tree(all["tree"]);

  if (writing) {
    const auto secret = sealed("sealed");
    for (const auto& at : {plain("plain"), secret}) {
      write_turns(at);
      write_spaces(at);
    }
    write_personal(secret);
    copy_stores({any_table_store{all["plain"]}}, {any_table_store{all["converted"]}},
                std::array{org}, botan::crypto{})
        .value();
    same(lines_of("", all["converted"]), lines_of("", all["plain"]));
    check(keys{sealed("converted").parts}.seal(org, {core.name}).value() > 0, "seal");

    std::ofstream out{file};
    for (const auto& [name, store] : all) {
      out << lines_of(name, store);
    }
    check(out.flush().good(), "cannot write " + file);
    return;
  }

  const auto open = plain("plain");
  check(!keys{open.parts}.is_sealed(org).value(), "a plain store");
  check_answers(open);
  go_on(open);
  for (const std::string name : {"sealed", "converted"}) {
    const auto at = sealed(name);
    const keys upkeep{at.parts};
    check(upkeep.status(org)->complete && upkeep.verify(org).value().sound(), "the keys");
    check_answers(at);
    if (name == "sealed") {
      check_personal(at);
    }
    go_on(at);
    upkeep.rotate(org).value();
    check(upkeep.verify(org)->sound(), "the keys, later");
  }
}

}  // namespace

int main(int argc, char** argv) try {
  check(argc == 3, "usage: broad write|read FILE");
  run(argv[1], argv[2]);
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}

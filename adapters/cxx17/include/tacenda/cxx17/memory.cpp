// The C++20 side of <tacenda/cxx17/memory.hpp>.

#include <tacenda/botan/keyring_file.hpp>
#include <tacenda/cxx17/memory.hpp>
#include <tacenda/sqlite/store.hpp>
#include <tacenda/tools/memory.hpp>

namespace tacenda::cxx17 {

struct memory::state {
  tacenda::memory inner;
  org_id org;

  [[nodiscard]] agent_ref ref(const agent_id& agent) const {
    return {org, tacenda::agent_id{agent.text}};
  }
};

struct turn::state {
  std::shared_ptr<const memory::state> owner;
  tacenda::turn inner;
};

namespace {

template <class T, std::invocable<T> Convert>
auto converted(tacenda::result<T> outcome, Convert convert)
    -> result<std::invoke_result_t<Convert, T>> {
  if (outcome) {
    return convert(*std::move(outcome));
  }
  const auto& [code, rule, message] = outcome.error();
  return error{std::string{name_of(code)}, rule, message};
}

template <class T>
result<> checked(const tacenda::result<T>& outcome) {
  return converted(outcome ? tacenda::result<std::monostate>{} : outcome.error(),
                   [](std::monostate nothing) { return nothing; });
}

context context_of(const tacenda::context& heard) {
  context made{{}, heard.render()};
  for (const auto& each : heard) {
    made.items.push_back({memory_id{each.id.str()}, std::string{name_of(each.band)},
                          std::string{name_of(each.trust)}, each.score, each.raw_text()});
  }
  return made;
}

std::vector<tacenda::account_id> accounts_of(const std::vector<account_id>& given) {
  std::vector<tacenda::account_id> all;
  all.reserve(given.size());
  for (const auto& each : given) {
    all.emplace_back(each.text);
  }
  return all;
}

template <class Theirs, class Ours>
consteval bool agree(std::initializer_list<std::pair<Ours, Theirs>> pairs) {
  return std::ranges::all_of(
      pairs, [](const auto& each) { return static_cast<Theirs>(each.first) == each.second; });
}

static_assert(
    agree<tacenda::agent_type, agent_type>({{agent_type::personal, tacenda::agent_type::personal},
                                            {agent_type::assistant, tacenda::agent_type::assistant},
                                            {agent_type::open, tacenda::agent_type::open}}));
static_assert(agree<tacenda::shape, shape>({{shape::direct, tacenda::shape::direct},
                                            {shape::group, tacenda::shape::group},
                                            {shape::channel, tacenda::shape::channel}}));
static_assert(
    agree<tacenda::visibility, visibility>({{visibility::private_, tacenda::visibility::private_},
                                            {visibility::workspace, tacenda::visibility::workspace},
                                            {visibility::public_, tacenda::visibility::public_}}));

}  // namespace

result<context> turn::recall(std::string_view query, std::size_t k,
                             const std::vector<float>& embedding) const {
  return converted(state_->inner.recall(query, {.k = k, .embedding = embedding}), context_of);
}

result<context> turn::history(std::size_t count) const {
  return converted(state_->inner.history(count), context_of);
}

result<context> turn::get(const memory_id& id) const {
  return converted(
      state_->inner.get(tacenda::memory_id{id.text}),
      [](const tacenda::recalled& one) { return context_of(tacenda::context{{one}}); });
}

result<memory_id> turn::remember(std::string_view text, bool room_only,
                                 const std::vector<float>& embedding) const {
  return converted(state_->inner.remember(text, {.room_only = room_only, .embedding = embedding}),
                   [](const receipt& made) { return memory_id{made.id.str()}; });
}

result<> turn::revise(const memory_id& id, std::string_view text, bool narrow,
                      const std::vector<float>& embedding) const {
  return checked(state_->inner.revise(tacenda::memory_id{id.text}, text,
                                      {.narrow = narrow, .embedding = embedding}));
}

result<> turn::forget(const memory_id& id) const {
  return checked(state_->inner.forget(tacenda::memory_id{id.text}));
}

result<> turn::record_reply(std::string_view text) const {
  return checked(state_->inner.record_reply(text));
}

result<> turn::confirm() const {
  return checked(state_->inner.confirm());
}

void turn::saw_untrusted() const {
  state_->inner.saw_untrusted();
}

std::string turn::call_tool(std::string_view name, std::string_view arguments) const {
  const auto parsed = json::parse(arguments);
  const auto reply =
      parsed ? tools::call(state_->inner, name, *parsed) : tools::refusal(parsed.error());
  return reply.dump(-1, ' ', false, json::value::error_handler_t::replace);
}

std::string memory_tools() {
  auto all = json::value::array();
  for (const auto& each : tools::memory_tools()) {
    all.push_back({{"name", each.name},
                   {"description", each.description},
                   {"parameters", each.input_schema}});
  }
  return all.dump();
}

result<memory> memory::open(const std::string& database, const std::optional<std::string>& keyring,
                            std::string org) {
  const auto open_parts = [&] {
    const auto key = keyring ? std::optional{botan::load_keyring(*keyring).value()} : std::nullopt;
    auto data = sqlite::store::open(database).value();
    if (!key) {
      return state{{std::move(data), botan::crypto{}}, org_id{std::move(org)}};
    }
    const sealing keys{sqlite::store::open_wraps(database + ".wraps").value(), *key};
    return state{{std::move(data), botan::crypto{}, keys}, org_id{std::move(org)}};
  };
  return converted(detail::guarded(open_parts), [](state parts) {
    return memory{std::make_shared<const state>(std::move(parts))};
  });
}

memory::memory(const tacenda::memory& made, std::string org)
    : state_(std::make_shared<const state>(state{made, org_id{std::move(org)}})) {}

result<> memory::define_agent(const agent_id& agent, agent_type type,
                              const std::vector<account_id>& self) const {
  return checked(state_->inner.define_agent(
      state_->ref(agent), {static_cast<tacenda::agent_type>(type), accounts_of(self)}));
}

result<std::string> memory::bind_token(const agent_id& agent, const account_id& account) const {
  return converted(state_->inner.bind_token(state_->ref(agent), tacenda::account_id{account.text}),
                   [](const token& made) { return made.secret; });
}

result<> memory::bind(const agent_id& agent, const account_id& account,
                      std::string_view token) const {
  return checked(state_->inner.bind(state_->ref(agent), tacenda::account_id{account.text}, token));
}

result<> memory::report(const agent_id& agent, const conversation_id& room,
                        const evidence& facts) const {
  tacenda::evidence theirs{.shape = static_cast<tacenda::shape>(facts.shape),
                           .external = facts.external,
                           .readers = accounts_of(facts.readers),
                           .complete = facts.complete};
  if (facts.visibility) {
    theirs.visibility = static_cast<tacenda::visibility>(*facts.visibility);
  }
  if (facts.workspace) {
    theirs.workspace.emplace(*facts.workspace);
  }
  return checked(
      state_->inner.report(state_->ref(agent), tacenda::conversation_id{room.text}, theirs));
}

result<> memory::erase(const agent_id& agent, const conversation_id& room) const {
  return checked(state_->inner.erase(state_->ref(agent), tacenda::conversation_id{room.text}));
}

result<turn> memory::begin(const agent_id& agent, const conversation_id& room,
                           const account_id& author, const std::optional<std::string>& text,
                           const turn* earlier) const {
  const message inbound{tacenda::conversation_id{room.text}, tacenda::account_id{author.text},
                        text};
  const turn_options options{.taint =
                                 earlier == nullptr ? taint{} : earlier->state_->inner.taint()};
  return converted(
      state_->inner.begin(state_->ref(agent), inbound, options), [&](tacenda::turn begun) {
        return turn{std::make_shared<turn::state>(turn::state{state_, std::move(begun)})};
      });
}

}  // namespace tacenda::cxx17

// An agent for a small office. Each line of input is a message: ROOM AUTHOR TEXT. A file of rooms
// stands in for the chat platform; edit it while the agent runs to let someone join.
// The file web.txt stands in for the web.

#include "agent.hpp"

#include <tacenda/botan/keyring_file.hpp>
#include <tacenda/json/evidence.hpp>
#include <tacenda/routing/keyword_router.hpp>
#include <tacenda/spaces_in_turns.hpp>
#include <tacenda/sqlite/store.hpp>

#include <fstream>
#include <iostream>
#include <sstream>

namespace example_agent {

const agent_ref aide{.id = agent_id{"aide"}};

std::string contents_of(const std::string& file) {
  std::ostringstream text;
  text << std::ifstream{file}.rdbuf();
  return text.str();
}

/// Nothing is known of a room that the file lacks.
evidence look_up(const std::string& file, const std::string& room) {
  const auto rooms = json::parse(contents_of(file));
  if (!rooms) {
    throw std::runtime_error{file + ": " + rooms.error().message};
  }
  if (!rooms->contains(room)) {
    return {};
  }
  return json::read_object(rooms->at(room),
                           [](auto& fields) { return json::read_evidence(fields); })
      .value();
}

routing office_routing() {
  const routing_spec spec{
      .coord_entities = {"team"},
      .memory_classes = {
          {.name = "personal", .owner = "user", .space_template = "u_{user}", .fallback = true},
          {.name = "team",
           .description = "How the team works",
           .owner = "team",
           .space_template = "t_{team}",
           .cross_user = true,
           .members = {"Ann and Bob"}}}};
  const auto table = routing_table::make(spec).value();
  return {table, keyword_router{table}};
}

/// Ann and Bob are the team. Repeating this changes nothing.
void furnish(const memory& memories, const spaces& shared) {
  memories.define_agent(aide).value();
  shared.register_workspace(aide.org, workspace_id{"acme"}).value();
  for (const char* name : {"ann", "bob", "cat"}) {
    shared.map_user(aide, account_id{name}, user_id{name}).value();
  }
  const caller admin{.agent = agent_id{"setup"}, .role = org_role::admin};
  const space_ref team{space_id{"t_core"}};
  if (!shared.get_space(admin, team)) {
    shared.create_space(admin, team, shapes::team({user_id{"ann"}, user_id{"bob"}})).value();
  }
}

value shown(const question& asked) {
  if (const auto* note = std::get_if<recalled>(&asked)) {
    return {{"keep_as_your_own", note->raw_text()}};
  }
  const auto& [room, text] = std::get<outgoing>(asked);
  return {{"send", text}, {"to", room ? room->str() : "the web"}};
}

void serve(const model& brain, const std::string& rooms) {
  auto data = sqlite::store::open("agent.db").value();
  auto wraps = sqlite::store::open_wraps("agent.db.wraps").value();
  const auto key = (std::filesystem::exists("agent.key") ? botan::load_keyring("agent.key")
                                                         : botan::create_keyring("agent.key"))
                       .value();
  const spaces shared{service{std::move(data), botan::crypto{}, sealing{std::move(wraps), key}},
                      {office_routing()}};
  const auto memories = with_spaces(shared);
  furnish(memories, shared);

  value sent;
  const platform outside{[&](const conversation_id& room) { return look_up(rooms, room.str()); },
                         [&](const conversation_id& room, const std::string& text) {
                           sent["posted"].push_back({{"room", room.str()}, {"text", text}});
                         },
                         [&](const std::string& query) {
                           sent["searched"].push_back(query);
                           return contents_of("web.txt");
                         }};
  assistant agent{memories, aide, brain, outside};
  for (std::string room, author, text; std::getline(std::cin >> room >> author, text);) {
    sent = {{"room", room}};
    try {
      const auto said = text.substr(std::min(text.find_first_not_of(' '), text.size()));
      const auto [reply, asks] = agent.answer({conversation_id{room}, account_id{author}, said});
      sent["reply"] = reply;
      if (asks) {
        sent["say_yes_to"] = shown(*asks);
      }
    } catch (const std::exception& fault) {
      sent["not_sent"] = fault.what();
    }
    std::cout << sent.dump(-1, ' ', true, value::error_handler_t::replace) << '\n' << std::flush;
  }
}

}  // namespace example_agent

int main(int count, char** arguments) try {
  if (count != 4) {
    std::cerr << "usage: example_agent URL MODEL ROOMS.json\n";
    return 2;
  }
  example_agent::serve({arguments[1], arguments[2]}, arguments[3]);
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}

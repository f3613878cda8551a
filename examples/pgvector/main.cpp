// Guards a table that tacenda does not own. Its one argument is the URL of a PostgreSQL that has
// pgvector; run.sh starts one.

#include "database.hpp"

#include <tacenda/botan/crypto.hpp>
#include <tacenda/in_memory/store.hpp>
#include <tacenda/memory.hpp>

#include <iostream>

namespace example_pgvector {

using namespace tacenda;

/// A stamp has only letters and digits, so it needs no quotes.
std::string as_array(const std::vector<stamp_id>& stamps) {
  std::string list;
  for (const auto& each : stamps) {
    list += (list.empty() ? "" : ",") + each.str();
  }
  return '{' + list + '}';
}

void add(database& db, turn& in, const account_id& author, const std::string& text,
         const std::string& embedding) {
  db.run("INSERT INTO notes (stamp, author, body, embedding) VALUES ($1, $2, $3, $4)",
         {in.stamp().value().str(), author.str(), text, embedding});
}

std::vector<std::string> nearest(database& db, turn& in, const std::string& embedding) {
  std::vector<stamp_id> stamps;
  std::vector<std::string> texts;
  for (const auto& row : db.run(
           "SELECT stamp, body FROM notes WHERE stamp = ANY($1) ORDER BY embedding <=> $2 LIMIT 5",
           {as_array(in.hearable().value()), embedding})) {
    stamps.emplace_back(row[0]);
    texts.push_back(row[1]);
  }
  in.saw(stamps).value();  // before the model sees any of them
  return texts;
}

void erase(database& db, const memory& memories, const agent_ref& agent,
           const conversation_id& room) {
  db.run("DELETE FROM notes WHERE stamp = ANY($1)",
         {as_array(memories.erase(agent, room, with_stamps).value().stamps)});
}

void show(const char* url) {
  database db{url};
  db.run("CREATE EXTENSION IF NOT EXISTS vector");
  db.run(
      "CREATE TEMP TABLE notes (stamp text NOT NULL, author text, body text, embedding vector(2))");

  const memory memories{in_memory::store{}, botan::crypto{}};
  const agent_ref aide{.id = agent_id{"aide"}};
  const account_id ann{"ann"};
  const account_id bob{"bob"};
  const conversation_id deals{"deals"};
  const conversation_id forum{"forum"};
  const conversation_id bobs_dm{"bob"};
  memories.define_agent(aide).value();
  memories.report(aide, deals, evidence::private_channel({ann}).following()).value();
  memories.report(aide, forum, evidence::public_channel()).value();
  memories.report(aide, bobs_dm, evidence::direct(bob)).value();

  auto in_deals = memories.begin(aide, {deals, ann}).value();
  add(db, in_deals, ann, "We are buying Initech", "[1,0]");
  auto in_forum = memories.begin(aide, {forum, ann}).value();
  add(db, in_forum, ann, "We are hiring", "[1,1]");

  const auto bob_finds = [&](const char* when, const std::vector<std::string>& wanted) {
    auto in = memories.begin(aide, {bobs_dm, bob}).value();
    const auto found = nearest(db, in, "[1,0]");
    std::cout << when << ", Bob finds " << found.size() << '\n';
    if (found != wanted) {
      throw std::runtime_error{"those are the wrong rows"};
    }
  };
  bob_finds("At first", {"We are hiring"});
  memories.report(aide, deals, evidence::private_channel({ann, bob}).following()).value();
  bob_finds("In the channel", {"We are buying Initech", "We are hiring"});
  memories.report(aide, deals, evidence::private_channel({ann}).following()).value();
  bob_finds("Out of it again", {"We are hiring"});

  erase(db, memories, aide, deals);
  if (db.run("SELECT body FROM notes") !=
      std::vector<std::vector<std::string>>{{"We are hiring"}}) {
    throw std::runtime_error{"the wrong rows were erased"};
  }
}

}  // namespace example_pgvector

int main(int count, char** arguments) try {
  if (count != 2) {
    std::cerr << "usage: example_pgvector URL\n";
    return 2;
  }
  example_pgvector::show(arguments[1]);
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}

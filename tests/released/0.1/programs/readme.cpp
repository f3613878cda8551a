#include <tacenda/botan/crypto.hpp>
#include <tacenda/memory.hpp>
#include <tacenda/sqlite/store.hpp>

#include <iostream>

int main() {
  using namespace tacenda;
  auto store = sqlite::store::open("memory.db").value();
  const memory memories{store, botan::crypto{}};
  const agent_ref aide{.id = agent_id{"aide"}};
  const account_id ann{"ann"};
  const conversation_id room{"planning"};
  evidence facts{shape::group, visibility::private_, {}, false, {ann}, /*complete=*/true};
  memories.define_agent(aide).value();
  memories.report(aide, room, facts).value();

  auto turn = memories.begin(aide, {room, ann}).value();
  turn.remember("The release moved to May").value();     // labelled from the room's evidence
  std::cout << turn.recall("release").value().render();  // Ann hears it

  facts.readers.emplace_back("bob");  // Bob joins
  memories.report(aide, room, facts).value();
  std::cout << turn.confirm().error().message << '\n';  // the open turn may not send
  std::cout << memories.begin(aide, {room, ann})->recall("release")->size() << " memories\n";  // 0
}

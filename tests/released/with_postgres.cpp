// usage: with_postgres PROGRAM [ARGUMENT...]
// Runs a program with three more arguments: the URLs of empty databases on a throwaway server.

#include <support/postgres_server.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <vector>

int main(int argc, char** argv) try {
  constexpr int skipped = 77;
  if (tacenda::test::postgres_programs().empty()) {
    std::cerr << "TACENDA_POSTGRES is not set\n";
    return std::getenv("TACENDA_NO_SKIPS") == nullptr ? skipped : EXIT_FAILURE;
  }
  tacenda::test::postgres_server server;
  std::array urls{server.new_database(), server.new_database(), server.new_database()};
  std::vector<char*> words(argv + 1, argv + argc);
  words.insert(words.end(), {urls[0].data(), urls[1].data(), urls[2].data(), nullptr});

  pid_t child = 0;
  int state = 1;
  if (::posix_spawn(&child, words[0], nullptr, nullptr, words.data(), environ) == 0) {
    ::waitpid(child, &state, 0);
  }
  return state == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return EXIT_FAILURE;
}

// What the library costs to compile: a policy, the README's program, and an edit to one rule.

#include "benchmark.hpp"
#include "processes.hpp"
#include "samples.hpp"

#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tacenda::bench::compiling {

namespace fs = std::filesystem;

constexpr const char* today = TACENDA_SOURCE_DIR;
constexpr const char* release_commit = "9b9dc33";

/// `use` is an expression of type `bool`, in which `@` stands for an entry.
std::string policy_of(std::size_t entries, const std::string& use) {
  std::ostringstream types;
  std::ostringstream rules;
  std::ostringstream uses;
  for (std::size_t at = 0; at < entries; ++at) {
    const auto name = 'e' + std::to_string(at);
    types << "struct " << name << " {};\n";
    rules << (at == 0 ? "" : ",\n") << "on<" << name
          << ">.needs<shelf>(action::" << (at % 2 == 0 ? "read)" : "write)");
    uses << "count += " << std::string{use}.replace(use.find('@'), 1, name) << ";\n";
  }
  return "#include <tacenda/policy.hpp>\nusing namespace tacenda;\nenum class shelf { none, "
         "reader, writer };\n" +
         types.str() + R"(
    struct notes {
      static constexpr auto axes = tacenda::axes(axis<shelf>(role<shelf::none>(),
          role<shelf::reader>(action::read), role<shelf::writer>(action::read, action::write)));
      static constexpr auto entries = tacenda::entries()" +
         rules.str() + R"();
    };
    int allowed([[maybe_unused]] const gate<notes>& door, shelf held) {
      int count = 0;
    )" + uses.str() +
         "return count; }\n";
}

/// `./dev` names the Botan that it built in CMAKE_PREFIX_PATH.
fs::path botan_headers() {
  const char* named = std::getenv("CMAKE_PREFIX_PATH");
  std::istringstream prefixes{named == nullptr ? "" : named};
  for (std::string prefix; std::getline(prefixes, prefix, ':');) {
    if (fs::exists(prefix + "/include/botan-3")) {
      return prefix + "/include/botan-3";
    }
  }
  return "/usr/include/botan-3";
}

/// The least of three runs, against the headers in `tree`.
double seconds_for(const std::string& name, const std::string& source, const fs::path& tree = today,
                   std::vector<std::string> words = {}) {
  const test::scratch folder;
  test::write_file(folder / "unit.cpp", source);
  words.insert(words.begin(), {"g++", "-std=c++20", "-isystem", botan_headers(), "-c",
                               folder / "unit.cpp", "-o", folder / "unit.o"});
  for (const auto* part : {".", "concepts", "adapters/botan", "adapters/sql", "adapters/sqlite"}) {
    words.insert(words.end(), {"-I", tree / part / "include"});
  }
  cost least;
  for (int round = 0; round < 3; ++round) {
    const auto now = run_program(words, folder / "log");
    least = now.seconds < least.seconds ? now : least;
  }
  std::printf("  %-32s %6.2f CPU s, %5.0f MiB\n", name.c_str(), least.seconds, least.peak_mib);
  return least.seconds;
}

bool policies(std::size_t entries) {
  const auto floor = seconds_for("<string> and <vector>", "#include <string>\n#include <vector>\n");
  bool met = true;
  for (const auto& [use, growth] : {std::pair{"rule_for<notes, @>.admits(held)", 3},
                                    std::pair{"door.authorize<@>({held}, {}).has_value()", 4}}) {
    std::printf("each entry used once, as in %s\n", use);
    const auto fewer = seconds_for(std::to_string(entries) + " entries", policy_of(entries, use));
    const auto more =
        seconds_for(std::to_string(10 * entries) + " entries", policy_of(10 * entries, use));
    met = at_most(5, "against the two headers", fewer / floor) && met;
    met = at_most(growth, "ten times the entries", more / fewer) && met;
  }
  return met;
}

/// The release compiles its own README's program, since today's may use what it lacks.
bool readme_program(const fs::path& release) {
  std::printf("the README's program\n");
  const auto program = test::read_file(fs::path{today} / "examples/quickstart.cpp");
  const auto json = seconds_for("a program of nlohmann/json", R"(
    #include <nlohmann/json.hpp>
    #include <iostream>
    int main() { std::cout << nlohmann::json::parse("[1]") << '\n'; }
  )");
  const auto separate =
      seconds_for("compiled separately", program, today, {"-DTACENDA_SEPARATE_COMPILATION"});
  const auto whole = seconds_for("header-only", program);
  const auto before = seconds_for("header-only, in the release",
                                  test::read_file(release / "examples/quickstart.cpp"), release);
  const bool met = at_most(1.5, "compiled separately, against nlohmann/json", separate / json);
  return at_most(1, "header-only, against the release", whole / before) && met;
}

/// Runs a script in which `$1` is `tree`, and `$2` is today's.
void in_shell(const std::string& script, const fs::path& tree) {
  const test::scratch folder;
  run_program({"bash", "-e", "-o", "pipefail", "-c", script, "bash", tree, today}, folder / "log");
}

/// Adds a statement to the body of `hearing_of`, wherever the tree has that.
void edit_rule(const fs::path& tree) {
  for (const auto* name : {"eligibility.ipp", "eligibility.hpp"}) {
    const auto file = tree / "include/tacenda/turns/rules" / name;
    auto text = test::read_file(file);
    const auto body = text.find_first_of("{;", text.find(" hearing_of(const label&"));
    if (body != std::string::npos && text[body] == '{') {
      test::write_file(file, text.insert(body + 1, " static_cast<void>(0);"));
      return;
    }
  }
  throw std::runtime_error{"there is no body of hearing_of in " + tree.string()};
}

/// The wall time from the edit to the end of the tests of turns, in a tree that is already built.
double seconds_after_edit(const char* name, const fs::path& tree) {
  const std::string build = R"(CCACHE_DISABLE=1 cmake --build "$1/build" --target test_turns)";
  const auto seconds_of = [&](const std::string& script) {
    samples taken;
    taken.time([&] { in_shell(script, tree); });
    return taken.total() / 1'000;
  };
  in_shell(R"(cmake -S "$1" -B "$1/build" -G Ninja -DCMAKE_CXX_COMPILER=g++ \
    -DTACENDA_CCACHE=OFF -DTACENDA_OPTIMISE_COMMAND=OFF)",
           tree);
  in_shell(build, tree);
  edit_rule(tree);
  const auto building = seconds_of(build);
  const auto running = seconds_of(R"(cd "$1/build" && bin/test_turns --report_level=no)");
  std::printf("  %-32s %6.2f s to build, %6.2f s to run\n", name, building, running);
  return building + running;
}

bool edited_rule(const fs::path& release) {
  std::printf("editing one rule, then building and running test_turns\n");
  const test::scratch copy;
  in_shell(R"(cd "$2"; git ls-files -z --cached --others --exclude-standard |
    tar -c --null --ignore-failed-read -T - | tar -x -C "$1")",
           copy.path());
  const auto now = seconds_after_edit("today", copy.path());
  return at_most(0.2, "against the release", now / seconds_after_edit("in the release", release));
}

bool run(std::size_t entries) {
  bool met = policies(entries);
  const test::scratch release;
  in_shell(std::string{R"(git -C "$2" archive )"} + release_commit + R"( | tar -x -C "$1")",
           release.path());
  met = readme_program(release.path()) && met;
  return edited_rule(release.path()) && met;
}

const registered listed{"compile", {"entries in the smaller policy", 40, run}};

}  // namespace tacenda::bench::compiling

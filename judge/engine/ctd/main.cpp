// judge-ctd SCRIPT [--syntax-only] [--whitespace-ok] < INPUT
//
// Exits as an ICPC validator does, or with 2 for a fault of the script. Any other arguments are a
// test's, for its other validators.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "engine/ctd/ctd.hpp"

namespace {

std::string all_of(const std::istream& stream) {
  std::ostringstream text;
  text << stream.rdbuf();
  return std::move(text).str();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  std::ios::sync_with_stdio(false);
  const std::set<std::string_view> flags(argv + 2, argv + argc);
  try {
    const std::ifstream file(argv[1]);
    if (!file) throw judge::ctd::ScriptError(1, "the script cannot be opened");
    const std::string script = all_of(file);
    if (flags.contains("--syntax-only")) {
      judge::ctd::check_syntax(script);
      return 0;
    }
    const auto fault = judge::ctd::validate(
        script, all_of(std::cin),
        {.whitespace_ok = flags.contains("--whitespace-ok") || flags.contains("-w")});
    if (!fault) return 42;
    std::cerr << *fault << '\n';
    return 43;
  } catch (const judge::ctd::ScriptError& error) {
    std::cerr << std::filesystem::path(argv[1]).filename().native() << ':' << error.line()
              << ": error: " << error.what() << '\n';
    return 2;
  }
}

// The start of a validator that runs backwards. The linker's --wrap=main makes this its main().
// ../backward_validator.cpp is the other side.
//
// JUDGE_DERIVE is "suite", "cases SEED COUNT" or "cuts FIRST". The valid inputs to learn from, or
// the one to cut, are the files example-0, example-1 and so on. Each result goes to a file NAME.in,
// and has a line on standard output: its name, and then for each size, after tabs, + or - for
// whether it reaches its upper bound, and the size's name.

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "drawer.hpp"
#include "inputs.hpp"
#include "shrinker.hpp"

namespace judge::derive {
namespace {

constexpr Int kLongestWord = 8;
constexpr std::size_t kMostCuts = 24;
constexpr std::size_t kMostBytesOfCuts = 2 << 20;

std::vector<std::string> read_examples() {
  std::vector<std::string> examples;
  while (std::ifstream file{"example-" + std::to_string(examples.size())}) {
    std::ostringstream text;
    text << file.rdbuf();
    examples.push_back(text.str());
  }
  return examples;
}

// Such as a command or a date, whose length no pattern bounds and no example varies much.
bool is_word(const Examples& examples) {
  return examples.values.size() >= 20 && std::ranges::max(examples.values) <= kLongestWord;
}

// An input without sizes is as large as its first number.
std::string sizes_of(const Structure& structure, const Found& found) {
  std::string sizes;
  const auto add = [&](const Site& site, bool is_reached) {
    sizes += (is_reached ? "\t+" : "\t-") + site.name.substr(0, site.name.find_first_of("\t\n"));
  };
  for (const Site& site : found.outcome.sites) {
    const Rule& rule = rule_of(found.plan, site.id);
    if (!is_size(site, structure[site.id], rule)) continue;
    if (rule.link == Link::equal) {
      add(site, true);  // the size that it follows answers for it
      continue;
    }
    // The bound of an open length is the one that a check gave away.
    const bool is_open = site.kind == Kind::token && site.range.high >= kOpenLength;
    const bool is_borrowed = rule.order == Order::sampled || rule.order == Order::replayed;
    if (is_open && is_borrowed && is_word(structure[site.id].examples)) continue;
    add(site, is_open ? found.is_full_scale && !is_borrowed : site.reached_bound);
  }
  const std::vector<Site>& sites = found.outcome.sites;
  if (sizes.empty() && !sites.empty() && sites.front().kind == Kind::integer) {
    add(sites.front(), sites.front().reached_bound);
  }
  return sizes;
}

void write_input(const std::string& name, const std::string& text, const std::string& sizes = {}) {
  std::ofstream file(name + ".in");
  if (!(file << text).flush()) std::abort();
  std::cout << name << sizes << std::endl;  // flushed, or the next attempt would inherit it
}

void run_command(std::istringstream command) {
  std::string verb;
  std::uint64_t number = 0;
  Int count = 0;
  command >> verb >> number >> count;
  const std::vector<std::string> examples = read_examples();
  if (verb == "cuts") {
    std::size_t cuts = 0;
    std::size_t bytes = 0;
    make_cuts(examples.at(0), number, [&](std::size_t cut, const std::string& text) {
      write_input(std::to_string(cut), text);
      return ++cuts < kMostCuts && (bytes += text.size()) < kMostBytesOfCuts;
    });
    return;
  }
  const Structure structure(examples);
  const Sink sink = [&](const std::string& name, const Found& found) {
    write_input(name, found.outcome.text, sizes_of(structure, found));
  };
  verb == "suite" ? make_suite(structure, sink) : make_cases(structure, number, count, sink);
}

}  // namespace
}  // namespace judge::derive

extern "C" int __real_main(int count, char** arguments);

extern "C" int __wrap_main(int count, char** arguments) {
  const char* command = std::getenv("JUDGE_DERIVE");
  if (command == nullptr) return EXIT_FAILURE;
  judge::derive::set_validator(__real_main, count, arguments);
  judge::derive::run_command(std::istringstream(command));
  return EXIT_SUCCESS;
}

#include "engine/suite/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxTests = 10'000;
constexpr std::size_t kMaxNameLength = 100;

// Changing this rewrites every generated test of every problem.
std::uint32_t seed_for(const std::string& name, const GeneratorCall& call, std::size_t index) {
  const std::string text =
      fmt::format("{}\n{} {}\n{}\n", name, call.generator, join(call.arguments, " "), index);
  return std::stoul(hash_of(Blob(text)).substr(0, 8), nullptr, 16) & 0x7fffffffU;
}

GeneratorCall read_call(const Yaml& command) {
  const std::vector<std::string> words = command.words();
  if (words.empty() || words.front().empty()) {
    command.fail(msg("the call names no generator"),
                 msg("write its name and arguments, as in random n=10"));
  }
  for (const std::string& word : words) {
    if (printable(word) == word && word.find_first_of("\n\t") == std::string::npos) continue;
    command.fail(msg("\"{}\" holds a control character", printable_line(word)), msg("remove it"));
  }
  const fs::path generator = words.front();
  if (generator.is_absolute() || std::ranges::count(generator, fs::path("..")) > 0) {
    command.fail(msg("generator {} lies outside the plan's folder", words.front()),
                 msg("keep it beside the plan, and give its name alone"));
  }
  return {words.front(), {words.begin() + 1, words.end()}, command.where()};
}

std::string read_name(const Yaml& entry) {
  const Yaml& value = entry.required("name", "small-cases");
  const std::string& name = value.text();
  const auto is_allowed = [](char c) { return is_word_character(c) || c == '-' || c == '.'; };
  if (name.empty() || name.size() > kMaxNameLength || !is_word_character(name.front()) ||
      !std::ranges::all_of(name, is_allowed)) {
    value.fail(msg("name \"{}\" cannot name a test's files", printable_line(name)),
               msg("use up to {} of a-z, A-Z, 0-9, _, - and . and start with a letter or a digit",
                   kMaxNameLength));
  }
  return name;
}

// The tests of one entry, named without their folder or number.
std::vector<PlannedTest> read_entry(const Yaml& entry, TestKind kind) {
  entry.allow_only({"name", "run", "count", "input", "answer"});
  PlannedTest test{.kind = kind, .name = read_name(entry), .where = entry.where()};
  const Yaml& run = entry["run"];
  const Yaml& input = entry["input"];
  const Yaml& answer = entry["answer"];
  if (static_cast<bool>(run) == static_cast<bool>(input)) {
    entry.fail(run ? msg("{} has both run and input", test.name)
                   : msg("{} has neither run nor input", test.name),
               msg("give one: a generator call as run, or the text itself as input"));
  }
  if (answer && (run || kind == TestKind::invalid)) {
    answer.fail(msg("only a valid, literal input can have an answer"), msg("remove it"));
  }
  if (input) {
    if (entry["count"])
      entry["count"].fail(msg("a literal input cannot have a count"), msg("remove it"));
    test.input = input.text();
    if (answer) test.answer = answer.text();
    return {test};
  }

  const GeneratorCall call = read_call(run);
  const std::size_t count = entry["count"] ? entry["count"].integer(1, kMaxTests) : 1;
  test.generator = call.generator;
  std::vector<PlannedTest> tests(count, test);
  for (std::size_t index = 1; index <= count; ++index) {
    tests[index - 1].arguments = call.arguments_for(seed_for(test.name, call, index), index);
    if (count > 1) tests[index - 1].name += fmt::format("-{}", index);
  }
  return tests;
}

void read_section(const Yaml& section, TestKind kind, std::vector<PlannedTest>& tests) {
  const std::size_t first = tests.size();
  std::set<std::string> names;
  for (const Yaml& entry : section.items()) {
    for (PlannedTest& test : read_entry(entry, kind)) {
      // Some file systems ignore case.
      if (!names.insert(to_lower(test.name)).second) {
        entry.fail(msg("two tests in {} are named {}", section.key(), test.name),
                   msg("rename one"));
      }
      tests.push_back(std::move(test));
    }
    if (tests.size() > kMaxTests) {
      entry.fail(msg("the plan has more than {} tests", kMaxTests), msg("lower some counts"));
    }
  }

  // Tests run in the order of their names, so the numbers must all be equally wide.
  const std::size_t width = std::max<std::size_t>(3, std::to_string(tests.size() - first).size());
  for (std::size_t i = first; i < tests.size(); ++i) {
    const std::string number =
        kind == TestKind::secret ? fmt::format("{:0{}}-", i - first + 1, width) : "";
    tests[i].name = fmt::format("{}/{}{}", section.key(), number, tests[i].name);
  }
}

}  // namespace

std::vector<std::string> GeneratorCall::arguments_for(std::uint32_t seed, std::size_t index) const {
  std::vector<std::string> filled = arguments;
  if (!contains(join(arguments, " "), "{seed}")) filled.emplace_back("{seed}");
  for (std::string& argument : filled) {
    argument = replace_all(replace_all(argument, "{seed}", std::to_string(seed)), "{index}",
                           std::to_string(index));
  }
  return filled;
}

std::string PlannedTest::origin() const {
  return generator.empty() ? "literal" : generator + " " + join(arguments, " ");
}

std::vector<GeneratorCall> calls_of(const std::vector<PlannedTest>& tests) {
  std::vector<GeneratorCall> calls;
  for (const PlannedTest& test : tests) {
    if (!test.generator.empty()) calls.push_back({test.generator, test.arguments, test.where});
  }
  return calls;
}

Plan read_plan(const Yaml& yaml) {
  yaml.check_version(1);
  yaml.allow_only({"version", "sample", "secret", "invalid_input", "stress"});
  Plan plan;
  read_section(yaml["sample"], TestKind::sample, plan.tests);
  read_section(yaml["secret"], TestKind::secret, plan.tests);
  read_section(yaml["invalid_input"], TestKind::invalid, plan.tests);
  for (const Yaml& call : yaml["stress"].items()) plan.stress.push_back(read_call(call));
  // An emptied file must not pass for the wish to remove every test.
  if (plan.tests.empty() && plan.stress.empty()) {
    yaml.fail(msg("the plan is empty"),
              msg("list tests under secret, as in - {{name: small, run: random}}"));
  }
  return plan;
}

}  // namespace judge

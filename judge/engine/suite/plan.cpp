#include "engine/suite/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxTests = 10'000;
constexpr std::size_t kMaxNameLength = 100;
constexpr std::uint64_t kMaxCopiedBytes = 256 * kMiB;

using Words = std::vector<std::string>;

// Changing this rewrites every generated test of every problem.
std::uint32_t seed_for(const std::string& name, const GeneratorCall& call, std::size_t index) {
  const std::string text =
      fmt::format("{}\n{} {}\n{}\n", name, call.generator, join(call.arguments, " "), index);
  return std::stoul(hash_of(Blob(text)).substr(0, 8), nullptr, 16) & 0x7fffffffU;
}

bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (is_letter(word[1]) || word[1] == '-');
}

bool leaves_its_folder(const fs::path& path) {
  return path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0;
}

std::string read_name(const Yaml& value) {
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

// Tests and groups run in the order of their names, so the numbers must all be equally wide.
std::string numbered(const std::string& name, std::size_t index, std::size_t count,
                     std::size_t least_width) {
  return fmt::format("{:0{}}-{}", index + 1, std::max(least_width, std::to_string(count).size()),
                     name);
}

class PlanReader {
 public:
  PlanReader(const Yaml& yaml, const Problem* problem) : yaml_(yaml), problem_(problem) {}

  Plan read() {
    yaml_.check_version(2);
    if (yaml_["version"]) plan_.version = yaml_["version"].integer(1, 2);
    allow_only(yaml_, "version sample secret invalid_input stress",
               "validator_args output_validator_args valid_output invalid_output");
    plan_.arguments = read_arguments(yaml_, {});
    read_tests(yaml_["sample"], TestKind::sample, "sample");
    read_secret(yaml_["secret"]);
    read_tests(yaml_["invalid_input"], TestKind::invalid, "invalid_input");
    read_tests(yaml_["valid_output"], TestKind::valid_output, "valid_output");
    read_tests(yaml_["invalid_output"], TestKind::invalid_output, "invalid_output");
    for (const Yaml& call : yaml_["stress"].items()) plan_.stress.push_back(read_call(call));
    // An emptied file must not pass for the wish to remove every test.
    if (plan_.tests.empty() && plan_.stress.empty()) {
      yaml_.fail(msg("the plan is empty"),
                 msg("list tests under secret, as in - {{name: small, run: random}}"));
    }
    return std::move(plan_);
  }

 private:
  void require_version_2(const Yaml& value) const {
    if (!value || plan_.version >= 2) return;
    value.fail(msg("{} needs version 2 of the plan", value.key()),
               msg("start the file with version: 2"));
  }

  void allow_only(const Yaml& map, std::string_view keys, std::string_view newer_keys) const {
    for (const std::string& key : split_words(newer_keys)) require_version_2(map[key]);
    map.allow_only(split_words(fmt::format("{} {}", keys, plan_.version >= 2 ? newer_keys : "")));
  }

  std::string filled(const Yaml& place, const std::string& text) const {
    if (plan_.version < 2 || problem_ == nullptr) return text;
    const Constants& constants = problem_->checking->constants;
    std::string result = with_constants(text, constants, place.where());
    for (const std::string& name : constant_names_in(result)) {
      place.fail(msg("the constant {} is not defined", name), fix_for_constant(name, constants));
    }
    return result;
  }

  std::string text_of(const Yaml& value) const { return filled(value, value.text()); }

  Words words_of(const Yaml& value) const {
    Words words = value.words();
    for (std::string& word : words) word = filled(value, word);
    return words;
  }

  PlannedArguments read_arguments(const Yaml& map, PlannedArguments arguments) const {
    if (const Yaml& value = map["validator_args"]) arguments.of_validators = words_of(value);
    if (const Yaml& value = map["output_validator_args"]) arguments.of_checker = words_of(value);
    return arguments;
  }

  GeneratorCall read_call(const Yaml& command) const {
    Words words = words_of(command);
    if (words.empty() || words.front().empty()) {
      command.fail(msg("the call names no generator"),
                   msg("write its name and arguments, as in random n=10"));
    }
    for (const std::string& word : words) {
      if (printable(word) == word && word.find_first_of("\n\t") == std::string::npos) continue;
      command.fail(msg("\"{}\" holds a control character", printable_line(word)), msg("remove it"));
    }
    if (leaves_its_folder(words.front())) {
      command.fail(msg("generator {} lies outside the plan's folder", words.front()),
                   msg("keep it beside the plan, and give its name alone"));
    }
    // At the end, the seed would be taken for the value of a flag such as -big.
    if (plan_.version >= 2 && words.size() > 1 && is_option(words.back()) &&
        !contains(words.back(), "=") && !contains(join(words, " "), "{seed}")) {
      words.insert(std::find_if(words.begin() + 1, words.end(), is_option), "{seed}");
    }
    return {words.front(), {words.begin() + 1, words.end()}, command.where()};
  }

  std::string read_copy(const Yaml& value, TestKind kind) const {
    if (leaves_its_folder(value.text()) || printable_line(value.text(), 4096) != value.text()) {
      value.fail(msg("{} lies outside the plan's folder", printable_line(value.text())),
                 msg("keep it beside the plan, and give its name alone"));
    }
    if (problem_ == nullptr) return {};
    const fs::path file = problem_->location.generators / value.text();
    if (!is_file(file) || !stays_inside(file, problem_->location)) {
      value.fail(msg("there is no file {} beside the plan", value.text()),
                 msg("put it there, or remove this line"));
    }
    std::string bytes = read_whole_file(file, kMaxCopiedBytes);
    // What an editor or git has added may be the very point of an invalid input.
    if (kind == TestKind::invalid) return bytes;
    return replace_all(std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0),
                       "\r\n", "\n");
  }

  // The tests of one entry, named without their folder or number.
  std::vector<PlannedTest> read_entry(const Yaml& entry, TestKind kind, const std::string& group) {
    const bool tests_checker = kind >= TestKind::valid_output;
    allow_only(entry, "name run count input answer", tests_checker ? "copy output" : "copy");
    PlannedTest test{.kind = kind,
                     .name = read_name(entry.required("name", "small-cases")),
                     .where = entry.where()};
    const Yaml& run = entry["run"];
    const Yaml& input = entry["input"];
    const Yaml& copy = entry["copy"];
    const Yaml& answer = entry["answer"];
    if (copy && (run || input)) {
      entry.fail(msg("{} has both copy and {}", test.name, (run ? run : input).key()),
                 msg("keep one"));
    }
    if (!copy && static_cast<bool>(run) == static_cast<bool>(input)) {
      entry.fail(run ? msg("{} has both run and input", test.name)
                     : msg("{} has neither run nor input", test.name),
                 msg("give one: a generator call as run, or the text itself as input"));
    }
    if (answer && (run || kind == TestKind::invalid)) {
      answer.fail(msg("only a valid, literal input can have an answer"), msg("remove it"));
    }
    if (tests_checker) test.output = text_of(entry.required("output", "\"1 2\\n\""));
    if (run) return generated_tests(entry, test, group);

    if (entry["count"]) {
      entry["count"].fail(msg("a literal input cannot have a count"), msg("remove it"));
    }
    test.copied = copy.text_or("");
    test.input = copy ? read_copy(copy, kind) : text_of(input);
    if (answer) test.answer = text_of(answer);
    return {test};
  }

  std::vector<PlannedTest> generated_tests(const Yaml& entry, PlannedTest test,
                                           const std::string& group) {
    const GeneratorCall call = read_call(entry["run"]);
    const std::size_t count = entry["count"] ? entry["count"].integer(1, kMaxTests) : 1;
    const bool varies = entry["count"] && contains(join(call.arguments, " "), "{index}");
    if (count > 1 && !varies) plan_.seeded_calls.emplace(plan_.tests.size(), call);
    test.generator = call.generator;
    const std::string seeded_name = group.empty() ? test.name : group + '/' + test.name;
    std::vector<PlannedTest> tests(count, test);
    for (std::size_t index = 1; index <= count; ++index) {
      tests[index - 1].arguments = call.arguments_for(seed_for(seeded_name, call, index), index);
      if (count > 1) tests[index - 1].name += fmt::format("-{}", index);
      if (test.kind != TestKind::secret || (index > 1 && !varies)) continue;
      for (std::string& word : plan_.secret_calls.emplace_back(call).arguments) {
        word = replace_all(word, "{index}", std::to_string(index));
      }
    }
    return tests;
  }

  void read_tests(const Yaml& list, TestKind kind, const std::string& folder,
                  const std::string& group = {}) {
    std::vector<PlannedTest>& tests = plan_.tests;
    const std::size_t first = tests.size();
    std::set<std::string> names;
    for (const Yaml& entry : list.items()) {
      for (PlannedTest& test : read_entry(entry, kind, group)) {
        // Some file systems ignore case.
        if (!names.insert(to_lower(test.name)).second) {
          entry.fail(msg("two tests in {} are named {}", folder, test.name), msg("rename one"));
        }
        tests.push_back(std::move(test));
      }
      if (tests.size() > kMaxTests) {
        entry.fail(msg("the plan has more than {} tests", kMaxTests), msg("lower some counts"));
      }
    }
    for (std::size_t i = first; i < tests.size(); ++i) {
      std::string& name = tests[i].name;
      if (kind == TestKind::secret) name = numbered(name, i - first, tests.size() - first, 3);
      name.insert(0, folder + '/');
    }
  }

  void read_secret(const Yaml& list) {
    const std::vector<Yaml>& entries = list.items();
    const auto is_group = [](const Yaml& entry) { return entry.is_map() && entry["group"]; };
    if (std::ranges::none_of(entries, is_group))
      return read_tests(list, TestKind::secret, "secret");
    for (const Yaml& entry : entries) {
      if (is_group(entry)) require_version_2(entry["group"]);
    }
    for (const Yaml& entry : entries) {
      if (!is_group(entry)) {
        entry.fail(msg("this test stands outside the groups"),
                   msg("move it to the tests of a group"));
      }
      plan_.groups.push_back(read_group(entry, entries.size()));
    }
  }

  PlannedGroup read_group(const Yaml& entry, std::size_t count) {
    entry.allow_only(split_words(
        "group points score_aggregation include validator_args output_validator_args tests"));
    PlannedGroup group{.title = read_name(entry["group"]),
                       .arguments = read_arguments(entry, plan_.arguments)};
    group.name = "secret/" + numbered(group.title, plan_.groups.size(), count, 1);
    const auto is_namesake = [&](const PlannedGroup& other) {
      return to_lower(other.title) == to_lower(group.title);
    };
    if (group.title == "sample" || std::ranges::any_of(plan_.groups, is_namesake)) {
      entry.fail(msg("two groups are named {}", group.title), msg("rename one"));
    }
    read_score(entry, group);
    read_includes(entry["include"], group);
    if (entry["tests"].items().empty()) {
      entry.fail(msg("group {} has no tests of its own", group.title),
                 msg("add some, or remove it"));
    }
    read_tests(entry["tests"], TestKind::secret, group.name, group.title);
    return group;
  }

  void read_score(const Yaml& entry, PlannedGroup& group) const {
    if (problem_ == nullptr) return;
    const Yaml& aggregation = entry["score_aggregation"];
    if (!problem_->has_scores || problem_->grading != Grading::score_rules) {
      const Yaml& value = entry["points"] ? entry["points"] : aggregation;
      if (!value) return;
      value.fail(msg("{} applies to a scoring problem of format 2025-09 alone", value.key()),
                 msg("remove it, or give the problem type: scoring"));
    }
    const Yaml& points = entry.required("points", "30");
    group.points = parse_integer(text_of(points));
    if (group.points.value_or(-1) < 0 || group.points > 1'000'000) {
      points.fail(msg("points must be a whole number from 0 to 1000000"),
                  msg("write it as points: 30"));
    }
    const Words choices = {"pass-fail", "sum", "min"};
    const std::string word = to_lower(aggregation.text_or(choices.front()));
    if (!is_one_of(word, choices)) {
      aggregation.fail(msg("{} cannot be \"{}\"", aggregation.key(), printable_line(word)),
                       suggest(word, choices));
    }
    if (word == "sum") group.aggregation = ScoreRule::Aggregation::sum;
    if (word == "min") group.aggregation = ScoreRule::Aggregation::min;
  }

  void read_includes(const Yaml& list, PlannedGroup& group) const {
    Words titles = {"sample"};
    for (const PlannedGroup& earlier : plan_.groups) titles.push_back(earlier.title);
    std::set<std::string> names;
    for (const std::string& title : list.texts()) {
      if (!is_one_of(title, titles)) {
        list.fail(msg("includes \"{}\", which is no earlier group", printable_line(title)),
                  suggest(title, titles));
      }
      const auto other = std::ranges::find(plan_.groups, title, &PlannedGroup::title);
      const bool is_sample = other == plan_.groups.end();
      // Only then is sharing tests the same as requiring their group to pass.
      if (group.aggregation != ScoreRule::Aggregation::pass_fail ||
          (!is_sample && other->aggregation != ScoreRule::Aggregation::pass_fail)) {
        list.fail(msg("only pass-fail groups can share their tests"),
                  msg("list the tests in both groups"));
      }
      names.insert(is_sample ? title : other->name);
      if (!is_sample) names.insert(other->includes.begin(), other->includes.end());
    }
    group.includes.assign(names.begin(), names.end());
  }

  const Yaml& yaml_;
  const Problem* problem_;
  Plan plan_;
};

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
  if (!copied.empty()) return "copy " + copied;
  return generator.empty() ? "literal" : generator + " " + join(arguments, " ");
}

std::vector<GeneratorCall> calls_of(const std::vector<PlannedTest>& tests) {
  std::vector<GeneratorCall> calls;
  for (const PlannedTest& test : tests) {
    if (!test.generator.empty()) calls.push_back({test.generator, test.arguments, test.where});
  }
  return calls;
}

Plan read_plan(const Yaml& yaml, const Problem* problem) {
  return PlanReader(yaml, problem).read();
}

Plan load_plan(const Problem& problem) {
  return read_plan(Yaml::load(problem.location.plan_file()), &problem);
}

}  // namespace judge

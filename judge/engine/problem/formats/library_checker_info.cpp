// info.toml. The one place that uses toml++.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#define TOML_ENABLE_FORMATTERS 0
// Version 3.3 asserts that a key is well formed, before the check that reports one that is not.
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge::library_checker {
namespace {

constexpr std::size_t kMaxTests = 10'000;
constexpr std::size_t kMaxLineLength = 1000;  // each dot of a key costs toml++ some stack
// What the site gives; the format has no key for it.
constexpr std::uint64_t kMemoryMib = 1024;

class InfoReader {
 public:
  explicit InfoReader(Problem& problem)
      : problem_(problem),
        folder_(problem.location.description),
        file_(display_path(folder_ / "info.toml")) {}

  void read(const toml::table& info) {
    check_keys(info, "title timelimit forum tests solutions params checker verifier");
    problem_.names["en"] = plain_title(text(info, "title", problem_.id));
    problem_.source = "https://judge.yosupo.jp/problem/" + problem_.id;
    const double seconds = info["timelimit"].value_or(0.0);
    if (!(seconds >= 0.001 && seconds <= 3600)) {
      fail(info, msg("{} must be a number from {} to {}", "timelimit", 0.001, 3600),
           msg("write it as timelimit = 5.0"));
    }
    problem_.limits = {.time = from_seconds(seconds),
                       .margins_are_advice = true,
                       .memory_mib = kMemoryMib,
                       .output_mib = 256};
    if (is_file(folder_ / "task.md")) problem_.statements["en"] = folder_ / "task.md";
    problem_.checking = std::make_shared<Checking>(
        Checking{.checkers = {{inside(info, text(info, "checker", "checker.cpp")), "", true}},
                 .location = problem_.location,
                 .params = params_in(info)});
    problem_.input_validators = {{inside(info, text(info, "verifier", "verifier.cpp")), "", true}};
    for (const toml::table* entry : tables(info, "tests")) read_tests(*entry);
    problem_.set_tests(std::move(problem_.tests));
    read_solutions(info);
    read_grader();
  }

 private:
  std::string where(const toml::node& node) const {
    return fmt::format("{}:{}", file_, node.source().begin.line);
  }

  [[noreturn]] void fail(const toml::node& node, const Message& cause, const Message& fix) const {
    throw UserError(where(node), cause, fix);
  }

  void check_keys(const toml::table& table, std::string_view keys) {
    const std::vector<std::string> known = split_words(keys);
    for (const auto& [key, value] : table) {
      if (is_one_of(key.str(), known)) continue;
      problem_.add_warning({where(value), msg("unknown key \"{}\"", printable_line(key.str())),
                            suggest(key.str(), known)});
    }
  }

  std::string text(const toml::table& table, const char* key,
                   const std::string& fallback = {}) const {
    const toml::node* node = table.get(key);
    if (node == nullptr && !fallback.empty()) return fallback;
    if (node != nullptr && node->is_string()) return node->as_string()->get();
    fail(node != nullptr ? *node : table, msg("{} must be a text", key),
         msg("write it between quotes"));
  }

  bool is_set(const toml::table& table, const char* key) const {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_boolean())
      fail(*node, msg("{} must be true or false", key), msg("write it without quotes"));
    return node != nullptr && node->as_boolean()->get();
  }

  std::vector<const toml::table*> tables(const toml::table& info, const char* key) const {
    std::vector<const toml::table*> found;
    const toml::node* list = info.get(key);
    if (list == nullptr) return found;
    if (!list->is_array() || (!list->as_array()->empty() && !list->is_array_of_tables())) {
      fail(*list, msg("{} must be a list of tables", key), msg("start each with [[{}]]", key));
    }
    for (const toml::node& entry : *list->as_array()) found.push_back(entry.as_table());
    return found;
  }

  fs::path inside(const toml::node& place, const fs::path& relative) const {
    fs::path path = (folder_ / relative).lexically_normal();
    if (is_within(path, folder_) && stays_inside(path, problem_.location)) return path;
    fail(place, msg("the path \"{}\" leaves the package", printable_line(relative.native())),
         msg("keep the file in the problem's folder"));
  }

  static std::string plain_title(std::string title) {
    for (const char* mark : {"$", "\\mathrm", "\\text", "\\"}) title = replace_all(title, mark, "");
    return title;
  }

  Constants params_in(const toml::table& info) const {
    Constants params;
    const toml::table* table = info["params"].as_table();
    if (table == nullptr) return params;
    for (const auto& [key, value] : *table) {
      std::string& macro = params[std::string(key.str())];
      if (value.is_integer()) {
        macro = fmt::format("(long long){}", value.as_integer()->get());
      } else if (value.is_floating_point()) {
        macro = fmt::format("{}", value.as_floating_point()->get());
        if (macro.find_first_of(".e") == std::string::npos) macro += ".0";
      } else if (value.is_string()) {
        macro = fmt::format("\"{}\"", value.as_string()->get());
      } else {
        fail(value, msg("{} must be a number or a text", printable_line(key.str())),
             msg("correct it"));
      }
    }
    return params;
  }

  void read_tests(const toml::table& entry) {
    check_keys(entry, "name number");
    const fs::path maker = inside(entry, fs::path("gen") / text(entry, "name"));
    const std::int64_t count = entry["number"].value_or<std::int64_t>(-1);
    if (count < 0 || count > static_cast<std::int64_t>(kMaxTests - problem_.tests.size())) {
      fail(entry, msg("{} must be a number from {} to {}", "number", 0, kMaxTests),
           msg("lower some counts"));
    }
    const std::string stem = maker.stem();
    const bool is_literal = maker.extension() == ".in";
    if (!is_literal && (contains(stem, "random") || contains(stem, "small")))
      problem_.generators.push_back({maker});
    for (std::int64_t index = 0; index < count; ++index) {
      const std::string name = fmt::format("{}_{:02}", stem, index);
      if (!names_.insert(name).second)
        fail(entry, msg("two tests in {} are named {}", "tests", printable_line(name)),
             msg("rename one"));
      TestCase test{.name = (stem.starts_with("example") ? "sample/" : "secret/") + name,
                    .checking = problem_.checking};
      MissingTest missing{test.name};
      if (is_literal) {
        const fs::path file = inside(entry, maker.parent_path() / (name + ".in"));
        if (!is_file(file))
          fail(entry, msg("there is no file {}", display_path(file)),
               msg("add it, or lower the number"));
        test.input = Blob::of_file(file);
      } else {
        missing.command = {maker, std::to_string(index)};
      }
      problem_.tests.push_back(std::move(test));
      problem_.missing_tests.push_back(std::move(missing));
    }
  }

  Solution solution_named(const toml::node& place, const std::string& name) const {
    return {.name = "sol/" + name,
            .category = "accepted",
            .path = inside(place, fs::path("sol") / name),
            .permitted = {Verdict::accepted},
            .has_expectation = true};
  }

  Solution read_solution(const toml::table& entry) {
    struct Outcome {
      const char *word, *allowance, *category;
      Verdict verdict;
    };
    // `function` needs no action, since a solution without a main gets the grader.
    check_keys(entry, "name expect allow_wa allow_re allow_tle function");
    Solution solution = solution_named(entry, text(entry, "name"));
    const std::string expected = text(entry, "expect", "AC");
    if (const std::vector<std::string> known = {"AC", "WA", "RE", "TLE"};
        !is_one_of(expected, known)) {
      fail(entry, msg("unknown verdict \"{}\"", printable_line(expected)),
           suggest(expected, known));
    }
    std::string category = "accepted";
    for (const auto& [word, allowance, folder, verdict] :
         {Outcome{"WA", "allow_wa", "wrong_answer", Verdict::wrong_answer},
          Outcome{"RE", "allow_re", "run_time_error", Verdict::run_time_error},
          Outcome{"TLE", "allow_tle", "time_limit_exceeded", Verdict::time_limit_exceeded}}) {
      if (expected != word && !is_set(entry, allowance)) continue;
      solution.permitted.push_back(verdict);
      if (expected == word) solution.required = {{verdict}};
      // Solutions of one category share their rule in an export.
      const std::string part = expected == word ? folder : allowance;
      category = category == "accepted" ? part : fmt::format("{}_{}", category, part);
    }
    solution.category = category;
    return solution;
  }

  void read_solutions(const toml::table& info) {
    std::vector<Solution>& solutions = problem_.solutions;
    solutions = {solution_named(info, "correct.cpp")};
    solutions.front().is_model = true;
    for (const toml::table* entry : tables(info, "solutions"))
      solutions.push_back(read_solution(*entry));
    for (const fs::path& file : list_folder(folder_ / "sol")) {
      if (!is_one_of(file.extension().native(), {".cpp", ".py"}) ||
          std::ranges::count(solutions, file, &Solution::path) > 0)
        continue;
      problem_.add_unchecked(file, msg("is not listed in info.toml"),
                             msg("add it under [[solutions]]"));
    }
  }

  void read_grader() {
    std::vector<fs::path> files = list_folder(folder_ / "grader");
    if (!files.empty()) files.insert(files.begin(), common_folder(folder_) / "fastio.h");
    for (const fs::path& file : files) {
      if (!is_file(file)) continue;
      problem_.resources.push_back({.name = file.filename(),
                                    .content = Blob::of_file(file),
                                    .languages = {"cpp"},
                                    .is_for_functions = true});
    }
  }

  Problem& problem_;
  const fs::path folder_;
  const std::string file_;
  std::set<std::string> names_;
};

}  // namespace

void read_info(Problem& problem, std::string_view toml) {
  ProblemLocation& location = problem.location;
  problem.format = Format::library_checker;
  location.solutions = location.description / "sol";
  location.generators = location.description / "gen";
  location.tests = location.description / "in";
  const std::string file = display_path(location.description / "info.toml");
  const std::string text = decode_text(toml).text;
  refuse_unmarked_utf16(file, text);
  if (std::ranges::any_of(split_lines(text),
                          [](const std::string& line) { return line.size() > kMaxLineLength; })) {
    throw UserError(file, msg("has a line of over {} bytes", kMaxLineLength), msg("shorten it"));
  }
  try {
    InfoReader(problem).read(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw UserError(fmt::format("{}:{}", file, error.source().begin.line),
                    msg("not valid TOML: {}", printable_line(error.description())),
                    msg("check the quotes and brackets on this line"));
  }
}

void read_problem(Problem& problem) {
  read_info(problem, read_whole_file(problem.location.description / "info.toml", 256 * kKiB));
  if (is_folder(common_folder(problem.location.description))) return;
  problem.add_warning({display_path(problem.location.description),
                       msg("has no common/ two folders up, so headers may be missing"),
                       msg("copy Library Checker's common/ into the problem's folder")});
}

}  // namespace judge::library_checker

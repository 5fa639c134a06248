// Polygon packages, full and standard. The one place that uses pugixml.

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/polygon_terms.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

using Node = pugi::xml_node;
using Aggregation = ScoreRule::Aggregation;

// Ten for each test of the largest package. Each takes up to 130 bytes once it is parsed.
constexpr std::ptrdiff_t kMaxXmlParts = 5 * kMaxPackageFiles;

struct PolygonTest {
  TestCase test;  // named by its number alone
  std::optional<MissingTest> missing;
  std::string group;
  double points = 0;
  bool is_sample = false;
};

class PolygonReader {
 public:
  explicit PolygonReader(Problem& problem)
      : problem_(problem),
        folder_(problem.location.description),
        where_(display_path(folder_ / "problem.xml")) {}

  void read(const Node& root) {
    const Node judging = root.child("judging");
    Node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) testset = judging.child("testset");
    if (!testset) fail(msg("names no testset"));
    for (const Node& other : judging.children("testset")) {
      const std::string name = other.attribute("name").value();
      if (other == testset || name == "pretests") continue;
      problem_.add_unchecked(where_, msg("the testset \"{}\" is not run", printable_line(name)),
                             msg("move its tests to the main testset"));
    }
    problem_.limits.time = std::chrono::milliseconds(number(testset, "time-limit", 1, 3'600'000));
    problem_.limits.memory_mib = (number(testset, "memory-limit", 1, 1LL << 40) + kMiB - 1) / kMiB;
    problem_.limits.output_mib = 256;
    problem_.limits.margins_are_advice = true;
    read_texts(root);
    read_programs(root.child("assets"), judging);
    read_solutions(root.child("assets").child("solutions"));
    arrange(read_tests(testset), testset.child("groups"));
  }

  [[noreturn]] void fail(const Message& cause) const {
    throw UserError(where_, cause, msg("download the package from Polygon again"));
  }

 private:
  std::int64_t number(const Node& parent, const char* name, std::int64_t low,
                      std::int64_t high) const {
    const std::optional<std::int64_t> value = parse_integer(trim(parent.child_value(name)));
    if (value && *value >= low && *value <= high) return *value;
    fail(msg("{} must be a number from {} to {}", name, low, high));
  }

  fs::path inside(const std::string& relative) const {
    fs::path path = (folder_ / replace_all(relative, "\\", "/")).lexically_normal();
    if (!is_within(path, folder_) || !stays_inside(path, problem_.location)) {
      fail(msg("the path \"{}\" leaves the package", printable_line(relative)));
    }
    return path;
  }

  PackageProgram program_in(const Node& node) const {
    const Node source = node.child("source");
    if (!source.attribute("path")) fail(msg("a {} has no source", node.name()));
    return {inside(source.attribute("path").value()),
            polygon_language(source.attribute("type").value()), true};
  }

  void read_texts(const Node& root) {
    for (const Node& name : root.child("names").children("name")) {
      problem_.names[polygon_tongue(name.attribute("language").value())] =
          name.attribute("value").value();
    }
    for (const char* type : {"application/x-tex", "text/html", "application/pdf"}) {
      for (const Node& statement : root.child("statements").children("statement")) {
        const fs::path file = inside(statement.attribute("path").value());
        if (std::string_view(statement.attribute("type").value()) != type || !is_file(file))
          continue;
        problem_.statements.emplace(polygon_tongue(statement.attribute("language").value()), file);
      }
    }
  }

  void read_programs(const Node& assets, const Node& judging) {
    Checking checking{.max_passes = std::clamp(judging.attribute("run-count").as_uint(1), 1U, 100U),
                      .location = problem_.location};
    if (const Node checker = assets.child("checker")) checking.checkers = {program_in(checker)};
    if (const Node interactor = assets.child("interactor")) {
      checking.interactor = program_in(interactor);
    } else if (checking.max_passes > 1) {
      throw Unsupported(where_, msg("several runs without an interactor are not supported"),
                        msg("give the problem an interactor"));
    } else {
      checking.input_file = fs::path(judging.attribute("input-file").value()).filename();
      checking.output_file = fs::path(judging.attribute("output-file").value()).filename();
      if (checking.input_file == "stdin") checking.input_file.clear();
      if (checking.output_file == "stdout") checking.output_file.clear();
    }
    problem_.checking = std::make_shared<Checking>(checking);
    for (const Node& validator : assets.child("validators").children("validator")) {
      problem_.input_validators.push_back(program_in(validator));
    }
  }

  void read_solutions(const Node& solutions) {
    for (const Node& node : solutions.children("solution")) {
      std::optional<Solution> solution = polygon_solution(node.attribute("tag").value());
      if (!solution) continue;
      const PackageProgram source = program_in(node);
      solution->name = source.path.lexically_relative(folder_);
      solution->path = source.path;
      solution->language = source.language;
      problem_.solutions.push_back(*solution);
    }
  }

  fs::path numbered_file(const Node& testset, const char* key, std::size_t index) const {
    const std::optional<std::string> path = with_number(trim(testset.child_value(key)), index);
    if (!path) fail(msg("{} must hold one %d, as in tests/%02d", key));
    return inside(*path);
  }

  std::vector<PolygonTest> read_tests(const Node& testset) {
    const std::size_t count = number(testset, "test-count", 0, kMaxPackageFiles / 2);
    const std::size_t width = std::max<std::size_t>(2, std::to_string(count).size());
    std::vector<PolygonTest> tests;
    Node node = testset.child("tests").child("test");
    for (std::size_t i = 1; i <= count; ++i, node = node.next_sibling("test")) {
      const fs::path input = numbered_file(testset, "input-path-pattern", i);
      const fs::path answer = numbered_file(testset, "answer-path-pattern", i);
      PolygonTest one{
          .test = {.name = fmt::format("{:0{}}", i, width), .checking = problem_.checking},
          .group = node.attribute("group").value(),
          .points = parse_number(node.attribute("points").value()).value_or(0),
          .is_sample = node.attribute("sample").as_bool()};
      std::vector<std::string>& args = one.test.input_validator_args[""];
      args = {"--testset", testset.attribute("name").as_string("tests")};
      if (!one.group.empty()) args.insert(args.end(), {"--group", one.group});

      const std::vector<std::string> command = split_words(node.attribute("cmd").value());
      if (is_file(input)) {
        one.test.input = Blob::of_file(input);
      } else if (command.empty() || node.attribute("from-file")) {
        problem_.faults.push_back(
            {{display_path(input), msg("is missing, and no one command makes it"),
              msg("download the full package for Linux")},
             true,
             Check::tests});
        continue;
      }
      if (is_file(input) && is_file(answer)) {
        one.test.answer = Blob::of_file(answer);
      } else {
        one.missing = {.command = is_file(input) ? std::vector<std::string>() : command};
      }
      tests.push_back(std::move(one));
    }
    return tests;
  }

  void add(const PolygonTest& one, TestGroup& group) {
    TestCase& test = problem_.tests.emplace_back(one.test);
    test.name = group.name + "/" + test.name;
    if (problem_.has_scores && !test.is_sample()) {
      test.scoring = {.given = TestScoring::Given::allowed, .accepted = one.points};
      if (one.points > 0) test.scoring.max_score = one.points;
    }
    if (one.missing) problem_.missing_tests.push_back({test.name, one.missing->command});
    group.end_test = problem_.tests.size();
  }

  TestGroup start_group(const std::string& name) const {
    return {.name = name, .first_test = problem_.tests.size(), .end_test = problem_.tests.size()};
  }

  static std::string folder_of(const std::string& group) {
    return "secret/" + (group.empty() ? "rest" : replace_all(group, "/", "-"));
  }

  TestGroup scored_group(const std::string& name, const std::vector<const PolygonTest*>& members,
                         const Node& rules) {
    TestGroup group = start_group(folder_of(name));
    double points = 0;
    for (const PolygonTest* member : members) {
      add(*member, group);
      points += member->points;
    }
    const bool is_whole =
        std::string_view(rules.attribute("points-policy").value()) == "complete-group";
    ScoreRule rule{
        is_whole ? Aggregation::pass_fail : Aggregation::sum,
        points > 0 ? points : parse_number(rules.attribute("points").value()).value_or(0)};
    for (const Node& dependency : rules.child("dependencies").children("dependency")) {
      rule.require_pass.push_back(folder_of(dependency.attribute("group").value()));
    }
    group.score_rule = rule;
    return group;
  }

  // In a scoring problem a sample also counts in its group, so it stands in both.
  void arrange(const std::vector<PolygonTest>& tests, const Node& groups) {
    const auto has_points = [](const Node& group) {
      return group.attribute("points").as_double() > 0;
    };
    problem_.has_scores =
        std::ranges::any_of(tests, [](const auto& one) { return one.points > 0; }) ||
        groups.find_child(has_points);
    TestGroup sample = start_group("sample");
    for (const PolygonTest& one : tests) {
      if (one.is_sample) add(one, sample);
    }
    TestGroup secret = start_group("secret");
    std::vector<std::string> order;
    std::map<std::string, std::vector<const PolygonTest*>> members;
    for (const PolygonTest& one : tests) {
      if (!problem_.has_scores && !one.is_sample) add(one, secret);
      if (members[one.group].empty()) order.push_back(one.group);
      members[one.group].push_back(&one);
    }
    if (problem_.has_scores) {
      problem_.grading = Grading::score_rules;
      double total = 0;
      for (const std::string& name : order) {
        secret.groups.push_back(scored_group(
            name, members[name], groups.find_child_by_attribute("group", "name", name.c_str())));
        total += secret.groups.back().score_rule.value_or(ScoreRule()).max_score.value_or(0);
      }
      secret.end_test = problem_.tests.size();
      secret.score_rule = {Aggregation::sum, total};
    }
    problem_.root_group = {.end_test = problem_.tests.size(), .groups = {sample, secret}};
  }

  Problem& problem_;
  fs::path folder_;
  std::string where_;
};

// As in <?xml version="1.0" encoding="utf-8"?>; empty when there is none.
std::string encoding_declared_in(std::string_view xml) {
  if (!xml.starts_with("<?xml")) return {};
  const std::string declaration = replace_all(between(xml, "<?xml", "?>"), "'", "\"");
  const std::size_t key = std::min(declaration.find("encoding"), declaration.size());
  return std::string(between(declaration.substr(key), "\"", "\""));
}

}  // namespace

bool is_polygon_package(const fs::path& folder) {
  return is_file(folder / "problem.xml");
}

// Other tools have a problem.xml too.
bool is_surely_polygon_package(const fs::path& folder) {
  return is_polygon_package(folder) && is_folder(folder / "files");
}

void read_polygon_description(Problem& problem, std::string_view xml) {
  problem.format = Format::polygon;
  const fs::path folder = problem.location.description;
  problem.location.solutions = folder / "solutions";
  problem.location.generators = folder / "files";
  problem.location.tests = folder / "tests";

  PolygonReader reader(problem);
  const std::string where = display_path(folder / "problem.xml");
  const DecodedText decoded = decode_text(xml, encoding_declared_in(xml));
  const std::string& text = decoded.text;
  refuse_unmarked_utf16(where, text);
  if (decoded.used_setting()) problem.add_warning(encoding_warning(where, decoded.encoding));
  if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > kMaxXmlParts)
    reader.fail(msg("has more than {} tags and attributes", kMaxXmlParts));
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) reader.fail(msg("is not valid XML: {}", to_lower(parsed.description())));
  reader.read(document.child("problem"));
}

void read_polygon_package(Problem& problem) {
  read_polygon_description(
      problem, read_whole_file(problem.location.description / "problem.xml", 16 * kMiB));
}

}  // namespace judge

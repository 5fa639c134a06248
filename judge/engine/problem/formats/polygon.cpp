// Polygon packages, full and standard. The one place that uses pugixml.

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/polygon_groups.hpp"
#include "engine/problem/formats/polygon_terms.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {
namespace {

using Node = pugi::xml_node;

// Ten for each test of the largest package. Each takes up to 130 bytes once it is parsed.
constexpr std::ptrdiff_t kMaxXmlParts = 5 * kMaxPackageFiles;

// An older testlib.h would take these arguments for the name of a report.
bool asks_for_its_group(const PackageProgram& checker) {
  const std::string text = is_file(checker.path) ? read_file(checker.path, kMaxSourceBytes) : "";
  return std::ranges::any_of(split_words("checker.group checker.testset --group --testset"),
                             [&](const std::string& sign) { return contains(text, sign); });
}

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
      if (other == testset || trim(other.child_value("test-count")) == "0") continue;
      problem_.add_unchecked(where_, msg("the testset \"{}\" is not run", printable_line(name)),
                             msg("move its tests to the main testset"));
    }
    problem_.limits.time = std::chrono::milliseconds(number(testset, "time-limit", 1, 3'600'000));
    problem_.limits.memory_mib = (number(testset, "memory-limit", 1, 1LL << 40) + kMiB - 1) / kMiB;
    problem_.limits.output_mib = 256;
    problem_.limits.margins_are_advice = true;
    read_texts(root);
    read_programs(root, judging);
    arrange_polygon_tests(read_tests(testset), read_groups(testset.child("groups")), where_,
                          problem_);
    read_solutions(root.child("assets").child("solutions"));
    read_examples();
    name_the_rest(root);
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

  double points_in(const Node& node) const {
    const std::optional<double> points =
        parse_number(trim(node.attribute("points").as_string("0")));
    if (!points || *points < 0)
      fail(msg("\"{}\" is no number of points", printable_line(node.attribute("points").value())));
    return *points;
  }

  // The statement's own texts for the samples, which the setter may have edited.
  void read_examples() {
    if (problem_.statement().extension() != ".tex") return;
    std::size_t count = 0;
    for (const TestCase& sample : problem_.samples()) {
      const fs::path input =
          problem_.statement().parent_path() / fmt::format("example.{:02}", ++count);
      const fs::path output = fs::path(input) += ".a";
      if (!is_file(input) || !is_file(output)) continue;
      problem_.displays[sample.name] = {Blob::of_file(input), Blob::of_file(output)};
    }
  }

  void name_the_rest(const Node& root) {
    const auto name = [&](const Message& cause) {
      problem_.add_unchecked(where_, cause, msg("check it in Polygon"));
    };
    const auto has_tests = [](const Node& program) {
      return program.child("testset").child("tests").child("test");
    };
    for (const Node& asset : root.child("assets").children()) {
      const std::string kind = asset.name();
      if (kind == "scorer") {
        throw Unsupported(where_, msg("a scorer is not supported, so no score would be right"),
                          msg("give the points by tests and groups"));
      }
      if (kind == "checker" && has_tests(asset)) name(msg("the checker's own tests are not run"));
      if (kind == "validators" && asset.find_child(has_tests))
        name(msg("the validator's own tests are not run"));
      if (kind.empty() || !asset.first_child() ||
          is_one_of(kind, {"checker", "interactor", "validators", "solutions"}))
        continue;
      name(msg("the asset \"{}\" is not used", printable_line(kind)));
    }
    if (root.child("stresses").child("list").child("stress")) name(msg("its stresses are not run"));
  }

  void read_resources(const Node& resources, Checking& checking) {
    for (const Node& file : resources.children("file")) {
      const fs::path path = inside(file.attribute("path").value());
      const Resource resource{path.filename(), Blob::of_file(path),
                              polygon_language_codes(file.attribute("for-types").value()),
                              file.attribute("main").as_bool()};
      const auto give_to = [&](const std::vector<PackageProgram>& programs, const Resource& given) {
        for (const PackageProgram& program : programs)
          checking.resources[program.path].push_back(given);
      };
      const std::vector<PackageProgram> interactors =
          checking.interactor ? std::vector{*checking.interactor} : std::vector<PackageProgram>();
      for (const Node& asset : file.child("assets").children("asset")) {
        const std::string kind = to_lower(asset.attribute("name").value());
        if (!is_file(path))
          fail(msg("its resource {} is missing", printable_line(path.filename().native())));
        if (kind == "solution") problem_.resources.push_back(resource);
        if (kind == "checker") give_to(checking.checkers, resource);
        if (kind == "validator") give_to(problem_.input_validators, resource);
        if (kind == "interactor") give_to(interactors, resource);
      }
      // Any other is there for all the jury's programs to read. Sources are found by their
      // includes.
      const bool is_data = is_one_of(to_lower(path.extension().native()),
                                     {".txt", ".dat", ".csv", ".json", ".bin", ".in"});
      if (!is_data || file.child("assets").child("asset") || !is_file(path)) continue;
      for (const auto& programs :
           {checking.checkers, problem_.input_validators, interactors, generators_}) {
        give_to(programs, {resource.name, resource.content});
      }
    }
  }

  void read_programs(const Node& root, const Node& judging) {
    const Node assets = root.child("assets");
    Checking checking{
        .max_passes = std::clamp(judging.attribute("run-count").as_uint(1), 1U, 100U),
        .points_are_percent = judging.attribute("treat-points-from-checker-as-percent").as_bool(),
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
    for (const Node& validator : assets.child("validators").children("validator")) {
      problem_.input_validators.push_back(program_in(validator));
    }
    for (const Node& executable : root.child("files").child("executables").children("executable")) {
      if (executable.child("source").attribute("path"))
        generators_.push_back(program_in(executable));
    }
    read_resources(root.child("files").child("resources"), checking);
    problem_.checking = std::make_shared<Checking>(checking);
  }

  void read_solutions(const Node& solutions) {
    for (const Node& node : solutions.children("solution")) {
      std::optional<Solution> solution = polygon_solution(node.attribute("tag").value());
      if (!solution) continue;
      const PackageProgram source = program_in(node);
      solution->name = source.path.lexically_relative(folder_);
      solution->path = source.path;
      solution->language = source.language;
      for (const Node& extra : node.child("extra-tags").children("extra-tag"))
        add_extra_tag(extra, *solution);
      problem_.solutions.push_back(*solution);
    }
  }

  // What a solution must do on one group.
  void add_extra_tag(const Node& extra, Solution& solution) {
    const std::optional<Solution> meaning = polygon_solution(extra.attribute("tag").value());
    const std::string group = extra.attribute("group").value();
    if (!problem_.has_scores || group.empty() || !meaning || !meaning->has_expectation) {
      problem_.add_unchecked(solution.path, msg("its extra tags are not checked"),
                             msg("check it in Polygon"));
      return;
    }
    solution.part_rules.push_back(
        {polygon_folder_of(group),
         meaning->overall.empty() ? meaning->permitted : package_verdicts(), meaning->overall});
  }

  std::map<std::string, PolygonGroup> read_groups(const Node& list) const {
    std::map<std::string, PolygonGroup> groups;
    for (const Node& node : list.children("group")) {
      const std::string policy = node.attribute("points-policy").as_string("each-test");
      if (!is_one_of(policy, {"each-test", "complete-group"}))
        fail(msg("{} cannot be \"{}\"", "points-policy", printable_line(policy)));
      PolygonGroup& group =
          groups[node.attribute("name").value()] = {points_in(node), policy == "complete-group"};
      for (const Node& dependency : node.child("dependencies").children("dependency")) {
        group.dependencies.emplace_back(dependency.attribute("group").value());
      }
    }
    return groups;
  }

  fs::path numbered_file(const Node& testset, const char* key, std::size_t index) const {
    const std::optional<std::string> path = with_number(trim(testset.child_value(key)), index);
    if (!path) fail(msg("{} must hold one %d, as in tests/%02d", key));
    return inside(*path);
  }

  std::vector<PolygonTest> read_tests(const Node& testset) {
    const std::size_t count = number(testset, "test-count", 0, kMaxPackageFiles / 2);
    const std::size_t width = std::max<std::size_t>(2, std::to_string(count).size());
    const bool tells_checker = std::ranges::any_of(problem_.checking->checkers, asks_for_its_group);
    std::vector<PolygonTest> tests;
    Node node = testset.child("tests").child("test");
    for (std::size_t i = 1; i <= count; ++i, node = node.next_sibling("test")) {
      const fs::path input = numbered_file(testset, "input-path-pattern", i);
      const fs::path answer = numbered_file(testset, "answer-path-pattern", i);
      PolygonTest one{
          .test = {.name = fmt::format("{:0{}}", i, width), .checking = problem_.checking},
          .group = node.attribute("group").value(),
          .points = points_in(node),
          .is_sample = node.attribute("sample").as_bool()};
      std::vector<std::string>& args = one.test.input_validator_args[""];
      args = {"--testset", testset.attribute("name").as_string("tests")};
      if (!one.group.empty()) args.insert(args.end(), {"--group", one.group});
      if (tells_checker) one.test.output_validator_args = args;

      const std::vector<std::string> command = split_command(node.attribute("cmd").value());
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

  Problem& problem_;
  fs::path folder_;
  std::string where_;
  std::vector<PackageProgram> generators_;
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

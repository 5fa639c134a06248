#include "engine/suite/explanation.hpp"

#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/grading/wording.hpp"
#include "engine/suite/program_sources.hpp"

namespace judge {
namespace {

constexpr const char* kProtocolVersion = "1";
// Far below a validator's, since a contestant waits for it after a verdict.
constexpr std::chrono::seconds kTimeLimit{5};
constexpr std::uint64_t kMaxOutputBytes = 8 * kMiB;

}  // namespace

Explainer::Explainer(Engine& engine, const Problem& problem, const fs::path& path)
    : program_(engine, read_package_program({path}, *problem.checking, engine.languages()), {0}),
      limits_{.cpu_time = kTimeLimit,
              .memory_bytes = problem.limits.validation_memory_mib * kMiB,
              .output_bytes = kMaxOutputBytes} {
  program_.prepare();
}

std::string Explainer::text(const TestCase& test, std::string_view language) {
  return run("text", test, language);
}

std::string Explainer::svg(const TestCase& test, std::string_view language) {
  std::string picture = run("svg", test, language);
  if (!picture.empty() && !(contains(picture, "<svg") && picture.ends_with(">\n"))) {
    throw UserError(program_.name(), msg("printed no SVG picture on {}", test.name),
                    msg("when its first argument is svg, print one SVG document, or nothing"));
  }
  return picture;
}

std::string Explainer::run(const std::string& format, const TestCase& test,
                           std::string_view language) {
  const RunResult result =
      program_.run({.arguments = {format, std::string(language), kProtocolVersion},
                    .limits = limits_,
                    .input = test.input},
                   0);
  if (!program_.ended_normally(result)) {
    throw UserError(program_.name(),
                    msg("failed to make the {} for {}: {}", format, test.name,
                        with_last_line(describe_tool_ending(result, limits_), result.errors)),
                    msg("correct the explainer; it must exit with 0 on every valid input"));
  }
  const std::string output = printable(trim_end(decode_text(result.output.text()).text));
  return output.empty() ? output : output + '\n';
}

std::optional<fs::path> find_explainer(Engine& engine, const Problem& problem) {
  std::vector<fs::path> programs;
  std::optional<fs::path> in_unknown_language;
  for (const fs::path& path : list_folder(problem.location.description)) {
    if (path.stem() != "explainer") continue;
    if (is_folder(path) ? !path.has_extension() : bool(engine.languages().by_extension(path))) {
      programs.push_back(path);
    } else if (is_file(path) && !is_one_of(path.extension().native(), {"", ".md", ".txt"})) {
      in_unknown_language = path;
    }
  }
  if (programs.size() > 1) {
    throw UserError(display_path(programs[1]),
                    msg("is a second explainer, beside {}", programs[0].filename().string()),
                    msg("keep one of them"));
  }
  return programs.empty() ? in_unknown_language : programs.front();
}

std::optional<std::string> explanation_of(Engine& engine, const Problem& problem, const Blob& input,
                                          std::string_view language) {
  try {
    const std::optional<fs::path> path = find_explainer(engine, problem);
    if (!path) return std::nullopt;
    std::string text = Explainer(engine, problem, *path).text({.input = input}, language);
    if (text.empty()) return std::nullopt;
    return text;
  } catch (const Error&) {
    return std::nullopt;  // judge verify and judge explain say what is wrong
  }
}

}  // namespace judge

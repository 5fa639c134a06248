#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "contestant/submit/explain_report.hpp"
#include "engine/suite/explanation.hpp"
#include "engine/suite/own_input.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

ExitCode explain(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Engine& engine = call.engine;
  if (!arguments.has("--problem")) {
    throw UserError("", msg("the problem is not named"),
                    msg("add -p PROBLEM; judge list shows the ids"));
  }
  const Problem problem = engine.load(engine.catalogue().find(arguments.text("--problem")));
  const fs::path file = arguments.text("INPUT");
  const std::string bytes = read_typed_input(file);

  const Style style = Style::of_stdout();
  ProgressLine progress;
  progress.show(msg("Solving"));
  const TestCase test =
      test_from_input(engine, problem, file == "-" ? "input" : display_path(file), bytes);
  progress.clear();
  // At once, so that a broken explainer does not withhold it.
  if (!call.json) print_out(format_answer(problem, test, style));

  std::optional<Explainer> explainer;
  std::string explanation;
  if (const std::optional<fs::path> path = find_explainer(engine, problem)) {
    progress.show(msg("Explaining"));
    explainer.emplace(engine, problem, *path);
    explanation = explainer->text(test, call.json ? "en" : style.language());
    progress.clear();
  }
  if (!call.json && !explanation.empty()) print_out(format_explanation(explanation, style));
  if (!call.json && !explainer) {
    print_out("\n  " + style.dim(style.say("This problem has no explainer.")) + '\n');
  }

  if (arguments.has("--svg")) {
    const fs::path svg_file = arguments.text("--svg");
    const std::string picture = explainer ? explainer->svg(test, style.language()) : "";
    if (picture.empty()) {
      throw UserError(display_path(svg_file),
                      explainer
                          ? msg("was not written: the explainer draws no picture of this input")
                          : msg("was not written: the problem has no explainer to draw it"),
                      msg("leave out --svg"));
    }
    write_file(svg_file, picture);
    if (!call.json) {
      print_out("\n  " + style.say("Wrote {}", printable_line(display_path(svg_file), 4096)) +
                '\n');
    }
  }
  if (call.json) {
    print_out(explanation_json(problem, test, explanation, engine.sandbox().level()).dump());
  }
  return ExitCode::passed;
}

}  // namespace

Command explain_command() {
  using enum Parameter::Kind;
  return {"explain",
          message_id("Show the answer to an input, and how it is reached"),
          {{operand, "INPUT", message_id("A file with the input; - reads standard input")},
           {option, "--problem", message_id("An id or a package folder"), "PROBLEM", "-p"},
           {option, "--svg", message_id("Also write the explanation as a picture"), "FILE"}},
          explain};
}

}  // namespace judge

#include "setter/booklet/booklet.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/options.hpp"
#include "result/progress.hpp"
#include "setter/booklet/pdf.hpp"

namespace judge {
namespace {

std::string booklet_language(const Arguments& arguments) {
  if (!arguments.has("--lang")) return user_language();
  std::string language = arguments.text("--lang");
  if (language.size() < 2 ||
      !std::ranges::all_of(language, [](char c) { return is_letter(c) || c == '-'; })) {
    throw UserError("", msg("\"{}\" is no code of a language", printable_line(language)),
                    msg("give one such as en or ko"));
  }
  return to_lower(language.substr(0, 2)) + language.substr(2);
}

ExitCode run_booklet(const Invocation& call) {
  const fs::path path = call.arguments.text("--output");
  const std::string extension = to_lower(path.extension().native());
  if (extension != ".html" && extension != ".pdf") {
    throw UserError("", msg("booklet needs a file to write"),
                    msg("add -o FILE.pdf or -o FILE.html"));
  }
  const BookletOptions options{booklet_language(call.arguments), call.arguments.has("--solutions")};
  const fs::path browser = extension == ".pdf" ? find_browser() : fs::path();
  const Programme programme =
      programme_of(call.engine.catalogue(), call.arguments.texts("PROBLEM"));
  ProgressLine progress;
  progress.show(msg("Writing"));
  Booklet booklet = make_booklet(call.engine, programme, options);
  write_file(path, browser.empty() ? booklet.html : print_to_pdf(browser, programme, booklet));
  progress.clear();

  const Style style = Style::of_stdout();
  std::string report;
  Json::Array problems;
  Json::Array findings;
  bool is_whole = true;
  for (std::size_t i = 0; i < programme.problems.size(); ++i) {
    const ListedProblem& problem = programme.problems[i];
    problems.push_back(Json::object({{"problem", problem.location.id}, {"label", problem.label}}));
    report += format_findings(booklet.findings[i].all(), style);
    for (const Finding& finding : booklet.findings[i].all()) {
      findings.push_back(finding_json(problem.location.id, finding));
      is_whole &= !finding.is_error();
    }
  }
  const std::string shown = printable_line(path.native(), 4096);
  report += is_whole ? style.good("✓ " + style.say("Wrote {}", shown))
                     : style.bad("✗ " + style.say("Wrote {}, but it is not fit to print", shown));
  print_out(call.json ? Json::object({{"ok", is_whole},
                                      {"output", path.native()},
                                      {"problems", problems},
                                      {"findings", findings}})
                            .dump()
                      : report + '\n');
  return is_whole ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command booklet_command() {
  using enum Parameter::Kind;
  return {
      "booklet",
      message_id("Write the problem set, or the editorial, for printing"),
      {problems_parameter(),
       {option, "--output", message_id("The file to write: NAME.pdf or NAME.html"), "FILE", "-o"},
       {flag, "--solutions", message_id("Print the editorials in place of the statements")},
       {option, "--lang", message_id("The language, such as en or ko (default: yours)"), "TEXT"}},
      run_booklet};
}

}  // namespace judge

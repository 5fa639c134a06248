#include "setter/mutate/mutate_report.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/excerpt.hpp"

namespace judge {
namespace {

std::string place_of(const Escape& escape) {
  return fmt::format("{}:{}", printable_line(display_path(escape.file), 4096), escape.line);
}

// Gaps that one input closes stand together above it.
std::string format_gaps(const std::vector<Escape>& gaps, const Style& style) {
  std::string text;
  std::vector<bool> shown(gaps.size());
  for (std::size_t first = 0; first < gaps.size(); ++first) {
    if (shown[first]) continue;
    const Blob& input = gaps[first].counterexample->input();
    text += '\n';
    for (std::size_t i = first; i < gaps.size(); ++i) {
      const Counterexample& found = *gaps[i].counterexample;
      if (!(found.input() == input)) continue;
      shown[i] = true;
      text += fmt::format("  {} {}: {}\n    {}\n    {}: {}\n", style.bad(style.say("gap")),
                          style.bold(place_of(gaps[i])), style.translate(gaps[i].change),
                          style.dim(printable_line(gaps[i].code)), code_of(found.result.verdict),
                          style.translate(found.result.reason));
    }
    text += format_excerpt(input, style);
  }
  return text;
}

std::string format_undecided(const MutationTest& test, const Style& style) {
  if (test.undecided.empty()) return "";
  std::vector<std::vector<std::string>> rows = {{"  " + style.say("Undecided"), style.say("Cases"),
                                                 style.say("Change"), style.say("The line then")}};
  for (const Escape& escape : test.undecided) {
    rows.push_back(
        {fmt::format("  {}:{}", printable_line(escape.file.filename().string()), escape.line),
         std::to_string(escape.cases), style.translate(escape.change),
         printable_line(escape.code, 60)});
  }
  return fmt::format(
      "\n{}  {}\n", format_table(rows, "lrll", style),
      style.dim(test.has_generators
                    ? style.say("No input caught these. Each is harmless, or needs an input that "
                                "the generators seldom make.")
                    : style.say("No input was tried on these: the plan calls no generator.")));
}

std::string format_summary(const MutationTest& test, const Style& style) {
  const std::string verdict =
      test.gaps.empty()
          ? style.good("✓ " + style.say("No gap found"))
          : style.bad("✗ " + style.translate(plural(test.gaps.size(), "{} gap", "{} gaps")));
  const Message fates =
      plural(test.mutants(), "{} mutant: {} killed, {} undecided",
             "{} mutants: {} killed, {} undecided", test.killed, test.undecided.size());
  const std::size_t tried = test.mutants() + test.not_compiled + test.duplicates;
  Message changes =
      plural(test.changes, "{1} of {0} change tried", "{1} of {0} changes tried", tried);
  if (tried < test.changes) changes = msg("{} (see --mutants)", changes);
  std::string text =
      fmt::format("\n{}  {}\n  {}\n", verdict, style.translate(fates),
                  style.dim(style.say("{} · {} did not compile · {} repeated a binary", changes,
                                      test.not_compiled, test.duplicates)));
  if (test.added > 0) {
    const Message added = plural(test.added, "Added {} input to {}, and generated the tests.",
                                 "Added {} inputs to {}, and generated the tests.",
                                 printable_line(display_path(test.problem.plan_file()), 4096));
    text += "  " + style.translate(added) + '\n';
  } else if (!test.gaps.empty()) {
    text += "  " + style.say("--add puts these inputs in the plan.") + '\n';
  }
  return text;
}

std::vector<Json> escapes_json(const std::vector<Escape>& escapes) {
  std::vector<Json> items;
  for (const Escape& escape : escapes) {
    Json& item = items.emplace_back(Json::object({{"file", display_path(escape.file)},
                                                  {"line", escape.line},
                                                  {"change", escape.change},
                                                  {"code", escape.code},
                                                  {"cases", escape.cases}}));
    if (const auto& found = escape.counterexample) {
      item.add("input", found->input().text())
          .add("verdict", code_of(found->result.verdict))
          .add("reason", found->result.reason);
    }
  }
  return items;
}

}  // namespace

std::string format_mutation_test(const MutationTest& test, const Style& style) {
  return fmt::format("{} · {} · {}\n", style.accent(printable_line(test.problem.id)),
                     style.translate(plural(test.solutions, "{} solution", "{} solutions")),
                     style.translate(plural(test.tests, "{} test", "{} tests"))) +
         format_undecided(test, style) + format_gaps(test.gaps, style) +
         format_summary(test, style);
}

Json mutation_test_json(const MutationTest& test) {
  return Json::object({{"problem", test.problem.id},
                       {"mutants", test.mutants()},
                       {"killed", test.killed},
                       {"gaps", escapes_json(test.gaps)},
                       {"undecided", escapes_json(test.undecided)},
                       {"changes", test.changes},
                       {"combinations", test.combinations},
                       {"not_compiled", test.not_compiled},
                       {"duplicates", test.duplicates},
                       {"added", test.added}});
}

Message activity_of(MutateStep step) {
  switch (step) {
    case MutateStep::testing:
      return msg("Running the suite on mutants");
    case MutateStep::searching:
      return msg("Searching for inputs that catch the survivors");
    case MutateStep::shrinking:
      return msg("Shrinking");
    case MutateStep::adding:
      return msg("Generating the tests");
    case MutateStep::preparing:
      break;
  }
  return msg("Compiling the problem's programs");
}

}  // namespace judge

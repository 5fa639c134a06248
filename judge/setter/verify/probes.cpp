// Tests of the setter's own programs, which nobody has to write.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "setter/verify/checks.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxProbedBytes = kMiB;
constexpr std::string_view kBinaryJunk = "\xFF\xFE\x01 ?\x7F\n\n\xC0\n";

// Spread from the smallest to the largest that is quick to run.
std::vector<const TestCase*> tests_to_probe(const Problem& problem, std::size_t count) {
  std::vector<std::pair<std::uint64_t, const TestCase*>> by_size;
  for (const TestCase& test : problem.tests) {
    if (const std::uint64_t size = test.input.size(); size <= kMaxProbedBytes)
      by_size.emplace_back(size, &test);
  }
  std::ranges::sort(by_size);
  count = std::min(count, by_size.size());
  std::vector<const TestCase*> tests;
  tests.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    tests.push_back(by_size[i * (by_size.size() - 1) / std::max<std::size_t>(count - 1, 1)].second);
  return tests;
}

// Nothing for a text to which the change does not apply.
using Damage = std::optional<std::string> (*)(const std::string& text);

bool is_small_integer(std::string_view word) {
  return word.size() <= 7 && parse_integer(word).has_value();
}

bool has_only_integers(std::string_view line) {
  const std::vector<std::string> words = split_words(line);
  return !words.empty() && std::ranges::all_of(words, [](const std::string& word) {
    return parse_integer(word).has_value();
  });
}

struct InputProbe {
  std::string_view what;  // a message_id()
  Damage damage;
};

const std::array<InputProbe, 5> kInputProbes = {{
    {message_id("binary junk"),
     [](const std::string&) { return std::optional(std::string(kBinaryJunk)); }},
    // A first word that stands alone in the input, or is long, may be a string of digits.
    {message_id("a leading zero"),
     [](const std::string& text) {
       const std::string_view first = std::string_view(text).substr(0, text.find_first_of(" \n"));
       const bool is_number =
           is_small_integer(first) && is_digit(first[0]) && first.size() < trim(text).size();
       return is_number ? std::optional('0' + text) : std::nullopt;
     }},
    {message_id("a spare token"),
     [](const std::string& text) {
       const std::string_view all = trim_end(text);
       return has_only_integers(all.substr(all.rfind('\n') + 1))
                  ? std::optional(std::string(all) + " x\n")
                  : std::nullopt;
     }},
    {message_id("CRLF line ends"),
     [](const std::string& text) {
       return contains(text, "\n") ? std::optional(replace_all(text, "\n", "\r\n")) : std::nullopt;
     }},
    {message_id("no last line end"),
     [](const std::string& text) {
       return text.size() > 1 && text.ends_with('\n') && !text.ends_with("\n\n")
                  ? std::optional(text.substr(0, text.size() - 1))
                  : std::nullopt;
     }},
}};

// On every test, since a change may happen to leave one valid.
bool is_always_accepted(const InputProbe& probe, const std::vector<const TestCase*>& tests,
                        ProblemPrograms& programs) {
  return std::ranges::all_of(tests, [&](const TestCase* original) {
    const std::optional<std::string> text = probe.damage(original->input.text());
    if (!text) return false;
    TestCase test = *original;
    test.input = Blob(*text);
    try {
      const std::optional<Validation> validation = programs.validate(test, 0);
      return validation && validation->by_all && !validation->rejection;
    } catch (const UserError&) {
      return false;  // passing a limit is no way of accepting
    }
  });
}

// With its first token, and apart from that its last, replaced by each kind of junk.
std::vector<std::pair<Message, std::string>> garbled(const std::string& output) {
  const std::string_view all = trim(output);
  const std::size_t first_end = std::min(all.find_first_of(" \n"), all.size());
  const std::size_t last_start = all.find_last_of(" \n") + 1;
  std::vector<std::pair<Message, std::string>> outputs = {
      {msg("binary junk"), std::string(kBinaryJunk)},
      {msg("half of a right output"), output.substr(0, output.size() / 2)},
      {msg("a right output without its last token"), std::string(all.substr(0, last_start))}};
  for (const std::string junk : {"junk", "-1", "0", "nan", "2000000000", "99999999999999999999"}) {
    outputs.emplace_back(msg("a right output with {} for its first token", junk),
                         junk + std::string(all.substr(first_end)) + '\n');
    if (last_start == 0) continue;
    outputs.emplace_back(msg("a right output with {} for its last token", junk),
                         std::string(all.substr(0, last_start)) + junk + '\n');
  }
  return outputs;
}

class CheckerProbe {
 public:
  CheckerProbe(Engine& engine, const Problem& problem, Findings& findings)
      : problem_(problem),
        runner_(engine, problem.checking, 1),
        findings_(findings),
        where_(display_path(problem.checking->checkers.front().path)) {}

  // False once the checker has failed, which it is likely to do again.
  bool try_on(const TestCase& test, const std::string& right) {
    try {
      if (trim(right).empty() || !runner_.check(test, Blob(right), 0).checked.accepted) return true;
    } catch (const ToolFailure&) {
      return false;  // running the solutions reports that
    }
    try {
      ++tests_;
      took_empty_ += check(test, msg("an empty output"), "").accepted ? 1 : 0;
      took_more_ += check(test, msg("a right output with more after it"),
                          std::string(trim_end(right)) + "\njunk\n")
                            .accepted
                        ? 1
                        : 0;
      try_spacing(test, right);
      const std::string first = split_words(right.substr(0, kKiB) + " x").front();
      if (parse_number(first)) {
        const std::string nan = "nan" + std::string(trim(right).substr(first.size())) + '\n';
        took_nan_ +=
            check(test, msg("a right output with {} for its first token", "nan"), nan).accepted ? 1
                                                                                                : 0;
      }
      for (const auto& [what, output] : garbled(right)) check(test, what, output);
      return true;
    } catch (const UserError& error) {
      findings_.error(Check::outputs, error);
      return false;
    }
  }

  // One test's answer may well be "any list, even an empty one".
  void conclude() {
    if (tests_ > 0 && took_nan_ == tests_ && took_empty_ < tests_) {
      findings_.warning(
          Check::outputs,
          {where_, msg("accepts nan in place of a number"),
           msg("accept when the error is small, rather than reject when it is large")});
    }
    if (tests_ > 0 && took_empty_ == tests_) {
      findings_.error(Check::outputs, {where_, msg("accepts an empty output"),
                                       msg("make it require every token of the answer")});
    } else if (tests_ > 0 && took_more_ == tests_) {
      findings_.warning(Check::outputs, {where_, msg("accepts a right output with more after it"),
                                         msg("make it require the end of the output")});
    }
  }

 private:
  CheckerResult check(const TestCase& test, const Message& what, const std::string& output) {
    try {
      return runner_.check(test, Blob(output), 0).checked;
    } catch (const ToolFailure& failure) {
      throw UserError(where_, msg("fails on {}, for {}: {}", what, test.name, failure.cause()),
                      msg("make it reject whatever it cannot read, or a contestant gets JE"));
    }
  }

  void try_spacing(const TestCase& test, const std::string& right) {
    if (is_one_of("space_change_sensitive", test.output_validator_args)) return;
    const std::string bare(trim_end(right));
    const std::pair<Message, std::string> outputs[] = {
        {msg("no last line end"), bare},
        {msg("an empty line at the end"), bare + "\n\n"},
        {msg("a space at the end of each line"), replace_all(bare, "\n", " \n") + " \n"}};
    for (const auto& [what, output] : outputs) {
      const CheckerResult checked = check(test, what, output);
      if (checked.accepted) continue;
      // The older formats leave spacing to the checker.
      findings_.add(
          problem_.format == Format::icpc ? Finding::Severity::error : Finding::Severity::warning,
          Check::outputs,
          {where_, msg("rejects a right output that has {}", what),
           msg("make it read tokens; if spacing counts, pass it space_change_sensitive")});
    }
  }

  const Problem& problem_;
  TestRunner runner_;
  Findings& findings_;
  const std::string where_;
  std::size_t tests_ = 0, took_empty_ = 0, took_more_ = 0, took_nan_ = 0;
};

}  // namespace

void probe_validators(ProblemPrograms& programs, const Problem& problem, Findings& findings) {
  const std::vector<const TestCase*> tests = tests_to_probe(problem, 5);
  if (tests.empty() || problem.input_validators.empty()) return;
  Message accepted;
  for (const InputProbe& probe : kInputProbes) {
    if (!is_always_accepted(probe, tests, programs)) continue;
    const Message what(probe.what, {});
    accepted = accepted.empty() ? what : msg("{}; {}", accepted, what);
  }
  if (accepted.empty()) return;
  findings.warning(Check::invalid_input,
                   {display_path(problem.input_validators.front().path),
                    msg("no validator rejects an input with: {}", accepted),
                    msg("read the bytes strictly, as judge's kit and testlib do")});
}

void probe_checker(Engine& engine, ProblemPrograms& programs, const Problem& problem,
                   Findings& findings) {
  if (problem.checking->checkers.empty() || problem.checking->is_dialogue()) return;
  CheckerProbe probe(engine, problem, findings);
  for (const TestCase* test : tests_to_probe(problem, 3)) {
    // An answer may be only a hint for the checker.
    std::optional<Blob> right;
    try {
      right = programs.solve(*test, 0);
    } catch (const UserError&) {
      continue;  // running the solutions reports that
    }
    if (right && right->size() <= kMaxProbedBytes && !probe.try_on(*test, right->text())) break;
  }
  probe.conclude();
}

}  // namespace judge

#include "result/result.hpp"

#include <algorithm>

#include "base/in_language.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

Message compile_error_reason(const BuildReport& build) {
  const std::vector<std::string> lines = split_lines(build.log);
  for (const std::string& line : lines) {
    if (contains(line, "error: ") || contains(line, "undefined reference")) {
      return Message::verbatim(printable_line(line));
    }
  }
  return lines.empty() ? msg("it does not compile")
                       : Message::verbatim(printable_line(lines.back()));
}

std::string ProblemOutline::name(const std::string& language) const {
  return in_language(names, language, id);
}

std::size_t Result::passed() const {
  return std::ranges::count(tests, Verdict::accepted, &TestResult::verdict);
}

bool Result::is_perfect() const {
  return verdict == Verdict::accepted && (!scorecard || scorecard->is_best);
}

const Scorecard::Group* Result::score() const {
  return scorecard && scorecard->has_scores ? &scorecard->whole : nullptr;
}

const TestResult* Result::evidence_test() const {
  if (!evidence) return nullptr;
  const auto found = std::ranges::find(tests, evidence->index, &TestResult::index);
  return found == tests.end() ? nullptr : &*found;
}

void Result::drop_notes_on_other_sites() {
  std::erase_if(notes, [](const Note& note) { return note.kind == Note::Kind::other_site; });
}

}  // namespace judge

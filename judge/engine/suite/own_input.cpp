#include "engine/suite/own_input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxInputBytes = 256 * kMiB;

struct Tidied {
  std::string text;
  std::vector<std::size_t> origins;  // each line's number in the user's file
};

enum class Tidying { of_the_edges, of_all_spacing };

Tidied tidy(const std::string& text, Tidying tidying) {
  const bool thorough = tidying == Tidying::of_all_spacing;
  const std::vector<std::string> lines =
      split_lines(trim_end(thorough ? replace_all(text, "\xc2\xa0", " ") : text));
  Tidied tidied;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string line =
        thorough ? join(split_words(lines[i]), " ") : std::string(trim_end(lines[i]));
    if (line.empty() && (thorough || tidied.text.empty())) continue;
    tidied.text += line + '\n';
    tidied.origins.push_back(i + 1);
  }
  return tidied;
}

// The kit's validators name a line of what they were given, which may have lost blank ones.
[[noreturn]] void refuse(const std::string& name, Rejection rejection, const Tidied& tidied) {
  std::string where = name;
  if (const std::optional<std::size_t> line = rejection.line(); line && !tidied.origins.empty()) {
    const std::size_t own =
        *line <= tidied.origins.size() ? tidied.origins[*line - 1] : tidied.origins.back() + 1;
    where += fmt::format(":{}", own);
    rejection.set_line(own);
  }
  throw UserError(where, msg("is not a valid input: {}", rejection.describe()),
                  msg("correct it; judge show has the input's rules"));
}

}  // namespace

TestCase test_from_input(ProblemPrograms& programs, const Problem& problem, const std::string& name,
                         std::string_view bytes) {
  for (const SuiteFault& fault : programs.faults()) {
    const bool has_no_validator =
        fault.kind == SuiteFault::Kind::validator && problem.input_validators.empty();
    const bool needs_no_reference =
        fault.kind == SuiteFault::Kind::reference && problem.checking->is_dialogue();
    if (!has_no_validator && !needs_no_reference) throw UserError(fault.error);
  }
  TestCase test = problem.new_test("secret/");
  test.name = name;
  const auto rejection_of = [&](const std::string& text) {
    test.input = Blob(text);
    return programs.validate(test, 0).value_or(Validation()).rejection;
  };
  const std::string text = decode_text(bytes).text;
  if (rejection_of(tidy(text, Tidying::of_the_edges).text)) {
    const Tidied thorough = tidy(text, Tidying::of_all_spacing);
    const std::optional<Rejection> rejection = rejection_of(thorough.text);
    // In some problems the spaces and the blank lines are data.
    if (rejection && rejection_of(text)) refuse(name, *rejection, thorough);
  }
  test.answer = programs.solve(test, 0).value_or(Blob());
  return test;
}

TestCase test_from_input(Engine& engine, const Problem& problem, const std::string& name,
                         std::string_view bytes) {
  ProblemPrograms programs(engine, problem, {}, ProblemPrograms::Unavailable::skip);
  for (const SuiteFault& skipped : programs.skipped()) {
    if (skipped.kind == SuiteFault::Kind::reference) throw UserError(skipped.error);
  }
  return test_from_input(programs, problem, name, bytes);
}

std::string read_typed_input(const fs::path& file) {
  std::string bytes =
      file == "-" ? read_all(STDIN_FILENO, kMaxInputBytes) : read_file(file, kMaxInputBytes);
  if (bytes.size() > kMaxInputBytes) {
    throw UserError(display_path(file), msg("is larger than {}", format_bytes(kMaxInputBytes)),
                    msg("give a smaller input"));
  }
  return bytes;
}

}  // namespace judge

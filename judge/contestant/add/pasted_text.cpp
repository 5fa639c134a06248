#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/add/copied_problem.hpp"

namespace judge {
namespace {

using Lines = std::span<const std::string>;

// Pages are full of non-breaking spaces. Hangul may come decomposed, as from macOS: it is composed
// where a line is compared, but a sample keeps its bytes.
std::vector<std::string> lines_of(std::string_view bytes) {
  return split_lines(replace_all(decode_text(bytes).text, "\xc2\xa0", " "));
}

std::string text_of(Lines lines) {
  while (!lines.empty() && trim(lines.front()).empty()) lines = lines.subspan(1);
  while (!lines.empty() && trim(lines.back()).empty()) lines = lines.first(lines.size() - 1);
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

// "Sample Input #1: Copy" becomes "sampleinput".
std::string heading_in(std::string_view line) {
  constexpr std::size_t kMaxHeadingLength = 60;
  line = trim(line);
  if (line.size() > 3 * kMaxHeadingLength) return "";  // too long even when composed
  std::string word = to_lower(to_nfc(line));
  if (word.size() > kMaxHeadingLength) return "";
  std::erase_if(word, [](char c) { return is_space(c) || is_digit(c) || c == '#' || c == ':'; });
  for (const std::string_view button : {"copy", "복사"}) {
    if (word.ends_with(button)) word.resize(word.size() - button.size());
  }
  return word;
}

struct Headings {
  std::vector<std::string> input, output;
  std::size_t search_from = 0;
};

// A statement has sections called "Input" and "Output" too, so those words count only where no
// longer heading does, and then after the line "Examples" if there is one.
Headings headings_of(const std::vector<std::string>& words) {
  Headings headings{split_words("예제입력 입력예제 입력예시 sampleinput exampleinput 入力例"),
                    split_words("예제출력 출력예제 출력예시 sampleoutput exampleoutput 出力例")};
  if (std::ranges::find_first_of(words, headings.input) != words.end()) return headings;
  const std::vector<std::string> titles = {"example", "examples"};
  const auto title = std::ranges::find_first_of(words, titles);
  headings = {{"input", "입력"}, {"output", "출력"}};
  if (std::find(title, words.end(), "input") != words.end()) {
    headings.search_from = title - words.begin();
  }
  return headings;
}

bool begins_another_section(std::string_view line) {
  static const std::vector<std::string> titles = {"힌트",      "노트",          "출처",
                                                  "메모",      "알고리즘 분류", "비슷한 문제",
                                                  "시간 제한", "메모리 제한",   "채점 및 기타 정보",
                                                  "Hint",      "Note",          "Notes",
                                                  "Source",    "Explanation"};
  return is_one_of(to_nfc(trim(line)), titles);
}

// The number before the first of `units`, on the line that has one of `labels` or the next two.
std::optional<double> limit_in(Lines lines, const std::vector<std::string>& labels,
                               const std::vector<std::string>& units) {
  const auto labelled = std::ranges::find_if(lines, [&](const std::string& line) {
    return std::ranges::any_of(labels,
                               [&](const auto& label) { return contains(to_lower(line), label); });
  });
  std::string text;
  for (auto line = labelled; line != lines.end() && line - labelled < 3; ++line) {
    text += to_lower(*line) + '\n';
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && (is_digit(text[at]) || text[at] == '.')) ++at;
    if (at == start) continue;
    const std::string after(trim(text.substr(at, 16)));
    if (std::ranges::any_of(units, [&](const auto& unit) { return after.starts_with(unit); })) {
      return parse_number(text.substr(start, at - start));
    }
  }
  return {};
}

JudgeSettings settings_in(Lines pasted) {
  std::vector<std::string> statement(pasted.size());
  std::ranges::transform(pasted, statement.begin(), to_nfc);
  JudgeSettings settings;
  const auto seconds = limit_in(statement, {"시간 제한", "time limit"}, {"초", "sec"});
  if (seconds && *seconds >= 0.001 && *seconds <= 3600) settings.time = from_seconds(*seconds);
  const auto mib = limit_in(statement, {"메모리 제한", "memory limit"}, {"mb", "mib", "megabyte"});
  if (mib && *mib >= 1 && *mib <= 1 << 20) settings.memory_mib = static_cast<std::uint64_t>(*mib);
  for (const std::string& line : statement) {
    if (contains(line, "(추가 시간 없음)")) settings.allowances = Allowances::none;
  }
  return settings;
}

// Several words, nearly all with letters; or fewer that end as a Korean or English sentence does.
bool reads_as_prose(std::string_view line) {
  const std::vector<std::string> words = split_words(line);
  const auto has_letters = [](const std::string& word) {
    return !is_ascii(word) || std::ranges::count_if(word, is_letter) >= 2;
  };
  const auto wordy = static_cast<std::size_t>(std::ranges::count_if(words, has_letters));
  return 2 * wordy > words.size() && wordy >= (trim_end(line).ends_with('.') ? 3U : 6U);
}

// The line at which the text turns from data into prose. Some problems' data is prose throughout.
std::string start_of_prose(const std::string& text) {
  const std::vector<std::string> lines = split_lines(text);
  const auto prose = std::ranges::find_if(lines, reads_as_prose);
  if (prose == lines.begin() || prose == lines.end()) return "";
  return *prose;
}

[[noreturn]] void refuse_paste(std::size_t line_index, const Message& cause) {
  throw UserError(
      "", msg("the pasted text, line {}: {}", line_index + 1, cause),
      msg("paste each sample whole: its input, then its output, each under its heading"));
}

}  // namespace

std::string tidy_sample(std::string_view bytes) {
  return text_of(lines_of(bytes));
}

std::vector<Message> suspected_prose(const std::vector<Sample>& samples) {
  std::vector<Message> warnings;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::string line = start_of_prose(samples[i].answer);
    if (line.empty()) continue;
    warnings.push_back(
        msg("sample/{}.ans may have run on into the page's text, at \"{}\"; if so, cut that from "
            "the file",
            i + 1, printable_line(line, 60)));
  }
  return warnings;
}

CopiedProblem parse_pasted_text(std::string_view bytes) {
  const std::vector<std::string> lines = lines_of(bytes);
  std::vector<std::string> words(lines.size());
  std::ranges::transform(lines, words.begin(), heading_in);
  const Headings headings = headings_of(words);

  std::vector<std::size_t> starts;
  for (std::size_t i = headings.search_from; i < lines.size(); ++i) {
    const bool is_input = is_one_of(words[i], headings.input);
    if (!is_input && !is_one_of(words[i], headings.output)) continue;
    if (is_input && starts.size() % 2 == 1)
      refuse_paste(starts.back(), msg("this input has no output"));
    if (!is_input && starts.size() % 2 == 0) {
      if (starts.empty() && std::ranges::find_first_of(words, headings.input) == words.end()) break;
      refuse_paste(i, msg("this output has no input"));
    }
    if (starts.size() == 2 * kMaxCopiedSamples)
      refuse_paste(i, msg("there are over 1,000 samples"));
    starts.push_back(i);
  }
  if (starts.empty()) return {};
  if (starts.size() % 2 == 1) refuse_paste(starts.back(), msg("this input has no output"));
  starts.push_back(lines.size());

  const auto section = [&](std::size_t index) {
    Lines part = Lines(lines).first(starts[index + 1]).subspan(starts[index] + 1);
    if (!part.empty() && is_one_of(to_nfc(trim(part.front())), {"Copy", "복사"}))
      part = part.subspan(1);
    return part;
  };
  CopiedProblem problem{.settings = settings_in(Lines(lines).first(starts.front()))};
  for (std::size_t i = 0; i + 1 < starts.size(); i += 2) {
    Lines output = section(i + 1);
    if (i + 3 == starts.size()) {
      output = output.first(std::ranges::find_if(output, begins_another_section) - output.begin());
    }
    problem.samples.push_back({text_of(section(i)), text_of(output)});
  }
  return problem;
}

}  // namespace judge

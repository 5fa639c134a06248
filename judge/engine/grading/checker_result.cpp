#include "engine/grading/checker_result.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr int kAccepted = 42;
constexpr int kRejected = 43;
constexpr std::uint64_t kMaxMessageBytes = 4 * kKiB;

std::string kept_part(std::string_view message) {
  if (message.size() <= kMaxMessageBytes) return std::string(message);
  return std::string(message.substr(0, kMaxMessageBytes)) + "…";
}

std::string as_one_line(std::string_view message) {
  return printable_line(join(split_words(message.substr(0, kMaxMessageBytes)), " "));
}

Message reason_from(std::initializer_list<std::string_view> messages) {
  for (const std::string_view message : messages) {
    if (!trim(message).empty()) return Message::verbatim(as_one_line(message));
  }
  return msg("the checker rejects the output");
}

Message with_message(const Message& fault, std::string_view errors) {
  const std::vector<std::string> lines = split_lines(trim(errors));
  return lines.empty() ? fault : msg("{}: {}", fault, as_one_line(lines.back()));
}

std::optional<double> number_at_start(std::string_view text) {
  const std::vector<std::string> words = split_words(text.substr(0, 400));
  return words.empty() ? std::nullopt : parse_number(words.front());
}

// testlib's verdict opens a line, below whatever else the program wrote.
std::string_view verdict_line(std::string_view errors) {
  for (std::string_view rest = errors; !rest.empty();) {
    for (const char* prefix : {"ok", "wrong answer", "wrong output format", "FAIL", "points",
                               "partially correct", "unexpected eof"}) {
      if (rest.starts_with(prefix)) return rest;
    }
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  }
  return errors;
}

}  // namespace

CheckerResult read_icpc_result(int exit_code, const FileSet& feedback, std::string_view errors,
                               const std::vector<std::string>& sought) {
  const auto text_of = [&](const char* name) {
    return feedback.contains(name) ? kept_part(feedback.at(name).head(kMaxMessageBytes + 1)) : "";
  };
  CheckerResult checked{.accepted = exit_code == kAccepted,
                        .judge_message = text_of("judgemessage.txt")};
  if (checked.judge_message.size() > kMaxMessageBytes && !sought.empty()) {
    const std::string whole = feedback.at("judgemessage.txt").text();
    for (const std::string& phrase : sought) {
      if (contains(whole, phrase) && !contains(checked.judge_message, phrase))
        checked.judge_message += phrase + "…";
    }
  }
  if (exit_code != kAccepted && exit_code != kRejected) {
    checked.fault = with_message(msg("exited with code {}, not 42 or 43", exit_code), errors);
    return checked;
  }
  if (!checked.accepted) {
    const std::string for_team = text_of("teammessage.txt");
    checked.reason = reason_from({for_team, checked.judge_message, errors});
    checked.reason_is_jurys = trim(for_team).empty();
  }
  for (const auto& [name, value] : {std::pair("score.txt", &checked.score),
                                    std::pair("score_multiplier.txt", &checked.share)}) {
    if (!feedback.contains(name)) continue;
    *value = parse_number(trim(text_of(name)));
    if (!*value) checked.fault = msg("wrote no number to {}", name);
  }
  if (feedback.contains("nextpass.in")) {
    checked.next_input = feedback.at("nextpass.in");
    if (!checked.accepted) checked.fault = msg("asked for another pass, but rejected this one");
  }
  return checked;
}

CheckerResult read_testlib_result(int exit_code, std::string_view errors) {
  constexpr int kPoints = 7;
  constexpr double kPercent = 100;
  constexpr std::string_view kInfo = "points_info=";
  const std::string_view line = verdict_line(errors);
  CheckerResult checked{.reason = reason_from({line}), .judge_message = kept_part(line)};
  // Partial credit uses exit codes that mean other things too.
  if (line.starts_with("partially correct")) {
    const std::optional<double> percent = parse_number(between(line, "(", ")"));
    checked.accepted = true;
    checked.share = percent.value_or(-1) / kPercent;
  } else if (const std::size_t info = line.substr(0, 20).find(kInfo);
             exit_code == kPoints && info != line.npos) {
    // quitpi() takes any word. One that is no number leaves the test its own points.
    checked.accepted = true;
    checked.score = number_at_start(line.substr(info + kInfo.size()));
  } else if (exit_code == kPoints && line.starts_with("points")) {
    checked.accepted = true;
    checked.score = number_at_start(line.substr(std::string_view("points").size()));
    if (!checked.score) checked.fault = msg("gave points that are no number");
  } else if (exit_code == 0) {
    checked.accepted = true;
  } else if ((exit_code != 1 && exit_code != 2 && exit_code != 4 && exit_code != 8) ||
             line.starts_with("FAIL") || contains(errors, "Traceback (most recent call last)")) {
    checked.fault = with_message(msg("exited with code {}", exit_code), errors);
  }
  return checked;
}

double settle_score(CheckerResult& checked, const TestScoring& scoring) {
  using Given = TestScoring::Given;
  constexpr double kRounding = 1e-9;
  const bool is_given = checked.score || checked.share;
  const auto fault = [&](const Message& cause) {
    checked.fault = cause;
    return 0.0;
  };
  if (scoring.given == Given::ignored) return 0;
  if (!checked.accepted)
    return is_given && scoring.is_strict ? fault(msg("gave a score to a rejected output")) : 0;
  if (!is_given)
    return scoring.given == Given::required ? fault(msg("gave no score")) : scoring.accepted;
  if (scoring.given == Given::forbidden) return fault(msg("gave a score in a pass-fail group"));
  if (checked.score && checked.share)
    return fault(msg("wrote both score.txt and score_multiplier.txt"));
  if (checked.share) {
    if (*checked.share < 0 || *checked.share > 1)
      return fault(msg("gave a multiplier outside 0 to 1"));
    if (!scoring.max_score && scoring.is_strict)
      return fault(msg("gave a multiplier for an unbounded score"));
    return *checked.share * scoring.max_score.value_or(scoring.accepted);
  }
  const double score = checked.score.value_or(0);
  if ((scoring.is_strict && score < 0) ||
      (scoring.max_score && score > *scoring.max_score + kRounding)) {
    return fault(msg("gave the score {}, which this test cannot earn", score));
  }
  return score;
}

}  // namespace judge

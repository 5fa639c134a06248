// What DOMjudge adds to an ICPC package.

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/icpc.hpp"

namespace judge::icpc {
namespace {

DecodedText text_in(const fs::path& file) {
  DecodedText decoded = decode_text(read_whole_file(file, 256 * kKiB));
  refuse_unmarked_utf16(display_path(file), decoded.text);
  return decoded;
}

void state_time_limit(const fs::path& file, std::string_view text, ProblemLimits& limits) {
  const std::optional<double> seconds = parse_number(trim(text));
  if (!seconds || *seconds < 0.001 || *seconds > 3600) {
    throw UserError(display_path(file), msg("\"{}\" is no time limit", printable_line(trim(text))),
                    msg("give seconds in digits alone, from 0.001 to 3600"));
  }
  if (!limits.time_is_unknown && limits.time != from_seconds(*seconds)) {
    throw UserError(display_path(file),
                    msg("gives a time limit of {} s, and another file gives {} s", *seconds,
                        to_seconds(limits.time)),
                    msg("keep one, or make them agree"));
  }
  limits.time = from_seconds(*seconds);
  limits.time_is_unknown = false;
}

}  // namespace

std::map<std::string, std::string> parse_ini(std::string_view text) {
  std::map<std::string, std::string> values;
  for (const std::string& line : split_lines(text)) {
    const std::size_t mark = line.find('=');
    const std::string key = to_lower(trim(std::string_view(line).substr(0, mark)));
    if (mark == std::string::npos || key.starts_with(';') || key.starts_with('#')) continue;
    std::string_view value = trim(std::string_view(line).substr(mark + 1));
    if (value.starts_with('"') || value.starts_with('\'')) {
      value = value.substr(1, value.find(value.front(), 1) - 1);
    } else {
      value = trim(value.substr(0, value.find(';')));
    }
    values[key] = value;
  }
  return values;
}

void read_domjudge_files(Problem& problem) {
  const fs::path& package = problem.location.description;
  if (const fs::path file = package / ".timelimit"; is_file(file)) {
    state_time_limit(file, text_in(file).text, problem.limits);
  }
  const fs::path file = package / "domjudge-problem.ini";
  if (!is_file(file)) return;
  const DecodedText ini = text_in(file);
  std::map<std::string, std::string> values = parse_ini(ini.text);
  const std::vector<std::string> known = split_words(
      "name timelimit special_run special_compare externalid probid short-name color points "
      "allow_submit allow_judge");
  for (const auto& [key, value] : values) {
    if (is_one_of(key, known)) continue;
    problem.add_warning(
        {display_path(file), msg("unknown key \"{}\"", printable_line(key)), suggest(key, known)});
  }
  if (!values["timelimit"].empty()) state_time_limit(file, values["timelimit"], problem.limits);
  if (!values["name"].empty() && problem.names.empty()) {
    problem.names["en"] = values["name"];
    if (ini.used_setting() && !is_ascii(values["name"])) {
      problem.add_warning(encoding_warning(display_path(file), ini.encoding));
    }
  }
  for (const char* key : {"special_run", "special_compare"}) {
    if (values[key].empty() || is_folder(package / "output_validators")) continue;
    problem.faults.push_back(
        {{display_path(file), msg("{} names a program that only its DOMjudge server has", key),
          msg("put that program in output_validators/, with validation: custom in problem.yaml")},
         true});
  }
}

std::optional<Verdict> domjudge_verdict(std::string_view name) {
  static const std::map<std::string, Verdict> verdicts = {
      {"correct", Verdict::accepted},
      {"accepted", Verdict::accepted},
      {"wrong_answer", Verdict::wrong_answer},
      {"no_output", Verdict::wrong_answer},
      {"timelimit", Verdict::time_limit_exceeded},
      {"time_limit_exceeded", Verdict::time_limit_exceeded},
      {"run_error", Verdict::run_time_error},
      {"run_time_error", Verdict::run_time_error},
      {"compiler_error", Verdict::compile_error},
      {"output_limit", Verdict::output_limit_exceeded}};
  const auto found = verdicts.find(replace_all(to_lower(trim(name)), "-", "_"));
  return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

DomjudgeTag domjudge_tag_in(std::string_view source) {
  const std::string text = to_lower(source) + '\n';
  DomjudgeTag found;
  for (const char* tag : {"@expected_results@:", "@expected_score@:"}) {
    for (const std::string& item : split(between(text, tag, "\n"), ',')) {
      const std::vector<std::string> words = split_words(item);  // a comment's end may follow
      if (words.empty()) continue;
      if (const auto verdict = domjudge_verdict(words.front())) {
        found.verdicts.push_back(*verdict);
      } else if (const auto score = parse_number(words.front())) {
        found.score = score;
      } else {
        found.unknown_words.push_back(words.front());
      }
    }
  }
  return found;
}

}  // namespace judge::icpc

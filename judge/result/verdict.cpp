#include "result/verdict.hpp"

#include <algorithm>

namespace judge {

std::string_view code_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::accepted:
      return "AC";
    case Verdict::wrong_answer:
      return "WA";
    case Verdict::time_limit_exceeded:
      return "TLE";
    case Verdict::memory_limit_exceeded:
      return "MLE";
    case Verdict::output_limit_exceeded:
      return "OLE";
    case Verdict::run_time_error:
      return "RTE";
    case Verdict::compile_error:
      return "CE";
    case Verdict::judge_error:
      break;
  }
  return "JE";
}

std::optional<Verdict> verdict_with_code(std::string_view code) {
  for (const Verdict verdict : kAllVerdicts) {
    if (code_of(verdict) == code) return verdict;
  }
  return std::nullopt;
}

Message title_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::accepted:
      return msg("Accepted");
    case Verdict::wrong_answer:
      return msg("Wrong answer");
    case Verdict::time_limit_exceeded:
      return msg("Time limit exceeded");
    case Verdict::memory_limit_exceeded:
      return msg("Memory limit exceeded");
    case Verdict::output_limit_exceeded:
      return msg("Output limit exceeded");
    case Verdict::run_time_error:
      return msg("Run-time error");
    case Verdict::compile_error:
      return msg("Compile error");
    case Verdict::judge_error:
      break;
  }
  return msg("Judge error");
}

bool is_one_of(Verdict verdict, const Verdicts& choices) {
  return std::ranges::find(choices, verdict) != choices.end();
}

std::vector<std::string> codes_of(const Verdicts& verdicts) {
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) codes.emplace_back(code_of(verdict));
  return codes;
}

Verdict verdict_of(const Usage& usage) {
  switch (usage.ending) {
    case Ending::exited:
      return usage.exit_code == 0 ? Verdict::accepted : Verdict::run_time_error;
    case Ending::signalled:
      return Verdict::run_time_error;
    case Ending::cpu_limit:
    case Ending::wall_limit:
      return Verdict::time_limit_exceeded;
    case Ending::memory_limit:
      return Verdict::memory_limit_exceeded;
    case Ending::output_limit:
      return Verdict::output_limit_exceeded;
    case Ending::cancelled:
      break;
  }
  return Verdict::judge_error;
}

bool is_near_time_limit(const Usage& usage, const Limits& limits) {
  return usage.ending != Ending::cancelled && usage.cpu_time >= limits.cpu_time * 9 / 10 &&
         usage.cpu_time < limits.cpu_time * 11 / 10;
}

bool may_be_due_to_load(const Usage& usage) {
  constexpr Duration kNotableTime = std::chrono::milliseconds(250);
  // Programs that take turns on a core also evict each other's data, which costs CPU time.
  const bool was_crowded = usage.core_wait > usage.cpu_time / 4;
  return usage.ending == Ending::wall_limit ||
         (was_crowded && (usage.ending == Ending::cpu_limit || usage.cpu_time >= kNotableTime));
}

}  // namespace judge

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "contestant/add/copied_problem.hpp"
#include "contestant/add/problem_id.hpp"

namespace judge {
namespace {

using Parsed = nlohmann::json;

[[noreturn]] void refuse(const std::string& cause) {
  throw UserError("the request", cause,
                  msg("send it with Competitive Companion, or paste the samples"));
}

Parsed parse(std::string_view text) {
  // A few megabytes of brackets would otherwise take hundreds in memory.
  std::size_t parts = 0;
  const auto count = [&](int, Parsed::parse_event_t, Parsed&) {
    if (++parts > 10 * kMaxCopiedSamples) refuse(msg("holds far more than a problem does"));
    return true;
  };
  Parsed json = Parsed::parse(text, count, false);
  if (!json.is_object()) refuse(msg("is not a JSON object"));
  return json;
}

const Parsed& member(const Parsed& object, const char* key) {
  static const Parsed absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::string text_at(const Parsed& object, const char* key) {
  const Parsed& value = member(object, key);
  if (!value.is_null() && !value.is_string()) refuse(msg("has a \"{}\" that is not text", key));
  return value.is_null() ? "" : value.get<std::string>();
}

// The extension sends null or 0 for a limit that it could not read.
std::optional<double> number_at(const Parsed& object, const char* key, double most) {
  const Parsed& value = member(object, key);
  if (!value.is_number()) return {};
  const auto number = value.get<double>();
  return number >= 1 && number <= most ? std::optional(number) : std::nullopt;
}

std::string obstacle_in(const Parsed& json, const CopiedProblem& problem) {
  const Parsed& interactive = member(json, "interactive");
  if (interactive.is_boolean() && interactive.get<bool>()) {
    return "is interactive, so its samples cannot judge a program";
  }
  if (!is_one_of(text_at(member(json, "input"), "type"), {"", "stdin"}) ||
      !is_one_of(text_at(member(json, "output"), "type"), {"", "stdout"})) {
    return "uses files in place of standard input and output";
  }
  return problem.samples.empty() ? "came without samples" : "";
}

}  // namespace

CompanionMessage parse_companion_message(std::string_view json) {
  const Parsed root = parse(json);
  CopiedProblem problem{
      .settings = {.name = text_at(root, "name"), .source = text_at(root, "url")}};
  problem.id = id_for(problem.settings.source, problem.settings.name);
  if (const auto ms = number_at(root, "timeLimit", 3'600'000)) {
    problem.settings.time = from_seconds(*ms / 1000);
  }
  if (const auto mib = number_at(root, "memoryLimit", 1 << 20)) {
    problem.settings.memory_mib = static_cast<std::uint64_t>(*mib);
  }

  const Parsed& tests = member(root, "tests");
  if (!tests.is_array()) refuse(msg("has no list of \"tests\""));
  if (tests.size() > kMaxCopiedSamples) refuse(msg("has over 1,000 samples"));
  for (const Parsed& test : tests) {
    if (!test.contains("input") || !test.contains("output")) {
      refuse(R"(has a test without "input" or "output")");
    }
    problem.samples.push_back({text_at(test, "input"), text_at(test, "output")});
  }
  const double batch_size = number_at(member(root, "batch"), "size", 1000).value_or(1);
  return {problem, static_cast<std::size_t>(batch_size), obstacle_in(root, problem)};
}

}  // namespace judge

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "contestant/add/copied_problem.hpp"
#include "contestant/add/problem_id.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_message(const Message& cause) {
  throw UserError("", cause, msg("send it with Competitive Companion, or paste the samples"));
}

Json object_in(std::string_view text) {
  try {
    // A few megabytes of brackets would otherwise take hundreds in memory.
    if (Json json = Json::parse(text, 10 * kMaxCopiedSamples); json.is_object()) return json;
  } catch (const JsonTooLarge&) {
    refuse_message(msg("it holds far more than a problem does"));
  } catch (const JsonError&) {
    // refused below
  }
  refuse_message(msg("it is not a JSON object"));
}

Json member(const Json& object, const char* key) {
  return object.is_object() ? object[key] : Json();
}

std::string text_at(const Json& object, const char* key) {
  const Json value = member(object, key);
  if (value && !value.is_text()) refuse_message(msg("it has a \"{}\" that is not text", key));
  return value.text_or_empty();
}

// The extension sends null or 0 for a limit that it could not read.
std::optional<double> number_at(const Json& object, const char* key, double max) {
  const Json value = member(object, key);
  if (!value.is_number()) return {};
  const double number = value.number();
  return number >= 1 && number <= max ? std::optional(number) : std::nullopt;
}

Message obstacle_in(const Json& json, const CopiedProblem& problem) {
  const Json interactive = json["interactive"];
  if (interactive.is_boolean() && interactive.boolean()) {
    return msg("is interactive, so its samples cannot judge a program");
  }
  if (!is_one_of(text_at(json["input"], "type"), {"", "stdin"}) ||
      !is_one_of(text_at(json["output"], "type"), {"", "stdout"})) {
    return msg("uses files in place of standard input and output");
  }
  return problem.samples.empty() ? msg("came without samples") : Message();
}

}  // namespace

CompanionMessage parse_companion_message(std::string_view json) {
  const Json root = object_in(json);
  CopiedProblem problem{
      .settings = {.name = text_at(root, "name"), .source = text_at(root, "url")}};
  problem.id = id_for(problem.settings.source, problem.settings.name);
  if (const auto ms = number_at(root, "timeLimit", 3'600'000)) {
    problem.settings.time = from_seconds(*ms / 1000);
  }
  if (const auto mib = number_at(root, "memoryLimit", 1 << 20)) {
    problem.settings.memory_mib = static_cast<std::uint64_t>(*mib);
  }

  if (!root["tests"].is_array()) refuse_message(msg("it has no list of \"tests\""));
  const Json::Array tests = root["tests"].items();
  if (tests.size() > kMaxCopiedSamples) refuse_message(msg("it has over 1,000 samples"));
  for (const Json& test : tests) {
    if (!test.is_object() || !test.has("input") || !test.has("output")) {
      refuse_message(msg("it has a test without \"input\" or \"output\""));
    }
    problem.samples.push_back({text_at(test, "input"), text_at(test, "output")});
  }
  const double batch_size = number_at(member(root, "batch"), "size", 1000).value_or(1);
  return {problem, static_cast<std::size_t>(batch_size), obstacle_in(root, problem)};
}

}  // namespace judge

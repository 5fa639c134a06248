#include "setter/generate/generate_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

using Status = Generation::Status;
using Kind = Difference::Kind;

// More changes than this are only counted: they have been made, and git can list them.
constexpr std::size_t kMaxChangesListed = 12;

struct DifferenceWords {
  const char* code;  // in JSON
  std::string_view found;
  std::string_view done;
};

DifferenceWords words_for(Kind kind) {
  constexpr std::string_view kKept = message_id("kept; generate did not make it");
  constexpr std::array<DifferenceWords, 6> kWords = {{
      {"missing", message_id("missing"), message_id("added")},
      {"changed", message_id("differs"), message_id("rewritten")},
      {"obsolete", message_id("no longer in the plan"), message_id("removed")},
      {"in_the_way", message_id("differs, and generate did not make it"), kKept},
      {"foreign_test", message_id("not in the plan; add it there as an input, or remove it"),
       kKept},
      {"foreign_file", kKept, kKept},
  }};
  return kWords.at(static_cast<std::size_t>(kind));
}

const char* code_of(Status status) {
  constexpr std::array kCodes = {"unchanged", "updated", "differs", "no_plan", "failed"};
  return kCodes.at(static_cast<std::size_t>(status));
}

std::string path_of(const Generation& result, const Difference& difference) {
  return display_path(result.problem.tests / difference.file);
}

Message count_changes(const Generation& result) {
  const auto files = [&](Kind kind) {
    return std::ranges::count(result.differences, kind, &Difference::kind);
  };
  std::vector<Message> parts = {
      plural(files(Kind::missing), "{} file added", "{} files added"),
      plural(files(Kind::changed), "{} file rewritten", "{} files rewritten"),
      plural(files(Kind::obsolete), "{} file removed", "{} files removed")};
  std::erase_if(parts, [](const Message& part) { return part.count() == 0; });
  return join(parts, ", ");
}

std::string headline(const Generation& result, const Style& style) {
  if (result.status == Status::no_plan) {
    return style.warning(style.say("skipped")) + ": " + style.say("it has no plan.yaml");
  }
  if (result.status == Status::differs) return style.bad(style.say("not what the plan makes"));
  return fmt::format(
      "{}: {}, {}, {}",
      style.good(result.status == Status::updated ? style.say("updated") : style.say("up to date")),
      style.translate(plural(result.samples, "{} sample", "{} samples")),
      style.translate(plural(result.secret_tests, "{} secret test", "{} secret tests")),
      style.translate(plural(result.invalid_inputs, "{} invalid input", "{} invalid inputs")));
}

Json to_json(const Generation& result) {
  Json::Array files;
  for (const Difference& difference : result.differences) {
    files.push_back(Json::object(
        {{"file", path_of(result, difference)}, {"state", words_for(difference.kind).code}}));
  }
  Json::Array faults;
  for (const UserError& fault : result.faults) {
    faults.push_back(
        Json::object({{"file", fault.where()}, {"message", fault.cause()}, {"fix", fault.fix()}}));
  }
  return Json::object({{"problem", result.problem.id},
                       {"status", code_of(result.status)},
                       {"samples", result.samples},
                       {"secret_tests", result.secret_tests},
                       {"invalid_inputs", result.invalid_inputs},
                       {"files", files},
                       {"faults", faults}});
}

}  // namespace

std::string format_generation(const Generation& result, const Style& style) {
  if (result.status == Status::failed) return {};
  const std::string id = printable_line(result.problem.id);
  std::string text = fmt::format("{}  {}\n", style.bold(id), headline(result, style));

  const bool updated = result.status == Status::updated;
  const std::size_t changes = result.differences.size() -
                              std::ranges::count_if(result.differences, &Difference::is_foreign);
  const bool only_counted = updated && changes > kMaxChangesListed;
  if (only_counted) text += fmt::format("  {}\n", style.translate(count_changes(result)));
  for (const Difference& difference : result.differences) {
    if (only_counted && !difference.is_foreign()) continue;
    const DifferenceWords words = words_for(difference.kind);
    const Message state(result.status == Status::differs ? words.found : words.done, {});
    text += fmt::format("  {}: {}\n", printable_line(path_of(result, difference), 4096),
                        style.translate(state));
  }
  if (result.status == Status::differs && changes > 0) {
    text += fmt::format("  {} {}\n", style.say("fix:"), style.say("run judge generate {}", id));
  }
  return text;
}

std::string format_faults(const Generation& result, const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < result.faults.size(); ++i) {
    const UserError& fault = result.faults[i];
    // One broken program can fail on every test. Its fix is given once, after the last.
    const bool repeats = i + 1 < result.faults.size() && result.faults[i + 1].fix() == fault.fix();
    text += format_error({fault.where(), fault.cause(), repeats ? Message() : fault.fix()}, style);
  }
  return text;
}

Json generations_to_json(std::span<const Generation> results) {
  Json::Array problems;
  bool ok = true;
  const UserError* first_fault = nullptr;
  for (const Generation& result : results) {
    problems.push_back(to_json(result));
    if (result.status == Status::differs || result.status == Status::failed) ok = false;
    if (first_fault == nullptr && !result.faults.empty()) first_fault = &result.faults.front();
  }
  Json json = Json::object({{"ok", ok}, {"problems", problems}});
  if (first_fault != nullptr) json.add("error", first_fault->what());
  return json;
}

}  // namespace judge

#include "result/common.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/excerpt.hpp"

namespace judge {

std::string format_error(const Error& error, const Style& style) {
  constexpr std::size_t kMaxBytes = 4096;
  const std::string where = error.where().empty() ? "judge" : error.where();
  std::string text = style.bad(printable_line(where, kMaxBytes) + ":") + " " +
                     printable(style.translate(error.cause()));
  if (!error.fix().empty()) {
    text += "\n  " + style.warning(style.say("fix:")) + " " +
            printable_line(style.translate(error.fix()), kMaxBytes);
  }
  return text + '\n';
}

std::string format_verdict(Verdict verdict, const Style& style) {
  const std::string title = style.translate(title_of(verdict));
  if (verdict == Verdict::accepted) return style.good(fmt::format("✓ {} (AC)", title));
  const std::string text = fmt::format("✗ {} ({})", title, code_of(verdict));
  return verdict == Verdict::judge_error ? style.warning(text) : style.bad(text);
}

std::string format_compile_error(const Result& result, const Style& style) {
  const BuildReport& build = result.build;
  std::string text =
      format_verdict(Verdict::compile_error, style) + "\n\n" +
      format_excerpt(Blob(build.log), style, {.max_lines = 30, .max_line_bytes = 240});
  if (!build.hints.empty() || !result.notes.empty()) text += '\n';
  for (const Message& hint : build.hints) {
    text += fmt::format("  {} {}\n", style.warning(style.say("hint:")),
                        printable(style.translate(hint)));
  }
  return text + format_notes(result.notes, style);
}

std::string format_notes(const std::vector<Note>& notes, const Style& style) {
  std::string text;
  for (const Note& note : notes) {
    text += fmt::format("  {} {}\n", style.accent(style.say("note:")),
                        printable(style.translate(note.text)));
  }
  return text;
}

Json notes_json(const std::vector<Note>& notes) {
  Json::Array texts;
  texts.reserve(notes.size());
  for (const Note& note : notes) texts.emplace_back(note.text);
  return texts;
}

std::string format_diagnosis(const std::optional<CrashCause>& cause, const Style& style) {
  if (!cause) return "";
  const std::string text =
      fmt::format("\n  {} {}", style.warning(style.say("Cause:")), style.translate(cause->text));
  if (cause->file.empty()) return text + '\n';
  return fmt::format("{}, {}\n  {} {}\n", text,
                     style.bold(fmt::format("{}:{}", cause->file, cause->line)),
                     style.dim(fmt::format("{:>4} │", cause->line)), cause->code);
}

Json diagnosis_json(const std::optional<CrashCause>& cause) {
  if (!cause) return {};
  return Json::object({{"kind", name_of(cause->kind)},
                       {"message", cause->text},
                       {"file", text_or_null(cause->file)},
                       {"line", cause->file.empty() ? Json() : Json(cause->line)},
                       {"code", text_or_null(cause->code)}});
}

std::string format_costs(const Result& result, const Translator& words) {
  const BuildReport& build = result.build;
  return words.say(
      "time {} of {} · memory {} of {} · {} · sandbox: {}", format_duration(result.peak.cpu_time),
      format_duration(result.limits.cpu_time), format_bytes(result.peak.memory_bytes),
      format_bytes(result.limits.memory_bytes),
      build.cached ? msg("build cached") : msg("compiled in {}", format_duration(build.time)),
      result.isolation);
}

Json build_json(const BuildReport& build) {
  return Json::object({{"ms", to_milliseconds(build.time)},
                       {"cached", build.cached},
                       {"precompiled_header", build.precompiled_header},
                       {"log", build.log}});
}

void add_usage(Json& object, const Usage& usage) {
  object.add("cpu_ms", to_milliseconds(usage.cpu_time))
      .add("wall_ms", to_milliseconds(usage.wall_time))
      .add("memory_kib", usage.memory_bytes / kKiB);
}

Json text_or_null(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace judge

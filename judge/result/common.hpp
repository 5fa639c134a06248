// The parts that the reports of several commands share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/json.hpp"
#include "engine/diagnosis/crash_cause.hpp"
#include "engine/toolchain/compiler.hpp"
#include "result/terminal.hpp"
#include "result/verdict.hpp"

namespace judge {

// The place, the cause and the fix.
std::string format_error(const Error& error, const Style& style);

// "✗ Wrong answer (WA)".
std::string format_verdict(Verdict verdict, const Style& style);

// The verdict, the compiler's messages and the hints.
std::string format_compile_error(const Build& build, const Style& style);

// "note: …" lines; empty when there are none.
std::string format_notes(const std::vector<std::string>& notes, const Style& style);

// The cause and the user's line, to print after the verdict; empty when there is none.
std::string format_diagnosis(const std::optional<CrashCause>& cause, const Style& style);
Json diagnosis_json(const std::optional<CrashCause>& cause);

// "time 1.2 ms of 2 s · memory 1.4 MiB of 128 MiB · compiled in 412 ms · sandbox: landlock".
std::string format_costs(const Usage& usage, const Limits& limits, const Build& build,
                         Isolation isolation, const Translator& words = Translator());

// The first error in a compiler's log.
std::string compile_error_reason(const Build& build);

Json build_json(const Build& build);

// Adds cpu_ms, wall_ms and memory_kib.
void add_usage(Json& object, const Usage& usage);

// Null for an empty text.
Json text_or_null(std::string_view text);

}  // namespace judge

#pragma once

// The parts that the reports of several commands share.

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/json.hpp"
#include "result/result.hpp"
#include "result/terminal.hpp"

namespace judge {

// The place, the cause and the fix.
std::string format_error(const Error& error, const Style& style);

// "✗ Wrong answer (WA)".
std::string format_verdict(Verdict verdict, const Style& style);

// The verdict, the compiler's messages, the hints and the notes.
std::string format_compile_error(const Result& result, const Style& style);

// "note: …" lines; empty when there are none.
std::string format_notes(const std::vector<Note>& notes, const Style& style);
Json notes_json(const std::vector<Note>& notes);

// The cause and the user's line, to print after the verdict; empty when there is none.
std::string format_diagnosis(const std::optional<CrashCause>& cause, const Style& style);
Json diagnosis_json(const std::optional<CrashCause>& cause);

// "time 1.2 ms of 2 s · memory 1.4 MiB of 128 MiB · compiled in 412 ms · sandbox: landlock".
std::string format_costs(const Result& result, const Translator& words);

Json build_json(const BuildReport& build);
// Adds cpu_ms, wall_ms and memory_kib.
void add_usage(Json& object, const Usage& usage);
// Null for an empty text.
Json text_or_null(std::string_view text);

}  // namespace judge

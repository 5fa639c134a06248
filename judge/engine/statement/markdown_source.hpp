// The parts of a statement's Markdown that md4c lacks, dealt with before it sees the text.
#pragma once

#include <string>
#include <string_view>

#include "engine/statement/render.hpp"

namespace judge {

// Private characters, which md4c passes on as text. A footnote's number stands between the first
// two.
inline constexpr std::string_view kNoteStart = "\uE000";
inline constexpr std::string_view kNoteEnd = "\uE001";
inline constexpr std::string_view kNextSampleMark = "\uE002";
inline constexpr std::string_view kRemainingSamplesMark = "\uE003";
// These stand for a ~ and a | that md4c must not act on, and for nothing.
inline constexpr std::string_view kPlainTilde = "\uE004";
inline constexpr std::string_view kPlainBar = "\uE005";
inline constexpr std::string_view kFiller = "\uE006";

// Without comments, with each $$ formula on one line, and with the footnotes as a list at the end.
std::string prepared_markdown(std::string_view markdown, StatementParts& parts);

// Also without the marks that place the samples.
std::string without_markdown_comments(std::string_view markdown);

}  // namespace judge

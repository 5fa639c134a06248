#include "online/web/pages/result_parts.hpp"

#include "base/text.hpp"

namespace judge::web {
namespace {

// Beyond this, a bar says as much as a square for each test.
constexpr std::size_t kMaxSquares = 600;

Html squares_of(const RequestContext& context, const Result& result) {
  if (result.test_count > kMaxSquares)
    return html("<progress max='{}' value='{}'></progress>", result.test_count,
                result.tests.size());
  Html squares;
  auto run = result.tests.begin();
  for (std::size_t index = 0; index < result.test_count; ++index) {
    if (run == result.tests.end() || run->index != index) {
      squares += html("<li></li>");
      continue;
    }
    squares += html("<li class='{0}' title='{1} · {0} · {2}'></li>", code_of(run->verdict),
                    context.say("Test {}", index + 1), format_duration(run->usage.cpu_time));
    ++run;
  }
  return html("<ol class='tests' aria-hidden='true'>{}</ol>", squares);
}

}  // namespace

Html tests_of(const RequestContext& context, const Result& result) {
  if (result.test_count == 0) return {};
  const std::size_t passed = result.passed();
  return html("{}<p class='muted'>{}</p>", squares_of(context, result),
              context.viewer.sees_secret_tests()
                  ? context.say("Passed {} of {} tests", passed, result.test_count)
                  : context.say("Passed {} of {} samples. The other tests are secret.", passed,
                                result.test_count));
}

Html result_summary(const RequestContext& context, const Result& result,
                    const std::string& headline) {
  Html facts;
  const auto add = [&](const std::string& name, const std::string& value) {
    facts += html("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  };
  const std::string verdict = context.translate(title_of(result.verdict));
  const bool has_part = is_partial(context, summary_of(result));
  if (result.score() != nullptr) add(context.say("Score"), score_text(result));
  if (has_part) add(context.say("The rest"), verdict);
  if (result.peak.memory_bytes > 0) {
    add(context.say("Time"), format_duration(result.peak.cpu_time));
    add(context.say("Memory"), format_bytes(result.peak.memory_bytes));
  }
  const std::string title = has_part ? context.say("Partly accepted") : verdict;
  Html text = html(
      "<div class='heading'><h2 class='verdict {}' data-announce>{}</h2><dl "
      "class='facts'>{}</dl></div>",
      has_part ? "partial" : code_of(result.verdict), headline.empty() ? title : headline, facts);
  if (!result.reason.empty())
    text += html("<p class='reason'>{}</p>", context.translate(result.reason));
  const auto add_remark = [&](const Message& remark) {
    text.add("<p class='remark'>{}</p>", context.translate(remark));
  };
  for (const Message& hint : result.build.hints) add_remark(hint);
  for (const Note& note : result.notes) add_remark(note.text);
  return text;
}

Html subtask_table(const RequestContext& context, const Result& result, const SubtaskScores& best) {
  if (!result.scorecard || result.scorecard->groups.empty()) return {};
  Html rows;
  for (const Scorecard::Group& group : result.scorecard->groups) {
    const auto own = best.find(group.name);
    rows.add(
        "<tr><th scope='row'>{}</th><td class='wide'>{}</td><td class='number'>{}{}</td>{}</tr>",
        group.name.substr(group.name.find('/') + 1), verdict_badge(context, group.verdict),
        format_points(group.score), group.max_score ? " / " + format_points(*group.max_score) : "",
        when(!best.empty(), html("<td class='number'>{}</td>",
                                 format_points(own == best.end() ? 0 : own->second))));
  }
  return table(context.say("Subtask"), "subtasks",
               html("{}{}{}{}", column(context.say("Subtask")),
                    column(context.say("Verdict"), "wide"), column(context.say("Score"), "number"),
                    when(!best.empty(), column(context.say("Best"), "number"))),
               rows);
}

Html compiler_messages(const RequestContext& context, const Result& result) {
  return when(!result.build.log.empty(),
              text_block(context, context.say("The compiler's messages"), result.build.log));
}

Html cause_of_crash(const RequestContext& context, const std::optional<CrashCause>& cause) {
  if (!cause) return {};
  return html("<div class='cause'><p><b>{}</b> {}</p>{}</div>", context.say("Cause:"),
              context.translate(cause->text),
              when(!cause->file.empty(), html("<p>{}: <code>{}</code></p>",
                                              context.say("Line {}", cause->line), cause->code)));
}

Html evidence_blocks(const RequestContext& context, const Evidence& evidence,
                     const Html& whole_input) {
  const auto block = [&](const std::string& title, const std::optional<Excerpt>& excerpt,
                         const Html& link = {}) {
    if (!excerpt) return Html();
    const std::string size = format_bytes(excerpt->cut_from_bytes.value_or(0));
    return text_block(
        context, title, excerpt->text.text(),
        when(is_cut(*excerpt), html("<p>{} {}</p>", context.say("The start of {}.", size), link)));
  };
  const auto words = [&](const std::string& title, const std::string& text) {
    return when(!text.empty(), text_block(context, title, text));
  };
  return html("<div class='triple'>{}{}{}{}</div>{}{}{}",
              block(context.say("Input"), evidence.input, whole_input),
              block(context.say("Expected"), evidence.expected),
              block(context.say("The end of the dialogue (> is yours)"), evidence.dialogue),
              block(context.say("Your output"), evidence.output),
              block(context.say("Standard error"), evidence.errors),
              words(context.say("The checker, to the jury"), evidence.jury_message),
              words(context.say("Hint"), evidence.hint));
}

FaultyLine faulty_line_of(const Result& result, const std::optional<CrashCause>& cause) {
  if (cause) return {cause->file, cause->line};
  if (result.verdict != Verdict::compile_error) return {};
  // Most compilers write FILE:LINE: before "error", rustc after an arrow, and Go no such word.
  FaultyLine first;
  for (const std::string& line : split_lines(result.build.log)) {
    const std::vector<std::string> parts = split(replace_all(trim(line), "--> ", ""), ':');
    const auto number = parts.size() > 2 ? parse_integer(parts[1]) : std::nullopt;
    if (number && *number > 0 && !parts[0].starts_with('/')) {
      FaultyLine place{parts[0], static_cast<std::uint64_t>(*number)};
      if (contains(line, "error")) return place;
      if (first.line == 0) first = place;
    }
    if (const auto in_python = parse_integer(line.substr(line.rfind(' ') + 1));
        first.line == 0 && in_python && contains(line, "\", line ")) {
      first = {std::string(between(line, "\"", "\"")), static_cast<std::uint64_t>(*in_python)};
    }
  }
  return first;
}

}  // namespace judge::web

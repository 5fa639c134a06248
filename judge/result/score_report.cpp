#include "result/score_report.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge {

std::string format_score(const Scorecard::Group& group, const Style& style) {
  const std::string score = fmt::format("{:.10g}", group.score);
  return group.max_score ? style.say("{} of {}", score, fmt::format("{:.10g}", *group.max_score))
                         : score;
}

std::string format_scorecard(const Scorecard& card, const Style& style) {
  const bool is_partial = card.whole.verdict == Verdict::accepted && !card.is_best;
  std::string text = is_partial ? style.warning("△ " + style.say("Partly accepted") + " (AC)")
                                : format_verdict(card.whole.verdict, style);
  if (!card.has_scores) return text + '\n';
  text += "  " + style.bold(style.say("score {}", format_score(card.whole, style))) + '\n';
  if (card.groups.empty()) return text;
  std::vector<std::vector<std::string>> rows = {
      {"  " + style.say("Group"), style.say("Verdict"), style.say("Score")}};
  for (const Scorecard::Group& group : card.groups) {
    rows.push_back({"  " + printable_line(group.name), std::string(code_of(group.verdict)),
                    format_score(group, style)});
  }
  return text + '\n' + format_table(rows, "llr", style);
}

void add_scores(Json& object, const std::optional<Scorecard>& card) {
  Json::Array groups;
  if (!card || !card->has_scores) {
    object.add("score", nullptr).add("max_score", nullptr).add("groups", groups);
    return;
  }
  for (const Scorecard::Group& group : card->groups) {
    groups.push_back(Json::object({{"name", group.name},
                                   {"verdict", code_of(group.verdict)},
                                   {"score", group.score},
                                   {"max_score", group.max_score}}));
  }
  object.add("score", card->whole.score)
      .add("max_score", card->whole.max_score)
      .add("groups", groups);
}

}  // namespace judge

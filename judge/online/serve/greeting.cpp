#include "online/serve/greeting.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"

namespace judge::server {
namespace {

using Facts = std::vector<std::pair<std::string, std::string>>;

Facts facts_of(const Greeting& greeting, const Style& style) {
  const Contest& contest = greeting.contest;
  const std::optional<Instant> freeze = contest.freeze_time();
  Facts facts;
  if (!contest.is_practice) {
    facts = {{style.say("runs"), style.say("from {} for {}", format_instant(contest.start),
                                           format_clock(contest.end() - contest.start))},
             {style.say("freeze"),
              freeze ? style.say("{} before the end", format_clock(contest.end() - *freeze))
                     : style.say("none")},
             {style.say("teams"), std::to_string(greeting.teams)}};
  }
  facts.emplace_back(style.say("problems"), std::to_string(contest.problems.size()));
  facts.emplace_back(style.say("languages"), join(greeting.languages, ", "));
  facts.emplace_back(style.say("judging"),
                     greeting.isolation ? style.say("{} at once, in the {} sandbox", greeting.slots,
                                                    *greeting.isolation)
                                        : style.say("by judge worker, with the token in {}",
                                                    display_path(greeting.data / "worker-token")));
  facts.emplace_back(style.say("data"), greeting.data);
  facts.emplace_back(
      style.say("reach"),
      greeting.is_loopback
          ? style.say("this machine only; --listen 0.0.0.0:{} lets others in",
                      greeting.url.substr(greeting.url.rfind(':') + 1))
          : style.say("the network, without encryption; docs/operating.md shows TLS"));
  return facts;
}

}  // namespace

std::string format_greeting(const Greeting& greeting, const Style& style) {
  std::string text = style.say("{} is at {}", style.bold(printable_line(greeting.contest.name)),
                               style.accent(greeting.url)) +
                     '\n';
  const Facts facts = facts_of(greeting, style);
  std::size_t width = 0;
  for (const auto& [name, value] : facts) width = std::max(width, display_width(name) + 1);
  for (const auto& [name, value] : facts) {
    text += "  " + style.dim(name + std::string(width - display_width(name), ' ')) + ' ' +
            printable_line(value, 4096) + '\n';
  }
  if (greeting.admin_link.empty()) return text;
  return text + '\n' + style.say("Open this link to create the admin. It works once.") + "\n  " +
         style.accent(greeting.admin_link) + '\n';
}

Json greeting_json(const Greeting& greeting) {
  return Json::object({{"url", greeting.url},
                       {"admin_link", text_or_null(greeting.admin_link)},
                       {"contest", greeting.contest.id},
                       {"data", greeting.data.native()},
                       {"isolation", greeting.isolation}});
}

}  // namespace judge::server

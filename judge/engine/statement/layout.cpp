#include "engine/statement/layout.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/render.hpp"

namespace judge {

Html with_own_headings(const Html& statement, const Translator& words) {
  std::string markup = statement.text();
  for (const std::string_view name :
       {message_id("Input"), message_id("Output"), message_id("Interaction"), message_id("Source"),
        message_id("Subtasks")}) {
    markup = replace_all(markup, html("<h2>{}</h2>", name).text(),
                         html("<h2>{}</h2>", words.translate({name, {}})).text());
  }
  return Html::trusted(std::move(markup));
}

Html with_samples(const Html& statement, const std::vector<Html>& samples,
                  const Translator& words) {
  constexpr std::string_view kEitherMark = "<x-sample";
  std::string markup;
  std::string_view rest = statement.text();
  auto next = samples.begin();
  for (std::size_t at = 0; (at = rest.find(kEitherMark)) != std::string_view::npos;) {
    const bool takes_all = rest.substr(at).starts_with(kRemainingSamples);
    markup += rest.substr(0, at);
    rest.remove_prefix(at + (takes_all ? kRemainingSamples : kNextSample).size());
    for (bool is_wanted = true; is_wanted && next != samples.end(); is_wanted = takes_all)
      markup += next++->text();
  }
  markup += rest;
  if (next != samples.end()) markup += html("<h2>{}</h2>", words.say("Samples")).text();
  for (; next != samples.end(); ++next) markup += next->text();
  return Html::trusted(std::move(markup));
}

Html dialogue_table(std::string_view dialogue, std::size_t number, const Translator& words) {
  Html rows;
  const std::vector<std::string> lines = split_lines(decode_text(dialogue).text);
  for (auto line = lines.begin(); line != lines.end();) {
    const char mark = (*line)[0];
    if (mark != '<' && mark != '>') {
      if (*line++ == "---")
        rows.add("<tr><th colspan='2'>{}</th></tr>", words.say("The next pass"));
      continue;
    }
    std::string turn;
    for (; line != lines.end() && line->starts_with(mark); ++line) turn += line->substr(1) + '\n';
    const Html cell = html("<pre>\n{}</pre>", turn);
    rows.add("<tr><td>{}</td><td>{}</td></tr>", when(mark == '<', cell), when(mark == '>', cell));
  }
  return html(
      "<table "
      "class='dialogue'><caption>{}</caption><thead><tr><th>{}</th><th>{}</th></tr></"
      "thead><tbody>{}</tbody></table>",
      words.say("Sample interaction {}", number), words.say("Your program reads"),
      words.say("Your program writes"), rows);
}

}  // namespace judge

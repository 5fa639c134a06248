#include "setter/booklet/booklet.hpp"

#include <fmt/format.h>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/url.hpp"
#include "engine/judging/missing_parts.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/statement/formulas.hpp"
#include "setter/booklet/chapter.hpp"

namespace judge {
namespace {

std::string booklet_asset(const char* name) {
  return read_file(shared_data_folder() / "print" / name);
}

// With the first source of each font within, which is the smallest.
std::string katex_style() {
  const std::string css = read_file(fs::path(kKatexFolder) / "katex.min.css");
  std::string style;
  std::string_view rest = css;
  for (std::size_t at = 0; (at = rest.find("src:url(")) != std::string_view::npos;) {
    const fs::path font = fs::path(kKatexFolder) / between(rest.substr(at), "(", ")");
    style +=
        fmt::format("{}src:url({})", rest.substr(0, at), data_url("font/woff2", read_file(font)));
    rest.remove_prefix(std::min(rest.find_first_of(";}", at), rest.size()));
  }
  return style += rest;
}

Html typesetter() {
  if (!has_katex() || list_folder(fs::path(kKatexFolder) / "fonts").empty()) {
    throw UserError("KaTeX", msg("is not installed"),
                    msg("run sudo apt install libjs-katex fonts-katex"));
  }
  return Html::trusted(
      fmt::format("<style>{}</style><script>{}</script><script>{}</script>", katex_style(),
                  read_file(fs::path(kKatexFolder) / "katex.min.js"), booklet_asset("booklet.js")));
}

// No byte of it can end the string, or the <style> around it.
std::string css_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    quoted +=
        is_word_character(c) || byte >= 0x80 ? std::string(1, c) : fmt::format("\\{:06x}", byte);
  }
  return quoted + '"';
}

Problem printable_problem(Engine& engine, const ProblemLocation& location) {
  Problem problem = engine.load(location);
  for (const Fault& fault : problem.faults) {
    if (fault.spoils_verdicts && fault.check == Check::metadata) throw UserError(fault.error);
  }
  if (problem.limits.time_is_unknown) return prepare(engine, std::move(problem), {})->problem();
  take_absent_settings(problem);
  make_missing_samples(engine, problem);
  return problem;
}

}  // namespace

Booklet make_booklet(Engine& engine, const Programme& programme, const BookletOptions& options) {
  const Translator words(options.language);
  Booklet booklet;
  Html chapters;
  Html contents;
  std::string style =
      booklet_asset("booklet.css") +
      fmt::format("@page {{ @top-left {{ content: {}; }} }}\n", css_string(programme.title));
  for (const ListedProblem& listed : programme.problems) {
    const std::string& label = listed.label;
    const Problem problem = printable_problem(engine, listed.location);
    const std::size_t number = booklet.findings.size();
    const std::string name = problem.name(options.language);
    const std::string heading = label.empty() ? name : label + ". " + name;
    style +=
        fmt::format("#p{0} {{ page: p{0}; }} @page p{0} {{ @top-right {{ content: {1}; }} }}\n",
                    number, css_string(heading));
    chapters.add("<section id='p{}'><h1>{}</h1>{}</section>\n", number, heading,
                 chapter_of(engine, problem, options, booklet.findings.emplace_back()));
    contents.add(
        "<tr><th>{}</th><td><a href='#p{}'>{}</a></td><td align='right'>{}</td><td "
        "align='right'>{} MiB</td></tr>",
        label, number, name, format_duration(problem.limits.time), problem.limits.memory_mib);
  }
  const std::string kind = options.has_solutions ? words.say("Solutions") : words.say("Problems");
  const std::string title = programme.title.empty() ? kind : programme.title;
  const Html cover = html(
      "<header><h1>{}</h1><p>{}</p><p>{}</p><table><thead><tr><td></td><th>{}</th><th>{}</"
      "th><th>{}</th></tr></thead><tbody>{}</tbody></table></header>\n",
      title, programme.title.empty() ? "" : kind, programme.date, words.say("Problem"),
      words.say("Time limit"), words.say("Memory limit"), contents);
  booklet.html =
      html(
          "<!doctype html>\n<html lang='{}'><head><meta charset='utf-8'><meta name='viewport' "
          "content='width=device-width, initial-scale=1'>"
          "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; "
          "font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">"
          "<title>{}</title><style>{}</style></head><body>\n{}{}{}</body></html>\n",
          options.language, title, Html::trusted(style), when(programme.problems.size() > 1, cover),
          chapters, contains(chapters.text(), "<x-equation") ? typesetter() : Html())
          .take_text();
  return booklet;
}

}  // namespace judge

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/url.hpp"
#include "engine/statement/render.hpp"
#include "engine/statement/tex_macros.hpp"

namespace judge {
namespace {

using Table = std::map<std::string_view, std::string_view>;

// Commands whose argument goes into an element.
const Table& elements() {
  static const Table table = {
      {"section", "h2"},       {"subsection", "h3"}, {"paragraph", "h3"},
      {"emph", "em"},          {"textit", "em"},     {"textbf", "strong"},
      {"texttt", "code"},      {"t", "code"},        {"underline", "u"},
      {"footnote", "small"},   {"caption", "small"}, {"subsubsection", "h3"},
      {"textsl", "em"},        {"url", "code"},      {"textsuperscript", "sup"},
      {"textsubscript", "sub"}};
  return table;
}

// Commands that hold to the end of their group.
const Table& declarations() {
  static const Table table = {{"bf", "strong"},    {"bfseries", "strong"}, {"it", "em"},
                              {"em", "em"},        {"itshape", "em"},      {"tt", "code"},
                              {"ttfamily", "code"}};
  return table;
}

// The combining character for each.
const Table& accents() {
  static const Table table = {{"`", "\u0300"}, {"'", "\u0301"}, {"^", "\u0302"}, {"~", "\u0303"},
                              {"=", "\u0304"}, {".", "\u0307"}, {"\"", "\u0308"}};
  return table;
}

// Commands and environments that only move or size text, so that nothing is lost without them.
bool is_mere_layout(std::string_view name) {
  static const std::vector<std::string> names = split_words(
      "noindent indent centering raggedright raggedleft smallskip medskip bigskip hfill vfill "
      "newpage clearpage pagebreak nopagebreak hline toprule midrule bottomrule tiny scriptsize "
      "footnotesize small normalsize large Large LARGE huge rm sf sc textrm textsf textsc "
      "textnormal text mbox xspace center flushleft flushright figure table wrapfigure subfigure "
      "minipage quote quotation samepage document problem example Example Examples");
  return is_one_of(name, names);
}

// Commands and environments that stand for fixed markup.
const Table& markup_of_words() {
  static const Table table = {{"item", "<li>"},
                              {"par", "<p>"},
                              {"newline", "<br>"},
                              {"ldots", "…"},
                              {"dots", "…"},
                              {"textbackslash", "\\"},
                              {"textasciitilde", "~"},
                              {"textasciicircum", "^"},
                              {"textless", "&lt;"},
                              {"textgreater", "&gt;"},
                              {"quad", "\u2003"},
                              {"qquad", "\u2003\u2003"},
                              {"nextsample", kNextSample},
                              {"remainingsamples", kRemainingSamples},
                              {"Scoring", "<h2>Scoring</h2>"},
                              {"begin description", "<ul>"},
                              {"end description", "</ul>"},
                              {"end Input", ""},
                              {"end Output", ""},
                              {"end Interaction", ""},
                              {"InputFile", "<h2>Input</h2>"},
                              {"OutputFile", "<h2>Output</h2>"},
                              {"Note", "<h2>Note</h2>"},
                              {"Interaction", "<h2>Interaction</h2>"},
                              {"begin itemize", "<ul>"},
                              {"end itemize", "</ul>"},
                              {"begin enumerate", "<ol>"},
                              {"end enumerate", "</ol>"},
                              {"begin Input", "<h2>Input</h2>"},
                              {"begin Output", "<h2>Output</h2>"},
                              {"begin Interaction", "<h2>Interaction</h2>"}};
  return table;
}

class TexReader {
 public:
  TexReader(std::string_view tex, const std::string& files_url, StatementParts& parts)
      : rest_(tex), files_url_(files_url), parts_(parts) {}

  Html read() {
    for (; !rest_.empty(); require_bearable_size(result_.text())) step();
    while (depth_ > 0) close_group();
    for (; tables_ > 0; --tables_) add("</table>");
    return result_;
  }

 private:
  void add(std::string_view own_markup) { result_ += Html::trusted(std::string(own_markup)); }

  bool skip(std::string_view start) {
    const bool is_there = rest_.starts_with(start);
    if (is_there) rest_.remove_prefix(start.size());
    return is_there;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_until(std::string_view end) {
    const std::string_view taken = take(rest_.find(end));
    skip(end);
    return taken;
  }

  // After any [options]. Empty when no {argument} follows.
  std::string_view take_argument() {
    if (skip("[")) take_until("]");
    if (!skip("{")) return {};
    std::size_t end = 0;
    for (int depth = 1; end < rest_.size(); ++end) {
      if (rest_[end] == '{') ++depth;
      if (rest_[end] == '}' && --depth == 0) break;
    }
    const std::string_view argument = take(end);
    skip("}");
    return argument;
  }

  void add_formula(std::string_view formula, bool is_display) {
    parts_.formulas.emplace_back(formula);
    result_ +=
        html("<x-equation type='{}'>{}</x-equation>", is_display ? "display" : "inline", formula);
  }

  void note_unknown(const std::string& typed) {
    parts_.flaws.push_back({Flaw::Kind::unsupported, typed,
                            msg("judge cannot typeset {}", printable_line(typed)),
                            msg("write it with simpler commands, or include it as a picture")});
  }

  // An escaped dollar sign does not end it.
  std::string_view take_formula(std::string_view end) {
    std::size_t length = 0;
    while (length < rest_.size() && !rest_.substr(length).starts_with(end))
      length += rest_[length] == '\\' ? 2 : 1;
    const std::string_view formula = take(length);
    if (!skip(end)) {
      parts_.flaws.push_back({Flaw::Kind::mistake,
                              std::string(formula.substr(0, formula.find('\n'))),
                              msg("this formula is never closed"),
                              msg("end it as it starts, or write \\$ for a dollar sign")});
    }
    return formula;
  }

  // After a backslash, such as \%, \, or \'e.
  void symbol() {
    const std::string_view mark = rest_.substr(0, 1);
    const auto accent = accents().find(mark);
    if (accent != accents().end()) {
      take(1);
      const std::string_view letter = rest_.starts_with('{')
                                          ? take_argument()
                                          : take(rest_.empty() || !is_letter(rest_[0]) ? 0 : 1);
      result_ += letter.empty() ? html("{}", mark) : html("{}{}", letter, accent->second);
    } else if (skip(",") || skip(";")) {
      add("\u2009");
    } else if (mark.find_first_of("%$&#_{} ") == 0) {
      result_ += html("{}", take(1));
    } else if (mark.find_first_of("-/!@") == 0) {
      take(1);
    }
  }

  void add_picture(std::string_view name) {
    parts_.pictures.emplace_back(name);
    result_ += html("<img src='{}{}' alt=''>", files_url_, percent_encoded(name));
  }

  void close_group() {
    if (depth_ == 0) return;
    --depth_;
    for (; !open_elements_.empty() && open_elements_.back().first == depth_;
         open_elements_.pop_back()) {
      add(fmt::format("</{}>", open_elements_.back().second));
    }
  }

  void step() {
    if (skip("%")) return static_cast<void>(take_until("\n"));
    if (skip("$$")) return add_formula(take_formula("$$"), true);
    if (skip("$")) return add_formula(take_formula("$"), false);
    if (skip("\\[")) return add_formula(take_formula("\\]"), true);
    if (skip("\\(")) return add_formula(take_formula("\\)"), false);
    if (skip("\\\\")) return add(tables_ > 0 ? "<tr><td>" : "<br>");
    if (skip("\\")) return command();
    if (skip("{")) return static_cast<void>(++depth_);
    if (skip("}")) return close_group();
    if (tables_ > 0 && skip("&")) return add("<td>");
    for (const auto& [typed, shown] :
         {std::pair("\n\n", "<p>"), std::pair("---", "—"), std::pair("--", "–"),
          std::pair("``", "“"), std::pair("''", "”"), std::pair("~", "\u00a0")}) {
      if (skip(typed)) return add(shown);
    }
    result_ += html("{}", take(rest_.find_first_of("%$\\{}&\n-`'~", 1)));
  }

  void command() {
    const std::string_view name = take(std::ranges::find_if_not(rest_, is_letter) - rest_.begin());
    if (name.empty()) return symbol();
    skip("*");
    if (name == "begin" || name == "end")
      return environment(name == "begin", std::string(take_argument()));
    if (name == "verb")
      return static_cast<void>(result_ += html("<code>{}</code>", take_until(take(1))));
    if (name == "includegraphics") return add_picture(take_argument());
    if (name == "illustration") {
      take_argument();
      add_picture(take_argument());
      if (!skip("{")) return;
      add("<small>");
      return static_cast<void>(open_elements_.emplace_back(depth_++, "small"));
    }
    if (name == "constant") {
      const std::string constant(take_argument());
      parts_.flaws.push_back({Flaw::Kind::mistake, "\\constant{" + constant,
                              msg("the constant {} is not defined", printable_line(constant)),
                              fix_for_constant(constant, {})});
      return static_cast<void>(result_ += html("{}", constant));
    }
    if (name == "href") return static_cast<void>(take_argument());
    if (is_one_of(name, {"problemname", "label", "vspace", "hspace", "cline", "exmpfile"})) {
      while (rest_.starts_with('{')) take_argument();
    } else if (const auto element = elements().find(name);
               element != elements().end() && skip("{")) {
      add(fmt::format("<{}>", element->second));
      open_elements_.emplace_back(depth_++, element->second);
    } else if (const auto word = markup_of_words().find(name); word != markup_of_words().end()) {
      add(word->second);
      if (name == "item" && skip("[")) result_ += html("<strong>{}</strong>", take_until("]"));
    } else if (const auto declared = declarations().find(name);
               declared != declarations().end() && depth_ > 0) {
      add(fmt::format("<{}>", declared->second));
      open_elements_.emplace_back(depth_ - 1, declared->second);
    } else if (!is_mere_layout(name)) {
      note_unknown("\\" + std::string(name));
    }
  }

  void environment(bool begins, const std::string& name) {
    const std::string end = "\\end{" + name + "}";
    if (const auto word = markup_of_words().find((begins ? "begin " : "end ") + name);
        word != markup_of_words().end()) {
      return add(word->second);
    }
    if (!begins) {
      if (name != "tabular" || tables_ == 0) return;
      --tables_;
      add("</table>");
    } else if (name == "verbatim" || name == "lstlisting") {
      result_ += html("<pre>{}</pre>", take_until(end));
    } else if (name.starts_with("equation") || name.starts_with("align")) {
      add_formula(fmt::format("\\begin{{aligned}}{}\\end{{aligned}}", take_until(end)), true);
    } else {
      while (rest_.starts_with('{') || rest_.starts_with('[')) take_argument();
      if (name != "tabular" && !is_mere_layout(name)) note_unknown("\\begin{" + name + "}");
      if (name != "tabular") return;
      ++tables_;
      add("<table><tr><td>");
    }
  }

  std::string_view rest_;
  const std::string& files_url_;
  StatementParts& parts_;
  Html result_ = html("<p>");
  std::size_t depth_ = 0;                                                // of braces
  std::vector<std::pair<std::size_t, std::string_view>> open_elements_;  // with their depths
  int tables_ = 0;
};

}  // namespace

Html tex_as_html(std::string_view tex, const std::string& files_url, StatementParts* parts) {
  StatementParts unwanted;
  const std::string expanded = with_macros_expanded(tex);
  return TexReader(expanded, files_url, parts != nullptr ? *parts : unwanted).read();
}

}  // namespace judge

#include "setter/export/tex.hpp"

#include <md4c.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// Sorted, and each once.
void add_loss(Tex& tex, const Message& loss) {
  const auto place = std::ranges::lower_bound(tex.losses, loss.english(), {}, &Message::english);
  if (place == tex.losses.end() || *place != loss) tex.losses.insert(place, loss);
}

std::string text_of(const MD_ATTRIBUTE& attribute) {
  return attribute.size == 0 ? "" : std::string(attribute.text, attribute.size);
}

std::string url_of(const MD_ATTRIBUTE& attribute) {
  std::string url = text_of(attribute);
  for (const auto& [from, to] :
       {std::pair("\\", "%5C"), {"{", "%7B"}, {"}", "%7D"}, {"%", "\\%"}, {"#", "\\#"}}) {
    url = replace_all(url, from, to);
  }
  return url;
}

class MarkdownConverter {
 public:
  Tex convert(std::string_view markdown) {
    const MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS,
        .enter_block = [](MD_BLOCKTYPE type, void* detail,
                          void* self) { return of(self).block(type, detail, true); },
        .leave_block = [](MD_BLOCKTYPE type, void* detail,
                          void* self) { return of(self).block(type, detail, false); },
        .enter_span = [](MD_SPANTYPE type, void* detail,
                         void* self) { return of(self).span(type, detail, true); },
        .leave_span = [](MD_SPANTYPE type, void* detail,
                         void* self) { return of(self).span(type, detail, false); },
        .text =
            [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
              return of(self).text(type, {text, size});
            }};
    // md4c 0.4.8 looks past the end of a text that stops inside a link.
    const std::string lines = std::string(markdown) + '\n';
    if (md_parse(lines.data(), static_cast<MD_SIZE>(lines.size()), &parser, this) != 0) {
      throw SystemError("", msg("the Markdown parser ran out of memory"));
    }
    return tex_;
  }

 private:
  static MarkdownConverter& of(void* self) { return *static_cast<MarkdownConverter*>(self); }

  // These return 0, which tells md4c to go on.
  int put(std::string_view text) {
    if (image_depth_ == 0) tex_.body += text;
    return 0;
  }

  int environment(const std::string& name, bool opens) {
    if (!tex_.body.empty() && !tex_.body.ends_with('\n')) put("\n");
    return put(opens ? "\\begin{" + name + "}\n" : "\\end{" + name + "}\n\n");
  }

  int block(MD_BLOCKTYPE type, void* detail, bool opens) {
    switch (type) {
      case MD_BLOCK_QUOTE:
        return environment("quote", opens);
      case MD_BLOCK_UL:
        return environment("itemize", opens);
      case MD_BLOCK_OL:
        return environment("enumerate", opens);
      case MD_BLOCK_LI:
        return put(opens ? "\\item{} " : "\n");
      case MD_BLOCK_HR:
        return put(opens ? "\\hrulefill\n\n" : "");
      case MD_BLOCK_H:
        if (!opens) return put("}\n\n");
        return put(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level <= 2 ? "\\section*{"
                                                                       : "\\subsection*{");
      case MD_BLOCK_CODE:
        is_verbatim_ = opens;
        return environment("verbatim", opens);
      case MD_BLOCK_P:
        return put(opens ? "" : "\n\n");
      case MD_BLOCK_TABLE:
        if (!opens) return environment("tabular", false);
        return put("\\begin{tabular}{" +
                   std::string(static_cast<MD_BLOCK_TABLE_DETAIL*>(detail)->col_count, 'l') +
                   "}\n");
      case MD_BLOCK_THEAD:
        return put(opens ? "" : "\\hline\n");
      case MD_BLOCK_TR:
        starts_row_ = true;
        return put(opens ? "{}" : " \\\\\n");
      case MD_BLOCK_TH:
      case MD_BLOCK_TD:
        return put(opens && !std::exchange(starts_row_, false) ? " & " : "");
      default:
        return 0;
    }
  }

  int span(MD_SPANTYPE type, void* detail, bool opens) {
    switch (type) {
      case MD_SPAN_EM:
        return put(opens ? "\\emph{" : "}");
      case MD_SPAN_STRONG:
        return put(opens ? "\\textbf{" : "}");
      case MD_SPAN_CODE:
        return put(opens ? "\\texttt{" : "}");
      case MD_SPAN_DEL:
        return put(opens ? "\\sout{" : "}");
      case MD_SPAN_LATEXMATH:
        return put("$");
      case MD_SPAN_LATEXMATH_DISPLAY:
        return put(opens ? "\\[" : "\\]");
      case MD_SPAN_A:
        return put(opens ? "\\href{" + url_of(static_cast<MD_SPAN_A_DETAIL*>(detail)->href) + "}{"
                         : "}");
      case MD_SPAN_IMG:
        if (opens) image(text_of(static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src));
        image_depth_ += opens ? 1 : -1;
        return 0;
      default:
        return 0;
    }
  }

  void image(const std::string& file) {
    const std::string name = to_lower(file);
    const bool is_usable = name.ends_with(".png") || name.ends_with(".jpg") ||
                           name.ends_with(".jpeg") || name.ends_with(".pdf");
    if (is_usable && file.find_first_of(":{}%#\\") == std::string::npos) {
      put("\\includegraphics[width=0.6\\textwidth]{" + file + "}");
    } else {
      add_loss(tex_, msg("lacks the picture {}", file));
    }
  }

  int text(MD_TEXTTYPE type, std::string_view text) {
    static const std::map<std::string_view, std::string_view> entities = {
        {"&amp;", "&"},  {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""},
        {"&nbsp;", " "}, {"&le;", "≤"}, {"&ge;", "≥"}, {"&times;", "×"}};
    if (type == MD_TEXT_BR) return put("\\newline\n");
    if (type == MD_TEXT_LATEXMATH) return put(text);
    if (type == MD_TEXT_HTML) {
      add_loss(tex_, msg("lacks HTML"));
      return 0;
    }
    if (is_verbatim_) return put(replace_all(text, "\\end{verbatim}", "\\end {verbatim}"));
    if (type == MD_TEXT_ENTITY) {
      if (entities.contains(text)) return put(tex_escaped(entities.at(text)));
      add_loss(tex_, msg("lacks the entity {}", text));
    }
    const std::string escaped = tex_escaped(text);
    return put(type == MD_TEXT_CODE ? replace_all(escaped, "--", "-{}-") : escaped);
  }

  Tex tex_;
  int image_depth_ = 0;  // a picture's description is not shown
  bool is_verbatim_ = false;
  bool starts_row_ = false;
};

// Removes all from `from` up to the end of `to`, and says whether it was there.
bool cut(std::string& text, std::string_view from, std::string_view to) {
  const std::size_t start = text.find(from);
  const std::size_t end = text.find(to, start);
  if (end == std::string::npos) return false;
  text.erase(start, end + to.size() - start);
  return true;
}

// Polygon's pictures state their size in pixels, which LuaTeX refuses and finds out for itself.
void drop_natural_sizes(std::string& text) {
  for (const char* option : {"natwidth=", "natheight="}) {
    for (std::size_t at = text.find(option); at != std::string::npos; at = text.find(option, at)) {
      const std::size_t end = text.find_first_of(",]", at);
      if (end == std::string::npos) break;
      const bool follows_comma = at > 0 && text[at - 1] == ',';
      if (follows_comma) --at;
      text.erase(at, end - at + (!follows_comma && text[end] == ',' ? 1 : 0));
    }
  }
}

std::string with_commands_replaced(std::string_view text) {
  static const std::map<std::string_view, std::string_view> commands = {
      {"\\InputFile", "\\section*{Input}"},
      {"\\OutputFile", "\\section*{Output}"},
      {"\\Interaction", "\\section*{Interaction}"},
      {"\\Scoring", "\\section*{Scoring}"},
      {"\\Note", "\\section*{Note}"},
      {"\\Notes", "\\section*{Notes}"},
      {"\\Example", ""},
      {"\\Examples", ""},
      {"\\t", "\\texttt"},
      {"\\s", "\\sout"}};
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at + 1;
    if (text[at] == '\\') {
      while (end < text.size() && is_letter(text[end])) ++end;
      end = std::max(end, at + 2);
    }
    const std::string_view word = text.substr(at, end - at);
    result += commands.contains(word) ? commands.at(word) : word;
    at = end;
  }
  return result;
}

}  // namespace

std::string tex_escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (contains("#$%&_{}", {&c, 1})) {
      result += {'\\', c};
    } else if (c == '\\') {
      result += "\\textbackslash{}";
    } else if (c == '^') {
      result += "\\textasciicircum{}";
    } else if (c == '~') {
      result += "\\textasciitilde{}";
    } else {
      result += c;
    }
  }
  // Text fonts lack these.
  for (const auto& [sign, command] :
       {std::pair("≤", "le"), {"≥", "ge"}, {"≠", "ne"}, {"→", "to"}}) {
    result = replace_all(result, sign, std::string("\\ensuremath{\\") + command + "}");
  }
  return result;
}

Tex tex_from_markdown(std::string_view markdown) {
  std::string text(markdown);
  bool places_samples = false;
  for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"}) {
    places_samples |= contains(text, mark);
    text = replace_all(text, mark, "");
  }
  Tex tex = MarkdownConverter().convert(text);
  if (places_samples) add_loss(tex, msg("lacks the places of the samples"));
  if (contains(text, "\n[^")) add_loss(tex, msg("lacks the links to footnotes"));
  return tex;
}

Tex tex_from_polygon(std::string_view olymp_tex) {
  std::string text(olymp_tex);
  drop_natural_sizes(text);
  cut(text, "\\begin{problem}", "\n");
  cut(text, "\\end{problem}", "}");
  while (cut(text, "\\begin{example}", "\\end{example}")) {
  }
  return {std::string(trim(with_commands_replaced(text))) + '\n', {}};
}

}  // namespace judge

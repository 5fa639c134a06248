#include "engine/statement/markdown_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
// Bounds each look ahead, so that marks that never close cannot take quadratic time.
constexpr std::size_t kLongestSpan = 4000;
constexpr std::size_t kLongestNoteName = 100;

class MarkdownScanner {
 public:
  // Without `parts`, it only takes out what a reader of the source must not see.
  MarkdownScanner(std::string_view markdown, StatementParts* parts)
      : rest_(markdown), parts_(parts) {
    if (parts == nullptr) return;
    for (const std::string& line : split_lines(markdown)) {
      const std::string_view name = note_name_at(line);
      if (!name.empty() && line.compare(name.size() + 3, 1, ":") == 0) notes_[std::string(name)];
    }
  }

  std::string scan() {
    while (!rest_.empty()) step();
    for (std::size_t i = 0; i < cited_.size(); ++i) {
      text_ += fmt::format("{}{}. {}\n", i == 0 ? "\n\n---\n\n" : "", i + 1,
                           join(split_words(notes_[cited_[i]].text), " "));
    }
    return std::move(text_);
  }

 private:
  struct Footnote {
    std::string text;
    std::size_t number = 0;
  };

  static std::string_view note_name_at(std::string_view text) {
    if (!text.starts_with("[^")) return {};
    const std::size_t end = text.substr(0, kLongestNoteName).find_first_of("] \n");
    return end != kNowhere && text[end] == ']' ? text.substr(2, end - 2) : std::string_view();
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    if (!taken.empty()) is_line_start_ = taken.back() == '\n';
    return taken;
  }

  void copy(std::size_t count) { *target_ += take(count); }
  std::size_t line_length() const { return std::min(rest_.find('\n'), rest_.size() - 1) + 1; }
  std::size_t run_of(char mark) const {
    return std::min(rest_.find_first_not_of(mark), rest_.size());
  }

  void flaw(Flaw::Kind kind, const Message& cause, const Message& fix) {
    const std::string_view start = rest_.substr(0, 40);
    if (parts_ != nullptr)
      parts_->flaws.push_back({kind, std::string(start.substr(0, start.find('\n'))), cause, fix});
  }

  void step() {
    if (is_line_start_ && start_line()) return;
    if (rest_.starts_with('\\')) return copy(2);
    if (rest_.starts_with('`')) return code_span();
    if (rest_.starts_with("<!--")) return comment();
    if (rest_.starts_with("{{") && sample_mark()) return;
    if (parts_ != nullptr) {
      if (rest_.starts_with('$')) return formula();
      if (rest_.starts_with('<')) note_raw_html();
      if (citation()) return;
      if (rest_.starts_with('~')) return tildes();
      if (rest_.starts_with('*')) return stars();
    }
    copy(rest_.starts_with('\n') ? 1 : rest_.find_first_of("\\`<{$[~*\n", 1));
  }

  // Whether it has taken some of the line.
  bool start_line() {
    const std::string_view line = trim(rest_.substr(0, line_length()));
    if (line.empty()) target_ = &text_;
    if (line.starts_with("```") || line.starts_with("~~~")) return fenced_code(line);
    if (parts_ != nullptr && contains(line, "|") && contains(line, "-") &&
        line.find_first_not_of("|-: ") == kNowhere) {
      // md4c wants three dashes below each heading of a table.
      *target_ += replace_all(take(line_length()), "-", "---");
      return true;
    }
    if (line.starts_with("% ") || line.starts_with("// ")) {
      flaw(Flaw::Kind::doubt, msg("this looks like a comment, but would be published"),
           msg("write it between <!-- and -->"));
    }
    const std::string name(note_name_at(rest_));
    if (!notes_.contains(name) || name.empty() || !rest_.substr(name.size() + 3).starts_with(':'))
      return false;
    take(name.size() + 4);
    target_ = &notes_[name].text;
    return true;
  }

  bool fenced_code(std::string_view opening) {
    const std::string_view fence = opening.substr(0, opening.find_first_not_of(opening.front()));
    if (fence.front() == '`' && contains(opening.substr(fence.size()), "`")) return false;
    for (copy(line_length()); !rest_.empty();) {
      const bool closes = trim(rest_.substr(0, line_length())).starts_with(fence);
      copy(line_length());
      if (closes) break;
    }
    return true;
  }

  // The offset of `mark` after the one at the start, within the paragraph unless it may span them.
  std::size_t closing(std::string_view mark, bool spans_paragraphs = false) const {
    const std::string_view ahead = rest_.substr(0, kLongestSpan);
    std::size_t end = ahead.find(mark, mark.size());
    while (mark.front() == '$' && end != kNowhere && ahead[end - 1] == '\\' &&
           ahead[end - 2] != '\\') {
      end = ahead.find(mark, end + 1);
    }
    return spans_paragraphs || !contains(ahead.substr(0, end), "\n\n") ? end : kNowhere;
  }

  void code_span() {
    const std::size_t ticks = run_of('`');
    const std::size_t end = closing(rest_.substr(0, ticks));
    copy(end == kNowhere ? ticks : end + ticks);
  }

  void comment() {
    const bool is_whole_line = is_line_start_;
    const std::size_t end = rest_.find("-->", 2);
    if (end == kNowhere) {
      flaw(Flaw::Kind::mistake, msg("this comment is never closed, so it hides all that follows"),
           msg("end it with -->"));
    }
    take(end == kNowhere ? end : end + 3);
    // An empty line would end the list or the table around it.
    if (is_whole_line && rest_.starts_with('\n')) take(1);
  }

  bool sample_mark() {
    for (const auto& [typed, mark] :
         {std::pair<std::string_view, std::string_view>("{{nextsample}}", kNextSampleMark),
          std::pair<std::string_view, std::string_view>("{{remainingsamples}}",
                                                        kRemainingSamplesMark)}) {
      if (!rest_.starts_with(typed)) continue;
      take(typed.size());
      if (parts_ != nullptr) *target_ += fmt::format("\n\n{}\n\n", mark);
      return true;
    }
    return false;
  }

  void formula() {
    const std::size_t dollars = run_of('$');
    const std::size_t end =
        dollars > 2 ? kNowhere : closing(rest_.substr(0, dollars), dollars == 2);
    if (end == kNowhere) {
      // A price has a dollar sign too.
      const std::string_view line = rest_.substr(0, kLongestNoteName);
      if (dollars == 2 || line.substr(0, line.find('\n')).find_first_of("\\^_") != kNowhere) {
        flaw(Flaw::Kind::doubt, msg("this formula is never closed"),
             msg("end it as it starts, or write \\$ for a dollar sign"));
      }
      return copy(dollars);
    }
    parts_->formulas.emplace_back(rest_.substr(dollars, end - dollars));
    // Otherwise a line of it that starts with + or - would start a list.
    // Nor may an absolute value end a table's cell.
    *target_ += replace_all(replace_all(take(end + dollars), "\n", " "), "|", kPlainBar);
  }

  // One is the sign of a range in Korean, as in 1~N. Only two strike text out.
  void tildes() {
    if (const std::size_t count = run_of('~'); count > 1) return copy(count);
    take(1);
    *target_ += kPlainTilde;
  }

  // CommonMark would not end bold text between a bracket and the Korean particle that follows it.
  void stars() {
    const std::string_view marks = take(run_of('*'));
    const char before = target_->empty() ? ' ' : target_->back();
    const char after = rest_.empty() ? ' ' : rest_.front();
    const bool is_within_a_word =
        !is_space(before) && !is_space(after) && !is_ascii(std::string{before, after});
    *target_ += is_within_a_word ? fmt::format("{0}{1}{0}", kFiller, marks) : std::string(marks);
  }

  void note_raw_html() {
    const std::string_view start = rest_.substr(1, 8);
    const std::string tag = to_lower(start.substr(0, start.find_first_of(" />")));
    if (!is_one_of(
            tag, {"img", "br", "sub", "sup", "table", "div", "span", "center", "pre", "ul", "ol"}))
      return;
    flaw(Flaw::Kind::unsupported, msg("HTML such as <{}> is shown as text", tag),
         msg("write it in Markdown, or as a formula"));
  }

  bool citation() {
    const std::string name(note_name_at(rest_));
    const auto note = notes_.find(name);
    if (note == notes_.end()) {
      // Otherwise it is likelier a pattern, such as [^abc].
      if (!name.empty() && (!notes_.empty() || parse_integer(name)) &&
          std::ranges::all_of(name, is_word_character)) {
        flaw(Flaw::Kind::doubt, msg("the footnote {} is not defined", name),
             msg("add a line that starts with [^{}]:", name));
      }
      return false;
    }
    if (note->second.number == 0) {
      cited_.push_back(note->first);
      note->second.number = cited_.size();
    }
    take(note->first.size() + 3);
    *target_ += fmt::format("{}{}{}", kNoteStart, note->second.number, kNoteEnd);
    return true;
  }

  std::string_view rest_;
  StatementParts* parts_;
  bool is_line_start_ = true;
  std::string text_;
  std::string* target_ = &text_;  // or a footnote's text
  std::map<std::string, Footnote> notes_;
  std::vector<std::string> cited_;
};

}  // namespace

std::string prepared_markdown(std::string_view markdown, StatementParts& parts) {
  return MarkdownScanner(markdown, &parts).scan();
}

std::string without_markdown_comments(std::string_view markdown) {
  return MarkdownScanner(markdown, nullptr).scan();
}

}  // namespace judge

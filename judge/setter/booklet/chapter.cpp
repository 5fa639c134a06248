#include "setter/booklet/chapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/in_language.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/url.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/programs.hpp"
#include "engine/statement/flaws.hpp"
#include "engine/statement/layout.hpp"
#include "engine/suite/plan_settings.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxPrintedSampleBytes = 16 * kKiB;
constexpr std::uint64_t kMaxPictureBytes = 16 * kMiB;
// Stands before each of the statement's own files, until they are put in.
constexpr const char* kOwnFiles = "own-file:";

class ChapterWriter {
 public:
  ChapterWriter(Engine& engine, const Problem& problem, const BookletOptions& options,
                Findings& findings)
      : engine_(engine),
        problem_(problem),
        language_(options.language),
        words_(options.language),
        findings_(findings) {}

  Html statement() {
    Html text = document(problem_.statements, "statement", msg("the statement is missing"));
    if (!contains(text.text(), "<h2>" + words_.say("Subtasks")) &&
        !contains(text.text(), "<h2>Scoring"))
      text += subtasks();
    return html("{}{}", limits(), with_samples(text, samples(), words_));
  }

  Html editorial() {
    std::map<std::string, fs::path> files;
    for (const fs::path& file : list_folder(problem_.location.description / "solution")) {
      const std::vector<std::string> parts = split(file.filename().native(), '.');
      if (parts.front() == "solution" && parts.size() <= 3 && can_render(file))
        files.emplace(parts.size() == 3 ? parts[1] : "en", file);
    }
    Html text =
        with_samples(document(files, "solution", msg("the editorial is missing")), {}, words_);
    if (const Solution* reference = problem_.main_reference()) {
      text.add("<h2>{}</h2><pre class='source'>\n{}</pre>", words_.say("The jury's solution"),
               read_solution(*reference, problem_, engine_.languages()).main_text());
    }
    return text;
  }

 private:
  Html gap(const Error& error) {
    findings_.error(Check::statement, error);
    return html("<p class='gap'>{}</p>", words_.translate(error.cause()));
  }

  Html document(const std::map<std::string, fs::path>& files, const std::string& folder,
                const Message& if_missing) {
    const fs::path file = in_language(files, language_, fs::path());
    const std::string wanted =
        display_path(problem_.location.description / folder /
                     ((folder == "solution" ? folder : "problem") + '.' + language_ + ".md"));
    if (file.empty()) return gap({wanted, if_missing, msg("write it")});
    if (!can_render(file))
      return gap({display_path(file), msg("only Markdown, TeX and plain text can be printed"),
                  msg("write it as {}", wanted)});
    if (!files.contains(language_)) {
      findings_.warning(
          Check::statement,
          {wanted, msg("is missing, so {} is printed", file.filename().native()), msg("write it")});
    }
    for (const auto& [kind, error] : flaws_of(problem_, file)) {
      findings_.add(
          kind == Flaw::Kind::doubt ? Finding::Severity::warning : Finding::Severity::error,
          Check::statement, error);
    }
    return with_own_headings(with_pictures(render_statement(problem_, file, kOwnFiles), file),
                             words_);
  }

  // The renderers escape every < of the text, so each match is their own markup.
  Html with_pictures(const Html& statement, const fs::path& file) const {
    std::string markup;
    std::string_view rest = statement.text();
    for (std::size_t at = 0; (at = rest.find("<img src=")) != std::string_view::npos;) {
      markup += rest.substr(0, at);
      const std::string_view tag = rest.substr(at, rest.find('>', at) + 1 - at);
      rest.remove_prefix(at + tag.size());
      const std::string_view url = tag.substr(tag.find(':') + 1);
      const std::string name = percent_decoded(url.substr(0, url.find_first_of("'\"")));
      const fs::path picture = find_picture(problem_, file, name);
      const std::string type = media_type_of_picture(picture);
      markup += type.empty() ? html("<span class='gap'>{}</span>", name).text()
                             : html("<img src='{}' alt=''>",
                                    data_url(type, read_whole_file(picture, kMaxPictureBytes)))
                                   .text();
      if (markup.size() > 16 * kMaxPictureBytes)
        throw UserError(display_path(file),
                        msg("it makes a page of more than {}", format_bytes(16 * kMaxPictureBytes)),
                        msg("make it shorter"));
    }
    return Html::trusted(markup += rest);
  }

  Html limits() const {
    return html("<p class='limits'><span>{}: {}</span><span>{}: {} MiB</span></p>",
                words_.say("Time limit"), format_duration(problem_.limits.time),
                words_.say("Memory limit"), problem_.limits.memory_mib);
  }

  Html subtasks() const {
    Html rows;
    for (const TestGroup& group : problem_.secret_group().groups) {
      const std::optional<double> points = problem_.grading == Grading::score_rules
                                               ? group.score_rule.value_or(ScoreRule()).max_score
                                               : group.grader.highest;
      if (!problem_.has_scores || !points || !std::isfinite(*points)) continue;
      std::vector<std::string> required = group.score_rule.value_or(ScoreRule()).require_pass;
      for (std::string& name : required) name = group_title_of(name);
      rows.add("<tr><td>{}</td><td align='right'>{}</td><td>{}</td></tr>",
               group_title_of(group.name), fmt::format("{:g}", *points),
               required.empty() ? "–" : join(required, ", "));
    }
    return when(!rows.empty(), html("<h2>{}</h2><table><thead><tr><th>{}</th><th>{}</th><th>{}</"
                                    "th></tr></thead><tbody>{}</tbody></table>",
                                    words_.say("Subtasks"), words_.say("Subtask"),
                                    words_.say("Points"), words_.say("Also requires"), rows));
  }

  std::string sample_text(const std::string& name, const Blob& content) {
    if (content.size() <= kMaxPrintedSampleBytes) return decode_text(content.text()).text;
    findings_.warning(Check::statement,
                      {display_path(problem_.location.tests / name),
                       msg("is printed only up to {}", format_bytes(kMaxPrintedSampleBytes)),
                       msg("choose a smaller sample")});
    return decode_text(content.head(kMaxPrintedSampleBytes)).text + "\n…";
  }

  std::vector<Html> samples() {
    std::vector<Html> tables;
    for (const auto& [name, dialogue] : problem_.sample_dialogues) {
      tables.push_back(dialogue_table(sample_text(name, dialogue), tables.size() + 1, words_));
    }
    if (problem_.checking->interactor && tables.empty() && problem_.shown_samples().empty()) {
      findings_.warning(Check::statement,
                        {display_path(problem_.location.tests / "sample"),
                         msg("has no NAME.interaction, so no sample is printed"),
                         msg("give the plan version: 2, and run judge generate")});
    }
    for (const ShownSample& sample : problem_.shown_samples()) {
      const std::size_t number = tables.size() + 1;
      tables.push_back(html(
          "<table "
          "class='sample'><thead><tr><th>{}</th><th>{}</th></tr></thead><tbody><tr><td><pre>\n{}</"
          "pre></td><td><pre>\n{}</pre></td></tr></tbody></table>",
          words_.say("Sample input {}", number), words_.say("Sample output {}", number),
          sample_text(sample.name + ".in", sample.input),
          sample_text(sample.name + ".ans", sample.output)));
    }
    return tables;
  }

  Engine& engine_;
  const Problem& problem_;
  const std::string language_;
  const Translator words_;
  Findings& findings_;
};

}  // namespace

Html chapter_of(Engine& engine, const Problem& problem, const BookletOptions& options,
                Findings& findings) {
  ChapterWriter writer(engine, problem, options, findings);
  return options.has_solutions ? writer.editorial() : writer.statement();
}

}  // namespace judge

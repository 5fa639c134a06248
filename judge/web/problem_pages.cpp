#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "web/actions.hpp"
#include "web/assets.hpp"
#include "web/layout.hpp"
#include "web/routes.hpp"
#include "web/statement.hpp"

namespace judge::web {
namespace {

constexpr std::uint64_t kLargestSample = 64 * kKiB;
constexpr std::uint64_t kLargestStatement = kMiB;

Html own_progress(const Visit& visit, const Standings::Cell& cell) {
  if (cell.minute) return html("<span class='badge AC'>{}</span>", visit.say("Solved"));
  if (cell.pending > 0) return verdict_badge(visit, std::nullopt);
  return when(cell.judged > 0, html("<span class='badge WA'>{}</span>", visit.say("Tried")));
}

Html problem_table(const Visit& visit) {
  const Site::Parts& parts = visit.site.parts;
  const auto problems = parts.problems.all();
  if (problems->empty()) return empty_state(visit.say("There are no problems yet."));
  const std::vector<int> solvers = parts.standings.solvers(visit.viewer.scoreboard());
  const auto own = parts.standings.row_of(Standings::View::live, visit.viewer.id());
  Html rows;
  for (std::size_t i = 0; i < problems->size(); ++i) {
    const ServedProblem& served = (*problems)[i];
    rows += html(
        "<tr><th scope='row'>{}</th><td>{}</td><td class='number wide'>{}</td><td class='number "
        "wide'>{} MiB</td><td class='number'>{}</td></tr>",
        problem_link(visit, served.id), own ? own_progress(visit, own->cells[i]) : Html(),
        format_duration(served.problem.limits.time), served.problem.limits.memory_mib, solvers[i]);
  }
  return table(visit.say("Problems"), "",
               html("{}{}{}{}{}", column(visit.say("Problem")),
                    own ? column(visit.say("You")) : html("<td></td>"),
                    column(visit.say("Time limit"), "number wide"),
                    column(visit.say("Memory limit"), "number wide"),
                    column(visit.say("Solved by"), "number")),
               rows);
}

http::Response problem_list(const Visit& visit) {
  const Contest& contest = visit.contest();
  const bool is_waiting = !visit.viewer.sees_problems();
  const Html times =
      when(!contest.is_practice,
           html("<p class='muted'>{} – {}</p>", date_tag(contest.start), date_tag(contest.end())));
  const Html body =
      html("{}<div id='problems' data-refresh='{}'>{}</div>", heading(visit.say("Problems"), times),
           is_waiting ? 5000 : 0,
           is_waiting ? empty_state(visit.say("The problems appear here when the contest starts."))
                      : problem_table(visit));
  return page_response(visit, {visit.say("Problems"), "/", body});
}

// Packages keep these headings in English whatever the statement's language, for their tools.
Html with_own_headings(const Visit& visit, const Html& statement) {
  std::string markup = statement.text();
  for (const char* name : {"Input", "Output", "Interaction", "Source"}) {
    markup = replace_all(markup, html("<h2>{}</h2>", name).text(),
                         html("<h2>{}</h2>", visit.say(name)).text());
  }
  return Html::trusted(std::move(markup));
}

Html statement_of(const Visit& visit, const ServedProblem& served) {
  const fs::path file = served.problem.statement(visit.words.language());
  if (file.empty())
    return html("<p class='muted'>{}</p>", visit.say("This problem has no statement."));
  const std::string files_url = problem_url(served.id) + "/files/";
  const std::string extension = to_lower(file.extension().native());
  if (!is_one_of(extension, {".md", ".tex", ".txt"})) {
    return html("<p><a class='button' href='{}{}'>{}</a></p>", files_url,
                http::percent_encoded(file.filename().native()), visit.say("Open the statement"));
  }
  const std::string text =
      with_constants(decode_text(Blob::of_file(file).head(kLargestStatement)).text,
                     served.problem.checking->constants);
  if (extension == ".txt") return html("<p class='as-typed'>{}</p>", text);
  return with_own_headings(
      visit, extension == ".md" ? markdown_as_html(text, files_url) : tex_as_html(text, files_url));
}

Html samples_of(const Visit& visit, const Problem& problem) {
  // What a dialogue's files hold is the interactor's secret.
  if (problem.checking->interactor) return {};
  Html samples;
  std::size_t number = 0;
  for (const TestCase& sample : problem.samples()) {
    const auto block = [&](const std::string& title, const Blob& content) {
      return text_block(visit, title, content.head(kLargestSample),
                        when(content.size() > kLargestSample,
                             html("<p>{}</p>", visit.words.fill("The start of {}.",
                                                                format_bytes(content.size())))));
    };
    ++number;
    samples += html("<div class='pair'>{}{}</div>",
                    block(visit.words.fill("Sample input {}", number), sample.input),
                    block(visit.words.fill("Sample output {}", number), sample.answer));
  }
  return when(number > 0, html("<h2>{}</h2>{}", visit.say("Samples"), samples));
}

Html attachments_of(const Visit& visit, const ServedProblem& served) {
  Html links;
  for (const fs::path& name :
       list_files_below(served.problem.location.description / "attachments")) {
    links += html("<li><a href='{}/attachments/{}'>{}</a></li>", problem_url(served.id),
                  http::percent_encoded(name.native()), name.native());
  }
  return when(!links.empty(), html("<h2>{}</h2><ul>{}</ul>", visit.say("Attachments"), links));
}

std::string usual_language(const Visit& visit) {
  if (visit.form.has("language")) return visit.form["language"];
  const auto last = submissions_before(visit.read(), {.account = visit.viewer.id()}, INT64_MAX, 1);
  return last.empty() ? "cpp" : last.front().language;
}

Html submit_form(const Visit& visit, const ServedProblem& served, const std::string& error) {
  const std::string url = problem_url(served.id);
  if (!visit.viewer.account) {
    const std::string next = http::percent_encoded(url);
    return html("<p class='muted'>{}</p><p><a class='button' href='/login?next={}'>{}</a> {}</p>",
                visit.say("Sign in to submit a solution."), next, visit.say("Sign in"),
                when(visit.contest().is_open,
                     html("<a class='button quiet' href='/register?next={}'>{}</a>", next,
                          visit.say("Register"))));
  }
  if (visit.viewer.state.ended && !visit.viewer.is_jury() && error.empty()) {
    return html("<p class='muted'>{}</p>", visit.say("The contest is over."));
  }
  const std::string chosen = usual_language(visit);
  Html languages = option("", visit.say("By the file's extension"), chosen);
  for (const LanguagePtr& language : visit.site.parts.languages) {
    languages += html("<option value='{}' data-extensions='{}'{}>{}</option>", language->id,
                      join(language->extensions, " "), language->id == chosen ? " selected" : "",
                      language->name);
  }
  return html(
      "{}{}<label>{}<select name='language'>{}</select></label>"
      "<label>{}<textarea name='source' class='code' rows='14' wrap='off' spellcheck='false' "
      "autocapitalize='off'>\n{}</textarea></label>"
      "<label>{}<input type='file' name='file' multiple></label>"
      "<div class='actions'><button>{}</button><a "
      "href='/submissions?problem={}'>{}</a></div></form>",
      form_start(visit, url, "stack"), alert(error), visit.say("Language"), languages,
      visit.say("Source code"), decode_text(visit.form["source"]).text,
      visit.say("Or choose a file"), visit.say("Submit"), http::percent_encoded(served.id),
      visit.say("Submissions"));
}

http::Response problem_page(const Visit& visit, const ServedProblem& served,
                            const std::string& error = "", int status = 200) {
  const Problem& problem = served.problem;
  const std::string name = problem.name(visit.words.language());
  const Html statement = statement_of(visit, served);
  const Html body = html(
      "<div class='heading'><h1><span class='label'>{}</span> {}</h1><dl "
      "class='facts'><div><dt>{}</dt><dd>{}</dd></div>"
      "<div><dt>{}</dt><dd>{} MiB</dd></div></dl><a class='button jump' href='#submit'>{}</a></div>"
      "<div class='split{}'><article class='card statement'>{}{}{}</article><section class='card' "
      "id='submit'><h2>{}</h2>{}</section></div>",
      served.label, name, visit.say("Time limit"), format_duration(problem.limits.time),
      visit.say("Memory limit"), problem.limits.memory_mib, visit.say("Submit a solution"),
      error.empty() ? "" : " form-first", statement, samples_of(visit, problem),
      attachments_of(visit, served), visit.say("Submit a solution"),
      submit_form(visit, served, error));
  return page_response(visit, {name, "/", body, status, contains(statement.text(), "<x-equation")});
}

Entry entry_in(const Visit& visit, const ServedProblem& served) {
  Entry entry{.problem = served.id, .language = visit.form["language"]};
  for (const http::Form::Field& field : visit.form.fields()) {
    if (field.name == "file" && !field.file_name.empty()) entry.add_upload(field);
  }
  const std::string& pasted = visit.form["source"];
  if (trim(pasted).empty()) return entry;
  if (!entry.files.empty())
    throw http::Refusal(400, "Paste the source or choose a file, not both.");
  const LanguagePtr language = visit.site.language(entry.language);
  if (!language) throw http::Refusal(400, "Choose the language of the pasted source.");
  const std::string extension = language->extensions.empty() ? "" : language->extensions.front();
  entry.files.emplace((language->syntax == Syntax::java ? "Main" : "main") + extension,
                      Blob(pasted));
  return entry;
}

http::Response post_solution(const Visit& visit) {
  const auto served = require_problem(visit, visit.parameters[0]);
  try {
    return http::redirect_to("/submissions/" +
                             std::to_string(submit(visit, entry_in(visit, *served)).id));
  } catch (const http::Refusal& refusal) {
    return problem_page(visit, *served, visit.say(refusal.what()), refusal.status());
  }
}

// Only what the folder lists can be named, so no path leads out of it.
http::Response listed_file(const fs::path& folder, const std::vector<fs::path>& names,
                           const std::string& wanted) {
  for (const fs::path& name : names) {
    // LaTeX leaves a picture's extension out.
    if (name == fs::path(wanted).lexically_normal() ||
        fs::path(name).replace_extension() == wanted) {
      return foreign_file_response(Blob::of_file(folder / name), name);
    }
  }
  refuse_as_unknown();
}

// The statement itself, and the pictures that it names: its folder may hold the solution's too.
http::Response statement_file(const Visit& visit) {
  const auto served = require_problem(visit, visit.parameters[0]);
  const fs::path statement = served->problem.statement(visit.words.language());
  if (statement.empty()) refuse_as_unknown();
  const std::string text =
      http::percent_decoded(decode_text(Blob::of_file(statement).head(kLargestStatement)).text);
  std::vector<fs::path> names = list_files_below(statement.parent_path());
  std::erase_if(names, [&](const fs::path& name) {
    const bool is_picture = is_one_of(to_lower(name.extension().native()),
                                      {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"});
    const std::string stem = fs::path(name).replace_extension();
    const bool is_named = contains(text, name.native()) || contains(text, "{" + stem + "}");
    return name != statement.filename() && !(is_picture && is_named);
  });
  // The comments in a statement's source are not for contestants.
  if (is_one_of(to_lower(statement.extension().native()), {".md", ".tex"}))
    std::erase(names, statement.filename());
  return listed_file(statement.parent_path(), names, visit.parameters[1]);
}

http::Response attachment(const Visit& visit) {
  const fs::path folder =
      require_problem(visit, visit.parameters[0])->problem.location.description / "attachments";
  return listed_file(folder, list_files_below(folder), visit.parameters[1]);
}

}  // namespace

Routes problem_pages() {
  return {{"GET", "/", Access::anyone, problem_list},
          {"GET", "/problems", Access::anyone, problem_list},
          {"GET", "/problems/*", Access::anyone,
           [](const Visit& visit) {
             return problem_page(visit, *require_problem(visit, visit.parameters[0]));
           }},
          {"POST", "/problems/*", Access::account, post_solution},
          {"GET", "/problems/*/files/*", Access::anyone, statement_file},
          {"GET", "/problems/*/attachments/*", Access::anyone, attachment}};
}

}  // namespace judge::web

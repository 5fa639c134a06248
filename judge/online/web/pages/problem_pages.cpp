#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/layout.hpp"
#include "engine/statement/render.hpp"
#include "online/web/actions.hpp"
#include "online/web/assets.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::uint64_t kMaxSampleBytes = 64 * kKiB;

// For reading its files. Once they are known to be lost, only the server's own rounds try again.
void require_snapshot(const RequestContext& context, const ServedProblem& served) {
  ProblemSet& problems = context.site.parts.problems;
  if (is_folder(served.problem().location.description)) return;
  if (problems.faults().contains(served.id) || !problems.restore(served))
    throw http::Refusal(503, msg("The problem's files are not available. Try again shortly."));
}

Html statement_of(const RequestContext& context, const ServedProblem& served) {
  const fs::path file = served.problem().statement(context.language());
  if (file.empty() && is_url(served.problem().source)) {
    return html("<p><a class='button' href='{}' rel='noreferrer'>{}</a></p>",
                served.problem().source, context.say("Open the statement"));
  }
  if (file.empty())
    return html("<p class='muted'>{}</p>", context.say("This problem has no statement."));
  const std::string files_url = problem_url(served.id) + "/files/";
  if (!can_render(file)) {
    return html("<p><a class='button' href='{}{}'>{}</a></p>", files_url,
                percent_encoded(file.filename().native()), context.say("Open the statement"));
  }
  const Statements::Rendered rendered = context.site.statements.get(served, file, files_url);
  if (!rendered.fault.empty())
    return alert(context.say("The statement cannot be shown: {}", rendered.fault));
  return with_own_headings(rendered.markup, context.translator);
}

std::vector<Html> samples_of(const RequestContext& context, const Problem& problem) {
  std::vector<Html> samples;
  for (const auto& [name, dialogue] : problem.sample_dialogues) {
    samples.push_back(
        dialogue_table(dialogue.head(kMaxSampleBytes), samples.size() + 1, context.translator));
  }
  std::size_t number = samples.size();
  for (const ShownSample& sample : problem.shown_samples()) {
    const auto block = [&](const std::string& title, const Blob& content) {
      return text_block(
          context, title, content.head(kMaxSampleBytes),
          when(content.size() > kMaxSampleBytes,
               html("<p>{}</p>", context.say("The start of {}.", format_bytes(content.size())))));
    };
    ++number;
    samples.push_back(html("<div class='pair'>{}{}</div>",
                           block(context.say("Sample input {}", number), sample.input),
                           block(context.say("Sample output {}", number), sample.output)));
  }
  return samples;
}

Html attachments_of(const RequestContext& context, const ServedProblem& served) {
  Html links;
  for (const fs::path& name :
       list_files_below(served.problem().location.description / "attachments")) {
    links += html("<li><a href='{}/attachments/{}'>{}</a></li>", problem_url(served.id),
                  percent_encoded(name.native()), name.native());
  }
  return when(!links.empty(), html("<h2>{}</h2><ul>{}</ul>", context.say("Attachments"), links));
}

std::string usual_language(const RequestContext& context) {
  if (context.form.has("language")) return context.form["language"];
  const auto last =
      submissions_before(context.read(), {.account = context.viewer.id()}, INT64_MAX, 1);
  return last.empty() ? "cpp" : last.front().language;
}

Html submit_form(const RequestContext& context, const ServedProblem& served,
                 const std::string& error) {
  const std::string url = problem_url(served.id);
  if (!context.viewer.account) {
    const std::string next = percent_encoded(url);
    return html("<p class='muted'>{}</p><p><a class='button' href='/login?next={}'>{}</a> {}</p>",
                context.say("Sign in to submit a solution."), next, context.say("Sign in"),
                when(context.contest().is_open,
                     html("<a class='button quiet' href='/register?next={}'>{}</a>", next,
                          context.say("Register"))));
  }
  if (context.viewer.state.ended && !context.viewer.is_jury() && error.empty()) {
    return html("<p class='muted'>{}</p>", context.say("The contest is over."));
  }
  const std::string chosen = usual_language(context);
  Html languages = option("", context.say("By the file's extension"), chosen);
  for (const LanguagePtr& language : context.site.parts.languages) {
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
      form_start(context, url, "stack"), alert(error), context.say("Language"), languages,
      context.say("Source code"), decode_text(context.form["source"]).text,
      context.say("Or choose a file"), context.say("Submit"), percent_encoded(served.id),
      context.say("Submissions"));
}

http::Response problem_page(const RequestContext& context, const ServedProblem& served,
                            const std::string& error = "", int status = 200) {
  require_snapshot(context, served);
  const Problem& problem = served.problem();
  const std::string name = problem.name(context.language());
  const Html statement = statement_of(context, served);
  const Html body = html(
      "<div class='heading'><h1><span class='label'>{}</span> {}</h1><dl "
      "class='facts'><div><dt>{}</dt><dd>{}</dd></div>"
      "<div><dt>{}</dt><dd>{} MiB</dd></div></dl><a class='button jump' href='#submit'>{}</a></div>"
      "<div class='split{}'><article class='card statement'>{}{}</article><section class='card' "
      "id='submit'><h2>{}</h2>{}</section></div>",
      served.label, name, context.say("Time limit"), format_duration(problem.limits.time),
      context.say("Memory limit"), problem.limits.memory_mib, context.say("Submit a solution"),
      error.empty() ? "" : " form-first",
      with_samples(statement, samples_of(context, problem), context.translator),
      attachments_of(context, served), context.say("Submit a solution"),
      submit_form(context, served, error));
  return page_response(context,
                       {name, "/", body, status, contains(statement.text(), "<x-equation")});
}

Entry entry_in(const RequestContext& context, const ServedProblem& served) {
  Entry entry{.problem = served.id, .language = context.form["language"]};
  for (const http::Form::Field& field : context.form.fields()) {
    if (field.name == "file" && !field.file_name.empty()) entry.add_upload(field);
  }
  const std::string& pasted = context.form["source"];
  if (trim(pasted).empty()) return entry;
  if (!entry.files.empty())
    throw http::Refusal(400, msg("Paste the source or choose a file, not both."));
  const LanguagePtr language = context.site.language(entry.language);
  if (!language) throw http::Refusal(400, msg("Choose the language of the pasted source."));
  const std::string extension = language->extensions.empty() ? "" : language->extensions.front();
  entry.files.emplace((language->syntax == Syntax::java ? "Main" : "main") + extension,
                      Blob(pasted));
  return entry;
}

http::Response post_solution(const RequestContext& context) {
  const auto served = require_problem(context, context.parameters[0]);
  try {
    return http::redirect_to("/submissions/" +
                             std::to_string(submit(context, entry_in(context, *served)).id));
  } catch (const http::Refusal& refusal) {
    return problem_page(context, *served, context.translate(refusal.message()), refusal.status());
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
http::Response statement_file(const RequestContext& context) {
  const auto served = require_problem(context, context.parameters[0]);
  require_snapshot(context, *served);
  const fs::path statement = served->problem().statement(context.language());
  if (statement.empty()) refuse_as_unknown();
  const Blob source = Blob::of_file(statement);
  const bool names_none =
      to_lower(statement.extension().native()) == ".pdf" || source.size() > kMaxStatementBytes;
  const std::string text = names_none ? "" : percent_decoded(decode_text(source.text()).text);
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
  return listed_file(statement.parent_path(), names, context.parameters[1]);
}

http::Response attachment(const RequestContext& context) {
  const auto served = require_problem(context, context.parameters[0]);
  require_snapshot(context, *served);
  const fs::path folder = served->problem().location.description / "attachments";
  return listed_file(folder, list_files_below(folder), context.parameters[1]);
}

}  // namespace

Routes problem_pages() {
  return {{"GET", "/problems/*", Access::anyone,
           [](const RequestContext& context) {
             return problem_page(context, *require_problem(context, context.parameters[0]));
           }},
          {"POST", "/problems/*", Access::account, post_solution},
          {"GET", "/problems/*/files/*", Access::anyone, statement_file},
          {"GET", "/problems/*/attachments/*", Access::anyone, attachment}};
}

}  // namespace judge::web

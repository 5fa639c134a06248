#include "online/web/pages/editor.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/web/findings.hpp"
#include "online/web/pages/result_parts.hpp"

namespace judge::web {
namespace {

struct Filling {
  std::string language, source, input;
  std::string origin;  // differs from a draft's when it is to take that one's place
  std::uint64_t faulty_line = 0;
  Html compiler_messages;
};

std::string only_text_in(const FileSet& files) {
  return files.size() == 1 ? files.begin()->second.text() : "";
}

Filling filling_for(const RequestContext& context, const std::optional<Errands::Run>& run) {
  const http::Form& form = context.form;
  if (form.has("language")) return {form["language"], form["source"], form["input"]};
  if (context.query.has("edit")) {
    const Submission its = require_own_submission(context, context.query["edit"]);
    const Status status = status_of(context, its);
    const Result result = status.result.value_or(Result());
    return {.language = its.language,
            .source = only_text_in(files_of(context.read(), its.id)),
            .origin = context.query["edit"],
            .faulty_line = faulty_line_of(result, findings_on(context, its, status).cause).line,
            .compiler_messages = compiler_messages(context, result)};
  }
  if (run) {
    const Assignment& work = run->errand.assignment;
    return {work.language, only_text_in(work.files), run->errand.input};
  }
  const auto last =
      submissions_before(context.read(), {.account = context.viewer.id()}, INT64_MAX, 1);
  return {last.empty() ? "cpp" : last.front().language};
}

Html run_report(const RequestContext& context, const Errands::Run& run) {
  if (!run.result)
    return html("<h2 class='verdict waiting' data-announce>{}</h2>", context.say("Running"));
  // An input of one's own holds no secret, but a failure of judge may name the jury's files.
  const bool is_own_input = run.errand.kind == Errand::Kind::input;
  const Result result = is_own_input && run.result->verdict != Verdict::judge_error
                            ? *run.result
                            : context.viewer.shown(*run.result);
  std::string headline;
  if (result.verdict == Verdict::accepted)
    headline = is_own_input ? context.say("It ran to its end") : context.say("The samples pass");
  return html("<div data-faulty-line='{}'>{}{}{}{}<p class='muted'>{}</p></div>",
              faulty_line_of(result, result.diagnosis).line,
              result_summary(context, result, headline), cause_of_crash(context, result.diagnosis),
              compiler_messages(context, result),
              result.evidence ? evidence_blocks(context, *result.evidence) : Html(),
              context.say("A run is not a submission, and does not count."));
}

Html language_options(const RequestContext& context, const std::string& chosen) {
  Html options = option("", context.say("By the file's extension"), chosen);
  for (const LanguagePtr& language : context.site.parts.languages) {
    options.add("<option value='{}' data-extensions='{}' data-family='{}'{}>{}</option>",
                language->id, join(language->extensions, " "), language->icpc_code,
                language->id == chosen ? " selected" : "", language->name);
  }
  return options;
}

Html invitation(const RequestContext& context, const std::string& url) {
  const std::string next = percent_encoded(url);
  return html("<p class='muted'>{}</p><p><a class='button' href='/login?next={}'>{}</a> {}</p>",
              context.say("Sign in to submit a solution."), next, context.say("Sign in"),
              when(context.contest().is_open,
                   html("<a class='button quiet' href='/register?next={}'>{}</a>", next,
                        context.say("Register"))));
}

Html lateness_notice(const RequestContext& context) {
  if (!context.viewer.state.ended) return {};
  return notice(context.viewer.may_submit()
                    ? context.say("The contest is over. What you submit now is not ranked.")
                    : context.say("The contest is over."));
}

// The menu says C++ until somebody changes it, so a file that is plainly something else wins.
void go_by_extension(const RequestContext& context, Entry& entry) {
  const LanguagePtr chosen = context.site.language(entry.language);
  if (!chosen) return;
  const auto fits = [&](const auto& file) {
    const LanguagePtr its = context.site.parts.engine.languages().by_extension(file.first);
    return its && its->icpc_code == chosen->icpc_code;
  };
  const auto is_plain_text = [](const auto& file) {
    return is_one_of(to_lower(fs::path(file.first).extension().native()), {"", ".txt"});
  };
  if (std::ranges::none_of(entry.files, fits) && !std::ranges::all_of(entry.files, is_plain_text))
    entry.language.clear();
}

}  // namespace

Editor editor_of(const RequestContext& context, const ServedProblem& served,
                 const std::string& error) {
  const std::string url = problem_url(served.id);
  if (!context.viewer.account) return {invitation(context, url)};
  std::optional<Errands::Run> run;
  if (context.query.has("run")) run = context.site.parts.errands.run_of(context.viewer.id());
  if (run && run->problem != served.id) run.reset();
  const bool is_running = run && !run->result;
  const bool is_runs_error = std::ranges::count(context.request.path, '/') > 2;
  const Filling filling = filling_for(context, run);
  const Html own_input = html(
      "<details{}><summary>{}</summary><label>{}<textarea name='input' class='code' rows='4' "
      "spellcheck='false'>\n{}</textarea></label></details>",
      filling.input.empty() ? "" : " open", context.say("Run on an input of your own"),
      context.say("Input; leave it empty to run the samples"), decode_text(filling.input).text);
  const Html markup = html(
      "<div id='lateness' data-refresh='0'>{}</div>{}{}<label>{}<select "
      "name='language'>{}</select></label>"
      "<div class='field'><label for='source'>{}</label><textarea id='source' name='source' "
      "class='code' "
      "rows='14' wrap='off' spellcheck='false' autocapitalize='off' data-origin='{}' "
      "data-faulty-line='{}'>\n{}</textarea></div>"
      "<label>{}<input type='file' name='file' multiple></label>{}"
      "<div class='actions'><button>{}</button><button class='quiet' "
      "formaction='{}/run'>{}</button>"
      "<a href='/submissions?problem={}'>{}</a></div></form><div id='run' "
      "data-refresh='{}'>{}</div>",
      lateness_notice(context), form_start(context, url, "stack editor", "source " + served.id),
      alert(is_runs_error ? "" : error), context.say("Language"),
      language_options(context, filling.language), context.say("Source code"), filling.origin,
      filling.faulty_line, decode_text(filling.source).text, context.say("Or choose a file"),
      when(served.problem().new_test("secret/").needs_only_its_input(), own_input),
      context.say("Submit"), url, context.say("Run"), percent_encoded(served.id),
      context.say("Submissions"), is_running ? 400 : 0,
      is_runs_error ? alert(error)
      : run         ? run_report(context, *run)
                    : filling.compiler_messages);
  return {markup, is_running};
}

Entry posted_entry(const RequestContext& context, const ServedProblem& served) {
  Entry entry{.problem = served.id, .language = context.form["language"]};
  for (const http::Form::Field& field : context.form.fields()) {
    if (field.name == "file" && !field.file_name.empty()) entry.add_upload(field);
  }
  const std::string& pasted = context.form["source"];
  if (trim(pasted).empty()) {
    go_by_extension(context, entry);
    return entry;
  }
  if (!entry.files.empty())
    throw http::Refusal(400, msg("Paste the source or choose a file, not both."));
  const LanguagePtr language = context.site.language(entry.language);
  if (!language) throw http::Refusal(400, msg("Choose the language of the pasted source."));
  const std::string extension = language->extensions.empty() ? "" : language->extensions.front();
  entry.files.emplace((language->syntax == Syntax::java ? "Main" : "main") + extension,
                      Blob(pasted));
  return entry;
}

}  // namespace judge::web

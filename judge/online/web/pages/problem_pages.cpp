#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/layout.hpp"
#include "engine/statement/render.hpp"
#include "online/web/assets.hpp"
#include "online/web/pages/editor.hpp"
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

http::Response problem_page(const RequestContext& context, const ServedProblem& served,
                            const std::string& error = "", int status = 200) {
  require_snapshot(context, served);
  const Problem& problem = served.problem();
  const std::string name = problem.name(context.language());
  const Html statement = statement_of(context, served);
  const Editor editor = editor_of(context, served, error);
  const Html body = html(
      "<div id='limits' data-refresh='0' class='heading'><h1><span class='label'>{}</span> "
      "{}</h1><dl "
      "class='facts'><div><dt>{}</dt><dd>{}</dd></div>"
      "<div><dt>{}</dt><dd>{} MiB</dd></div></dl><a class='button jump' href='#submit'>{}</a></div>"
      "<div class='split{}'><article id='statement' data-refresh='0' class='card "
      "statement'>{}{}</article><section class='card' "
      "id='submit'><h2>{}</h2>{}</section></div>",
      served.label, name, context.say("Time limit"), format_duration(problem.limits.time),
      context.say("Memory limit"), problem.limits.memory_mib, context.say("Submit a solution"),
      error.empty() ? "" : " form-first",
      with_samples(statement, samples_of(context, problem), context.translator),
      attachments_of(context, served), context.say("Submit a solution"), editor.markup);
  return page_response(context, {name, "/", body, status, contains(statement.text(), "<x-equation"),
                                 context.viewer.account.has_value(), editor.is_running});
}

http::Response post_solution(const RequestContext& context) {
  const auto served = require_problem(context, context.parameters[0]);
  try {
    return http::redirect_to("/submissions/" +
                             std::to_string(submit(context, posted_entry(context, *served)).id));
  } catch (const http::Refusal& refusal) {
    return problem_page(context, *served, context.translate(refusal.message()), refusal.status());
  }
}

http::Response post_run(const RequestContext& context) {
  const auto served = require_problem(context, context.parameters[0]);
  try {
    // A browser sends CRLF, and people leave out the last line end.
    std::string input = decode_text(context.form["input"]).text;
    if (!input.ends_with('\n')) input += '\n';
    start_run(context, posted_entry(context, *served),
              trim(input).empty() ? std::nullopt : std::optional(input));
    return http::redirect_to(problem_url(served->id) + "?run#run");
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
          {"POST", "/problems/*/run", Access::account, post_run},
          {"GET", "/problems/*/files/*", Access::anyone, statement_file},
          {"GET", "/problems/*/attachments/*", Access::anyone, attachment}};
}

}  // namespace judge::web

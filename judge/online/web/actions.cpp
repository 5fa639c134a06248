#include "online/web/actions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/names.hpp"
#include "online/queue/log.hpp"

namespace judge::web {
namespace {

using http::Refusal;

constexpr std::size_t kMaxNameLength = 200;
constexpr std::size_t kMaxRunInputBytes = 256 * kKiB;
constexpr std::size_t kMaxClarificationLength = 8 * kKiB;

bool is_plain_path(const std::string& name) {
  const auto is_odd = [](const std::string& part) {
    return part.empty() || part == "." || part == "..";
  };
  return !name.empty() && name.size() <= kMaxNameLength &&
         printable_line(name, SIZE_MAX / 8) == name &&
         std::ranges::none_of(split(name, '/'), is_odd);
}

void check_files(const Entry& entry) {
  std::uint64_t bytes = 0;
  for (const auto& [name, content] : entry.files) {
    if (!is_plain_path(name))
      throw Refusal(400, msg("A file's name cannot be used. Rename the file."));
    bytes += content.size();
  }
  if (bytes > kMaxSourceBytes || entry.files.size() > kMaxSubmittedFiles) {
    throw Refusal(413, msg("A submission has at most 512 KiB, in at most 100 files."));
  }
  const auto is_blank = [](const auto& file) { return trim(file.second.text()).empty(); };
  if (std::ranges::all_of(entry.files, is_blank))
    throw Refusal(400, msg("The source is empty. Paste it, or choose a file."));
  const std::string& point = entry.entry_point;
  if (!point.empty() &&
      (!is_plain_path(point) || point.starts_with('-') || point.starts_with('@'))) {
    throw Refusal(400, msg("entry_point must name a class or a file."));
  }
}

LanguagePtr language_for(const Site& site, const Entry& entry) {
  for (const LanguagePtr& language : site.parts.languages) {
    const auto is_its = [&](const auto& file) {
      return is_one_of(to_lower(fs::path(file.first).extension().native()), language->extensions);
    };
    if (entry.language.empty() ? std::ranges::any_of(entry.files, is_its)
                               : language->id == entry.language)
      return language;
  }
  // The Contest API's own names, such as python3.
  const auto found = std::ranges::find(site.parts.languages, entry.language, &Language::icpc_code);
  if (found != site.parts.languages.end() && !entry.language.empty()) return *found;
  throw Refusal(400, msg("That language is not offered here. Choose one from the list."));
}

void check_time(const RequestContext& context, const Account& author, Instant now) {
  if (now >= context.contest().end() && context.contest().has_upsolving) return;
  context.site.require_updates_open();
  if (author.role != Role::team) return;
  if (now < context.contest().start) throw Refusal(403, msg("The contest has not started yet."));
  if (now >= context.contest().end()) throw Refusal(403, msg("The contest is over."));
}

Account require_account(const RequestContext& context, Id id) {
  std::optional<Account> account = account_by_id(context.read(), id);
  if (!account) throw Refusal(400, msg("There is no such team."));
  return std::move(*account);
}

std::shared_ptr<const ServedProblem> open_problem(const Site& site, const std::string& id) {
  auto problem = site.parts.problems.find(id);
  if (!problem)
    throw Refusal(503, msg("This problem cannot be judged. The server's log says why."));
  return problem;
}

Source checked_source(const Site& site, const Entry& entry) {
  if (site.parts.problems.entry_of(entry.problem) == nullptr)
    throw Refusal(400, msg("There is no such problem."));
  open_problem(site, entry.problem);
  check_files(entry);
  try {
    return source_of(entry.files, language_for(site, entry)->id, entry.entry_point,
                     site.parts.engine.languages());
  } catch (const UserError& error) {
    throw Refusal(400, msg("{} {}; {}.", error.where(), error.cause(), error.fix()));
  }
}

// The Contest API wants one for these languages, even if the client named none.
std::string entry_point_of(const Entry& entry, const Source& source) {
  const Language& language = *source.language;
  if (!entry.entry_point.empty()) return entry.entry_point;
  if (language.runs_sources)
    return entry.files.size() == 1 ? entry.files.begin()->first : source.main_file;
  if (language.syntax != Syntax::java && language.id != "kotlin") return {};
  if (!source.entry.empty()) return source.entry;
  return entry.files.size() == 1 ? fs::path(source.main_file).stem().native() : source.main_file;
}

}  // namespace

void Entry::add_upload(const http::Form::Field& upload) {
  const std::string path = decode_text(upload.file_name).text;
  if (!files.emplace(path.substr(path.find_last_of("/\\") + 1), Blob(upload.value)).second) {
    throw Refusal(400, msg("Two files have the same name."));
  }
}

Submission submit(const RequestContext& context, const Entry& entry) {
  Site& site = context.site;
  const Instant now = current_time();
  const bool is_own = entry.team == 0 || entry.team == context.account().id;
  if (!is_own && !context.viewer.is_admin())
    throw Refusal(403, msg("Your account may not do this."));
  const Account author = is_own ? context.account() : require_account(context, entry.team);
  check_time(context, author, now);
  const Source source = checked_source(site, entry);
  if (!context.viewer.is_jury() && !site.submission_rate.try_take(std::to_string(author.id))) {
    throw Refusal(429, msg("You have submitted too often. Wait a minute, then try again."));
  }
  Submission submission{.account = author.id,
                        .problem = entry.problem,
                        .language = source.language->id,
                        .entry_point = entry_point_of(entry, source),
                        .time = now};
  try {
    submission.id = site.parts.dispatcher.submit(submission, entry.files);
  } catch (const SystemError& error) {
    // As a refusal, so that the form comes back with the source.
    log_line(std::string("a submission could not be stored: ") + error.what());
    throw Refusal(500, msg("The submission could not be stored. Send it again shortly."));
  }
  return submission;
}

void start_run(const RequestContext& context, const Entry& entry,
               const std::optional<std::string>& input) {
  Site& site = context.site;
  check_time(context, context.account(), current_time());
  const Source source = checked_source(site, entry);
  const auto served = open_problem(site, entry.problem);
  if (input && !served->problem().new_test("secret/").needs_only_its_input())
    throw Refusal(400, msg("This problem can be run on its samples alone."));
  if (!input && served->ready->sample_count() == 0)
    throw Refusal(400, msg("This problem has no samples. Type an input."));
  if (input && input->size() > kMaxRunInputBytes)
    throw Refusal(413, msg("An input has at most {}.", format_bytes(kMaxRunInputBytes)));
  if (!site.run_rate.try_take(std::to_string(context.viewer.id())))
    throw Refusal(429, msg("You have run too often. Wait a minute, then try again."));
  Errand errand{.kind = input ? Errand::Kind::input : Errand::Kind::samples,
                .assignment = {.problem_hash = served->hash,
                               .time_limit = served->problem().limits.time,
                               .language = source.language->id,
                               .files = entry.files},
                .input = input.value_or(""),
                .explains_crash = context.viewer.gets_help()};
  if (!site.parts.errands.start_run(context.viewer.id(), entry.problem, std::move(errand)))
    throw Refusal(429, msg("The server is busy. Try again shortly."));
}

Id create_account(const RequestContext& context, Account account) {
  account.username = trim(context.form["username"]);
  account.name = trim(context.form["name"]);
  if (account.name.empty()) account.name = account.username;
  for (const Message& fault :
       {username_error(account.username), display_name_error(account.name)}) {
    if (!fault.empty()) throw Refusal(400, fault);
  }
  account.password_hash = context.site.authenticator.hash_new_password(context.form["password"],
                                                                       context.request.address);
  return context.site.create_account(account);
}

Clarification post_clarification(const RequestContext& context, Clarification clarification) {
  context.site.require_updates_open();
  const Viewer& viewer = context.viewer;
  if (!viewer.is_jury()) {
    if (clarification.recipient != 0 ||
        (clarification.sender != 0 && clarification.sender != viewer.id())) {
      throw Refusal(403, msg("Your account may not do this."));
    }
    clarification.sender = viewer.id();
  }
  if (clarification.sender != 0 && clarification.recipient != 0)
    throw Refusal(400, msg("Name a sender or a recipient, not both."));
  for (const Id team : {clarification.sender, clarification.recipient}) {
    if (team != 0) require_account(context, team);
  }
  if (clarification.reply_to != 0) {
    const auto earlier = clarification_by_id(context.read(), clarification.reply_to);
    if (!earlier || !viewer.sees(*earlier))
      throw Refusal(400, msg("There is no such clarification."));
    if (clarification.problem.empty()) clarification.problem = earlier->problem;
  }
  if (!clarification.problem.empty() &&
      (!viewer.sees_problems() ||
       context.site.parts.problems.entry_of(clarification.problem) == nullptr)) {
    throw Refusal(400, msg("There is no such problem."));
  }
  clarification.text = trim(replace_all(clarification.text, "\r\n", "\n"));
  if (clarification.text.empty()) throw Refusal(400, msg("The message is empty."));
  if (clarification.text.size() > (viewer.is_jury() ? 8 : 1) * kMaxClarificationLength)
    throw Refusal(413, msg("The message is too long."));
  if (!viewer.is_jury() && !context.site.question_rate.try_take(std::to_string(viewer.id()))) {
    throw Refusal(429, msg("You have asked too often. Wait a minute, then try again."));
  }
  clarification.time = current_time();
  Store::Transaction transaction = context.site.parts.store.write();
  clarification.id = add_clarification(transaction, clarification);
  transaction.commit();
  return clarification;
}

void replace_password(const RequestContext& context, Id account) {
  const std::string hash = context.site.authenticator.hash_new_password(context.form["password"],
                                                                        context.request.address);
  Store::Transaction transaction = context.site.parts.store.write();
  set_password(transaction, account, hash);
  transaction.commit();
}

std::shared_ptr<const ServedProblem> require_problem(const RequestContext& context,
                                                     const std::string& id) {
  if (!context.viewer.sees_problems() || context.site.parts.problems.entry_of(id) == nullptr)
    refuse_as_unknown();
  return open_problem(context.site, id);
}

Submission require_own_submission(const RequestContext& context, const std::string& id) {
  std::optional<Submission> submission = submission_by_id(context.read(), parse_id(id));
  if (!submission || !context.viewer.sees_inside(*submission)) refuse_as_unknown();
  return std::move(*submission);
}

Status status_of(const RequestContext& context, const Submission& submission) {
  const Store::Reader database = context.read();
  const std::vector<JudgementRecord> judgements = judgements_of(database, submission.id);
  Status status{.is_final = judgements.back().summary.has_value()};
  if (const auto progress = context.site.parts.dispatcher.progress_of(judgements.back().id)) {
    status.progress = context.viewer.shown(*progress);
  }
  const auto newest =
      std::find_if(judgements.rbegin(), judgements.rend(),
                   [](const JudgementRecord& one) { return one.summary.has_value(); });
  if (newest != judgements.rend()) {
    status.judgement = newest->id;
    status.result =
        context.viewer.shown(read_outcome(Json::parse(outcome_text(database, newest->id))));
  }
  return status;
}

}  // namespace judge::web

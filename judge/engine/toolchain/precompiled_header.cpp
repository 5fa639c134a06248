#include "engine/toolchain/precompiled_header.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/installation.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "engine/toolchain/compilation.hpp"
#include "engine/toolchain/compiler.hpp"
#include "engine/toolchain/dependencies.hpp"
#include "engine/toolchain/placeholders.hpp"

namespace judge {
namespace {

constexpr const char* kBuilderLock = "header-builder";
constexpr int kBuilderNiceness = 15;
// The sandbox does not count time spent waiting for a core, and a niced process may wait long.
constexpr unsigned kBuilderLifeSeconds = 300;
constexpr Limits kHeaderLimits = {.cpu_time = std::chrono::seconds(60),
                                  .memory_bytes = 2048 * kMiB,
                                  .stack_bytes = 64 * kMiB,
                                  .scratch_bytes = 512 * kMiB};

std::string refusal_key(const std::string& key) {
  return "refused " + key;
}

// With a search path of the user's, <vector> may be one of the source's files.
bool changes_search_path(const std::string& word) {
  return word.starts_with("-I") || word.starts_with("-i") || word.starts_with("--include") ||
         contains(word, "PATH=");
}

}  // namespace

std::optional<PrecompiledHeader> PrecompiledHeader::for_source(const Source& source,
                                                               const Toolchain& toolchain) {
  const Language& language = *source.language;
  // Every unit of a command would get the header.
  if (language.precompile.empty() || source.units().size() != 1) return std::nullopt;
  for (const auto* words : {&language.flags, &language.compile, &language.environment}) {
    if (std::ranges::any_of(*words, changes_search_path)) return std::nullopt;
  }
  for (const auto& [name, content] : source.files) {
    if (contains(name, kName) || is_one_of(name, language.standard_headers)) return std::nullopt;
  }
  std::vector<std::string> known = language.standard_headers;
  const auto testlib = source.files.find(kTestlib);
  // Only its guard keeps the source's own include from defining everything again.
  if (testlib != source.files.end() && contains(testlib->second.text(), "#define _TESTLIB_H_")) {
    known.emplace_back(kTestlib);
  }
  std::vector<Include> includes = leading_includes(source.main_text(), known);
  if (includes.empty()) return std::nullopt;
  FileSet own_files;
  if (includes.back().header == kTestlib) {
    own_files.insert(*testlib);
    for (const std::string& name : quoted_includes(testlib->second.text())) {
      if (source.files.contains(name)) own_files.emplace(name, source.files.at(name));
    }
  } else if (testlib != source.files.end()) {
    return std::nullopt;  // its flags are its own, which the detached builder would not know
  }
  return PrecompiledHeader(source.language, toolchain, std::move(includes), std::move(own_files));
}

PrecompiledHeader::PrecompiledHeader(LanguagePtr language, Toolchain toolchain,
                                     std::vector<Include> includes, FileSet own_files)
    : language_(std::move(language)),
      toolchain_(std::move(toolchain)),
      includes_(std::move(includes)),
      own_files_(std::move(own_files)) {
  for (const Include& include : includes_) {
    text_ += include.header == kTestlib ? fmt::format("#include \"{}\"\n", include.header)
                                        : fmt::format("#include <{}>\n", include.header);
  }
  key_ = Hasher()
             .add("precompiled header")
             .add(toolchain_.identity)
             .add(language_->flags)
             .add(language_->precompile)
             .add(language_->environment)
             .add(text_)
             .add(own_files_)
             .finish();
}

bool PrecompiledHeader::has_own_flags() const {
  const auto sanitizes = [](const std::string& flag) { return flag.starts_with("-fsanitize="); };
  return !own_files_.empty() || std::ranges::any_of(language_->flags, sanitizes);
}

bool PrecompiledHeader::is_widely_shared() const {
  return includes_.size() == 1 && (!own_files_.empty() || includes_[0].header == "bits/stdc++.h");
}

std::optional<PrecompiledHeader::Compiled> PrecompiledHeader::find(const Cache& cache) const {
  const Dependencies dependencies(cache, key_);
  if (!dependencies.are_current()) return std::nullopt;
  const std::optional<fs::path> file = cache.find_large(dependencies.key());
  if (!file) return std::nullopt;
  return Compiled{*file, dependencies.files()};
}

bool PrecompiledHeader::is_wanted(const Cache& cache) const {
  return cache.enabled() && environment("JUDGE_PRECOMPILE") != "0" && !find(cache) &&
         !cache.load(refusal_key(Dependencies(cache, key_).key()));
}

void PrecompiledHeader::build(Sandbox& sandbox, const Cache& cache) const {
  if (!is_wanted(cache)) return;
  const Placeholders values = {
      {"tool", {toolchain_.tool}}, {"flags", language_->flags}, {"main", {kName}}};
  const std::string output = std::string(kName) + ".gch";
  SandboxProcess process = sandbox.start({.policy = Policy::tool, .mounts = toolchain_.mounts});
  RunRequest request{.arguments = expand_words(language_->precompile, values),
                     .environment = tool_environment(*language_, toolchain_),
                     .limits = kHeaderLimits,
                     .files = {{kName, Blob(text_)}},
                     .collect = {output},
                     .merge_errors = true};
  request.files.insert(own_files_.begin(), own_files_.end());
  ask_for_dependencies(request);
  const Dependencies dependencies(cache, key_);
  RunResult result = process.run(request);
  const std::string log = result.output.text();
  // A warning from the headers would go missing from the logs of later builds.
  if (result.succeeded() && log.empty() && result.files.contains(output)) {
    cache.store_large(dependencies.key(), result.files.at(output));
  } else if (result.ending == Ending::exited && contains(log, kName) && !may_be_transient(log)) {
    cache.store(refusal_key(dependencies.key()), {});
  } else {
    return;
  }
  dependencies.record(take_dependencies(result, toolchain_.mounts));
}

void PrecompiledHeader::build_in_background(Sandbox& sandbox, const Cache& cache) const {
  if (!is_wanted(cache) || !cache.try_lock(kBuilderLock)) return;
  std::vector<std::string> arguments = {std::string(kHeaderBuilderCommand), cache.folder(),
                                        name_of(sandbox.level()), language_->id};
  for (const Include& include : includes_) arguments.push_back(include.header);
  const Process builder({.program = own_executable(),
                         .arguments = arguments,
                         .inherit_environment = true,
                         .detached = true});
}

std::string PrecompiledHeader::without_traces(std::string_view log,
                                              const std::string& main_file) const {
  std::string text(log);
  for (std::size_t i = 0; i < includes_.size(); ++i) {
    for (const char end : {':', ','}) {
      text = replace_all(text, fmt::format("{}:{}{}", kName, i + 1, end),
                         fmt::format("{}:{}{}", main_file, includes_[i].line, end));
    }
  }
  return text;
}

int run_header_builder(const std::vector<std::string>& arguments) {
  constexpr std::size_t kFirstHeader = 3;
  try {
    if (arguments.size() <= kFirstHeader) throw UserError("", msg("no header is named"));
    const Cache cache(arguments[0]);
    Sandbox sandbox(parse_isolation(arguments[1]));
    const LanguagePtr language = Languages::load().by_id(arguments[2]);
    std::vector<Include> includes;
    for (std::size_t i = kFirstHeader; i < arguments.size(); ++i) {
      if (!is_one_of(arguments[i], language->standard_headers)) {
        throw UserError(arguments[i], msg("is not a standard header"));
      }
      includes.push_back({.header = arguments[i]});
    }
    const UniqueFd lock = cache.try_lock(kBuilderLock);
    if (!lock) return 0;
    // Staying in the user's folder would keep its drive from being unmounted.
    if (::chdir("/") != 0) throw_errno(msg("cannot leave the current folder"));
    ::setpriority(PRIO_PROCESS, 0, kBuilderNiceness);  // refused only when it is nicer already
    ::alarm(kBuilderLifeSeconds);
    PrecompiledHeader(language, find_toolchain(*language, sandbox), includes).build(sandbox, cache);
    return 0;
  } catch (const UserError&) {
    return 2;  // nobody reads a detached process's messages
  } catch (const SystemError&) {
    return 3;
  }
}

}  // namespace judge

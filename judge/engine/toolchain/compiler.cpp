#include "engine/toolchain/compiler.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/locked_map.hpp"
#include "base/parallel.hpp"
#include "base/scope_exit.hpp"
#include "engine/toolchain/compilation.hpp"
#include "engine/toolchain/dependencies.hpp"
#include "engine/toolchain/hints.hpp"
#include "engine/toolchain/locales.hpp"
#include "engine/toolchain/warm_up.hpp"

namespace judge {
namespace {

// A header costs about two compiles, during which other cores may idle, and saves most of each.
constexpr std::size_t kSourcesThatPayForAHeader = 4;
// A server has no end to its batch, so it can afford to guess sooner.
constexpr std::size_t kLacksThatPayForAHeader = 2;
constexpr std::size_t kMaxHeadersCounted = 10'000;

constexpr const char* kLogFile = "log";
constexpr std::string_view kArtifactFolder = "program/";

// Covers all but the compiler's dependencies.
std::string inputs_key(const Source& source, const Toolchain& toolchain) {
  const Language& language = *source.language;
  Hasher hasher;
  for (const RetryRule& rule : language.retries) {
    hasher.add(rule.when).add(rule.names).add(rule.source_has).add(rule.flags);
  }
  if (!source.data_files.empty()) hasher.add(source.data_files);
  return hasher.add("program")
      .add(toolchain.identity)
      .add(language.flags_for(source.files.size()))
      .add(language.compile)
      .add(language.artifacts)
      .add(language.run)
      .add(language.run_entry)
      .add(language.environment)
      .add(language.run_environment)
      .add(language.out_of_memory)
      .add(language.runtime_memory_bytes)
      .add(language.standalone ? "standalone" : "hosted")
      .add(source.units())
      .add(source.files)
      .add(missing_locales(source))
      .finish();
}

// A program that compiled under some limits may not under others. Its size is checked on each use,
// so that problems with different memory limits share it.
std::string entry_key(const std::string& key, const CompileLimits& limits) {
  return Hasher()
      .add("build")
      .add(key)
      .add(limits.cpu_time.count())
      .add(limits.memory_bytes)
      .add(limits.program_bytes)
      .add(limits.log_bytes)
      .finish();
}

FileSet to_entry(const Compilation& compilation) {
  FileSet entry = {{kLogFile, Blob(compilation.log)}};
  for (const auto& [name, content] : compilation.artifacts.value_or(FileSet())) {
    entry.emplace(std::string(kArtifactFolder) + name, content);
  }
  return entry;
}

Compilation from_entry(const FileSet& entry) {
  Compilation compilation;
  FileSet artifacts;
  for (const auto& [name, content] : entry) {
    if (name == kLogFile) compilation.log = content.text();
    if (name.starts_with(kArtifactFolder)) artifacts[name.substr(kArtifactFolder.size())] = content;
  }
  if (!artifacts.empty()) compilation.artifacts = std::move(artifacts);
  return compilation;
}

}  // namespace

struct Compiler::State {
  State(Sandbox& its_sandbox, Cache its_cache, const CompileLimits& its_limits)
      : sandbox(its_sandbox), cache(std::move(its_cache)), limits(its_limits) {}

  Compilation compile_afresh(const Source& source, const Toolchain& toolchain,
                             const CompileLimits& bounds) {
    CompileJob job{source, toolchain, bounds};
    job.warm_up_files = warm_up_files(sandbox, cache, source.language, toolchain);
    const auto header = PrecompiledHeader::for_source(source, toolchain);
    if (!header) return compile(sandbox, job);
    if (header->has_own_flags() && is_worth_a_wait(*header)) {
      awaited_builds.with(header->key(), [&](bool& was_tried) {
        if (!std::exchange(was_tried, true)) header->build(sandbox, cache);
      });
    }
    if (const auto found = header->find(cache)) {
      job.header = &*header;
      job.header_file = found->file;
      try {
        Compilation compilation = compile(sandbox, job);
        std::ranges::copy(found->dependencies, std::back_inserter(compilation.dependencies));
        return compilation;
      } catch (const SystemError&) {
        // Another process may have dropped the file. Any other fault shows again below.
        return compile(sandbox, {source, toolchain, bounds});
      }
    }
    if (!header->has_own_flags()) note_lack_of(*header);
    return compile(sandbox, job);
  }

  std::optional<Compilation> find(const Dependencies& dependencies,
                                  const CompileLimits& bounds) const {
    if (!dependencies.are_current()) return std::nullopt;
    const auto entry = cache.load(entry_key(dependencies.key(), bounds));
    if (!entry) return std::nullopt;
    Compilation compilation = from_entry(*entry);
    if (compilation.artifacts && !fits(*compilation.artifacts, bounds)) return std::nullopt;
    return compilation;
  }

  // Making a header costs about two compiles, so the first use in a cache's life goes without.
  bool is_worth_a_wait(const PrecompiledHeader& header) const {
    if (!header.is_widely_shared()) return false;
    const std::string key = "lacked " + header.key();
    const std::optional<FileSet> lack = cache.load(key);
    if (!lack) cache.store(key, {{this_run, Blob()}});
    return lack && !lack->contains(this_run);
  }

  void note_lack_of(const PrecompiledHeader& header) {
    const std::lock_guard lock(mutex);
    if (!lacking_header) lacking_header = header;
    if (lacks.size() == kMaxHeadersCounted) lacks.clear();
    if (++lacks[header.key()] == kLacksThatPayForAHeader) recurring_header = header;
  }

  Sandbox& sandbox;
  const Cache cache;
  const CompileLimits limits;
  const std::string this_run = std::to_string(Clock::now().time_since_epoch().count());
  std::mutex mutex;
  std::optional<PrecompiledHeader> lacking_header;
  std::optional<PrecompiledHeader> recurring_header;
  std::map<std::string, std::size_t> lacks;  // by the header's key

  LockedMap<std::string, bool> awaited_builds;  // likewise

  struct Shared {
    std::mutex mutex;
    std::optional<Build> build;
  };
  std::map<std::string, Shared> shared;  // by Program::key
};

Compiler::Compiler(Sandbox& sandbox, const Cache& cache, const CompileLimits& limits)
    : state_(std::make_unique<State>(sandbox, cache, limits)) {}

Compiler::~Compiler() = default;

Build Compiler::build(const Source& source) {
  return build(source, state_->limits);
}

Build Compiler::build(const Source& source, const CompileLimits& limits) {
  const Clock::time_point start = Clock::now();
  const Language& language = *source.language;
  const Toolchain toolchain = find_toolchain(language, state_->sandbox);
  const Dependencies dependencies(state_->cache, inputs_key(source, toolchain));
  const std::string key = dependencies.key();

  Build build{.notes = find_notes(source)};
  Compilation compilation;
  if (language.compile.empty()) {
    compilation.artifacts = source.files;
  } else if (std::optional<Compilation> cached = state_->find(dependencies, limits)) {
    compilation = std::move(*cached);
    build.cached = true;
  } else {
    compilation = state_->compile_afresh(source, toolchain, limits);
    if (compilation.repeatable) {
      state_->cache.store(entry_key(key, limits), to_entry(compilation));
      dependencies.record(compilation.dependencies);
    }
  }

  if (compilation.artifacts) {
    build.program = {.language = source.language,
                     .files = std::move(*compilation.artifacts),
                     .main_file = source.main_file,
                     .entry = source.entry,
                     .key = key,
                     .tool = toolchain.tool,
                     .runtime = toolchain.runtime,
                     .mounts = language.standalone ? std::vector<fs::path>() : toolchain.mounts};
    build.program->files.insert(source.data_files.begin(), source.data_files.end());
    build.program->work_files = source.data_files;
    provide_locales(*build.program, source);
  } else {
    build.hints = find_hints(language.hints, compilation.log, source.main_text());
  }
  build.log = std::move(compilation.log);
  build.precompiled_header = compilation.used_header;
  build.time = elapsed_since(start);
  return build;
}

Build Compiler::build_shared(const Source& source) {
  const std::string key = key_of(source);
  std::unique_lock lookup(state_->mutex);
  State::Shared& shared = state_->shared[key];
  lookup.unlock();
  const std::lock_guard lock(shared.mutex);
  if (!shared.build || !shared.build->program) shared.build = build(source);
  return *shared.build;
}

std::string Compiler::key_of(const Source& source) {
  const Toolchain toolchain = find_toolchain(*source.language, state_->sandbox);
  return Dependencies(state_->cache, inputs_key(source, toolchain)).key();
}

void Compiler::prepare_headers(const std::vector<Source>& sources) {
  const Cache& cache = state_->cache;
  if (!cache.enabled() || sources.size() < kSourcesThatPayForAHeader) return;
  std::map<std::string, std::size_t> uses;
  std::vector<PrecompiledHeader> headers;
  for (const Source& source : sources) {
    if (source.language->precompile.empty()) continue;
    const Toolchain toolchain = find_toolchain(*source.language, state_->sandbox);
    auto header = PrecompiledHeader::for_source(source, toolchain);
    if (!header || Dependencies(cache, inputs_key(source, toolchain)).are_current()) continue;
    if (++uses[header->key()] == kSourcesThatPayForAHeader) headers.push_back(std::move(*header));
  }
  parallel_for(headers.size(), available_cores(),
               [&](std::size_t item, std::size_t) { headers[item].build(state_->sandbox, cache); });
}

void Compiler::build_recurring_header() {
  std::unique_lock lock(state_->mutex);
  const std::optional<PrecompiledHeader> header = std::exchange(state_->recurring_header, {});
  if (!header) return;
  lock.unlock();
  // The build may fail for now, and the cache may drop the header one day.
  const ScopeExit count_anew([&] {
    lock.lock();
    state_->lacks.erase(header->key());
  });
  header->build(state_->sandbox, state_->cache);
}

void Compiler::start_header_builder() {
  const std::lock_guard lock(state_->mutex);
  const std::optional<PrecompiledHeader> header = std::exchange(state_->lacking_header, {});
  try {
    if (header) header->build_in_background(state_->sandbox, state_->cache);
  } catch (const SystemError&) {
    return;  // the verdict is out, and the next build is merely slower
  }
}

}  // namespace judge

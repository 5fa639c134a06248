#include "engine/suite/cached_program.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::string_view kCollected = "file-";
constexpr std::uint64_t kMaxErrorBytes = 4 * kKiB;

FileSet to_entry(const RunResult& result) {
  FileSet entry = {{"exit", Blob(std::to_string(result.exit_code))},
                   {"output", result.output},
                   {"errors", result.errors}};
  for (const auto& [name, content] : result.files) entry[std::string(kCollected) + name] = content;
  return entry;
}

RunResult from_entry(const FileSet& entry) {
  RunResult result;
  for (const auto& [name, content] : entry) {
    if (name == "exit")
      result.exit_code = static_cast<int>(parse_integer(content.text()).value_or(-1));
    if (name == "output") result.output = content;
    if (name == "errors") result.errors = content;
    if (name.starts_with(kCollected)) result.files[name.substr(kCollected.size())] = content;
  }
  return result;
}

}  // namespace

CachedProgram::CachedProgram(Engine& engine, Source source, std::vector<int> normal_exits,
                             const CompileLimits& compile_limits)
    : engine_(engine),
      source_(std::move(source)),
      normal_exits_(std::move(normal_exits)),
      compile_limits_(compile_limits),
      key_(engine.compiler().key_of(source_)) {}

void CachedProgram::prepare() {
  const std::string mark = Hasher().add("compiles 1").add(key_).finish();
  if (engine_.cache().load(mark)) return;
  compiled();
  engine_.cache().store(mark, {{"compiles", Blob("yes")}});
}

RunnerPool& CachedProgram::compiled() {
  const std::lock_guard lock(build_mutex_);
  if (!build_) build_ = engine_.compiler().build(source_, compile_limits_);
  if (!build_->program) throw compile_error(name(), *build_);
  if (!runners_) runners_.emplace(engine_.sandbox(), *build_->program, engine_.jobs());
  return *runners_;
}

void CachedProgram::release(std::size_t lane) {
  const std::lock_guard lock(build_mutex_);
  if (runners_) runners_->release(lane);
}

bool CachedProgram::ended_normally(const Usage& usage) const {
  return usage.ending == Ending::exited && std::ranges::count(normal_exits_, usage.exit_code) > 0;
}

std::string CachedProgram::key_of(const RunRequest& request) const {
  const Limits& limits = request.limits;
  Hasher hasher;
  hasher.add("run 1").add(key_).add(request.arguments).add(request.environment);
  hasher.add(hash_of(request.input)).add(request.files).add(request.collect);
  hasher.add(request.merge_errors ? 1U : 0U);
  hasher.add(limits.cpu_time.count()).add(limits.wall_time.count()).add(limits.memory_bytes);
  hasher.add(limits.stack_bytes).add(limits.output_bytes).add(limits.scratch_bytes);
  if (limits.files_are_output) hasher.add("files are output");
  return hasher.add(limits.tasks).finish();
}

CachedRun CachedProgram::run(const RunRequest& request, std::size_t lane, Reuse reuse) {
  const std::string key = key_of(request);
  const Cache cache = reuse == Reuse::allowed ? engine_.cache() : Cache::disabled();
  if (const std::optional<FileSet> entry = cache.load(key)) return {from_entry(*entry), key, true};

  RunResult result = compiled().at(lane).run(request);
  result.errors = Blob(result.errors.tail(kMaxErrorBytes));
  if (ended_normally(result)) cache.store(key, to_entry(result));
  return {std::move(result), key};
}

}  // namespace judge

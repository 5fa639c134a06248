#include "engine/toolchain/warm_up.hpp"

#include <mutex>

#include "base/hash.hpp"
#include "engine/toolchain/compilation.hpp"

namespace judge {

FileSet warm_up_files(Sandbox& sandbox, const Cache& cache, const LanguagePtr& language,
                      const Toolchain& toolchain) {
  constexpr CompileLimits kLimits = {.cpu_time = std::chrono::minutes(3),
                                     .program_bytes = 256 * kMiB};
  if (language->warm_up.empty()) return {};
  const std::string key = Hasher()
                              .add("warm-up")
                              .add(toolchain.identity)
                              .add(language->flags)
                              .add(language->compile)
                              .add(language->environment)
                              .add(language->warm_up)
                              .add(language->warm_up_files)
                              .finish();

  // The builds of a batch wait for the first, and share its files even without a cache.
  static std::mutex mutex;
  static std::map<std::string, FileSet> known;
  const std::lock_guard lock(mutex);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  if (std::optional<FileSet> files = cache.load(key)) return known[key] = std::move(*files);

  Language keeping = *language;
  keeping.artifacts = language->warm_up_files;
  const Source source =
      make_source("warm-up", language->warm_up, std::make_shared<const Language>(keeping));
  // After a failure, builds are merely slower.
  const Compilation compilation = compile(sandbox, {source, toolchain, kLimits});
  if (!compilation.repeatable) return {};
  if (compilation.artifacts) cache.store(key, *compilation.artifacts);
  return known[key] = compilation.artifacts.value_or(FileSet());
}

}  // namespace judge

#include "engine/derive/backward_validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/problem/programs.hpp"
#include "engine/toolchain/directives.hpp"
#include "result/result.hpp"

namespace judge {
namespace {

constexpr const char* kKitValidator = "kit/validator.hpp";
constexpr const char* kLibraryName = "judge-derive.a";
constexpr std::size_t kMaxExamples = 40;
constexpr std::uint64_t kMaxExampleBytes = 32 * kKiB;
constexpr Limits kDeriveLimits = {.cpu_time = std::chrono::seconds(40),
                                  .memory_bytes = 2048 * kMiB,
                                  .stack_bytes = 512 * kMiB,
                                  .scratch_bytes = 256 * kMiB};

Blob part_of_judge(const fs::path& file) {
  if (!is_file(file))
    throw SystemError(file, msg("no such file"), msg("build or install judge again"));
  return Blob(read_file(file));
}

Blob stand_in(const char* name) {
  return part_of_judge(shared_data_folder() / "stand_ins" / name);
}

// False for a source that uses neither library.
bool turn_backwards(Source& source) {
  if (source.language->syntax != Syntax::c) return false;
  if (source.files.contains(kTestlib)) {
    source.files[kTestlib] = stand_in(kTestlib);
    source.files["judge_derive.h"] = stand_in("judge_derive.h");
  } else if (source.files.contains(kKitValidator)) {
    source.files[kKitValidator] = stand_in("kit_validator.h");
    // The package may have an older kit of its own.
    source.files.emplace("kit/numbers.hpp",
                         part_of_judge(shared_data_folder() / "generators/kit/numbers.hpp"));
    source.files["kit/judge_derive.h"] = stand_in("judge_derive.h");
  } else {
    return false;
  }
  source.files[kLibraryName] = part_of_judge(derive_library_path());

  Language language = *source.language;
  if (!source.files.contains(kTestlib)) language.precompile.clear();
  language.flags.insert(language.flags.end(), {"-O1", "-w", "-fsanitize-coverage=trace-cmp"});
  language.compile.insert(language.compile.end(), {"-x", "none", kLibraryName, "-Wl,--wrap=main"});
  language.may_start_processes = true;
  language.probe.clear();
  source.language = std::make_shared<const Language>(std::move(language));
  return true;
}

std::vector<Blob> chosen_examples(std::vector<Blob> examples) {
  std::erase_if(examples, [](const Blob& input) { return input.size() > kMaxExampleBytes; });
  examples.resize(std::min(examples.size(), kMaxExamples));
  return examples;
}

}  // namespace

BackwardValidator::BackwardValidator(Engine& engine, const Problem& problem)
    : obstacle_(msg("no validator uses testlib or judge's kit")) {
  for (const PackageProgram& validator : problem.input_validators) {
    Source source;
    try {
      source = read_package_program(validator, *problem.checking, engine.languages());
    } catch (const UserError&) {
      continue;  // whoever runs it forwards reports that
    }
    if (!turn_backwards(source)) continue;
    const Build build = engine.compiler().build(source);
    if (!build.program) {
      obstacle_ = msg("{} cannot be run backwards: {}", validator.path.filename().native(),
                      compile_error_reason({.log = build.log}));
      continue;
    }
    for (const auto& [name, words] : problem.secret_group().input_validator_args) {
      if (name.empty() || name == validator.path.stem()) arguments_ = words;
    }
    runner_.emplace(engine.sandbox(), *build.program);
    obstacle_ = {};
    return;
  }
}

std::vector<DerivedInput> BackwardValidator::suite(const std::vector<Blob>& examples) {
  return run("suite", chosen_examples(examples));
}

std::vector<DerivedInput> BackwardValidator::cases(const std::vector<Blob>& examples,
                                                   std::uint64_t seed, std::size_t count) {
  return run(fmt::format("cases {} {}", seed, count), chosen_examples(examples));
}

std::vector<DerivedInput> BackwardValidator::cuts(const Blob& input, std::size_t first) {
  return run(fmt::format("cuts {}", first), {input});
}

std::vector<DerivedInput> BackwardValidator::run(const std::string& command,
                                                 const std::vector<Blob>& files) {
  if (!runner_) return {};
  RunRequest request{.arguments = arguments_,
                     .environment = {"JUDGE_DERIVE=" + command},
                     .limits = kDeriveLimits,
                     .collect = {"*.in"}};
  for (const Blob& file : files) {
    request.files.emplace(fmt::format("example-{}", request.files.size()), file);
  }
  const RunResult result = runner_->run(request);

  std::vector<DerivedInput> inputs;
  for (const std::string& line : split_lines(result.output.text())) {
    const std::vector<std::string> fields = split(line, '\t');
    const auto file = result.files.find(fields.front() + ".in");
    if (file == result.files.end()) continue;
    DerivedInput& made =
        inputs.emplace_back(DerivedInput{printable_line(fields.front()), file->second});
    for (std::size_t i = 1; i < fields.size(); ++i) {
      if (fields[i].empty()) continue;
      made.sizes[printable_line(fields[i].substr(1), 40)] |= fields[i].starts_with('+');
    }
  }
  return inputs;
}

std::string derivation_key() {
  Hasher key;
  key.add(file_stamp(derive_library_path()));
  for (const fs::path& header : list_folder(shared_data_folder() / "stand_ins")) {
    key.add(file_stamp(header));
  }
  return key.finish();
}

}  // namespace judge

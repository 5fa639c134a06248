#include <algorithm>

#include "base/text.hpp"
#include "problem/readers.hpp"

namespace judge {
namespace {

constexpr Duration kTimeLimit = std::chrono::seconds(2);
constexpr std::uint64_t kMemoryMib = 256;

bool is_input(const fs::path& file) {
  return to_lower(file.extension().native()) == ".in";
}

// The folder's own files, and those one level down.
std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& entry : list_folder(folder)) {
    if (!is_folder(entry)) {
      files.push_back(entry);
    } else {
      std::ranges::move(list_folder(entry), std::back_inserter(files));
    }
    if (files.size() > kMostPackageFiles) {
      throw UserError(display_path(folder), "holds more than 100,000 files", "keep fewer tests");
    }
  }
  return files;
}

// Pads each number, so that 2 comes before 10.
std::string natural_key(std::string_view name) {
  constexpr std::size_t kWidth = 20;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
    if (end > at) key.append(kWidth - std::min(kWidth, end - at), '0');
    key += name.substr(at, std::max<std::size_t>(end - at, 1));
    at = std::max(end, at + 1);
  }
  return key;
}

std::string test_name(const std::string& stem) {
  if (stem.starts_with("sample/") || stem.starts_with("secret/")) return stem;
  const std::string lower = to_lower(stem);
  return (lower.starts_with("sample") || lower.starts_with("example") ? "sample/" : "secret/") +
         stem;
}

}  // namespace

bool is_plain_folder(const fs::path& folder) {
  return std::ranges::any_of(files_in(folder), is_input);
}

void read_plain_folder(Problem& problem) {
  const fs::path& folder = problem.location.description;
  problem.format = Format::plain;
  problem.location.tests = folder;
  problem.limits.time = kTimeLimit;
  problem.limits.memory_mib = kMemoryMib;
  problem.checking = std::make_shared<Checking>(Checking{.mends_line_ends = true});
  const auto spoil = [&](const fs::path& file, const std::string& cause, const std::string& fix) {
    problem.faults.push_back({{display_path(file), cause, fix}, true, "tests"});
  };

  std::map<fs::path, fs::path> inputs;
  std::map<fs::path, fs::path> answers;
  for (const fs::path& file : files_in(folder)) {
    const std::string extension = to_lower(file.extension().native());
    const fs::path stem = file.lexically_relative(folder).replace_extension();
    if (extension == ".in") inputs[stem] = file;
    if (extension == ".ans" || (extension == ".out" && !answers.contains(stem)))
      answers[stem] = file;
  }
  for (const auto& [stem, input] : inputs) {
    const fs::path& answer = answers[stem];
    if (answer.empty()) {
      const std::string name = stem.filename();
      spoil(input, "has no answer", "write " + name + ".ans or " + name + ".out beside it");
    } else if (!is_file(input) || !is_file(answer)) {
      spoil(input, "or its answer is not an ordinary file", "replace it with the file itself");
    } else {
      problem.tests.push_back({.name = test_name(stem),
                               .input = Blob::of_file(input),
                               .answer = Blob::of_file(answer),
                               .checking = problem.checking});
    }
  }
  std::ranges::stable_sort(problem.tests, {},
                           [](const TestCase& test) { return natural_key(test.name); });

  const std::size_t samples = std::ranges::count_if(problem.tests, &TestCase::is_sample);
  const std::size_t all = problem.tests.size();
  problem.root_group = {.end_test = all,
                        .groups = {{"sample", 0, samples}, {"secret", samples, all}}};
  for (const char* name : {"problem.md", "problem.txt", "problem.pdf"}) {
    if (is_file(folder / name) && stays_inside(folder / name, problem.location))
      problem.statements.emplace("en", folder / name);
  }
}

}  // namespace judge

#include <algorithm>

#include "base/text.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

constexpr Duration kTimeLimit = std::chrono::seconds(2);
constexpr std::uint64_t kMemoryMib = 256;

// With the dot, in lower case.
std::string extension_of(const std::string& name) {
  const std::size_t dot = name.find_last_of("./");
  return dot != std::string::npos && name[dot] == '.' ? to_lower(name.substr(dot)) : "";
}

// The folder's own files, and those one level down, by their relative paths.
std::vector<FolderEntry> files_in(const fs::path& folder) {
  std::vector<FolderEntry> files;
  for (const FolderEntry& entry : scan_folder(folder)) {
    if (entry.is_plain_file || !is_folder(folder / entry.name)) {
      files.push_back(entry);
    } else {
      for (const FolderEntry& inner : scan_folder(folder / entry.name)) {
        files.push_back({entry.name + "/" + inner.name, inner.is_plain_file});
      }
    }
    if (files.size() > kMaxPackageFiles) {
      throw UserError(display_path(folder), msg("holds more than 100,000 files"),
                      msg("keep fewer tests"));
    }
  }
  return files;
}

struct Role {
  std::string stem;  // empty for a file that is no part of a test
  bool is_input = false;
  bool is_named_in_words = false;
};

// NAME.in with NAME.ans or NAME.out; or input1.txt with output1.txt, also in folders of those
// names.
Role role_of(const std::string& name) {
  const std::string extension = extension_of(name);
  const std::string stem = name.substr(0, name.size() - extension.size());
  if (is_one_of(extension, {".in", ".ans", ".out"})) return {stem, extension == ".in"};
  if (extension != ".txt" || std::ranges::none_of(stem, is_digit)) return {};
  for (const std::string word : {"input", "output", "expected", "answer"}) {
    if (!contains(to_lower(stem), word)) continue;
    std::vector<std::string> parts;
    for (std::string part : split(stem, '/')) {
      if (to_lower(part) == word || to_lower(part) == word + 's') continue;
      if (const std::size_t at = to_lower(part).find(word); at != std::string::npos)
        part.erase(at, word.size());
      part.erase(0, part.find_first_not_of("_-. "));
      parts.push_back(part.erase(part.find_last_not_of("_-. ") + 1));
    }
    return {join(parts, "/"), word == "input", true};
  }
  return {};
}

std::string test_name(const std::string& stem) {
  if (stem.starts_with("sample/") || stem.starts_with("secret/")) return stem;
  const std::string lower = to_lower(stem);
  return (lower.starts_with("sample") || lower.starts_with("example") ? "sample/" : "secret/") +
         stem;
}

}  // namespace

bool is_plain_folder(const fs::path& folder) {
  return std::ranges::any_of(files_in(folder),
                             [](const FolderEntry& file) { return role_of(file.name).is_input; });
}

void read_plain_folder(Problem& problem) {
  const fs::path& folder = problem.location.description;
  problem.format = Format::plain;
  problem.location.tests = folder;
  problem.limits.time = kTimeLimit;
  problem.limits.memory_mib = kMemoryMib;
  problem.checking =
      std::make_shared<Checking>(Checking{.converts_crlf = true, .location = problem.location});
  const auto spoil = [&](const fs::path& file, const Message& cause, const Message& fix) {
    problem.faults.push_back({{display_path(file), cause, fix}, true, Check::tests});
  };

  struct Pair {
    FolderEntry input, answer;
  };
  std::map<std::pair<std::string, std::string>, Pair> pairs;  // by place in the order, and stem
  const std::vector<FolderEntry> files = files_in(folder);
  bool has_in_files = false;
  bool has_worded_answers = false;
  for (const FolderEntry& file : files) {
    const Role role = role_of(file.name);
    has_in_files |= role.is_input && !role.is_named_in_words;
    has_worded_answers |= !role.is_input && role.is_named_in_words;
    if (role.stem.empty()) continue;
    Pair& pair = pairs[{natural_key(test_name(role.stem)), role.stem}];
    FolderEntry& own = role.is_input ? pair.input : pair.answer;
    const bool outranks = !role.is_named_in_words &&
                          (extension_of(own.name) == ".txt" || extension_of(file.name) == ".ans");
    if (own.name.empty() || outranks) own = file;
  }
  // Beside NAME.in files, an input1.txt is somebody's scratch file unless outputs are named so too.
  const bool may_be_scratch = has_in_files && !has_worded_answers;
  for (const FolderEntry& file : files) {
    if (is_one_of(to_lower(file.name), {"judge.yaml", "judge.yml", "judge.yaml.txt"}) &&
        !is_file(folder / "judge.yaml")) {
      spoil(folder / file.name, msg("would not be read under this name"),
            msg("rename it to judge.yaml"));
    }
  }
  const auto is_ordinary = [&](const FolderEntry& file) {
    return file.is_plain_file || is_file(folder / file.name);
  };
  problem.tests.reserve(pairs.size());
  for (const auto& [key, pair] : pairs) {
    if (pair.input.name.empty()) continue;
    const fs::path input = folder / pair.input.name;
    if (pair.answer.name.empty() && role_of(pair.input.name).is_named_in_words) {
      if (!may_be_scratch)
        spoil(input, msg("has no answer"), msg("name its answer alike, with output for input"));
    } else if (pair.answer.name.empty()) {
      const std::string name = input.stem();
      spoil(input, msg("has no answer"), msg("write {0}.ans or {0}.out beside it", name));
    } else if (!is_ordinary(pair.input) || !is_ordinary(pair.answer)) {
      spoil(input, msg("or its answer is not an ordinary file"),
            msg("replace it with the file itself"));
    } else {
      problem.tests.push_back({.name = test_name(key.second),
                               .input = Blob::of_file(input),
                               .answer = Blob::of_file(folder / pair.answer.name),
                               .checking = problem.checking});
    }
  }

  problem.set_tests(std::move(problem.tests));
  for (const char* name : {"problem.md", "problem.txt", "problem.pdf"}) {
    if (is_file(folder / name) && stays_inside(folder / name, problem.location))
      problem.statements.emplace("en", folder / name);
  }
}

}  // namespace judge

// A problem's files, but for info.toml.

#include "engine/problem/formats/library_checker.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/source_text.hpp"

namespace judge::library_checker {
namespace {

constexpr const char* kParamsHeader = "params.h";

// Lays a program out as it lies in the problem's folder. What the problem's own tool finds with -I
// goes to the top, and each include is made to name that copy.
class IncludeFollower {
 public:
  IncludeFollower(const Checking& checking, Source& source)
      : checking_(checking), folder_(checking.location.description), source_(source) {}

  void follow(const fs::path& main_file) {
    source_.main_file = main_file.lexically_relative(folder_);
    add(source_.main_file, main_file);
    while (!unread_.empty()) {
      const auto [name, path] = unread_.back();
      unread_.pop_back();
      rewrite_includes(name, path);
    }
  }

 private:
  void add(const std::string& name, const fs::path& path) {
    if (source_.files.contains(name)) return;
    if (source_.files.size() == kMaxSourceFiles) {
      throw UserError(source_.name,
                      msg("brings more than {} files with its includes", kMaxSourceFiles),
                      msg("include only the headers that it needs"));
    }
    add_file(source_, name, read_whole_file(path, kMaxReadSourceBytes));
    if (name != source_.main_file) source_.included.push_back(name);
    unread_.emplace_back(name, path);
  }

  std::string add_params() {
    std::string text;
    for (const auto& [name, value] : checking_.params)
      text += fmt::format("#define {} {}\n", name, value);
    source_.files[kParamsHeader] = Blob(text);
    return kParamsHeader;
  }

  // Its name in the source; empty when the compiler is left to find it.
  std::string find(const HeaderName& header, const fs::path& includers_folder) {
    const fs::path common = common_folder(folder_);
    for (const fs::path& place : {includers_folder, folder_ / "grader", common}) {
      if (place == includers_folder && !header.is_quoted) continue;
      const fs::path path = (place / header.name).lexically_normal();
      if (path == folder_ / kParamsHeader) return add_params();
      const bool is_shared = is_within(path, common) || is_within(path, folder_ / "grader");
      if (!is_file(path) ||
          !is_within(resolved(path), resolved(is_within(path, common) ? common : folder_)))
        continue;
      std::string name = is_shared ? path.filename() : path.lexically_relative(folder_);
      if (is_shared && is_file(folder_ / name)) name.insert(0, "shared/");
      add(name, path);
      return name;
    }
    return {};
  }

  void rewrite_includes(const std::string& name, const fs::path& path) {
    const std::string text = source_.files.at(name).text();
    std::string edited;
    std::size_t copied = 0;
    for (const HeaderName& header : header_names(text)) {
      const fs::path found = find(header, path.parent_path());
      if (found.empty()) continue;
      edited += text.substr(copied, header.offset - copied) + '"' +
                found.lexically_relative(fs::path(name).parent_path()).native() + '"';
      copied = header.offset + header.name.size() + 2;
    }
    source_.files[name] = Blob(edited + text.substr(copied));
  }

  const Checking& checking_;
  const fs::path folder_;
  Source& source_;
  std::vector<std::pair<std::string, fs::path>> unread_;
};

// 500000 is easier to read as 500{,}000.
std::string param_in_tex(std::string value) {
  constexpr std::string_view kCast = "(long long)";
  if (!value.starts_with(kCast)) return replace_all(value, "\"", "");
  value.erase(0, kCast.size());
  const std::size_t first_digit = value.starts_with('-') ? 1 : 0;
  for (std::size_t at = value.size(); at > first_digit + 3;) value.insert(at -= 3, "{,}");
  return value;
}

std::string value_of_mark(const std::string& mark, const Constants& params) {
  static const std::map<std::string, std::string> keywords = {
      {"keyword.statement", "Problem"},
      {"keyword.constraints", "Constraints"},
      {"keyword.input", "Input"},
      {"keyword.output", "Output"},
      {"keyword.sample", "Samples"}};
  if (keywords.contains(mark)) return keywords.at(mark);
  if (mark.starts_with("example.")) return "{{nextsample}}";
  const auto param = mark.starts_with("param.") ? params.find(mark.substr(6)) : params.end();
  return param == params.end() ? "@{" + mark + '}' : param_in_tex(param->second);
}

}  // namespace

bool is_problem(const fs::path& folder) {
  return is_file(folder / "info.toml") && (is_folder(folder / "gen") || is_folder(folder / "sol"));
}

fs::path common_folder(const fs::path& problem_folder) {
  const fs::path own = problem_folder / "common";
  return is_file(own / kTestlib) ? own : problem_folder.parent_path().parent_path() / "common";
}

bool is_cpp_of(const fs::path& file, const ProblemLocation& problem) {
  return file.extension() == ".cpp" && is_within(file, problem.description) &&
         is_problem(problem.description);
}

Source read_cpp(const fs::path& file, const Checking& checking, LanguagePtr language) {
  Source source{.name = display_path(file), .language = std::move(language)};
  IncludeFollower(checking, source).follow(file);
  return source;
}

std::string as_markdown(std::string_view task, const Constants& params) {
  std::string markdown;
  const std::string wanted = contains(task, "@{lang.en}") ? "en" : "ja";
  bool is_shown = true;
  for (const std::string& line : split_lines(task)) {
    if (trim(line).starts_with("@{lang.")) {
      is_shown = is_one_of(between(line, "@{lang.", "}"), {wanted, "end"});
      continue;
    }
    if (!is_shown) continue;
    std::string_view rest = line;
    for (std::size_t open = 0, close = 0;
         (open = rest.find("@{")) != rest.npos && (close = rest.find('}', open)) != rest.npos;) {
      markdown.append(rest.substr(0, open))
          .append(value_of_mark(std::string(rest.substr(open + 2, close - open - 2)), params));
      rest.remove_prefix(close + 1);
    }
    (markdown += rest) += '\n';
  }
  return markdown;
}

FileSet files_of(const Problem& problem) {
  FileSet files;
  for (const TestCase& test : problem.tests) {
    const std::string name = fs::path(test.name).filename();
    files["in/" + name + ".in"] = test.input;
    files["out/" + name + ".out"] = test.answer;
  }
  return files;
}

std::vector<UserError> departures_from_hashes(const Problem& problem) {
  const fs::path file = problem.location.description / "hash.json";
  const Message fix = msg("if the change is meant, write the hashes anew with generate.py --dev");
  if (!is_file(file)) {
    return {{display_path(file), msg("is missing, so the tests cannot be checked"),
             msg("write it with generate.py --dev")}};
  }
  std::vector<UserError> errors;
  try {
    const std::string text = decode_text(read_whole_file(file, 8 * kMiB)).text;
    const Json hashes = Json::parse(text);
    const FileSet files = files_of(problem);
    for (const auto& [path, content] : files) {
      const std::string name = fs::path(path).filename();
      if (hashes[name].text_or_empty() == sha256_of(content)) continue;
      errors.emplace_back(display_path(file),
                          hashes[name] ? msg("has another hash for {}", printable_line(name))
                                       : msg("has no hash for {}", printable_line(name)),
                          fix);
    }
    if (errors.empty() && hashes.keys().size() > files.size()) {
      errors.emplace_back(display_path(file), msg("lists tests that info.toml does not make"), fix);
    }
  } catch (const JsonError& error) {
    errors.emplace_back(display_path(file), error.message(), fix);
  }
  return errors;
}

}  // namespace judge::library_checker

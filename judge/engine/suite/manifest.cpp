#include "engine/suite/manifest.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"

namespace judge {
namespace {

constexpr std::string_view kSignature = "# Written by judge generate.";

std::string first_line_of_entry(const std::string& test_name) {
  return fmt::format("  - name: {}\n", test_name);
}

}  // namespace

FileSet files_of(const Suite& suite) {
  FileSet files;
  FileSet others = suite.other_files;
  std::string list = "tests:\n";
  for (const BuiltTest& test : suite.tests) {
    files[test.name + ".in"] = test.input;
    list += first_line_of_entry(test.name);
    list += fmt::format("    origin: '{}'\n", replace_all(test.origin, "'", "''"));
    list += fmt::format("    input: {}\n", hash_of(test.input));
    if (test.kind == TestKind::invalid) continue;
    files[test.name + ".ans"] = test.answer;
    list += fmt::format("    answer: {}\n", hash_of(test.answer));
    if (test.kind >= TestKind::valid_output) others[test.name + ".out"] = test.output;
  }
  if (!others.empty()) list += "files:\n";
  for (const auto& [name, content] : others) {
    files[name] = content;
    list += fmt::format("  {}: {}\n", name, hash_of(content));
  }
  files[kManifestName] = Blob(
      fmt::format("{} To change a test, edit plan.yaml. Hashes are BLAKE2b-256.\nversion: {}\n{}",
                  kSignature, others.empty() ? 1 : 2, list));
  return files;
}

std::set<std::string> files_made_in(const fs::path& folder) {
  const fs::path path = folder / kManifestName;
  const std::string text = is_file(path) ? read_file(path) : "";
  if (!contains(text, kSignature)) return {};

  std::set<std::string> files = {kManifestName};
  Yaml version_holder;
  try {
    const Yaml yaml = Yaml::parse(text, display_path(path));
    if (yaml["version"].is_scalar()) version_holder = yaml;
    for (const Yaml& test : yaml["tests"].items()) {
      if (test["input"]) files.insert(test["name"].text() + ".in");
      if (test["answer"]) files.insert(test["name"].text() + ".ans");
    }
    for (const Yaml& file : yaml["files"].entries()) files.insert(file.key());
  } catch (const UserError&) {
    files = {kManifestName};
  }
  version_holder.check_version(2);
  return files;
}

bool manifest_mentions(std::string_view manifest, const std::string& test_name) {
  return contains(manifest, first_line_of_entry(test_name));
}

}  // namespace judge

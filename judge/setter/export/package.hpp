// A problem as the files of a self-contained ICPC package. Tests stay where they are until written.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "base/zip_writer.hpp"
#include "engine/problem/contest_list.hpp"
#include "engine/suite/suite.hpp"

namespace judge {

using PackageFile = ZipFile;
using PackageFiles = ZipFiles;

// A part of the problem that the package lacks, or holds in another form.
struct ExportNote {
  std::string part;
  Message message;
};

// The system that an export is made for.
enum class Target : std::uint8_t { any, kattis, domjudge };

struct ExportOptions {
  std::optional<Format> format;
  Target target = Target::any;
  bool takes_any_tests = false;  // even those that are invalid, or not the plan's
  std::string contest_title;
};

struct Package {
  std::string id;
  std::string name;
  ListedProblem listing;         // its location keeps an unpacked archive in being
  Format format = Format::icpc;  // or legacy
  Target target = Target::any;
  // 2023-07-draft, as problemtools reads it: the newer problem.yaml and folders, with legacy's
  // data/.
  bool is_draft = false;
  Duration time_limit{};
  std::size_t tests = 0;
  PackageFiles files;
  PackageFiles samples;  // what contestants may see of the tests, and the attachments
  std::vector<ExportNote> notes;

  std::string version() const;
  // The systems that read it as it is meant.
  std::vector<std::string> systems() const;
};

// Builds absent tests and infers a missing time limit. Unless the options say otherwise it is
// 2025-09, or legacy where only that can hold the problem's graders. Throws UserError if a verdict
// or a score would change.
Package make_package(Engine& engine, const ListedProblem& listing, const ExportOptions& options,
                     const SuiteProgress& on_progress);

}  // namespace judge

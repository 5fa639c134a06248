// A problem as the files of a self-contained ICPC package. Tests stay where they are until written.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "base/zip_writer.hpp"
#include "engine/suite/suite.hpp"

namespace judge {

using PackageFile = ZipFile;
using PackageFiles = ZipFiles;

// A part of the problem that the package lacks, or holds in another form.
struct ExportNote {
  std::string part;
  Message message;
};

struct Package {
  std::string id;
  Format format = Format::icpc;  // or legacy
  Duration time_limit{};
  std::size_t tests = 0;
  PackageFiles files;
  PackageFiles samples;  // what contestants may see of the tests
  std::vector<ExportNote> notes;
  ProblemLocation origin;  // keeps an unpacked archive in being
};

std::string format_name(Format format);

// Builds absent tests and infers a missing time limit. With no `format` it is 2025-09, unless only
// legacy can hold the problem's graders. Throws UserError if a verdict or a score would change.
Package make_package(Engine& engine, const ProblemLocation& location, std::optional<Format> format,
                     const SuiteProgress& on_progress);

}  // namespace judge

#include "setter/verify/finding.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge {

std::string Finding::where() const {
  return line == 0 ? file : fmt::format("{}:{}", file, line);
}

void Findings::add(Finding::Severity severity, Check check, const Error& error) {
  if (!said_.insert(error.where() + '\n' + error.cause().english()).second) return;
  Finding finding{severity, check, error.where(), 0, error.cause(), error.fix()};
  if (const std::size_t colon = finding.file.rfind(':'); colon != std::string::npos) {
    if (const auto line = parse_integer(finding.file.substr(colon + 1)); line && *line > 0) {
      finding.line = *line;
      finding.file.resize(colon);
    }
  }
  findings_.push_back(std::move(finding));
}

void Findings::error(Check check, const Error& error) {
  add(Finding::Severity::error, check, error);
}

void Findings::warning(Check check, const Error& error) {
  add(Finding::Severity::warning, check, error);
}

void Findings::not_checked(const Error& reason) {
  warning(Check::not_checked,
          {reason.where(), msg("not checked: {}", reason.cause()), reason.fix()});
}

}  // namespace judge

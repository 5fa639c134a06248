#include "setter/verify/finding.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"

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

std::string format_findings(const std::vector<Finding>& findings, const Style& style) {
  std::string text;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    text += fmt::format(
        "{} {}: {}\n",
        finding.is_error() ? style.bad(style.say("error:")) : style.warning(style.say("warning:")),
        style.bold(printable_line(finding.where(), 4096)),
        printable(style.translate(finding.message)));
    // One mistake can touch every test. Its fix is given once, after the last.
    const bool repeats = i + 1 < findings.size() && findings[i + 1].fix == finding.fix;
    if (!repeats && !finding.fix.empty()) {
      text += fmt::format("  {} {}\n", style.dim(style.say("fix:")),
                          printable_line(style.translate(finding.fix), 4096));
    }
  }
  return text.empty() ? text : text + '\n';
}

Json finding_json(const std::string& problem, const Finding& finding) {
  return Json::object({{"problem", problem},
                       {"check", name_of(finding.check)},
                       {"severity", finding.is_error() ? "error" : "warning"},
                       {"file", finding.file},
                       {"line", finding.line != 0 ? Json(finding.line) : Json()},
                       {"message", finding.message},
                       {"fix", text_or_null(finding.fix.english())}});
}

}  // namespace judge

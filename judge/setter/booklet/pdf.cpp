#include "setter/booklet/pdf.hpp"

#include <unistd.h>

#include "base/process.hpp"
#include "base/scratch_folder.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/url.hpp"

namespace judge {
namespace {

// print/booklet.js writes these.
void note_refused_formula(std::string_view line, const Programme& programme, Booklet& booklet) {
  const std::size_t at = line.find("judge-formula/p");
  if (at == std::string_view::npos) return;
  const std::vector<std::string> parts = split(line.substr(at), '/');
  const auto number = static_cast<std::size_t>(parse_integer(parts[1].substr(1)).value_or(-1));
  if (parts.size() < 3 || number >= booklet.findings.size()) return;
  const std::string shown = printable_line(trim(percent_decoded(parts[2])), 60);
  booklet.findings[number].error(
      Check::statement, {display_path(programme.problems[number].location.description),
                         msg("KaTeX cannot typeset the formula {}", shown), msg("correct it")});
}

}  // namespace

fs::path find_browser() {
  for (const char* name : {"chromium", "chromium-browser", "google-chrome"}) {
    if (fs::path browser = find_on_path(name); !browser.empty()) return browser;
  }
  throw UserError(
      "chromium", msg("is not installed"),
      msg("run sudo apt install chromium; or write FILE.html, and print that from any browser"));
}

std::string print_to_pdf(const fs::path& browser, const Programme& programme, Booklet& booklet) {
  const ScratchFolder scratch;
  const fs::path page = scratch.path() / "booklet.html";
  const fs::path pdf = scratch.path() / "booklet.pdf";
  write_file(page, booklet.html);
  std::vector<std::string> arguments = split_words(
      "--headless --disable-gpu --disable-dev-shm-usage --no-first-run "
      "--disable-background-networking --disable-component-update "
      "--no-pdf-header-footer --generate-pdf-document-outline --enable-logging=stderr");
  // Chromium's own sandbox refuses root. The page holds no script or markup of a package's.
  if (::geteuid() == 0) arguments.emplace_back("--no-sandbox");
  arguments.insert(arguments.end(), {"--host-resolver-rules=MAP * ~NOTFOUND",
                                     "--user-data-dir=" + (scratch.path() / "profile").native(),
                                     "--print-to-pdf=" + pdf.native(), page});
  const std::vector<std::string> lines =
      split_lines(run_to_end(browser, std::move(arguments)).errors);
  if (!is_file(pdf)) {
    throw SystemError(
        browser, msg("made no PDF: {}", printable_line(lines.empty() ? "" : lines.back(), 400)),
        msg("write FILE.html, and print that from any browser"));
  }
  for (const std::string& line : lines) note_refused_formula(line, programme, booklet);
  return read_file(pdf);
}

}  // namespace judge

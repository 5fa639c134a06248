#pragma once

#include <string>

#include "setter/booklet/booklet.hpp"

namespace judge {

// A Chromium or a Chrome on PATH. Throws UserError when there is none.
fs::path find_browser();

// Returns the PDF's bytes, and adds a finding for each formula that KaTeX refused.
std::string print_to_pdf(const fs::path& browser, const Programme& programme, Booklet& booklet);

}  // namespace judge

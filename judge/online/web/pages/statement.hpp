// Statements come from packages, so nothing in one may become markup of its own choosing.
#pragma once

#include <string>
#include <string_view>

#include "online/web/pages/html.hpp"

namespace judge::web {

// Throws UserError for over 16 MiB. A little text can stand for far more, as when it uses a long
// link many times. Both of the following check this as they go.
void require_bearable_size(std::string_view markup);

// Pictures are looked for below `files_url`. Formulas become <x-equation>, for KaTeX.
Html markdown_as_html(std::string_view markdown, const std::string& files_url);

// The part of LaTeX that statements commonly use. Other commands leave their arguments as text.
Html tex_as_html(std::string_view tex, const std::string& files_url);

}  // namespace judge::web

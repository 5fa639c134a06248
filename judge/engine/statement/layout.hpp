// What goes around a statement's own text, on a page and in the booklet.
#pragma once

#include <string_view>
#include <vector>

#include "base/html.hpp"
#include "result/translator.hpp"

namespace judge {

// Packages keep headings such as Input in English whatever the statement's language, for their
// tools.
Html with_own_headings(const Html& statement, const Translator& words);

// Each sample where the statement asks for it, and the rest under a heading at the end.
Html with_samples(const Html& statement, const std::vector<Html>& samples, const Translator& words);

// The text of a NAME.interaction, with each party in a column of its own.
Html dialogue_table(std::string_view dialogue, std::size_t number, const Translator& words);

}  // namespace judge

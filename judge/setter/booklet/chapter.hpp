#pragma once

#include "base/html.hpp"
#include "setter/booklet/booklet.hpp"

namespace judge {

// All that is printed of one problem below its title, with its pictures within.
Html chapter_of(Engine& engine, const Problem& problem, const BookletOptions& options,
                Findings& findings);

}  // namespace judge

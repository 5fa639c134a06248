#pragma once

#include <vector>

#include "engine/statement/render.hpp"

namespace judge {

struct PlacedFlaw {
  Flaw::Kind kind;
  Error error;  // with the file and the line
};

// All that is wrong with a statement that can_render(). Throws UserError if it cannot be rendered.
std::vector<PlacedFlaw> flaws_of(const Problem& problem, const fs::path& file);

// The file of a picture that the statement names; empty when there is none. TeX leaves the
// extension out.
fs::path find_picture(const Problem& problem, const fs::path& statement, const std::string& name);

// Empty for a kind that a browser cannot show.
std::string media_type_of_picture(const fs::path& file);

}  // namespace judge

#pragma once

#include "plan.hpp"
#include "structure.hpp"

namespace judge::derive {

// Runs the validator backwards once: each read draws a value, and writes it.
Outcome draw(const Structure& structure, const Plan& plan, const Flavour& flavour);

// Whether the site's value decides how large the input is.
bool is_size(const Site& site, const Shape& shape, const Rule& rule);

const Rule& rule_of(const Plan& plan, SiteId id);

}  // namespace judge::derive

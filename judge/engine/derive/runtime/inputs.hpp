// The inputs that are asked of a validator.
#pragma once

#include <functional>
#include <string>

#include "search.hpp"

namespace judge::derive {

// Hears of each valid input. No two are the same.
using Sink = std::function<void(const std::string& name, const Found& found)>;

// The smallest, a few extreme ones, and the largest in several orders.
void make_suite(const Structure& structure, const Sink& sink);

// Up to `count` small ones, each of a flavour of its own.
void make_cases(const Structure& structure, std::uint64_t seed, Int count, const Sink& sink);

}  // namespace judge::derive

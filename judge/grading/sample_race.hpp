#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace judge {

// The problems, by index, of whose samples a program passes the largest share. `passes` runs one
// sample. A program often hangs on another problem's input, so only the samples that can still
// change the result are run. A problem without samples has a share of nothing.
std::vector<std::size_t> best_by_samples(
    const std::vector<std::size_t>& sample_counts,
    const std::function<bool(std::size_t problem, std::size_t sample)>& passes);

}  // namespace judge

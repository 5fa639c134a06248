#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace judge {

// Runs `count` of a problem's samples from `first`, and gives the number that pass.
using SampleTrial =
    std::function<std::size_t(std::size_t problem, std::size_t first, std::size_t count)>;

// The problems, by index, of whose samples a program passes the largest share. A program often
// hangs on another problem's input, so samples are tried `batch` at a time, and only while they can
// change the result. A problem without samples has a share of nothing.
std::vector<std::size_t> best_by_samples(const std::vector<std::size_t>& sample_counts,
                                         std::size_t batch, const SampleTrial& trial);

}  // namespace judge

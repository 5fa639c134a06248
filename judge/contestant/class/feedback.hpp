#pragma once

#include <string>
#include <vector>

#include "contestant/class/batch.hpp"

namespace judge {

// What a student may see. Of a secret test that is its number and its verdict alone.
std::string format_feedback(const std::string& name, const BatchResult& outcome);

// A different one for each entry, even where letter case makes no difference.
std::vector<std::string> feedback_file_names(const std::vector<BatchEntry>& entries);

}  // namespace judge

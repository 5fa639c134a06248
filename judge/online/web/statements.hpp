#pragma once

#include <string>

#include "base/html.hpp"
#include "base/locked_map.hpp"
#include "online/queue/problem_set.hpp"

namespace judge::web {

// Renders each Markdown, LaTeX or plain statement once. Safe to share between threads.
class Statements {
 public:
  struct Rendered {
    Html markup;
    Message fault;  // why there is none
  };

  // `file` is one of the problem's statements. Its pictures are looked for below `files_url`.
  Rendered get(const ServedProblem& served, const fs::path& file, const std::string& files_url);

 private:
  struct Entry {
    std::string problem_hash;
    Rendered rendered;
  };

  LockedMap<std::string, Entry> entries_;  // by the problem's id and the file
};

}  // namespace judge::web

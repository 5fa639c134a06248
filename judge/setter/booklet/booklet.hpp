// A contest's problems, or their editorials, as one page of HTML that needs no other file.
#pragma once

#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "engine/problem/contest_list.hpp"
#include "result/translator.hpp"
#include "setter/verify/finding.hpp"

namespace judge {

struct Programme {
  std::string title;  // empty without a contest.yaml
  std::string date;
  Yaml contest;  // that file
  std::vector<ListedProblem> problems;
};

// The named problems, else those of contest.yaml, else as for any setter's command. A problem that
// contest.yaml lists has its label from there. Throws UserError.
Programme programme_of(const Catalogue& catalogue, const std::vector<std::string>& names);

struct BookletOptions {
  std::string language;
  bool has_solutions = false;  // in place of the statements
};

struct Booklet {
  std::string html;
  std::vector<Findings> findings;  // by problem
};

// Throws UserError for a problem that cannot be read, and when formulas need a KaTeX that is
// absent.
Booklet make_booklet(Engine& engine, const Programme& programme, const BookletOptions& options);

}  // namespace judge

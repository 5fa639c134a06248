// Which of many solutions of one problem are alike. docs/classes.md has the method.
#pragma once

#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/file_set.hpp"
#include "base/spool.hpp"
#include "engine/toolchain/language.hpp"

namespace judge {

struct ComparedSource {
  std::string name;
  FileSet files;
  Syntax syntax = Syntax::plain;
  // For each test that it answers wrongly, a text that stands for the test and the output.
  std::vector<std::string> wrong_outputs;
};

struct SimilarPair {
  std::size_t first = 0, second = 0;    // in the order in which they were added
  double similarity = 0;                // from 0 to 1
  std::size_t equal_wrong_outputs = 0;  // that few others have
};

struct SimilarityRanking {
  std::vector<SimilarPair> pairs;  // the most alike first
  double typical = 0;              // the median of each source's likeness to its closest
  std::unordered_set<std::uint32_t>
      ignored;  // fingerprints that were handed out, or that most have
};

// The texts wait on disk.
class SourceComparison {
 public:
  struct Entry {
    std::string name;
    Blob text;  // all its files
    Syntax syntax = Syntax::plain;
    std::vector<std::uint32_t> fingerprints;  // sorted, like the next
    std::vector<std::size_t> wrong_outputs;
  };

  void add(const ComparedSource& source);
  // Code that was handed out: a source file, or those below a folder. Returns how many it found.
  std::size_t ignore(const fs::path& handout, const Languages& languages);

  SimilarityRanking rank() const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
  std::unordered_set<std::uint32_t> handed_out_;
  Spool spool_{0};
};

}  // namespace judge

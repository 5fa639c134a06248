#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/stress/case_maker.hpp"

namespace judge {

// The endless sequence of fresh cases for one seed. Case i depends on the seed and i alone. Cases
// are kept in the cache with their answers, a page to an entry, so a later search runs only the
// program that it tests. For one thread at a time.
class CaseStream {
 public:
  CaseStream(CaseMaker& maker, std::uint32_t seed);
  CaseStream(const CaseStream&) = delete;
  ~CaseStream();

  CaseMaker& maker() const { return maker_; }
  Recipe recipe_of(std::size_t index) const { return maker_.recipe_of(seed_, index); }

  // From 1 to `count` cases, starting at `first`. It ends early at the deadline, and before a case
  // that cannot be made. When that is the first, it throws the UserError.
  std::vector<TestCase> take(std::size_t first, std::size_t count, Clock::time_point deadline);

 private:
  struct Stored {
    std::uint64_t index = 0;
    std::string input, answer;

    void fields(auto& visit) { visit(index, input, answer); }
  };

  std::string name_of(std::size_t index) const;
  std::string page_key() const;
  void turn_to(std::size_t page);
  void save();

  CaseMaker& maker_;
  std::uint32_t seed_;
  std::string key_;
  std::size_t page_ = SIZE_MAX;
  std::map<std::size_t, Stored> stored_;  // of that page
  bool changed_ = false;
};

}  // namespace judge

// A problem's validator, compiled so that it writes inputs instead of reading them. runtime/ has
// the search that it is linked with; docs/collections.md explains the method.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"

namespace judge {

// It has passed only the stand-in for the validator's library, so the real validator must see it.
struct DerivedInput {
  std::string name;
  Blob input;
  std::map<std::string, bool> sizes;  // by name: whether it is at its upper bound
};

// For one thread at a time. A validator that fails or passes its limits gives what it has made.
class BackwardValidator {
 public:
  // Compiles the first validator that uses testlib or the kit.
  BackwardValidator(Engine& engine, const Problem& problem);

  // Why it makes nothing; empty if it works.
  const Message& obstacle() const { return obstacle_; }

  // `examples` are valid inputs. They show what patterns leave out, such as alphabets.
  std::vector<DerivedInput> suite(const std::vector<Blob>& examples);
  std::vector<DerivedInput> cases(const std::vector<Blob>& examples, std::uint64_t seed,
                                  std::size_t count);
  // A few shorter inputs like a valid one, from the cut numbered `first`. Their names are their
  // numbers.
  std::vector<DerivedInput> cuts(const Blob& input, std::size_t first);

 private:
  std::vector<DerivedInput> run(const std::string& command, const std::vector<Blob>& files);

  std::vector<std::string> arguments_;
  std::optional<Runner> runner_;
  Message obstacle_;
};

// Changes whenever the way of deriving does.
std::string derivation_key();

}  // namespace judge

// A problem's explainer: the program that shows how an input's answer is reached. Its protocol is
// in docs/setters.md.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/suite/cached_program.hpp"

namespace judge {

// For one thread at a time. All of it throws UserError for a fault of the explainer.
class Explainer {
 public:
  // Compiles it, unless the cache shows that it compiles. Throws Unsupported or MissingTool when
  // its language is unknown or not installed.
  Explainer(Engine& engine, const Problem& problem, const fs::path& path);

  // `test` has a valid input. The result is printable(), and empty when the explainer has nothing
  // to say or to draw. `language` is the reader's, such as "ko".
  std::string text(const TestCase& test, std::string_view language = "en");
  std::string svg(const TestCase& test, std::string_view language = "en");

 private:
  std::string run(const std::string& format, const TestCase& test, std::string_view language);

  CachedProgram program_;
  Limits limits_;
};

// explainer/ or explainer.EXT, beside problem.yaml. Throws UserError when there are several.
std::optional<fs::path> find_explainer(Engine& engine, const Problem& problem);

// The text for a valid input, safe for a terminal. Nothing when the problem has no explainer, or
// when that fails or says nothing: an explanation is never worth an error.
std::optional<std::string> explanation_of(Engine& engine, const Problem& problem, const Blob& input,
                                          std::string_view language = "en");

}  // namespace judge

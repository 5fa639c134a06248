#include "comparison.hpp"

#include <yaml-cpp/yaml.h>

#include <iostream>
#include <sstream>

namespace {

std::string output_of(Solution solution, const std::string& input) {
  std::stringbuf in(input);
  std::stringbuf out;
  std::streambuf* const real_in = std::cin.rdbuf(&in);
  std::streambuf* const real_out = std::cout.rdbuf(&out);
  const int exit_code = solution();
  std::cin.rdbuf(real_in);
  std::cout.rdbuf(real_out);
  EXPECT_EQ(exit_code, 0) << input;
  return out.str();
}

}  // namespace

testing::AssertionResult Comparison::agree_on(const std::string& input) {
  const std::string answer = output_of(model_, input);
  const std::string other = output_of(second_, input);
  if (answer != other) {
    return testing::AssertionFailure() << "on\n"
                                       << input << "\nthe model solution prints " << answer
                                       << "and the second prints " << other;
  }
  ++inputs_;
  answers_.insert(std::stoi(answer));
  return testing::AssertionSuccess();
}

void Comparison::expect_official_answers(const std::string& problem, int sample_count) const {
  const YAML::Node plan = YAML::LoadFile(GENERATORS_FOLDER "/" + problem + "/plan.yaml");
  EXPECT_EQ(plan["sample"].size(), sample_count);
  for (const YAML::Node& sample : plan["sample"]) {
    const auto input = sample["input"].as<std::string>();
    const auto answer = sample["answer"].as<std::string>();
    EXPECT_EQ(output_of(model_, input), answer) << input;
    EXPECT_EQ(output_of(second_, input), answer) << input;
  }
}

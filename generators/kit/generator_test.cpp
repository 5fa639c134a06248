#include "kit/generator.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace kit {
namespace {

using Words = std::vector<std::string>;

// What the generator printed, then its error if it had one.
std::string run(const Words& words, void (*generate)(Generator&)) {
  char printed[256] = {};
  std::FILE* output = fmemopen(printed, sizeof printed, "w");
  std::string message;
  try {
    Generator gen(words, output);
    generate(gen);
    gen.finish();
  } catch (const Error& error) {
    message = error.what();
  }
  std::fclose(output);
  return printed + message;
}

void print_arguments(Generator& gen) {
  const int size = gen.integer("size", 1, 4);
  const int shift = gen.integer("shift", -9, 9, 7);
  const std::string shape = gen.word("shape", {"line", "star"});
  gen.line(size, shift, shape);
}

std::set<std::string> outputs_over_seeds(const Words& arguments) {
  std::set<std::string> outputs;
  for (int seed = 0; seed < 200; ++seed) {
    Words words = arguments;
    words.push_back(std::to_string(seed));
    outputs.insert(run(words, print_arguments));
  }
  return outputs;
}

TEST(Generator, TakesArgumentsInAnyOrder) {
  EXPECT_EQ(run({"shape=star", "shift=-9", "size=4", "2147483647"}, print_arguments),
            "4 -9 star\n");
}

TEST(Generator, DrawsFromARange) {
  EXPECT_EQ(outputs_over_seeds({"size=2", "shift=-1..1", "shape=line"}),
            (std::set<std::string>{"2 -1 line\n", "2 0 line\n", "2 1 line\n"}));
}

TEST(Generator, AnAbsentArgumentIsDrawnUnlessItHasAFallback) {
  EXPECT_EQ(outputs_over_seeds({}),
            (std::set<std::string>{"1 7 line\n", "2 7 line\n", "3 7 line\n", "4 7 line\n",
                                   "1 7 star\n", "2 7 star\n", "3 7 star\n", "4 7 star\n"}));
}

TEST(Generator, ExplainsABadCallAndPrintsNothing) {
  const std::string seed_rule = "the last argument must be a seed between 0 and 2147483647";
  const struct {
    Words words;
    std::string message;
  } cases[] = {
      {{}, seed_rule},
      {{"size=2"}, seed_rule + R"(, not "size=2")"},
      {{"-1"}, seed_rule + R"(, not "-1")"},
      {{"2147483648"}, seed_rule + R"(, not "2147483648")"},
      {{"size", "1"}, R"(argument "size" must be KEY=VALUE or KEY=LOW..HIGH)"},
      {{"size=1", "size=2", "1"}, R"(argument "size" is given twice)"},
      {{"sise=1", "1"}, R"(unknown argument "sise"; this generator takes size, shift, shape)"},
      {{"size=", "1"}, R"(size is "", but must be an integer or a range LOW..HIGH)"},
      {{"size=1..", "1"}, R"(size is "1..", but must be an integer or a range LOW..HIGH)"},
      {{"size=3..2", "1"}, R"(size is "3..2", but must have its lower end first)"},
      {{"size=0..2", "1"}, R"(size is "0..2", but must be between 1 and 4)"},
      {{"size=5", "1"}, R"(size is "5", but must be between 1 and 4)"},
      {{"size=4294967297", "1"}, R"(size is "4294967297", but must be between 1 and 4)"},
      {{"shape=ring", "1"}, R"(shape is "ring", but must be one of line, star)"},
  };
  for (const auto& c : cases) EXPECT_EQ(run(c.words, print_arguments), c.message);
}

TEST(Generator, NoticesAnUnknownArgumentWithoutPrintingALine) {
  EXPECT_EQ(run({"n=1", "1"}, [](Generator&) {}),
            R"(unknown argument "n"; this generator takes only a seed)");
}

TEST(Generator, LinesHaveSingleSpacesAndNoneAtTheEnd) {
  const auto print = [](Generator& gen) {
    gen.line(-1, 'x', "word", std::vector<int>{2, 3}, std::vector<bool>{true, false});
    gen.line(4, std::vector<int>{});
    gen.line();
  };
  EXPECT_EQ(run({"1"}, print), "-1 x word 2 3 1 0\n4\n\n");
}

TEST(Generator, FailsWhenTheOutputDoesNotFit) {
  char buffer[8];
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(fmemopen(buffer, sizeof buffer, "w"),
                                                               std::fclose);
  Generator gen({"1"}, output.get());
  gen.line(std::string(1000, 'x'));
  EXPECT_THROW(gen.finish(), Error);
}

TEST(DrawFiles, HoldOneNonNegativeDecimalALine) {
  EXPECT_EQ(detail::parse_draws("3\n0\n99999999999999999999999\n7"), (Draws{3, 0, UINT64_MAX, 7}));
  EXPECT_THROW(detail::parse_draws("3\n-1\n"), Error);
  EXPECT_THROW(detail::parse_draws("3 4\n"), Error);
}

}  // namespace
}  // namespace kit

#include "kit/graphs.hpp"

#include <gtest/gtest.h>

#include <cstdio>
#include <functional>
#include <memory>
#include <numeric>
#include <set>

#include "kit/checker.hpp"
#include "kit/generator.hpp"
#include "kit/structures.hpp"

namespace kit {
namespace {

// Empty for a valid input.
std::string rejection_of(std::string input, const std::function<void(Validator&)>& validate,
                         const std::vector<std::string>& arguments = {}) {
  input.reserve(1);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fmemopen(input.data(), input.size(), "r"), std::fclose);
  try {
    Validator in(file.get(), arguments);
    validate(in);
    in.finish();
    return "";
  } catch (const InvalidInput& rejection) {
    return rejection.what();
  }
}

std::string text_of(const Edges& edges) {
  std::string text;
  for (const auto& [from, to] : edges)
    text += std::to_string(from) + ' ' + std::to_string(to) + '\n';
  return text;
}

// Seed 0 stands for a replay of zeros, at which shrinking ends.
void for_each_seed(const std::function<void(Random&, int)>& check) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    if (seed == 0) random.replay({});
    check(random, 2 + (seed + 6) % 12);
  }
}

TEST(KitGraphs, EachKindIsWhatItsValidatorTakes) {
  for_each_seed([](Random& random, int n) {
    for (const std::string& shape : kTreeShapes) {
      EXPECT_EQ(
          rejection_of(text_of(tree(random, n, shape)), [&](Validator& in) { read_tree(in, n); }),
          "");
    }
    for (const int m : {n - 1, random.between(n - 1, n * (n - 1) / 2), n * (n - 1) / 2}) {
      EXPECT_EQ(rejection_of(text_of(connected_graph(random, n, m)),
                             [&](Validator& in) { read_graph(in, n, m, Graph::connected); }),
                "");
      EXPECT_EQ(rejection_of(text_of(simple_graph(random, n, m)),
                             [&](Validator& in) { read_graph(in, n, m); }),
                "");
      Edges rest = acyclic_graph(random, n, m);
      EXPECT_EQ(std::set(rest.begin(), rest.end()).size(), m);
      for (int round = 0; round < n; ++round) {
        std::set<int> entered;
        for (const Edge& edge : rest) entered.insert(edge[1]);
        std::erase_if(rest, [&](const Edge& edge) { return !entered.contains(edge[0]); });
      }
      EXPECT_TRUE(rest.empty());
    }
  });
  Random random(1);
  EXPECT_THROW(simple_graph(random, 3, 4), Error);
  EXPECT_THROW(connected_graph(random, 4, 2), Error);
  EXPECT_THROW(tree(random, 4, "bamboo"), Error);
}

TEST(KitGraphs, TreesHaveTheirShapes) {
  Random random(1);
  random.replay({});
  EXPECT_EQ(text_of(tree(random, 4, "path")), "1 2\n2 3\n3 4\n");
  EXPECT_EQ(text_of(tree(random, 4, "star")), "1 2\n1 3\n1 4\n");
  EXPECT_EQ(text_of(tree(random, 5, "binary")), "1 2\n1 3\n2 4\n2 5\n");
  EXPECT_EQ(text_of(tree(random, 5, "caterpillar")), "1 2\n2 3\n1 4\n1 5\n");
}

TEST(KitGraphs, ValidatorsNameTheLineAndTheFault) {
  const auto as_tree = [](Validator& in) { read_tree(in, 4); };
  EXPECT_EQ(rejection_of("1 2\n2 3\n3 1\n", as_tree), "line 3: the edge closes a cycle");
  EXPECT_EQ(rejection_of("1 2\n2 1\n3 4\n", as_tree), "line 2: the edge is given twice");
  EXPECT_EQ(rejection_of("2 2\n", as_tree), "line 1: the edge is a loop");
  EXPECT_EQ(
      rejection_of("1 2\n3 4\n", [](Validator& in) { read_graph(in, 4, 2, Graph::connected); }),
      "line 2: the graph is in 2 pieces");
  const auto as_permutation = [](Validator& in) { read_permutation(in, "p", 3); };
  EXPECT_EQ(rejection_of("3 1 2\n", as_permutation), "");
  EXPECT_EQ(rejection_of("3 1 3\n", as_permutation), "line 1: p has 3 twice");
}

TEST(KitLists, HaveTheirProperties) {
  for_each_seed([](Random& random, int n) {
    const std::vector<int> all = distinct(random, n, -3, n - 4);
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), n);
    EXPECT_EQ(*std::min_element(all.begin(), all.end()), -3);
    EXPECT_EQ(*std::max_element(all.begin(), all.end()), n - 4);
    const std::vector<std::int64_t> parts = partition(random, n, 30, 2);
    EXPECT_EQ(parts.size(), n);
    EXPECT_EQ(std::accumulate(parts.begin(), parts.end(), std::int64_t{0}), 30);
    EXPECT_GE(*std::min_element(parts.begin(), parts.end()), 2);
    EXPECT_EQ(random.weighted({0, 5, 0, 1}) % 2, 1);
    EXPECT_EQ(random.string(n, "ab").find_first_not_of("ab"), std::string::npos);
    EXPECT_EQ(rejection_of(random.real(-0.5, 0.5, 2).text(),
                           [](Validator& in) { in.real("x", -0.5, 0.5, 2); }),
              "");
  });
  Random random(1);
  EXPECT_EQ(distinct(random, 3, INT64_MIN, INT64_MAX).size(), 3);
  EXPECT_THROW(distinct(random, 4, 1, 3), Error);
  EXPECT_THROW(partition(random, 4, 3), Error);
}

TEST(KitNumbers, RealsAreReadStrictly) {
  const auto read = [](Validator& in) { in.real("x", -1, 2.5, 3); };
  for (const char* valid : {"0", "-1", "2.5", "2.500", "-0.001", "0.10"}) {
    EXPECT_EQ(rejection_of(valid, read), "") << valid;
  }
  for (const char* invalid : {"2.501", "-1.001", "0.0001", ".5", "1.", "01", "-0", "-0.0", "1e0",
                              "+1", "--1", "nan", "1.-1"}) {
    EXPECT_NE(rejection_of(invalid, read), "") << invalid;
  }
  EXPECT_EQ((Decimal{-5, 3}.text()), "-0.005");
  EXPECT_TRUE(is_close(1000.001, 1000, 1e-6));
  EXPECT_FALSE(is_close(1000.0011, 1000, 1e-6));
  EXPECT_TRUE(is_close(-1e-6, 0, 1e-6));
  EXPECT_FALSE(is_close(2e-6, 0, 1e-6));
}

TEST(KitNumbers, BoundsMayDifferInType) {
  Random mixed(7);
  Random named(7);
  EXPECT_EQ(mixed.between(1, 10'000'000'000), named.between<long long>(1, 10'000'000'000));
  EXPECT_EQ(mixed.between(-2, std::size_t{2}), named.between(-2, 2));
  static_assert(std::same_as<decltype(named.between<int>(0, std::size_t{2})), int>);
  EXPECT_THROW(mixed.between(-1, UINT64_MAX), Error);
  Generator gen({"n=5000000000", "1"}, stdout);
  EXPECT_EQ(gen.integer("n", 1, 10'000'000'000), 5'000'000'000);
  EXPECT_EQ(gen.integer("m", 1, 10'000'000'000, 7), 7);
}

TEST(KitValidators, TakeArguments) {
  const auto read = [](Validator& in) {
    in.integers("a", 2, 1, in.argument("max", 10'000'000'000));
  };
  EXPECT_EQ(rejection_of("1 5000000000\n", read), "");
  EXPECT_EQ(rejection_of("1 6\n", read, {"max=5"}), "line 1: a is 6, but must be between 1 and 5");
  EXPECT_THROW(rejection_of("1 2\n", read, {"most=5"}), Error);
}

}  // namespace
}  // namespace kit

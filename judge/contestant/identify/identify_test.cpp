#include <gmock/gmock.h>

#include "base/text.hpp"
#include "contestant/identify/clues.hpp"
#include "contestant/identify/sample_race.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

TEST(SampleRace, FindsTheLargestShareAndRunsNoMoreThanItMust) {
  const struct {
    std::vector<std::string> outcomes;  // + for a sample that passes
    std::vector<std::size_t> best;
    std::size_t runs;
  } cases[] = {
      {{"-------", "++"}, {1}, 3}, {{"++---", "-+"}, {1}, 7}, {{"+-", "++--"}, {0, 1}, 6},
      {{"-", "--"}, {0, 1}, 3},    {{"", "-+"}, {1}, 2},      {{}, {}, 0},
  };
  for (const auto& c : cases) {
    std::vector<std::size_t> counts;
    counts.reserve(c.outcomes.size());
    for (const std::string& outcomes : c.outcomes) counts.push_back(outcomes.size());
    std::size_t runs = 0;
    const auto trial = [&](std::size_t problem, std::size_t first, std::size_t count) {
      runs += count;
      return std::ranges::count(c.outcomes.at(problem).substr(first, count), '+');
    };
    EXPECT_EQ(best_by_samples(counts, 1, trial), c.best) << join(c.outcomes, " ");
    EXPECT_EQ(runs, c.runs) << join(c.outcomes, " ");
    EXPECT_EQ(best_by_samples(counts, 3, trial), c.best) << join(c.outcomes, " ");
  }
}

TEST(Clues, CommentsAreToldFromLiterals) {
  EXPECT_EQ(
      comments_in("a = \"// no \\\" /* no\"; //yes\nb = '\"' + 1'000; /*/ two\nlines*/ /*open"),
      "yes\n/ two\nlines\nopen\n");
}

TEST(Clues, NameAProblemOrAnIdThatWeLack) {
  const testing::TempDir folder;
  for (const char* id : {"1000", "2000"})
    testing::write_workspace_problem(folder.path(), {.id = id});
  const Catalogue catalogue(folder.path(), folder.path(), folder.path() / "absent");
  const struct {
    const char *file, *text, *problem, *unknown_id;
  } cases[] = {
      {"1000/2000.c", "// 1000", "2000", ""},
      {"1000/main.c", "// 2000", "1000", ""},
      {"a/main.c", "// like 1000, but 2000", "", ""},
      {"1000/1260.c", "", "", "1260"},
      {"1000/week2024.c", "", "1000", ""},
      {"a/boj_1260.c", "", "", "1260"},
      {"a/2.c", "", "", ""},
      {"a/20241225.c", "", "", ""},
  };
  for (const auto& c : cases) {
    const Clues clues = read_clues(catalogue, folder.path() / c.file, c.text);
    EXPECT_EQ(clues.problem ? clues.problem->id : "", c.problem) << c.file;
    EXPECT_EQ(clues.unknown_id, c.unknown_id) << c.file;
  }
}

}  // namespace
}  // namespace judge

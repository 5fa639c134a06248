// From the zip of Moodle or Canvas to marks that go back into it.

#include <filesystem>
#include <sstream>

#include "tests/cli/assertions.hpp"
#include "tests/cli/programs.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

constexpr const char* kEchoes = "print(input())\n";
constexpr const char* kFailsOnOne = "n = input()\nprint('one' if n == '1' else n)\n";

// The problem `p` has the inputs 1 to 4, and each is its own answer.
class Teacher : public ShellTest {
 protected:
  Teacher() {
    for (const std::string number : {"1", "2", "3", "4"}) {
      write("p/input" + number + ".txt", number + "\n");
      write("p/output" + number + ".txt", number + "\n");
    }
  }

  Report grade(Arguments more = {}, const std::string& place = "hw") const {
    more.insert(more.begin(), {"submit", place, "-p", "./p"});
    return call_json(more);
  }

  std::string text_of(const std::string& file) const { return testing::read_text(home() / file); }

  // "ID NAME VERDICT;" for each, with "late" where it is.
  static std::string students(const Report& report) {
    std::string text;
    for (const Json& row : report["submissions"].items()) {
      const Json student = row["student"];
      text += (student["id"].is_null() ? "-" : student["id"].text()) + " " +
              student["name"].text() + (student["late"].boolean() ? " late " : " ") +
              (row["verdict"].is_null() ? "unusable" : row["verdict"].text()) + ";";
    }
    return text;
  }

  void write_moodle_class() const {
    write("hw/Ann Lee_11_assignsubmission_file/echo.py", kEchoes);
    write("hw/Ann Lee_11_assignsubmission_file/report.pdf", "%PDF");
    write("hw/Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", "<p>Done.</p>");
    write("hw/김민지_12_assignsubmission_file_/hw.py", kFailsOnOne);
    write("hw/Bo Ek_13_assignsubmission_file/hw.py", "\n");
  }
};

TEST_F(Teacher, EveryTestCountsTowardsAMark) {
  write("hw/a.py", kFailsOnOne);
  write("hw/b.py", kEchoes);
  EXPECT_EQ(grade({"--csv", "marks.csv"})["submissions"].items().at(0)["tests"].column("verdict"),
            (Phrases{"WA", "AC", "AC", "AC"}));
  EXPECT_TRUE(mentions(text_of("marks.csv"), {"a.py,WA,3,4,3,4,\"secret/1: expected 1, got one"}));
}

TEST_F(Teacher, TestsAndSubfoldersHavePoints) {
  write("hw/a.py", "n = input()\nprint(0 if n in '15' else n)\n");
  for (const std::string number : {"5", "6"}) {
    write("p/hard/" + number + ".in", number + "\n");
    write("p/hard/" + number + ".out", number + "\n");
  }
  const auto mark_by = [&](const std::string& points) {
    write("p/judge.yaml", "points: {1: 5, 2: 5, input3.txt: 10, 4: 0" + points + "}\n");
    return grade({"--csv", "marks.csv"});
  };
  EXPECT_EQ(mark_by(", hard: 80")["submissions"].items().at(0)["mark"].number(), 55);
  EXPECT_EQ(mark_by(", hard: {points: 80, all_or_nothing: true}")["submissions"]
                .items()
                .at(0)["mark"]
                .number(),
            15);
  EXPECT_TRUE(mentions(mark_by("")["error"].text(), {"judge.yaml", "hard/5 no points"}));
  EXPECT_TRUE(mentions(mark_by(", hard: 1, hrad: 1")["error"].text(), {"called hrad"}));
}

TEST_F(Teacher, MoodlesNamesGiveARowForEachStudent) {
  write_moodle_class();
  write("flat/Ann Lee_11_assignsubmission_file_main.py", "import my_part\n");
  write("flat/Ann Lee_11_assignsubmission_file_my_part.py", kEchoes);
  write("flat/Ann Lee_14_assignsubmission_onlinetext_onlinetext.html", "print(input())");
  ASSERT_TRUE(exits_with(shell("cd hw; zip -qr ../hw.zip ."), 0));
  for (const char* place : {"hw", "hw.zip"}) {
    const Report report = grade({}, place);
    EXPECT_EQ(students(report), "11 Ann Lee AC;13 Bo Ek unusable;12 김민지 WA;");
    EXPECT_EQ(report["submissions"].items().at(1)["reason"].text(), "the file hw.py is empty");
  }
  EXPECT_TRUE(mentions(call({"submit", "hw", "-p", "./p"}).out, {"left aside: report.pdf"}));
  EXPECT_EQ(students(grade({}, "flat")), "11 Ann Lee AC;14 Ann Lee unusable;");
}

TEST_F(Teacher, CanvassNamesGiveARowForEachStudent) {
  write("hw/leeann_5100_990001_main.c", "#include \"all.h\"\n");
  write("hw/leeann_5100_990002_all-1.h",
        "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n");
  write("hw/ekbo_LATE_5101_990003_hw.py", kFailsOnOne);
  write("hw/ekbo_LATE_5101_990004_hw-1.py", kEchoes);
  write("hw/ekbo_LATE_5101_990005_report.pdf", "%PDF");
  EXPECT_EQ(students(grade()), "5101 ekbo late AC;5100 leeann AC;");

  for (const std::string name : {"kim", "lee"}) write("own/hw_1_2027_" + name + ".py", kEchoes);
  EXPECT_EQ(grade({}, "own")["submissions"].items().size(), 2U);
}

TEST_F(Teacher, TheNewestVersionIsJudgedAndTheRowSaysSo) {
  const std::string echo_in_c = "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n";
  write("hw/a/main.c", c_sum());
  write("hw/a/main (1).c", echo_in_c);
  write("hw/b/hw3.py", kEchoes);
  write("hw/b/test_hw3.py", "import hw3\n");
  write("hw/c/draft.c", c_sum());
  write("hw/c/final.c", echo_in_c);
  write("hw/d/first.py", kEchoes);
  write("hw/d/second.py", kFailsOnOne);
  ASSERT_TRUE(exits_with(shell("touch -d yesterday hw/c/draft.c"), 0));
  EXPECT_EQ(students(grade({"--csv", "marks.csv"})), "- a AC;- b AC;- c AC;- d unusable;");
  EXPECT_TRUE(mentions(text_of("marks.csv"),
                       {"judged main (1).c, and not main.c", "passed over as tests: test_hw3.py",
                        "judged final.c, and not draft.c", "several programs"}));
}

TEST_F(Teacher, ANewerFileThatIsNotTheProgramCostsNoMarks) {
  write("hw/a/hw.py", kEchoes);
  write("hw/a/venv/bin/activate_this.py", "print(input(), 1)\n");
  write("hw/b/hw.py", kEchoes);
  write("hw/b/gen.py", "if __name__ == '__main__':\n    print(7)\n");
  write("hw/c/test.py", "import helper\nprint(helper.same(input()))\n");
  write("hw/c/helper.py", "def same(text):\n    return text\n");
  write("hw/d/hw.py", kEchoes);
  write("hw/d/hw (1).py", "");
  write("hw/e/hw.py", kEchoes);
  write("hw/e/check.py", "print(input() == '5')\n");
  ASSERT_TRUE(exits_with(shell("touch -d yesterday hw/*/hw.py"), 0));
  const Report report = grade({"--csv", "marks.csv"});
  EXPECT_EQ(students(report), "- a AC;- b AC;- c AC;- d AC;- e WA;");
  EXPECT_TRUE(report["submissions"].items().at(4)["mark"].is_null());
  EXPECT_TRUE(mentions(text_of("marks.csv"), {"another of the files may be the program"}));
}

TEST_F(Teacher, NoTestAndNoSettingIsDroppedInSilence) {
  write("hw/a.py", kEchoes);
  const auto error = [&] { return grade({"--csv", "marks.csv"})["error"].text(); };
  write("p/judge.yml", "points: {1: 0, 2: 0, 3: 0, 4: 0}\n");
  EXPECT_TRUE(mentions(error(), {"judge.yml", "rename it to judge.yaml"}));
  fs::rename(home() / "p/judge.yml", home() / "p/judge.yaml");
  EXPECT_TRUE(mentions(error(), {"adds up to 0"}));
  fs::remove(home() / "p/judge.yaml");
  write("p/sample.in", "1\n");
  write("p/sample.out", "1\n");
  fs::remove(home() / "p/output2.txt");
  EXPECT_TRUE(mentions(error(), {"input2.txt", "has no answer"}));
}

TEST_F(Teacher, AListOfOnesOwnTakesAnLmsIdOnlyWithTheName) {
  write("hw/leeann_5100_1_a.py", kEchoes);
  write("hw/ekbo_5101_2_a.py", kEchoes);
  write("list.csv", "id,name\n5100,Ann Lee\n5101,Cy Oh\n");
  grade({"--roster", "list.csv"});
  EXPECT_TRUE(mentions(text_of("list.csv"), {"Ann Lee,4\r\n", "Cy Oh,\r\n"}));
}

TEST_F(Teacher, MoodlesSheetComesBackWithItsOtherCellsAndAZipOfFeedback) {
  write_moodle_class();
  const std::string sheet =
      "Identifier;Full name;Status;Grade;Maximum Grade;Feedback comments\r\n"
      "Participant 11;Ann Lee;Submitted - 2 hours late;;10,00;\" as \"\"it\"\"\nwas\"\r\n"
      "Participant 12;김민지;Submitted;;10,00;\r\n"
      "Participant 13;Bo Ek;Submitted;;10,00;\r\n"
      "Participant 14;Cy Oh;No submission;;10,00;\r\n";
  write("grades.csv", sheet);
  const Report report = grade({"--roster", "grades.csv", "--reports", "feedback.zip"});
  EXPECT_EQ(text_of("grades.csv"),
            "\xef\xbb\xbfIdentifier,Full name,Status,Grade,Maximum Grade,Feedback comments\r\n"
            "Participant 11,Ann Lee,Submitted - 2 hours late,10,\"10,00\",\" as "
            "\"\"it\"\"\nwas\"\r\n"
            "Participant 12,김민지,Submitted,\"7,5\",\"10,00\",\r\n"
            "Participant 13,Bo Ek,Submitted,,\"10,00\",\r\n"
            "Participant 14,Cy Oh,No submission,,\"10,00\",\r\n");
  EXPECT_EQ(text_of("grades.csv.orig"), sheet);
  EXPECT_EQ(report["missing"].items().at(0).text(), "Cy Oh");
  EXPECT_TRUE(mentions(report.outcome.err, {"Bo Ek gets no mark: the file hw.py is empty"}));
  EXPECT_TRUE(mentions(students(report), {"11 Ann Lee late AC"}));
  EXPECT_TRUE(mentions(shell("python3 -m zipfile -l feedback.zip").out,
                       {"Ann Lee_11_assignsubmission_file_feedback.txt"}));
}

TEST_F(Teacher, CanvassSheetNeedsItsColumnNamed) {
  write("hw/leeann_5100_1_a.py", kFailsOnOne);
  write("hw/ekbo_5101_2_a.py", kEchoes);
  write("grades.csv",
        "Student,ID,SIS Login ID,HW 1 (71),HW 2 (72)\n    Points Possible,,,10.00,20.00\n"
        "\"Lee, Ann\",5100,007,9.00,\n\"Ek, Bo\",5101,008,,EX\n");
  Arguments arguments = {"submit", "hw", "-p", "./p", "--roster", "grades.csv", "--csv", "out.csv"};
  EXPECT_TRUE(is_refused(call(arguments), {"--column", "HW 2 (72)"}));
  EXPECT_FALSE(fs::exists(home() / "out.csv"));
  arguments.insert(arguments.end(), {"--column", "hw 2"});
  EXPECT_TRUE(mentions(call(arguments).out, {"Filled 1 mark", "excused"}));
  EXPECT_TRUE(
      mentions(text_of("out.csv"),
               {"    Points Possible,", "\"Lee, Ann\",5100,007,9.00,15\r\n", "5101,008,,EX\r\n"}));
}

TEST_F(Teacher, ThoseWhoFailAlikeAreGroupedWithTheirSmallestInput) {
  write("p/input0.txt", "1\nand more\n");
  write("p/output0.txt", "1\n");
  for (const std::string name : {"a", "b"}) write("hw/" + name + ".py", kFailsOnOne);
  write("hw/c.py", "print(1)\n");
  const std::vector<Json> groups = grade({"--all"})["failure_groups"].items();
  ASSERT_EQ(groups.size(), 1U);
  EXPECT_EQ(groups[0]["smallest_test"].text(), "secret/1");
  EXPECT_TRUE(mentions(call({"submit", "hw", "-p", "./p", "--all"}).out,
                       {"2 students fail the same 2 tests: a.py, b.py"}));
}

TEST_F(Teacher, AnInterruptedRunLeavesNoSheetAndIsResumed) {
  write("hw/a.py", "import os\nprint(os.urandom(8).hex())\n");
  write("hw/b.py", "import time\ntime.sleep(4)\n");
  const std::string call_of_judge =
      "\"$BUILD/bin/judge\" submit hw -p ./p --jobs 1 --jsonl --csv marks.csv";
  shell(call_of_judge +
        " >first.jsonl & until [[ -s first.jsonl ]]; do sleep 0.05; done; kill $!; wait $!");
  const Json first = Json::parse(text_of("first.jsonl"));
  EXPECT_FALSE(fs::exists(home() / "marks.csv"));

  write("hw/b.py", kEchoes);
  const auto got_by_a = [&](const Arguments& more) {
    return grade(more)["submissions"].items().at(0)["failure"]["got"].text();
  };
  EXPECT_EQ(got_by_a({"--csv", "marks.csv", "--resume"}), first["failure"]["got"].text());
  EXPECT_TRUE(mentions(text_of("marks.csv"), {"a.py,WA", "b.py,AC"}));
  write("p/output4.txt", "5\n");
  EXPECT_NE(got_by_a({"--csv", "marks.csv", "--resume"}), first["failure"]["got"].text());
}

TEST_F(Teacher, SixDisguisedCopiesAreTheTopPairsOfAClassOfForty) {
  write("islands/1.in", "3 4\n..##\n##..\n#...\n");
  write("islands/1.ans", "2 3\n");
  std::istringstream lines(testing::read_text(checkout() / "tests/cli/class_of_forty.txt"));
  std::map<std::string, std::string> sources;
  std::string name;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("=== ")) name = line.substr(4);
    if (!name.empty() && !line.starts_with("=== ")) sources[name] += line + '\n';
  }
  ASSERT_EQ(sources.size(), 40U);
  for (const auto& [file, text] : sources) write("hw/" + file, text);
  const std::vector<Json> pairs =
      call_json({"submit", "hw", "-p", "./islands", "--similarity", "alike.html"})["similar"]
          .items();
  for (std::size_t rank = 0; rank < 6; ++rank) {
    const std::vector<Json> names = pairs.at(rank)["names"].items();
    EXPECT_EQ(names[0].text(), "copy_of_" + names[1].text());
  }
  EXPECT_TRUE(mentions(text_of("alike.html"), {"<mark>", "no proof", "wrong output on 1 test"}));

  write("given.c", sources.at("s22.c"));
  const Report without_one = call_json({"submit", "hw", "-p", "./islands", "--similarity",
                                        "alike.html", "--handout", "given.c", "--resume"});
  for (const Json& pair : without_one["similar"].items())
    EXPECT_FALSE(pair["names"].items()[0].text() == "copy_of_s22.c" &&
                 pair["similarity"].number() > 0.5);
}

}  // namespace
}  // namespace judge::e2e

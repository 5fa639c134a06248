#include "tests/fuzz/targets.hpp"

#include <stdexcept>

#include "base/http/request.hpp"
#include "base/scratch_folder.hpp"
#include "base/text.hpp"
#include "base/time.hpp"
#include "base/unicode.hpp"
#include "base/zip.hpp"
#include "contestant/add/copied_problem.hpp"
#include "contestant/add/problem_id.hpp"
#include "contestant/identify/clues.hpp"
#include "engine/ctd/ctd.hpp"
#include "engine/diagnosis/sanitizer_report.hpp"
#include "engine/diagnosis/uncaught_exception.hpp"
#include "engine/grading/checker.hpp"
#include "engine/grading/checker_result.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/statement/render.hpp"
#include "engine/suite/bounds.hpp"
#include "engine/suite/plan.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"
#include "online/contest/accounts_file.hpp"
#include "online/http/form.hpp"
#include "setter/mutate/brackets.hpp"
#include "setter/mutate/plan_edit.hpp"

namespace judge::fuzz {
namespace {

using namespace std::string_view_literals;

// One input stands for several texts, with a tilde between them.
std::vector<std::string> parts_of(std::string_view bytes, std::size_t count) {
  std::vector<std::string> parts = split(bytes, '~');
  parts.resize(count);
  return parts;
}

void require(bool fact, const char* what) {
  if (!fact) throw std::logic_error(what);
}

const fs::path& package_folder() {
  static const ScratchFolder scratch;
  return scratch.path();
}

void icpc_package(std::string_view bytes) {
  const std::vector<std::string> files = split_words(
      "problem.yaml data/secret/testdata.yaml data/secret/a/test_group.yaml "
      "submissions/submissions.yaml "
      "domjudge-problem.ini judge.yaml submissions/other/a.c data/secret/a/1.in "
      "data/secret/a/1.ans");
  const std::vector<std::string> parts = parts_of(bytes, files.size());
  for (std::size_t i = 0; i < files.size(); ++i) write_file(package_folder() / files[i], parts[i]);
  load_problem(ProblemLocation::of_package(package_folder()));
}

void polygon_package(std::string_view bytes) {
  Problem problem{.location = ProblemLocation::of_package(package_folder())};
  read_polygon_description(problem, bytes);
}

void archive(std::string_view bytes) {
  const ZipReader zip("archive", std::string(bytes));
  for (const ZipReader::Entry& entry : zip.entries()) {
    require(zip.read(entry).size() == entry.size, "an entry has another size than it states");
  }
}

void comparison(std::string_view bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 3);
  const CheckerOptions options = parse_checker_flags(split_words(parts[0]), "flags");
  check_output(Blob(parts[1]), Blob(parts[2]), options);
  if (options.space_change_sensitive) return;
  require(!check_output(Blob(parts[1]), Blob(parts[1] + "\n"), options),
          "a final line end matters");
}

void rulings(std::string_view bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 3);
  for (const int code : {0, 1, 7, 42, 43}) {
    for (CheckerResult checked :
         {read_testlib_result(code, parts[0]),
          read_icpc_result(code,
                           {{"score.txt", Blob(parts[1])}, {"judgemessage.txt", Blob(parts[2])}},
                           parts[0])}) {
      const double score = settle_score(checked, {TestScoring::Given::allowed, 10, 0, 10, true});
      require(score >= 0 && score < 10.001, "a score is out of bounds");
      const std::string reason = checked.reason.english();
      require(reason == printable(reason), "a reason can steer a terminal");
    }
  }
  parse_bounds(parts[2], "validator");
}

void text(std::string_view bytes) {
  require(is_utf8(printable(bytes)) && is_utf8(printable_line(bytes, 20)),
          "shown text is not UTF-8");
  display_width(decode_text(bytes).text);
  const std::vector<std::string> parts = parts_of(bytes, 2);
  icpc::glob_matches(parts[0].substr(0, 100), parts[1].substr(0, 100));
  with_constants(bytes, {{"n", "5"}});
}

void source_code(std::string_view bytes) {
  leading_includes(bytes, {"vector", "cstdio"});
  comments_in(bytes);
  const PairedTokens paired(bytes);
  static const Languages languages = Languages::load();
  for (const char* id : {"cpp", "java", "python", "go"}) {
    const LanguagePtr language = languages.by_id(id);
    tokens_of(code_of(bytes, language->syntax, Strings::blank));
    as_saved(make_source("main", bytes, language));
  }
}

void crash_reports(std::string_view bytes) {
  static const Source source = make_source("a.c", "int grid[9];\nint main() { grid[9] = 1; }\n",
                                           Languages::load().by_id("c"));
  read_sanitizer_report(bytes, source);
  if (const auto exception = find_uncaught_exception(Blob(std::string(bytes)))) explain(*exception);
}

void plan(std::string_view bytes) {
  read_plan(Yaml::parse(bytes, "plan.yaml"));
  with_secret_tests(bytes, "plan.yaml", {{"gap", "why", "1 2\n"}});
}

void copied_problem(std::string_view bytes) {
  if (bytes.starts_with('{')) {
    require(is_valid_id(parse_companion_message(bytes).problem.id), "an id could leave the store");
  } else {
    parse_pasted_text(bytes);
  }
}

void posted_form(std::string_view bytes) {
  http::Form::of_query(bytes);
  http::Form::of_body("multipart/form-data; boundary=e", bytes);
}

void contest_files(std::string_view bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 3);
  parse_instant(parts[0]);
  parse_span(parts[1]);
  parse_accounts(parts[2], "accounts.csv");
}

void statement(std::string_view bytes) {
  for (const Html& page : {markdown_as_html(bytes, "/"), tex_as_html(bytes, "/")})
    require(!contains(page.text(), "<script"), "a statement became markup");
}

void ctd_script(std::string_view bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 2);
  try {
    ctd::validate(parts[0], parts[1], {.max_steps = 2000, .max_bits = 2000});
  } catch (const ctd::ScriptError& error) {
    require(error.line() > 0, "a fault of a script has no line");
  }
}

void library_checker_problem(std::string_view bytes) {
  Problem problem{.id = "a", .location = ProblemLocation::of_package(package_folder())};
  library_checker::read_info(problem, parts_of(bytes, 2)[0]);
  library_checker::as_markdown(parts_of(bytes, 2)[1], problem.checking->params);
}

constexpr Target kTargets[] = {
    {"ctd", ctd_script,
     R"(INT(1,2^5,n) NEWLINE REPI(i,n,SPACE) FLOATP(0,1e1,0,3,a[i],FIXED) END ASSERT(UNIQUE(a) && !INARRAY(7/2,a)) )"
     R"(WHILE(MATCH("\n")) REGEX("\n[a-c]*",s) SET(n=STRLEN(s)%2) END~2)"
     "\n1.5 2\nab"},
    {"library-checker", library_checker_problem,
     "title = 'A'\ntimelimit = 2.0\n[[tests]]\nname = 'g.cpp'\nnumber = 2\n[[solutions]]\nname = "
     "'w.cpp'\n"
     "expect = 'WA'\n[params]\nN = 1_000\n~@{lang.en}\n@{param.N} @{example.a}\n@{lang.end}\n"},
    {"form", posted_form,
     "--e\r\nContent-Disposition: form-data; name=\"a\"; "
     "filename=\"b\"\r\n\r\nc=%41&d\r\n--e--\r\n"},
    {"contest", contest_files,
     "2027-03-01T10:00:00.5+09:00~2h 30m~username,password,name\nowls,x,\"O, \"\"W\"\"\"\n"},
    {"statement", statement,
     "<script> [a](b) ![c](d) $x$ \\emph{y} \\verb|z| \\begin{tabular}{l}1&2\\end{tabular}"},
    {"icpc", icpc_package,
     "problem_format_version: 2025-09\ntype: [scoring]\nconstants: {n: 5}\nlimits: {memory: "
     "9}\n~range: 0 inf\n~"
     "max_score: {{n}}\nscore_aggregation: min\nrequire_pass: sample\n~other/*: {score: [1, 2], "
     "secret: {required: [WA]}}\n~"
     "timelimit = '2'\n~version: 1\n~// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT\n"},
    {"polygon", polygon_package,
     R"(<problem><judging run-count="1"><testset name="tests"><time-limit>1</time-limit><memory-limit>9</memory-limit>)"
     R"(<test-count>2</test-count><input-path-pattern>t/%02d</input-path-pattern><answer-path-pattern>%d.a)"
     R"(</answer-path-pattern><tests><test cmd="g" sample="true"/><test cmd="g 1" group="a" points="3"/></tests>)"
     R"(<groups><group name="a" points-policy="complete-group"/></groups></testset></judging><assets><solutions>)"
     R"(<solution tag="main"><source path="a.cpp" type="cpp.g++17"/></solution></solutions></assets></problem>)"},
    {"zip", archive,
     "PK\3\4\12\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0\0\0\341\204\200"
     "PK\1\2\36\3\12\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
     "\341\204\200"
     "PK\5\6\0\0\0\0\1\0\1\0\61\0\0\0\41\0\0\0\0\0"sv},
    {"compare", comparison, "float_tolerance 1e-6 case_sensitive~1.5e3 yes\n~1500 yes"},
    {"ruling", rulings, "points 2.5 ok\npartially correct (50)~7.5~N\t1\t9\t0\t1\n"},
    {"text", text, "a/{b,c}*~a/b {{n}} \xb1\xe8\r\n"},
    {"source", source_code,
     "#include <vector>\n/* a */ package x; public class A { static void main(String[] a) { "
     "f<int>(R\"(x)\", 'c'); } }"},
    {"crash", crash_reports,
     "a.c:2:18: runtime error: index 9 out of bounds for type 'int [9]'\n@frame\ta.c\t2\tmain\n"
     "Traceback (most recent call last):\n  File \"a.py\", line 3, in f\nIndexError: list index "
     "out of range\n"},
    {"plan", plan,
     "version: 1\nsecret:\n  # first\n  - {name: a, run: \"g {index}\", count: 2}\nstress: [g]\n"},
    {"paste", copied_problem, "Sample Input 1\n1 2\nSample Output 1\n3\n"},
    {"companion", copied_problem,
     R"({"name":"A","url":"https://a.example/1","timeLimit":1000,"memoryLimit":9,"tests":[{"input":"1","output":"2"}]})"},
};

}  // namespace

std::span<const Target> targets() {
  return kTargets;
}

void run(const Target& target, std::string_view bytes) {
  try {
    target.feed(bytes);
  } catch (const UserError&) {
    return;
  } catch (const http::Refusal&) {
    return;
  }
}

}  // namespace judge::fuzz

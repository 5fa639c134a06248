#include "tests/cli/assertions.hpp"

namespace judge::e2e {

using ::testing::AssertionFailure;
using ::testing::AssertionResult;
using ::testing::AssertionSuccess;
using ::testing::PrintToString;

namespace {

int exit_code_for(const std::string& verdict) {
  if (verdict == "AC" || verdict == "OK") return 0;
  return verdict == "JE" ? 3 : 1;
}

}  // namespace

AssertionResult has_verdict(const Report& report, const std::string& verdict,
                            const Phrases& in_reason) {
  if (!report.json.has("verdict") || report["verdict"].text() != verdict) {
    return AssertionFailure() << "expected " << verdict << ", got " << report.outcome;
  }
  if (auto exit = exits_with(report.outcome, exit_code_for(verdict)); !exit) return exit;
  return in_reason.empty() ? AssertionSuccess() : mentions(report["reason"].text(), in_reason);
}

AssertionResult is_refused(const Outcome& outcome, const Phrases& in_message) {
  if (auto exit = exits_with(outcome, 2); !exit) return exit;
  const std::string fix = "\n  fix: ";
  const std::size_t first_fix = outcome.err.find(fix);
  if (!outcome.out.empty() || first_fix == std::string::npos ||
      first_fix != outcome.err.rfind(fix)) {
    return AssertionFailure() << "expected one message with a fix, on stderr; got " << outcome;
  }
  return mentions(outcome.err, in_message);
}

AssertionResult exits_with(const Outcome& outcome, int exit_code) {
  if (outcome.exit_code == exit_code) return AssertionSuccess();
  return AssertionFailure() << "expected exit " << exit_code << ", got " << outcome;
}

AssertionResult mentions(const std::string& text, const Phrases& phrases) {
  for (const std::string& phrase : phrases) {
    if (text.find(phrase) == std::string::npos) {
      return AssertionFailure() << PrintToString(phrase) << " is not in " << PrintToString(text);
    }
  }
  return AssertionSuccess();
}

AssertionResult omits(const std::string& text, const Phrases& phrases) {
  for (const std::string& phrase : phrases) {
    if (text.find(phrase) != std::string::npos) {
      return AssertionFailure() << PrintToString(phrase) << " is in " << PrintToString(text);
    }
  }
  return AssertionSuccess();
}

}  // namespace judge::e2e

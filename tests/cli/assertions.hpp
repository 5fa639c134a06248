#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/cli/harness.hpp"

// For EXPECT_TRUE. On failure each shows all that it was given.
namespace judge::e2e {

using Phrases = std::vector<std::string>;

// The verdict, the exit code that goes with it, and a reason that holds each phrase.
::testing::AssertionResult has_verdict(const Report& report, const std::string& verdict,
                                       const Phrases& in_reason = {});

// Exit 2, nothing on stdout, and one message with a fix that holds each phrase.
::testing::AssertionResult is_refused(const Outcome& outcome, const Phrases& in_message);

::testing::AssertionResult exits_with(const Outcome& outcome, int exit_code);

::testing::AssertionResult mentions(const std::string& text, const Phrases& phrases);

::testing::AssertionResult omits(const std::string& text, const Phrases& phrases);

}  // namespace judge::e2e

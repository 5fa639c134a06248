# ctest reads this once it has discovered the tests. Those below run alone: each holds a time to a
# narrow margin, or keeps every core busy. Each leaves the other cores idle, so keep the list short.
set(timing_tests
  Formats.TheTimeLimitIsInferredFromTheSolutions
  Interactive.ASlowInteractorCostsTheSolutionNothing
  Measurement.CpuTimeIsThatOfTheProgramsOwnClock
  Measurement.VerdictsAreTheSameWithEveryCoreBusy
  Verdicts.JustUnderTheTimeLimitIsAccepted
  Verdicts.RightAnswerJustOverTheTimeLimitIsRejected
  Verdicts.SleepingIsNotCountedAsCpuTime
  Verify.ACachedTimeoutDoesNotHoldOnceTheLimitRises)

if(blackbox_test_TESTS)
  foreach(name IN LISTS timing_tests)
    set(instances ${blackbox_test_TESTS})
    list(FILTER instances INCLUDE REGEX "(^|/)${name}(/|$)")
    if(NOT instances)
      message(FATAL_ERROR "There is no test ${name}. Correct ${CMAKE_CURRENT_LIST_FILE}.")
    endif()
    set_tests_properties(${instances} PROPERTIES RUN_SERIAL TRUE)
  endforeach()
endif()

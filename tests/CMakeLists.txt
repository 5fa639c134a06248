# Black-box tests and what they share. Unit tests stand beside their code in judge/.

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
judge_export_headers(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support tests/support)
target_link_libraries(test_support PUBLIC GTest::gmock PRIVATE ${SECCOMP_STATIC_LIBRARY})
target_compile_options(test_support PRIVATE -O0)
target_precompile_headers(test_support REUSE_FROM test_headers)

# These drive the finished binary, and link to none of its code. Each *_test.cpp is a set of tests;
# the other files are their harness.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
judge_test(blackbox_test ${sources} USES test_support nlohmann_json::nlohmann_json)
judge_export_headers(blackbox_test ${CMAKE_CURRENT_SOURCE_DIR}/cli tests/cli)
add_dependencies(blackbox_test judge judge-sandbox judge-ctd)
set_source_files_properties(cli/installation.cpp PROPERTIES COMPILE_DEFINITIONS
  "JUDGE_CHECKOUT=\"${PROJECT_SOURCE_DIR}\";JUDGE_BUILD=\"${PROJECT_BINARY_DIR}\"")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
             ${CMAKE_CURRENT_SOURCE_DIR}/cli/timing_tests.cmake)

# These are in Python, whose own library has the clients that they need.
find_program(PYTHON python3 REQUIRED)
foreach(suite Online Release Scripts)
  string(TOLOWER ${suite} folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.py)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    add_test(NAME ${suite}.${name} COMMAND ${PYTHON} -B -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    # unittest exits with 0 after a skip, which ctest would show as a pass.
    set_tests_properties(${suite}.${name} PROPERTIES TIMEOUT 600
                         SKIP_REGULAR_EXPRESSION "\nOK \\(skipped="
                         ENVIRONMENT "JUDGE=$<TARGET_FILE:judge>;NO_COLOR=1")
  endforeach()
endforeach()

# scripts/test installs Playwright. Without it, the test is skipped and says so.
foreach(name pages practice contest)
  add_test(NAME Online.browser.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/browser/run ${PROJECT_BINARY_DIR} ${name}_test)
  set_tests_properties(Online.browser.${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()

add_library(fuzz_targets STATIC fuzz/targets.cpp)
judge_export_headers(fuzz_targets ${CMAKE_CURRENT_SOURCE_DIR}/fuzz tests/fuzz)
target_link_libraries(fuzz_targets PUBLIC judge_contestant judge_setter judge_online_web judge_ctd)
target_precompile_headers(fuzz_targets REUSE_FROM product_headers)
judge_test(fuzz_test fuzz/targets_test.cpp USES fuzz_targets test_support)
add_executable(judge-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(judge-fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)

# Parsing library headers is most of the build, so it is done once for the engine and once for the
# tests. scripts/lint reads every file without these, and so still finds a missing include.
function(judge_precompiled_headers name library)
  set(empty_source ${PROJECT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${empty_source} CONTENT "")
  add_library(${name} OBJECT ${empty_source})
  target_link_libraries(${name} PRIVATE ${library})
  target_precompile_headers(${name} PRIVATE
    <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map> <memory> <mutex>
    <optional> <set> <span> <stop_token> <string> <thread> <variant> <vector> ${ARGN})
endfunction()

judge_precompiled_headers(engine_headers fmt::fmt <fmt/core.h>)
if(BUILD_TESTING)
  judge_precompiled_headers(test_headers GTest::gmock_main <gmock/gmock.h>)
  # Test code is not worth optimising: it builds twice as fast this way.
  target_compile_options(test_headers PRIVATE -O0)
endif()

# judge_test(NAME SOURCES... [USES targets...]): a GoogleTest program, registered with CTest.
function(judge_test name)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${ARG_USES} GTest::gmock_main)
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM test_headers)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 600)
endfunction()

# judge_module(FOLDER [USES targets...] [PRIVATE targets...]): the library judge_FOLDER from
# judge/FOLDER/*.cpp, and FOLDER_test from the *_test.cpp files beside them.
#
# A module's include path holds a link to its own folder alone, so including a header of a module
# that it does not use fails to compile.
function(judge_module folder)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
  set(source_dir ${PROJECT_SOURCE_DIR}/judge/${folder})
  set(include_dir ${PROJECT_BINARY_DIR}/include/judge_${folder})
  file(MAKE_DIRECTORY ${include_dir})
  file(CREATE_LINK ${source_dir} ${include_dir}/${folder} SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS ${source_dir}/*.cpp)
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")

  add_library(judge_${folder} STATIC ${sources})
  target_include_directories(judge_${folder} PUBLIC ${include_dir})
  target_link_libraries(judge_${folder} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
  if(folder STREQUAL "testing")
    target_compile_options(judge_${folder} PRIVATE -O0)
    target_precompile_headers(judge_${folder} REUSE_FROM test_headers)
  else()
    target_precompile_headers(judge_${folder} REUSE_FROM engine_headers)
  endif()

  if(BUILD_TESTING AND tests)
    judge_test(${folder}_test ${tests} USES judge_${folder} judge_testing)
    add_dependencies(${folder}_test judge-sandbox)
  endif()
endfunction()

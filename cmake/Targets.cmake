# Parsing library headers is most of the build, so it is done once for the product and once for the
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

judge_precompiled_headers(product_headers fmt::fmt <fmt/format.h>)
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

# judge_export_headers(TARGET FOLDER NAME): lets the users of TARGET include FOLDER's headers as
# NAME/... and nothing beside them. So a header of a module that is not used fails to compile.
function(judge_export_headers target folder name)
  set(include_dir ${PROJECT_BINARY_DIR}/include/${target})
  set(link ${include_dir}/${name})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${link} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${include_dir})
endfunction()

# judge_module(FOLDER [USES folders...] [PUBLIC libraries...] [PRIVATE libraries...]
#              [EXCEPT subfolders...] [ALONE files...])
#
# Makes a library of the sources at and below judge/FOLDER, and a test program of the *_test.cpp
# files among them: judge_engine_suite and engine_suite_test for engine/suite.
#
# Each folder's sources are compiled as one text, so that the templates which they share are compiled
# once. Their private names must therefore differ. ALONE lists sources to compile by themselves.
function(judge_module folder)
  cmake_parse_arguments(ARG "" "" "USES;PUBLIC;PRIVATE;EXCEPT;ALONE" ${ARGN})
  string(REPLACE "/" "_" name ${folder})
  set(target judge_${name})
  set(source_dir ${PROJECT_SOURCE_DIR}/judge/${folder})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_dir}/*.cpp)
  foreach(subfolder IN LISTS ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/judge/${folder}/${subfolder}/[^/]+$")
  endforeach()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")

  add_library(${target} STATIC ${sources})
  judge_export_headers(${target} ${source_dir} ${folder})
  list(TRANSFORM ARG_USES REPLACE "/" "_")
  list(TRANSFORM ARG_USES PREPEND judge_)
  target_link_libraries(${target} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  target_precompile_headers(${target} REUSE_FROM product_headers)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_MODE GROUP)
  list(TRANSFORM ARG_ALONE PREPEND ${source_dir}/)
  foreach(file IN LISTS sources)
    cmake_path(GET file PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    if(NOT file IN_LIST ARG_ALONE)
      set_property(SOURCE ${file} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()

  if(BUILD_TESTING AND tests)
    judge_test(${name}_test ${tests} USES ${target} test_support)
    add_dependencies(${name}_test judge-sandbox)
  endif()
endfunction()

# judge_forbid_use(TARGET PATTERN): fails if TARGET links, however indirectly, to a target whose
# name matches.
function(judge_forbid_use target pattern)
  set(queue ${target})
  set(seen "")
  while(queue)
    list(POP_FRONT queue user)
    get_target_property(used ${user} LINK_LIBRARIES)
    list(FILTER used INCLUDE REGEX "^judge_")
    list(REMOVE_ITEM used ${seen})
    foreach(library IN LISTS used)
      if(library MATCHES ${pattern})
        message(FATAL_ERROR "${target} must not use ${library}, which ${user} links to. "
                            "Move what they share to judge/engine, judge/result or judge/base.")
      endif()
    endforeach()
    list(APPEND queue ${used})
    list(APPEND seen ${used})
  endwhile()
endfunction()

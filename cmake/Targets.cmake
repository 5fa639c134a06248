# judge_test(NAME SOURCES... [USES targets...]): a GoogleTest program, registered with CTest.
function(judge_test name)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${ARG_USES} GTest::gmock_main)
  # Test code is not worth optimising: it builds twice as fast this way.
  target_compile_options(${name} PRIVATE -O0)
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

  if(BUILD_TESTING AND tests)
    judge_test(${folder}_test ${tests} USES judge_${folder} judge_testing)
    add_dependencies(${folder}_test judge-sandbox)
  endif()
endfunction()

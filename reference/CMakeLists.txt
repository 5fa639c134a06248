# The solutions that the tests compare. Each main() is renamed, as to main_13460_bfs(), so that a
# test can call it on thousands of inputs without starting a process.
set(compared 13460/accepted/bfs.cpp 13460/accepted/backtracking.cpp
             1726/accepted/bfs.cpp 1726/accepted/dijkstra.cpp)
set(solution_path "^([^/]+)/accepted/(.+)\\.cpp$")

add_library(compared_solutions STATIC ${compared})
foreach(solution IN LISTS compared)
  string(REGEX REPLACE ${solution_path} "main=main_\\1_\\2" renaming ${solution})
  set_source_files_properties(${solution} PROPERTIES COMPILE_DEFINITIONS ${renaming})
endforeach()

# The other accepted solutions get a target only to be in compile_commands.json.
file(GLOB others CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */accepted/*.cpp)
list(REMOVE_ITEM others ${compared})
foreach(solution IN LISTS others)
  string(REGEX REPLACE ${solution_path} "\\1_accepted_\\2" target ${solution})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${solution})
endforeach()

judge_test(reference_test comparison.cpp marbles_test.cpp robot_test.cpp
           USES compared_solutions kit yaml-cpp::yaml-cpp)
target_compile_definitions(reference_test
                           PRIVATE GENERATORS_FOLDER="${PROJECT_SOURCE_DIR}/generators")

# It runs a hundred thousand modelled solvers, which takes minutes without optimisation.
add_executable(suites_test suites_test.cpp)
target_link_libraries(suites_test PRIVATE kit GTest::gtest_main)
target_compile_options(suites_test PRIVATE -O2)
target_compile_definitions(suites_test PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/testdata")
gtest_discover_tests(suites_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES TIMEOUT 600)

# judge compiles the explainers itself. These targets are for the test, and compile_commands.json.
foreach(problem 13460 1726)
  add_executable(${problem}_explainer ${PROJECT_SOURCE_DIR}/problems/${problem}/explainer/main.cpp)
  set_target_properties(${problem}_explainer PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
judge_test(explainers_test explainers_test.cpp USES judge_base test_support)
target_compile_definitions(explainers_test PRIVATE PROGRAM_FOLDER="${CMAKE_CURRENT_BINARY_DIR}"
                                                   TESTS_FOLDER="${PROJECT_SOURCE_DIR}/testdata")
add_dependencies(explainers_test 13460_explainer 1726_explainer)

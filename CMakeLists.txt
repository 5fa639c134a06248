cmake_minimum_required(VERSION 3.22)
project(judge VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Online judge and grading harness with its own sandbox")

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  message(FATAL_ERROR "judge needs Linux. The README shows how to run it under WSL2 or Docker.")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(JUDGE_SERVER "Build the online judge, which needs further libraries" ON)
option(JUDGE_UNITY "Compile each folder as one text, which is faster unless one file changed" ON)
option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)

if(BUILD_TESTING AND NOT JUDGE_SERVER)
  message(FATAL_ERROR "The tests need the server. Set JUDGE_SERVER=ON or BUILD_TESTING=OFF.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initializers leave fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # With -O2 and a precompiled header, GCC 12 takes std::string's short-string code for an overrun.
  foreach(warning array-bounds restrict stringop-overflow stringop-overread)
    add_compile_options($<$<CONFIG:Release>:-Wno-${warning}>)
  endforeach()
endif()
if(JUDGE_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
if(BUILD_TESTING)
  enable_testing()
endif()

add_subdirectory(judge)
if(BUILD_TESTING)
  add_subdirectory(tests)
  add_subdirectory(generators)
  add_subdirectory(reference)
endif()
if(EXISTS ${PROJECT_SOURCE_DIR}/bench)
  add_subdirectory(bench)
endif()

include(cmake/Install.cmake)
include(cmake/Package.cmake)

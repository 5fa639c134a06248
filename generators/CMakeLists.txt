add_library(kit INTERFACE)
target_include_directories(kit INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB kit_tests CONFIGURE_DEPENDS kit/*_test.cpp)
judge_test(kit_test ${kit_tests} USES kit)

# judge compiles generators and validators itself. These targets, such as 13460_random and
# 13460_validate, put them in compile_commands.json and let the tests run them.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     */*.cpp ${PROJECT_SOURCE_DIR}/problems/*/input_validators/*.cpp)
list(FILTER programs EXCLUDE REGEX "^generators/kit/")
foreach(program IN LISTS programs)
  string(REGEX REPLACE "^[a-z]+/([^/]+)/(.*/)?([^/]+)\\.cpp$" "\\1_\\3" target ${program})
  add_executable(${target} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/${program})
  target_link_libraries(${target} PRIVATE kit)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# Never built: it tells scripts/lint how the templates of judge new are compiled.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/*.cpp)
add_library(templates OBJECT EXCLUDE_FROM_ALL ${templates})
target_link_libraries(templates PRIVATE kit)

judge_test(programs_test programs_test.cpp USES kit)
target_compile_definitions(programs_test PRIVATE PROGRAM_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(programs_test 13460_random 13460_validate 1726_random 1726_validate)

# Each module may use only those listed above it.
judge_module(base
  USES fmt::fmt Threads::Threads
  PRIVATE Boost::headers Boost::filesystem PkgConfig::sodium yaml-cpp::yaml-cpp)
judge_module(sandbox USES judge_base)
add_subdirectory(sandbox/helper)
judge_module(toolchain USES judge_sandbox)
judge_module(problem USES judge_toolchain)
judge_module(grading USES judge_problem)
judge_module(authoring USES judge_grading)
judge_module(report USES judge_authoring PRIVATE nlohmann_json::nlohmann_json)
judge_module(cli USES judge_report PRIVATE CLI11::CLI11)
set_source_files_properties(cli/parser.cpp PROPERTIES
  COMPILE_DEFINITIONS JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
add_dependencies(judge judge-sandbox)

# The build folder takes the shape of an installed prefix; see base/installation.hpp.
set(shared_data ${PROJECT_BINARY_DIR}/share/judge)
file(MAKE_DIRECTORY ${shared_data})
foreach(folder problems reference generators testdata)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${shared_data}/${folder} SYMBOLIC)
endforeach()
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/languages.yaml ${shared_data}/languages.yaml
     SYMBOLIC)

if(BUILD_TESTING)
  judge_module(testing USES GTest::gmock)
  add_subdirectory(e2e)
endif()

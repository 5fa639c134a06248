# Each module may use only those listed above it.
judge_module(base
  USES fmt::fmt Threads::Threads
  PRIVATE Boost::headers Boost::filesystem PkgConfig::sodium PkgConfig::zip yaml-cpp::yaml-cpp)
judge_module(sandbox USES judge_base)
add_subdirectory(sandbox/helper)
judge_module(toolchain USES judge_sandbox)
judge_module(problem USES judge_toolchain PRIVATE pugixml::pugixml)
judge_module(practice USES judge_problem PRIVATE Boost::headers nlohmann_json::nlohmann_json)
judge_module(grading USES judge_problem)
judge_module(authoring USES judge_grading)
judge_module(search USES judge_authoring)
judge_module(packaging USES judge_authoring PRIVATE PkgConfig::md4c PkgConfig::zip)
judge_module(report USES judge_search judge_packaging PRIVATE nlohmann_json::nlohmann_json)
judge_module(cli USES judge_report judge_practice PRIVATE CLI11::CLI11)

# The online judge. Only judge-server links to these, so that judge stays quick to start.
judge_module(http USES judge_base PRIVATE Boost::headers PkgConfig::curl nlohmann_json::nlohmann_json)
judge_module(contest USES judge_grading PRIVATE PkgConfig::icu PkgConfig::sodium)
judge_module(store USES judge_contest PRIVATE PkgConfig::sqlite)
judge_module(judging USES judge_store judge_http judge_report PRIVATE PkgConfig::nats)
judge_module(web USES judge_judging PRIVATE PkgConfig::md4c_html)
judge_module(server USES judge_web judge_cli)
set_source_files_properties(cli/parser.cpp cli/manuals.cpp web/api_reading.cpp PROPERTIES
  COMPILE_DEFINITIONS JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge-server server/main.cpp)
target_link_libraries(judge-server PRIVATE judge_server)
set_target_properties(judge-server PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
add_dependencies(judge judge-sandbox judge-server)

# judge writes its own man page and completions, from its table of commands.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manuals)
foreach(name judge.1 judge.bash judge.zsh)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/cli/templates/${name})
  set(manual ${PROJECT_BINARY_DIR}/manuals/${name})
  set_property(TARGET judge APPEND PROPERTY LINK_DEPENDS ${template})
  add_custom_command(TARGET judge POST_BUILD COMMAND judge internal-fill ${template} ${manual}
                     BYPRODUCTS ${manual} VERBATIM)
endforeach()

if(BUILD_TESTING)
  judge_module(testing USES GTest::gmock PRIVATE ${SECCOMP_STATIC_LIBRARY})
  add_subdirectory(e2e)
  judge_module(fuzz USES judge_search judge_practice judge_web)
  add_executable(judge-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
  target_link_libraries(judge-fuzz PRIVATE judge_fuzz -fsanitize=fuzzer)
endif()

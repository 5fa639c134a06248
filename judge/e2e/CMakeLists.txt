# End-to-end tests: they drive the finished binary, and link to none of the engine.
# Each *_test.cpp here is a set of tests; the other files are their harness.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
judge_test(e2e_test ${sources} USES judge_testing nlohmann_json::nlohmann_json)
add_dependencies(e2e_test judge judge-sandbox)

set(include_dir ${PROJECT_BINARY_DIR}/include/judge_e2e)
file(MAKE_DIRECTORY ${include_dir})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_dir}/e2e SYMBOLIC)
target_include_directories(e2e_test PRIVATE ${include_dir})

set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS
  "JUDGE_CHECKOUT=\"${PROJECT_SOURCE_DIR}\";JUDGE_BUILD=\"${PROJECT_BINARY_DIR}\"")

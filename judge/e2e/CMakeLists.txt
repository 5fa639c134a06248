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

# The online judge's tests are in Python, whose own library has the clients that they need.
find_program(PYTHON python3 REQUIRED)
file(GLOB online_tests CONFIGURE_DEPENDS online/*_test.py)
foreach(file IN LISTS online_tests)
  cmake_path(GET file STEM name)
  add_test(NAME Online.${name} COMMAND ${PYTHON} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/online)
  set_tests_properties(Online.${name} PROPERTIES TIMEOUT 600
                       ENVIRONMENT JUDGE=$<TARGET_FILE:judge>)
endforeach()

# scripts/test installs Playwright. Without it, the test is skipped and says so.
add_test(NAME Online.browser COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/browser/run ${PROJECT_BINARY_DIR})
set_tests_properties(Online.browser PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)

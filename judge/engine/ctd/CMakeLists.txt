# judge-ctd is static, so that its sandbox needs to show nothing else. The fuzzer uses the library.
add_library(judge_ctd STATIC input.cpp interpreter.cpp lexer.cpp parser.cpp value.cpp)
judge_export_headers(judge_ctd ${CMAKE_CURRENT_SOURCE_DIR} engine/ctd)
target_link_libraries(judge_ctd PRIVATE Boost::headers ${BOOST_REGEX_STATIC_LIBRARY})
target_compile_options(judge_ctd PRIVATE -O1)
set_target_properties(judge_ctd PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)

add_executable(judge-ctd main.cpp)
set_target_properties(judge-ctd PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
target_link_options(judge-ctd PRIVATE -static -s -fno-sanitize=all)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  get_target_property(sources judge_ctd SOURCES)
  target_sources(judge-ctd PRIVATE ${sources})
  target_compile_options(judge-ctd PRIVATE -fno-sanitize=all)
  target_include_directories(judge-ctd PRIVATE ${PROJECT_BINARY_DIR}/include/judge_ctd)
  target_link_libraries(judge-ctd PRIVATE Boost::headers ${BOOST_REGEX_STATIC_LIBRARY})
else()
  target_link_libraries(judge-ctd PRIVATE judge_ctd)
endif()

if(BUILD_TESTING)
  judge_test(engine_ctd_test ctd_test.cpp USES judge_ctd)
endif()

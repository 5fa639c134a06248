# The helper is static and links to next to nothing: it starts in well under a millisecond, and
# needs no file once it has left the host's root. Sanitizers cannot follow its clone() calls.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(judge-sandbox ${sources})
target_include_directories(judge-sandbox PRIVATE
  ${PROJECT_BINARY_DIR}/include/judge_base ${PROJECT_BINARY_DIR}/include/judge_result
  ${PROJECT_BINARY_DIR}/include/judge_engine_sandbox)
target_compile_options(judge-sandbox PRIVATE -fno-sanitize=all)
target_link_options(judge-sandbox PRIVATE -static -fno-sanitize=all)
target_link_libraries(judge-sandbox PRIVATE ${SECCOMP_STATIC_LIBRARY})
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(judge-sandbox PRIVATE
    $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
  target_precompile_headers(judge-sandbox REUSE_FROM product_headers)
endif()
set_target_properties(judge-sandbox PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

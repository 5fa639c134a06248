# judge links this library into other people's validators, so it needs only the standard library,
# and has no sanitizers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(judge-derive STATIC ${sources})
target_include_directories(judge-derive PRIVATE ${PROJECT_BINARY_DIR}/include/judge_base)
target_compile_options(judge-derive PRIVATE -O2 -g0 -fno-sanitize=all -fno-lto)
set_target_properties(judge-derive PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0
  POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)

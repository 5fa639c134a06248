add_executable(bench-compare EXCLUDE_FROM_ALL compare.cpp)
target_link_libraries(bench-compare PRIVATE judge_engine_grading)
add_executable(bench-spawn EXCLUDE_FROM_ALL spawn.cpp)

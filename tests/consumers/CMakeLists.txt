# The example is also built here, so that it gets the project's warnings and lint.
add_library(replay_hash_example OBJECT replay_hash/main.cpp)
slimewright_configure(replay_hash_example)
target_link_libraries(replay_hash_example PRIVATE Slimewright::runtime)

add_test(NAME installed_runtime_test
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed_runtime_test.sh" "${PROJECT_BINARY_DIR}")

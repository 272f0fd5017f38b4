cmake_minimum_required(VERSION 3.25)
project(ReplayHash LANGUAGES CXX)

set(SLIMEWRIGHT_GIT_URL "" CACHE STRING "Where to fetch Slimewright from, if it is not installed")

if(SLIMEWRIGHT_GIT_URL)
    # Within another project, only the runtime is built.
    include(FetchContent)
    FetchContent_Declare(Slimewright GIT_REPOSITORY "${SLIMEWRIGHT_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Slimewright)
else()
    find_package(Slimewright 0.1 REQUIRED)
endif()

add_executable(replay-hash main.cpp)
target_link_libraries(replay-hash PRIVATE Slimewright::runtime)

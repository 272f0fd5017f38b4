cmake_minimum_required(VERSION 3.25)
project(Slimewright VERSION 0.1.0 LANGUAGES CXX)

option(SLIMEWRIGHT_EDITOR "Build the editor and the command line, which need Qt"
    ${PROJECT_IS_TOP_LEVEL})
option(SLIMEWRIGHT_TESTS "Build the tests and benchmarks, which need the editor" OFF)
option(SLIMEWRIGHT_FUZZ "Build the fuzzer of the parsers, which needs Clang" OFF)
option(SLIMEWRIGHT_SANITIZE "Fit the tests to the sanitizers that the flags turn on" OFF)
option(SLIMEWRIGHT_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(model)
add_subdirectory(physics)
include(cmake/package.cmake)

if(SLIMEWRIGHT_EDITOR)
    add_subdirectory(physics/lab)
    add_subdirectory(model/exchange)
    if(SLIMEWRIGHT_SANITIZE)
        # Optimising instrumented code is slow, and only the layers so far compute enough to repay it.
        add_compile_options(-O0)
    endif()
    add_subdirectory(widgets)
    add_subdirectory(app)
    slimewright_check_layers()
    include(cmake/desktop_package.cmake)

    if(SLIMEWRIGHT_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
    if(SLIMEWRIGHT_TESTS OR SLIMEWRIGHT_FUZZ)
        add_subdirectory(tests/fuzz)
    endif()
endif()

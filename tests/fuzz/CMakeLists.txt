# Without libFuzzer the targets are still compiled, so that they keep up with the parsers.
add_library(fuzz_targets OBJECT fuzz_parsers.cpp)
slimewright_configure(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC slimewright_exchange PkgConfig::zip)

if(SLIMEWRIGHT_FUZZ)
    add_executable(fuzz-parsers)
    target_link_libraries(fuzz-parsers PRIVATE fuzz_targets)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
endif()

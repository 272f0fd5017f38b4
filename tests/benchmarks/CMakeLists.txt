find_package(benchmark REQUIRED)

add_executable(swarm-benchmarks swarm_benchmarks.cpp stock_swarm.cpp)
slimewright_configure(swarm-benchmarks)
target_link_libraries(swarm-benchmarks PRIVATE
    slimewright_lab Slimewright::bullet benchmark::benchmark_main)

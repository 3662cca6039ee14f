find_package(benchmark REQUIRED)
add_executable(arner_bench tagging_bench.cpp)
target_link_libraries(arner_bench PRIVATE arner benchmark::benchmark_main)

skybeam_benchmark(asteroid SOURCES asteroid_bench.cpp LIBRARIES skybeam::asteroid)

skybeam_benchmark(radio SOURCES radio_bench.cpp LIBRARIES skybeam::radio nlohmann_json::nlohmann_json)

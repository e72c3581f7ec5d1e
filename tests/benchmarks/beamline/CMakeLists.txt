skybeam_benchmark(beamline SOURCES beamline_bench.cpp LIBRARIES skybeam::beamline)
target_compile_definitions(bench_beamline PRIVATE SHADOW3_PEER="${CMAKE_CURRENT_SOURCE_DIR}/shadow3_peer.py")

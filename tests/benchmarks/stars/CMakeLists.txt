skybeam_benchmark(stars SOURCES stars_bench.cpp LIBRARIES skybeam::stars)
target_compile_definitions(bench_stars PRIVATE GALSIM_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/galsim_peer.py")

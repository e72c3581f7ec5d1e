skybeam_benchmark(beamline SOURCES beamline_bench.cpp light_bench.cpp LIBRARIES skybeam::beamline nlohmann_json::nlohmann_json)
target_compile_definitions(bench_beamline PRIVATE SHADOW3_PEER="${CMAKE_CURRENT_SOURCE_DIR}/shadow3_peer.py"
    SRW_PEER="${CMAKE_CURRENT_SOURCE_DIR}/srw_peer.py" WOFRY_PEER="${CMAKE_CURRENT_SOURCE_DIR}/wofry_peer.py")

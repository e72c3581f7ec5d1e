skybeam_test(lanes_test.cpp SOURCES lanes_probe.cpp LIBRARIES skybeam::device)
target_include_directories(compute_core_lanes_test PRIVATE .)

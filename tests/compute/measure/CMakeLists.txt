skybeam_test(measure_test.cpp LIBRARIES skybeam::measure)

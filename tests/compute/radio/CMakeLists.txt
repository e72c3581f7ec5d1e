skybeam_test(cases_test.cpp HARNESS LIBRARIES skybeam::radio)
skybeam_test(data_test.cpp LIBRARIES skybeam::radio)
skybeam_test(imaging_test.cpp HARNESS LIBRARIES skybeam::radio)

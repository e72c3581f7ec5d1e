skybeam_test(forward_test.cpp HARNESS LIBRARIES skybeam::asteroid)
skybeam_test(files_test.cpp LIBRARIES skybeam::asteroid)
skybeam_test(tools_test.cpp LIBRARIES skybeam::asteroid)
skybeam_test(fit_test.cpp HARNESS LIBRARIES skybeam::asteroid)

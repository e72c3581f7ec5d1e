skybeam_test(choice_test.cpp HARNESS)
skybeam_test(harness_test.cpp HARNESS)

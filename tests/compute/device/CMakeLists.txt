skybeam_test(choice_test.cpp HARNESS)

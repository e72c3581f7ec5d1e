skybeam_test(lesson_test.cpp LIBRARIES skybeam::lesson_format)

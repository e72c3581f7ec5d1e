skybeam_test(views_test.cpp WINDOW)
skybeam_test(interop_test.cpp WINDOW HARNESS LIBRARIES skybeam::interop skybeam::harness_gl Qt6::OpenGL)

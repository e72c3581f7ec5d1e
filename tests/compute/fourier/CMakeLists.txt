skybeam_test(nufft_test.cpp HARNESS LIBRARIES skybeam::fourier)

skybeam_test(cases_test.cpp HARNESS LIBRARIES skybeam::beamline)
skybeam_test(physics_test.cpp LIBRARIES skybeam::beamline)
skybeam_test(inputs_test.cpp LIBRARIES skybeam::beamline)

skybeam_test(bench_test.cpp WINDOW LIBRARIES skybeam::gui_beamline)
skybeam_test(files_test.cpp WINDOW LIBRARIES skybeam::gui_beamline)
skybeam_test(views_test.cpp WINDOW HARNESS LIBRARIES skybeam::gui_beamline)

skybeam_test(workspace_test.cpp WINDOW HARNESS LIBRARIES skybeam::gui_beamline)

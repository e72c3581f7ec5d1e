skybeam_test(clicks_test.cpp WINDOW LIBRARIES skybeam::gui_images skybeam::gui_radio)
skybeam_python_test(reports_test.py)

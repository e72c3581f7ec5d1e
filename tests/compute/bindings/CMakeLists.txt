skybeam_test(c_interface_test.cpp LIBRARIES Skybeam::skybeam)
skybeam_python_test(installed_test.py)
skybeam_python_test(package_test.py)
skybeam_python_test(shadow_test.py)

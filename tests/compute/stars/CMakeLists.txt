foreach(test catalog_test.cpp geometry_test.cpp render_test.cpp sensor_test.cpp)
    skybeam_test(${test} HARNESS LIBRARIES skybeam::stars)
endforeach()

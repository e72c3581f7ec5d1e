foreach(test attitude_files_test.cpp catalog_frames_test.cpp catalog_test.cpp ck_test.cpp crowd_test.cpp geometry_test.cpp motion_test.cpp pictures_test.cpp render_test.cpp sensor_test.cpp
        sky_test.cpp solver_test.cpp)
    skybeam_test(${test} HARNESS LIBRARIES skybeam::stars)
endforeach()
target_link_libraries(compute_stars_ck_test PRIVATE ${spice_library})
foreach(test catalog sky)
    target_compile_definitions(compute_stars_${test}_test PRIVATE SEED_FOLDER="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
endforeach()

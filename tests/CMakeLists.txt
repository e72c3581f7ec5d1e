find_package(Qt6 REQUIRED COMPONENTS Core Test)
find_package(nlohmann_json REQUIRED)
# Without the paths that Qt adds here, which differ between tests and would spoil the precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

skybeam_precompile(test HEADERS <QTest> <nlohmann/json.hpp> LIBRARIES Qt6::Test nlohmann_json::nlohmann_json OPTIONS -O1)

# Sets `name` after the file's path below tests/.
macro(skybeam_name_test file)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/tests OUTPUT_VARIABLE folder)
    string(REPLACE "/" "_" name "${folder}/${file}")
    string(REGEX REPLACE "\\.[a-z]+$" "" name ${name})
endmacro()

# One file of pytest, with this build's programs and Python package.
function(skybeam_python_test file)
    skybeam_name_test(${file})
    add_test(NAME ${name} COMMAND python -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800
        ENVIRONMENT "SKYBEAM_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/python;MPLBACKEND=agg")
endfunction()

# skybeam_test(FILE [HARNESS] [WINDOW] [SOURCES more] LIBRARIES libs)
#
# One Qt Test program. HARNESS links the CUDA paths to the host harness; WINDOW
# runs the program under Xvfb.
function(skybeam_test file)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HARNESS;WINDOW" "" "SOURCES;LIBRARIES")
    skybeam_name_test(${file})
    add_executable(${name} ${file} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON SKYBEAM_HARNESS ${arg_HARNESS})
    target_compile_options(${name} PRIVATE -O1)
    target_link_libraries(${name} PRIVATE skybeam::test_support ${arg_LIBRARIES})
    if(arg_HARNESS)
        target_link_libraries(${name} PRIVATE skybeam::harness_checks)
    endif()
    if(arg_WINDOW)
        target_precompile_headers(${name} REUSE_FROM precompiled_window_test)
        target_link_libraries(${name} PRIVATE skybeam::window_driver)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display $<TARGET_FILE:${name}>)
    else()
        target_precompile_headers(${name} REUSE_FROM precompiled_test)
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

add_subdirectory(cases)
add_subdirectory(harness)
add_subdirectory(support)
add_subdirectory(compute)
add_subdirectory(random_run)
add_subdirectory(fuzz)
if(NOT SKYBEAM_SANITIZE)
    add_subdirectory(viewers)
    add_subdirectory(app)
    add_subdirectory(benchmarks)
    add_subdirectory(gpu_kit)
    add_subdirectory(packaging)
endif()

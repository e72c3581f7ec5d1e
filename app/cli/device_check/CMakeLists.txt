# `skybeam devices --check` as one small program, to carry to a machine that has a GPU and nothing else.
list(TRANSFORM SKYBEAM_ENGINES PREPEND skybeam:: OUTPUT_VARIABLE engine_libraries)
add_executable(skybeam-device-check main.cpp)
target_link_libraries(skybeam-device-check PRIVATE skybeam::command ${engine_libraries})
skybeam_register_workspaces(skybeam-device-check compute/device/check.h std::vector<DeviceCheck> checksOfEngines
    deviceChecks ${SKYBEAM_ENGINES})

# The target device-check fills a folder of that name with the program and the few libraries that it loads.
add_custom_target(device-check
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:skybeam-device-check> -DFOLDER=${PROJECT_BINARY_DIR}/device-check
        -DSTRIP=${CMAKE_STRIP}
        -P ${PROJECT_SOURCE_DIR}/packaging/cmake/CarryProgram.cmake
    DEPENDS skybeam-device-check)
target_link_options(skybeam-device-check PRIVATE LINKER:--gc-sections LINKER:-rpath,$ORIGIN)

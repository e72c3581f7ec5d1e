# libskybeam, the installed interface.
add_library(skybeam_public_headers INTERFACE)
target_include_directories(skybeam_public_headers INTERFACE include)
if(SKYBEAM_SANITIZE)
    return()
endif()

skybeam_library(bindings
    SOURCES boundary.cpp c_interface.cpp idl/entry.cpp shadow_rays.cpp shadow_variables.cpp
    PUBLIC skybeam::core skybeam_public_headers
    PRIVATE skybeam::beamline)
add_library(skybeam_shared SHARED job.cpp lesson.cpp)
add_library(Skybeam::skybeam ALIAS skybeam_shared)
target_precompile_headers(skybeam_shared REUSE_FROM precompiled_standard)
target_link_libraries(skybeam_shared
    PUBLIC $<BUILD_INTERFACE:skybeam_public_headers>
    PRIVATE $<BUILD_INTERFACE:$<LINK_LIBRARY:WHOLE_ARCHIVE,skybeam_bindings>> $<BUILD_INTERFACE:skybeam::engines>
        $<BUILD_INTERFACE:skybeam::lessons>)
target_include_directories(skybeam_shared PUBLIC $<INSTALL_INTERFACE:include>)
target_link_options(skybeam_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--no-undefined)
set_target_properties(skybeam_shared PROPERTIES
    OUTPUT_NAME skybeam EXPORT_NAME skybeam LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib DEFINE_SYMBOL "")

include(CMakePackageConfigHelpers)
install(TARGETS skybeam_shared EXPORT SkybeamTargets LIBRARY DESTINATION lib)
install(EXPORT SkybeamTargets NAMESPACE Skybeam:: DESTINATION lib/cmake/Skybeam)
write_basic_package_version_file(SkybeamConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/cmake/SkybeamConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SkybeamConfigVersion.cmake
    DESTINATION lib/cmake/Skybeam)
install(DIRECTORY include/ DESTINATION include)
install(FILES fortran/skybeam.f90 DESTINATION share/skybeam/fortran)
install(FILES idl/skybeam.pro DESTINATION share/skybeam/idl)
install(DIRECTORY examples/ DESTINATION share/skybeam/bindings PATTERN __pycache__ EXCLUDE)
add_subdirectory(python)

# For the linters. A test builds the examples against an installed tree.
add_library(skybeam_examples OBJECT EXCLUDE_FROM_ALL examples/star_frame.cpp examples/trace.c examples/trace.cpp)
target_link_libraries(skybeam_examples PRIVATE skybeam_public_headers)

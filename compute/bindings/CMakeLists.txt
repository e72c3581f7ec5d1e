# The installed interface. app/library makes libskybeam of this and the commands.
add_library(skybeam_public_headers INTERFACE)
target_include_directories(skybeam_public_headers INTERFACE include)
if(SKYBEAM_SANITIZE)
    return()
endif()

skybeam_library(bindings
    SOURCES boundary.cpp c_interface.cpp idl/entry.cpp shadow_rays.cpp shadow_variables.cpp
    PUBLIC skybeam::core skybeam_public_headers
    PRIVATE skybeam::beamline)
install(DIRECTORY include/ DESTINATION include)
install(FILES fortran/skybeam.f90 DESTINATION share/skybeam/fortran)
install(FILES idl/skybeam.pro DESTINATION share/skybeam/idl)
install(DIRECTORY examples/ DESTINATION share/skybeam/bindings PATTERN __pycache__ EXCLUDE)
add_subdirectory(python)

# For the linters. A test builds the examples against an installed tree.
add_library(skybeam_examples OBJECT EXCLUDE_FROM_ALL examples/star_frame.cpp examples/trace.c examples/trace.cpp)
target_link_libraries(skybeam_examples PRIVATE skybeam_public_headers)

# find_package(Skybeam) gives Skybeam::skybeam for C and C++17, and Skybeam::fortran in a project that uses Fortran.
include(${CMAKE_CURRENT_LIST_DIR}/SkybeamTargets.cmake)

# Compilers cannot read each other's module files, so the module is compiled in the project that uses it.
if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET Skybeam::fortran)
    add_library(skybeam_fortran STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/../../../share/skybeam/fortran/skybeam.f90)
    add_library(Skybeam::fortran ALIAS skybeam_fortran)
    set_target_properties(skybeam_fortran PROPERTIES Fortran_MODULE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/skybeam_modules)
    target_include_directories(skybeam_fortran PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/skybeam_modules)
    target_link_libraries(skybeam_fortran PUBLIC Skybeam::skybeam)
endif()

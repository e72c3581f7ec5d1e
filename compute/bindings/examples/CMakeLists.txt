# The same program in three compiled languages, built against an installed Skybeam:
#
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_SKYBEAM_IS && cmake --build build
#
# Each traces the start.NN files of the working folder, and writes begin.dat and star.NN there.
cmake_minimum_required(VERSION 3.20)
project(SkybeamExamples LANGUAGES C CXX Fortran)
find_package(Skybeam REQUIRED)

add_executable(trace_c trace.c)
target_link_libraries(trace_c PRIVATE Skybeam::skybeam)

add_executable(trace_cpp trace.cpp)
target_compile_features(trace_cpp PRIVATE cxx_std_17)
target_link_libraries(trace_cpp PRIVATE Skybeam::skybeam)

add_executable(trace_fortran trace.f90)
target_link_libraries(trace_fortran PRIVATE Skybeam::fortran)

# Any other job goes through skybeam::Job.
add_executable(star_frame star_frame.cpp)
target_compile_features(star_frame PRIVATE cxx_std_17)
target_link_libraries(star_frame PRIVATE Skybeam::skybeam)

cmake_path(SET top NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../..)
set(engine ${top}/compute/beamline)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${top}
    ${engine}/formats/*.cpp ${engine}/model/*.cpp ${engine}/methods/optics/*.cpp ${engine}/methods/sources/*.cpp
    ${engine}/methods/workshop/*.cpp)
list(APPEND sources compute/beamline/kernels/complex_rows.cpp
    compute/beamline/kernels/cpu_tracer.cpp compute/beamline/kernels/program.cpp
    compute/beamline/kernels/cpu_offsets.cpp compute/beamline/kernels/tally_plan.cpp compute/beamline/kernels/offset_program.cpp
    compute/beamline/kernels/tracer.cpp compute/beamline/methods/export/table_files.cpp compute/numerics/linear_algebra.cpp)
skybeam_fuzz_targets(LIBRARIES skybeam::beamline SOURCES ${sources} PACKAGES libxrl pugixml eigen3)

find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)

skybeam_library(command SOURCES devices.cpp terminal.cpp PUBLIC skybeam::jobs)
skybeam_library(cli
    SOURCES arguments.cpp command_line.cpp mpi/cluster.cpp
    PUBLIC skybeam::command skybeam::engines
    PRIVATE CLI11::CLI11 skybeam::lessons)
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

pkg_check_modules(openmpi REQUIRED IMPORTED_TARGET ompi-c)
skybeam_module(mpi SOURCES mpi/mpi_cluster.cpp LIBRARIES skybeam::command PkgConfig::openmpi)
add_dependencies(skybeam_cli skybeam_mpi)

add_executable(skybeam main.cpp)
target_link_libraries(skybeam PRIVATE skybeam::cli)

add_subdirectory(device_check)

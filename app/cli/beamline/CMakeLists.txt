skybeam_library(cli_beamline SOURCES commands.cpp PUBLIC skybeam::command PRIVATE skybeam::beamline)

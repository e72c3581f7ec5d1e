skybeam_library(cli_radio SOURCES commands.cpp PUBLIC skybeam::command PRIVATE skybeam::radio)

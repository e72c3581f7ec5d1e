skybeam_library(cli_asteroid SOURCES commands.cpp PUBLIC skybeam::command PRIVATE skybeam::asteroid)

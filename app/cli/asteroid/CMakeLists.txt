skybeam_library(cli_asteroid SOURCES commands.cpp reports.cpp PUBLIC skybeam::command PRIVATE skybeam::asteroid)

skybeam_library(cli_stars SOURCES commands.cpp PUBLIC skybeam::command PRIVATE skybeam::stars)

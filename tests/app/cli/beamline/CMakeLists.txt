skybeam_test(commands_test.cpp LIBRARIES skybeam::core)
add_dependencies(app_cli_beamline_commands_test skybeam)

skybeam_test(command_line_test.cpp HARNESS LIBRARIES skybeam::cli)

skybeam_add_workspace_folders(workspaces)

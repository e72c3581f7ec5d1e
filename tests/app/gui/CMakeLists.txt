skybeam_test(window_test.cpp WINDOW HARNESS SOURCES ramp_workspace.cpp)
target_include_directories(app_gui_window_test PRIVATE .)

skybeam_add_workspace_folders(workspaces)

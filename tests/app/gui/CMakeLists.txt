skybeam_test(window_test.cpp WINDOW HARNESS SOURCES ramp_workspace.cpp)
target_include_directories(app_gui_window_test PRIVATE .)
skybeam_test(documents_test.cpp WINDOW SOURCES ramp_workspace.cpp)
target_include_directories(app_gui_documents_test PRIVATE .)

skybeam_test(room_test.cpp WINDOW HARNESS SOURCES ramp_workspace.cpp)
target_include_directories(app_gui_room_test PRIVATE .)

skybeam_test(shelf_test.cpp WINDOW)
skybeam_test(workspace_cards_test.cpp WINDOW LIBRARIES skybeam::all_workspaces)
add_dependencies(app_gui_shelf_test programs)
add_dependencies(app_gui_workspace_cards_test programs)

skybeam_test(history_test.cpp WINDOW)
skybeam_test(panels_test.cpp WINDOW)
skybeam_test(columns_test.cpp WINDOW LIBRARIES skybeam::gui_asteroid skybeam::gui_stars)

skybeam_test(application_test.cpp WINDOW LIBRARIES skybeam::all_workspaces)
add_dependencies(app_gui_application_test programs python)

skybeam_test(results_test.cpp WINDOW LIBRARIES skybeam::all_workspaces)
add_dependencies(app_gui_results_test programs)

skybeam_test(studies_test.cpp WINDOW LIBRARIES skybeam::all_workspaces)
add_dependencies(app_gui_studies_test programs)

skybeam_test(languages_test.cpp WINDOW LIBRARIES skybeam::all_workspaces)
add_dependencies(app_gui_languages_test programs)

skybeam_test(movies_test.cpp WINDOW SOURCES ramp_workspace.cpp)
skybeam_python_test(outputs_test.py)

add_subdirectory(lessons)
add_subdirectory(measuring)
skybeam_add_workspace_folders(workspaces)

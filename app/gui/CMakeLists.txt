find_package(Qt6 REQUIRED COMPONENTS Core)
skybeam_library(movie_plan SOURCES movies/movie_plan.cpp PUBLIC skybeam::core Qt6::Core)
skybeam_library(window
    SOURCES
        file_writing.cpp gallery.cpp history.cpp job_controller.cpp languages.cpp main_window.cpp manual.cpp opening.cpp
        page_layout.cpp recovery.cpp scripts.cpp stored_views.cpp view_choice.cpp window_documents.cpp window_layout.cpp window_menus.cpp
        workspace.cpp workspace_page.cpp
        kept_results.cpp output_records.cpp page_document.cpp page_jobs.cpp page_saving.cpp page_results.cpp view_requests.cpp
        movies/movie_dialog.cpp movies/movie_file.cpp movies/movie_maker.cpp
        studies/study_dialog.cpp studies/study_outcome.cpp studies/study_plan.cpp
        page_panels.cpp panels/job_panel.cpp panels/job_panels.cpp panels/shown_views.cpp
        column_dialog.cpp table_strip.cpp documents/window_pages.cpp shell/command_palette.cpp
        docks/panes.cpp docks/view_copies.cpp docks/view_docks.cpp docks/view_homes.cpp
        shelf/backstage.cpp shelf/page_runs.cpp shelf/run_queue.cpp shelf/run_records.cpp
        shelf/card_list.cpp shelf/compared_runs.cpp shelf/log_panel.cpp shelf/run_comparison.cpp shelf/shelf_panel.cpp
        shelf/parcel.cpp shelf/run_card.cpp shelf/run_output.cpp shelf/run_shelf.cpp shelf/shelf_file.cpp
        measuring/page_measuring.cpp reports/citations.cpp reports/compose_dialog.cpp reports/html_report.cpp
        reports/pdf_report.cpp reports/report.cpp reports/report_commands.cpp reports/wide_tables.cpp phrases.cpp
    PUBLIC skybeam::viewers skybeam::io skybeam::movie_plan skybeam::jobs
    PRECOMPILED window)
set_target_properties(skybeam_window PROPERTIES AUTOMOC ON)
add_subdirectory(lessons)

# skybeam_workspace_window(NAME SOURCES...) makes skybeam::gui_NAME, which defines skybeam::NAME::workspaceInfo().
function(skybeam_workspace_window name)
    skybeam_library(gui_${name} SOURCES ${ARGN} PUBLIC skybeam::window skybeam::${name} skybeam::${name}_jobs PRECOMPILED window)
    set_target_properties(skybeam_gui_${name} PROPERTIES AUTOMOC ON)
endfunction()

skybeam_add_workspace_folders(workspaces)
list(TRANSFORM workspaces PREPEND skybeam::gui_ OUTPUT_VARIABLE workspace_libraries)
skybeam_library(all_workspaces PUBLIC skybeam::window PRIVATE ${workspace_libraries} PRECOMPILED window)
skybeam_register_workspaces(skybeam_all_workspaces app/gui/workspace.h WorkspaceInfo allWorkspaces workspaceInfo
    ${workspaces})

add_executable(skybeam-gui launch_options.cpp main.cpp)
target_link_libraries(skybeam-gui PRIVATE skybeam::all_workspaces)
target_precompile_headers(skybeam-gui REUSE_FROM precompiled_window)

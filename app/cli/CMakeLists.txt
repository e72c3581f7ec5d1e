find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

skybeam_library(command
    SOURCES command.cpp devices.cpp terminal.cpp
    PUBLIC skybeam::device nlohmann_json::nlohmann_json)
skybeam_add_workspace_folders(workspaces)
list(TRANSFORM workspaces PREPEND skybeam::cli_ OUTPUT_VARIABLE workspace_libraries)

skybeam_library(cli
    SOURCES arguments.cpp command_line.cpp
    PUBLIC skybeam::command
    PRIVATE CLI11::CLI11 ${workspace_libraries})
skybeam_register_workspaces(skybeam_cli app/cli/command.h CommandGroup commandGroups commandGroup ${workspaces})
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

add_executable(skybeam main.cpp)
target_link_libraries(skybeam PRIVATE skybeam::cli)

add_subdirectory(device_check)

# Copies PROGRAM into FOLDER with the libraries that it loads, apart from the system's C library, and packs that as
# FOLDER.tar.gz.
cmake_minimum_required(VERSION 3.28...4.4)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX other
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt)\\.so")
file(REMOVE_RECURSE ${FOLDER})
file(COPY ${PROGRAM} ${libraries} DESTINATION ${FOLDER} FOLLOW_SYMLINK_CHAIN)
cmake_path(GET PROGRAM FILENAME name)
file(RPATH_SET FILE ${FOLDER}/${name} NEW_RPATH "$ORIGIN")
file(GLOB copies ${FOLDER}/*)
execute_process(COMMAND ${STRIP} --strip-unneeded ${copies} COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET FOLDER PARENT_PATH parent)
cmake_path(GET FOLDER FILENAME folder_name)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${folder_name}.tar.gz ${folder_name} WORKING_DIRECTORY ${parent}
    COMMAND_ERROR_IS_FATAL ANY)

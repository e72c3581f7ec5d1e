# What an installed tree holds beside the programs and their data. No file in it names the tree's place.
set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
install(FILES ${desktop}/skybeam.desktop DESTINATION share/applications)
install(FILES ${desktop}/skybeam.xml DESTINATION share/mime/packages)
install(FILES ${desktop}/app.skybeam.Skybeam.metainfo.xml DESTINATION share/metainfo)
install(FILES resources/icons/skybeam.svg DESTINATION share/icons/hicolor/scalable/apps)

# As they lie in the checkout, so that the links between pages hold.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE CITATION.cff DESTINATION share/doc/skybeam)
install(DIRECTORY docs DESTINATION share/doc/skybeam)

# The programs describe themselves, so the man pages and completions are written when both are there.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter)
string(CONFIGURE [[
    string(RANDOM name)
    set(generated "@PROJECT_BINARY_DIR@/shell_files_${name}")
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "@Python_EXECUTABLE@" -B
        "@PROJECT_SOURCE_DIR@/packaging/generate/shell_files.py" "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@" "${generated}")
    file(INSTALL "${generated}/" DESTINATION "${CMAKE_INSTALL_PREFIX}/share")
    file(REMOVE_RECURSE "${generated}")
    ]] write_shell_files @ONLY)
install(CODE "${write_shell_files}")

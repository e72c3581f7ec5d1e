pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

skybeam_library(lesson_format
    SOURCES answers.cpp archive.cpp entry.cpp lesson.cpp lesson_writer.cpp rich_text.cpp
    PUBLIC skybeam::core PRIVATE PkgConfig::libzip tomlplusplus::tomlplusplus)
skybeam_library(lessons SOURCES commands.cpp packing.cpp summary.cpp PUBLIC skybeam::lesson_format skybeam::jobs)

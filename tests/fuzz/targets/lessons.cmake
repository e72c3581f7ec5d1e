skybeam_fuzz_targets(LIBRARIES skybeam::lesson_format
    SOURCES
        compute/lessons/answers.cpp compute/lessons/archive.cpp compute/lessons/entry.cpp compute/lessons/lesson.cpp
        compute/lessons/lesson_writer.cpp compute/lessons/rich_text.cpp
    PACKAGES libzip)

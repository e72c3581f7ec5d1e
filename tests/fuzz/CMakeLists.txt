# The fuzz targets as an ordinary test. libfuzzer/ builds the same ones for ./run fuzz.
skybeam_test(replay_test.cpp SOURCES target.cpp)
skybeam_expose_folder(fuzz_replay_test PRIVATE)
set_source_files_properties(target.cpp PROPERTIES COMPILE_DEFINITIONS SKYBEAM_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Never built here: it gives clang-tidy a command for libFuzzer's entry points.
add_library(fuzz_entry_points OBJECT EXCLUDE_FROM_ALL libfuzzer/main.cpp)
target_link_libraries(fuzz_entry_points PRIVATE skybeam::test_support)
target_include_directories(fuzz_entry_points PRIVATE ${PROJECT_SOURCE_DIR})

function(skybeam_fuzz_targets)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "LIBRARIES;SOURCES;PACKAGES;LINKED")
    foreach(library ${arg_LIBRARIES})
        if(NOT TARGET ${library}) # The sanitized build has only compute/.
            return()
        endif()
    endforeach()
    cmake_path(REPLACE_EXTENSION CMAKE_CURRENT_LIST_FILE cpp OUTPUT_VARIABLE source)
    target_sources(fuzz_replay_test PRIVATE ${source})
    target_link_libraries(fuzz_replay_test PRIVATE ${arg_LIBRARIES})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS targets/*.cmake)
foreach(list ${lists})
    include(${list})
endforeach()

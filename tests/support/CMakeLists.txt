skybeam_library(test_support
    SOURCES program.cpp schema_checks.cpp testing.cpp
    PUBLIC skybeam::core skybeam::reference_files Qt6::Test
    PRECOMPILED test)
target_compile_options(skybeam_test_support PRIVATE -O1)
skybeam_library(reference_files SOURCES reference_files.cpp PUBLIC skybeam::core nlohmann_json::nlohmann_json)
skybeam_library(harness_checks SOURCES harness_checks.cpp PUBLIC skybeam::device skybeam::harness)

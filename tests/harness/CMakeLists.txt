# Stand-ins for CUDA that execute the product's kernels on the host. docs/architecture.md says what they catch.
skybeam_library(harness SOURCES graphs.cpp memory.cpp races.cpp runtime.cpp streams.cpp threads.cpp traffic.cpp
    PUBLIC Threads::Threads)
target_include_directories(skybeam_harness BEFORE PUBLIC include)

if(NOT SKYBEAM_SANITIZE)
    find_package(OpenGL REQUIRED COMPONENTS OpenGL)
    skybeam_library(harness_gl SOURCES gl_interop.cpp qt_contexts.cpp PUBLIC skybeam::harness PRIVATE Qt6::Gui OpenGL::OpenGL)
    set_target_properties(skybeam_harness_gl PROPERTIES UNITY_BUILD OFF)
endif()

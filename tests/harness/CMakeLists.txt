# Stand-ins for CUDA that execute the product's kernels on the host. docs/architecture.md says what they catch.
skybeam_library(harness SOURCES memory.cpp runtime.cpp threads.cpp PUBLIC Threads::Threads)
target_include_directories(skybeam_harness BEFORE PUBLIC include)

if(NOT SKYBEAM_SANITIZE)
    skybeam_library(harness_gl SOURCES gl_interop.cpp PUBLIC skybeam::harness PRIVATE Qt6::Gui)
endif()

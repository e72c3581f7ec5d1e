# Stand-ins for CUDA that execute the product's kernels on the host. docs/architecture.md says what they catch.
skybeam_library(harness SOURCES memory.cpp runtime.cpp threads.cpp PUBLIC Threads::Threads)
target_include_directories(skybeam_harness BEFORE PUBLIC include)

skybeam_device_library(device
    SOURCES check.cpp choice.cpp cpu.cpp launcher_checks.cpp picture.cpp pixels.cpp ranks.cpp share_out.cpp
    CUDA_SOURCES cuda/runtime.cu cuda/graph.cu cuda/launcher_checks.cu cuda/ranking.cu
    ABSENT_SOURCES cuda/absent.cpp
    PUBLIC skybeam::core
    PRIVATE TBB::tbb)

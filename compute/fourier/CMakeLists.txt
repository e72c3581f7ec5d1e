pkg_check_modules(fftw REQUIRED IMPORTED_TARGET GLOBAL fftw3 fftw3f)

skybeam_device_library(fourier
    SOURCES bins.cpp checks.cpp fft.cpp kernel.cpp nufft.cpp plan.cpp cpu/line_fft.cpp cpu/transform.cpp
        cpu/vector_ops.cpp cuda/transfers.cpp
    CUDA_SOURCES cuda/fft.cu cuda/transform.cu
    ABSENT_SOURCES cuda/absent.cpp
    PUBLIC skybeam::device
    PRIVATE PkgConfig::fftw Eigen3::Eigen ${CMAKE_DL_LIBS})

if(SKYBEAM_CUDA)
    # cuFFT is loaded at its first use: from the system's search path, or else from the toolkit of this build.
    list(GET CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES 0 toolkit_headers)
    set_source_files_properties(cuda/fft.cu PROPERTIES
        COMPILE_DEFINITIONS SKYBEAM_CUDA_LIBRARIES="${toolkit_headers}/../lib")
endif()

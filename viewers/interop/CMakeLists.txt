skybeam_device_library(interop
    SOURCES shared_texture.cpp
    CUDA_SOURCES graphics_resource.cu
    ABSENT_SOURCES absent.cpp
    PUBLIC skybeam::device)
if(BUILD_TESTING)
    target_link_libraries(skybeam_interop_harness PRIVATE skybeam_harness_gl)
endif()

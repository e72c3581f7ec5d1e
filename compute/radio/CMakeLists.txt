skybeam_device_library(radio
    SOURCES
        checks.cpp module.cpp params.cpp setup.cpp vector_ops.cpp
        data/collector.cpp data/fits_table.cpp data/hec_text.cpp data/measurement_set.cpp data/observation.cpp
        data/random_groups.cpp data/readers.cpp data/selection.cpp data/text_table.cpp data/uvfits.cpp
        gridders/exact.cpp gridders/gridder.cpp gridders/hec.cpp gridders/projection.cpp gridders/study.cpp
        gridders/tiled.cpp
        imaging/beam.cpp imaging/clean.cpp imaging/imager.cpp imaging/products.cpp imaging/uv_grid.cpp
        imaging/weighting.cpp
        simulation/array.cpp simulation/simulator.cpp simulation/sky.cpp simulation/uvfits_writer.cpp
    CUDA_SOURCES cuda/imaging.cu cuda/tiled.cu
    ABSENT_SOURCES cuda/absent.cpp
    PUBLIC skybeam::fourier
    PRIVATE PkgConfig::cfitsio Eigen3::Eigen ${CMAKE_DL_LIBS})

# A library that module.cpp loads from ../lib/skybeam at its first use.
function(skybeam_radio_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_library(skybeam_${name} MODULE ${arg_SOURCES})
    set_target_properties(skybeam_${name} PROPERTIES
        PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/skybeam)
    target_link_libraries(skybeam_${name} PRIVATE ${arg_LIBRARIES})
    add_dependencies(skybeam_radio skybeam_${name})
endfunction()

pkg_check_modules(casacore REQUIRED IMPORTED_TARGET casacore)
skybeam_radio_module(casa_tables SOURCES casa/tables.cpp LIBRARIES PkgConfig::casacore)

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
skybeam_radio_module(hec_renderer SOURCES gl/renderer.cpp LIBRARIES OpenGL::OpenGL OpenGL::EGL)

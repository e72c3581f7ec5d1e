pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET GLOBAL nlopt)
skybeam_device_library(radio
    SOURCES
        model/array.cpp model/chunks.cpp model/earth.cpp model/frames.cpp model/gains.cpp model/groups.cpp
        model/observation.cpp model/schedule.cpp model/schemas/analysis.cpp model/schemas/data.cpp
        model/schemas/imaging.cpp model/schemas/simulation.cpp model/selection.cpp model/setup.cpp model/sky.cpp
        model/timeline.cpp
        formats/aips_tables.cpp formats/averaging.cpp formats/collector.cpp formats/difmap_model.cpp
        formats/fits_table.cpp formats/flag_table.cpp formats/hec_text.cpp formats/layout_file.cpp formats/map_units.cpp
        formats/measurement_set.cpp formats/plane_writer.cpp formats/random_groups.cpp formats/readers.cpp
        formats/set_tables.cpp formats/sky_file.cpp formats/sky_picture.cpp formats/source_db.cpp
        formats/fits_rows.cpp formats/uvfits.cpp formats/uvfits_export.cpp
        formats/uvfits_header.cpp formats/uvfits_output.cpp formats/uvfits_writer.cpp
        kernels/exact.cpp kernels/gridder.cpp kernels/hec.cpp kernels/model_rows.cpp kernels/projection.cpp
        kernels/smoothing.cpp kernels/tiled.cpp kernels/vector_ops.cpp
        methods/calibration/closures.cpp methods/calibration/saving.cpp methods/calibration/self_calibration.cpp
        methods/checks.cpp methods/fitting/data_plot.cpp methods/fitting/descent.cpp methods/fitting/errors.cpp
        methods/fitting/misfit.cpp methods/fitting/model_fit.cpp methods/imaging/beam.cpp methods/imaging/clean.cpp
        methods/imaging/cube.cpp methods/imaging/imager.cpp methods/imaging/mask.cpp methods/imaging/minor_cycle.cpp
        methods/imaging/multiscale.cpp methods/imaging/noise.cpp methods/imaging/polarisation.cpp
        methods/imaging/positive_clean.cpp
        methods/imaging/products.cpp methods/imaging/scale_space.cpp methods/imaging/uv_grid.cpp
        methods/imaging/visibilities.cpp methods/imaging/weighting.cpp methods/loading.cpp
        methods/mapping/closure_map.cpp methods/mapping/hybrid.cpp methods/mapping/map.cpp
        methods/mapping/regularised.cpp methods/simulation/simulator.cpp methods/simulation/sky.cpp methods/study.cpp
        formats/other_layouts.cpp formats/uvh5.cpp methods/imaging/primary_beam.cpp methods/imaging/spectral_slope.cpp
        model/observatories.cpp methods/imaging/sky_pixels.cpp methods/mapping/station_gains.cpp
    CUDA_SOURCES kernels/cuda/clean.cu kernels/cuda/imaging.cu kernels/cuda/tiled.cu
    ABSENT_SOURCES kernels/cuda/absent.cpp
    PUBLIC skybeam::fourier skybeam::io skybeam::wcs skybeam::regions
    PRIVATE PkgConfig::cfitsio skybeam::erfa skybeam::pictures skybeam::numerics PkgConfig::nlopt Eigen3::Eigen)

pkg_check_modules(casacore REQUIRED IMPORTED_TARGET GLOBAL casacore)
skybeam_module(casa_tables SOURCES formats/casa/tables.cpp LIBRARIES PkgConfig::casacore)
skybeam_module(casa_measures SOURCES model/casa/measures.cpp LIBRARIES PkgConfig::casacore)

find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
skybeam_module(hec_renderer SOURCES kernels/gl/renderer.cpp LIBRARIES OpenGL::OpenGL OpenGL::EGL)

add_dependencies(skybeam_radio skybeam_casa_measures skybeam_casa_tables skybeam_hdf5_arrays skybeam_hec_renderer)

pkg_check_modules(stars_formats REQUIRED IMPORTED_TARGET GLOBAL pugixml yaml-cpp)
find_library(spice_library cspice REQUIRED)
set_source_files_properties(formats/attitudes/ck.cpp model/space/spice.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The built-in catalogue is kept unpacked in the user's cache, under a key that changes with the code that unpacks it.
set(catalog_sources "")
foreach(file model/catalog.h model/catalog.cpp formats/catalogs/builder.cpp formats/catalogs/built_in.cpp
        formats/catalogs/columns.cpp)
    file(SHA256 ${CMAKE_CURRENT_SOURCE_DIR}/${file} sum)
    string(SHA256 catalog_sources "${catalog_sources}${sum}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
set_source_files_properties(formats/catalogs/built_in.cpp PROPERTIES
    COMPILE_DEFINITIONS SKYBEAM_CATALOG_SOURCES="${catalog_sources}")

skybeam_device_library(stars
    SOURCES
        formats/camera_file.cpp formats/orbit_file.cpp formats/photograph.cpp formats/pictures.cpp formats/psf_file.cpp
        formats/mean_elements.cpp formats/small_tables.cpp formats/svg_plot.cpp formats/wcs.cpp
        formats/attitudes/aem.cpp formats/attitudes/attitude_table.cpp formats/attitudes/ephemeris_files.cpp
        formats/attitudes/ck.cpp formats/attitudes/samples.cpp formats/attitudes/stk.cpp
        formats/catalogs/builder.cpp formats/catalogs/built_in.cpp formats/catalogs/columns.cpp
        formats/catalogs/fits_table.cpp formats/catalogs/fixed_layouts.cpp formats/catalogs/read.cpp
        formats/catalogs/reference.cpp formats/catalogs/votable.cpp formats/catalogs/votable_stream.cpp
        kernels/draws.cpp kernels/imager.cpp kernels/merged_spots.cpp kernels/peaks.cpp kernels/preview.cpp
        kernels/projection.cpp kernels/psf_kernel.cpp kernels/readout.cpp kernels/sequential.cpp
        kernels/simulator_choice.cpp kernels/spread.cpp kernels/stamps.cpp kernels/table.cpp kernels/tiles.cpp
        kernels/wings.cpp kernels/resident_stars.cpp kernels/solid_angles.cpp
        methods/loading.cpp
        methods/imaging/bodies.cpp methods/imaging/checks.cpp methods/imaging/colour.cpp methods/imaging/frame.cpp
        methods/imaging/field_blur.cpp methods/imaging/frame_files.cpp methods/imaging/motion.cpp
        methods/imaging/population.cpp methods/imaging/scene.cpp methods/imaging/sensor.cpp methods/imaging/truth.cpp
        methods/imaging/view.cpp methods/imaging/frame_stars.cpp
        methods/qualifying/qualification.cpp methods/qualifying/score.cpp
        methods/solving/attitude_fit.cpp methods/solving/calibration.cpp methods/solving/detector.cpp
        methods/solving/identification.cpp methods/solving/solver.cpp methods/solving/solving.cpp
        formats/kept_files.cpp methods/solving/star_grid.cpp methods/solving/star_index.cpp
        methods/timing/timing_files.cpp methods/timing/timings.cpp
        model/catalog.cpp model/psf.cpp model/quadrature.cpp model/setup.cpp
        model/geometry/attitude.cpp model/geometry/camera.cpp model/geometry/camera_fit.cpp model/geometry/course.cpp
        model/geometry/dates.cpp model/geometry/ephemeris.cpp model/geometry/path.cpp model/geometry/regression.cpp
        model/schemas/instrument.cpp model/schemas/job.cpp model/schemas/orbit.cpp model/schemas/scene.cpp
        model/schemas/solving.cpp
        model/space/orbit.cpp model/space/solar_system.cpp model/space/spice.cpp
    CUDA_SOURCES kernels/cuda/centroids.cu kernels/cuda/crowd.cu kernels/cuda/kernels.cu
    ABSENT_SOURCES kernels/cuda/absent.cpp
    PUBLIC skybeam::device skybeam::io
    PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::cfitsio PkgConfig::stars_formats skybeam::pictures skybeam::wcs ZLIB::ZLIB
        ${spice_library} skybeam::erfa)

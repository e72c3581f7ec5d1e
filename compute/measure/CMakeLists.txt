skybeam_library(regions SOURCES ds9_reader.cpp ds9_writer.cpp grid.cpp placement.cpp raster.cpp
    PUBLIC skybeam::core skybeam::wcs)
skybeam_library(measure
    SOURCES contours.cpp cut.cpp fits_cube.cpp flux.cpp gaussian_fit.cpp levels.cpp readings.cpp table.cpp
    PUBLIC skybeam::regions skybeam::device
    PRIVATE skybeam::numerics PkgConfig::cfitsio ZLIB::ZLIB)

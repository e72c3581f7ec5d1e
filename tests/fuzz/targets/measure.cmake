skybeam_fuzz_targets(LIBRARIES skybeam::measure
    SOURCES
        compute/measure/ds9_reader.cpp compute/measure/ds9_writer.cpp compute/measure/fits_cube.cpp
        compute/measure/grid.cpp compute/measure/levels.cpp compute/measure/placement.cpp compute/measure/raster.cpp
        compute/core/wcs/sky_frame.cpp compute/core/wcs/world_coordinates.cpp
    PACKAGES wcslib)

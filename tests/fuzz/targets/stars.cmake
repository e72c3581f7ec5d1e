skybeam_fuzz_targets(LIBRARIES skybeam::stars skybeam::pictures
    SOURCES
        compute/stars/formats/catalogs/builder.cpp compute/stars/model/catalog.cpp compute/stars/formats/catalogs/columns.cpp
        compute/stars/formats/catalogs/fits_table.cpp compute/stars/formats/catalogs/fixed_layouts.cpp
        compute/stars/formats/catalogs/reference.cpp compute/stars/formats/catalogs/read.cpp compute/stars/formats/catalogs/votable.cpp compute/stars/formats/catalogs/votable_stream.cpp
        compute/stars/formats/attitudes/aem.cpp compute/stars/model/geometry/attitude.cpp compute/stars/model/geometry/ephemeris.cpp
        compute/stars/formats/attitudes/attitude_table.cpp compute/stars/formats/attitudes/ck.cpp
        compute/stars/formats/attitudes/ephemeris_files.cpp compute/stars/formats/attitudes/samples.cpp
        compute/stars/model/geometry/course.cpp compute/stars/model/geometry/dates.cpp compute/stars/formats/attitudes/stk.cpp
        compute/stars/formats/mean_elements.cpp compute/stars/formats/psf_file.cpp compute/stars/formats/photograph.cpp
        compute/stars/formats/camera_file.cpp compute/stars/formats/orbit_file.cpp compute/stars/formats/small_tables.cpp
        compute/stars/formats/catalogs/built_in.cpp compute/stars/model/geometry/camera.cpp
        compute/stars/model/geometry/camera_fit.cpp compute/stars/model/geometry/regression.cpp
        compute/stars/model/space/orbit.cpp compute/stars/model/space/solar_system.cpp compute/stars/model/space/spice.cpp
        compute/core/wcs/sky_frame.cpp compute/core/wcs/world_coordinates.cpp
    PACKAGES pugixml wcslib eigen3 yaml-cpp
    LINKED cspice ast_pal)

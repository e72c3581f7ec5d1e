skybeam_fuzz_targets(LIBRARIES skybeam::radio
    SOURCES
        compute/radio/model/groups.cpp compute/radio/model/chunks.cpp compute/radio/formats/collector.cpp
        compute/radio/formats/fits_table.cpp compute/radio/formats/flag_table.cpp compute/radio/formats/hec_text.cpp
        compute/radio/formats/measurement_set.cpp compute/radio/model/observation.cpp compute/radio/formats/random_groups.cpp
        compute/radio/formats/readers.cpp compute/radio/model/selection.cpp
        compute/radio/formats/uvfits.cpp compute/radio/formats/aips_tables.cpp compute/radio/model/frames.cpp
        compute/radio/formats/set_tables.cpp compute/radio/formats/uvfits_header.cpp compute/radio/model/earth.cpp
        compute/radio/formats/layout_file.cpp compute/radio/formats/sky_file.cpp compute/radio/formats/source_db.cpp
        compute/radio/formats/map_units.cpp compute/radio/formats/sky_picture.cpp
        compute/radio/formats/difmap_model.cpp compute/radio/model/sky.cpp compute/radio/formats/averaging.cpp
        compute/radio/formats/other_layouts.cpp compute/radio/formats/uvh5.cpp
        compute/core/pictures/grey_levels.cpp compute/core/wcs/sky_frame.cpp compute/core/wcs/world_coordinates.cpp
    PACKAGES libpng libtiff-4 libturbojpeg wcslib)

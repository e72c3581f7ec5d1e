set(sources
    formats/checkpoint.cpp formats/companions.cpp formats/data_files.cpp formats/frame_files.cpp formats/layout.cpp
    formats/mesh_files.cpp formats/mod_reader.cpp formats/mod_writer.cpp formats/obs_reader.cpp formats/obs_writer.cpp
    formats/par_file.cpp formats/polygon_files.cpp formats/rdf.cpp formats/sources/alcdef.cpp
    formats/sources/curve_sets.cpp formats/sources/damit.cpp formats/sources/ephemerides.cpp
    formats/sources/frame_header.cpp formats/sources/frame_list.cpp formats/sources/lightcurve_files.cpp
    formats/sources/lightcurve_table.cpp formats/sources/sources.cpp formats/sources/spectrum_tables.cpp
    formats/sources/times.cpp formats/tokens.cpp methods/tools/first_guess.cpp methods/start/frame_sets.cpp
    model/harmonics.cpp model/law_types.cpp model/mesh.cpp model/model.cpp model/moments.cpp model/observations.cpp
    model/sightline.cpp model/surface.cpp model/weights.cpp
    formats/occultation_files.cpp formats/spin_files.cpp model/spin.cpp model/occultation.cpp)
list(TRANSFORM sources PREPEND compute/asteroid/)
skybeam_fuzz_targets(LIBRARIES skybeam::asteroid SOURCES ${sources} compute/core/wcs/sky_frame.cpp compute/core/wcs/world_coordinates.cpp
    PACKAGES eigen3 wcslib)

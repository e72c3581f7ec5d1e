pkg_check_modules(beamline_libraries REQUIRED IMPORTED_TARGET GLOBAL libxrl nlopt pugixml)

skybeam_device_library(beamline
    SOURCES
        formats/curves.cpp formats/dabam.cpp formats/hdf5_map.cpp formats/height_map.cpp formats/link.cpp
        formats/link_element.cpp formats/link_source.cpp formats/material_files.cpp formats/number_stream.cpp
        formats/oasys_elements.cpp formats/oasys_recipes.cpp formats/oasys_settings.cpp formats/oasys_sources.cpp
        formats/oasys_surfaces.cpp formats/python_data.cpp formats/ray_file.cpp formats/records.cpp
        formats/oasys_loops.cpp formats/rml.cpp formats/script.cpp
        formats/shadow4_elements.cpp formats/shadow4_settings.cpp formats/shadow4_sources.cpp formats/start_file.cpp
        formats/systems.cpp formats/variables.cpp formats/workspace.cpp formats/workspace_graph.cpp
        formats/xraylib_materials.cpp
        kernels/cpu_sum.cpp kernels/cpu_tracer.cpp kernels/fast_sum.cpp kernels/program.cpp kernels/tracer.cpp
        kernels/waves.cpp kernels/cpu_offsets.cpp
        methods/checks.cpp methods/loading.cpp
        methods/design/optimise.cpp methods/design/probe.cpp methods/design/tolerances.cpp
        methods/diffraction/diffraction.cpp methods/diffraction/diffraction_files.cpp
        methods/export/ray_output.cpp methods/export/shadow4_script.cpp methods/export/shadow_export.cpp
        methods/export/table_files.cpp
        methods/optics/compile.cpp methods/optics/crystal.cpp methods/optics/focusing.cpp methods/optics/grating.cpp
        methods/optics/limits.cpp methods/optics/mirror.cpp methods/optics/shapes.cpp
        methods/optics/surfaces.cpp methods/optics/tuning.cpp
        methods/sources/sources.cpp methods/sources/synchrotron.cpp methods/sources/undulator.cpp
        methods/sources/undulator_light.cpp
        methods/trace/beam_files.cpp methods/trace/scan.cpp methods/trace/survey.cpp methods/trace/trace.cpp
        methods/trace/width.cpp
        methods/workshop/heights.cpp methods/workshop/workshop.cpp
        model/branches.cpp model/columns.cpp model/element.cpp model/formulas.cpp model/frame.cpp model/places.cpp
        model/setup.cpp model/setup_schemas.cpp model/source_schema.cpp
        model/kinds/crystal.cpp model/kinds/grating.cpp model/kinds/lens.cpp model/kinds/mirror.cpp model/kinds/slit.cpp
        model/kinds/surface.cpp
        kernels/complex_rows.cpp methods/sources/undulator_field.cpp
        methods/waves/algebra.cpp methods/waves/blocks.cpp methods/waves/light.cpp methods/waves/phase_space.cpp
        methods/waves/plan.cpp methods/waves/presentation.cpp methods/waves/screens.cpp methods/waves/source_light.cpp
        methods/waves/transfer.cpp methods/waves/wave_beam.cpp methods/waves/wave_optics.cpp
        methods/waves/wave_source.cpp
        methods/diffraction/system_waves.cpp methods/sources/line_shape.cpp
        methods/power/heat_load.cpp methods/power/power_map.cpp methods/power/spectrum.cpp
        methods/power/tuning_curves.cpp methods/power/white_line.cpp methods/power/white_source.cpp
        methods/power/white_undulator.cpp
        formats/henke.cpp methods/optics/groove_efficiency.cpp methods/optics/grooves.cpp methods/optics/vls.cpp
        formats/node_map.cpp
        formats/xoppy_nodes.cpp
        kernels/offset_program.cpp kernels/tally_plan.cpp formats/script_files.cpp formats/scattered_nodes.cpp
        methods/sources/undulator_size.cpp kernels/field_sum.cpp kernels/rounding.cpp
        methods/power/aimed_orbit.cpp methods/power/even_points.cpp methods/waves/ray_spot.cpp
    CUDA_SOURCES kernels/cuda_offsets.cu kernels/cuda_sum.cu kernels/cuda_tracer.cu
    ABSENT_SOURCES kernels/absent.cpp
    PUBLIC skybeam::device skybeam::io
    PRIVATE skybeam::fourier skybeam::numerics Eigen3::Eigen nlohmann_json::nlohmann_json
        PkgConfig::beamline_libraries)

add_dependencies(skybeam_beamline skybeam_hdf5_arrays)

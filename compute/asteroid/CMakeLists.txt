find_package(Qhull REQUIRED GLOBAL)
skybeam_device_library(asteroid
    SOURCES
        model/harmonics.cpp model/law_types.cpp model/light_runs.cpp model/memory_needs.cpp model/mesh.cpp
        model/model.cpp model/moments.cpp model/observations.cpp model/sightline.cpp model/spin.cpp model/surface.cpp
        model/weights.cpp formats/checkpoint.cpp formats/companions.cpp formats/data_files.cpp formats/frame_files.cpp
        formats/layout.cpp formats/mesh_files.cpp formats/mod_reader.cpp formats/mod_writer.cpp formats/obs_reader.cpp
        formats/obs_writer.cpp formats/occultation_files.cpp formats/par_file.cpp formats/polygon_files.cpp
        formats/rdf.cpp formats/spin_files.cpp formats/tokens.cpp formats/sources/alcdef.cpp
        formats/sources/curve_sets.cpp formats/sources/damit.cpp formats/sources/ephemerides.cpp
        formats/sources/frame_header.cpp formats/sources/frame_list.cpp formats/sources/lightcurve_files.cpp
        formats/sources/lightcurve_table.cpp formats/sources/sources.cpp formats/sources/spectrum_tables.cpp
        formats/sources/times.cpp kernels/convex_light.cpp kernels/cpu_renderer.cpp kernels/echo_map.cpp
        kernels/fragments.cpp kernels/patch_renderer.cpp kernels/patches.cpp kernels/rasterise.cpp
        kernels/reference_renderer.cpp methods/score/bounds.cpp methods/score/evaluator.cpp
        methods/score/kept_evaluator.cpp methods/score/parameters.cpp methods/score/penalties.cpp
        methods/score/result.cpp methods/score/scattering_penalties.cpp methods/score/scene_builder.cpp
        methods/score/sense.cpp methods/tools/align_delays.cpp methods/tools/coarsen.cpp methods/tools/first_guess.cpp
        methods/tools/gravity.cpp methods/tools/reshape.cpp methods/tools/simulate.cpp methods/tools/tools.cpp
        methods/outputs/outputs.cpp methods/outputs/paper_table.cpp methods/outputs/pictures.cpp
        methods/outputs/tables.cpp methods/start/frame_sets.cpp methods/start/start.cpp methods/start/start_schemas.cpp
        methods/fit/convex_start.cpp methods/fit/ensemble.cpp methods/fit/fit.cpp methods/fit/least_squares.cpp
        methods/fit/partners.cpp methods/fit/phase_table.cpp methods/fit/physical_limits.cpp methods/fit/pole_scan.cpp
        methods/fit/quasi_newton.cpp methods/fit/reconstruct.cpp methods/fit/reweighting.cpp methods/fit/search.cpp
        methods/fit/sequential.cpp methods/fit/surface_smoother.cpp methods/fit/uncertainties.cpp methods/checks.cpp
        methods/schemas.cpp methods/setup.cpp methods/lightcurves/joint_fit.cpp methods/lightcurves/convex_data.cpp
        methods/lightcurves/convex_fit.cpp methods/lightcurves/convex_seed.cpp methods/lightcurves/fourier_series.cpp
        methods/lightcurves/inversion.cpp methods/lightcurves/minkowski.cpp methods/lightcurves/period_search.cpp
        methods/lightcurves/spin_periodogram.cpp methods/lightcurves/second_period.cpp methods/tools/cuts.cpp
        methods/tools/resample_mesh.cpp methods/tools/silhouettes.cpp methods/tools/varying_laws.cpp
        methods/fit/rigid_fit.cpp model/occultation.cpp model/point_spread.cpp model/kepler.cpp kernels/blur.cpp
        methods/tools/satellites.cpp methods/tools/echo_sources.cpp methods/action_schemas.cpp formats/action_keys.cpp
        kernels/device_choice.cpp kernels/trial_batch.cpp
    CUDA_SOURCES kernels/cuda/cuda_renderer.cu
    ABSENT_SOURCES kernels/cuda/absent.cpp
    PUBLIC skybeam::device skybeam::io skybeam::numerics
    PRIVATE skybeam::fourier skybeam::wcs Eigen3::Eigen Qhull::qhull_r)
set_source_files_properties(kernels/echo_map.cpp PROPERTIES COMPILE_OPTIONS -fpeel-loops)

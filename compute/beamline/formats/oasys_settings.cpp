// Every setting that ShadowOui's nodes have stored, from its first releases to that of July 2025.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/core/text.h"

#include <algorithm>
#include <unordered_set>

namespace skybeam::beamline {
namespace {

/// The names are parted by blanks, in the order of `OasysSettings`.
struct SettingNames {
    std::string_view honoured, refused, harmless;
};

/// They belong to the node's window, or choose the files that OASYS writes.
constexpr std::string_view windowSettings =
    "savedWidgetGeometry controlAreaVisible __version__ is_automatic_run view_type keep_aspect_ratio trace_shadow "
    "file_to_write_out";

const std::map<std::string_view, SettingNames> namesByKind{
    // Mirrors, crystals, gratings, refractors, slits, empty elements and ideal lenses all store the same settings.
    {"PlaneMirror",
     {"source_plane_distance image_plane_distance angles_respect_to incidence_angle_deg reflection_angle_deg "
      "mirror_orientation_angle mirror_orientation_angle_user_value conic_coefficient_0 conic_coefficient_1 "
      "conic_coefficient_2 conic_coefficient_3 conic_coefficient_4 conic_coefficient_5 conic_coefficient_6 "
      "conic_coefficient_7 conic_coefficient_8 conic_coefficient_9 surface_shape_parameters spherical_radius "
      "torus_major_radius torus_minor_radius toroidal_mirror_pole_location ellipse_hyperbola_semi_major_axis "
      "ellipse_hyperbola_semi_minor_axis angle_of_majax_and_pole paraboloid_parameter focus_location "
      "focii_and_continuation_plane object_side_focal_distance image_side_focal_distance "
      "incidence_angle_respect_to_normal_type incidence_angle_respect_to_normal surface_curvature is_cylinder "
      "cylinder_orientation reflectivity_type source_of_reflectivity file_prerefl alpha gamma file_prerefl_m "
      "is_infinite mirror_shape dim_x_plus dim_x_minus dim_y_plus dim_y_minus diffraction_geometry "
      "file_crystal_parameters crystal_auto_setting units_in_use photon_energy photon_wavelength thickness "
      "asymmetric_cut planes_angle below_onto_bragg_planes grating_diffraction_order grating_auto_setting "
      "grating_units_in_use grating_photon_energy grating_photon_wavelength grating_ruling_type "
      "grating_ruling_density grating_holo_left_distance grating_holo_left_incidence_angle "
      "grating_holo_left_azimuth_from_y grating_holo_right_distance grating_holo_right_incidence_angle "
      "grating_holo_right_azimuth_from_y grating_holo_recording_wavelength grating_poly_coeff_1 "
      "grating_poly_coeff_2 grating_poly_coeff_3 grating_poly_coeff_4 grating_poly_signed_absolute "
      "grating_mount_type optical_constants_refraction_index refractive_index_in_object_medium "
      "attenuation_in_object_medium file_prerefl_for_object_medium refractive_index_in_image_medium "
      "attenuation_in_image_medium file_prerefl_for_image_medium modified_surface ms_type_of_defect "
      "ms_defect_file_name ms_ripple_wavel_x ms_ripple_wavel_y ms_ripple_ampli_x ms_ripple_ampli_y "
      "ms_ripple_phase_x ms_ripple_phase_y mirror_movement mm_mirror_offset_x mm_mirror_offset_y "
      "mm_mirror_rotation_x mm_mirror_rotation_y mm_mirror_offset_z mm_mirror_rotation_z source_movement "
      "sm_angle_of_incidence sm_distance_from_mirror sm_z_rotation sm_offset_x_mirr_ref_frame "
      "sm_offset_y_mirr_ref_frame sm_offset_z_mirr_ref_frame sm_offset_x_source_ref_frame "
      "sm_offset_y_source_ref_frame sm_offset_z_source_ref_frame sm_rotation_around_x sm_rotation_around_y "
      "sm_rotation_around_z aperturing open_slit_solid_stop aperture_shape slit_width_xaxis slit_height_zaxis "
      "slit_center_xaxis slit_center_zaxis external_file_with_coordinate absorption opt_const_file_name focal_x "
      "focal_z add_acceptance_slits auto_slit_width_xaxis auto_slit_height_zaxis auto_slit_center_xaxis "
      "auto_slit_center_zaxis mosaic_crystal angle_spread_FWHM",
      "m_layer_tickness diffraction_calculation johansson_geometry grating_holo_pattern_type "
      "grating_holo_source_type grating_holo_cylindrical_source grating_use_efficiency fresnel_zone_plate",
      "incidence_angle_mrad reflection_angle_mrad acceptance_slits_mode write_out_inc_ref_angles vertical_quote "
      "total_distance twotheta_bragg file_reflectivity user_defined_file_type user_defined_angle_units "
      "user_defined_energy_units file_diffraction_profile user_defined_bragg_angle user_defined_crystal "
      "user_defined_h user_defined_k user_defined_l user_defined_asymmetry_angle seed_for_mosaic "
      "johansson_radius grating_groove_pole_distance grating_groove_pole_azimuth_from_y "
      "grating_coma_correction_factor grating_hunter_blaze_angle grating_hunter_grating_selected "
      "grating_hunter_monochromator_length grating_hunter_distance_between_beams grating_file_efficiency "
      "ms_file_facet_descr ms_lattice_type ms_orientation ms_intercept_to_use ms_facet_width_x ms_facet_width_y "
      "ms_facet_phase_x ms_facet_phase_y ms_roughness_rms_x ms_roughness_rms_y ms_number_of_segments_x "
      "ms_number_of_segments_y ms_length_of_segments_x ms_length_of_segments_y ms_dead_width_x_minus "
      "ms_dead_width_x_plus ms_dead_width_y_minus ms_dead_width_y_plus ms_file_surf_roughness ms_specify_rz2 "
      "ms_file_with_parameters_rz ms_file_with_parameters_rz2 ms_save_intercept_bounces ms_file_orientations "
      "ms_file_polynomial"}},
    {"GeometricalSource",
     {"number_of_rays seed spatial_type rect_width rect_height ell_semiaxis_x ell_semiaxis_z gauss_sigma_x "
      "gauss_sigma_z angular_distribution horizontal_div_x_plus horizontal_div_x_minus vertical_div_z_plus "
      "vertical_div_z_minus angular_distribution_limits horizontal_lim_x_plus horizontal_lim_x_minus "
      "vertical_lim_z_plus vertical_lim_z_minus horizontal_sigma_x vertical_sigma_z cone_internal_half_aperture "
      "cone_external_half_aperture depth source_depth_y sigma_y photon_energy_distribution units single_line_value "
      "number_of_lines uniform_minimum uniform_maximum line_value_1 line_value_2 line_value_3 line_value_4 "
      "line_value_5 line_value_6 line_value_7 line_value_8 line_value_9 line_value_10 line_int_1 line_int_2 "
      "line_int_3 line_int_4 line_int_5 line_int_6 line_int_7 line_int_8 line_int_9 line_int_10 "
      "gaussian_central_value gaussian_sigma gaussian_minimum gaussian_maximum user_defined_file polarization "
      "coherent_beam phase_diff polarization_degree optimize_source optimize_file_name sampling grid_points_in_x "
      "grid_points_in_y grid_points_in_z grid_points_in_xfirst grid_points_in_zfirst",
      "",
      "user_defined_minimum user_defined_maximum user_defined_spectrum_binning user_defined_refining_factor "
      "max_number_of_rejected_rays store_optical_paths radial_grid_points concentrical_grid_points"}},
    {"BendingMagnet",
     {"number_of_rays seed energy e_min e_max sigma_x sigma_z emittance_x emittance_z distance_from_waist_x "
      "distance_from_waist_z magnetic_radius horizontal_half_divergence_from horizontal_half_divergence_to "
      "max_vertical_half_divergence_from max_vertical_half_divergence_to calculation_mode_combo optimize_source "
      "optimize_file_name",
      "sample_distribution_combo generate_polarization_combo",
      "magnetic_field max_number_of_rejected_rays store_optical_paths"}},
    {"Wiggler",
     {"number_of_rays seed energy e_min e_max sigma_x sigma_z emittance_x emittance_z distance_from_waist_x "
      "distance_from_waist_z electron_current use_emittances_combo optimize_source_combo slit_distance min_x max_x "
      "min_z max_z shift_x_flag shift_x_value shift_betax_flag shift_betax_value type_combo number_of_periods "
      "k_value id_period file_with_b_vs_y file_with_harmonics",
      "", "plot_graph max_number_of_rejected_rays file_with_phase_space_volume store_optical_paths"}},
    {"UndulatorGaussian",
     {"number_of_rays seed energy delta_e sigma_x sigma_z sigma_divergence_x sigma_divergence_z undulator_length", "",
      ""}},
    // Its grids and its choice of code say how ShadowOui computes the light, and not what the light is.
    {"UndulatorFull",
     {"number_of_rays seed K period_length periods_number energy_in_GeV current use_emittances_combo sigma_x "
      "sigma_z sigma_divergence_x sigma_divergence_z photon_energy harmonic set_at_resonance delta_e maxangle_urad "
      "flag_size",
      "", "ng_t ng_p ng_j ng_e code_undul_phot coherent"}},
    {"BeamFileReader", {"beam_file_name", "", ""}},
    {"Lens",
     {"p q surface_shape convex_to_the_beam has_finite_diameter diameter is_cylinder cylinder_angle "
      "ri_calculation_mode prerefl_file refraction_index attenuation_coefficient radius interthickness",
      "", "use_ccc"}},
    {"CRL",
     {"nlenses slots_empty thickness p q surface_shape convex_to_the_beam has_finite_diameter diameter is_cylinder "
      "cylinder_angle ri_calculation_mode prerefl_file refraction_index attenuation_coefficient radius "
      "interthickness",
      "", "use_ccc"}},
    {"KB",
     {"p q separation mirror_orientation_angle use_different_focal_positions focal_positions_p focal_positions_q "
      "grazing_angles_mrad shape has_finite_dimensions dimensions reflectivity_kind reflectivity_files "
      "has_surface_error surface_error_files",
      "", ""}},
    {"DCM", {"p q separation photon_energy_ev reflectivity_file has_finite_dimensions dimensions", "", ""}},
    {"OWRetracer", {"retrace_distance", "", ""}},
    {"OWBeamMovement",
     {"apply_flag translation_x translation_y translation_z rotation_x rotation_y rotation_z", "", ""}},
    // A named material has its constants at every energy, so the range of the table plays no part.
    {"OWxsh_prerefl", {"SYMBOL DENSITY SHADOW_FILE", "", "E_MIN E_MAX E_STEP"}},
    {"OWxsh_bragg",
     {"DESCRIPTOR H_MILLER_INDEX K_MILLER_INDEX L_MILLER_INDEX TEMPERATURE_FACTOR SHADOW_FILE "
      "PREPROCESSOR_FILE_VERSION DESCRIPTOR_DABAX DESCRIPTOR_XRAYSERVER",
      "", "E_MIN E_MAX E_STEP"}},
    {"OWxsh_pre_mlayer",
     {"FILE S_DENSITY S_MATERIAL E_DENSITY E_MATERIAL O_DENSITY O_MATERIAL GRADE_DEPTH N_PAIRS THICKNESS GAMMA "
      "ROUGHNESS_EVEN ROUGHNESS_ODD GRADE_SURFACE AA0 AA1 AA2 AA3",
      "", "E_MIN E_MAX FILE_DEPTH FILE_SHADOW FILE_THICKNESS FILE_GAMMA"}},
};

std::vector<std::string> listOf(std::string_view names) {
    const auto words = splitWords(names);
    return {words.begin(), words.end()};
}

} // namespace

std::optional<OasysSettings> oasysSettings(const std::string& kind) {
    if (kind.starts_with(shadow4Prefix)) return shadow4Settings(std::string_view(kind).substr(shadow4Prefix.size()));
    if (isXoppySource(kind) || isXoppyElement(kind)) return xoppySettings(kind);
    const auto found = namesByKind.find(kind == "Transfocator" ? "CRL"
                                        : isOasysSurface(kind) ? "PlaneMirror"
                                                               : std::string_view(kind));
    if (found == namesByKind.end()) return std::nullopt;
    const SettingNames& names = found->second;
    OasysSettings settings{listOf(names.honoured), listOf(names.refused), listOf(names.harmless)};
    std::ranges::copy(listOf(windowSettings), std::back_inserter(settings.harmless));
    return settings;
}

std::vector<std::string> unknownSettings(const OasysNode& node) {
    thread_local std::map<std::string, std::unordered_set<std::string>> namesOfKinds;
    std::vector<std::string> unknown;
    if (!namesOfKinds.contains(node.kind)) {
        const auto known = oasysSettings(node.kind);
        if (!known) return unknown;
        for (const auto* list : {&known->honoured, &known->refused, &known->harmless})
            namesOfKinds[node.kind].insert(list->begin(), list->end());
    }
    const std::unordered_set<std::string>& names = namesOfKinds[node.kind];
    for (const auto& [key, value] : node.settings)
        if (!key.empty() && !names.contains(key)) unknown.push_back(key);
    return unknown;
}

} // namespace skybeam::beamline

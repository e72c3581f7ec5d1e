// Every setting of shadow4's nodes, up to OASYS1-shadow4 0.0.88 and OASYS2-shadow4 0.0.55.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/core/text.h"

namespace skybeam::beamline {
namespace {

/// The honoured, the refused and the harmless, each with blanks between the names.
using Shadow4Names = std::array<std::string_view, 3>;

/// Those of the node's window, and the choice among tables of atomic constants, for all of which xraylib stands in.
constexpr std::string_view harmlessInShadow4 =
    "savedWidgetGeometry controlAreaVisible __version__ is_automatic_run view_type "
    "DABAX_F1F2_FILE_INDEX DABAX_CROSSSEC_FILE_INDEX DABAX_F0_FILE_INDEX MATERIAL_CONSTANT_LIBRARY_FLAG";

/// What several kinds of node share.
const std::map<std::string_view, Shadow4Names> shadow4Groups{
    {"place", {"source_plane_distance image_plane_distance", "", ""}},
    {"angles",
     {"angles_respect_to incidence_angle_deg incidence_angle_mrad reflection_angle_deg reflection_angle_mrad "
      "oe_orientation_angle oe_orientation_angle_user_value",
      "", ""}},
    {"hidden",
     {"", "",
      "angles_respect_to incidence_angle_deg incidence_angle_mrad reflection_angle_deg reflection_angle_mrad "
      "oe_orientation_angle oe_orientation_angle_user_value"}},
    {"shape",
     {"surface_shape_type surface_shape_parameters focii_and_continuation_plane object_side_focal_distance "
      "image_side_focal_distance incidence_angle_respect_to_normal_type incidence_angle_respect_to_normal "
      "focus_location toroidal_mirror_pole_location spherical_radius torus_major_radius torus_minor_radius "
      "ellipse_hyperbola_semi_major_axis ellipse_hyperbola_semi_minor_axis angle_of_majax_and_pole "
      "paraboloid_parameter surface_curvature is_cylinder cylinder_orientation conic_coefficient_0 "
      "conic_coefficient_1 conic_coefficient_2 conic_coefficient_3 conic_coefficient_4 conic_coefficient_5 "
      "conic_coefficient_6 conic_coefficient_7 conic_coefficient_8 conic_coefficient_9 is_infinite oe_shape "
      "dim_x_plus dim_x_minus dim_y_plus dim_y_minus modified_surface ms_defect_file_name oe_movement "
      "oe_movement_offset_x oe_movement_rotation_x oe_movement_offset_y oe_movement_rotation_y "
      "oe_movement_offset_z oe_movement_rotation_z oe_movement_angle_um mirror_orientation_angle "
      "mirror_orientation_angle_user_value mirror_shape",
      "", ""}},
    {"electrons",
     {"electron_energy_in_GeV electron_energy_spread ring_current moment_xx moment_xxp moment_xpxp moment_yy "
      "moment_yyp moment_ypyp electron_beam_size_h electron_beam_divergence_h electron_beam_size_v "
      "electron_beam_divergence_v electron_beam_emittance_h electron_beam_emittance_v electron_beam_beta_h "
      "electron_beam_beta_v electron_beam_alpha_h electron_beam_alpha_v electron_beam_eta_h electron_beam_eta_v "
      "electron_beam_etap_h electron_beam_etap_v type_of_properties number_of_rays seed",
      "epsi_dx epsi_dz", "syned_file_name source_name number_of_bunches"}},
};

/// Each kind's groups, and its own settings. Those that shadow4 stores and never uses are harmless.
const std::map<std::string_view, std::pair<std::string_view, Shadow4Names>> shadow4Kinds{
    {"OWMirror",
     {"place angles shape",
      {"reflectivity_flag reflectivity_source file_refl refraction_index_delta refraction_index_beta "
       "coating_material coating_density coating_roughness",
       "", ""}}},
    {"OWMultilayer",
     {"place angles shape",
      {"reflectivity_source file_refl structure period Gamma density_O roughness_O density_E roughness_E "
       "density_S",
       "roughness_S",
       // Its first release also stored those of a mirror's coating.
       "reflectivity_flag refraction_index_delta refraction_index_beta coating_material coating_density "
       "coating_roughness"}}},
    {"OWGrating",
     {"place angles shape",
      {"ruling ruling_coeff_linear ruling_coeff_quadratic ruling_coeff_cubic ruling_coeff_quartic order f_ruling", "",
       ""}}},
    {"OWCrystal",
     {"place angles shape",
      {"diffraction_calculation user_defined_crystal user_defined_h user_defined_k user_defined_l "
       "file_crystal_parameters crystal_auto_setting units_in_use photon_energy photon_wavelength asymmetric_cut "
       "planes_angle",
       "is_thick",
       "file_diffraction_profile user_defined_bragg_angle user_defined_asymmetry_angle thickness "
       "below_onto_bragg_planes method_efields_management diffraction_geometry mosaic_crystal angle_spread_FWHM "
       "seed_for_mosaic johansson_geometry johansson_radius"}}},
    {"OWRefractiveInterface",
     {"place angles shape",
      {"optical_constants_refraction_index refraction_index_in_object_medium attenuation_in_object_medium "
       "file_prerefl_for_object_medium refractive_index_in_image_medium attenuation_in_image_medium "
       "file_prerefl_for_image_medium material_object material_image density_object density_image",
       "", ""}}},
    {"OWScreenSlits",
     {"place hidden",
      {"aperturing open_slit_solid_stop aperture_shape absorption slit_width_xaxis slit_height_zaxis "
       "slit_center_xaxis slit_center_zaxis thickness opt_const_file_name material density",
       "", ""}}},
    {"OWEmptyElement", {"place angles", {"", "", ""}}},
    {"OWIdealLens",
     {"place hidden", {"focal_x focal_z focal_p_x focal_p_z focal_q_x focal_q_z ideal_lens_type", "", ""}}},
    {"OWBeamMovement",
     {"", {"apply_flag translation_x translation_y translation_z rotation_x rotation_y rotation_z angle_um", "", ""}}},
    {"OWLens",
     {"place hidden",
      {"surface_shape convex_to_the_beam has_finite_diameter diameter is_cylinder cylinder_angle "
       "ri_calculation_mode prerefl_file refraction_index attenuation_coefficient radius interthickness material "
       "density",
       "flag_add_mesh_surface_entrance flag_add_mesh_surface_exit",
       "diameter_h mesh_surface_entrance_h5file mesh_surface_exit_h5file"}}},
    {"OWCRL",
     {"place hidden",
      {"surface_shape convex_to_the_beam has_finite_diameter diameter is_cylinder cylinder_angle "
       "ri_calculation_mode prerefl_file refraction_index attenuation_coefficient radius interthickness material "
       "density n_lens piling_thickness",
       "", "diameter_h"}}},
    {"OWTransfocator",
     {"place hidden",
      {"n_lenses piling_thickness empty_space_after_last_interface surface_shape convex_to_the_beam "
       "has_finite_diameter diameter is_cylinder cylinder_angle ri_calculation_mode prerefl_file refraction_index "
       "attenuation_coefficient material density radius thickness",
       "", "slots_empty"}}},
    {"OWGeometrical",
     {"",
      {"number_of_rays seed spatial_type rect_width rect_height ell_semiaxis_x ell_semiaxis_z gauss_sigma_x "
       "gauss_sigma_z angular_distribution horizontal_div_x_plus horizontal_div_x_minus vertical_div_z_plus "
       "vertical_div_z_minus horizontal_sigma_x vertical_sigma_z cone_internal_half_aperture "
       "cone_external_half_aperture depth source_depth_y sigma_y photon_energy_distribution units "
       "single_line_value number_of_lines line_value_1 line_value_2 line_value_3 line_value_4 line_value_5 "
       "line_value_6 line_value_7 line_value_8 line_value_9 line_value_10 uniform_minimum uniform_maximum "
       "line_int_1 line_int_2 line_int_3 line_int_4 line_int_5 line_int_6 line_int_7 line_int_8 line_int_9 "
       "line_int_10 gaussian_central_value gaussian_sigma user_defined_file polarization coherent_beam phase_diff "
       "polarization_degree",
       "",
       "angular_distribution_limits horizontal_lim_x_plus horizontal_lim_x_minus vertical_lim_z_plus "
       "vertical_lim_z_minus gaussian_minimum gaussian_maximum user_defined_minimum user_defined_maximum "
       "user_defined_spectrum_binning user_defined_refining_factor optimize_source optimize_file_name "
       "max_number_of_rejected_rays"}}},
    {"OWGrid",
     {"",
      {"real_space_width_x real_space_width_z direction_space_width_x direction_space_width_z "
       "direction_space_center_x direction_space_center_z real_space_points_x real_space_points_z "
       "direction_space_points_x direction_space_points_z units single_line_value polarization "
       "polarization_phase_deg polarization_degree coherent_beam",
       "coordinates real_space_center_x real_space_center_z",
       "real_space_points_r real_space_points_theta direction_space_points_r direction_space_points_theta "
       "direction_space_width_y real_space_points_y"}}},
    {"OWBendingMagnet",
     {"electrons", {"magnetic_field divergence emin emax", "", "ng_e ng_j flag_energy_spread plot_bm_graph"}}},
    {"OWWiggler",
     {"electrons",
      {"magnetic_field_source number_of_periods k_value id_period file_with_b_vs_y shift_x_flag shift_x_value "
       "shift_betax_flag shift_betax_value e_min e_max optim_method optim_slit_d optim_slit_center_x "
       "optim_slit_center_z optim_slit_gap_x optim_slit_gap_z",
       "",
       "file_with_harmonics ng_e ng_j psi_interval_number_of_points flag_interpolation optim_max_iterations "
       "flag_energy_spread plot_wiggler_graph"}}},
    {"OWUndulatorGaussian",
     {"electrons",
      {"undulator_length energy delta_e harmonic_number period_length flag_autoset_flux_central_cone "
       "flux_central_cone flag_energy_spread",
       "", "plot_undulator_graph plot_npoints plot_Kmin plot_Kmax plot_max_harmonic_number"}}},
    {"OWUndulator",
     {"electrons",
      {"K_vertical period_length number_of_periods set_at_resonance is_monochromatic emin emax photon_energy "
       "harmonic delta_e maxangle flag_size flag_energy_spread",
       "",
       "ng_e ng_t ng_p ng_j code_undul_phot flag_emittance distance srw_range srw_resolution srw_semianalytical "
       "magnification flag_backprop_recalculate_source flag_backprop_weight weight_ratio plot_undulator_graph"}}},
    {"OWPrerefl",
     {"",
      {"symbol density prerefl_file", "",
       "e_min e_max e_step plot_flag scan_e_n scan_e_from scan_e_to scan_a0 scan_a_n scan_a_from scan_a_to "
       "scan_e0"}}},
    {"OWBragg",
     {"",
      {"H_MILLER_INDEX K_MILLER_INDEX L_MILLER_INDEX TEMPERATURE_FACTOR SHADOW_FILE PREPROCESSOR_FILE_VERSION "
       "DESCRIPTOR_DABAX DESCRIPTOR_XRAYSERVER DESCRIPTOR_XRAYLIB",
       "", "DESCRIPTOR E_MIN E_MAX E_STEP plot_flag scan_e_n scan_e_delta scan_a_n scan_a_delta scan_e0"}}},
    {"OWMLayer",
     {"",
      {"FILE flag_graded THICKNESS GAMMA N_PAIRS O_DENSITY O_MATERIAL ROUGHNESS_ODD E_DENSITY E_MATERIAL "
       "ROUGHNESS_EVEN S_DENSITY S_MATERIAL grade_coeffs_flag AA0 AA1 AA2 AA3 ell_p ell_q ell_theta_deg "
       "ell_length ell_photon_energy",
       "",
       "E_MIN E_MAX structure plot_flag scan_e_n scan_e_from scan_e_to scan_a0 scan_a_n scan_a_from scan_a_to "
       "scan_e0 graded_depth_text_list"}}},
};

} // namespace

std::optional<OasysSettings> shadow4Settings(std::string_view kind) {
    const auto found = shadow4Kinds.find(kind);
    if (found == shadow4Kinds.end()) return std::nullopt;
    OasysSettings settings;
    const auto add = [&](const Shadow4Names& names) {
        for (const std::string_view name : splitWords(names[0])) settings.honoured.emplace_back(name);
        for (const std::string_view name : splitWords(names[1])) settings.refused.emplace_back(name);
        for (const std::string_view name : splitWords(names[2])) settings.harmless.emplace_back(name);
    };
    for (const std::string_view group : splitWords(found->second.first)) add(shadow4Groups.at(group));
    add(found->second.second);
    add({"", "", harmlessInShadow4});
    return settings;
}

} // namespace skybeam::beamline

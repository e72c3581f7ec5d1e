#include "compute/beamline/formats/link.h"
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

using Names = std::initializer_list<std::pair<const char*, const char*>>;

void copy(const OasysNode& node, Variables& v, Names names) {
    for (const auto& [variable, key] : names) v.set(variable, node.number(key));
}

void setAngles(const OasysNode& node, Variables& v) {
    node.allow("angular_distribution", 3);
    v.set("FDISTR", std::array{1, 2, 3, 5}[node.count("angular_distribution")]);
    copy(node, v,
         {{"SIGDIX", "horizontal_sigma_x"},
          {"SIGDIZ", "vertical_sigma_z"},
          {"CONE_MIN", "cone_internal_half_aperture"},
          {"CONE_MAX", "cone_external_half_aperture"}});
    const bool isGaussian = node.is("angular_distribution", 2);
    const int limited = isGaussian ? node.count("angular_distribution_limits") : 3;
    const std::string kind = isGaussian ? "lim" : "div";
    for (const auto& [number, side] : {std::pair("1", "plus"), std::pair("2", "minus")}) {
        v.set(std::string("HDIV") + number, (limited & 1) != 0 ? node.number("horizontal_" + kind + "_x_" + side) : 0);
        v.set(std::string("VDIV") + number, (limited & 2) != 0 ? node.number("vertical_" + kind + "_z_" + side) : 0);
    }
}

void setSpectrum(const OasysNode& node, Variables& v) {
    node.allow("photon_energy_distribution", 5);
    if (node.number("photon_energy_distribution") > 3) return node.allow("units");
    v.set("F_COLOR", node.number("photon_energy_distribution") + 1);
    v.set("F_PHOT", node.number("units"));
    v.set("N_COLOR", node.number("number_of_lines") + 1);
    for (int i = 1; i <= 10; ++i) {
        v.set("PH" + std::to_string(i), node.number("line_value_" + std::to_string(i)));
        v.set("RL" + std::to_string(i), node.number("line_int_" + std::to_string(i)));
    }
    if (node.is("photon_energy_distribution", 0)) copy(node, v, {{"PH1", "single_line_value"}});
    if (node.is("photon_energy_distribution", 2))
        copy(node, v, {{"PH1", "uniform_minimum"}, {"PH2", "uniform_maximum"}});
}

Source geometric(const OasysNode& node) {
    Variables v(Variables::Kind::Source, node.file);
    copy(node, v,
         {{"FSOUR", "spatial_type"},
          {"SIGMAX", "gauss_sigma_x"},
          {"SIGMAZ", "gauss_sigma_z"},
          {"WYSOU", "source_depth_y"},
          {"SIGMAY", "sigma_y"},
          {"F_POLAR", "polarization"},
          {"F_COHER", "coherent_beam"},
          {"POL_ANGLE", "phase_diff"},
          {"POL_DEG", "polarization_degree"},
          {"FGRID", "sampling"},
          {"IDO_X_S", "grid_points_in_x"},
          {"IDO_Y_S", "grid_points_in_y"},
          {"IDO_Z_S", "grid_points_in_z"},
          {"IDO_VX", "grid_points_in_xfirst"},
          {"IDO_VZ", "grid_points_in_zfirst"}});
    if (node.is("spatial_type", 2))
        copy(node, v, {{"WXSOU", "ell_semiaxis_x"}, {"WZSOU", "ell_semiaxis_z"}});
    else
        copy(node, v, {{"WXSOU", "rect_width"}, {"WZSOU", "rect_height"}});
    if (node.number("polarization", 0, 1) == 0) v.set("F_COHER", 0.0); // Its switch is hidden then.
    node.allow("sampling", 3, "FGRID");
    v.set("FSOURCE_DEPTH", node.number("depth") + 1);
    setAngles(node, v);
    setSpectrum(node, v);
    Source s = sourceFrom(v, node.unit);
    if (node.is("photon_energy_distribution", 5)) s.spectrumFile = node.path("user_defined_file");
    if (!node.is("photon_energy_distribution", 4)) return s;
    s.energyEv = (node.number("gaussian_minimum") + node.number("gaussian_maximum")) / 2;
    s.bandwidthEv = node.number("gaussian_maximum") - node.number("gaussian_minimum");
    s.sigmaEv = node.number("gaussian_sigma");
    s.peakEv = node.number("gaussian_central_value");
    return s;
}

Source ringSource(const OasysNode& node, SourceKind kind, bool withEmittance) {
    const auto sizeUm = [&](const std::string& axis) {
        return withEmittance ? node.lengthM("sigma_" + axis) / micro : 0;
    };
    const auto divergenceUrad = [&](const std::string& axis) {
        return sizeUm(axis) == 0 ? 0 : node.number("emittance_" + axis) / node.number("sigma_" + axis) / micro;
    };
    return {.kind = kind,
            .ringEnergyGev = node.number("energy"),
            .electronSigmaXUm = sizeUm("x"),
            .electronSigmaZUm = sizeUm("z"),
            .electronDivergenceXUrad = divergenceUrad("x"),
            .electronDivergenceZUrad = divergenceUrad("z"),
            .waistXM = node.lengthM("distance_from_waist_x"),
            .waistZM = node.lengthM("distance_from_waist_z"),
            .energyMinEv = node.number("e_min"),
            .energyMaxEv = node.number("e_max")};
}

Source bendingMagnet(const OasysNode& node) {
    node.allow("sample_distribution_combo");
    if (node.number("generate_polarization_combo", 0, 2) != 2) node.refuse("generate_polarization_combo");
    Source s = ringSource(node, SourceKind::BendingMagnet, true);
    if (node.is("calculation_mode_combo", 1)) s.energyMaxEv = s.energyMinEv; // As FDISTR 6 has it.
    s.radiusM = node.number("magnetic_radius");
    s.fanMaxMrad = node.number("horizontal_half_divergence_from") / milli;
    s.fanMinMrad = -node.number("horizontal_half_divergence_to") / milli;
    s.elevationMaxMrad = node.number("max_vertical_half_divergence_from") / milli;
    s.elevationMinMrad = -node.number("max_vertical_half_divergence_to") / milli;
    return s;
}

Source wiggler(const OasysNode& node) {
    node.allow("type_combo", 2);
    node.allow("shift_x_flag", 5);
    node.allow("shift_betax_flag", 5);
    Source s = ringSource(node, SourceKind::Wiggler, node.is("use_emittances_combo", 1));
    s.currentMa = node.number("electron_current", 0, s.currentMa);
    s.periods = node.count("number_of_periods");
    s.angleZero = static_cast<OrbitZero>(node.count("shift_betax_flag"));
    s.placeZero = static_cast<OrbitZero>(node.count("shift_x_flag"));
    s.angleShiftMrad = node.number("shift_betax_value") / milli;
    s.placeShiftUm = node.number("shift_x_value") / micro;
    s.wigglerField =
        std::array{WigglerField::Sinusoid, WigglerField::FieldTable, WigglerField::Harmonics}[node.count("type_combo")];
    s.reversesField = s.wigglerField == WigglerField::Sinusoid; // Its field points up at the middle of a period.
    if (s.wigglerField == WigglerField::Sinusoid)
        s.deflection = node.number("k_value");
    else
        s.file = node.path(s.wigglerField == WigglerField::FieldTable ? "file_with_b_vs_y" : "file_with_harmonics");
    if (s.wigglerField != WigglerField::FieldTable) s.periodMm = node.number("id_period") / milli;
    if (node.is("optimize_source_combo", 2))
        setAcceptance(s,
                      {node.number("slit_distance"), node.number("min_x"), node.number("max_x"), node.number("min_z"),
                       node.number("max_z")},
                      metresPer(node.unit));
    return s;
}

/// Its lengths are in metres, whatever the workspace's unit.
Source fullUndulator(const OasysNode& node) {
    node.allow("flag_size", 2);
    const auto electrons = [&](const char* key) {
        return node.is("use_emittances_combo", 1) ? node.number(key) / micro : 0;
    };
    Source s{.kind = SourceKind::Undulator,
             .energyEv = node.number("photon_energy"),
             .bandwidthEv = node.number("delta_e"),
             .ringEnergyGev = node.number("energy_in_GeV"),
             .currentMa = node.number("current") / milli,
             .electronSigmaXUm = electrons("sigma_x"),
             .electronSigmaZUm = electrons("sigma_z"),
             .electronDivergenceXUrad = electrons("sigma_divergence_x"),
             .electronDivergenceZUrad = electrons("sigma_divergence_z"),
             .deflection = node.number("K"),
             .periodMm = node.number("period_length") / milli,
             .periods = node.count("periods_number"),
             .apertureUrad = node.number("maxangle_urad"),
             .hasPhotonSize = !node.is("flag_size", 0),
             .isBackPropagated = node.is("flag_size", 2)};
    if (node.is("set_at_resonance", 0)) return s;
    // On resonance, the aperture is three standard deviations of the central cone.
    const double gamma = s.ringEnergyGev * gammaPerGev;
    const double wavelengthM =
        s.periodMm * milli * (1 + s.deflection * s.deflection / 2) / (2 * gamma * gamma * node.number("harmonic"));
    s.energyEv = hcEvM / wavelengthM;
    s.apertureUrad = 3 * 0.69 * std::sqrt(wavelengthM / (s.periods * s.periodMm * milli)) / micro;
    return s;
}

Source rayFile(const OasysNode& node) {
    return {.kind = SourceKind::RayFile, .file = node.path("beam_file_name")};
}

Source gaussianUndulator(const OasysNode& node) {
    return {.kind = SourceKind::GaussianUndulator,
            .energyEv = node.number("energy"),
            .bandwidthEv = node.number("delta_e"),
            .electronSigmaXUm = node.lengthM("sigma_x") / micro,
            .electronSigmaZUm = node.lengthM("sigma_z") / micro,
            .electronDivergenceXUrad = node.number("sigma_divergence_x") / micro,
            .electronDivergenceZUrad = node.number("sigma_divergence_z") / micro,
            .lengthM = node.number("undulator_length")};
}

const std::map<std::string, Source (*)(const OasysNode&)> readers{
    {"GeometricalSource", geometric},         {"BendingMagnet", bendingMagnet}, {"Wiggler", wiggler},
    {"UndulatorGaussian", gaussianUndulator}, {"UndulatorFull", fullUndulator}, {"BeamFileReader", rayFile}};

} // namespace

double OasysNode::number(const std::string& key, std::size_t index, double fallBack) const {
    const auto found = settings.find(key);
    if (found == settings.end() || index >= found->second.size()) return fallBack;
    const auto& value = found->second[index];
    if (const auto* number = std::get_if<double>(&value))
        return parseNumber(formatNumber(*number), file, Message::plain(key));
    return text(key, index).empty() ? fallBack : parseNumber(text(key, index), file, Message::plain(key));
}

int OasysNode::count(const std::string& key, std::size_t index) const {
    return static_cast<int>(std::clamp(number(key, index), -1e9, 1e9));
}

std::string OasysNode::text(const std::string& key, std::size_t index) const {
    const auto found = settings.find(key);
    const auto* text = found == settings.end() || index >= found->second.size()
                           ? nullptr
                           : std::get_if<std::string>(&found->second[index]);
    return text ? *text : "";
}

std::filesystem::path OasysNode::path(const std::string& key, std::size_t index) const {
    return resolveFile(file.parent_path(), text(key, index).empty() ? key : text(key, index));
}

void OasysNode::allow(const std::string& key, double most, const std::string& variable) const {
    const auto found = settings.find(key);
    for (std::size_t i = 0; found != settings.end() && i < found->second.size(); ++i)
        if (number(key, i) < 0 || number(key, i) > most) refuse(key, variable, i);
}

void OasysNode::refuse(const std::string& key, const std::string& variable, std::size_t index) const {
    throw InputError(TEXT("%1 = %2 is not supported; change it in OASYS, or choose another branch"),
                     variable.empty() ? key : key + " (" + variable + ')', number(key, index));
}

bool isOasysSource(const std::string& kind) {
    return readers.contains(kind) || shadow4SourceReader(kind);
}

bool namesNoAcceptance(const OasysNode& source) {
    const std::string name = source.text("optimize_file_name");
    return !source.kind.starts_with(shadow4Prefix) && source.is("optimize_source", 2) &&
           (name == "NONESPECIFIED" || name == "NONE SPECIFIED");
}

std::optional<Element> standInFor(const OasysNode& source) {
    std::string lacking;
    if (std::error_code ignored; !source.kind.starts_with(shadow4Prefix) &&
                                 (source.is("optimize_source", 1) || source.is("optimize_source_combo", 1)))
        lacking = "optimize_source = 1 (F_BOUND_SOUR)";
    else if (!source.kind.starts_with(shadow4Prefix) && source.is("optimize_source", 2) && !namesNoAcceptance(source) &&
             !exists(source.path("optimize_file_name"), ignored))
        lacking = "optimize_source = 2 (" + source.path("optimize_file_name").filename().string() + ')';
    if (lacking.empty()) return std::nullopt;
    return Element{.name = lacking.substr(0, lacking.find(' ')), .optic = Empty{.standsFor = lacking}, .distanceM = 0};
}

Source oasysSource(const OasysNode& node) {
    const auto fromShadow4 = shadow4SourceReader(node.kind);
    Source source = (fromShadow4 ? fromShadow4 : readers.at(node.kind))(node);
    if (source.kind == SourceKind::RayFile) return source;
    node.allow("optimize_source", 2);
    node.allow("optimize_source_combo", 2);
    if (std::error_code ignored; !fromShadow4 && node.is("optimize_source", 2) &&
                                 std::filesystem::exists(node.path("optimize_file_name"), ignored))
        setAcceptance(source, readAcceptance(node.path("optimize_file_name")), metresPer(node.unit));
    if (node.kind != "shadow4.OWGrid") source.rays = node.count("number_of_rays");
    source.seed = std::abs(node.count("seed"));
    sourceSchema().validate(source);
    return source;
}

} // namespace skybeam::beamline

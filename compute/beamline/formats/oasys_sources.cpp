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
    node.allow("photon_energy_distribution", 3);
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
    v.set("FSOURCE_DEPTH", node.number("depth") + 1);
    setAngles(node, v);
    setSpectrum(node, v);
    return sourceFrom(v, node.unit);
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
    Source s = ringSource(node, SourceKind::BendingMagnet, true);
    s.radiusM = node.number("magnetic_radius");
    s.fanMaxMrad = node.number("horizontal_half_divergence_from") / milli;
    s.fanMinMrad = -node.number("horizontal_half_divergence_to") / milli;
    s.elevationMaxMrad = node.number("max_vertical_half_divergence_from") / milli;
    s.elevationMinMrad = -node.number("max_vertical_half_divergence_to") / milli;
    return s;
}

Source wiggler(const OasysNode& node) {
    node.allow("type_combo", 1);
    node.allow("shift_x_flag");
    node.allow("shift_betax_flag");
    Source s = ringSource(node, SourceKind::Wiggler, node.is("use_emittances_combo", 1));
    s.periods = node.count("number_of_periods");
    if (node.is("type_combo", 1)) {
        s.wigglerField = WigglerField::FieldTable;
        s.file = node.path("file_with_b_vs_y");
    } else {
        s.deflection = node.number("k_value");
        s.periodMm = node.number("id_period") / milli;
    }
    return s;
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

const std::map<std::string, Source (*)(const OasysNode&)> readers{{"GeometricalSource", geometric},
                                                                  {"BendingMagnet", bendingMagnet},
                                                                  {"Wiggler", wiggler},
                                                                  {"UndulatorGaussian", gaussianUndulator}};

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

void OasysNode::allow(const std::string& key, double most) const {
    if (number(key) < 0 || number(key) > most)
        throw InputError(TEXT("%1 = %2 is not supported; change it in OASYS, or choose another branch"), key,
                         number(key));
}

bool isOasysSource(const std::string& kind) {
    return readers.contains(kind);
}

Source oasysSource(const OasysNode& node) {
    Source source = readers.at(node.kind)(node);
    source.rays = node.count("number_of_rays");
    source.seed = std::abs(node.count("seed"));
    sourceSchema().validate(source);
    return source;
}

} // namespace skybeam::beamline

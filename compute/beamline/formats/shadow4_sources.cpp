// The sources of shadow4, in OASYS 1 and 2. All their lengths are in metres.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/beamline/model/resonance.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

struct ElectronMoments {
    double xx = 0, xa = 0, aa = 0; ///< Of the offset x and the angle a.
};

/// `plane` is h or v.
ElectronMoments electronMoments(const OasysNode& node, const std::string& plane) {
    const auto given = [&](const char* name) { return node.number("electron_beam_" + (name + ('_' + plane))); };
    const std::string x = plane == "h" ? "x" : "y";
    switch (node.count("type_of_properties")) {
    case 0:
        return {node.number("moment_" + x + x), node.number("moment_" + x + x + 'p'),
                node.number("moment_" + x + 'p' + x + 'p')};
    case 1: return {std::pow(given("size"), 2), 0, std::pow(given("divergence"), 2)};
    case 2: {
        const double offset = given("eta") * node.number("electron_energy_spread");
        const double angle = given("etap") * node.number("electron_energy_spread");
        const double emittance = given("emittance");
        if (!(given("beta") > 0)) node.refuse("electron_beam_beta_" + plane);
        return {emittance * given("beta") + offset * offset, -emittance * given("alpha") + offset * angle,
                emittance * (1 + std::pow(given("alpha"), 2)) / given("beta") + angle * angle};
    }
    default: return {};
    }
}

/// shadow4's Gaussian undulator takes the sizes at its centre, and leaves out their correlation with the angles.
Source electronSource(const OasysNode& node, SourceKind kind) {
    node.allow("type_of_properties", 3);
    for (const char* key : {"epsi_dx", "epsi_dz"})
        if (!node.is(key, 0)) node.refuse(key);
    Source s{.kind = kind,
             .ringEnergyGev = node.number("electron_energy_in_GeV"),
             .currentMa = node.number("ring_current") / milli};
    const auto setPlane = [&](const char* plane, double& sigmaUm, double& divergenceUrad, double& waistM) {
        const ElectronMoments m = electronMoments(node, plane);
        waistM = m.aa > 0 && kind != SourceKind::GaussianUndulator ? m.xa / m.aa : 0;
        sigmaUm = std::sqrt(std::max(0.0, m.xx - waistM * m.xa)) / micro;
        divergenceUrad = std::sqrt(m.aa) / micro;
    };
    setPlane("h", s.electronSigmaXUm, s.electronDivergenceXUrad, s.waistXM);
    setPlane("v", s.electronSigmaZUm, s.electronDivergenceZUrad, s.waistZM);
    return s;
}

/// An energy, or a wavelength in ångström.
double photonEv(const OasysNode& node, const std::string& key) {
    node.allow("units", 1);
    if (!(node.number(key) > 0)) node.refuse(key);
    return node.is("units", 1) ? hcEvM / (node.number(key) * mPerAngstrom) : node.number(key);
}

void setShadow4Energies(const OasysNode& node, Source& s) {
    node.allow("photon_energy_distribution", 5);
    const int kind = node.count("photon_energy_distribution");
    if (kind >= 4) node.allow("units");
    if (kind == 0) s.energyEv = photonEv(node, "single_line_value");
    if (kind == 1 || kind == 3) {
        node.allow("number_of_lines", 9);
        for (int i = 1; i <= node.count("number_of_lines") + 1; ++i)
            s.lines += (i > 1 ? " " : "") + formatNumber(photonEv(node, "line_value_" + std::to_string(i))) +
                       (kind == 3 ? ':' + formatNumber(node.number("line_int_" + std::to_string(i))) : "");
    } else if (kind == 2) {
        const double fromEv = photonEv(node, "uniform_minimum");
        const double toEv = photonEv(node, "uniform_maximum");
        // Ours is even in energy, which only in a narrow band is even in wavelength as well.
        if (std::abs(toEv / fromEv - 1) > 0.02) node.allow("units");
        s.energyEv = (fromEv + toEv) / 2;
        s.bandwidthEv = std::abs(toEv - fromEv);
    } else if (kind == 4) {
        s.energyEv = photonEv(node, "gaussian_central_value");
        s.sigmaEv = node.number("gaussian_sigma");
        s.bandwidthEv = std::min(12 * s.sigmaEv, 1.999 * s.energyEv);
    } else if (kind == 5) {
        s.spectrumFile = node.path("user_defined_file");
    }
}

Source shadow4Geometric(const OasysNode& node) {
    node.allow("spatial_type", 3);
    node.allow("depth", 2);
    node.allow("angular_distribution", 4);
    const auto millionths = [&](const char* key) { return node.number(key) / micro; };
    Source s{.profile = static_cast<Profile>(node.count("spatial_type")),
             .depth = static_cast<Depth>(node.count("depth")),
             .coherent = node.is("coherent_beam", 1),
             .sShare = node.number("polarization_degree", 0, 1),
             .phaseDeg = node.number("phase_diff")};
    s.sigmaXUm = millionths("gauss_sigma_x");
    s.sigmaZUm = millionths("gauss_sigma_z");
    s.widthUm = s.profile == Profile::Ellipse ? 2 * millionths("ell_semiaxis_x") : millionths("rect_width");
    s.heightUm = s.profile == Profile::Ellipse ? 2 * millionths("ell_semiaxis_z") : millionths("rect_height");
    s.depthMm = node.number(s.depth == Depth::Gaussian ? "sigma_y" : "source_depth_y") / milli;
    const int angles = node.count("angular_distribution");
    s.spread = angles < 2 ? Spread::Flat : angles == 3 ? Spread::Cone : Spread::Gaussian;
    s.divergenceXUrad = angles == 2 ? millionths("horizontal_sigma_x") : 0;
    s.divergenceZUrad = angles == 2 ? millionths("vertical_sigma_z") : 0;
    s.xMinUrad = -millionths("horizontal_div_x_minus");
    s.xMaxUrad = millionths("horizontal_div_x_plus");
    s.zMinUrad = -millionths("vertical_div_z_minus");
    s.zMaxUrad = millionths("vertical_div_z_plus");
    s.coneMinUrad = millionths("cone_internal_half_aperture");
    s.coneMaxUrad = millionths("cone_external_half_aperture");
    setShadow4Energies(node, s);
    return s;
}

Source shadow4Grid(const OasysNode& node) {
    if (!node.is("coordinates", 0)) node.refuse("coordinates");
    for (const char* key : {"real_space_center_x", "real_space_center_z"})
        if (!node.is(key, 0)) node.refuse(key);
    const auto edgeUrad = [&](const std::string& axis, double side) {
        const double halfWidth =
            node.number("direction_space_points_" + axis) > 1 ? node.number("direction_space_width_" + axis) / 2 : 0;
        return (node.number("direction_space_center_" + axis) + side * halfWidth) / micro;
    };
    return {.energyEv = photonEv(node, "single_line_value"),
            .profile = Profile::Rectangle,
            .widthUm = node.number("real_space_width_x") / micro,
            .heightUm = node.number("real_space_width_z") / micro,
            .spread = Spread::Flat,
            .xMinUrad = edgeUrad("x", -1),
            .xMaxUrad = edgeUrad("x", 1),
            .zMinUrad = edgeUrad("z", -1),
            .zMaxUrad = edgeUrad("z", 1),
            .coherent = node.is("coherent_beam", 1),
            .sShare = node.number("polarization_degree", 0, 1),
            .phaseDeg = node.number("polarization_phase_deg"),
            .sampling = Sampling::WholeGrid,
            .gridX = node.count("real_space_points_x"),
            .gridZ = node.count("real_space_points_z"),
            .gridVx = node.count("direction_space_points_x"),
            .gridVz = node.count("direction_space_points_z")};
}

Source shadow4Magnet(const OasysNode& node) {
    constexpr double teslaMetresPerGev = 3.33564095;
    Source s = electronSource(node, SourceKind::BendingMagnet);
    if (node.is("magnetic_field", 0)) node.refuse("magnetic_field");
    s.radiusM = -teslaMetresPerGev * s.ringEnergyGev / node.number("magnetic_field");
    s.fanMaxMrad = std::abs(node.number("divergence")) / 2 / milli;
    s.fanMinMrad = -s.fanMaxMrad;
    s.softFan = true;
    s.energyMinEv = node.number("emin");
    s.energyMaxEv = node.number("emax");
    return s;
}

Source shadow4Wiggler(const OasysNode& node) {
    node.allow("magnetic_field_source", 1);
    node.allow("shift_x_flag", 5);
    node.allow("shift_betax_flag", 5);
    Source s = electronSource(node, SourceKind::Wiggler);
    s.energyMinEv = node.number("e_min");
    s.energyMaxEv = node.number("e_max");
    s.angleZero = static_cast<OrbitZero>(node.count("shift_betax_flag"));
    s.placeZero = static_cast<OrbitZero>(node.count("shift_x_flag"));
    s.angleShiftMrad = node.number("shift_betax_value") / milli;
    s.placeShiftUm = node.number("shift_x_value") / micro;
    if (node.is("magnetic_field_source", 1)) {
        s.wigglerField = WigglerField::FieldTable;
        s.file = node.path("file_with_b_vs_y");
        s.periods = 1;
    } else {
        s.deflection = node.number("k_value");
        s.reversesField = true;
        s.periodMm = node.number("id_period") / milli;
        s.periods = node.count("number_of_periods");
    }
    if (node.is("optim_method", 0)) return s;
    s.acceptance = Acceptance::Slit;
    s.acceptanceDistanceM = node.number("optim_slit_d");
    for (std::size_t i = 0; i < 4; ++i) {
        const std::string axis = i < 2 ? "x" : "z";
        s.acceptanceUm[i] = (node.number("optim_slit_center_" + axis) +
                             (i % 2 == 0 ? -0.5 : 0.5) * node.number("optim_slit_gap_" + axis)) /
                            micro;
    }
    return s;
}

/// How much the electrons' energy spread widens the cone (Tanaka and Kitamura 2009), for 2 pi n N times that spread.
double coneWidening(double x) {
    return x < 1e-3
               ? 1
               : std::sqrt(2 * x * x / (std::expm1(-2 * x * x) + std::sqrt(twoPi) * x * std::erf(std::sqrt(2) * x)));
}

/// What the energy spread adds to one electron's light is added to the electrons' sizes, which gives the same rays.
Source shadow4GaussianUndulator(const OasysNode& node) {
    Source s = electronSource(node, SourceKind::GaussianUndulator);
    s.energyEv = node.number("energy");
    s.bandwidthEv = node.number("delta_e");
    s.lengthM = node.number("undulator_length");
    const double periodM = node.number("period_length", 0, 0.02);
    const double harmonic = node.number("harmonic_number", 0, 1);
    if (node.is("flag_energy_spread", 1)) {
        const double x = twoPi * harmonic * s.lengthM / periodM * node.number("electron_energy_spread");
        const double moreUm =
            photonSizeUm(s.energyEv, s.lengthM) * std::sqrt(std::max(0.0, std::pow(coneWidening(x / 4), 4.0 / 3) - 1));
        const double moreUrad =
            0.69 * std::sqrt(hcEvM / s.energyEv / s.lengthM * std::max(0.0, std::pow(coneWidening(x), 2) - 1)) / micro;
        for (double* sizeUm : {&s.electronSigmaXUm, &s.electronSigmaZUm}) *sizeUm = std::hypot(*sizeUm, moreUm);
        for (double* angleUrad : {&s.electronDivergenceXUrad, &s.electronDivergenceZUrad})
            *angleUrad = std::hypot(*angleUrad, moreUrad);
    }
    // The flux is for 0.1 % of bandwidth. The widget starts with 1e10, which means nothing.
    double flux = node.is("flux_central_cone", 1e10) ? 0 : node.number("flux_central_cone");
    if (node.is("flag_autoset_flux_central_cone", 1))
        flux = centralConeFlux(resonantK(s.energyEv / harmonic, periodM, s.ringEnergyGev),
                               node.count("harmonic_number"), s.lengthM / periodM, s.currentMa);
    s.photonsPerS = flux * s.bandwidthEv / (milli * s.energyEv);
    return s;
}

Source shadow4Undulator(const OasysNode& node) {
    node.allow("flag_size", 2);
    node.allow("flag_energy_spread", 1);
    Source s = electronSource(node, SourceKind::Undulator);
    if (node.is("flag_energy_spread", 1)) s.energySpread = node.number("electron_energy_spread");
    s.deflection = node.number("K_vertical");
    s.periodMm = node.number("period_length") / milli;
    // A count that comes from a length over a period is seldom whole.
    s.periods = static_cast<int>(std::clamp(std::round(node.number("number_of_periods")), 0.0, 1e6));
    if (std::abs(node.number("number_of_periods") - s.periods) > 0.005 * s.periods) node.refuse("number_of_periods");
    s.hasPhotonSize = !node.is("flag_size", 0);
    s.isBackPropagated = node.is("flag_size", 2);
    const bool isLine = node.is("is_monochromatic", 1);
    if (node.is("set_at_resonance", 0)) {
        s.energyEv = isLine ? node.number("photon_energy") : (node.number("emin") + node.number("emax")) / 2;
        s.bandwidthEv = isLine ? 0 : node.number("emax") - node.number("emin");
        s.apertureUrad = node.number("maxangle") / micro;
        return s;
    }
    const double gamma = s.ringEnergyGev * gammaPerGev;
    const double wavelengthM =
        s.periodMm * milli * (1 + s.deflection * s.deflection / 2) / (2 * gamma * gamma * node.number("harmonic"));
    s.energyEv = hcEvM / wavelengthM;
    s.bandwidthEv = isLine ? 0 : node.number("delta_e");
    s.apertureUrad = 3 * 0.69 * std::sqrt(wavelengthM / (s.periods * s.periodMm * milli)) / micro;
    return s;
}

} // namespace

Source (*shadow4SourceReader(const std::string& kind))(const OasysNode&) {
    static const std::map<std::string, Source (*)(const OasysNode&)> known{
        {"shadow4.OWGeometrical", shadow4Geometric},
        {"shadow4.OWGrid", shadow4Grid},
        {"shadow4.OWBendingMagnet", shadow4Magnet},
        {"shadow4.OWWiggler", shadow4Wiggler},
        {"shadow4.OWUndulatorGaussian", shadow4GaussianUndulator},
        {"shadow4.OWUndulator", shadow4Undulator}};
    return known.contains(kind) ? known.at(kind) : nullptr;
}

} // namespace skybeam::beamline

// XOPPY's nodes for spectra and power, up to OASYS1-XOPPY of January 2026. Most of their lengths are in metres.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

bool isXoppyWiggler(const std::string& kind) {
    return kind == "xoppy.OWxwiggler" || kind == "xoppy.OWwiggler_radiation";
}

/// Of a source's first and last energy, and of their count.
std::array<const char*, 3> rangeKeysOf(const OasysNode& node) {
    if (node.kind == "xoppy.OWws") return {"EMIN", "EMAX", "NEE"};
    if (node.kind == "xoppy.OWbm" || node.kind == "xoppy.OWxwiggler")
        return {"PHOT_ENERGY_MIN", "PHOT_ENERGY_MAX", "NPOINTS"};
    return {"PHOTONENERGYMIN", "PHOTONENERGYMAX", "PHOTONENERGYPOINTS"};
}

/// Rays take the odd harmonic that lies nearest the middle of the node's range.
double harmonicEv(const OasysNode& node, const Source& s) {
    const double gamma = s.ringEnergyGev * gammaPerGev;
    const double firstEv = 2 * gamma * gamma * hcEvM / (s.periodMm * milli) /
                           (1 + std::pow(std::hypot(s.deflection, s.horizontalDeflection), 2) / 2);
    const double middleEv = (node.number("PHOTONENERGYMIN") + node.number("PHOTONENERGYMAX")) / 2;
    return firstEv * std::clamp(2 * std::floor(middleEv / firstEv / 2) + 1, 1.0, 15.0);
}

BranchLine xoppyUndulator(const OasysNode& node) {
    node.allow("MASK_FLAG");
    node.allow("SETRESONANCE");
    if (!node.is("KH", 0) && std::abs(std::abs(node.number("KPHASE")) - pi / 2) > 0.01) node.refuse("KPHASE");
    const double share = node.is("USEEMITTANCES", 0) ? 0 : 1;
    Source s{.kind = SourceKind::Undulator,
             .ringEnergyGev = node.number("ELECTRONENERGY"),
             .currentMa = node.number("ELECTRONCURRENT") / milli,
             .energySpread = share * node.number("ELECTRONENERGYSPREAD"),
             .electronSigmaXUm = share * node.number("ELECTRONBEAMSIZEH") / micro,
             .electronSigmaZUm = share * node.number("ELECTRONBEAMSIZEV") / micro,
             .electronDivergenceXUrad = share * node.number("ELECTRONBEAMDIVERGENCEH") / micro,
             .electronDivergenceZUrad = share * node.number("ELECTRONBEAMDIVERGENCEV") / micro,
             .deflection = node.number("KV"),
             .horizontalDeflection = node.number("KH"),
             .periodMm = node.number("PERIODID") / milli,
             .periods = static_cast<int>(std::clamp(std::round(node.number("NPERIODS")), 0.0, 1e6))};
    sourceSchema().validate(s);
    s.energyEv = harmonicEv(node, s);
    s.bandwidthEv = s.energyEv / 1000;
    const Screen slit{.widthUm = node.number("GAPH") / micro,
                      .heightUm = node.number("GAPV") / micro,
                      .centreXUm = node.number("GAPH_CENTER") / micro,
                      .centreZUm = node.number("GAPV_CENTER") / micro};
    return {.source = s, .elements = {{.optic = slit, .distanceM = node.number("DISTANCE")}}};
}

BranchLine xoppyMagnet(const OasysNode& node) {
    constexpr double teslaMetresPerGev = 3.33564095;
    if (!node.is("VER_DIV", 0) && !node.is("VER_DIV", 2)) node.refuse("VER_DIV");
    Source s{.kind = SourceKind::BendingMagnet,
             .ringEnergyGev = node.number("BEAM_ENERGY_GEV"),
             .currentMa = node.number("CURRENT_A") / milli,
             .electronSigmaXUm = 0,
             .electronSigmaZUm = 0,
             .electronDivergenceXUrad = 0,
             .electronDivergenceZUrad = 0,
             .energyMinEv = node.number("PHOT_ENERGY_MIN"),
             .energyMaxEv = node.number("PHOT_ENERGY_MAX"),
             .fanMinMrad = -node.number("HOR_DIV_MRAD") / 2,
             .fanMaxMrad = node.number("HOR_DIV_MRAD") / 2};
    s.radiusM = node.is("RB_CHOICE", 0) ? node.number("MACHINE_R_M")
                                        : teslaMetresPerGev * s.ringEnergyGev / node.number("BFIELD_T");
    if (node.is("VER_DIV", 2))
        std::tie(s.elevationMinMrad, s.elevationMaxMrad) = std::pair(node.number("PSI_MIN"), node.number("PSI_MAX"));
    return {.source = s};
}

/// XOPPY's wigglers have a beam of no size.
Source xoppyWigglerOf(const OasysNode& node, const char* energyKey, const char* periodsKey) {
    if (node.number(periodsKey) != node.count(periodsKey)) node.refuse(periodsKey);
    const auto [fromKey, toKey, pointsKey] = rangeKeysOf(node);
    return {.kind = SourceKind::Wiggler,
            .ringEnergyGev = node.number(energyKey),
            .electronSigmaXUm = 0,
            .electronSigmaZUm = 0,
            .electronDivergenceXUrad = 0,
            .electronDivergenceZUrad = 0,
            .energyMinEv = node.number(fromKey),
            .energyMaxEv = node.number(toKey),
            .periods = node.count(periodsKey)};
}

/// The nodes Wiggler and Wiggler Radiation take the whole fan.
BranchLine xoppyWiggler(const OasysNode& node) {
    const bool isRadiation = node.kind == "xoppy.OWwiggler_radiation";
    node.allow("FIELD", isRadiation ? 1 : 2);
    node.allow("POLARIZATION");
    node.allow("SHIFT_X_FLAG", 5);
    node.allow("SHIFT_BETAX_FLAG", 5);
    Source s = xoppyWigglerOf(node, isRadiation ? "ELECTRONENERGY" : "ENERGY", "NPERIODS");
    s.currentMa = isRadiation ? node.number("ELECTRONCURRENT") / milli : node.number("CURRENT");
    s.wigglerField =
        std::array{WigglerField::Sinusoid, WigglerField::FieldTable, WigglerField::Harmonics}[node.count("FIELD")];
    if (s.wigglerField == WigglerField::Sinusoid)
        s.deflection = node.number(isRadiation ? "KV" : "K");
    else
        s.file = node.path("FILE");
    if (s.wigglerField != WigglerField::FieldTable)
        s.periodMm = node.number(isRadiation ? "PERIODID" : "ULAMBDA") / milli;
    s.angleZero = static_cast<OrbitZero>(node.count("SHIFT_BETAX_FLAG"));
    s.placeZero = static_cast<OrbitZero>(node.count("SHIFT_X_FLAG"));
    s.angleShiftMrad = node.number("SHIFT_BETAX_VALUE") / milli;
    s.placeShiftUm = node.number("SHIFT_X_VALUE") / micro;
    return {.source = s};
}

/// WS has its period in cm, and a slit in mm; or in mrad, if its distance is 0.
BranchLine xoppyWs(const OasysNode& node) {
    node.allow("KX");
    Source s = xoppyWigglerOf(node, "ENERGY", "N");
    s.currentMa = node.number("CUR");
    s.deflection = node.number("KY");
    s.periodMm = node.number("PERIOD") * centi / milli;
    s.angleZero = s.placeZero = OrbitZero::Middle;
    constexpr double farM = 1000;
    const double umPerUnit = (node.is("D", 0) ? farM : 1) * milli / micro;
    const Screen slit{.widthUm = node.number("XPS") * umPerUnit,
                      .heightUm = node.number("YPS") * umPerUnit,
                      .centreXUm = node.number("XPC") * umPerUnit,
                      .centreZUm = node.number("YPC") * umPerUnit};
    return {.source = s, .elements = {{.optic = slit, .distanceM = node.is("D", 0) ? farM : node.number("D")}}};
}

/// The node gives its filters and mirrors no places, so they stand a metre apart. Mirrors deflect upwards.
BranchLine xoppyPower(const OasysNode& node) {
    node.allow("SOURCE");
    node.allow("NELEMENTS", 4);
    BranchLine line;
    for (int i = 1; i <= node.count("NELEMENTS") + 1; ++i) {
        const std::string stem = "EL" + std::to_string(i) + '_';
        node.allow(stem + "FLAG", 1);
        const Material material{std::string(trim(node.text(stem + "FOR"))),
                                trim(node.text(stem + "DEN")) == "?" ? 0 : node.number(stem + "DEN")};
        Element& e = line.elements.emplace_back(Element{.name = material.formula, .distanceM = 1});
        if (node.is(stem + "FLAG", 0))
            e.optic = Screen{.opening = Opening::Open,
                             .absorbs = true,
                             .material = material,
                             .thicknessUm = node.number(stem + "THI") * milli / micro};
        else
            e.optic = Mirror{.glancing = {node.number(stem + "ANG")},
                             .coating = {.kind = CoatingKind::Single,
                                         .material = material,
                                         .surfaceRoughnessNm = node.number(stem + "ROU") * mPerAngstrom / nano}};
    }
    return line;
}

} // namespace

bool isXoppySource(const std::string& kind) {
    return kind == "xoppy.OWundulator_spectrum" || kind == "xoppy.OWundulator_power_density" ||
           kind == "xoppy.OWundulator_radiation" || kind == "xoppy.OWbm" || kind == "xoppy.OWws" ||
           isXoppyWiggler(kind);
}

bool isXoppyElement(const std::string& kind) {
    return kind == "xoppy.OWxpower";
}

BranchLine xoppyPart(const OasysNode& node) {
    const BranchLine part = isXoppyElement(node.kind)   ? xoppyPower(node)
                            : node.kind == "xoppy.OWbm" ? xoppyMagnet(node)
                            : node.kind == "xoppy.OWws" ? xoppyWs(node)
                            : isXoppyWiggler(node.kind) ? xoppyWiggler(node)
                                                        : xoppyUndulator(node);
    sourceSchema().validate(part.source);
    for (const Element& element : part.elements) elementSchema().validate(element);
    return part;
}

Settings xoppyRange(const OasysNode& source) {
    const auto [fromKey, toKey, pointsKey] = rangeKeysOf(source);
    Settings range;
    if (!source.settings.contains(fromKey)) return range;
    range.add("spectrum.from_ev", source.number(fromKey), source.file);
    range.add("spectrum.to_ev", source.number(toKey), source.file);
    range.add("spectrum.points", std::int64_t{std::max(source.count(pointsKey), 2)}, source.file);
    return range;
}

/// The harmless ones choose XOPPY's method, its grids, its plots and its files.
OasysSettings xoppySettings(const std::string& kind) {
    const auto listed = [](std::string_view names) {
        const auto words = splitWords(names);
        return std::vector<std::string>(words.begin(), words.end());
    };
    OasysSettings settings{.harmless =
                               listed("savedWidgetGeometry controlAreaVisible __version__ view_type METHOD "
                                      "HSLITPOINTS VSLITPOINTS H5_FILE_DUMP FILE_DUMP HARMONICNUMBER MASK_H_MAX "
                                      "MASK_H_MIN MASK_V_MAX MASK_V_MIN MASK_ROT_H_DEG MASK_ROT_V_DEG "
                                      "MACHINE_NAME LOG_CHOICE PSI_MRAD_PLOT PSI_NPOINTS TYPE_CALC ENER_MIN "
                                      "ENER_MAX ENER_N SOURCE_FILE PLOT_SETS MATERIAL_CONSTANT_LIBRARY_FLAG "
                                      "DABAX_F1F2_FILE_INDEX DABAX_CROSSSEC_FILE_INDEX NTRAJPOINTS NXP NYP")};
    if (isXoppyElement(kind)) {
        settings.honoured = {"NELEMENTS"};
        settings.refused = {"SOURCE"};
        for (const std::string stem : {"EL1_", "EL2_", "EL3_", "EL4_", "EL5_"})
            for (const char* key : {"FOR", "FLAG", "THI", "ANG", "ROU", "DEN"}) settings.honoured.push_back(stem + key);
    } else if (kind == "xoppy.OWbm") {
        settings.honoured =
            listed("BEAM_ENERGY_GEV BFIELD_T CURRENT_A HOR_DIV_MRAD MACHINE_R_M NPOINTS PHOT_ENERGY_MAX "
                   "PHOT_ENERGY_MIN PSI_MAX PSI_MIN RB_CHOICE VER_DIV");
    } else if (kind == "xoppy.OWws") {
        settings.honoured = listed("CUR D EMAX EMIN ENERGY KY N NEE PERIOD XPC XPS YPC YPS");
        settings.refused = {"KX"};
    } else if (kind == "xoppy.OWxwiggler") {
        settings.honoured =
            listed("CURRENT ENERGY FIELD FILE K NPERIODS NPOINTS PHOT_ENERGY_MAX PHOT_ENERGY_MIN ULAMBDA");
    } else if (kind == "xoppy.OWwiggler_radiation") {
        settings.honoured =
            listed("ELECTRONCURRENT ELECTRONENERGY FIELD FILE KV NPERIODS PERIODID PHOTONENERGYMAX "
                   "PHOTONENERGYMIN PHOTONENERGYPOINTS SHIFT_BETAX_FLAG SHIFT_BETAX_VALUE SHIFT_X_FLAG SHIFT_X_VALUE");
        settings.refused = {"POLARIZATION"};
        std::ranges::copy(listed("CONVOLUTION DISTANCE PASSEPARTOUT bm_divergence bm_magnetic_field bm_magnetic_radius "
                                 "h5_entry_name h5_file h5_initialize h5_parameters"),
                          std::back_inserter(settings.harmless));
    } else {
        settings.honoured =
            listed("DISTANCE ELECTRONBEAMDIVERGENCEH ELECTRONBEAMDIVERGENCEV ELECTRONBEAMSIZEH "
                   "ELECTRONBEAMSIZEV ELECTRONCURRENT ELECTRONENERGY ELECTRONENERGYSPREAD GAPH GAPH_CENTER "
                   "GAPV GAPV_CENTER KH KPHASE KV NPERIODS PERIODID PHOTONENERGYMAX PHOTONENERGYMIN "
                   "PHOTONENERGYPOINTS USEEMITTANCES");
        settings.refused = {"MASK_FLAG", "SETRESONANCE"};
    }
    return settings;
}

} // namespace skybeam::beamline

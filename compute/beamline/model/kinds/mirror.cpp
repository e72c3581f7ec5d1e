#include "compute/beamline/model/element.h"

namespace skybeam::beamline {

Fields<Coating> coatingFields() {
    const std::array units{"1/m", "1/m²", "1/m³"};
    const std::array labels{TEXT("Grading, linear"), TEXT("Grading, square"), TEXT("Grading, cubic")};
    return {row("coating", &Coating::kind, "", TEXT("Coating"), TEXT("Without one, every ray is reflected in full."))
                .choices({{"none", TEXT("Perfect")},
                          {"single", TEXT("One material")},
                          {"multilayer", TEXT("Multilayer")},
                          {"multilayer_file", TEXT("Multilayer file")},
                          {"constants", TEXT("δ and β")},
                          {"angle_table", TEXT("Table over angle")},
                          {"energy_table", TEXT("Table over energy")}}),
            when<Coating>("coating", {"single"},
                          {within(&Coating::material, materialFields("coating_", TEXT("Material")))}),
            when<Coating>(
                "coating", {"constants"},
                {row("delta", &Coating::delta, "", TEXT("δ"), TEXT("The refractive index is 1 - δ + iβ.")),
                 row("beta", &Coating::beta, "", TEXT("β"), TEXT("The refractive index is 1 - δ + iβ.")).atLeast(0)}),
            when<Coating>(
                "coating", {"multilayer"},
                {within(&Coating::upper, formulaFields("upper_", TEXT("Upper layer"))),
                 within(&Coating::lower, formulaFields("lower_", TEXT("Lower layer"))),
                 within(&Coating::substrate, formulaFields("substrate_", TEXT("Substrate"))),
                 row("layer_pairs", &Coating::pairs, "", TEXT("Pairs"), TEXT("The count of periods.")).range(1, 2000),
                 row("layer_period_nm", &Coating::periodNm, "nm", TEXT("Period"), TEXT("The thickness of one pair."))
                     .positive(),
                 row("lower_share", &Coating::lowerShare, "", TEXT("Lower share"),
                     TEXT("The lower layer's part of a period."))
                     .range(0, 1)
                     .step(0.01),
                 row("roughness_nm", &Coating::roughnessNm, "nm", TEXT("Roughness"),
                     TEXT("The rms width of the interfaces."))
                     .atLeast(0)
                     .step(0.05)}),
            advancedWhen<Coating>(
                "coating", {"multilayer"},
                {numbered<Coating>(
                     units.size(),
                     [&](std::size_t i) {
                         return row("grading_per_m" + std::to_string(i + 1), &Coating::grading, i, units[i], labels[i],
                                    TEXT("A coefficient of the period's relative change, as a polynomial in y."));
                     }),
                 row("own_upper_roughness", &Coating::ownUpperRoughness, "", TEXT("Two roughnesses"),
                     TEXT("The interface under the upper layer has a roughness of its own."))}),
            row("upper_roughness_nm", &Coating::upperRoughnessNm, "nm", TEXT("Upper roughness"),
                TEXT("The rms width of the interface under the upper layer."))
                .atLeast(0)
                .step(0.05)
                .enabledWhen("own_upper_roughness", {"true"})
                .advanced(),
            row("multilayer_file", &Coating::multilayerFile, "", TEXT("Multilayer file"),
                TEXT("A file from SHADOW's pre_mlayer."))
                .enabledWhen("coating", {"multilayer_file"}),
            row("averaged", &Coating::averaged, "", TEXT("Mean of s and p"),
                TEXT("Gives both polarisations their mean reflectivity, and no phase."))
                .enabledWhen("coating", {"single", "multilayer", "multilayer_file", "constants"})
                .advanced(),
            row("coating_roughness_nm", &Coating::surfaceRoughnessNm, "nm", TEXT("Roughness"),
                TEXT("The rms height of the roughness, which lowers the reflectivity by the Névot-Croce factor."))
                .atLeast(0)
                .step(0.05)
                .enabledWhen("coating", {"single", "constants"}),
            when<Coating>("coating", {"angle_table", "energy_table"},
                          {row("reflectivity_file", &Coating::tableFile, "", TEXT("Reflectivity file"),
                               TEXT("The reflectivity of the intensity against the grazing angle in mrad, or the "
                                    "energy in eV. Its ends hold beyond it.")),
                           row("reflectivity_columns", &Coating::tableColumns, "", TEXT("Table's columns"),
                               TEXT("Where the headings do not say: the columns by name or number, with units, like "
                                    "angle=1 [deg], reflectivity=2."))
                               .advanced()})};
}

Fields<KbPair> kbFields() {
    return {row("second_grazing_mrad", &KbPair::secondGrazingMrad, "mrad", TEXT("Second angle"),
                TEXT("The second mirror's grazing angle."))
                .range(0.001, 1571),
            row("second_length_mm", &KbPair::secondLengthMm, "mm", TEXT("Second length"),
                TEXT("The second mirror's length; 0 makes it as long as the first."))
                .atLeast(0)
                .advanced(),
            row("elliptical", &KbPair::elliptical, "", TEXT("Elliptical"),
                TEXT("Elliptical cylinders, or else circular ones.")),
            advanced<KbPair>({row("pair_object_m", &KbPair::objectM, "m", TEXT("Object at"),
                                  TEXT("From the first focus to the middle of the pair; 0 takes the distance.")),
                              row("pair_image_m", &KbPair::imageM, "m", TEXT("Focus at"),
                                  TEXT("From the middle of the pair to its focus; 0 takes the image distance."))}),
            row("second_object_m", &KbPair::secondObjectM, "m", TEXT("Second object at"),
                TEXT("The same for the second mirror, where the beam is astigmatic; 0 takes the first's."))
                .advanced()};
}

std::vector<Element> surfacesOf(const KbPair& kb, const Element& element) {
    std::vector<Element> mirrors =
        halvesOf(element, Mirror{.outline = kb.outline, .heights = kb.heights, .coating = kb.coating}, 90);
    const double objectM = kb.objectM != 0 ? kb.objectM : element.distanceM;
    for (const int i : {0, 1}) {
        auto& mirror = mirrors[i].edit<Mirror>();
        const double fromMiddleM = (i - 0.5) * kb.pair.separationM;
        mirror.glancing.grazingMrad = i == 0 ? kb.glancing.grazingMrad : kb.secondGrazingMrad;
        mirror.figure = {.shape = kb.elliptical ? Shape::Ellipsoid : Shape::Sphere,
                         .curving = Curving::Tangential,
                         .design = Design::Foci,
                         .objectM = (i == 1 && kb.secondObjectM != 0 ? kb.secondObjectM : objectM) + fromMiddleM,
                         .imageM = (kb.imageM != 0 ? kb.imageM : element.imageDistanceM) - fromMiddleM,
                         .designGrazingMrad = mirror.glancing.grazingMrad};
        mirror.heights.seed ^= std::int64_t{i} << 32;
    }
    if (kb.secondLengthMm > 0) mirrors[1].edit<Outline>().lengthMm = kb.secondLengthMm;
    return mirrors;
}

} // namespace skybeam::beamline

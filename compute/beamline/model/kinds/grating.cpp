#include "compute/beamline/model/kinds/grating.h"

namespace skybeam::beamline {

Fields<Ruling> rulingFields() {
    const std::array units{"1/mm²", "1/mm³", "1/mm⁴", "1/mm⁵"};
    const std::array labels{TEXT("Linear term"), TEXT("Square term"), TEXT("Cubic term"), TEXT("Quartic term")};
    return {
        row("order", &Ruling::order, "", TEXT("Order"), TEXT("The inside orders are negative.")).step(1),
        row("mount", &Ruling::mount, "", TEXT("Tuning"),
            TEXT("What stays as typed when the grating is set to an energy."))
            .choices({{"untuned", TEXT("None")},
                      {"fixed_deviation", TEXT("Fixed deviation")},
                      {"rowland", TEXT("Rowland circle")},
                      {"fixed_incidence", TEXT("Fixed incidence")},
                      {"fixed_exit", TEXT("Fixed exit")}}),
        row("ruling", &Ruling::kind, "", TEXT("Ruling"), TEXT("How the lines are spaced."))
            .choices({{"even", TEXT("Even in projection")},
                      {"even_on_surface", TEXT("Even on the surface")},
                      {"varied", TEXT("Varied (VLS)")},
                      {"holographic", TEXT("Holographic")},
                      {"table", TEXT("Measured table")}}),
        row("grating_follows", &Ruling::followsSource, "", TEXT("Follows the source"),
            TEXT("Stays tuned to the photon energy of the source."))
            .enabledWhen("mount", {"fixed_deviation", "rowland", "fixed_incidence", "fixed_exit"}),
        row("grating_energy_ev", &Ruling::energyEv, "eV", TEXT("Tuned to"),
            TEXT("The energy that leaves along the axis."))
            .positive()
            .enabledWhen("grating_follows", {"false"}),
        row("lines_per_mm", &Ruling::linesPerMm, "1/mm", TEXT("Line density"), TEXT("At the pole."))
            .enabledWhen("ruling", {"even", "even_on_surface", "varied"}),
        row("grooves", &Ruling::grooves, "", TEXT("Grooves"),
            TEXT("Their profile, from which the efficiency is computed for a coating of one material."))
            .choices({{"lamellar", TEXT("Lamellar")},
                      {"blazed", TEXT("Blazed")},
                      {"sinusoidal", TEXT("Sinusoidal")},
                      {"typed", TEXT("Typed efficiency")},
                      {"unknown", TEXT("Unknown")}}),
        row("groove_depth_nm", &Ruling::depthNm, "nm", TEXT("Groove depth"),
            TEXT("From the top to the bottom. 0 takes the depth that suits the grating's angles."))
            .range(0, 1e4)
            .step(0.5)
            .enabledWhen("grooves", {"lamellar", "sinusoidal"}),
        row("groove_share", &Ruling::grooveShare, "", TEXT("Groove's share"),
            TEXT("The part of a period that is groove. The rest is land."))
            .range(0, 1)
            .step(0.05)
            .enabledWhen("grooves", {"lamellar"}),
        when<Ruling>("grooves", {"blazed"},
                     {row("blaze_deg", &Ruling::blazeDeg, "°", TEXT("Blaze angle"),
                          TEXT("Of the facet that faces the beam. 0 takes the blaze that suits the grating's angles."))
                          .range(0, 89)
                          .step(0.05),
                      row("antiblaze_deg", &Ruling::antiblazeDeg, "°", TEXT("Anti-blaze angle"),
                          TEXT("Between the other facet and the surface."))
                          .range(0.01, 90)}),
        row("efficiency", &Ruling::efficiency, "", TEXT("Groove efficiency"),
            TEXT("The share of the light that the coating reflects which goes into this order."))
            .range(0, 1)
            .step(0.01)
            .enabledWhen("grooves", {"typed"}),
        when<Ruling>("ruling", {"varied"},
                     {numbered<Ruling>(units.size(),
                                       [&](std::size_t i) {
                                           return row("lines_per_mm" + std::to_string(i + 2), &Ruling::terms, i,
                                                      units[i], labels[i],
                                                      TEXT("A coefficient of the line density as a polynomial in y."));
                                       }),
                      row("signed_terms", &Ruling::signedTerms, "", TEXT("Signed y"),
                          TEXT("The polynomial is in y, or else in its magnitude."))
                          .advanced()}),
        when<Ruling>(
            "ruling", {"table"},
            {row("ruling_file", &Ruling::file, "", TEXT("Ruling file"),
                 TEXT("y in mm and the lines per mm there, on each line.")),
             row("ruling_columns", &Ruling::columns, "", TEXT("Ruling's columns"),
                 TEXT("Where the headings do not say: the columns by name or number, with units, like position=1 [mm], "
                      "density=2 [1/mm]."))
                 .advanced()}),
        when<Ruling>("ruling", {"holographic"},
                     {row("recording_nm", &Ruling::recordingNm, "nm", TEXT("Recorded at"),
                          TEXT("The wavelength of the recording light."))
                          .positive(),
                      numbered<Ruling>(2, [&](std::size_t i) {
                          const std::string key = "recording" + std::to_string(i + 1);
                          return Fields<Ruling>{row(key + "_m", &Ruling::recordingM, i, "m",
                                                    i == 0 ? TEXT("First source at") : TEXT("Second source at"),
                                                    TEXT("The recording source's distance from the pole."))
                                                    .positive(),
                                                row(key + "_deg", &Ruling::recordingDeg, i, "°", TEXT("Its angle"),
                                                    TEXT("From the normal.")),
                                                row(key + "_azimuth_deg", &Ruling::recordingAzimuthDeg, i, "°",
                                                    TEXT("Its azimuth"), TEXT("From y, about the normal."))
                                                    .advanced()};
                      })})};
}

} // namespace skybeam::beamline

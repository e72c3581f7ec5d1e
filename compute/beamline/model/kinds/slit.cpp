#include "compute/beamline/model/kinds/slit.h"

namespace skybeam::beamline {

Fields<Screen> slitFields() {
    return {
        row("opening", &Screen::opening, "", TEXT("Opening"), TEXT("The shape of the aperture."))
            .choices({{"none", TEXT("None")},
                      {"rectangle", TEXT("Rectangle")},
                      {"ellipse", TEXT("Ellipse")},
                      {"polygons", TEXT("Polygons")}}),
        when<Screen>(
            "opening", {"rectangle", "ellipse"},
            {row("opening_width_um", &Screen::widthUm, "µm", TEXT("Width"), TEXT("The full size along x.")).atLeast(0),
             row("opening_height_um", &Screen::heightUm, "µm", TEXT("Height"), TEXT("The full size along z."))
                 .atLeast(0),
             row("opening_x_um", &Screen::centreXUm, "µm", TEXT("Centre x"),
                 TEXT("The aperture's offset from the axis."))
                 .step(1),
             row("opening_z_um", &Screen::centreZUm, "µm", TEXT("Centre z"),
                 TEXT("The aperture's offset from the axis."))
                 .step(1)}),
        row("polygon_file", &Screen::polygonFile, "", TEXT("Polygon file"),
            TEXT("The count of polygons; then for each its count of corners, and x z for each corner."))
            .enabledWhen("opening", {"polygons"}),
        nameOrFile("polygons_um", &Screen::polygonsUm, &Screen::polygonFile, TEXT("Corners"),
                   TEXT("In place of a file: x and z in µm of each corner, like 0 0, 90 0, 0 50. A semicolon starts "
                        "the next polygon."))
            .enabledWhen("opening", {"polygons"}),
        row("blocks", &Screen::blocks, "", TEXT("Beam stop"),
            TEXT("Blocks the inside of the shape, and passes the outside."))
            .enabledWhen("opening", {"rectangle", "ellipse", "polygons"}),
        row("absorbs", &Screen::absorbs, "", TEXT("Filter"), TEXT("Puts a foil across the beam.")),
        when<Screen>(
            "absorbs", {"true"},
            {within(&Screen::material, materialFields("filter_", TEXT("Material"))),
             row("filter_thickness_um", &Screen::thicknessUm, "µm", TEXT("Thickness"), TEXT("The foil's thickness."))
                 .atLeast(0)})};
}

Fields<Empty> emptyFields() {
    return advanced<Empty>(
        {row("stands_for", &Empty::standsFor, "", TEXT("Stands for"),
             TEXT("Something of another program that Skybeam cannot run. Nothing is traced until the element is taken "
                  "out of the beam.")),
         row("diffracts", &Empty::diffracts, "", TEXT("Needs waves"),
             TEXT("The diffraction matters here, as at a Hybrid screen of OASYS, so rays alone give no result."))});
}

const Schema<Screen>& screenSchema() {
    static const Schema<Screen> schema(
        "screen", TEXT("Screen"),
        Fields<Screen>{
            row("before", &Screen::before, "", TEXT("Before"),
                TEXT("The screen stands before the element, or else after it.")),
            row("distance_m", &Screen::distanceM, "m", TEXT("Distance"), TEXT("From the pole, along the axis.")),
            slitFields()});
    return schema;
}

} // namespace skybeam::beamline

#include "compute/beamline/methods/optics/optics.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

void setLayers(const MultilayerData& data, double unitM, Surface& surface, Workshop& workshop) {
    surface.reflectivity = Surface::Reflectivity::Multilayer;
    surface.table = workshop.addTable(data.table);
    surface.layers = {workshop.add(data.layersM), static_cast<int>(data.layersM.size() / 4)};
    for (int i = 0; i < 4; ++i) surface.layers.grading[i] = data.grading[i] / std::pow(unitM, i);
}

/// SHADOW3 continues a multilayer's first and last cells. Only in the one step just above the table, it blends the last
/// row with an empty one, so that the constants there grow in proportion to the energy.
MultilayerData continuedAsInShadow3(MultilayerData data) {
    std::vector<double>& nodes = data.table.wavenumbersPerM;
    std::vector<double>& rows = data.table.rows;
    const std::size_t count = nodes.size();
    const double last = nodes.back();
    const double lastStep = last - nodes[count - 2];
    const double stepEnd = nodes[0] * std::pow(multilayerEnergyRatio, static_cast<double>(count));
    if (!(stepEnd > last)) return data;
    const std::vector<double> ends(rows.end() - 12, rows.end());
    nodes.insert(nodes.end(), {stepEnd, stepEnd, 2 * stepEnd});
    for (std::size_t i = 0; i < 6; ++i) rows.push_back(ends[6 + i] * stepEnd / last);
    for (const double at : {stepEnd, 2 * stepEnd})
        for (std::size_t i = 0; i < 6; ++i) rows.push_back(std::lerp(ends[i], ends[6 + i], 1 + (at - last) / lastStep));
    return data;
}

/// Turns 2 delta and 2 beta into what the index's square lacks of 1, and its imaginary part.
Table permittivityTable(const Table& twice, Workshop& workshop) {
    const double* given = workshop.program().pool.data() + twice.offset;
    std::vector<double> rows;
    for (int i = 0; i < twice.grid.count; ++i) {
        const double delta = given[2 * i] / 2;
        const double beta = given[2 * i + 1] / 2;
        rows.insert(rows.end(), {delta * (2 - delta) + beta * beta, 2 * beta * (1 - delta)});
    }
    return {twice.grid, workshop.add(rows)};
}

void setMeasuredReflectivity(const Coating& coating, Surface& surface, Workshop& workshop) {
    const bool overAngle = coating.kind == CoatingKind::AngleTable;
    Curve curve = workshop.curve(curveOf(coating), TEXT("no reflectivity file is given; name one"));
    if (const auto [least, most] = std::ranges::minmax(curve.y); least < 0 || most > 1.001)
        throw InputError(coating.tableFile, TEXT("the reflectivity runs from %1 to %2; it must lie between 0 and 1"),
                         least, most);
    for (double& x : curve.x) x = overAngle ? std::sin(std::clamp(x * milli, -pi / 2, pi / 2)) : x / evPerWavenumber;
    // A level cell at each end holds the end's value beyond the table.
    curve.x.insert(curve.x.begin(), curve.x.front() - 1);
    curve.x.push_back(curve.x.back() + 1);
    curve.y.insert(curve.y.begin(), curve.y.front());
    curve.y.push_back(curve.y.back());
    surface.reflectivity = overAngle ? Surface::Reflectivity::OverAngle : Surface::Reflectivity::OverEnergy;
    surface.table = workshop.addTable(curve.x, curve.y);
}

} // namespace

CurveRequest curveOf(const Coating& coating) {
    return {coating.kind == CoatingKind::AngleTable ? CurveKind::OverAngle : CurveKind::OverEnergy, coating.tableFile,
            coating.tableColumns};
}

void setCoating(const Coating& coating, Surface& surface, Workshop& workshop) {
    if (coating.kind == CoatingKind::None) return;
    if (coating.kind == CoatingKind::AngleTable || coating.kind == CoatingKind::EnergyTable)
        return setMeasuredReflectivity(coating, surface, workshop);
    surface.reflectivity = Surface::Reflectivity::Fresnel;
    surface.roughnessM = coating.surfaceRoughnessNm * nano;
    surface.averaged = coating.averaged;
    const EnergyRange& band = workshop.program().band;
    if (coating.kind == CoatingKind::Single) {
        surface.table = workshop.materialTable(coating.material);
        // SHADOW takes the numbers of a prerefl file as those of the permittivity.
        if (!coating.material.formula.empty() && !workshop.shadow3Compatible())
            surface.table = permittivityTable(surface.table, workshop);
    } else if (coating.kind == CoatingKind::Constants) {
        surface.table =
            workshop.addTable({{0, 1e20}, {2 * coating.delta, 2 * coating.beta, 2 * coating.delta, 2 * coating.beta}});
        surface.table = permittivityTable(surface.table, workshop);
    } else if (coating.kind == CoatingKind::Multilayer) {
        setLayers(tabulateMultilayer(coating, band, workshop.softTables()), 1, surface, workshop);
    } else {
        const auto data =
            workshop.read(coating.multilayerFile, readMultilayer, TEXT("no multilayer file is given; name one"));
        workshop.checkCoverage(data->table, coating.multilayerFile);
        setLayers(data->table.covers(band) ? *data : continuedAsInShadow3(*data),
                  data->isGradedInMetres ? 1 : workshop.metresPerUnit(), surface, workshop);
    }
}

void compileOptic(Mirror& mirror, Stage& /*stage*/, Surface& surface, Workshop& workshop) {
    setCoating(mirror.coating, surface, workshop);
}

} // namespace skybeam::beamline

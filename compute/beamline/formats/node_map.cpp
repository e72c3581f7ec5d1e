// A surface as a finite-element program exports it: a table with a node on each line.
#include "compute/beamline/formats/height_map.h"

#include "compute/core/files.h"
#include "compute/io/table.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

const io::TableSpec& nodesSpec() {
    static const io::TableSpec spec{
        .role = "nodes",
        .title = TEXT("Height map"),
        .forms = {{{"x", TEXT("x"), "x", io::Kind::Length, "m"},
                   {"y", TEXT("y"), "y", io::Kind::Length, "m"},
                   {"height", TEXT("Height"), "height uz u3 w dz displacement deformation", io::Kind::Length, "m"}}},
        .example = "x=2 [mm], y=3 [mm], height=7 [um]"};
    return spec;
}

/// The places of the grid's lines. Nodes that differ only by rounding lie on one.
std::vector<double> gridLinesOf(std::vector<double> places) {
    std::ranges::sort(places);
    const double slack = places.empty() ? 0 : 1e-5 * (places.back() - places.front());
    std::vector<double> lines;
    for (const double place : places)
        if (lines.empty() || place > lines.back() + slack) lines.push_back(place);
    return lines;
}

} // namespace

bool isNodeTable(const std::filesystem::path& path) {
    return io::headedColumns(readStart(path, 16384), nodesSpec()).has_value();
}

HeightMap readNodeMap(const std::filesystem::path& path, const std::string& columns) {
    io::Table table(path, nodesSpec(), {columns, "elementN.height_columns"}, {});
    if (!std::ranges::all_of(table.columns().all(), [](const io::Column& column) { return column.unit != nullptr; }))
        table.refuse(TEXT("each of x, y and the height must state its unit"));
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> heights;
    std::vector<std::int64_t> lines;
    while (table.next()) {
        xs.push_back(table.number(table["x"]));
        ys.push_back(table.number(table["y"]));
        heights.push_back(table.number(table["height"]));
        lines.push_back(table.line());
    }
    HeightMap map{gridLinesOf(xs), gridLinesOf(ys)};
    if (map.x.size() < 4 || map.y.size() < 4)
        throw InputError(
            path, TEXT("its %1 nodes lie at %2 places in x and %3 in y; export the surface with at least 4 of each"),
            heights.size(), map.x.size(), map.y.size());
    if (map.x.size() * map.y.size() > heights.size()) return mapOfScatteredNodes(xs, ys, heights, path);
    map.heights.assign(map.x.size() * map.y.size(), NAN);
    const auto indexOf = [](const std::vector<double>& grid, double place) {
        return std::ranges::upper_bound(grid, place) - grid.begin() - 1;
    };
    for (std::size_t n = 0; n < heights.size(); ++n) {
        double& height = map.heights[indexOf(map.x, xs[n]) * map.y.size() + indexOf(map.y, ys[n])];
        if (!std::isnan(height) && height != heights[n])
            throw InputError(FilePosition(path, lines[n]),
                             TEXT("an earlier node at this place has another height; export only the optical surface"));
        height = heights[n];
    }
    return isWhole(map) ? map : mapOfScatteredNodes(xs, ys, heights, path);
}

} // namespace skybeam::beamline

#include "compute/asteroid/methods/tools/echo_sources.h"

#include "compute/asteroid/kernels/footprint-inl.h"
#include "compute/asteroid/kernels/renderer.h"

#include <algorithm>

namespace skybeam::asteroid {

EchoPart echoPartOf(const Scene& scene, const RadarView& view, const MapRequest& request) {
    const Body body = bodyOf(scene);
    const FrameLayout& frame = scene.frames[view.frame];
    const Image<SkyPoint> sky = renderSky(body, view.toSky, {});
    const auto isInBox = [&](int x, int y) {
        return x >= request.xs[0] && x <= request.xs[1] && y >= request.ys[0] && y <= request.ys[1];
    };
    std::vector<bool> isChosenFacet(scene.surface.mesh.facets.size());
    for (const int facet : request.facets) isChosenFacet[facet] = true;

    EchoPart part{Image<float>(sky.width(), sky.height()), std::vector<double>(isChosenFacet.size()),
                  Image<float>(frame.columns, frame.rows)};
    Image<double> wholeKm2(frame.columns, frame.rows);
    Image<double> chosenKm2 = wholeKm2;
    scalar::Footprint<double> footprint;
    for (int pixel = 0; pixel < scene.sky.pixelCount(); ++pixel) {
        const SkyPoint& point = sky.data()[pixel];
        if (!(point.mu > 0)) continue;
        const int x = pixel % sky.width();
        const int y = pixel / sky.width();
        footprint.place(scene.sky, frame, view, x - scene.sky.halfSize, y - scene.sky.halfSize, point.zKm);
        if (!footprint.fitsIn(frame.window())) continue;
        const double km2 = body.echoKm2(frame.law, point.facet, point.mu) * footprint.share;
        const bool isChosenPixel = request.mode == MapMode::Sky ? isInBox(x, y) : isChosenFacet[point.facet];
        const auto top = static_cast<int>(footprint.firstRow);
        const auto left = static_cast<int>(footprint.firstColumn);
        double sumKm2 = 0;
        for (int row = top; row <= footprint.lastRow; ++row) {
            for (int column = left; column <= footprint.lastColumn; ++column) {
                const double cellKm2 = km2 * footprint.rowWeights[row - top] * footprint.columnWeights[column - left];
                wholeKm2.at(column, row) += cellKm2;
                if (!(request.mode == MapMode::Echo ? isInBox(column, row) : isChosenPixel)) continue;
                chosenKm2.at(column, row) += cellKm2;
                sumKm2 += cellKm2;
            }
        }
        part.skyKm2.at(x, y) = static_cast<float>(sumKm2);
        part.facetsKm2[point.facet] += sumKm2;
    }
    std::ranges::transform(chosenKm2, wholeKm2, part.cellShares.begin(), [](double chosen, double whole) {
        return whole > 0 ? static_cast<float>(chosen / whole) : 0;
    });
    return part;
}

} // namespace skybeam::asteroid

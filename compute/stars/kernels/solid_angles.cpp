#include "compute/stars/kernels/solid_angles.h"

#include "compute/core/constants.h"
#include "compute/stars/kernels/readout-inl.h"
#include "compute/stars/model/geometry/camera.h"

#include <algorithm>
#include <array>

namespace skybeam::stars {
namespace {

/// To the right of the principal point, to its left, below and above it, at a distance in the scale of a row.
std::array<Pixel, 4> aroundAxis(const Camera& camera, double radiusPx) {
    const auto [x, y] = camera.principalPoint();
    const double downPx = radiusPx * camera.aspect();
    return {{{x + radiusPx, y}, {x - radiusPx, y}, {x, y + downPx}, {x, y - downPx}}};
}

/// As far as the farthest corner. Where the distortion turns back, a pixel would see an infinite share of the sky,
/// which tells of the calibration's end and not of the lens, so the fit stops well before that.
double fittedRadiusPx(const Camera& camera) {
    const Pixel axis = camera.principalPoint(), middle = camera.centre();
    double radiusPx = std::hypot(std::abs(axis.x - middle.x) + camera.width() / 2.0,
                                 (std::abs(axis.y - middle.y) + camera.height() / 2.0) / camera.aspect());
    const auto isSound = [&](const Pixel& pixel) { return camera.isFarFromFold(pixel); };
    while (radiusPx > 1 && !std::ranges::all_of(aroundAxis(camera, radiusPx), isSound)) radiusPx *= 0.99;
    return radiusPx;
}

double measuredSteradians(const Camera& camera, const Pixel& pixel) {
    const double stepPx = std::min(0.5, 1e-3 * camera.focalLengthPx());
    const auto change = [&](double x, double y) {
        return camera.unproject({pixel.x + x, pixel.y + y}) - camera.unproject({pixel.x - x, pixel.y - y});
    };
    return norm(cross(change(stepPx, 0), change(0, stepPx))) / (4 * stepPx * stepPx);
}

} // namespace

double SolidAngles::at(const Pixel& pixel) const {
    return scalar::solidAngleShare(*this, static_cast<float>(pixel.x), static_cast<float>(pixel.y));
}

double axialSteradians(const Camera& camera) {
    return 1 / (camera.focalLengthPx() * camera.focalLengthPx() * camera.aspect());
}

SolidAngles solidAnglesOf(const Camera& camera) {
    const bool isPinhole = camera.lens() == Lens::Pinhole;
    const double tangent2PerPx2 = isPinhole ? std::pow(camera.focalLengthPx(), -2) : 0;
    SolidAngles angles{.axisXPx = static_cast<float>(camera.principalPoint().x),
                       .axisYPx = static_cast<float>(camera.principalPoint().y),
                       .columnsPerRow = static_cast<float>(1 / camera.aspect()),
                       .tangent2PerPx2 = static_cast<float>(tangent2PerPx2)};
    if (isPinhole && camera.distortion() == Distortion{}) return angles;

    const auto overPinhole = [&](double radiusPx) {
        std::array<double, 4> shares{};
        std::ranges::transform(aroundAxis(camera, radiusPx), shares.begin(), [&](const Pixel& pixel) {
            return measuredSteradians(camera, pixel) / axialSteradians(camera) *
                   std::pow(1 + tangent2PerPx2 * radiusPx * radiusPx, 1.5);
        });
        return shares;
    };
    const double radiusPx = fittedRadiusPx(camera), slopeRadiusPx = 0.7 * radiusPx;
    angles.variablePerPx2 = static_cast<float>(2 / (radiusPx * radiusPx));
    const auto [right, left, below, above] = overPinhole(slopeRadiusPx);
    angles.slopeXPerPx = static_cast<float>((right - left) / (right + left) / slopeRadiusPx);
    angles.slopeYPerPx = static_cast<float>((below - above) / (below + above) / slopeRadiusPx);

    // Newton's form of the polynomial through Chebyshev's nodes, multiplied out.
    constexpr int terms = SolidAngles::terms;
    std::array<double, terms> nodes{}, values{};
    for (int i = 0; i < terms; ++i) {
        nodes[i] = std::cos(pi * (i + 0.5) / terms);
        for (const double share : overPinhole(radiusPx * std::sqrt((1 + nodes[i]) / 2))) values[i] += share / 4;
    }
    for (int order = 1; order < terms; ++order)
        for (int i = terms - 1; i >= order; --i)
            values[i] = (values[i] - values[i - 1]) / (nodes[i] - nodes[i - order]);
    for (int order = terms - 2; order >= 0; --order)
        for (int i = order; i < terms - 1; ++i) values[i] -= nodes[order] * values[i + 1];
    std::ranges::transform(values, angles.coefficients, [](double value) { return static_cast<float>(value); });
    return angles;
}

} // namespace skybeam::stars

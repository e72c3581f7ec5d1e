#include "compute/asteroid/model/moments.h"

#include "compute/core/constants.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

struct QuadraturePoint {
    Vec3 shares;
    double weight;
};
/// Exact for cubics over a triangle.
constexpr std::array<QuadraturePoint, 4> quadrature{{{{1.0 / 3, 1.0 / 3, 1.0 / 3}, -27.0 / 48},
                                                     {{0.6, 0.2, 0.2}, 25.0 / 48},
                                                     {{0.2, 0.6, 0.2}, 25.0 / 48},
                                                     {{0.2, 0.2, 0.6}, 25.0 / 48}}};

inline Vec3 pointOn(const Mesh& mesh, const Facet& facet, const Vec3& shares) {
    return shares.x * mesh.vertices[facet[0]] + shares.y * mesh.vertices[facet[1]] + shares.z * mesh.vertices[facet[2]];
}

/// Jacobi's rotations, each by at most 45 degrees, so that the axes keep their order.
void diagonalise(Mat3 matrix, Vec3& values, Mat3& axes) {
    constexpr int sweeps = 6;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [p, q] : {std::pair{0, 1}, {0, 2}, {1, 2}}) {
            if (matrix[p][q] == 0) continue;
            const double cotangent = (matrix[q][q] - matrix[p][p]) / (2 * matrix[p][q]);
            const double tangent = std::copysign(1.0, cotangent) / (std::abs(cotangent) + std::hypot(cotangent, 1.0));
            Mat3 turn;
            turn[p][p] = turn[q][q] = 1 / std::hypot(tangent, 1.0);
            turn[q][p] = tangent * turn[p][p];
            turn[p][q] = -turn[q][p];
            matrix = turn * matrix * transposed(turn);
            axes = turn * axes;
        }
    }
    values = {matrix.x.x, matrix.y.y, matrix.z.z};
}

} // namespace

VolumeIntegrals integrate(const Surface& surface) {
    VolumeIntegrals sums{};
    for (std::size_t f = 0; f < surface.mesh.facets.size(); ++f) {
        if (!surface.activeFacets[f]) continue;
        const Facet& facet = surface.mesh.facets[f];
        const Vec3 area = 0.5 * areaVector(surface.mesh, facet);
        // Where components overlap the active surface is not closed, and these choices of flux are SHAPE's.
        for (const auto& [shares, weight] : quadrature) {
            const Vec3 p = pointOn(surface.mesh, facet, shares);
            const Vec3 flux = weight * stretched(stretched(p, p), area);
            sums[0] += weight * p.z * area.z;
            sums[1] += flux.x;
            sums[2] += flux.y;
            sums[3] += flux.z;
            sums[4] += flux.x * p.x;
            sums[5] += flux.y * p.y;
            sums[6] += flux.z * p.z;
            sums[7] += flux.z * p.y;
            sums[8] += flux.x * p.z;
            sums[9] += flux.y * p.x;
        }
    }
    constexpr VolumeIntegrals divisors{1, 2, 2, 2, 3, 3, 3, 2, 2, 2};
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] /= divisors[i];
    return sums;
}

void addIntegralGradient(const Surface& surface, const VolumeIntegrals& weights, SurfaceGradient& gradient) {
    const auto& w = weights;
    for (std::size_t f = 0; f < surface.mesh.facets.size(); ++f) {
        if (!surface.activeFacets[f]) continue;
        const Facet& facet = surface.mesh.facets[f];
        Vec3 swept;
        for (const auto& [shares, weight] : quadrature) {
            const Vec3 p = pointOn(surface.mesh, facet, shares);
            const double integrand = w[0] + p.x * (w[1] + w[4] * p.x + w[9] * p.y) +
                                     p.y * (w[2] + w[5] * p.y + w[7] * p.z) + p.z * (w[3] + w[6] * p.z + w[8] * p.x);
            swept += weight * integrand * shares;
        }
        const Vec3 area = 0.5 * areaVector(surface.mesh, facet);
        for (int k = 0; k < 3; ++k) gradient.vertices[facet[k]] += swept[k] * area;
    }
}

Moments::Moments(const VolumeIntegrals& integrals) {
    const auto& [volume, x, y, z, xx, yy, zz, yz, zx, xy] = integrals;
    volumeKm3 = volume;
    centreKm = (1 / volume) * Vec3{x, y, z};
    inertiaKm5 = {{yy + zz, -xy, -zx}, {-xy, zz + xx, -yz}, {-zx, -yz, xx + yy}};
    diagonalise(inertiaKm5, principalKm5, principalAxes);
}

double Moments::radiusKm() const {
    return std::cbrt(3 * volumeKm3 / (4 * pi));
}

Vec3 Moments::semiAxesKm() const {
    const Vec3& p = principalKm5;
    const Vec3 axes{std::sqrt(p.y + p.z - p.x), std::sqrt(p.z + p.x - p.y), std::sqrt(p.x + p.y - p.z)};
    return radiusKm() / std::cbrt(axes.x * axes.y * axes.z) * axes;
}

Moments centralMoments(const Surface& surface) {
    const auto [volume, x, y, z, xx, yy, zz, yz, zx, xy] = integrate(surface);
    // The first moments stay, so that the result still says where the centre is.
    return Moments(VolumeIntegrals{volume, x, y, z, xx - x * x / volume, yy - y * y / volume, zz - z * z / volume,
                                   yz - y * z / volume, zx - z * x / volume, xy - x * y / volume});
}

double areaKm2(const Surface& surface) {
    double sum = 0;
    for (std::size_t f = 0; f < surface.mesh.facets.size(); ++f)
        if (surface.activeFacets[f]) sum += norm(areaVector(surface.mesh, surface.mesh.facets[f])) / 2;
    return sum;
}

Vec3 extentsKm(const Surface& surface) {
    Vec3 extents;
    for (int axis = 0; axis < 3; ++axis) {
        const auto [low, high] = std::ranges::minmax(surface.mesh.vertices, {}, [&](const Vec3& v) { return v[axis]; });
        extents[axis] = high[axis] - low[axis];
    }
    return extents;
}

} // namespace skybeam::asteroid

#pragma once

#include "compute/asteroid/kernels/sky_point.h"

// Passes the derivatives of chi-square from one sky pixel back to the corners of its facet, as
// `add(vertex, derivative by position, derivative by vertex normal)`. Changes in what hides what are left out, and
// flat shading borrows the smooth normals, so these guide a search and no more.
namespace skybeam::asteroid {

/// A facet seen nearly edge-on would give huge derivatives that hold only over tiny moves.
inline constexpr double leastTiltCosine = 0.1;

/// Where a sky pixel meets its facet.
struct Hit {
    ProjectedFacet projected;
    Vec3 shares;            ///< Of the three corners.
    Vec3 normal;            ///< Unit.
    double inverseLength;   ///< Of the blended normal.
    Vec3 areaKm2;           ///< Twice the facet's, along its normal.
    double inverseSeenArea; ///< One over the part of that toward the observer, kept finite.

    HOST_DEVICE Hit(const Body& body, const Mat3& toSky, int facet, int i, int j)
        : projected(body.project(toSky, facet)) {
        const double s = projected.s(i, j);
        const double t = projected.t(i, j);
        const Facet& corners = body.facets[facet];
        shares = {1 - s, s - t, t};
        normal = body.blendedNormal(facet, s, t);
        inverseLength = 1 / norm(normal);
        normal = inverseLength * normal;
        areaKm2 = cross(body.vertices[corners[1]] - body.vertices[corners[0]],
                        body.vertices[corners[2]] - body.vertices[corners[1]]);
        const double seen = dot(areaKm2, toSky.z);
        const double least = leastTiltCosine * dot(areaKm2, body.facetNormals[facet]);
        inverseSeenArea = 1 / (seen > least ? seen : least);
    }

    /// From the derivative with respect to the unit normal, that with respect to the blend.
    [[nodiscard]] HOST_DEVICE Vec3 ofBlend(const Vec3& derivative) const {
        return inverseLength * (derivative - dot(derivative, normal) * normal);
    }
};

/// An echo is sampled on a fixed line of sight, so a moving facet changes its depth and the normal that it meets.
template <class Add>
HOST_DEVICE void addEchoGradient(const Body& body, const Mat3& toSky, int facet, int i, int j, double perKm,
                                 double perMu, Add add) {
    const Hit hit(body, toSky, facet, i, j);
    const Facet& corners = body.facets[facet];
    const Vec3 ofNormal = hit.ofBlend(perMu * toSky.z);
    const double perS = dot(ofNormal, body.vertexNormals[corners[1]] - body.vertexNormals[corners[0]]);
    const double perT = dot(ofNormal, body.vertexNormals[corners[2]] - body.vertexNormals[corners[1]]);
    const Vec3 slide = body.sky.pixelKm * (perS * hit.projected.second - perT * hit.projected.first);
    const Vec3 ofPoint = hit.inverseSeenArea * (perKm * hit.areaKm2 - slide.y * toSky.x + slide.x * toSky.y);
    for (int k = 0; k < 3; ++k) add(corners[k], hit.shares[k] * ofPoint, hit.shares[k] * ofNormal);
}

/// Sunlight is bright up to the limb, so here the sample rides on its facet and stands for a share of its area.
template <class Add>
HOST_DEVICE void addLightGradient(const Body& body, const OpticalView& view, int i, int j, const SkyPoint& point,
                                  double perKm2, Add add) {
    constexpr double step = 1e-6;
    const Hit hit(body, view.toSky, point.facet, i, j);
    const Facet& corners = body.facets[point.facet];
    const double light = body.lightKm2(view, point.facet, point.mu0, point.mu);
    const double perMu =
        (body.lightKm2(view, point.facet, point.mu0, point.mu * (1 - step)) - light) / (-step * point.mu);
    const double perMu0 =
        (body.lightKm2(view, point.facet, point.mu0 * (1 - step), point.mu) - light) / (-step * point.mu0);
    const Vec3 ofNormal = hit.ofBlend(perKm2 * (perMu * view.toSky.z + perMu0 * view.toSun.z));
    // The limb gains or loses area as fast as any part, so an edge-on facet counts in full if a pixel can sample it.
    const double leastSeen = 2 * body.sky.pixelKm * body.sky.pixelKm;
    const double seen = dot(hit.areaKm2, view.toSky.z);
    const double inverseSeenArea = std::fmax(hit.inverseSeenArea, 1 / std::fmax(seen, leastSeen));
    const Vec3 ofArea = perKm2 * light * inverseSeenArea * view.toSky.z;
    for (int k = 0; k < 3; ++k) {
        const Vec3 opposite = body.vertices[corners[(k + 2) % 3]] - body.vertices[corners[(k + 1) % 3]];
        add(corners[k], cross(ofArea, opposite), hit.shares[k] * ofNormal);
    }
}

/// The same for an optical image, across which the sample also carries its light. `slopeAt(column, row)` is the
/// derivative of chi-square with respect to a cell of the frame.
template <class Slopes, class Add>
HOST_DEVICE void addCameraGradient(const Body& body, const FrameLayout& frame, const CameraView& camera, int i, int j,
                                   const SkyPoint& point, const Slopes& slopeAt, Add add) {
    const auto inFrame = [&](int column, int row) {
        return column >= 0 && column < frame.columns && row >= 0 && row < frame.rows ? slopeAt(column, row) : 0.0;
    };
    const auto perKm2 = [&](double u, double v) {
        return resample(Resampling::Bilinear, inFrame, camera.column(u, v), camera.row(u, v)) / frame.viewCount;
    };
    addLightGradient(body, camera.light, i, j, point, perKm2(i, j), add);

    const Hit hit(body, camera.light.toSky, point.facet, i, j);
    const double perKm = body.lightKm2(camera.light, point.facet, point.mu0, point.mu) / body.sky.pixelKm;
    const Vec3 ofPoint = perKm * (perKm2(i + 0.5, j) - perKm2(i - 0.5, j)) * camera.light.toSky.x +
                         perKm * (perKm2(i, j + 0.5) - perKm2(i, j - 0.5)) * camera.light.toSky.y;
    for (int k = 0; k < 3; ++k) add(body.facets[point.facet][k], hit.shares[k] * ofPoint, Vec3{});
}

/// The derivative of a pixel's echo with respect to mu, over the echo.
HOST_DEVICE inline double echoLogSlope(const Body& body, int law, int facet, double mu) {
    constexpr double step = 1e-6;
    const double echo = body.echoKm2(law, facet, mu);
    return echo > 0 ? (1 - body.echoKm2(law, facet, mu * (1 - step)) / echo) / (step * mu) : 0;
}

} // namespace skybeam::asteroid

#pragma once

#include "compute/asteroid/kernels/sky_point.h"
#include "compute/device/cuda/runtime.h"

// Depth buffers for a batch of views. An entry holds a depth above a facet's number, so that one atomic maximum finds
// the nearest facet and, among equals, the earliest. 0 is empty sky.
namespace skybeam::asteroid {

using DepthKey = unsigned long long;
inline constexpr int facetBits = 24;
inline constexpr DepthKey facetMask = (DepthKey{1} << facetBits) - 1;

/// One body from one direction.
struct Shot {
    Mat3 toSky;
    int body = 0;
    float axes[3][3]{}; ///< The same rows.

    Shot(const Mat3& direction, int number) : toSky(direction), body(number) {
        for (int k = 0; k < 9; ++k) axes[k / 3][k % 3] = static_cast<float>(toSky[k / 3][k % 3]);
    }
};

/// A quantity that is linear over a facet, by its value at a pixel near the facet and its slopes along i and j.
template <class T>
struct SkyPlane {
    T value, perI, perJ;

    [[nodiscard]] __device__ T at(int di, int dj) const { return value + T(di) * perI + T(dj) * perJ; }
};

/// What the radar's pixels need of their facet, so that they do not project it again. Only the depth, which places an
/// echo in its frame, needs double precision.
struct FacetPlanes {
    SkyPlane<double> zKm;
    SkyPlane<float> normal[3]; ///< The blended one, toward west, north and the observer.
    SkyPlane<float> s, t;
    float flatMu;
    int i, j; ///< The pixel that they refer to.
};

/// A radar's sky pixel.
struct EchoPoint {
    int facet = -1;
    double zKm = 0;
    float mu = 0;
};

struct SkyBuffers {
    /// The vertices, the normals and the laws' values of further bodies follow those of this one.
    Body body;
    double levelsPerKm = 0;
    DeviceSpan<const Shot> shots;
    DeviceSpan<DepthKey> nearest;
    /// The nearest of the facets that come before the one seen and whose normal there faces the observer. It is set
    /// only where a facet is seen.
    DeviceSpan<DepthKey> earlier;
    DeviceSpan<DepthKey> hidden;    ///< A bit for each shot's facets, set if another lies before it somewhere.
    DeviceSpan<FacetPlanes> planes; ///< Of each shot's facets; empty unless a radar looks.

    /// The depths from the centre to the farthest vertex take so many keys.
    static constexpr double levelsPerRadius = DepthKey{1} << (62 - facetBits);

    [[nodiscard]] __device__ Body bodyIn(int view) const {
        Body own = body;
        const std::int64_t number = shots[view].body;
        own.vertices.data += number * body.vertices.size;
        own.vertexNormals.data += number * body.vertexNormals.size;
        own.facetNormals.data += number * body.facetNormals.size;
        own.lawValues.data += number * body.lawValues.size;
        return own;
    }

    [[nodiscard]] __device__ DepthKey keyOf(double zKm, int facet) const {
        const double level = zKm * levelsPerKm + 2 * levelsPerRadius;
        if (!(level > 1 && level < 4 * levelsPerRadius)) return 0;
        return static_cast<DepthKey>(static_cast<long long>(level)) << facetBits | (facetMask - facet);
    }
    static __device__ int facetOf(DepthKey key) {
        return key == 0 ? -1 : static_cast<int>(facetMask - (key & facetMask));
    }

    [[nodiscard]] __device__ std::int64_t index(int view, int i, int j) const {
        return static_cast<std::int64_t>(view) * body.sky.pixelCount() + body.sky.index(i, j);
    }
    [[nodiscard]] __device__ FacetPlanes& planesOf(int view, int facet) const {
        return planes[view * body.facets.size + facet];
    }

    /// The facet and its depth. Off the grid is empty sky.
    [[nodiscard]] __device__ SkyPoint depthAt(int view, int i, int j) const {
        SkyPoint point;
        if (!body.sky.holds(i, j)) return point;
        point.facet = facetOf(nearest[index(view, i, j)]);
        if (point.facet < 0) return point;
        const ProjectedFacet projected = bodyIn(view).project(shots[view].toSky, point.facet);
        point.zKm = projected.z(projected.s(i, j), projected.t(i, j));
        return point;
    }

    [[nodiscard]] __device__ SkyPoint pointAt(int view, int i, int j, const Vec3& sun) const {
        SkyPoint point = depthAt(view, i, j);
        if (point.facet < 0 || shade(view, point.facet, i, j, sun, point)) return point;
        if (const int before = facetOf(earlier[index(view, i, j)]); before >= 0) shade(view, before, i, j, sun, point);
        return point;
    }

    /// The same from the planes.
    [[nodiscard]] __device__ EchoPoint echoPointAt(int view, int i, int j) const {
        const int facet = facetOf(nearest[index(view, i, j)]);
        if (facet < 0) return {};
        const FacetPlanes& own = planesOf(view, facet);
        EchoPoint point{facet, own.zKm.at(i - own.i, j - own.j), muAt(own, i, j)};
        if (point.mu > 0) return point;
        if (const int before = facetOf(earlier[index(view, i, j)]); before >= 0)
            point.mu = muAt(planesOf(view, before), i, j);
        return point;
    }

private:
    [[nodiscard]] __device__ float muAt(const FacetPlanes& own, int i, int j) const {
        if (!body.sky.smoothNormals) return own.flatMu;
        const float x = own.normal[0].at(i - own.i, j - own.j);
        const float y = own.normal[1].at(i - own.i, j - own.j);
        const float z = own.normal[2].at(i - own.i, j - own.j);
        return z / std::sqrt(x * x + y * y + z * z);
    }

    __device__ bool shade(int view, int facet, int i, int j, const Vec3& sun, SkyPoint& point) const {
        const Body own = bodyIn(view);
        const Mat3& toSky = shots[view].toSky;
        const ProjectedFacet projected = own.project(toSky, facet);
        const Vec3 normal = own.normal(facet, projected.s(i, j), projected.t(i, j));
        if (!(dot(normal, toSky.z) > 0)) return false;
        point.mu = dot(normal, toSky.z);
        point.mu0 = dot(normal, sun);
        return true;
    }
};

} // namespace skybeam::asteroid

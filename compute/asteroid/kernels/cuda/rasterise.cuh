#pragma once

#include "compute/asteroid/kernels/cuda/sky_buffers.cuh"
#include "compute/device/cuda/launch.cuh"

// A thread for each facet fills its rows of pixels. The grid's second index runs over a batch of shots.
namespace skybeam::asteroid {
namespace {

/// A facet that faces the observer, with its coordinates s and t as planes about the first pixel of its box.
class CoveringFacet {
public:
    int i = 0, j = 0;

    __device__ CoveringFacet(const ProjectedFacet& projected, int halfSize) {
        const double n = halfSize;
        const auto least = [](double a, double b) { return a < b ? a : b; };
        const Vec3& corner = projected.corner;
        const Vec3& first = projected.first;
        const Vec3 both = first + projected.second;
        const double left = -least(n, -std::ceil(corner.x + least(0, least(first.x, both.x)) - edgeTolerance));
        const double bottom = -least(n, -std::ceil(corner.y + least(0, least(first.y, both.y)) - edgeTolerance));
        const double top = least(n, std::floor(corner.y - least(0, least(-first.y, -both.y)) + edgeTolerance));
        if (!(bottom <= top && left <= n && top <= n && left >= -n)) return;
        i = static_cast<int>(left);
        j = static_cast<int>(bottom);
        rows_ = static_cast<int>(top) - j + 1;
        widest_ = n - left;
        const double inverse = 1 / projected.area;
        s_ = {0, projected.second.y * inverse, -projected.second.x * inverse};
        t_ = {0, -first.y * inverse, first.x * inverse};
        for (SkyPlane<double>* each : {&s_, &t_})
            each->value = (left - corner.x) * each->perI + (bottom - corner.y) * each->perJ;
    }

    [[nodiscard]] __device__ bool empty() const { return rows_ == 0; }

    /// The quantity that changes by `first` and `second` along the two sides.
    [[nodiscard]] __device__ SkyPlane<double> plane(double atCorner, double first, double second) const {
        return {atCorner + first * s_.value + second * t_.value, first * s_.perI + second * t_.perI,
                first * s_.perJ + second * t_.perJ};
    }
    [[nodiscard]] __device__ const SkyPlane<double>& s() const { return s_; }
    [[nodiscard]] __device__ const SkyPlane<double>& t() const { return t_; }

    /// Calls `visit(di, dj)` for each covered pixel, counted from (i, j).
    template <class Visit>
    __device__ void forEachPixel(Visit visit) const {
        const SkyPlane<double> insides[] = {{t_.value + edgeTolerance, t_.perI, t_.perJ},
                                            {s_.value - t_.value + edgeTolerance, s_.perI - t_.perI, s_.perJ - t_.perJ},
                                            {1 + edgeTolerance - s_.value, -s_.perI, -s_.perJ}};
        double crossings[3];
        double steps[3];
        bool isLeft[3];
        for (int k = 0; k < 3; ++k) {
            const double inverse = -1 / (insides[k].perI == 0 ? 1e-200 : insides[k].perI);
            crossings[k] = insides[k].value * inverse;
            steps[k] = insides[k].perJ * inverse;
            isLeft[k] = inverse < 0;
        }
        for (int dj = 0; dj < rows_; ++dj) {
            double from = 0;
            double to = widest_;
            for (int k = 0; k < 3; ++k) {
                if (isLeft[k] && crossings[k] > from) from = crossings[k];
                if (!isLeft[k] && crossings[k] < to) to = crossings[k];
                crossings[k] += steps[k];
            }
            if (!(from <= to)) continue;
            for (int di = static_cast<int>(std::ceil(from)), last = static_cast<int>(to); di <= last; ++di)
                visit(di, dj);
        }
    }

private:
    int rows_ = 0;
    double widest_ = 0;
    SkyPlane<double> s_{}, t_{};
};

__device__ SkyPlane<float> narrowed(const SkyPlane<double>& plane) {
    return {static_cast<float>(plane.value), static_cast<float>(plane.perI), static_cast<float>(plane.perJ)};
}

__device__ SkyPlane<double> normalAlong(const CoveringFacet& covering, const Body& body, int facet, const Vec3& axis) {
    const Facet& corners = body.facets[facet];
    const double a = dot(body.vertexNormals[corners[0]], axis);
    const double b = dot(body.vertexNormals[corners[1]], axis);
    return covering.plane(a, b - a, dot(body.vertexNormals[corners[2]], axis) - b);
}

/// Where a smoothed normal faces away, SHAPE keeps the angles of the facet that it has drawn there before. The second
/// pass finds that one among the hidden facets.
__global__ void rasteriseKernel(SkyBuffers sky, bool findsEarlier) {
    const int facet = static_cast<int>(globalThreadIndex());
    if (facet >= sky.body.facets.size) return;
    const int view = static_cast<int>(blockIdx.y);
    const std::int64_t firstBit = view * sky.body.facets.size;
    if (findsEarlier && (sky.hidden[(firstBit + facet) / 64] >> (firstBit + facet) % 64 & 1) == 0) return;
    const Body body = sky.bodyIn(view);
    const Mat3& toSky = sky.shots[view].toSky;
    const double flatMu = dot(body.facetNormals[facet], toSky.z);
    if (!(flatMu > -1e-9)) return;
    const ProjectedFacet projected = body.project(toSky, facet);
    if (!(projected.area > 0)) return;
    const CoveringFacet covering(projected, body.sky.halfSize);
    if (covering.empty()) return;
    const SkyPlane<double> zKm = covering.plane(projected.corner.z, projected.first.z, projected.second.z);
    const auto indexOf = [&](int di, int dj) { return sky.index(view, covering.i + di, covering.j + dj); };
    if (findsEarlier) {
        covering.forEachPixel([&](int di, int dj) {
            if (facet < SkyBuffers::facetOf(sky.nearest[indexOf(di, dj)]) &&
                normalAlong(covering, body, facet, toSky.z).at(di, dj) > 0)
                atomicMax(&sky.earlier[indexOf(di, dj)], sky.keyOf(zKm.at(di, dj), facet));
        });
        return;
    }
    bool coversAny = false;
    covering.forEachPixel([&](int di, int dj) {
        const DepthKey key = sky.keyOf(zKm.at(di, dj), facet);
        if (key == 0) return;
        coversAny = true;
        const DepthKey before = atomicMax(&sky.nearest[indexOf(di, dj)], key);
        if (before == 0) {
            sky.earlier[indexOf(di, dj)] = 0;
            return;
        }
        const std::int64_t bit = firstBit + SkyBuffers::facetOf(before < key ? before : key);
        atomicOr(&sky.hidden[bit / 64], DepthKey{1} << bit % 64);
    });
    if (sky.planes.size == 0 || !coversAny) return;
    sky.planesOf(view, facet) = {zKm,
                                 {narrowed(normalAlong(covering, body, facet, toSky.x)),
                                  narrowed(normalAlong(covering, body, facet, toSky.y)),
                                  narrowed(normalAlong(covering, body, facet, toSky.z))},
                                 narrowed(covering.s()),
                                 narrowed(covering.t()),
                                 static_cast<float>(flatMu),
                                 covering.i,
                                 covering.j};
}

} // namespace
} // namespace skybeam::asteroid

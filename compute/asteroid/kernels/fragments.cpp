#include "compute/asteroid/kernels/fragments.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

/// Numbers the cells of an unfolded octahedron in rows that run to and fro, so that neighbours in number are alike.
int cellOf(const Vec3& normal, int side) {
    const double sum = std::abs(normal.x) + std::abs(normal.y) + std::abs(normal.z);
    if (!(sum > 0)) return 0;
    const double scale = 0.499 * side / sum;
    const int u = static_cast<int>(0.5 * side + (normal.x + normal.y) * scale);
    const int v = static_cast<int>(0.5 * side + (normal.x - normal.y) * scale);
    return ((normal.z < 0 ? side : 0) + v) * side + (v % 2 == 0 ? u : side - 1 - u);
}

} // namespace

void FacetColumns::assign(const Body& body) {
    const int count = static_cast<int>(body.facets.size);
    const int side = 1 + static_cast<int>(std::sqrt(count / (2.0 * vectorPadding)));
    std::vector<int> cells(count);
    std::vector<int> nextSlots(2 * side * side + 1);
    for (int f = 0; f < count; ++f) ++nextSlots[(cells[f] = cellOf(body.facetNormals[f], side)) + 1];
    std::partial_sum(nextSlots.begin(), nextSlots.end(), nextSlots.begin());
    std::vector<int> sorted(count);
    for (int f = 0; f < count; ++f) sorted[nextSlots[cells[f]]++] = f;
    assign(body, sorted);
}

void FacetColumns::assign(const Body& body, const std::vector<int>& facets) {
    count_ = static_cast<int>(facets.size());
    blocks_.resize(count_ / vectorPadding + 1);
    facings_.resize(blocks_.size());
    // The last vector's spare lanes must hold facets without area.
    blocks_.back() = {};
    for (std::size_t slot = 0; slot < facets.size(); ++slot) {
        const auto put = [lane = slot % vectorPadding](double (*columns)[vectorPadding], Vec3 v) {
            columns[0][lane] = v.x;
            columns[1][lane] = v.y;
            columns[2][lane] = v.z;
        };
        const auto putCorners = [&](double (*columns)[vectorPadding], Vec3 a, Vec3 b, Vec3 c) {
            put(columns, a);
            put(columns + 3, b - a);
            put(columns + 6, c - b);
        };
        auto& columns = blocks_[slot / vectorPadding].columns;
        const auto [a, b, c] = body.facets[facets[slot]];
        const Vec3& flat = body.facetNormals[facets[slot]];
        put(facings_[slot / vectorPadding].columns, flat);
        putCorners(columns, body.vertices[a], body.vertices[b], body.vertices[c]);
        if (body.sky.smoothNormals)
            putCorners(&columns[3 * Normal], body.vertexNormals[a], body.vertexNormals[b], body.vertexNormals[c]);
        else
            putCorners(&columns[3 * Normal], flat, flat, flat);
        columns[3 * QuantityCount][slot % vectorPadding] = facets[slot];
    }
}

void Fragments::reserve(std::int64_t size) {
    if (size <= std::ssize(keys)) return;
    for (auto* column : {&keys, &zKm, &mu, &mu0}) column->resize(size + size / 2);
    earlier_.resize(keys.size());
}

void Fragments::render(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun) {
    rasterise(facets, sky, toSky, sun, *this);
    hideCovered(sky.pixelCount());
}

void Fragments::hideCovered(int pixelCount) {
    if (std::ssize(owners_) != pixelCount || nextBase_ > std::numeric_limits<int>::max() - count) {
        owners_.assign(pixelCount, 0);
        std::ranges::fill(earlier_, 0);
        nextBase_ = 1;
    }
    const int base = base_ = nextBase_;
    const int end = count;
    nextBase_ += count;
    contested_.clear();
    const double* const allKeys = keys.data();
    int* const owners = owners_.data();
    int* const earlier = earlier_.data();
#pragma GCC unroll 4
    for (int k = 0; k < end; ++k) {
        const auto index = static_cast<std::int64_t>(allKeys[k]) & ((1 << pixelBits) - 1);
        const int before = std::exchange(owners[index], base + k);
        if (before < base) [[likely]]
            continue;
        earlier[k] = before;
        if (earlier[before - base] < base) contested_.push_back(static_cast<int>(index));
    }
    for (const int index : contested_) settle(index);
}

void Fragments::settle(int pixel) {
    rivals_.clear();
    for (int k = owners_[pixel] - base_; k >= 0; k = earlier_[k] - base_) rivals_.push_back(k);
    // As if drawn in file order: the earlier facet wins a tie, and a normal that faces away keeps the angles before it.
    std::ranges::sort(rivals_, {}, [&](int k) { return keys[k]; });
    int winner = rivals_[0];
    for (std::size_t r = 1; r < rivals_.size(); ++r) {
        int loser = rivals_[r];
        if (zKm[loser] > zKm[winner]) {
            std::swap(winner, loser);
            if (mu[winner] <= 0) {
                mu[winner] = mu[loser];
                mu0[winner] = mu0[loser];
            }
        }
        mu[loser] = 0;
    }
    owners_[pixel] = base_ + winner;
}

} // namespace skybeam::asteroid

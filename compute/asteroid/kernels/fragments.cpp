#include "compute/asteroid/kernels/fragments.h"

#include <algorithm>
#include <limits>
#include <numeric>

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
    count_ = static_cast<int>(body.facets.size);
    const int side = 1 + static_cast<int>(std::sqrt(count_ / (2.0 * vectorPadding)));
    std::vector<int> cells(count_);
    std::vector<int> nextSlots(2 * side * side + 1);
    for (int f = 0; f < count_; ++f) ++nextSlots[(cells[f] = cellOf(body.facetNormals[f], side)) + 1];
    std::partial_sum(nextSlots.begin(), nextSlots.end(), nextSlots.begin());

    values_.resize(index(count_ + vectorPadding - 1, columnCount));
    for (int f = 0; f < count_; ++f) put(body, f, nextSlots[cells[f]]++);
}

void FacetColumns::assign(const Body& body, const std::vector<int>& facets) {
    count_ = static_cast<int>(facets.size());
    values_.resize(index(count_ + vectorPadding - 1, columnCount));
    // The last vector's spare lanes must hold facets without area.
    std::fill(values_.begin() + index(count_ - count_ % vectorPadding, 0), values_.end(), 0.0);
    for (int slot = 0; slot < count_; ++slot) put(body, facets[slot], slot);
}

inline void FacetColumns::put(const Body& body, int facet, int slot) {
    double* column = &values_[index(slot, 0)];
    const auto putThree = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        for (const Vec3& v : {a, b - a, c - b}) {
            column[0] = v.x;
            column[vectorPadding] = v.y;
            column[2 * vectorPadding] = v.z;
            column += 3 * vectorPadding;
        }
    };
    const auto [a, b, c] = body.facets[facet];
    putThree(body.vertices[a], body.vertices[b], body.vertices[c]);
    if (body.sky.smoothNormals)
        putThree(body.vertexNormals[a], body.vertexNormals[b], body.vertexNormals[c]);
    else
        putThree(body.facetNormals[facet], body.facetNormals[facet], body.facetNormals[facet]);
    *column = facet;
}

void Fragments::reserve(std::int64_t size) {
    if (size <= std::ssize(keys)) return;
    for (auto* column : {&keys, &zKm, &mu, &mu0, &lengthsSquared}) column->resize(size + size / 2);
    earlier_.resize(keys.size());
}

void Fragments::render(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun) {
    rasterise(facets, sky, toSky, sun, *this);
    hideCovered(sky.pixelCount());
}

void Fragments::hideCovered(int pixelCount) {
    if (std::ssize(owners_) != pixelCount || nextBase_ > std::numeric_limits<int>::max() - count) {
        owners_.assign(pixelCount, 0);
        nextBase_ = 1;
    }
    const int base = base_ = nextBase_;
    const int end = count;
    nextBase_ += count;
    contested_.clear();
    const double* const allKeys = keys.data();
    int* const owners = owners_.data();
    int* const earlier = earlier_.data();
    for (int k = 0; k < end; ++k) {
        const auto index = static_cast<std::int64_t>(allKeys[k]) & ((1 << pixelBits) - 1);
        const int before = earlier[k] = owners[index] - base;
        owners[index] = base + k;
        if (before >= 0 && earlier[before] < 0) [[unlikely]]
            contested_.push_back(static_cast<int>(index));
    }
    for (const int index : contested_) settle(index);
}

void Fragments::settle(int pixel) {
    rivals_.clear();
    for (int k = owners_[pixel] - base_; k >= 0; k = earlier_[k]) rivals_.push_back(k);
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

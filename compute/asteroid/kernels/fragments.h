#pragma once

#include "compute/asteroid/kernels/sky_point.h"

// The CPU's rasteriser. Its result is a dense list of the covered points, in place of a mostly empty picture.
namespace skybeam::asteroid {

/// No vector of doubles is longer. Fragments are padded by twice as many, for a vector of floats.
inline constexpr int vectorPadding = 8;

/// The facets' geometry as columns. They are sorted by normal, so that those in one vector face the observer together
/// and are foreshortened alike.
class FacetColumns {
public:
    enum Quantity { Corner, FirstSide, SecondSide, Normal, FirstNormalStep, SecondNormalStep, QuantityCount };

    void assign(const Body& body);
    /// Only these facets, in this order.
    void assign(const Body& body, const std::vector<int>& facets);

    [[nodiscard]] int count() const { return count_; }
    /// The block of `vectorPadding` facets that holds `slot`, from that slot on.
    [[nodiscard]] const double* at(unsigned slot, Quantity quantity, int axis) const {
        return &blocks_[slot / vectorPadding].columns[3 * quantity + axis][slot % vectorPadding];
    }
    [[nodiscard]] const double* facetNumbers(unsigned slot) const { return at(slot, QuantityCount, 0); }
    /// The flat normals lie apart, so that facets which face away cost little memory traffic.
    [[nodiscard]] const double* facing(unsigned slot, int axis) const {
        return &facings_[slot / vectorPadding].columns[axis][slot % vectorPadding];
    }

private:
    template <int Columns>
    struct alignas(vectorPadding * sizeof(double)) Block {
        double columns[Columns][vectorPadding];
    };

    int count_ = 0;
    std::vector<Block<3 * QuantityCount + 1>> blocks_;
    std::vector<Block<3>> facings_;
};

/// The points of the sky grid that one view's facets cover. One that is hidden by another has mu = 0.
class Fragments {
public:
    static constexpr int pixelBits = 24;

    int count = 0;
    std::vector<double> keys; ///< The facet's number times 2^pixelBits, plus the pixel's index.
    std::vector<double> zKm;
    std::vector<double> mu;
    std::vector<double> mu0;
    std::vector<double> ramp; ///< 0, 1, 2 and so on, which the rasteriser loads in place of converting them.

    /// `sun` is a direction in body coordinates, or null if mu0 is not needed.
    void render(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun);
    void reserve(std::int64_t size);

    [[nodiscard]] int facet(int k) const { return static_cast<int>(static_cast<std::int64_t>(keys[k]) >> pixelBits); }
    [[nodiscard]] int pixel(int k) const {
        return static_cast<int>(static_cast<std::int64_t>(keys[k]) & ((1 << pixelBits) - 1));
    }
    [[nodiscard]] SkyPoint point(int k) const { return {facet(k), zKm[k], mu[k], mu0[k]}; }
    [[nodiscard]] SkyPoint pointAt(int pixel) const {
        return owners_[pixel] < base_ ? SkyPoint{} : point(owners_[pixel] - base_);
    }

private:
    void hideCovered(int pixelCount);
    void settle(int pixel);

    /// For each pixel, `base_` plus the fragment that it shows. Smaller values are left from earlier views.
    std::vector<int> owners_;
    int base_ = 1;
    int nextBase_ = 1;
    std::vector<int> earlier_; ///< In the same way, for each fragment, the one before it at its pixel.
    std::vector<int> contested_;
    std::vector<int> rivals_;
};

inline std::pair<int, int> placeOf(const SkyGrid& sky, int pixel) {
    return {pixel % sky.size() - sky.halfSize, pixel / sky.size() - sky.halfSize};
}

/// Calls `visit(i, j, point)` for each sunlit point that the observer sees where `wanted(i, j)`.
template <class Wanted, class Visit>
void forEachLitPoint(const SkyGrid& sky, const OpticalView& view, const Fragments& seen, const Fragments& fromSun,
                     Wanted wanted, Visit visit) {
    const auto sunAt = [&](int i, int j) { return sky.holds(i, j) ? fromSun.pointAt(sky.index(i, j)) : SkyPoint{}; };
    const Mat3 skyToSun = view.toSun * transposed(view.toSky);
    for (int k = 0; k < seen.count; ++k) {
        const auto [i, j] = placeOf(sky, seen.pixel(k));
        if (const SkyPoint point = seen.point(k); wanted(i, j) && isLit(sky, skyToSun, i, j, point, sunAt))
            visit(i, j, point);
    }
}

/// Lists the covered points, hidden or not.
void rasterise(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun,
               Fragments& fragments);

} // namespace skybeam::asteroid

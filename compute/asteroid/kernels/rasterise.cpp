#include "compute/asteroid/kernels/fragments.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/asteroid/kernels/rasterise.cpp"
#include <hwy/foreach_target.h>

#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::asteroid::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;
using enum FacetColumns::Quantity;
static_assert(vectorPadding % laneCount<double> == 0);

/// A quantity that is linear over each facet of a vector, by its value at the corner and its slopes along i and j.
struct Plane {
    Doubles atCorner, perI, perJ;

    [[nodiscard]] LANES_FUNCTION Doubles at(Doubles di, Doubles dj) const {
        return mulAdd(di, perI, mulAdd(dj, perJ, atCorner));
    }
};

/// One vector of facets as the observer sees them, in pixels.
class FacetBatch {
public:
    LANES_FUNCTION FacetBatch(const FacetColumns& facets, int slot, const Vec3& west, const Vec3& north)
        : facets_(facets),
          slot_(slot),
          x1_(along(FirstSide, west)),
          y1_(along(FirstSide, north)),
          x2_(along(SecondSide, west)),
          y2_(along(SecondSide, north)),
          area_(x1_ * y2_ - y1_ * x2_) {}

    [[nodiscard]] LANES_FUNCTION Mask<double> facesObserver() const { return area_ > 0.0; }

    [[nodiscard]] LANES_FUNCTION Doubles along(FacetColumns::Quantity quantity, const Vec3& direction) const {
        return mulAdd(column(quantity, 0), direction.x,
                      mulAdd(column(quantity, 1), direction.y, column(quantity, 2) * direction.z));
    }
    [[nodiscard]] LANES_FUNCTION Doubles column(FacetColumns::Quantity quantity, int axis) const {
        return load(facets_.at(slot_, quantity, axis));
    }

    LANES_FUNCTION void findCoordinates() {
        const Doubles inverse = 1.0 / area_;
        s_ = {0.0, y2_ * inverse, -x2_ * inverse};
        t_ = {0.0, -y1_ * inverse, x1_ * inverse};
    }
    /// The quantity that changes by `first` and `second` along the two sides.
    [[nodiscard]] LANES_FUNCTION Plane plane(Doubles atCorner, Doubles first, Doubles second) const {
        return {atCorner, mulAdd(first, s_.perI, second * t_.perI), mulAdd(first, s_.perJ, second * t_.perJ)};
    }
    [[nodiscard]] LANES_FUNCTION Plane normalAlong(const Vec3& direction) const {
        return plane(along(Normal, direction), along(FirstNormalStep, direction), along(SecondNormalStep, direction));
    }
    /// Each is 0 or more on the inner side of one edge.
    [[nodiscard]] LANES_FUNCTION std::array<Plane, 3> insides() const {
        return {{{edgeTolerance, t_.perI, t_.perJ},
                 {edgeTolerance, s_.perI - t_.perI, s_.perJ - t_.perJ},
                 {1 + edgeTolerance, -s_.perI, -s_.perJ}}};
    }
    [[nodiscard]] LANES_FUNCTION Doubles lowestJ() const { return min(min(y1_, y1_ + y2_), 0.0); }
    [[nodiscard]] LANES_FUNCTION Doubles highestJ() const { return max(max(y1_, y1_ + y2_), 0.0); }

private:
    const FacetColumns& facets_;
    int slot_;
    Doubles x1_, y1_, x2_, y2_, area_;
    Plane s_, t_;
};

/// One side of each facet, as a limit on i in every row. Inside the facet, `inside` is 0 or more.
class Side {
public:
    LANES_FUNCTION explicit Side(const Plane& inside) {
        const Doubles inverse = -1.0 / select(inside.perI == 0.0, Doubles(1e-200), inside.perI);
        perJ_ = inside.perJ * inverse;
        asLeft_ = select(inverse < 0.0, inside.atCorner * inverse, -1e300);
        asRight_ = select(inverse < 0.0, 1e300, inside.atCorner * inverse);
    }

    [[nodiscard]] LANES_FUNCTION Doubles left(Doubles dj) const { return mulAdd(dj, perJ_, asLeft_); }
    [[nodiscard]] LANES_FUNCTION Doubles right(Doubles dj) const { return mulAdd(dj, perJ_, asRight_); }

private:
    Doubles perJ_, asLeft_, asRight_;
};

/// Stores the chosen lanes first, and may overwrite a vector's length.
LANES_FUNCTION void append(Doubles values, Mask<double> chosen, double* to) {
    store(Doubles(hn::Compress(values.v, chosen.m)), to);
}

/// Works in two steps, so that few branches depend on a facet's size. The first lists the rows of pixels that each
/// facet covers, a vector of facets at a time. The second fills each row, a vector of pixels at a time.
template <bool Sunlit>
class SpanList {
public:
    LANES_FUNCTION SpanList(const SkyGrid& sky, const Mat3& toSky, const Vec3& sun, Fragments& out)
        : sky_(sky), toSky_(toSky), sun_(sun), out_(out) {}

    LANES_FUNCTION void add(FacetBatch& batch, Doubles facetNumbers, const Vec3& west, const Vec3& north) {
        const double n = sky_.halfSize;
        const Doubles x = batch.along(Corner, west);
        const Doubles y = batch.along(Corner, north);
        Doubles j = max(ceil(y + batch.lowestJ() - edgeTolerance), -n);
        const Doubles lastJ = select(batch.facesObserver(), min(y + batch.highestJ() + edgeTolerance, n), -n - 1);
        if (!any(j <= lastJ)) return;

        batch.findCoordinates();
        if (facetCount_ == mostFacets) {
            fill();
            facetCount_ = 0;
        }
        const auto keep = [&](int quantity, const Plane& plane) HWY_ATTR {
            store(plane.at(-x, -y), &planes_[quantity][0][facetCount_]);
            store(plane.perI, &planes_[quantity][1][facetCount_]);
            store(plane.perJ, &planes_[quantity][2][facetCount_]);
        };
        keep(0, batch.plane(batch.along(Corner, toSky_.z), batch.along(FirstSide, toSky_.z),
                            batch.along(SecondSide, toSky_.z)));
        keep(1, batch.normalAlong(toSky_.x));
        keep(2, batch.normalAlong(toSky_.y));
        keep(3, batch.normalAlong(toSky_.z));
        if constexpr (Sunlit) keep(4, batch.normalAlong(sun_));
        store(mulAdd(facetNumbers, 1.0 * (1 << Fragments::pixelBits), 1.0 * sky_.index(0, 0)), &keys_[facetCount_]);
        const Doubles codes = iota(1.0 * facetCount_) + 1.0 * mostFacets;
        facetCount_ += laneCount<double>;

        const std::array<Plane, 3> insides = batch.insides();
        const Side a(insides[0]), b(insides[1]), c(insides[2]);
        int count = spanCount_;
        for (; any(j <= lastJ); j += 1.0) {
            if (count > mostSpans - laneCount<double>) [[unlikely]] {
                spanCount_ = count;
                count = 0;
                fill();
            }
            const Doubles dj = j - y;
            const Doubles firstI = max(ceil(x + max(max(a.left(dj), b.left(dj)), c.left(dj))), -n);
            const Doubles lastI = min(floor(x + min(min(a.right(dj), b.right(dj)), c.right(dj))), n);
            const Mask<double> covers = j <= lastJ && firstI <= lastI;
            append(firstI, covers, &firstIs_[count]);
            append(j, covers, &js_[count]);
            append(mulAdd(lastI - firstI, 1.0 * mostFacets, codes), covers, &codes_[count]);
            count += static_cast<int>(hn::CountTrue(Tag<double>(), covers.m));
        }
        spanCount_ = count;
    }

    /// Turns the listed spans into fragments.
    HWY_NOINLINE void fill() {
        std::int64_t count = out_.count;
        const Doubles steps = iota(0.0);
        const Doubles size = 1.0 * sky_.size();
        for (int span = 0; span < spanCount_;) {
            out_.reserve(count + sky_.size() + 4 * vectorPadding);
            const std::int64_t room = std::ssize(out_.keys) - sky_.size() - 4 * vectorPadding;
            double* const columns[] = {out_.keys.data(), out_.zKm.data(), out_.mu.data(), out_.lengthsSquared.data(),
                                       out_.mu0.data()};
            for (const int end = spanCount_; span < end && count <= room; ++span) {
                const auto code = static_cast<unsigned>(static_cast<int>(codes_[span]));
                const unsigned facet = code % mostFacets;
                const std::int64_t last = count + code / mostFacets;
                const Doubles j = js_[span];
                Doubles i = steps + firstIs_[span];
                const auto at = [&](int quantity) HWY_ATTR {
                    const auto& plane = planes_[quantity];
                    return mulAdd(i, plane[1][facet], mulAdd(j, plane[2][facet], plane[0][facet]));
                };
                do {
                    const Doubles nx = at(1);
                    const Doubles ny = at(2);
                    const Doubles nz = at(3);
                    store(mulAdd(j, size, i + keys_[facet]), columns[0] + count);
                    store(at(0), columns[1] + count);
                    store(nz, columns[2] + count);
                    store(mulAdd(nx, nx, mulAdd(ny, ny, nz * nz)), columns[3] + count);
                    if constexpr (Sunlit) store(at(4), columns[4] + count);
                    i += 1.0 * laneCount<double>;
                    count += laneCount<double>;
                } while (count < last);
                count = last;
            }
        }
        out_.count = static_cast<int>(count);
        spanCount_ = 0;
    }

private:
    static constexpr int mostFacets = 64;
    static constexpr int mostSpans = 512;

    const SkyGrid& sky_;
    const Mat3 toSky_;
    const Vec3 sun_;
    Fragments& out_;
    int facetCount_ = 0;
    int spanCount_ = 0;
    double planes_[5][3]
                  [mostFacets]; ///< Of the depth, the normal and the Sun's cosine: at the centre, and per i and j.
    double keys_[mostFacets];
    double firstIs_[mostSpans];
    double js_[mostSpans];
    double codes_[mostSpans]; ///< The length times `mostFacets`, plus the facet's place.
};

template <bool Sunlit>
LANES_FUNCTION void addFacets(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3& sun,
                              Fragments& out) {
    const Vec3 west = (1 / sky.pixelKm) * toSky.x;
    const Vec3 north = (1 / sky.pixelKm) * toSky.y;
    SpanList<Sunlit> spans(sky, toSky, sun, out);
    for (int slot = 0; slot < facets.count(); slot += laneCount<double>)
        if (FacetBatch batch(facets, slot, west, north); any(batch.facesObserver()))
            spans.add(batch, load(facets.facetNumbers(slot)), west, north);
    spans.fill();
}

/// A rough estimate and four terms of the binomial series take a third of the time of a root and a division.
LANES_FUNCTION Doubles inverseRoot(Doubles x) {
    const hn::Rebind<float, Tag<double>> narrow;
    const Doubles rough = hn::PromoteTo(Tag<double>(), hn::ApproximateReciprocalSqrt(hn::DemoteTo(narrow, x.v)));
    const Doubles miss = mulAdd(x * rough, -rough, 1.0);
    return mulAdd(rough * miss, mulAdd(mulAdd(miss, 5.0 / 16, 3.0 / 8), miss, 0.5), rough);
}

void rasteriseFacets(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun,
                     Fragments& out) {
    out.count = 0;
    out.reserve(2 * vectorPadding);
    sun ? addFacets<true>(facets, sky, toSky, *sun, out) : addFacets<false>(facets, sky, toSky, {}, out);
    // Later loops read whole vectors.
    for (auto* column : {&out.keys, &out.zKm, &out.mu})
        std::fill_n(column->begin() + out.count, 2 * vectorPadding, 0.0);
    const double* const squares = out.lengthsSquared.data();
    double* const mu = out.mu.data();
    double* const mu0 = out.mu0.data();
    for (int k = 0, end = out.count; k < end; k += laneCount<double>) {
        const Doubles lengthSquared = load(squares + k);
        const Doubles inverse = select(lengthSquared > 1e-30 && lengthSquared < 1e30, inverseRoot(lengthSquared), 0.0);
        store(load(mu + k) * inverse, mu + k);
        if (sun) store(load(mu0 + k) * inverse, mu0 + k);
    }
}

} // namespace skybeam::asteroid::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::asteroid {

HWY_EXPORT(rasteriseFacets);

void rasterise(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun,
               Fragments& fragments) {
    HWY_DYNAMIC_DISPATCH(rasteriseFacets)(facets, sky, toSky, sun, fragments);
}

} // namespace skybeam::asteroid
#endif

#include "compute/asteroid/kernels/fragments.h"

#include <hwy/cache_control.h>

#include <bit>
#include <utility>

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
    [[nodiscard]] LANES_FUNCTION Plane normal(int axis) const {
        return plane(column(Normal, axis), column(FirstNormalStep, axis), column(SecondNormalStep, axis));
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
    Side() = default;
    LANES_FUNCTION Side(const Plane& inside, Doubles cornerI) {
        const Doubles inverse = -1.0 / select(inside.perI == 0.0, Doubles(1e-200), inside.perI);
        const Doubles atCorner = mulAdd(inside.atCorner, inverse, cornerI);
        perJ_ = inside.perJ * inverse;
        asLeft_ = select(inverse < 0.0, atCorner, -1e300);
        asRight_ = select(inverse < 0.0, 1e300, atCorner);
    }

    [[nodiscard]] LANES_FUNCTION Doubles left(Doubles dj) const { return mulAdd(dj, perJ_, asLeft_); }
    [[nodiscard]] LANES_FUNCTION Doubles right(Doubles dj) const { return mulAdd(dj, perJ_, asRight_); }

private:
    Doubles perJ_, asLeft_, asRight_;
};

/// A rough estimate and four terms of the binomial series take a third of the time of a root and a division.
LANES_FUNCTION Doubles inverseRoot(Doubles x) {
    const hn::Rebind<float, Tag<double>> narrow;
    const Doubles rough = hn::PromoteTo(Tag<double>(), hn::ApproximateReciprocalSqrt(hn::DemoteTo(narrow, x.v)));
    const Doubles miss = mulAdd(x * rough, -rough, 1.0);
    return mulAdd(rough * miss, mulAdd(mulAdd(miss, 5.0 / 16, 3.0 / 8), miss, 0.5), rough);
}

/// Works on blocks of facets in four short loops, so that few branches depend on a facet's size and none waits for a
/// long calculation. They find the outlines of a vector of facets at a time, list the spans of pixels that these cover,
/// give each pixel its depth and its normal, and turn a vector of those at a time into fragments. Places count from the
/// grid's corner.
template <bool Sunlit>
class SpanList {
public:
    LANES_FUNCTION SpanList(const SkyGrid& sky, const Mat3& toSky, const Vec3& sun, Fragments& out)
        : sky_(sky), toSky_(toSky), sun_(sun), out_(out) {}

    LANES_FUNCTION void add(FacetBatch& batch, Doubles facetNumbers, const Vec3& west, const Vec3& north) {
        const double n = sky_.halfSize;
        const Doubles x = batch.along(Corner, west) + n;
        const Doubles y = batch.along(Corner, north) + n;
        const Doubles j = max(ceil(y + batch.lowestJ() - edgeTolerance), 0.0);
        const Doubles lastJ = select(batch.facesObserver(), min(y + batch.highestJ() + edgeTolerance, 2 * n), -1.0);
        if (!any(j <= lastJ)) return;

        batch.findCoordinates();
        const std::array<Plane, 3> insides = batch.insides();
        Outline& outline = outlines_[facetCount_ / laneCount<double>];
        outline.a = {insides[0], x};
        outline.b = {insides[1], x};
        outline.c = {insides[2], x};
        outline.cornerJ = y;
        outline.firstJ = j;
        outline.lastJ = lastJ;
        outline.rows = 1 + static_cast<int>(hn::ReduceMax(Tag<double>(), select(j <= lastJ, lastJ - j, 0.0).v));

        const Plane z = batch.plane(batch.along(Corner, toSky_.z), batch.along(FirstSide, toSky_.z),
                                    batch.along(SecondSide, toSky_.z));
        const Plane nx = batch.normal(0);
        const Plane ny = batch.normal(1);
        const Plane nz = batch.normal(2);
        const Tag<double> tag;
        const int at = quantities * facetCount_;
        hn::StoreInterleaved4(z.perI.v, nx.perI.v, ny.perI.v, nz.perI.v, tag, &perI_[at]);
        hn::StoreInterleaved4(z.perJ.v, nx.perJ.v, ny.perJ.v, nz.perJ.v, tag, &perJ_[at]);
        hn::StoreInterleaved4(z.at(-x, -y).v, nx.at(-x, -y).v, ny.at(-x, -y).v, nz.at(-x, -y).v, tag, &atZero_[at]);
        store(facetNumbers * (1.0 * (1 << Fragments::pixelBits)), &keys_[facetCount_]);
        facetCount_ += laneCount<double>;
        if (facetCount_ == mostFacets) draw();
    }

    /// Turns the facets that have been added into fragments.
    HWY_NOINLINE void draw() {
        const double lastI = 2 * sky_.halfSize;
        std::int64_t count = 0;
        for (int first = 0; first < facetCount_; first += laneCount<double>) {
            const Outline& outline = outlines_[first / laneCount<double>];
            const Doubles codes = iota(1.0 * first) + (0x1p52 + lengthUnit);
            Doubles j = outline.firstJ;
            for (int row = outline.rows; row > 0; --row, j += 1.0) {
                if (count > mostSpans - laneCount<double>) [[unlikely]]
                    fill(std::exchange(count, 0));
                const Doubles dj = j - outline.cornerJ;
                const Doubles from =
                    ceil(max(max(outline.a.left(dj), outline.b.left(dj)), max(outline.c.left(dj), 0.0)));
                const Doubles to =
                    floor(min(min(outline.a.right(dj), outline.b.right(dj)), min(outline.c.right(dj), lastI)));
                const Mask<double> covers = j <= outline.lastJ && from <= to;
                const Doubles code = mulAdd(to, lengthUnit, mulAdd(from, iUnit - lengthUnit, mulAdd(j, jUnit, codes)));
                store(Doubles(hn::Compress(code.v, covers.m)), &codes_[count]);
                count += static_cast<std::int64_t>(hn::CountTrue(Tag<double>(), covers.m));
            }
        }
        fill(count);
        facetCount_ = 0;
    }

private:
    static constexpr int quantities = 4; ///< The depth and the normal.
    static constexpr int mostFacets = 64;
    static constexpr int mostSpans = 512;
    static constexpr int mostPoints = 256;
    static constexpr int pointsAtOnce = 4;

    /// A span is the whole number in a double: from the lowest bits up, its facet's place, i, j and its length.
    static constexpr int placeBits = Fragments::pixelBits / 2;
    static constexpr std::uint64_t placeMask = (1 << placeBits) - 1;
    static constexpr int iShift = 8;
    static constexpr int jShift = iShift + placeBits;
    static constexpr int lengthShift = jShift + placeBits;
    static constexpr double iUnit = 1 << iShift;
    static constexpr double jUnit = 1 << jShift;
    static constexpr double lengthUnit = std::int64_t{1} << lengthShift;

    struct Outline {
        Side a, b, c;
        Doubles cornerJ, firstJ, lastJ;
        int rows;
    };

    HWY_NOINLINE void fill(std::int64_t spanCount) {
        const hn::CappedTag<double, quantities> tag;
        const double* const ramp = out_.ramp.data();
        const auto size = hn::Set(tag, sky_.size());
        double* keys = roomForKeys();
        std::int64_t count = 0;
        // It writes `pointsAtOnce` points, of which so many are kept.
        const auto put = [&](std::uint64_t code, std::int64_t kept) HWY_ATTR {
            const std::uint64_t place = code % (1 << iShift);
            const double* const i = ramp + (code >> iShift & placeMask);
            const auto j = hn::Set(tag, ramp[code >> jShift & placeMask]);
            for (int c = 0; c < quantities; c += static_cast<int>(hn::MaxLanes(tag))) {
                const std::uint64_t at = quantities * place + c;
                const auto perI = hn::Load(tag, &perI_[at]);
                auto values = hn::MulAdd(hn::Set(tag, *i), perI,
                                         hn::MulAdd(j, hn::Load(tag, &perJ_[at]), hn::Load(tag, &atZero_[at])));
                HWY_UNROLL(4)
                for (int k = 0; k < pointsAtOnce; ++k, values = hn::Add(values, perI))
                    hn::Store(values, tag, &points_[quantities * (count + k) + c]);
                hn::StoreU(hn::Add(hn::MulAdd(j, size, hn::Set(tag, keys_[place])), hn::LoadU(tag, i + c)), tag,
                           keys + count + c);
            }
            count += kept;
            if (count < mostPoints) [[likely]]
                return;
            finish(std::exchange(count, 0));
            keys = roomForKeys();
        };
        for (std::int64_t span = 0; span < spanCount; ++span) {
            auto code = std::bit_cast<std::uint64_t>(codes_[span]);
            auto length = static_cast<std::int64_t>(code >> lengthShift & placeMask);
            for (; length > pointsAtOnce; length -= pointsAtOnce, code += pointsAtOnce << iShift)
                put(code, pointsAtOnce);
            put(code, length);
        }
        finish(count);
    }

    LANES_FUNCTION double* roomForKeys() {
        out_.reserve(out_.count + mostPoints + 3 * vectorPadding);
        return &out_.keys[out_.count];
    }

    HWY_NOINLINE void finish(std::int64_t count) {
        std::fill_n(&points_[quantities * count], quantities * laneCount<double>, 0.0);
        double* const depths = &out_.zKm[out_.count];
        double* const mu = &out_.mu[out_.count];
        double* const mu0 = &out_.mu0[out_.count];
        const Vec3 observer = toSky_.z;
        const Vec3 sun = sun_;
        double lengthsSquared[mostPoints + 2 * vectorPadding];
        for (std::int64_t k = 0; k < count; k += laneCount<double>) {
            Doubles z, nx, ny, nz;
            hn::LoadInterleaved4(Tag<double>(), &points_[quantities * k], z.v, nx.v, ny.v, nz.v);
            store(z, depths + k);
            store(mulAdd(nx, observer.x, mulAdd(ny, observer.y, nz * observer.z)), mu + k);
            if constexpr (Sunlit) store(mulAdd(nx, sun.x, mulAdd(ny, sun.y, nz * sun.z)), mu0 + k);
            store(mulAdd(nx, nx, mulAdd(ny, ny, mulAdd(nz, nz, 1e-30))), &lengthsSquared[k]);
        }
        for (std::int64_t k = 0; k < count; k += laneCount<double>) {
            const Doubles inverse = inverseRoot(load(&lengthsSquared[k]));
            store(load(mu + k) * inverse, mu + k);
            if constexpr (Sunlit) store(load(mu0 + k) * inverse, mu0 + k);
        }
        out_.count += static_cast<int>(count);
    }

    const SkyGrid& sky_;
    const Mat3 toSky_;
    const Vec3 sun_;
    Fragments& out_;
    int facetCount_ = 0;
    Outline outlines_[mostFacets / laneCount<double>];
    HWY_ALIGN double atZero_[quantities * mostFacets];
    HWY_ALIGN double perI_[quantities * mostFacets];
    HWY_ALIGN double perJ_[quantities * mostFacets];
    HWY_ALIGN double points_[quantities * (mostPoints + 2 * vectorPadding)];
    double keys_[mostFacets];
    double codes_[mostSpans];
};

template <bool Sunlit>
LANES_FUNCTION void addFacets(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3& sun,
                              Fragments& out) {
    const Vec3 west = (1 / sky.pixelKm) * toSky.x;
    const Vec3 north = (1 / sky.pixelKm) * toSky.y;
    SpanList<Sunlit> spans(sky, toSky, sun, out);
    constexpr int mostListed = 256;
    constexpr int listedAhead = 3;
    std::array<int, mostListed + listedAhead> listed;
    for (int next = 0; next < facets.count();) {
        int count = 0;
        for (; next < facets.count() && count < mostListed; next += laneCount<double>) {
            const Doubles cosine =
                mulAdd(load(facets.facing(next, 0)), toSky.z.x,
                       mulAdd(load(facets.facing(next, 1)), toSky.z.y, load(facets.facing(next, 2)) * toSky.z.z));
            listed[count] = next;
            count += all(cosine < -edgeTolerance) ? 0 : 1;
        }
        std::fill_n(&listed[count], listedAhead, 0);
        for (int k = 0; k < count; ++k) {
            const double* const coming = facets.at(listed[k + listedAhead], Corner, 0);
            HWY_UNROLL(19)
            for (std::int64_t column = 0; column <= 3 * QuantityCount; ++column)
                hwy::Prefetch(coming + column * vectorPadding);
            FacetBatch batch(facets, listed[k], west, north);
            spans.add(batch, load(facets.facetNumbers(listed[k])), west, north);
        }
    }
    spans.draw();
}

void rasteriseFacets(const FacetColumns& facets, const SkyGrid& sky, const Mat3& toSky, const Vec3* sun,
                     Fragments& out) {
    out.count = 0;
    while (std::ssize(out.ramp) < sky.size() + vectorPadding) out.ramp.push_back(static_cast<double>(out.ramp.size()));
    sun ? addFacets<true>(facets, sky, toSky, *sun, out) : addFacets<false>(facets, sky, toSky, {}, out);
    // Later loops read whole vectors, whose spare lanes are dark copies of the first fragment.
    for (auto* column : {&out.keys, &out.zKm})
        std::fill_n(column->begin() + out.count, 2 * vectorPadding, out.count > 0 ? column->front() : 0.0);
    std::fill_n(out.mu.begin() + out.count, 2 * vectorPadding, 0.0);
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

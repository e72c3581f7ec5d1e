#include "lanes_probe.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lanes_probe.cpp"
#include <hwy/foreach_target.h>

#include "compute/core/random-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::testing::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

std::vector<std::array<double, 6>> functions(const std::vector<double>& values) {
    constexpr std::array<double, 8> table{0, 10, 20, 30, 40, 50, 60, 70};
    std::vector<std::array<double, 6>> results(values.size());
    for (std::int64_t first = 0; first < std::ssize(values); first += laneCount<double>) {
        const std::int64_t count = std::min<std::int64_t>(laneCount<double>, std::ssize(values) - first);
        const Doubles x = loadFirst(&values[first], count);
        Doubles sine;
        Doubles cosine;
        sinCosTurns(x, sine, cosine);
        const std::array<Doubles, 6> all{sine,
                                         exp(x),
                                         log(abs(x)),
                                         atan2(x, 2.0),
                                         select(x < 0.0 && !(0.0 == x), -x, sqrt(x)),
                                         gather(table.data(), floor(abs(x)))};
        for (std::size_t function = 0; function < all.size(); ++function) {
            std::array<double, laneCount<double>> lanes{};
            store(all[function], lanes.data());
            for (int i = 0; i < count; ++i) results[first + i][function] = lanes[i];
        }
    }
    return results;
}

std::array<std::uint64_t, 4> bits(std::uint64_t seed, std::uint64_t item, std::uint64_t draw) {
    const RandomBits x = randomBits(seed, item, draw);
    return {hn::GetLane(x.a.v), hn::GetLane(x.b.v), hn::GetLane(x.c.v), hn::GetLane(x.d.v)};
}

std::vector<double> normals(std::int64_t count) {
    std::vector<double> values(count);
    for (std::int64_t first = 0; first < count; first += laneCount<double>) {
        const RandomBits x = randomBits(7, iota<std::uint64_t>(first), 3);
        Doubles kept;
        Doubles unused;
        normalPair(x.a, x.b, kept, unused);
        storeFirst(kept, &values[first], count - first);
    }
    return values;
}

} // namespace skybeam::testing::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::testing {

HWY_EXPORT(functions);
HWY_EXPORT(bits);
HWY_EXPORT(normals);

std::vector<std::array<double, 6>> probeFunctions(const std::vector<double>& x) {
    return HWY_DYNAMIC_DISPATCH(functions)(x);
}

std::array<std::uint64_t, 4> probeRandomBits(std::uint64_t seed, std::uint64_t item, std::uint64_t draw) {
    return HWY_DYNAMIC_DISPATCH(bits)(seed, item, draw);
}

std::vector<double> probeNormals(std::int64_t count) {
    return HWY_DYNAMIC_DISPATCH(normals)(count);
}

} // namespace skybeam::testing
#endif

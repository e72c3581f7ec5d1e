// How a CPU thread adds batches of rays to its histograms.
#if defined(SKYBEAM_BEAMLINE_HISTOGRAM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_HISTOGRAM_INL_H
#undef SKYBEAM_BEAMLINE_HISTOGRAM_INL_H
#else
#define SKYBEAM_BEAMLINE_HISTOGRAM_INL_H
#endif

#include "compute/beamline/kernels/tally-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// The picture is too large for the first cache. So each batch only asks for its bins, and adds to them after the next
/// batch has been traced. The bin before the first takes all that is not shown.
template <class T, int BatchRays>
class Histogram {
public:
    Histogram(Span<double> bins, Span<double> widthSums) : bins_(bins.data), widthSums_(widthSums.data) {}

    /// Takes one of the batch's packs.
    HWY_INLINE void hold(int pack, const DepositOf<T>& deposit) {
        const int at = pack * laneCount<T>;
        storeIndices(deposit.bin + 1.0F, bin_ + at);
        for (int axis = 0; axis < 2; ++axis) storeIndices(deposit.widthCells[axis], cells_[axis] + at);
        hn::StoreInterleaved2(deposit.weight.v, deposit.weightedEv.v, Tag<T>(), pairs_ + 2 * at);
        hn::StoreInterleaved2(deposit.goodWeight.v, (deposit.goodWeight * deposit.goodWeight).v, Tag<T>(),
                              weights_ + 2 * at);
    }

    /// Once all of its packs are held.
    HWY_INLINE void addWidths() {
        const double* bins = bins_; // Copies, which no store can change.
        double* sums = widthSums_;
        for (int i = 0; i < BatchRays; ++i) {
            __builtin_prefetch(bins + 2 * std::int64_t{bin_[i]}, 1);
            const Pair pair = loadPair(weights_ + 2 * i);
            const std::int32_t second = cells_[1][i];
            addPair(pair, sums, cells_[0][i]);
            addPair(pair, sums, second);
        }
    }

    /// Before the next batch is held, and after the last.
    HWY_INLINE void addWaitingBins() {
        double* bins = bins_;
        for (int i = 0; i < BatchRays; ++i) addPair(loadPair(pairs_ + 2 * i), bins, bin_[i]);
    }

private:
    using Two = hn::FixedTag<double, 2>;
    using Pair = hn::Vec<Two>;

    static HWY_INLINE void storeIndices(Pack<T> values, std::int32_t* to) {
        const hn::Rebind<std::int32_t, Tag<T>> tag;
        if constexpr (std::is_same_v<T, float>)
            hn::StoreU(hn::ConvertInRangeTo(tag, values.v), tag, to);
        else
            hn::StoreU(hn::DemoteInRangeTo(tag, values.v), tag, to);
    }

    static HWY_INLINE Pair loadPair(const T* pair) {
        if constexpr (std::is_same_v<T, float>)
            return hn::PromoteTo(Two(), hn::LoadU(hn::FixedTag<float, 2>(), pair));
        else
            return hn::LoadU(Two(), pair);
    }

    /// Adds a ray's two numbers to those of a bin at once.
    static HWY_INLINE void addPair(Pair pair, double* sums, std::int64_t index) {
        double* both = sums + 2 * index;
        hn::StoreU(hn::Add(hn::LoadU(Two(), both), pair), Two(), both);
    }

    double* bins_;
    double* widthSums_;
    std::int32_t bin_[BatchRays] = {}, cells_[2][BatchRays] = {};
    T pairs_[2 * BatchRays] = {}, weights_[2 * BatchRays] = {};
};

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif

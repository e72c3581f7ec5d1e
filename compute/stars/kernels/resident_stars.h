#pragma once

#include "compute/stars/kernels/cuda/crowd.h"

namespace skybeam::stars {

/// A catalogue on a GPU, or of a large one the part around a view. It never changes, so any stream may read it.
class ResidentStars {
public:
    ResidentStars(const CudaStream& stream, const SteadySky& sky);
    /// Gives the same object as the last call if somebody still holds that, and it serves.
    static std::shared_ptr<const ResidentStars> shared(const CudaStream& stream, const SteadySky& sky);
    /// False if a view has so small a share of what would be held that the CPU had better project it.
    static bool areWorthHolding(const Catalog& catalog, std::int64_t starsNearView);

    /// Whether it has all of this sky's stars, on that stream's GPU.
    [[nodiscard]] bool serves(const CudaStream& stream, const SteadySky& sky) const;
    [[nodiscard]] DeviceSpan<const DeviceStar> stars() const { return stars_.span(); }
    /// Where a range of the catalogue starts in `stars()`, if all of it is there.
    [[nodiscard]] std::optional<std::int64_t> placeOf(const StarRange& range) const;

private:
    CatalogPtr catalog_;
    int cudaOrdinal_;
    std::vector<StarRange> ranges_; ///< In rising order, with gaps between them.
    std::vector<std::int64_t> places_;
    DeviceBuffer<DeviceStar> stars_;
};

} // namespace skybeam::stars

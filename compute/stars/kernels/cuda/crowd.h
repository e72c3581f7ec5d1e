#pragma once

#include "compute/stars/kernels/cuda/float_pair.h"
#include "compute/stars/kernels/cuda/kernels.h"
#include "compute/stars/kernels/projection.h"

// Crowded frames with a circular Gaussian. Spots are sorted into cells of a few pixels, and a warp adds up each cell's
// stamps in its registers, so that the image gets one atomic sum for each cell and pixel. Each function queues work.
namespace skybeam::stars {

inline constexpr int widestCrowdStampPx = 45;

/// A spot within its cell.
struct alignas(16) CrowdSpot {
    float phaseX, phaseY; ///< As in `StampPlace`.
    float electrons;
    std::uint16_t left, top; ///< Of its stamp, from the cell's corner.
};

struct alignas(8) CellTicket {
    std::int32_t cell;  ///< -1 for a spot that gives no light to the frame.
    std::int32_t place; ///< Among the cell's spots, in the order in which they came.
};

/// Spots by the cell that holds their stamp's corner. The cells start one stamp above and left of the frame.
struct Crowd {
    int sidePx = 0, cellPx = 0;
    int columns = 0, rows = 0;
    DeviceSpan<CrowdSpot> spots;
    DeviceSpan<CellTicket> tickets;
    DeviceSpan<std::int32_t> counts;  ///< For each cell, and then one for all. They start as 0.
    DeviceSpan<std::int32_t> starts;  ///< Of each cell in the next two.
    DeviceSpan<std::int32_t> members; ///< The spots' numbers.
    DeviceSpan<CrowdSpot> ordered;
};

/// A warp holds a square of this side.
inline constexpr int crowdPatchPx = 16;

/// Without its arrays.
inline Crowd crowdFor(int width, int height, int sidePx) {
    constexpr int leastCellPx = 4, mostCellPx = 8;
    const int patches = (sidePx + leastCellPx - 1 + crowdPatchPx - 1) / crowdPatchPx;
    const int cellPx = std::min(mostCellPx, patches * crowdPatchPx - sidePx + 1);
    return {sidePx, cellPx, (width + sidePx) / cellPx + 1, (height + sidePx) / cellPx + 1};
}

/// Fills the crowd's last places.
void placeSpots(const CudaStream& stream, DeviceSpan<const Spot> spots, const Crowd& crowd);

/// A catalogue's star, as a GPU keeps it.
struct DeviceStar {
    FloatPair position[3];
    float motionRadPerYr[3];
    float mag;
    float bMinusV;
};

/// Stars that follow each other on the device. Each piece takes `starsPerPiece` places of the crowd.
struct StarPiece {
    std::int32_t first, count;
};
inline constexpr int starsPerPiece = 128, starsPerGroup = 32;

/// What has become of a group of a piece's stars.
struct GroupSummary {
    float mostElectrons;
    std::int32_t onSensor;
};

/// Fills the crowd's first places, as `projectSteadily` would. The lens must be a pinhole.
void projectStars(const CudaStream& stream, DeviceSpan<const DeviceStar> stars, DeviceSpan<const StarPiece> pieces,
                  const SteadySky& sky, const Crowd& crowd, DeviceSpan<GroupSummary> summaries);

/// `terms` are the axis's coefficients, which must be of the exact degree.
void spreadCrowd(const CudaStream& stream, const Crowd& crowd, const AxisShares& axis, DeviceSpan<const float> terms,
                 DeviceImage image);

} // namespace skybeam::stars

#include "compute/stars/kernels/cuda/crowd.h"

#include "compute/stars/kernels/cuda/image.cuh"

#include <numbers>

namespace skybeam::stars {
namespace {

constexpr int warpThreads = 32;
/// Ordering a cell's spots costs the square of their number. Those of a fuller cell are added one by one.
constexpr int mostInCell = 1024;

__device__ void enterSpot(const Crowd& crowd, std::int64_t index, StampPlace x, StampPlace y, float electrons) {
    const unsigned left = x.first + crowd.sidePx, top = y.first + crowd.sidePx, cellPx = crowd.cellPx;
    const unsigned column = left / cellPx, row = top / cellPx;
    CellTicket ticket{-1, 0};
    if (electrons > 0 && column < static_cast<unsigned>(crowd.columns) && row < static_cast<unsigned>(crowd.rows)) {
        const auto cell = static_cast<std::int32_t>(row * crowd.columns + column);
        ticket = {cell, atomicAdd(&crowd.counts[cell], 1)};
        crowd.spots[index] = {x.phase, y.phase, electrons, static_cast<std::uint16_t>(left % cellPx),
                              static_cast<std::uint16_t>(top % cellPx)};
    }
    crowd.tickets[index] = ticket;
}

struct SpotPlacer {
    DeviceSpan<const Spot> spots;
    Crowd crowd;

    __device__ void operator()(std::int64_t i) const {
        enterSpot(crowd, crowd.spots.size - spots.size + i, stampPlace(spots[i].xPx, crowd.sidePx),
                  stampPlace(spots[i].yPx, crowd.sidePx), spots[i].electrons);
    }
};

/// A `SteadySky` without doubles.
struct PairProjection {
    FloatPair years, velocityOverC[3], attitude[3][3];
    FloatPair above[3], below[3], p1, p2;
    /// By axis. A place counts pixels from the sensor's middle, and `back` less it is the way from a stamp's corner to
    /// 0.
    FloatPair focalPx[2], axisPx[2], backPx[2];
    float halfPx[2];
    float marginPx, foldRadiusSquared, vignettingPerPx2, faintestMag, electronsAtZero;
    float gains[colourSteps];
    bool aberrates, isDistorted, hasColours;
};

PairProjection inPairs(const SteadySky& sky, int sidePx) {
    const Projection& projection = sky.projection;
    const Camera& camera = projection.camera;
    const auto [k1, k2, p1, p2, k3, k4, k5, k6] = camera.distortion();
    const Pixel centre = camera.centre(), axis = camera.principalPoint();
    PairProjection pairs{
        .years = pairOf(projection.epochYr - standardEpochYr),
        .above = {pairOf(k1), pairOf(k2), pairOf(k3)},
        .below = {pairOf(k4), pairOf(k5), pairOf(k6)},
        .p1 = pairOf(p1),
        .p2 = pairOf(p2),
        .focalPx = {pairOf(camera.focalLengthPx()), pairOf(camera.focalLengthPx() * camera.aspect())},
        .axisPx = {pairOf(axis.x - centre.x), pairOf(axis.y - centre.y)},
        .backPx = {pairOf(0.5 * sidePx - centre.x), pairOf(0.5 * sidePx - centre.y)},
        .halfPx = {0.5F * static_cast<float>(camera.width()), 0.5F * static_cast<float>(camera.height())},
        .marginPx = static_cast<float>(projection.marginPx),
        .foldRadiusSquared = static_cast<float>(camera.foldRadiusSquared()),
        .vignettingPerPx2 = static_cast<float>(camera.vignettingPerPx2()),
        .faintestMag = projection.faintestMag,
        .electronsAtZero = static_cast<float>(projection.electronsAtZero),
        .aberrates = projection.velocityOverC != Vec3{},
        .isDistorted = camera.distortion() != Distortion{},
        .hasColours = sky.colourGains.has_value()};
    for (int i = 0; i < 3; ++i) {
        pairs.velocityOverC[i] = pairOf(projection.velocityOverC[i]);
        for (int k = 0; k < 3; ++k) pairs.attitude[i][k] = pairOf(projection.attitude[i][k]);
    }
    if (sky.colourGains) std::ranges::copy(*sky.colourGains, pairs.gains);
    return pairs;
}

struct PairVector {
    FloatPair x, y, z;

    __device__ FloatPair along(const FloatPair* axis) const { return x * axis[0] + y * axis[1] + z * axis[2]; }
};

__device__ PairVector apparentDirection(const PairProjection& sky, const DeviceStar& star) {
    const auto moved = [&](int i) { return star.position[i] + sky.years * FloatPair{star.motionRadPerYr[i]}; };
    const PairVector at{moved(0), moved(1), moved(2)};
    if (!sky.aberrates) return at;
    const FloatPair length = rootOf(at.x * at.x + at.y * at.y + at.z * at.z);
    return {at.x + length * sky.velocityOverC[0], at.y + length * sky.velocityOverC[1],
            at.z + length * sky.velocityOverC[2]};
}

/// False beyond the place where the distortion turns back.
__device__ bool distort(const PairProjection& sky, FloatPair& x, FloatPair& y) {
    const FloatPair r2 = x * x + y * y;
    const auto series = [&](const FloatPair* k) { return FloatPair{1} + r2 * (k[0] + r2 * (k[1] + r2 * k[2])); };
    const FloatPair common =
        series(sky.above) * reciprocalOf(series(sky.below)) + FloatPair{2} * (sky.p1 * y + sky.p2 * x);
    x = x * common + sky.p2 * r2;
    y = y * common + sky.p1 * r2;
    return r2.high <= sky.foldRadiusSquared;
}

__device__ StampPlace placeOfPair(FloatPair backPx) {
    const float whole = floorf(backPx.high);
    const float rest = backPx.high - whole + backPx.low;
    const float carry = floorf(rest);
    return {-static_cast<int>(whole + carry), fminf(rest - carry, 0.9999999F)};
}

__device__ float colourGain(const PairProjection& sky, float bMinusV) {
    float gain = sky.gains[0];
    const float steps = (bMinusV - bluestColour) / colourStep;
    // A search would index the parameters, which moves them to slow memory.
    for (int i = 0; i + 1 < colourSteps; ++i) {
        const float share = steps - static_cast<float>(i);
        if (share > 0) gain = sky.gains[i] + fminf(share, 1.0F) * (sky.gains[i + 1] - sky.gains[i]);
    }
    return gain;
}

/// A block for each piece, and a thread for each star.
__global__ void projectionKernel(DeviceSpan<const DeviceStar> stars, DeviceSpan<const StarPiece> pieces,
                                 PairProjection sky, Crowd crowd, DeviceSpan<GroupSummary> summaries) {
    const int thread = static_cast<int>(threadIdx.x);
    const StarPiece piece = pieces[blockIdx.x];
    StampPlace left{}, top{};
    float electrons = 0;
    int onSensor = 0;
    if (thread < piece.count && stars[piece.first + thread].mag <= sky.faintestMag) {
        const DeviceStar& star = stars[piece.first + thread];
        const PairVector direction = apparentDirection(sky, star);
        const FloatPair depth = direction.along(sky.attitude[2]), scale = reciprocalOf(depth);
        FloatPair x = direction.along(sky.attitude[0]) * scale, y = direction.along(sky.attitude[1]) * scale;
        const bool isSeen = depth.high > 1e-9F && (!sky.isDistorted || distort(sky, x, y));
        x = x * sky.focalPx[0] + sky.axisPx[0];
        y = y * sky.focalPx[1] + sky.axisPx[1];
        const auto beyond = [&](FloatPair at, int axis) {
            return (fabsf(at.high) - sky.halfPx[axis]) + (at.high < 0 ? -at.low : at.low);
        };
        const float beyondX = beyond(x, 0), beyondY = beyond(y, 1);
        if (isSeen && beyondX < sky.marginPx && beyondY < sky.marginPx) {
            constexpr auto foldsPerMag = static_cast<float>(-0.4 * std::numbers::ln10);
            const float throughput = fmaxf(1 - sky.vignettingPerPx2 * (x.high * x.high + y.high * y.high), 0.0F);
            electrons = fminf(expf(star.mag * foldsPerMag) * sky.electronsAtZero, 1e30F) * throughput;
            if (sky.hasColours) electrons *= colourGain(sky, star.bMinusV);
            left = placeOfPair(sky.backPx[0] - x);
            top = placeOfPair(sky.backPx[1] - y);
            onSensor = beyondX < 0 && beyondY < 0;
        }
    }
    const std::int64_t index = globalThreadIndex();
    enterSpot(crowd, index, left, top, electrons);
    for (int offset = starsPerGroup / 2; offset > 0; offset /= 2) {
        electrons = fmaxf(electrons, __shfl_xor_sync(0xFFFFFFFFU, electrons, offset));
        onSensor += __shfl_xor_sync(0xFFFFFFFFU, onSensor, offset);
    }
    if (thread % starsPerGroup == 0) summaries[index / starsPerGroup] = {electrons, onSensor};
}

/// Where each cell's spots start. The cells take their room in any order.
struct RoomTaker {
    DeviceSpan<std::int32_t> counts, starts;

    __device__ void operator()(std::int64_t cell) const {
        if (const std::int32_t count = counts[cell]; count > 0) starts[cell] = atomicAdd(&counts[starts.size], count);
    }
};

struct MemberLister {
    DeviceSpan<const CellTicket> tickets;
    DeviceSpan<const std::int32_t> starts;
    DeviceSpan<std::int32_t> members;

    __device__ void operator()(std::int64_t i) const {
        if (const CellTicket ticket = tickets[i]; ticket.cell >= 0)
            members[starts[ticket.cell] + ticket.place] = static_cast<std::int32_t>(i);
    }
};

/// An `AxisShares`.
struct AxisTable {
    const float4* terms;
    int pieces;
    int foursPerRow;
};

/// The shares of a stamp's pixels along one axis.
class AxisReader {
public:
    __device__ AxisReader(const AxisTable& table, float phase) : stride_(table.foursPerRow) {
        const auto pieces = static_cast<float>(table.pieces);
        const float piece = fminf(floorf(phase * pieces), pieces - 1);
        t_ = fmaf(phase, pieces, -0.5F - piece);
        terms_ = table.terms + static_cast<std::int64_t>(piece) * (exactDegree + 1) * stride_;
    }

    /// Calls `visit(pixel, share)` for four pixels, from a multiple of 4 on.
    template <class Visit>
    __device__ void forFour(int first, const Visit& visit) const {
        static_assert(exactDegree == 2);
        const float4 a = terms_[first / 4], b = terms_[stride_ + first / 4], c = terms_[2 * stride_ + first / 4];
        visit(first, (a.x * t_ + b.x) * t_ + c.x);
        visit(first + 1, (a.y * t_ + b.y) * t_ + c.y);
        visit(first + 2, (a.z * t_ + b.z) * t_ + c.z);
        visit(first + 3, (a.w * t_ + b.w) * t_ + c.w);
    }

private:
    const float4* terms_;
    int stride_;
    float t_;
};

/// Puts each cell's spots in the order of their numbers, so that their sum in floats is the same in every run.
struct SpotOrderer {
    Crowd crowd;
    AxisTable table;
    DeviceImage image;

    __device__ void operator()(std::int64_t i) const {
        const std::int32_t cell = crowd.tickets[i].cell;
        if (cell < 0) return;
        const std::int32_t count = crowd.counts[cell], start = crowd.starts[cell];
        if (count > mostInCell) return addAlone(crowd.spots[i], cell);
        const std::int32_t* const others = &crowd.members[start];
        std::int32_t rank = 0;
        for (std::int32_t k = 0; k < count; ++k) rank += others[k] < static_cast<std::int32_t>(i);
        crowd.ordered[start + rank] = crowd.spots[i];
    }

    __device__ void addAlone(const CrowdSpot spot, int cell) const {
        const int left = cell % crowd.columns * crowd.cellPx + spot.left - crowd.sidePx;
        const int top = cell / crowd.columns * crowd.cellPx + spot.top - crowd.sidePx;
        const AxisReader across(table, spot.phaseX), down(table, spot.phaseY);
        for (int row = 0; row < crowd.sidePx; row += 4)
            down.forFour(row, [&](int y, float shareY) {
                for (int column = 0; column < crowd.sidePx; column += 4)
                    across.forFour(column, [&](int x, float shareX) {
                        addToPixel(image, left + x, top + y, spot.electrons * shareX * shareY);
                    });
            });
    }
};

/// The shares of a patch's pixels along one axis, for a stamp that starts `offset` pixels into the patch.
__device__ void fillPatchShares(float4* fours, const AxisTable& table, int sidePx, float phase, int offset,
                                float factor) {
    for (int i = 0; i < crowdPatchPx / 4; ++i) fours[i] = {0, 0, 0, 0};
    auto* const shares = reinterpret_cast<float*>(fours);
    const AxisReader reader(table, phase);
    for (int first = offset < 0 ? -offset / 4 * 4 : 0; first < sidePx && first + offset < crowdPatchPx; first += 4)
        reader.forFour(first, [&](int pixel, float share) {
            if (static_cast<unsigned>(pixel + offset) < crowdPatchPx) shares[pixel + offset] = factor * share;
        });
}

__device__ float4 plusMultiple(float4 sum, float4 four, float factor) {
    return {sum.x + four.x * factor, sum.y + four.y * factor, sum.z + four.z * factor, sum.w + four.w * factor};
}

/// A warp for each cell and patch. Each thread works out the shares of one spot, and then adds those of every second
/// spot to its own 4 x 4 pixels.
__global__ void cellKernel(Crowd crowd, AxisTable table, DeviceImage image) {
    // Across and then down. The spare entry moves the rows to different banks.
    __shared__ float4 shares[warpThreads][crowdPatchPx / 2 + 1];
    const int cell = static_cast<int>(blockIdx.x), thread = static_cast<int>(threadIdx.x);
    const int count = crowd.counts[cell];
    if (count == 0 || count > mostInCell) return;
    const CrowdSpot* const spots = &crowd.ordered[crowd.starts[cell]];
    const int patchLeft = crowdPatchPx * static_cast<int>(blockIdx.y),
              patchTop = crowdPatchPx * static_cast<int>(blockIdx.z);
    constexpr int halfWarp = warpThreads / 2;
    const int column = thread % 4, row = thread % halfWarp / 4, half = thread / halfWarp;
    float4 sums0{0, 0, 0, 0}, sums1 = sums0, sums2 = sums0, sums3 = sums0; // By row.
    for (int first = 0; first < count; first += warpThreads) {
        const int batch = count - first < warpThreads ? count - first : warpThreads;
        if (thread < batch) {
            const CrowdSpot spot = spots[first + thread];
            fillPatchShares(shares[thread], table, crowd.sidePx, spot.phaseX, spot.left - patchLeft, spot.electrons);
            fillPatchShares(shares[thread] + crowdPatchPx / 4, table, crowd.sidePx, spot.phaseY, spot.top - patchTop,
                            1);
        }
        __syncthreads();
        for (int i = half; i < batch; i += 2) {
            const float4 across = shares[i][column], down = shares[i][crowdPatchPx / 4 + row];
            sums0 = plusMultiple(sums0, across, down.x);
            sums1 = plusMultiple(sums1, across, down.y);
            sums2 = plusMultiple(sums2, across, down.z);
            sums3 = plusMultiple(sums3, across, down.w);
        }
        __syncthreads();
    }
    const int left = cell % crowd.columns * crowd.cellPx - crowd.sidePx + patchLeft + 4 * column;
    const int top = cell / crowd.columns * crowd.cellPx - crowd.sidePx + patchTop + 4 * row + 2 * half;
    // Each half of the warp takes two of the rows from both.
    const auto addPixel = [&](int x, int y, float upper, float lower) {
        const float others = __shfl_xor_sync(0xFFFFFFFFU, half == 0 ? lower : upper, halfWarp);
        addToPixel(image, x, y, (half == 0 ? upper : lower) + others);
    };
    const auto addRow = [&](int y, float4 upper, float4 lower) {
        addPixel(left, y, upper.x, lower.x);
        addPixel(left + 1, y, upper.y, lower.y);
        addPixel(left + 2, y, upper.z, lower.z);
        addPixel(left + 3, y, upper.w, lower.w);
    };
    addRow(top, sums0, sums2);
    addRow(top + 1, sums1, sums3);
}

} // namespace

void placeSpots(const CudaStream& stream, DeviceSpan<const Spot> spots, const Crowd& crowd) {
    forEach(stream, "place spots", spots.size, SpotPlacer{spots, crowd});
}

void projectStars(const CudaStream& stream, DeviceSpan<const DeviceStar> stars, DeviceSpan<const StarPiece> pieces,
                  const SteadySky& sky, const Crowd& crowd, DeviceSpan<GroupSummary> summaries) {
    launch(stream, "project stars", projectionKernel, blocksFor(pieces.size, 1), starsPerPiece, stars, pieces,
           inPairs(sky, crowd.sidePx), crowd, summaries);
}

void spreadCrowd(const CudaStream& stream, const Crowd& crowd, const AxisShares& axis, DeviceSpan<const float> terms,
                 DeviceImage image) {
    const std::int64_t cells = crowd.starts.size, places = crowd.spots.size;
    const AxisTable table{reinterpret_cast<const float4*>(terms.data + stampPadding), axis.pieces,
                          paddedSide(axis.sidePx) / 4};
    forEach(stream, "give cells room", cells, RoomTaker{crowd.counts, crowd.starts});
    forEach(stream, "list the cells' spots", places, MemberLister{crowd.tickets, crowd.starts, crowd.members});
    forEach(stream, "order the cells' spots", places, SpotOrderer{crowd, table, image});
    const unsigned patches = blocksFor(crowd.sidePx + crowd.cellPx - 1, crowdPatchPx);
    launch(stream, "stamps by cell", cellKernel, dim3(blocksFor(cells, 1), patches, patches), warpThreads, crowd, table,
           image);
}

} // namespace skybeam::stars

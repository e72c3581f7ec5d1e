// The two algorithms of the paper on SHADOW3's programming interface (section 4.2). Neither needs atomic operations.
// A small detector cannot fill a GPU, so the grid's second index deals the waves out to slices, each with its own sums.
#include "compute/beamline/kernels/field_sum.h"
#include "compute/beamline/kernels/pace.h"
#include "compute/beamline/kernels/wave-inl.h"
#include "compute/device/cuda/launch.cuh"

#include <algorithm>

namespace skybeam::beamline {
namespace {

constexpr int imageThreads = tilePixels;
constexpr int pixelsPerThread = 2; ///< Of a tile. They share each wave that the thread loads.
constexpr int tileThreads = tilePixels / pixelsPerThread;
constexpr int rayThreads = 64;

struct Pixel {
    double xM, zM;
};

__device__ Pixel pixelAt(const Detector& detector, std::int64_t index) {
    const std::int64_t row = index / detector.columns;
    const auto column = static_cast<double>(index - row * detector.columns);
    return {detector.xAt(column), detector.zAt(column, static_cast<double>(row))};
}

template <bool Narrow>
__device__ void addPair(const Wave& wave, double distanceM, const Pixel& pixel, float (&sums)[6]) {
    const scalar::Arrival arrival = scalar::arrivalAt<Narrow>(wave, distanceM, pixel.xM, pixel.zM);
    scalar::addWave<3>(wave, scalar::rotorOf(static_cast<float>(arrival.turns), static_cast<float>(arrival.gain)),
                       sums);
}

template <class T>
__device__ void addToSlice(const Detector& detector, std::int64_t index, const T (&sums)[6],
                           DeviceSpan<double> slices) {
    if (index >= detector.pixels()) return;
    for (int plane = 0; plane < 6; ++plane) slices[(6 * blockIdx.y + plane) * detector.pixels() + index] += sums[plane];
}

/// Where a tile lies in the whole field.
struct TileInField {
    Tile tile;
    Detector whole;
    DeviceSpan<double> planes;

    [[nodiscard]] __device__ double& at(std::int64_t plane, std::int64_t pixel) const {
        const int columns = tile.detector.columns;
        return planes[plane * whole.pixels() + (tile.row + pixel / columns) * whole.columns + tile.column +
                      pixel % columns];
    }
};

struct SliceAdder {
    DeviceSpan<const double> slices;
    TileInField field;

    __device__ void operator()(std::int64_t i) const {
        const std::int64_t pixels = field.tile.detector.pixels();
        double sum = 0;
        for (std::int64_t at = i; at < slices.size; at += 6 * pixels) sum += slices[at];
        field.at(i / pixels, i % pixels) += sum;
    }
};

/// Adds the product of two complex images to one of the field's components.
struct ProductAdder {
    DeviceSpan<const float> real, imaginary;
    DeviceSpan<const double> carrier;
    int component;
    TileInField field;

    __device__ void operator()(std::int64_t i) const {
        field.at(2 * component, i) += real[i] * carrier[2 * i] - imaginary[i] * carrier[2 * i + 1];
        field.at(2 * component + 1, i) += real[i] * carrier[2 * i + 1] + imaginary[i] * carrier[2 * i];
    }
};

struct IntensityPainter {
    DeviceSpan<const double> planes, more; ///< The second may be empty.
    double scale;
    DeviceSpan<float> pixels;

    __device__ void operator()(std::int64_t i) const {
        double sum = 0;
        for (std::int64_t at = i; at < planes.size; at += pixels.size) {
            const double part = planes[at] + (more.size > 0 ? more[at] : 0);
            sum += part * part;
        }
        pixels[i] = static_cast<float>(scale * sum);
    }
};

/// A thread owns a pixel. The block fetches waves together, and each is then broadcast from shared memory.
template <bool Narrow>
__global__ void imageKernel(DeviceSpan<const Wave> waves, Detector detector, DeviceSpan<double> planes) {
    __shared__ Wave fetched[imageThreads];
    const std::int64_t index = globalThreadIndex();
    const Pixel pixel = pixelAt(detector, index);
    double totals[6] = {};
    const std::int64_t stride = std::int64_t{gridDim.y} * imageThreads;
    for (std::int64_t first = std::int64_t{blockIdx.y} * imageThreads; first < waves.size; first += stride) {
        const int count = waves.size - first < imageThreads ? static_cast<int>(waves.size - first) : imageThreads;
        if (static_cast<int>(threadIdx.x) < count) fetched[threadIdx.x] = waves[first + threadIdx.x];
        __syncthreads();
        float sums[6] = {};
        for (int i = 0; i < count; ++i) addPair<Narrow>(fetched[i], detector.distanceM, pixel, sums);
        for (int plane = 0; plane < 6; ++plane) totals[plane] += sums[plane];
        __syncthreads();
    }
    addToSlice(detector, index, totals, planes);
}

/// A wave across one tile. At i columns and j rows from the tile's middle, its phase is
/// middle + i (perColumn + i columns2 + j cross) + j (perRow + j rows2), in units of 2^-32 turns. Whole turns are lost
/// to overflow, so the sum is exact however fast the phase runs, and the pixels need no double precision.
struct alignas(16) TileWave {
    unsigned middle, perColumn, perRow, columns2, rows2, cross;
    float field[6];
};

__device__ unsigned fixedTurns(double turns) {
    return static_cast<unsigned>(llrint((turns - rint(turns)) * 0x1p32));
}

__device__ TileWave acrossTile(const Wave& wave, const Detector& detector, const Pixel& middle) {
    const double acrossM = middle.xM - wave.xM;
    const double upM = middle.zM - wave.zM;
    const double squared = acrossM * acrossM + upM * upM;
    // The derivatives of the squared distance by column and row, and of the phase by the squared distance.
    const double byColumn = 2 * (acrossM * detector.columnXM + upM * detector.columnZM);
    const double byRow = 2 * upM * detector.rowZM;
    const double slope = wave.linear + 2 * wave.square * squared;
    const double column2 = detector.columnXM * detector.columnXM + detector.columnZM * detector.columnZM;
    TileWave tiled{fixedTurns(squared * (wave.linear + wave.square * squared)),
                   fixedTurns(slope * byColumn),
                   fixedTurns(slope * byRow),
                   fixedTurns(slope * column2 + wave.square * byColumn * byColumn),
                   fixedTurns(slope * detector.rowZM * detector.rowZM + wave.square * byRow * byRow),
                   fixedTurns(2 * (slope * detector.columnZM * detector.rowZM + wave.square * byColumn * byRow)),
                   {}};
    for (int plane = 0; plane < 6; ++plane) tiled.field[plane] = wave.field[plane];
    return tiled;
}

template <int Components>
__device__ inline void addTileWave(const TileWave& wave, int i, int j, float (&sums)[2 * Components]) {
    const unsigned phase =
        wave.middle + i * (wave.perColumn + i * wave.columns2 + j * wave.cross) + j * (wave.perRow + j * wave.rows2);
    scalar::addWave<Components>(wave, scalar::rotorOf(static_cast<float>(static_cast<int>(phase)) * 0x1p-32F, 1), sums);
}

/// As `imageKernel`, where a block's pixels are a tile for which its threads work out the waves.
template <int Components>
__global__ void tileKernel(DeviceSpan<const Wave> waves, Detector detector, int tileColumns,
                           DeviceSpan<double> planes) {
    __shared__ TileWave fetched[imageThreads];
    const int tileRows = imageThreads / tileColumns;
    const int tilesAcross = (detector.columns + tileColumns - 1) / tileColumns;
    const int middleColumn = static_cast<int>(blockIdx.x) % tilesAcross * tileColumns + tileColumns / 2;
    const int middleRow = static_cast<int>(blockIdx.x) / tilesAcross * tileRows + tileRows / 2;
    const Pixel middle{detector.xAt(middleColumn), detector.zAt(middleColumn, middleRow)};
    int columns[pixelsPerThread], rows[pixelsPerThread];
    for (int n = 0; n < pixelsPerThread; ++n) {
        const int own = static_cast<int>(threadIdx.x) + n * tileThreads;
        columns[n] = own % tileColumns - tileColumns / 2;
        rows[n] = own / tileColumns - tileRows / 2;
    }
    double totals[pixelsPerThread][6] = {};
    const std::int64_t stride = std::int64_t{gridDim.y} * imageThreads;
    for (std::int64_t first = std::int64_t{blockIdx.y} * imageThreads; first < waves.size; first += stride) {
        const int count = waves.size - first < imageThreads ? static_cast<int>(waves.size - first) : imageThreads;
        for (int k = static_cast<int>(threadIdx.x); k < count; k += tileThreads)
            fetched[k] = acrossTile(waves[first + k], detector, middle);
        __syncthreads();
        float sums[pixelsPerThread][2 * Components] = {};
        for (int k = 0; k < count; ++k) {
            const TileWave wave = fetched[k];
            addTileWave<Components>(wave, columns[0], rows[0], sums[0]);
            addTileWave<Components>(wave, columns[1], rows[1], sums[1]);
        }
        for (int n = 0; n < pixelsPerThread; ++n)
            for (int plane = 0; plane < 2 * Components; ++plane) totals[n][plane] += sums[n][plane];
        __syncthreads();
    }
    for (int n = 0; n < pixelsPerThread; ++n)
        if (middleColumn + columns[n] < detector.columns && middleRow + rows[n] < detector.rows)
            addToSlice(detector, std::int64_t{middleRow + rows[n]} * detector.columns + middleColumn + columns[n],
                       totals[n], planes);
}

unsigned pixelBlocks(const Waves& kind, const Detector& detector) {
    if (kind.tileColumns == 0) return blocksFor(detector.pixels(), imageThreads);
    return blocksFor(detector.columns, kind.tileColumns) * blocksFor(detector.rows, imageThreads / kind.tileColumns);
}

/// A thread owns a wave. The blocks take turns at the subimages from one launch to the next, and within a block the
/// threads take turns at the pixels, so that no two ever hold the same one.
template <bool Narrow>
__global__ void rayKernel(DeviceSpan<const Wave> waves, Detector detector, unsigned subimages, unsigned turn,
                          DeviceSpan<double> planes) {
    __shared__ float sums[rayThreads][6];
    __shared__ Pixel pixels[rayThreads];
    const std::int64_t index = static_cast<std::int64_t>((blockIdx.x + turn) % subimages) * rayThreads + threadIdx.x;
    pixels[threadIdx.x] = pixelAt(detector, index);
    for (float& sum : sums[threadIdx.x]) sum = 0;
    const std::int64_t own = std::int64_t{blockIdx.y} * subimages * rayThreads + globalThreadIndex();
    const bool hasWave = own < waves.size;
    const Wave wave = waves[hasWave ? own : 0];
    for (unsigned step = 0; step < rayThreads; ++step) {
        const unsigned held = (threadIdx.x + step) % rayThreads;
        if (hasWave) addPair<Narrow>(wave, detector.distanceM, pixels[held], sums[held]);
        __syncthreads();
    }
    addToSlice(detector, index, sums[threadIdx.x], planes);
}

void sumByPixels(const CudaStream& stream, const Waves& kind, DeviceSpan<const Wave> waves, const Detector& detector,
                 DeviceSpan<double> planes, const JobContext& job) {
    const auto slices = static_cast<unsigned>(planes.size / (6 * detector.pixels()));
    inPieces(waves.size, std::int64_t{2} * imageThreads * slices, 1 << 20, job,
             [&](std::int64_t first, std::int64_t count) {
                 const dim3 grid(pixelBlocks(kind, detector), slices);
                 if (kind.tileColumns > 0)
                     launch(stream, "sum waves by tile", kind.components == 2 ? tileKernel<2> : tileKernel<3>, grid,
                            tileThreads, waves.subspan(first, count), detector, kind.tileColumns, planes);
                 else
                     launch(stream, "sum waves by pixel", kind.narrow ? imageKernel<true> : imageKernel<false>, grid,
                            imageThreads, waves.subspan(first, count), detector, planes);
                 stream.synchronise();
             });
}

void sumByRays(const CudaStream& stream, const Waves& kind, DeviceSpan<const Wave> waves, const Detector& detector,
               DeviceSpan<double> planes, const JobContext& job) {
    const unsigned subimages = blocksFor(detector.pixels(), rayThreads);
    const int wavesPerSlice =
        static_cast<int>(std::min<std::int64_t>(std::int64_t{subimages} * rayThreads, waves.size));
    const std::int64_t wavesAtOnce = wavesPerSlice * (planes.size / (6 * detector.pixels()));
    for (std::int64_t first = 0; first < waves.size; first += wavesAtOnce) {
        const DeviceSpan<const Wave> some = waves.subspan(first, std::min(wavesAtOnce, waves.size - first));
        const dim3 grid(blocksFor(std::min<std::int64_t>(some.size, wavesPerSlice), rayThreads),
                        blocksFor(some.size, wavesPerSlice));
        const auto share = [&](std::int64_t done) {
            return static_cast<double>(done) / static_cast<double>(waves.size);
        };
        inPieces(subimages, 1, 1024, job.stage(share(first), share(first + some.size)),
                 [&](std::int64_t firstTurn, std::int64_t turns) {
                     for (std::int64_t turn = firstTurn; turn < firstTurn + turns; ++turn)
                         launch(stream, "sum waves by ray", kind.narrow ? rayKernel<true> : rayKernel<false>, grid,
                                rayThreads, some, detector, subimages, static_cast<unsigned>(turn), planes);
                     stream.synchronise();
                 });
    }
}

class CudaField final : public DeviceField {
public:
    CudaField(const Detector& whole, const Device& device)
        : stream_(device), whole_(whole), planes_(stream_, 6 * whole.pixels()) {
        stream_.clear(planes_.span());
    }

    [[nodiscard]] const CudaStream& stream() const override { return stream_; }
    [[nodiscard]] DeviceSpan<const double> planes() const override { return planes_.span(); }

    void addWaves(const Waves& waves, const Tile& tile, GpuAlgorithm algorithm, const JobContext& job) override {
        const Detector& detector = tile.detector;
        const DeviceBuffer<Wave> onDevice = stream_.upload(waves.each);
        const bool byPixels = algorithm == GpuAlgorithm::ImageBased;
        const unsigned filling = !byPixels               ? fillingBlocks(stream_, rayKernel<true>, rayThreads)
                                 : waves.tileColumns > 0 ? fillingBlocks(stream_, tileKernel<3>, tileThreads)
                                                         : fillingBlocks(stream_, imageKernel<true>, imageThreads);
        const unsigned perSlice = byPixels ? pixelBlocks(waves, detector) : blocksFor(detector.pixels(), rayThreads);
        const unsigned count = std::max(1U, std::min(filling / perSlice, blocksFor(onDevice.size(), 2 * imageThreads)));
        const std::int64_t size = 6 * detector.pixels();
        const DeviceBuffer<double> slices(stream_, count * size);
        stream_.clear(slices.span());
        (byPixels ? sumByPixels : sumByRays)(stream_, waves, onDevice.span(), detector, slices.span(), job);
        forEach(stream_, "add the slices", size, SliceAdder{slices.span(), {tile, whole_, planes_.span()}});
    }

    void addProduct(DeviceSpan<const float> real, DeviceSpan<const float> imaginary, DeviceSpan<const double> carrier,
                    int component, const Tile& tile) override {
        forEach(stream_, "add a transform", tile.detector.pixels(),
                ProductAdder{real, imaginary, carrier, component, {tile, whole_, planes_.span()}});
    }

    [[nodiscard]] Pixels intensity(DeviceSpan<const double> more, double scale) const override {
        const DeviceBuffer<float> pixels(stream_, whole_.pixels());
        forEach(stream_, "paint the intensity", pixels.size(),
                IntensityPainter{planes_.span(), more, scale, pixels.span()});
        return pictureFromDevice(stream_, pixels.span(), whole_.columns, whole_.rows).pixels;
    }

private:
    CudaStream stream_;
    Detector whole_;
    DeviceBuffer<double> planes_;
};

} // namespace

std::unique_ptr<DeviceField> makeDeviceField(const Detector& whole, const Device& device) {
    return std::make_unique<CudaField>(whole, device);
}

} // namespace skybeam::beamline

#include "compute/stars/kernels/cuda/kernels.h"

#include "compute/stars/kernels/cuda/image.cuh"
#include "compute/stars/kernels/psf-inl.h"
#include "compute/stars/kernels/readout-inl.h"

#include <texture_indirect_functions.h>

#include <algorithm>

namespace skybeam::stars {
namespace {

/// A block works through its stamp in patches of this side, so that the stamp may be of any size.
constexpr int patchPx = 32;
constexpr int blockThreads = 2 * patchPx;

struct Gaussian {
    float sigmaPx;
    bool isIntegrated;

    __device__ float axisShare(float offsetPx) const {
        const float scale = 0.70710678F / sigmaPx;
        if (!isIntegrated) return expf(-offsetPx * offsetPx * scale * scale) * scale * 0.56418958F;
        return 0.5F * (erfcf((fabsf(offsetPx) - 0.5F) * scale) - erfcf((fabsf(offsetPx) + 0.5F) * scale));
    }
};

__device__ int atMost(int value, int limit) {
    return value < limit ? value : limit;
}

struct ElectronCounter {
    DeviceImage image;
    DeviceSpan<float> pixels;

    __device__ void operator()(std::int64_t i) const {
        const auto part = [&](int which) {
            return static_cast<float>(static_cast<long long>(image.sums[2 * i + which]));
        };
        pixels[i] = (part(0) + part(1) * 0x1p-31F) / image.countsPerElectron;
    }
};

/// One block for each star. Half its threads work out the shares of a patch's columns and half those of its rows, into
/// shared memory; then all of them add the products to the image.
__global__ void starCentricKernel(DeviceSpan<const Spot> spots, Gaussian psf, int sidePx, DeviceImage image) {
    __shared__ float shares[blockThreads];
    const int thread = static_cast<int>(threadIdx.x);
    const Spot spot = spots[blockIdx.x];
    const StampPlace x = stampPlace(spot.xPx, sidePx);
    const StampPlace y = stampPlace(spot.yPx, sidePx);
    for (int top = 0; top < sidePx; top += patchPx) {
        for (int left = 0; left < sidePx; left += patchPx) {
            const bool isColumn = thread < patchPx;
            const int pixel = isColumn ? left + thread : top + thread - patchPx;
            shares[thread] =
                psf.axisShare(0.5F * static_cast<float>(2 * pixel - sidePx) + (isColumn ? x.phase : y.phase));
            __syncthreads();
            const int columns = atMost(sidePx - left, patchPx);
            const int count = columns * atMost(sidePx - top, patchPx);
            for (int i = thread; i < count; i += blockThreads)
                addToPixel(image, x.first + left + i % columns, y.first + top + i / columns,
                           spot.electrons * shares[i % columns] * shares[patchPx + i / columns]);
            __syncthreads();
        }
    }
}

/// One block for each star of any other shape. The nodes that every pixel integrates over are in shared memory.
__global__ void shapedKernel(DeviceSpan<const Spot> spots, PsfKernel psf, DeviceSpan<const float> samples,
                             DeviceImage image) {
    __shared__ PixelNode nodes[mostPixelNodes];
    const int thread = static_cast<int>(threadIdx.x);
    if (thread < psf.nodeCount) nodes[thread] = psf.nodes[thread];
    __syncthreads();
    const Spot spot = spots[blockIdx.x];
    const int side = psf.sidePx;
    const StampPlace x = stampPlace(spot.xPx, side);
    const StampPlace y = stampPlace(spot.yPx, side);
    for (int i = thread; i < side * side; i += blockThreads) {
        const int column = i % side;
        const int row = i / side;
        const float share =
            scalar::pixelShare(psf, nodes, samples.data, 0.5F * static_cast<float>(2 * column - side) + x.phase,
                               0.5F * static_cast<float>(2 * row - side) + y.phase);
        addToPixel(image, x.first + column, y.first + row, spot.electrons * share);
    }
}

/// One block for each star. The texture unit interpolates between the table's sub-pixel positions.
__global__ void adaptiveKernel(DeviceSpan<const Spot> spots, cudaTextureObject_t table, int sidePx, float phases,
                               DeviceImage image) {
    const Spot spot = spots[blockIdx.x];
    const StampPlace x = stampPlace(spot.xPx, sidePx);
    const StampPlace y = stampPlace(spot.yPx, sidePx);
    for (int i = static_cast<int>(threadIdx.x); i < sidePx * sidePx; i += blockThreads) {
        const int column = i % sidePx;
        const int row = i / sidePx;
        // A texel's centre is at its index plus a half, and one entry lies before the stamp.
        const float share = tex2D<float>(table, (static_cast<float>(column) + x.phase) * phases + 1.5F,
                                         (static_cast<float>(row) + y.phase) * phases + 1.5F);
        addToPixel(image, x.first + column, y.first + row, spot.electrons * share);
    }
}

/// The same for a coarse table, for which the texture unit's weights of 8 bits are too rough.
__global__ void coarseAdaptiveKernel(DeviceSpan<const Spot> spots, cudaTextureObject_t table, int sidePx, int phases,
                                     bool isCubic, DeviceImage image) {
    const Spot spot = spots[blockIdx.x];
    const StampPlace x = stampPlace(spot.xPx, sidePx);
    const StampPlace y = stampPlace(spot.yPx, sidePx);
    const TableTaps across = tableTaps(x.phase, phases, isCubic);
    const TableTaps down = tableTaps(y.phase, phases, isCubic);
    for (int i = static_cast<int>(threadIdx.x); i < sidePx * sidePx; i += blockThreads) {
        const int column = i % sidePx;
        const int row = i / sidePx;
        float share = 0;
        for (int j = 0; j < 4; ++j)
            for (int k = 0; k < 4; ++k)
                share += across.weights[k] * down.weights[j] *
                         tex2D<float>(table, static_cast<float>(column * phases + across.first + k) + 0.5F,
                                      static_cast<float>(row * phases + down.first + j) + 0.5F);
        addToPixel(image, x.first + column, y.first + row, spot.electrons * share);
    }
}

struct DepositAdder {
    DeviceSpan<const Deposit> deposits;
    DeviceImage image;

    __device__ void operator()(std::int64_t i) const {
        addToPixel(image, deposits[i].x, deposits[i].y, deposits[i].electrons);
    }
};

struct PixelReader {
    Readout readout;
    int width;
    DeviceSpan<float> pixels;

    __device__ void operator()(std::int64_t i) const {
        using namespace scalar;
        const int x = static_cast<int>(i) % width;
        const int y = static_cast<int>(i) / width;
        const int block = x / patternBlockPx;
        const PixelBits words =
            drawBits(readout.patternSeed, drawWord(Draw::Pattern), block / 2 * patternBlockPx + x % patternBlockPx, y);
        const Tails pattern = patternTails(block % 2 == 0 ? words.first : words.second);
        const Tails noise = noiseTails(drawBits(readout.seed, drawWord(Draw::Noise, readout.frame), x, y));
        const float meanE = meanChargeE(readout, pixels[i], normalQuantile(pattern.first), x, y);
        pixels[i] = digitalNumbers(readout, poissonQuantile(meanE, chanceOfNone(meanE), noise.first),
                                   normalQuantile(pattern.second), normalQuantile(noise.second));
    }
};

} // namespace

StampTexture bindTexture(const CudaStream& stream, const StampTable& table) {
    constexpr int pitchAlignment = 128; // In floats; enough for every GPU.
    const int size = table.shares.width();
    Image<float> padded((size + pitchAlignment - 1) / pitchAlignment * pitchAlignment, size);
    for (int row = 0; row < size; ++row) std::copy_n(&table.shares.at(0, row), size, &padded.at(0, row));
    // cudaMalloc promises 256 bytes of alignment, and a texture needs 512.
    const auto memory = std::make_shared<DeviceBuffer<float>>(stream, std::ssize(padded) + pitchAlignment);
    const auto past = reinterpret_cast<std::uintptr_t>(memory->span().data) / sizeof(float) % pitchAlignment;
    const auto texels = memory->span().subspan(pitchAlignment - static_cast<std::int64_t>(past), std::ssize(padded));
    stream.upload(padded.data(), texels);

    cudaResourceDesc resource{};
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D.devPtr = texels.data;
    resource.res.pitch2D.desc = {32, 0, 0, 0, cudaChannelFormatKindFloat};
    resource.res.pitch2D.width = size;
    resource.res.pitch2D.height = size;
    resource.res.pitch2D.pitchInBytes = padded.width() * sizeof(float);
    cudaTextureDesc sampling{};
    sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
    sampling.filterMode = cudaFilterModeLinear;
    cudaTextureObject_t object = 0;
    checkCuda(cudaCreateTextureObject(&object, &resource, &sampling, nullptr), "bind the stamp table");
    const auto release = [memory, object, stream](void*) {
        cudaStreamSynchronize(stream.handle()); // The next call does not wait for a stopped job's kernels.
        cudaDestroyTextureObject(object);
    };
    return {std::shared_ptr<void>(nullptr, release),
            object,
            table.sidePx,
            table.phases,
            table.isCubic,
            table.byPhase.empty()};
}

void spreadStarCentric(const CudaStream& stream, DeviceSpan<const Spot> spots, const Psf& psf, DeviceImage image) {
    const Gaussian gaussian{static_cast<float>(psf.params().sigmaPx),
                            psf.params().pixelModel == PixelModel::Integrated};
    launch(stream, "star-centric stamps", starCentricKernel, blocksFor(spots.size, 1), blockThreads, spots, gaussian,
           psf.sidePx(), image);
}

void spreadStarCentric(const CudaStream& stream, DeviceSpan<const Spot> spots, const PsfKernel& psf,
                       DeviceSpan<const float> samples, DeviceImage image) {
    launch(stream, "star-centric stamps of any shape", shapedKernel, blocksFor(spots.size, 1), blockThreads, spots, psf,
           samples, image);
}

void spreadAdaptive(const CudaStream& stream, DeviceSpan<const Spot> spots, const StampTexture& texture,
                    DeviceImage image) {
    if (!texture.isSeparable)
        return launch(stream, "adaptive stamps of any shape", coarseAdaptiveKernel, blocksFor(spots.size, 1),
                      blockThreads, spots, texture.object, texture.sidePx, texture.phases, texture.isCubic, image);
    launch(stream, "adaptive stamps", adaptiveKernel, blocksFor(spots.size, 1), blockThreads, spots, texture.object,
           texture.sidePx, static_cast<float>(texture.phases), image);
}

void addDeposits(const CudaStream& stream, DeviceSpan<const Deposit> deposits, DeviceImage image) {
    forEach(stream, "add deposits", deposits.size, DepositAdder{deposits, image});
}

void readOut(const CudaStream& stream, const std::optional<Readout>& readout, DeviceImage image,
             DeviceSpan<float> pixels) {
    forEach(stream, "count electrons", pixels.size, ElectronCounter{image, pixels});
    if (readout) forEach(stream, "read out", pixels.size, PixelReader{*readout, image.width, pixels});
}

} // namespace skybeam::stars

#include "compute/radio/kernels/device_clean.h"

#include "compute/device/cuda/launch.cuh"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace skybeam::radio {
namespace {

struct PixelFlux {
    int x, y;
    float fluxJy;
};

struct ComponentPlacer {
    DeviceSpan<const PixelFlux> components;
    int width;
    DeviceSpan<float> model;

    __device__ void operator()(std::int64_t i) const {
        model[std::int64_t{components[i].y} * width + components[i].x] = components[i].fluxJy;
    }
};

struct Subtracter {
    DeviceSpan<const float> dirty, observed;
    DeviceSpan<float> residual;

    __device__ void operator()(std::int64_t i) const { residual[i] = dirty[i] - observed[i]; }
};

/// The bits of magnitudes rise with them.
struct PeakFinder {
    static constexpr int threads = 16384;
    DeviceSpan<const float> residual;
    DeviceSpan<const std::uint8_t> mask;
    DeviceSpan<unsigned> peaks; ///< Within the mask, and outside it.

    __device__ void operator()(std::int64_t first) const {
        float found[2] = {0, 0};
        for (std::int64_t i = first; i < residual.size; i += threads) {
            const float size = fabsf(residual[i]);
            found[0] = fmaxf(found[0], mask[i] != 0 ? size : 0);
            found[1] = fmaxf(found[1], mask[i] != 0 ? 0 : size);
        }
        unsigned bits[2];
        memcpy(bits, found, sizeof bits);
        for (int side = 0; side < 2; ++side) atomicMax(&peaks[side], bits[side]);
    }
};

/// Gives pixels, or their distances from a median. One that is 0 gives NaN, which no ranking counts.
struct Sampler {
    DeviceSpan<const float> residual;
    DeviceSpan<const std::int64_t> sampled;
    bool givesDistances;
    float median;
    DeviceSpan<float> samples;

    __device__ void operator()(std::int64_t i) const {
        const float value = residual[sampled[i]];
        samples[i] = value == 0 ? NAN : givesDistances ? fabsf(value - median) : value;
    }
};

struct RunFinder {
    DeviceSpan<const float> residual;
    DeviceSpan<const std::uint8_t> mask;
    int width, runsInRow;
    float floorJy;
    DeviceSpan<unsigned> count;
    DeviceSpan<PlacedRun> found;

    __device__ void operator()(std::int64_t number) const {
        const int x = static_cast<int>(number % runsInRow) * PixelRun::length;
        const int y = static_cast<int>(number / runsInRow);
        const std::int64_t first = std::int64_t{y} * width + x;
        const int length = width - x < PixelRun::length ? width - x : PixelRun::length;
        bool matters = floorJy == 0;
        for (int i = 0; i < length; ++i)
            matters = matters || (mask[first + i] != 0 && fabsf(residual[first + i]) >= floorJy);
        if (!matters) return;
        PlacedRun& placed = found[atomicAdd(&count[0], 1U)];
        placed.x = x;
        placed.y = y;
        for (int i = 0; i < PixelRun::length; ++i) {
            placed.run.residual[i] = i < length ? residual[first + i] : 0;
            placed.run.eligible[i] = i < length && mask[first + i] != 0 ? 1 : 0;
        }
    }
};

/// A thread for each pixel goes through the components of the rows within reach.
struct Restorer {
    DeviceSpan<const PixelFlux> components;
    DeviceSpan<const int> rowStarts;
    DeviceSpan<const float> stamp, residual;
    int width, height, reach;
    int firstRow;
    DeviceSpan<float> restored;

    __device__ void operator()(std::int64_t i) const {
        const int x = static_cast<int>(i % width);
        const int y = firstRow + static_cast<int>(i / width);
        const int end = rowStarts[y + reach < height ? y + reach + 1 : height];
        float sum = 0;
        for (int k = rowStarts[y > reach ? y - reach : 0]; k < end; ++k) {
            const PixelFlux each = components[k];
            if (x - each.x > reach || each.x - x > reach) continue;
            sum += each.fluxJy * stamp[std::int64_t{y - each.y + reach} * (2 * reach + 1) + x - each.x + reach];
        }
        const std::int64_t pixel = std::int64_t{y} * width + x;
        restored[pixel] = residual[pixel] + sum;
    }
};

/// Row by row. `rowStarts` gets the first of each row, and then their count.
std::vector<PixelFlux> componentsOf(const Image<double>& model, std::vector<int>& rowStarts) {
    std::vector<PixelFlux> components;
    rowStarts = {0};
    for (int y = 0; y < model.height(); ++y) {
        for (int x = 0; x < model.width(); ++x)
            if (model.at(x, y) != 0) components.push_back({x, y, static_cast<float>(model.at(x, y))});
        rowStarts.push_back(static_cast<int>(components.size()));
    }
    return components;
}

class CudaClean : public DeviceClean {
public:
    CudaClean(const Pixels& dirty, const Image<std::uint8_t>& mask, const std::vector<std::int64_t>& sampled)
        : stream_(dirty.device()), dirty_(dirty), mask_(stream_.upload(mask)), sampled_(stream_.upload(sampled)) {}

    Pixels imageOf(const Image<double>& model) override {
        std::vector<int> rowStarts;
        const auto components = stream_.upload(componentsOf(model, rowStarts));
        DeviceBuffer<float> image(stream_, mask_.size());
        stream_.clear(image.span());
        forEach(stream_, "place components", components.size(),
                ComponentPlacer{components.span(), dirty_.width(), image.span()});
        return finished(std::move(image));
    }

    Pixels residualOf(const Pixels& observed) override {
        DeviceBuffer<float> residual(stream_, mask_.size());
        forEach(stream_, "subtract a model", residual.size(),
                Subtracter{dirty_.deviceSpan(), observed.deviceSpan(), residual.span()});
        return finished(std::move(residual));
    }

    ResidualFigures measure(const Pixels& residual) override {
        const DeviceBuffer<unsigned> peaks(stream_, 2);
        const DeviceBuffer<float> samples(stream_, sampled_.size());
        stream_.clear(peaks.span());
        forEach(stream_, "find peaks", std::min<std::int64_t>(+PeakFinder::threads, mask_.size()),
                PeakFinder{residual.deviceSpan(), mask_.span(), peaks.span()});
        const std::vector<unsigned> bits = stream_.download(peaks.span());
        float median = 0;
        for (const bool givesDistances : {false, true}) {
            forEach(stream_, "sample a residual", samples.size(),
                    Sampler{residual.deviceSpan(), sampled_.span(), givesDistances, median, samples.span()});
            median = rankedOnDevice(stream_, samples.span(), 1, 0.5, 0.5)[2];
        }
        return {std::bit_cast<float>(bits[0]), std::bit_cast<float>(bits[1]), std::isnan(median) ? 0 : 1.4826 * median};
    }

    std::vector<PlacedRun> runsAbove(const Pixels& residual, double floorJy) override {
        const auto runsInRow = static_cast<int>(blocksFor(dirty_.width(), PixelRun::length));
        const DeviceBuffer<PlacedRun> found(stream_, std::int64_t{runsInRow} * dirty_.height());
        const DeviceBuffer<unsigned> count(stream_, 1);
        stream_.clear(count.span());
        forEach(stream_, "find runs", found.size(),
                RunFinder{residual.deviceSpan(), mask_.span(), dirty_.width(), runsInRow, static_cast<float>(floorJy),
                          count.span(), found.span()});
        std::vector<PlacedRun> runs = stream_.download(found.span().subspan(0, stream_.download(count.span())[0]));
        std::sort(runs.begin(), runs.end(),
                  [](const PlacedRun& a, const PlacedRun& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
        return runs;
    }

    Pixels restored(const Image<double>& model, const Pixels& residual, const Image<double>& stamp) override {
        std::vector<int> rowStarts;
        const auto components = stream_.upload(componentsOf(model, rowStarts));
        const auto starts = stream_.upload(rowStarts);
        const auto weights = stream_.upload(Image<float>(stamp));
        DeviceBuffer<float> image(stream_, mask_.size());
        const int width = dirty_.width();
        const int height = dirty_.height();
        // Launches stay short for a display's watchdog, even if every component reaches every pixel.
        const auto rows = static_cast<int>(1 + (std::int64_t{1} << 33) / width / (components.size() + 256));
        for (int first = 0; first < height; first += rows)
            forEach(stream_, "restore", std::int64_t{std::min(rows, height - first)} * width,
                    Restorer{components.span(), starts.span(), weights.span(), residual.deviceSpan(), width, height,
                             stamp.width() / 2, first, image.span()});
        return finished(std::move(image));
    }

private:
    [[nodiscard]] Pixels finished(DeviceBuffer<float> image) const {
        stream_.synchronise();
        return {stream_.device(), std::move(image), dirty_.width(), dirty_.height()};
    }

    CudaStream stream_;
    Pixels dirty_;
    DeviceBuffer<std::uint8_t> mask_;
    DeviceBuffer<std::int64_t> sampled_;
};

} // namespace

std::unique_ptr<DeviceClean> makeDeviceClean(const Pixels& dirty, const Image<std::uint8_t>& mask,
                                             const std::vector<std::int64_t>& sampled) {
    return std::make_unique<CudaClean>(dirty, mask, sampled);
}

} // namespace skybeam::radio

#include "compute/fourier/cuda/screens.cuh"
#include "compute/fourier/engine.h"
#include "compute/fourier/fft.h"

// Layer by layer, on a ring of as many whole grids as a kernel reaches along w. Each point is visited once. A plane is
// transformed when its last layer is done: along x only in the bands of rows that hold anything, and along y only in
// the columns that the image keeps. Prediction takes the adjoint steps.
namespace skybeam::fourier {
namespace {

constexpr std::int64_t pointsPerLaunch = 1 << 22;

template <class T>
class CudaEngine : public Engine {
public:
    CudaEngine(const Plan& plan, Span<const Point> points, const Device& device, const JobContext& job)
        : stream_(device), side_(device), plan_(plan), given_(stream_, points.size) {
        const std::int64_t columns = plan_.field.width / 2 + 1;
        const std::int64_t rows = plan_.field.height / 2 + 1;
        std::vector<double> factors = axisCorrection(plan_.kernel, plan_.field.width, plan_.cellsX);
        std::ranges::copy(axisCorrection(plan_.kernel, plan_.field.height, plan_.cellsY), std::back_inserter(factors));
        const auto axes = stream_.upload(factors);
        const bool isSquare =
            plan_.field.width == plan_.field.height && std::abs(plan_.field.stepX) == std::abs(plan_.field.stepY);
        facts_ = {stream_, columns * rows};
        forEach(stream_, "tabulate pixels", facts_.size(),
                PixelTabulator<T>{plan_, axes.span().subspan(0, columns), axes.span().subspan(plan_.field.width, rows),
                                  facts_.span(), isSquare});
        sorted_ = sortOnDevice<T>(stream_, plan_, transfers_.places(stream_, plan_, points, job).span());
    }

    void toImage(const Strengths& strengths, int parts, double* pixels, const JobContext& job) override {
        sortStrengths(strengths, job);
        transfers_.download(stream_, imageOfValues(parts, 1, job).span(), pixels);
    }

    Pixels toDeviceImage(const Strengths& strengths, double scale, const JobContext& job) override {
        if constexpr (std::is_same_v<T, float>) {
            if (stream_.device().feedsViews) {
                sortStrengths(strengths, job);
                return pictureOfValues(scale, job);
            }
        }
        return {};
    }

    void toPoints(const double* pixels, Complex* values, const JobContext& job) override {
        predictValues(transfers_.numbers(stream_, {pixels, pixelCount()}, job), job);
        const DeviceBuffer<T> result(stream_, 2 * values_.size());
        forEach(stream_, "unsort values", values_.size(), ValueUnsorter<T>{phases(), values_.span(), result.span()});
        transfers_.download(stream_, result.span(), reinterpret_cast<double*>(values));
    }

    void observe(const double* model, Span<const double> weights, double* pixels, const JobContext& job) override {
        observeValues(transfers_.numbers(stream_, {model, pixelCount()}, job), weights, job);
        transfers_.download(stream_, imageOfValues(1, 1, job).span(), pixels);
    }

    Pixels observeOnDevice(const Pixels& model, Span<const double> weights, double scale,
                           const JobContext& job) override {
        if constexpr (std::is_same_v<T, float>) {
            // A stop leaves kernels queued, which must not read the caller's memory.
            const DeviceBuffer<T> copy(stream_, pixelCount());
            stream_.copy(model.deviceSpan(), copy.span());
            stream_.synchronise();
            observeValues(copy, weights, job);
            return pictureOfValues(scale, job);
        } else {
            return {};
        }
    }

private:
    [[nodiscard]] std::int64_t pixelCount() const { return std::int64_t{plan_.field.width} * plan_.field.height; }
    [[nodiscard]] std::int64_t cellCount() const { return std::int64_t{plan_.cellsX} * plan_.cellsY; }
    [[nodiscard]] std::int64_t startOf(int plane) const { return plane % plan_.wKernel.support * cellCount(); }
    [[nodiscard]] DeviceSpan<Pair<T>> gridOf(int plane) const {
        return grids_.span().subspan(startOf(plane), cellCount());
    }
    [[nodiscard]] T unit() const { return static_cast<T>(std::ldexp(1.0, -plan_.fractionBits())); }
    [[nodiscard]] double turnsPerLayer() const {
        return plan_.planesPerUnit == 0 ? 0 : -plan_.depthCentre / plan_.planesPerUnit;
    }
    [[nodiscard]] Count firstPoint(int layer, int tileRow = 0) const {
        return rowStarts_[static_cast<std::size_t>(layer - plan_.firstLayer()) * plan_.tilesY() + tileRow];
    }

    [[nodiscard]] DeviceBuffer<T> uploadTaps(const KernelShape& shape) const {
        const KernelPolynomials polynomials = kernelPolynomials(shape);
        std::vector<T> table((polynomials.degree + 1) * kernels_.side);
        for (int row = 0; row <= polynomials.degree; ++row)
            std::copy_n(&polynomials.coefficients[row * shape.support], shape.support, &table[row * kernels_.side]);
        return stream_.upload(table);
    }

    [[nodiscard]] DeviceBuffer<T> uploadLayerTurns() const {
        std::vector<T> turns(plan_.layerCount());
        for (int layer = 0; layer < plan_.layerCount(); ++layer)
            turns[layer] = static_cast<T>(std::remainder((layer - 0.5) * turnsPerLayer(), 1));
        return stream_.upload(turns);
    }

    [[nodiscard]] PointPhases<T> phases() const {
        return {sorted_.points.span(),           sorted_.places.span(), layerTurns_.span(),
                static_cast<T>(turnsPerLayer()), plan_.fractionBits(),  unit()};
    }

    /// They go up on a stream of their own, while the main one sorts the points and clears the grids. The host has
    /// waited since `given_` was taken, in the sort, and since it was last read, for that image.
    void sortStrengths(const Strengths& strengths, const JobContext& job) {
        stream_.clear(grids_.span());
        transfers_.strengths(side_, strengths, given_.span(), job);
        fetchRowStarts();
        stream_.waitFor(side_);
        forEach(stream_, "sort strengths", values_.size(), StrengthSorter<T>{phases(), given_.span(), values_.span()});
    }

    void fetchRowStarts() {
        if (rowStarts_.empty()) rowStarts_ = stream_.download(sorted_.rowStarts.span());
    }

    /// The points' phases and conjugations of the two ways cancel.
    void observeValues(const DeviceBuffer<T>& model, Span<const double> weights, const JobContext& job) {
        if (weights_.size() != weights.size) weights_ = transfers_.numbers(stream_, weights, job);
        predictValues(model, job);
        forEach(stream_, "weigh values", weights_.size(),
                Weigher<T>{sorted_.places.span(), weights_.span(), values_.span()});
        stream_.clear(grids_.span());
    }

    Pixels pictureOfValues(double scale, const JobContext& job)
        requires std::is_same_v<T, float>
    {
        DeviceBuffer<T> image = imageOfValues(1, static_cast<T>(scale), job);
        stream_.synchronise();
        return {stream_.device(), std::move(image), plan_.field.width, plan_.field.height};
    }

    /// The grids must be clear.
    DeviceBuffer<T> imageOfValues(int parts, T scale, const JobContext& job) {
        DeviceBuffer<T> image(stream_, parts * pixelCount());
        stream_.clear(image.span());
        // No later layer needs the grids of the last planes, so those are screened together.
        const int firstKept = std::max(0, plan_.planeCount() - plan_.wKernel.support);
        for (int layer = plan_.firstLayer(); layer < plan_.planeCount(); ++layer) {
            if (layer <= plan_.lastLayer) runLayer(kernels_.spread, layer, job);
            if (const int plane = layer; plane >= 0 && transformRows(plane, Sign::Negative, job)) {
                transformColumns(plane, Sign::Negative);
                if (plane < firstKept) {
                    screen(plane, 1, parts, scale, image.span());
                    stream_.clear(gridOf(plane));
                }
            }
            job.setProgress(layer + 1 - plan_.firstLayer(), plan_.planeCount() - plan_.firstLayer());
        }
        screen(firstKept, plan_.planeCount() - firstKept, parts, scale, image.span());
        return image;
    }

    void predictValues(const DeviceBuffer<T>& image, const JobContext& job) {
        fetchRowStarts();
        for (int layer = plan_.firstLayer(), plane = 0; layer <= plan_.lastLayer; ++layer) {
            for (; plane < layer + plan_.wKernel.support; ++plane) {
                if (std::ranges::count(bandsOf(plane), true) == 0) continue;
                stream_.clear(gridOf(plane));
                screen(plane, 1, 0, 1, image.span());
                transformColumns(plane, Sign::Positive);
                transformRows(plane, Sign::Positive, job);
            }
            runLayer(kernels_.interpolate, layer, job);
            job.setProgress(layer + 1 - plan_.firstLayer(), plan_.layerCount());
        }
    }

    /// In launches short enough to stop between.
    void runLayer(void (*kernel)(const CudaStream&, const LayerView<T>&), int layer, const JobContext& job) {
        LayerView<T> view{
            {},     {},           taps_.span(), wTaps_.span(),        grids_.span(),         plan_.fractionBits(),
            unit(), plan_.cellsX, plan_.cellsY, plan_.kernel.support, plan_.wKernel.support, std::max(0, -layer),
            {}};
        for (int tap = 0; tap < plan_.wKernel.support; ++tap)
            view.starts[tap] = startOf(tap < view.mirrored ? plan_.mirrorOf(layer + tap) : layer + tap);
        for (std::int64_t first = firstPoint(layer), end = firstPoint(layer + 1); first < end;
             first += pointsPerLaunch) {
            const std::int64_t count = std::min(std::int64_t{pointsPerLaunch}, end - first);
            view.points = sorted_.points.span().subspan(first, count);
            view.values = values_.span().subspan(first, count);
            kernel(stream_, view);
            noteQueued(count, job);
        }
    }

    /// Which bands of a plane's rows the points reach, directly or through its mirror image.
    [[nodiscard]] std::vector<bool> bandsOf(int plane) const {
        std::vector<bool> areReached(plan_.cellsY / bandRows_);
        for (const bool mirrored : {false, true}) {
            if (mirrored && !plan_.hasMirror(plane)) break;
            const int source = mirrored ? plan_.mirrorOf(plane) : plane;
            for (int row = 0; row < plan_.tilesY(); ++row) {
                bool holdsPoints = false;
                for (int layer = std::max(plan_.firstLayer(), source - plan_.wKernel.support + 1);
                     layer <= std::min(plan_.lastLayer, source); ++layer)
                    holdsPoints = holdsPoints || firstPoint(layer, row + 1) > firstPoint(layer, row);
                for (int y = row * tileCells; holdsPoints && y < (row + 1) * tileCells + plan_.kernel.support - 1; ++y)
                    areReached[(mirrored ? 2 * plan_.cellsY - y : y) % plan_.cellsY / bandRows_] = true;
            }
        }
        return areReached;
    }

    void transform(const DeviceFft<T>& fft, int plane, std::int64_t firstCell, Sign sign) const {
        fft.run(DeviceSpan<T>(reinterpret_cast<T*>(gridOf(plane).data + firstCell), 2 * (cellCount() - firstCell)),
                sign);
    }

    /// False if no point reaches the plane.
    bool transformRows(int plane, Sign sign, const JobContext& job) {
        const std::vector<bool> areReached = bandsOf(plane);
        if (std::ranges::count(areReached, true) == 0) return false;
        for (int band = 0; band < std::ssize(areReached); ++band)
            if (areReached[band]) transform(alongX_, plane, std::int64_t{band} * bandRows_ * plan_.cellsX, sign);
        noteQueued(cellCount() / 8, job);
        return true;
    }

    void transformColumns(int plane, Sign sign) const {
        for (const int column : {0, plan_.cellsX - halfColumns_}) transform(alongY_, plane, column, sign);
    }

    void screen(int firstPlane, int planes, int parts, T scale, DeviceSpan<T> pixels) const {
        forEach(stream_, "screen planes", facts_.size(),
                Screen<T>{plan_.field.width, plan_.field.height, plan_.cellsX, plan_.cellsY, firstPlane, planes,
                          static_cast<int>(2 * plan_.planeOffset()), plan_.wKernel.support, parts, scale, facts_.span(),
                          grids_.span(), pixels});
    }

    /// Waits whenever some milliseconds of points and cells are queued, so that a stop never meets a long queue.
    void noteQueued(std::int64_t items, const JobContext& job) {
        job.throwIfStopped();
        queuedItems_ += items;
        if (queuedItems_ < pointsPerLaunch) return;
        stream_.synchronise();
        queuedItems_ = 0;
    }

    CudaStream stream_, side_;
    std::int64_t queuedItems_ = 0;
    Plan plan_;
    DeviceBuffer<Pair<T>> given_; ///< The strengths as they come.
    Transfers<T> transfers_;      ///< Its end waits for the copies into those.
    SortedPoints<T> sorted_;
    std::vector<Count> rowStarts_;
    DeviceBuffer<Pair<T>> values_{stream_, given_.size()}; ///< In sorted order.
    DeviceBuffer<T> weights_;                              ///< Of `observe`, in the given order.
    LayerKernels<T> kernels_ = layerKernels<T>(plan_);
    DeviceBuffer<T> taps_ = uploadTaps(plan_.kernel);
    DeviceBuffer<T> wTaps_ = uploadTaps(plan_.wKernel);
    DeviceBuffer<T> layerTurns_ = uploadLayerTurns();
    DeviceBuffer<PixelFacts<T>> facts_;
    DeviceBuffer<Pair<T>> grids_{stream_, std::min(plan_.wKernel.support, plan_.planeCount()) * cellCount()};
    int bandRows_ = plan_.cellsY / (plan_.cellsY > 1024 ? 16 : 2); ///< A band must be worth a launch.
    int halfColumns_ = (plan_.field.width + 1) / 2;
    DeviceFft<T> alongX_{stream_, {bandRows_, plan_.cellsX, 1, plan_.cellsX}};
    DeviceFft<T> alongY_{stream_, {halfColumns_, plan_.cellsY, plan_.cellsX, 1}};
};

} // namespace

std::unique_ptr<Engine> makeCudaEngine(const Plan& plan, Span<const Point> points, const Device& device,
                                       const JobContext& job) {
    if (plan.single) return std::make_unique<CudaEngine<float>>(plan, points, device, job);
    return std::make_unique<CudaEngine<double>>(plan, points, device, job);
}

} // namespace skybeam::fourier

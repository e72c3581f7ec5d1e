#include "compute/fourier/cpu/plane_transform.h"
#include "compute/fourier/engine.h"

#include <array>
#include <mutex>
#include <utility>

namespace skybeam::fourier {
namespace {

template <class T>
TapTable<T> tapTable(const KernelShape& shape, int width) {
    const KernelPolynomials polynomials = kernelPolynomials(shape);
    TapTable<T> table{polynomials.degree, std::vector<T>((polynomials.degree + 1) * width)};
    for (int row = 0; row <= table.degree; ++row)
        for (int i = 0; i < shape.support; ++i)
            table.coefficients[row * width + i] = polynomials.coefficients[row * shape.support + i];
    return table;
}

/// Each point is visited once, and spread over all its planes into slabs that one thread owns. Only the few points in
/// the many sparse tiles are visited for each plane, so that their slabs need not be kept. A plane is transformed
/// as soon as the last layer that reaches it is done. Prediction takes the adjoint steps.
template <class T>
class CpuEngine : public Engine {
public:
    CpuEngine(const Plan& plan, Span<const Point> points, Bins bins)
        : plan_(plan), points_(points), bins_(std::move(bins)) {
        parallelFor(halfRows_, 16, [&](std::int64_t first, std::int64_t end) {
            for (auto y = first; y < end && isStacked(); ++y) planeFrequencies(plan_, y, halfPitch_, frequencies(y));
        });
        if (!isStacked()) std::fill_n(frequencies_.data(), halfPitch_, 0.0);
    }

    void toImage(const Strengths& strengths, int parts, double* pixels, const JobContext& job) override {
        const Buffer<T> sums(pixelCount() * parts);
        parallelFor(sums.size(), 1 << 18, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            std::fill(sums.data() + first, sums.data() + end, T{0});
        });
        slabs_.closeAll();
        // Downwards, because the planes near w = 0 must wait for their mirror images.
        for (int plane = plan_.planeCount() - 1; plane >= 0; --plane) {
            spreadLayer(plane - plan_.wKernel.support + 1, strengths, job);
            forEachSparseBin(plane, job, [&](const Bin& bin, int tap, typename Slabs<T>::Slab& slab) {
                SlabPointers slabs{};
                slabs[tap] = writable(slab);
                ops_.spread(run(bin, 0, bin.count, {tap, tap + 1}, slabs.data()), strengths);
            });
            if (transform_.select(slabs_, plane)) addPlane(plane, parts, sums.data(), job);
            slabs_.close(plane);
            if (plan_.hasMirror(plane)) slabs_.close(plan_.mirrorOf(plane));
            job.setProgress(plan_.planeCount() - plane, plan_.planeCount());
        }
        correct(sums.data(), parts, pixels, job);
    }

    void toPoints(const double* pixels, Complex* values, const JobContext& job) override {
        const Buffer<T> corrected(pixelCount());
        correct(pixels, 1, corrected.data(), job);
        slabs_.closeAll();
        for (int plane = plan_.planeCount() - 1; plane >= plan_.firstLayer(); --plane) {
            if (plane >= 0 && transform_.select(slabs_, plane)) {
                fillPlane(plane, corrected.data(), job);
                forEachSparseBin(plane, job, [&](const Bin& bin, int tap, const typename Slabs<T>::Slab& slab) {
                    SlabPointers slabs{};
                    slabs[tap] = slab.cells;
                    ops_.interpolate(run(bin, 0, bin.count, {tap, tap + 1}, slabs.data()), values);
                });
                slabs_.closeSparse(plane);
                if (plan_.hasMirror(plane)) slabs_.closeSparse(plan_.mirrorOf(plane));
            }
            forEachDenseBin(plane, job, [&](const Bin& bin, const Planes& planes) {
                ops_.interpolate(run(bin, 0, bin.count, allPlanes(), slabsOf(bin, planes).data()), values);
            });
            slabs_.close(plane + plan_.wKernel.support - 1);
            job.setProgress(plan_.planeCount() - plane, plan_.planeCount() - plan_.firstLayer());
        }
    }

    void observe(const double* model, Span<const double> weights, double* pixels, const JobContext& job) override {
        std::vector<Complex> values;
        reserveHugePages(values, points_.size);
        values.resize(points_.size);
        toPoints(model, values.data(), job);
        toImage({values, weights}, 1, pixels, job);
    }

private:
    using Value = std::complex<T>;
    using Planes = std::vector<typename Slabs<T>::Plane*>;
    using SlabPointers = std::array<T*, maxSupport>;

    [[nodiscard]] bool isStacked() const { return plan_.planesPerUnit != 0; }
    [[nodiscard]] std::int64_t pixelCount() const { return std::int64_t{plan_.field.width} * plan_.field.height; }
    [[nodiscard]] double* frequencies(std::int64_t distance) const {
        return &frequencies_[isStacked() ? distance * halfPitch_ : 0];
    }
    [[nodiscard]] std::int64_t rowStart(int fromCentre) const {
        return std::int64_t{plan_.field.width} * (plan_.field.height / 2 + fromCentre);
    }

    [[nodiscard]] PlaneRange allPlanes() const { return {0, plan_.wKernel.support}; }

    Run<T> run(const Bin& bin, std::uint32_t first, std::uint32_t count, PlaneRange planes, T* const* slabs) const {
        const Span<const std::uint32_t> indices(&bins_.order[bin.first + first], count);
        return {plan_, taps_, wTaps_, points_.data, bin, indices, planes, slabs};
    }

    static SlabPointers slabsOf(const Bin& bin, const Planes& planes) {
        SlabPointers slabs{};
        for (std::size_t i = 0; i < planes.size(); ++i) slabs[i] = planes[i]->byTile[bin.tile].cells;
        return slabs;
    }

    template <class Body>
    void forEachDenseBin(int layer, const JobContext& job, const Body& body) {
        const Span<const Bin> bins = bins_.ofLayers(layer, layer);
        Planes planes;
        for (int i = 0; i < plan_.wKernel.support && bins.size > 0; ++i)
            planes.push_back(&slabs_.open(layer + i, false));
        parallelFor(bins.size, 1, [&](std::int64_t index, std::int64_t) {
            job.throwIfStopped();
            if (!bins[index].sparse) body(bins[index], planes);
        });
    }

    /// Calls `body(bin, tap, slab)` for the sparse bins that reach a plane or its mirror image.
    template <class Body>
    void forEachSparseBin(int plane, const JobContext& job, const Body& body) {
        for (const bool mirrored : {false, true}) {
            if (mirrored && !plan_.hasMirror(plane)) return;
            const int source = mirrored ? plan_.mirrorOf(plane) : plane;
            auto& slabs = slabs_.open(source, true).byTile;
            for (int tap = 0; tap < plan_.wKernel.support; ++tap) {
                const Span<const Bin> bins = bins_.ofLayers(source - tap, source - tap);
                parallelFor(bins.size, 32, [&](std::int64_t first, std::int64_t end) {
                    job.throwIfStopped();
                    for (const Bin& bin : bins.subspan(first, end - first))
                        if (bin.sparse) body(bin, tap, slabs[bin.tile]);
                });
            }
        }
    }

    /// Clearing a slab just before its first use leaves it in the cache.
    T* writable(typename Slabs<T>::Slab& slab) const {
        if (!std::exchange(slab.written, true)) std::fill_n(slab.cells, slabLength_, T{0});
        return slab.cells;
    }

    SlabPointers writableSlabs(const Bin& bin, const Planes& planes) const {
        for (auto* plane : planes) writable(plane->byTile[bin.tile]);
        return slabsOf(bin, planes);
    }

    void spreadLayer(int layer, const Strengths& strengths, const JobContext& job) {
        forEachDenseBin(layer, job, [&](const Bin& bin, const Planes& planes) {
            if (bin.crowded)
                spreadCrowded(bin, planes, strengths);
            else
                ops_.spread(run(bin, 0, bin.count, allPlanes(), writableSlabs(bin, planes).data()), strengths);
        });
    }

    /// Sums short runs apart, which keeps rounding errors small and lets several threads work on one tile.
    void spreadCrowded(const Bin& bin, const Planes& planes, const Strengths& strengths) {
        const Buffer<T>& partial = partialSums_.local(std::ssize(planes) * slabLength_);
        SlabPointers own{};
        for (std::size_t i = 0; i < planes.size(); ++i) own[i] = &partial[i * slabLength_];
        for (std::uint32_t first = 0; first < bin.count; first += pointsPerRun) {
            std::fill_n(partial.data(), partial.size(), T{0});
            ops_.spread(run(bin, first, std::min(pointsPerRun, bin.count - first), allPlanes(), own.data()), strengths);
            const std::scoped_lock lock(tileLocks_[bin.tile % tileLocks_.size()]);
            const SlabPointers slabs = writableSlabs(bin, planes);
            for (std::size_t i = 0; i < planes.size(); ++i) ops_.add(own[i], slabs[i], slabLength_);
        }
    }

    /// The plane's cosines and sines along the rows at this distance from the centre.
    std::pair<const T*, const T*> screen(int plane, int distance) {
        const int length = plan_.field.width + 2 * screenMargin;
        T* const cosines = screens_.local(2 * length).data() + screenMargin;
        ops_.makeScreen(frequencies(distance), plane + plan_.planeOffset(), plan_.field.width, cosines,
                        cosines + length);
        return {cosines, cosines + length};
    }

    /// Calls `visit(cells, pixel, x, count)` for the left and right halves of two rows, which the FFT has swapped.
    template <class Visit>
    void forEachHalf(int distance, Value* above, Value* below, const Visit& visit) const {
        const int left = plan_.field.width / 2;
        for (const auto& [line, start] : {std::pair(above, rowStart(distance)), {below, rowStart(-distance)}}) {
            if (!line) continue;
            visit(reinterpret_cast<T*>(line + plan_.cellsX - left), start, 0, left);
            visit(reinterpret_cast<T*>(line), start + left, left, plan_.field.width - left);
        }
    }

    void addPlane(int plane, int parts, T* sums, const JobContext& job) {
        const auto addReal = [&](int distance, Value* above, Value* below) {
            const auto [cosines, sines] = screen(plane, distance);
            forEachHalf(distance, above, below, [&](const T* cells, std::int64_t pixel, int x, int count) {
                ops_.addScreened(cells, cosines + x, sines + x, count, sums + pixel);
            });
        };
        const auto copyComplex = [&](int distance, Value* above, Value* below) {
            forEachHalf(distance, above, below, [&](const T* cells, std::int64_t pixel, int, int count) {
                std::copy_n(cells, 2 * count, sums + 2 * pixel);
            });
        };
        if (parts == 1)
            transform_.toRows(addReal, job);
        else
            transform_.toRows(copyComplex, job);
    }

    void fillPlane(int plane, const T* pixels, const JobContext& job) {
        const auto fill = [&](int distance, Value* above, Value* below) {
            const auto [cosines, sines] = screen(plane, distance);
            forEachHalf(distance, above, below, [&](T* cells, std::int64_t pixel, int x, int count) {
                ops_.setScreened(pixels + pixel, cosines + x, sines + x, count, cells);
            });
        };
        transform_.fromRows(fill, job);
    }

    /// Undoes the three kernels' tapers.
    template <class From, class To>
    void correct(const From* from, int parts, To* to, const JobContext& job) const {
        const Field& field = plan_.field;
        parallelFor(halfRows_, 16, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            std::vector<double> alongW(halfPitch_);
            std::vector<double> factors(field.width * parts);
            for (int distance = first; distance < end; ++distance) {
                corrections(plan_.wKernel, frequencies(distance), field.width / 2 + 1, alongW.data());
                const double alongY = correctionY_[field.height / 2 - distance];
                for (int x = 0; x < field.width; ++x)
                    factors[x * parts] = factors[x * parts + parts - 1] =
                        alongY * correctionX_[x] * alongW[std::abs(x - field.width / 2)];
                for (const std::int64_t start : {rowStart(distance), rowStart(-distance)})
                    for (std::int64_t i = 0; i < std::ssize(factors) && start < pixelCount(); ++i)
                        to[start * parts + i] = from[start * parts + i] * factors[i];
            }
        });
    }

    const Plan plan_;
    const Span<const Point> points_;
    const Bins bins_;
    const VectorOps<T> ops_ = vectorOps<T>(plan_);
    const TapTable<T> taps_ = tapTable<T>(plan_.kernel, ops_.width);
    const TapTable<T> wTaps_ = tapTable<T>(plan_.wKernel, ops_.width);
    const std::vector<double> correctionX_ = axisCorrection(plan_.kernel, plan_.field.width, plan_.cellsX);
    const std::vector<double> correctionY_ = axisCorrection(plan_.kernel, plan_.field.height, plan_.cellsY);
    const int slabLength_ = 2 * (tileCells + ops_.width) * (tileCells + plan_.kernel.support - 1);
    const int halfRows_ = plan_.field.height / 2 + 1;
    const int halfPitch_ = plan_.field.width / 2 + screenMargin;
    /// `planeFrequency` in one quadrant of the image.
    const Buffer<double> frequencies_{std::int64_t{isStacked() ? halfRows_ : 1} * halfPitch_};
    Slabs<T> slabs_{plan_, bins_, slabLength_};
    PlaneTransform<T> transform_{plan_, ops_};
    PerThread<Buffer<T>> partialSums_;
    PerThread<Buffer<T>> screens_;
    std::array<std::mutex, 61> tileLocks_;
};

} // namespace

std::unique_ptr<Engine> makeCpuEngine(const Plan& plan, Span<const Point> points, Bins bins) {
    if (plan.single) return std::make_unique<CpuEngine<float>>(plan, points, std::move(bins));
    return std::make_unique<CpuEngine<double>>(plan, points, std::move(bins));
}

} // namespace skybeam::fourier

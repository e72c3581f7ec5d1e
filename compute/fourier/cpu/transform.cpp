#include "compute/fourier/cpu/plane_transform.h"
#include "compute/fourier/engine.h"

#include <array>
#include <mutex>
#include <utility>

namespace skybeam::fourier {
namespace {

template <class T>
TapTable<T> tapTable(const KernelShape& shape) {
    const KernelPolynomials polynomials = kernelPolynomials(shape);
    TapTable<T> table{polynomials.degree, std::vector<T>((polynomials.degree + 1) * TapTable<T>::pitch)};
    for (int row = 0; row <= table.degree; ++row)
        for (int i = 0; i < shape.support; ++i)
            table.coefficients[row * table.pitch + linesPerStrip + i] =
                polynomials.coefficients[row * shape.support + i];
    return table;
}

/// Each point is visited once, and spread over all its planes into slabs that one thread owns. Only the few points in
/// the many sparse tiles are visited for each plane, so that they need no slabs. A plane is transformed
/// as soon as the last layer that reaches it is done. Prediction takes the adjoint steps.
template <class T>
class CpuEngine : public Engine {
public:
    CpuEngine(const Plan& plan, Span<const Point> points, Bins bins)
        : plan_(plan), points_(points), bins_(std::move(bins)) {
        parallelFor(isStacked() ? image_.count() / 2 : 0, 4, [&](std::int64_t first, std::int64_t end) {
            for (int pair = first; pair < end; ++pair)
                planeFrequencies(plan_, pair * linesPerStrip, halfRows_, frequencies(2 * pair));
        });
    }

    void toImage(const Strengths& strengths, int parts, double* pixels, const JobContext& job) override {
        const Buffer<T> sums = blankImages(parts, job);
        loose_.forEachPoint([&](LoosePoint<T>& point) {
            const Complex value = (strengths.weights.size > 0 ? strengths.weights[point.index] : 1) *
                                  (strengths.values.size > 0 ? strengths.values[point.index] : 1);
            point.value = Value(value.real(), point.sign * value.imag()) * point.phasor;
        });
        slabs_.closeAll();
        // Downwards, because the planes near w = 0 must wait for their mirror images.
        for (int plane = plan_.planeCount() - 1; plane >= 0; --plane) {
            spreadLayer(plane - plan_.wKernel.support + 1, strengths, job);
            const auto addStrip = [&](int strip, const LineCell<T>* cells) {
                for (int part = 0; part < parts; ++part)
                    ops_.addScreened(cells, transform_.placesAlongY(), screenOf(plane, strip), part == 1,
                                     &sums[stripStart(part * image_.count() + strip)]);
            };
            if (transform_.select(slabs_, loose_, plane)) transform_.toImage(addStrip, job);
            slabs_.close(plane);
            if (plan_.hasMirror(plane)) slabs_.close(plan_.mirrorOf(plane));
            job.setProgress(plan_.planeCount() - plane, plan_.planeCount());
        }
        for (int part = 0; part < parts; ++part) {
            const T* const own = &sums[stripStart(part * image_.count())];
            forEachPixel(job, [=](std::int64_t inStrips, std::int64_t inRows, double factor) {
                pixels[inRows * parts + part] = own[inStrips] * factor;
            });
        }
    }

    void toPoints(const double* pixels, Complex* values, const JobContext& job) override {
        const Buffer<T> corrected = blankImages(1, job);
        forEachPixel(job, [pixels, own = corrected.data()](std::int64_t inStrips, std::int64_t inRows, double factor) {
            own[inStrips] = pixels[inRows] * factor;
        });
        loose_.forEachPoint([](LoosePoint<T>& point) { point.value = 0; });
        slabs_.closeAll();
        for (int plane = plan_.planeCount() - 1; plane >= plan_.firstLayer(); --plane) {
            const auto setStrip = [&](int strip, LineCell<T>* cells) {
                ops_.setScreened(&corrected[stripStart(strip)], screenOf(plane, strip), cells);
            };
            if (plane >= 0 && transform_.select(slabs_, loose_, plane)) transform_.fromImage(setStrip, job);
            forEachDenseBin(plane, job, [&](const Bin& bin, const Planes& planes) {
                ops_.interpolate(run(bin, 0, bin.count, slabsOf(bin, planes).data()), values);
            });
            slabs_.close(plane + plan_.wKernel.support - 1);
            job.setProgress(plan_.planeCount() - plane, plan_.planeCount() - plan_.firstLayer());
        }
        loose_.forEachPoint([values](const LoosePoint<T>& point) {
            const Value value = point.value * std::conj(point.phasor);
            values[point.index] = {value.real(), point.sign * value.imag()};
        });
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
    /// A few spare rows keep the strips apart in the cache.
    [[nodiscard]] std::int64_t stripStart(std::int64_t strip) const {
        return strip * (plan_.field.height / 4 * 4 + 6) * linesPerStrip;
    }
    [[nodiscard]] double* frequencies(std::int64_t strip) const {
        return isStacked() ? &frequencies_[strip / 2 * halfRows_ * linesPerStrip] : nullptr;
    }
    [[nodiscard]] Screen screenOf(int plane, int strip) const {
        return {frequencies(strip), plane + plan_.planeOffset(), plan_.field.height, plan_.cellsY};
    }

    /// Images whose pixels lie strip after strip.
    [[nodiscard]] Buffer<T> blankImages(int count, const JobContext& job) const {
        Buffer<T> pixels(stripStart(count * image_.count()));
        parallelFor(pixels.size(), 1 << 18, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            std::fill(pixels.data() + first, pixels.data() + end, T{0});
        });
        return pixels;
    }

    Run<T> run(const Bin& bin, std::uint32_t first, std::uint32_t count, T* const* slabs) const {
        const Span<const std::uint32_t> indices(&bins_.order[bin.first + first], count);
        return {plan_, taps_, wTaps_, points_.data, bin, indices, &bins_.order[points_.size - 1], slabs};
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
        for (int i = 0; i < plan_.wKernel.support && bins.size > 0; ++i) planes.push_back(&slabs_.open(layer + i));
        parallelFor(bins.size, 1, [&](std::int64_t index, std::int64_t) {
            job.throwIfStopped();
            if (!bins[index].sparse) body(bins[index], planes);
        });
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
                ops_.spread(run(bin, 0, bin.count, writableSlabs(bin, planes).data()), strengths);
        });
    }

    /// Sums short runs apart, which keeps rounding errors small and lets several threads work on one tile.
    void spreadCrowded(const Bin& bin, const Planes& planes, const Strengths& strengths) {
        const Buffer<T>& partial = partialSums_.local(std::ssize(planes) * slabLength_);
        SlabPointers own{};
        for (std::size_t i = 0; i < planes.size(); ++i) own[i] = &partial[i * slabLength_];
        // A stack keeps its own runs short.
        const std::uint32_t step = plan_.wKernel.support >= leastStackedPlanes ? bin.count : pointsPerRun;
        for (std::uint32_t first = 0; first < bin.count; first += step) {
            std::fill_n(partial.data(), partial.size(), T{0});
            ops_.spread(run(bin, first, std::min(step, bin.count - first), own.data()), strengths);
            const std::scoped_lock lock(tileLocks_[bin.tile % tileLocks_.size()]);
            const SlabPointers slabs = writableSlabs(bin, planes);
            for (std::size_t i = 0; i < planes.size(); ++i) ops_.add(own[i], slabs[i], slabLength_);
        }
    }

    /// Calls `visit(inStrips, inRows, factor)` on all threads, with a pixel's index in both orders, and what undoes the
    /// three kernels' tapers there.
    template <class Visit>
    void forEachPixel(const JobContext& job, const Visit& visit) const {
        constexpr int band = 16;
        const int width = image_.width;
        const int height = plan_.field.height;
        std::vector<std::int64_t> columns(width);
        for (int strip = 0; strip < image_.count(); ++strip)
            for (int line = 0; line < linesPerStrip; ++line)
                if (const int x = image_.columnOf(strip, line); x >= 0) columns[x] = stripStart(strip) + line;
        parallelFor(halfRows_, band, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            std::vector<double> alongW(image_.count() / 2 * band * linesPerStrip, 1.0);
            for (int strip = 0; strip < image_.count() && isStacked(); strip += 2)
                corrections(plan_.wKernel, frequencies(strip) + first * linesPerStrip,
                            static_cast<int>(end - first) * linesPerStrip, &alongW[strip / 2 * band * linesPerStrip]);
            std::vector<double> factors(width);
            for (auto distance = first; distance < end; ++distance) {
                const double alongY = correctionY_[height / 2 - distance];
                const double* const ofRow = &alongW[(distance - first) * linesPerStrip];
                for (int x = 0; x < width; ++x) {
                    const unsigned across = std::abs(x - width / 2);
                    factors[x] = alongY * correctionX_[x] *
                                 ofRow[across / linesPerStrip * band * linesPerStrip + across % linesPerStrip];
                }
                for (const std::int64_t y : {height / 2 - distance, height / 2 + distance})
                    for (int x = 0; x < width && y < height; ++x)
                        visit(columns[x] + y * linesPerStrip, y * width + x, factors[x]);
            }
        });
    }

    const Plan plan_;
    const Span<const Point> points_;
    const Bins bins_;
    const VectorOps<T> ops_ = vectorOps<T>(plan_);
    const TapTable<T> taps_ = tapTable<T>(plan_.kernel);
    const TapTable<T> wTaps_ = tapTable<T>(plan_.wKernel);
    const std::vector<double> correctionX_ = axisCorrection(plan_.kernel, plan_.field.width, plan_.cellsX);
    const std::vector<double> correctionY_ = axisCorrection(plan_.kernel, plan_.field.height, plan_.cellsY);
    const int slabLength_ = 2 * (tileCells + ops_.width) * (tileCells + plan_.kernel.support - 1);
    const int halfRows_ = plan_.field.height / 2 + 1;
    const ImageStrips image_{plan_.field.width};
    /// `planeFrequency` in one quadrant of the image.
    const Buffer<double> frequencies_{isStacked() ? std::int64_t{halfRows_} * (image_.count() / 2) * linesPerStrip : 0};
    Slabs<T> slabs_{plan_, bins_, slabLength_};
    LoosePoints<T> loose_{plan_, bins_, [this](const Bin& bin, LoosePoint<T>* points) {
                              ops_.locate(run(bin, 0, bin.count, nullptr), points);
                          }};
    PlaneTransform<T> transform_{plan_, ops_, taps_, wTaps_};
    PerThread<Buffer<T>> partialSums_;
    std::array<std::mutex, 61> tileLocks_;
};

} // namespace

std::unique_ptr<Engine> makeCpuEngine(const Plan& plan, Span<const Point> points, Bins bins) {
    if (plan.single) return std::make_unique<CpuEngine<float>>(plan, points, std::move(bins));
    return std::make_unique<CpuEngine<double>>(plan, points, std::move(bins));
}

} // namespace skybeam::fourier

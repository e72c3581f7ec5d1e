#include "compute/stars/render/stamps.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skybeam::stars {
namespace {

/// Linear interpolation in both axes then errs by 1 / (4 n^2) of the peak, and summing samples by a third as much.
constexpr double tableStepsPerSigma = 64;
constexpr int largestTableSide = 3072;

/// The coefficients, by rising power, of the polynomial that equals `function` at the Chebyshev nodes of [-0.5, 0.5].
std::vector<double> interpolate(const std::function<double(double)>& function, int degree) {
    std::vector<double> nodes;
    std::vector<double> terms;
    for (int i = 0; i <= degree; ++i) {
        nodes.push_back(std::cos(pi * (i + 0.5) / (degree + 1)) / 2);
        terms.push_back(function(nodes.back()));
    }
    for (int order = 1; order <= degree; ++order) // Newton's divided differences.
        for (int i = degree; i >= order; --i) terms[i] = (terms[i] - terms[i - 1]) / (nodes[i] - nodes[i - order]);
    for (int order = degree - 1; order >= 0; --order) // Multiplied out.
        for (int i = order; i < degree; ++i) terms[i] -= nodes[order] * terms[i + 1];
    return terms;
}

AxisShares fitAxis(const Psf& psf, int degree, double piecesPerSigma) {
    const int side = psf.sidePx();
    AxisShares axis{side, degree, static_cast<int>(std::ceil(piecesPerSigma / psf.detailPx()))};
    axis.coefficients.resize(static_cast<std::size_t>(axis.pieces) * (degree + 1) * paddedSide(side));
    for (int piece = 0; piece < axis.pieces; ++piece) {
        for (int pixel = 0; pixel < side; ++pixel) {
            const auto terms = interpolate(
                [&](double t) { return psf.axisShare(pixel + (piece + 0.5 + t) / axis.pieces - side / 2.0); }, degree);
            // Denormal numbers would slow every star down.
            for (int power = 0; power <= degree; ++power)
                axis.coefficients[(piece * (degree + 1) + degree - power) * paddedSide(side) + pixel] =
                    std::abs(terms[power]) < 1e-12 ? 0 : static_cast<float>(terms[power]);
        }
    }
    return axis;
}

Image<float> sampled(int size, const JobContext& job, const std::function<double(int, int)>& valueAt) {
    Image<float> samples(size, size);
    parallelFor(size, 8, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (int y = static_cast<int>(first); y < end; ++y)
            for (int x = 0; x < size; ++x)
                if (const double value = valueAt(x, y); std::abs(value) > 1e-15)
                    samples.at(x, y) = static_cast<float>(value);
    });
    return samples;
}

/// The means of each run of `count` samples along a row, transposed so that a second call does the columns.
Image<float> runningMeans(const Image<float>& samples, int count, const JobContext& job) {
    Image<float> means(samples.height(), samples.width() - count + 1);
    parallelFor(samples.height(), 16, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        std::array<double, 16> sums{};
        for (int x = 0; x < samples.width(); ++x) {
            for (int y = static_cast<int>(first); y < end; ++y) {
                double& sum = sums[y - first];
                sum += samples.at(x, y);
                if (x + 1 < count) continue;
                means.at(y, x + 1 - count) = static_cast<float>(sum / count);
                sum -= samples.at(x + 1 - count, y);
            }
        }
    });
    return means;
}

Image<float> tabulateShares(const Psf& psf, int phases, const JobContext& job) {
    const int size = psf.sidePx() * phases + 1;
    const auto offsetPx = [&](double index) { return index / phases - psf.sidePx() / 2.0; };
    if (psf.isSeparable()) {
        std::vector<double> axis(size);
        for (int i = 0; i < size; ++i) axis[i] = psf.axisShare(offsetPx(i));
        return sampled(size, job, [&](int x, int y) { return axis[x] * axis[y]; });
    }
    if (psf.params().pixelModel == PixelModel::Sampled)
        return sampled(size, job, [&](int x, int y) { return psf.density(offsetPx(x), offsetPx(y)); });
    // The midpoint rule, whose samples neighbouring entries have in common.
    const double shift = (phases - 1) / 2.0;
    const Image<float> densities = sampled(
        size + phases - 1, job, [&](int x, int y) { return psf.density(offsetPx(x - shift), offsetPx(y - shift)); });
    return runningMeans(runningMeans(densities, phases, job), phases, job);
}

/// Probes the middles of cells: the one that bends most, where interpolation is worst, and those around the peak.
double probeError(const Psf& psf, const StampTable& table) {
    const Image<float>& shares = table.shares;
    std::array<int, 2> sharpest{};
    float sharpestBend = -1;
    for (int y = 1; y + 1 < shares.height(); ++y) {
        for (int x = 1; x + 1 < shares.width(); ++x) {
            const float bend = std::abs(shares.at(x - 1, y) + shares.at(x + 1, y) + shares.at(x, y - 1) +
                                        shares.at(x, y + 1) - 4 * shares.at(x, y));
            if (bend <= sharpestBend) continue;
            sharpestBend = bend;
            sharpest = {x, y};
        }
    }
    const float* peak = std::ranges::max_element(shares);
    const int peakIndex = static_cast<int>(peak - shares.data());
    double worst = 0;
    for (const auto& [column, row] : {sharpest, {peakIndex % shares.width(), peakIndex / shares.width()}}) {
        for (int y = std::max(0, row - 2); y < std::min(row + 2, shares.height() - 1); ++y) {
            for (int x = std::max(0, column - 2); x < std::min(column + 2, shares.width() - 1); ++x) {
                const double mean =
                    (shares.at(x, y) + shares.at(x + 1, y) + shares.at(x, y + 1) + shares.at(x + 1, y + 1)) / 4;
                const double exact = psf.share((x + 0.5) / table.phases - table.sidePx / 2.0,
                                               (y + 0.5) / table.phases - table.sidePx / 2.0);
                worst = std::max(worst, std::abs(mean - exact));
            }
        }
    }
    return *peak > 0 ? worst / *peak : 0;
}

std::vector<float> sortByPhase(const StampTable& table, const JobContext& job) {
    const int side = table.sidePx;
    const std::int64_t count = table.phases + 1;
    std::vector<float> stamps(count * count * side * paddedSide(side));
    parallelFor(count, 1, [&](std::int64_t phaseY, std::int64_t) {
        job.throwIfStopped();
        for (int row = 0; row < side; ++row)
            for (int phaseX = 0; phaseX < count; ++phaseX)
                for (int column = 0; column < side; ++column)
                    stamps[((phaseY * count + phaseX) * side + row) * paddedSide(side) + column] =
                        table.shares.at(column * table.phases + phaseX, row * table.phases + static_cast<int>(phaseY));
    });
    return stamps;
}

StampTable makeTable(const Psf& psf, const JobContext& job) {
    const int wanted = static_cast<int>(std::ceil(tableStepsPerSigma / psf.detailPx()));
    StampTable table{psf.sidePx(), std::clamp(wanted, 1, std::max(1, largestTableSide / (psf.sidePx() + 1)))};
    // An image's interpolated form has kinks at its samples, which should fall on the table's entries.
    const double kinksPerPx = 2 * psf.params().oversampling;
    if (psf.params().shape == PsfShape::File && kinksPerPx == std::floor(kinksPerPx) && kinksPerPx <= table.phases)
        table.phases -= table.phases % static_cast<int>(kinksPerPx);
    table.shares = tabulateShares(psf, table.phases, job);
    table.error = probeError(psf, table);
    if (!psf.isSeparable()) table.byPhase = sortByPhase(table, job);
    return table;
}

} // namespace

std::shared_ptr<const Stamps> Stamps::shared(const PsfParams& params, const PsfImagePtr& image) {
    static std::mutex mutex;
    static std::shared_ptr<const Stamps> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->psf().params() != params || last->psf().image() != image)
        last = std::make_shared<Stamps>(Psf(params, image));
    return last;
}

const AxisShares& Stamps::exactAxis() const {
    const std::scoped_lock lock(mutex_);
    if (exactAxis_.pieces == 0) exactAxis_ = fitAxis(psf_, exactDegree, 1);
    return exactAxis_;
}

const AxisShares& Stamps::tabulatedAxis() const {
    const std::scoped_lock lock(mutex_);
    if (tabulatedAxis_.pieces == 0) tabulatedAxis_ = fitAxis(psf_, tableDegree, tableStepsPerSigma);
    return tabulatedAxis_;
}

const StampTable& Stamps::table(const JobContext& job) const {
    const std::scoped_lock lock(mutex_);
    if (table_.phases == 0) table_ = makeTable(psf_, job);
    return table_;
}

} // namespace skybeam::stars

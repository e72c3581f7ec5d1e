#include "compute/stars/kernels/stamps.h"

#include "compute/core/constants.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skybeam::stars {
namespace {

using Terms = std::array<double, exactDegree + 1>;

/// The coefficients, by rising power, of the polynomial that has these values at the nodes.
Terms interpolate(const Terms& nodes, Terms terms, int degree) {
    for (int order = 1; order <= degree; ++order) // Newton's divided differences.
        for (int i = degree; i >= order; --i) terms[i] = (terms[i] - terms[i - 1]) / (nodes[i] - nodes[i - order]);
    for (int order = degree - 1; order >= 0; --order) // Multiplied out.
        for (int i = order; i < degree; ++i) terms[i] -= nodes[order] * terms[i + 1];
    return terms;
}

AxisShares fitAxis(const Psf& psf, int degree, double piecesPerSigma) {
    const int side = psf.sidePx();
    AxisShares axis{side, degree, static_cast<int>(std::ceil(piecesPerSigma / psf.detailPx()))};
    axis.coefficients.resize(stampPadding + static_cast<std::size_t>(axis.pieces) * (degree + 1) * paddedSide(side));
    Terms nodes{}; // Chebyshev's.
    for (int i = 0; i <= degree; ++i) nodes[i] = std::cos(pi * (i + 0.5) / (degree + 1)) / 2;
    for (int piece = 0; piece < axis.pieces; ++piece) {
        for (int pixel = 0; pixel < side; ++pixel) {
            Terms shares{};
            for (int i = 0; i <= degree; ++i)
                shares[i] = psf.axisShare(pixel + (piece + 0.5 + nodes[i]) / axis.pieces - side / 2.0);
            const Terms terms = interpolate(nodes, shares, degree);
            // Denormal numbers would slow every star down.
            for (int power = 0; power <= degree; ++power)
                axis.coefficients[stampPadding + (piece * (degree + 1) + degree - power) * paddedSide(side) + pixel] =
                    std::abs(terms[power]) < 1e-12 ? 0 : static_cast<float>(terms[power]);
        }
    }
    return axis;
}

double noiseAreaOf(const Psf& psf) {
    const int stride = 1 + psf.sidePx() / 48;
    const int steps = psf.sidePx() / 2 / stride;
    // A sharp edge around a wide disc is costly to integrate, and hardly changes the area.
    const bool isSampled = stride > 1 && psf.params().shape == PsfShape::Defocused;
    double sum = 0;
    double sumOfSquares = 0;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const double share =
                isSampled ? psf.density(column * stride, row * stride) : psf.share(column * stride, row * stride);
            sum += share;
            sumOfSquares += share * share;
        }
    }
    return sumOfSquares > 0 ? stride * stride * sum * sum / sumOfSquares : 1;
}

template <class T, class Make>
const T& madeOnce(std::mutex& mutex, std::optional<T>& kept, const Make& make) {
    const std::scoped_lock lock(mutex);
    return kept ? *kept : kept.emplace(make());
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
    return madeOnce(mutex_, exactAxis_, [&] { return fitAxis(psf_, exactDegree, exactPiecesPerSigma); });
}

const AxisShares& Stamps::tabulatedAxis() const {
    return madeOnce(mutex_, tabulatedAxis_, [&] { return fitAxis(psf_, tableDegree, linearStepsPerSigma); });
}

const PsfKernelData& Stamps::kernel() const {
    return madeOnce(mutex_, kernel_, [&] { return kernelOf(psf_); });
}

const StampTable& Stamps::table(const JobContext& job) const {
    return madeOnce(tableMutex_, table_, [&] { return makeTable(psf_, quality_, job); });
}

double Stamps::tableError(const JobContext& job) const {
    return psf_.isSeparable() ? separableTableError(psf_) : table(job).error;
}

double Stamps::noiseAreaPx2() const {
    return madeOnce(mutex_, noiseAreaPx2_, [&] { return noiseAreaOf(psf_); });
}

} // namespace skybeam::stars

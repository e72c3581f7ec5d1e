#include "compute/radio/methods/imaging/beam.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/fourier/fft.h"
#include "compute/radio/methods/imaging/minor_cycle.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace skybeam::radio {
namespace {

constexpr int patchPx = 96;
constexpr double lobeLevel = 0.35; // Lower down, a core of short baselines adds wings that no Gaussian has.

struct LobePixel {
    double x, y, value;
};

/// The pixels above the level that are joined to the centre. Nothing if they reach the patch's edge.
std::optional<std::vector<LobePixel>> mainLobe(Image<double> patch, double level) {
    constexpr int centre = patchPx / 2;
    const double peak = patch.at(centre, centre);
    std::vector<LobePixel> lobe;
    for (std::vector<std::pair<int, int>> open{{centre, centre}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (!(patch.at(x, y) > level * peak)) continue;
        if (std::min(x, y) == 0 || std::max(x, y) == patchPx - 1) return std::nullopt;
        lobe.push_back({1.0 * (centre - x), 1.0 * (y - centre), patch.at(x, y) / peak});
        patch.at(x, y) = 0;
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
    return lobe;
}

using Vector = std::array<double, 3>;

double determinant(const std::array<Vector, 3>& m) {
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
           m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}

/// Least squares for exp(-(a x^2 + b x y + c y^2)), with x to the east and y to the north. The first step fits the
/// logarithm, and the others are Gauss-Newton steps.
Vector fitExponent(const std::vector<LobePixel>& lobe) {
    Vector fit{};
    for (int step = 0; step < 6; ++step) {
        std::array<Vector, 3> normal{};
        Vector right{};
        for (const auto& [x, y, value] : lobe) {
            const Vector terms{x * x, x * y, y * y};
            const double exponent = std::inner_product(terms.begin(), terms.end(), fit.begin(), 0.0);
            const double model = step == 0 ? value : std::exp(-exponent);
            const double wanted = step == 0 ? -std::log(value) : exponent + 1 - value / model;
            for (int i = 0; i < 3; ++i) {
                right[i] += model * model * terms[i] * wanted;
                for (int j = 0; j < 3; ++j) normal[i][j] += model * model * terms[i] * terms[j];
            }
        }
        for (int i = 0; i < 3; ++i) {
            auto replaced = normal;
            replaced[i] = right;
            fit[i] = determinant(replaced) / determinant(normal);
        }
    }
    return fit;
}

std::optional<Beam> beamOf(const Vector& fit, double pixelRad) {
    const auto [a, b, c] = fit;
    const double mean = (a + c) / 2;
    const double spread = std::hypot(a - c, b) / 2;
    if (!(mean > spread)) return std::nullopt;
    const double scale = 2 * std::sqrt(std::numbers::ln2) * pixelRad / radPerArcsec;
    return Beam{scale / std::sqrt(mean - spread), scale / std::sqrt(mean + spread),
                std::atan2(-b, a - c) / 2 / radPerDeg};
}

/// Adds the model convolved with the stamp. The square of the transform of model + i stamp holds their product.
void addByTransform(const Image<double>& model, const Image<double>& stamp, Image<double>& sum) {
    const int reach = stamp.width() / 2;
    const int size = fourier::goodFftSize(std::max(model.width() + reach, stamp.width()));
    const auto lengthOf = [](const Image<double>& image) {
        return std::sqrt(std::transform_reduce(image.begin(), image.end(), image.begin(), 0.0));
    };
    const double balance = lengthOf(model) / lengthOf(stamp); // Neither is lost in the other's rounding.
    Image<Complex> both(size, size);
    for (int y = 0; y < model.height(); ++y) std::copy_n(&model.at(0, y), model.width(), &both.at(0, y));
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            both.at((x + size) % size, (y + size) % size).imag(balance * stamp.at(x + reach, y + reach));
    fourier::transformImage(both.span(), fourier::Sign::Negative);
    for (Complex& each : both) each *= each;
    fourier::transformImage(both.span(), fourier::Sign::Positive);
    for (int y = 0; y < model.height(); ++y)
        for (int x = 0; x < model.width(); ++x) sum.at(x, y) += both.at(x, y).imag() / (2 * balance * size * size);
}

} // namespace

std::optional<Beam> fitBeam(Span<const Uvw> uvw, Span<const double> weights, const JobContext& job) {
    std::vector<Uvw> someUvw;
    std::vector<double> someWeights;
    double moment = 0;
    const double largest = std::ranges::max(weights);
    for (const std::int64_t i : scatteredIndices(uvw.size, 100'000)) {
        someUvw.push_back(uvw[i]);
        someWeights.push_back(weights[i] / largest);
        moment += someWeights.back() * std::pow(baselineLength(uvw[i]), 2);
    }
    const double typicalBaseline = std::sqrt(moment / std::reduce(someWeights.begin(), someWeights.end()));
    if (!(typicalBaseline > 0)) return std::nullopt;
    for (const double level : {lobeLevel, 0.6}) {
        for (const double scale : {0.04, 0.1, 0.25}) {
            const double pixelRad = scale / typicalBaseline;
            fourier::Nufft transform(someUvw, {patchPx, patchPx, -pixelRad, pixelRad}, 1e-3, {}, job);
            if (const auto lobe = mainLobe(transform.realImage({.weights = someWeights}, job), level))
                return beamOf(fitExponent(*lobe), pixelRad);
        }
    }
    return std::nullopt;
}

Image<double> stampOf(const Beam& beam, double cellArcsec, int imageWidth) {
    // The Gaussian is below 1e-8 at 2.6 widths.
    const int reach = static_cast<int>(std::min(2.6 * beam.majorArcsec / cellArcsec + 1, imageWidth - 1.0));
    const double east = std::sin(beam.angleDeg * radPerDeg);
    const double north = std::cos(beam.angleDeg * radPerDeg);
    Image<double> stamp(2 * reach + 1, 2 * reach + 1);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const double along = (y * north - x * east) * cellArcsec / beam.majorArcsec;
            const double across = (y * east + x * north) * cellArcsec / beam.minorArcsec;
            stamp.at(x + reach, y + reach) = std::exp2(-4 * (along * along + across * across));
        }
    }
    return stamp;
}

Image<double> restore(const Image<double>& model, const Image<double>& residual, const Beam& beam, double cellArcsec) {
    const Image<double> stamp = stampOf(beam, cellArcsec, model.width());
    const int reach = stamp.width() / 2;
    std::vector<std::vector<int>> components(model.height());
    for (int y = 0; y < model.height(); ++y)
        for (int x = 0; x < model.width(); ++x)
            if (model.at(x, y) != 0) components[y].push_back(x);

    Image<double> restored = residual;
    std::size_t count = 0;
    for (const std::vector<int>& row : components) count += row.size();
    if (count * stamp.size() > 100 * model.size()) {
        addByTransform(model, stamp, restored);
        return restored;
    }
    parallelFor(model.height(), 1, [&](std::int64_t row, std::int64_t) {
        const int y = static_cast<int>(row);
        for (int fromY = std::max(0, y - reach); fromY <= std::min(model.height() - 1, y + reach); ++fromY) {
            for (const int fromX : components[fromY]) {
                const double fluxJy = model.at(fromX, fromY);
                for (int x = std::max(0, fromX - reach); x <= std::min(model.width() - 1, fromX + reach); ++x)
                    restored.at(x, y) += fluxJy * stamp.at(x - fromX + reach, y - fromY + reach);
            }
        }
    });
    return restored;
}

Image<float> cleanBeamOf(const Visibilities& data, const fourier::Field& imageField, const Device& device,
                         const JobContext& job) {
    const fourier::Field field{cleanBeamWidth(imageField.width), 2 * imageField.height, imageField.stepX,
                               imageField.stepY};
    Image<float> beam(
        data.meanImage(field, job, [&](const Samples& samples, Span<const double> weights, const JobContext& stage) {
            Image<double> sum =
                fourier::Nufft(samples.uvw, data.selection().survey().extent(), field, 1e-4, device, stage)
                    .realImage({{}, weights}, stage);
            for (const double scale = 1 / std::reduce(weights.begin(), weights.end()); double& pixel : sum)
                pixel *= scale;
            return sum;
        }));
    const float scale = 1 / beam.at(field.width / 2, field.height / 2);
    for (float& pixel : beam) pixel *= scale;
    return beam;
}

} // namespace skybeam::radio

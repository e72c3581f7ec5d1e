#include "compute/stars/methods/solving/calibration.h"

#include "compute/core/constants.h"
#include "compute/core/text.h"
#include "compute/stars/kernels/peaks.h"
#include "compute/stars/kernels/solid_angles.h"
#include "compute/stars/methods/solving/solving.h"
#include "compute/stars/model/geometry/regression.h"

#include <numeric>

namespace skybeam::stars {
namespace {

constexpr int mostCalibrationStars = 1000, mostPhotographs = 200;

struct SkySample {
    double levelDn, varianceDn2;
};

/// All that is kept of a photograph.
struct Measured {
    std::vector<Detection> stars;
    std::vector<double> apertureSums; ///< For each star. NaN where the aperture leaves the picture.
    std::vector<SkySample> sky;       ///< Over the whole picture, and last at its middle.
    Plate plate;
    std::vector<MatchedStar> matches;
};

/// The sky is the mean of the middle half of a rim around the aperture. The detector's is too coarse for so many
/// pixels.
double apertureSum(const Image<float>& picture, const Detection& star) {
    const int inner = static_cast<int>(std::ceil(std::min(3.5 * star.sigmaPx + 0.5, 50.0))), outer = inner + 4;
    const auto x = static_cast<int>(std::lround(star.pixel.x)), y = static_cast<int>(std::lround(star.pixel.y));
    if (x < outer || y < outer || x + outer >= picture.width() || y + outer >= picture.height()) return NAN;
    double sum = 0;
    std::vector<float> rim;
    for (int down = -outer; down <= outer; ++down) {
        for (int across = -outer; across <= outer; ++across) {
            const float value = picture.at(x + across, y + down);
            if (std::max(std::abs(across), std::abs(down)) <= inner)
                sum += value;
            else if (std::isfinite(value))
                rim.push_back(value);
        }
    }
    std::ranges::sort(rim);
    const auto middle = std::span(rim).subspan(rim.size() / 4, rim.size() - rim.size() / 4 * 2);
    return sum - std::pow(2 * inner + 1, 2) * std::reduce(middle.begin(), middle.end(), 0.0) /
                     static_cast<double>(middle.size());
}

Measured measured(const Image<float>& picture, Solution solution) {
    const Background background(picture.span());
    Measured all{.stars = std::move(solution.detections), .plate = solution.fit->plate, .matches = solution.fit->stars};
    for (const Detection& star : all.stars) all.apertureSums.push_back(apertureSum(picture, star));
    const auto sample = [&](double x, double y) {
        return SkySample{background.levelAt(x, y), std::pow(background.noiseAt(x, y), 2)};
    };
    for (int y = 32; y < picture.height(); y += 64)
        for (int x = 32; x < picture.width(); x += 64) all.sky.push_back(sample(x, y));
    SkySample middle{};
    for (int i = 0; i < 16; ++i) {
        const auto [row, column] = std::div(i, 4);
        const SkySample part =
            sample(picture.width() / 2.0 + 64 * (column - 1.5), picture.height() / 2.0 + 64 * (row - 1.5));
        middle.varianceDn2 += part.varianceDn2 / 16;
    }
    middle.levelDn = background.levelAt(picture.width() / 2.0, picture.height() / 2.0);
    all.sky.push_back(middle);
    return all;
}

CameraTerms termsAskedFor(std::string text, Lens lens) {
    using enum CameraTerm;
    static const std::map<std::string, CameraTerms> known{{"aspect", {Aspect}}, {"axis", {AxisX, AxisY}},
                                                          {"k1", {K1}},         {"k2", {K2}},
                                                          {"k3", {K3}},         {"k4", {K4}},
                                                          {"k5", {K5}},         {"k6", {K6}},
                                                          {"p1", {P1}},         {"p2", {P2}},
                                                          {"none", {}}};
    std::ranges::replace(text, ',', ' ');
    CameraTerms terms{FocalLength};
    for (const std::string_view word : splitWords(text)) {
        const auto found = known.find(toLower(word));
        const bool isForPinhole =
            found != known.end() && std::ranges::count(splitWords("k5 k6 p1 p2"), found->first) > 0;
        if (found == known.end() || (isForPinhole && lens == Lens::Fisheye))
            throw InputError(TEXT("this lens has no term '%1'; choose from aspect, axis, k1 to k4, and for a pinhole "
                                  "k5, k6, p1 and p2"),
                             excerpt(word));
        terms.insert(terms.end(), found->second.begin(), found->second.end());
    }
    return terms;
}

SightedFrame sightedFrame(const Measured& photograph, const Mat3& attitude) {
    SightedFrame frame{attitude};
    for (const MatchedStar& star : photograph.matches)
        frame.sightings.push_back(
            {photograph.stars[star.detection].pixel, star.direction, std::max(star.errorPx, 1e-3)});
    return frame;
}

/// A better lens finds the stars in the corners, which the solver's simple one may have missed.
void matchAgain(Measured& photograph, const Solver& solver, const CameraFit& fit, const Mat3& attitude) {
    const Camera camera = Camera::unchecked(fit.camera);
    photograph.matches.clear();
    for (std::int32_t i = 0; i < std::ssize(photograph.stars); ++i) {
        const Detection& star = photograph.stars[i];
        auto match = starNear(solver.index(), solver.observer(), transposed(attitude) * camera.unproject(star.pixel),
                              1 + 3 * (star.errorPx + std::min(fit.rmsPx, 1.0)), {{}, star.errorPx, star.sigmaPx},
                              camera.focalLengthPx(), 10 * photograph.plate.ranksPerStar * (i + 4));
        if (!match) continue;
        match->detection = i;
        photograph.matches.push_back(*match);
    }
}

/// The error is that of the median of a normal distribution with the same quartiles.
Estimate medianWithError(std::vector<double> values) {
    if (values.empty()) return {NAN, NAN};
    std::ranges::sort(values);
    const std::size_t count = values.size();
    return {values[count / 2],
            0.93 * (values[3 * count / 4] - values[count / 4]) / std::sqrt(static_cast<double>(count))};
}

/// The intercept and the slope. Points over three standard deviations from the line are left out.
std::array<Estimate, 2> robustLine(const std::vector<Vec3>& xYAndWeight) {
    std::array<Estimate, 2> line{};
    double limit = INFINITY;
    for (int round = 0; round < 4; ++round) {
        Regression regression(2);
        for (const auto& [x, y, weight] : xYAndWeight)
            if (weight * std::pow(y - line[0].value - line[1].value * x, 2) <= limit)
                regression.add(std::array{1.0, x}, y, weight);
        for (const int term : {0, 1}) regression.take(term);
        const double variance = std::max(regression.sumOfSquares(), 0.0) / std::max(regression.freedom(), 1);
        for (const int term : {0, 1})
            line[term] = {regression.coefficient(term), std::sqrt(variance * regression.covariance(term, term))};
        limit = 9 * variance + 1e-20;
    }
    return line;
}

/// The PSF and the response, from the stars that are bright and yet unsaturated.
void measureStars(const std::vector<Measured>& photographs, const Catalog& catalog, Calibration& calibration) {
    const Camera camera(calibration.fit.camera);
    const double cornerPx2 = (1.0 * camera.width() * camera.width() + 1.0 * camera.height() * camera.height()) / 4;
    std::vector<double> sigmasPx;
    std::vector<Vec3> responses; // By the squared radius: the sum that a star of magnitude 0 would give.
    double squares = 0, brightCount = 0;
    for (std::size_t frame = 0; frame < photographs.size(); ++frame) {
        const Measured& photograph = photographs[frame];
        for (std::size_t i = 0; i < photograph.matches.size(); ++i) {
            const MatchedStar& match = photograph.matches[i];
            const Sighting& sighting = calibration.fit.frames[frame].sightings[i];
            const Detection& star = photograph.stars[match.detection];
            calibration.stars += sighting.isUsed;
            if (!sighting.isUsed || match.errorPx > 0.1) continue;
            squares += std::pow(std::hypot(sighting.residual.x, sighting.residual.y), 2);
            ++brightCount;
            if (star.maySaturate || !(photograph.apertureSums[match.detection] > 0)) continue;
            sigmasPx.push_back(std::sqrt(std::max(star.sigmaPx * star.sigmaPx - 1 / 12.0, 0.01)));
            responses.push_back(
                {std::pow(std::hypot(star.pixel.x - camera.centre().x, star.pixel.y - camera.centre().y), 2) /
                     cornerPx2,
                 photograph.apertureSums[match.detection] * std::pow(10, 0.4 * catalog.stars()[match.source].mag),
                 1 / (0.05 * 0.05 + std::pow(1.5 * star.errorPx / star.sigmaPx, 2))});
        }
    }
    if (sigmasPx.size() < 5)
        throw InputError(TEXT("only %1 stars are bright enough to measure and not saturated; add photographs, or "
                              "change the exposure"),
                         sigmasPx.size());
    calibration.brightRmsPx = std::sqrt(squares / brightCount);
    calibration.sigmaPx = medianWithError(sigmasPx);
    const auto [middle, slope] = robustLine(responses);
    calibration.zeroPointMag = {2.5 * std::log10(middle.value), 1.086 * middle.error / middle.value};
    calibration.vignetting = {-slope.value / middle.value, slope.error / middle.value};
}

/// By photon transfer, the variance grows with the level at the rate of the gain.
void measureSky(const std::vector<Measured>& photographs, Calibration& calibration) {
    std::vector<Vec3> transfer;
    std::vector<double> levels, noises;
    for (const Measured& photograph : photographs) {
        const SkySample& middle = photograph.sky.back();
        for (const auto [levelDn, varianceDn2] : photograph.sky)
            transfer.push_back({levelDn, varianceDn2, std::pow(middle.varianceDn2 + 1e-30, -2)});
        levels.push_back(middle.levelDn);
        noises.push_back(std::sqrt(middle.varianceDn2));
    }
    calibration.levelDn = medianWithError(levels).value;
    calibration.noiseDn = medianWithError(noises);
    // Each is from sixteen blocks of 240 differences.
    calibration.noiseDn.error =
        std::max(calibration.noiseDn.error, 0.014 * calibration.noiseDn.value / std::sqrt(1.0 * std::ssize(noises)));
    if (const Estimate gain = robustLine(transfer)[1]; gain.value > 8 * gain.error && gain.error > 0)
        calibration.gainDnPerE = gain;
}

} // namespace

Calibration calibrate(const Setup& given, const JobContext& job) {
    if (!given.photograph)
        throw InputError(
            TEXT("a calibration needs photographs of the sky; name one, or their folder, as input.photograph"));
    const int count = std::max(1, static_cast<int>(given.photographs.size()));
    if (count > mostPhotographs)
        throw InputError(given.input.photograph,
                         TEXT("this folder holds %1 pictures; keep at most %2 for a calibration"), count,
                         mostPhotographs);
    Setup setup = given;
    setup.solver.mostStars = std::max(setup.solver.mostStars, mostCalibrationStars);
    const Solver solver = solverForPhotographs(setup);
    const CameraTerms free = termsAskedFor(setup.calibration.terms, setup.camera.lens);
    std::vector<Measured> photographs;
    std::vector<SightedFrame> frames;
    CameraParams start;
    for (int i = 0; i < count; ++i) {
        const auto picture = photographOf(setup, i);
        const FilePosition where(setup.photographs.empty() ? setup.input.photograph : setup.photographs[i]);
        Solution solution = solver.solve(*picture, job);
        if (!solution.fit) {
            if (photographs.empty() && i + 1 == count)
                throw InputError(where, TEXT("%1"), solver.whyUnsolved(solution, job));
            job.warn(where.annotate({TEXT("this photograph is left out: %1"), solver.whyUnsolved(solution, job)}));
            continue;
        }
        if (solution.fit->plate.isMirrored)
            throw InputError(
                where, TEXT("this photograph is mirrored, which no lens explains; switch input.mirrored (--mirrored)"));
        if (photographs.empty())
            start = solver.cameraOf(*solution.fit, std::ranges::count(free, CameraTerm::K1) > 0 ||
                                                       trim(setup.calibration.terms).empty());
        photographs.push_back(measured(*picture, std::move(solution)));
        frames.push_back(sightedFrame(photographs.back(), photographs.back().plate.attitude));
        job.setProgress(i + 1, count + 1);
    }
    const bool choosesTerms = trim(setup.calibration.terms).empty();
    CameraTerms always = free;
    if (choosesTerms) always.push_back(CameraTerm::K1);
    Calibration calibration;
    for (int round = 0; round < 3; ++round) {
        job.throwIfStopped();
        for (std::size_t i = 0; i < frames.size() && round > 0; ++i) {
            matchAgain(photographs[i], solver, calibration.fit, calibration.fit.frames[i].attitude);
            frames[i] = sightedFrame(photographs[i], frames[i].attitude);
        }
        calibration.fit = fitCamera(start, frames, always,
                                    choosesTerms ? usualCameraTerms(start.lens) : std::vector<CameraTerms>(), 0);
    }
    measureStars(photographs, *setup.catalog, calibration);
    measureSky(photographs, calibration);
    return calibration;
}

void applyCalibration(Setup& setup, const Calibration& calibration) {
    setup.camera = calibration.fit.camera;
    setup.camera.vignetting = std::clamp(calibration.vignetting.value, 0.0, 1.0);
    setup.psf.shape = PsfShape::Gaussian;
    setup.psf.cornerRadialPx = setup.psf.cornerTangentialPx = 0; // The fitted sigma is that of the whole field.
    setup.psf.sigmaPx = std::clamp(calibration.sigmaPx.value, 0.05, 100.0);
    setup.motion.rateDegPerS = {};
    pointAt(setup, calibration.fit.frames.front().attitude);

    // Only the product of the aperture, the efficiency and the exposure time shows, so the zero point takes it all.
    SensorParams& sensor = setup.sensor;
    if (calibration.gainDnPerE) sensor.gainDnPerE = std::clamp(calibration.gainDnPerE->value, 1e-6, 1e4);
    const double atZeroE = std::pow(10, 0.4 * calibration.zeroPointMag.value) / sensor.gainDnPerE;
    setup.exposure.zeroPointPerSCm2 =
        std::clamp(setup.exposure.zeroPointPerSCm2 * atZeroE / electronsFrom(0, setup.exposure), 1e-3, 1e10);
    // The sky gives as much of the level as the noise allows, and the rest is the black level and the read noise.
    const double varianceE2 = std::pow(calibration.noiseDn.value / sensor.gainDnPerE, 2);
    const double skyE = std::clamp(
        (calibration.levelDn - (calibration.gainDnPerE ? 0 : sensor.offsetDn)) / sensor.gainDnPerE, 0.0, varianceE2);
    const Camera camera(setup.camera);
    const double arcsec2PerPx =
        axialSteradians(camera) * solidAnglesOf(camera).at(camera.centre()) / (radPerArcsec * radPerArcsec);
    setup.sky.backgroundMagPerArcsec2 =
        std::clamp(2.5 * std::log10(atZeroE * arcsec2PerPx / (skyE + 1e-30)), 0.0, 50.0);
    sensor.darkEPerS = sensor.dsnuE = 0;
    sensor.readNoiseE =
        std::min(std::sqrt(std::max(0.0, varianceE2 - skyE - std::pow(sensor.gainDnPerE, -2) / 12)), 1e6);
    sensor.offsetDn = std::clamp(calibration.levelDn - skyE * sensor.gainDnPerE, 0.0, 65535.0);
    const double highest = std::ranges::max(*setup.photograph);
    if (highest >= 1 << sensor.bits) sensor.bits = 16;
    if (std::isfinite(highest)) sensor.fullWellE = std::clamp(highest / sensor.gainDnPerE, sensor.fullWellE, 1e9);
}

} // namespace skybeam::stars

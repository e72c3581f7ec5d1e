#include "compute/stars/methods/solving/solver.h"

#include "compute/core/constants.h"
#include "compute/stars/methods/solving/identification.h"

namespace skybeam::stars {
namespace {

/// A known scale may still be off by this factor.
constexpr double scaleLeeway = 1.1;
/// Four for a pattern, and enough others to confirm it.
constexpr int fewestStars = 7;

CameraParams plainCamera(const CameraParams& camera) {
    return {.widthPx = camera.widthPx, .heightPx = camera.heightPx};
}

/// In the order in which they are searched.
std::vector<ScaleRange> scaleRangesOf(const Camera& camera, bool knowsScale) {
    if (knowsScale) {
        // A tenth of a wide field is more than a tenth of its focal length.
        const double fieldRad = std::min(camera.fovDeg(), 120.0) * radPerDeg;
        const double leeway = 1 + 1.15 * (scaleLeeway - 1) * fieldRad / std::sin(fieldRad);
        const double knownPx = camera.focalLengthPx();
        return {{knownPx / leeway, knownPx * leeway, {knownPx}, 1.0 * std::max(camera.width(), camera.height())}};
    }
    constexpr double widestTrackerDeg = 40;
    const auto focalPx = [&](double fieldDeg) { return camera.width() / 2.0 / std::tan(fieldDeg * radPerDeg / 2); };
    const double widthPx = scaleLeeway * camera.width();
    return {{focalPx(widestTrackerDeg) / scaleLeeway,
             focalPx(narrowestFieldDeg) * scaleLeeway,
             {focalPx(13), focalPx(32)},
             widthPx},
            {focalPx(widestFieldDeg) / scaleLeeway,
             focalPx(widestTrackerDeg),
             {focalPx(50), focalPx(64), focalPx(80)},
             widthPx}};
}

} // namespace

Solver::Solver(const CatalogPtr& catalog, const CameraParams& camera, bool knowsScale, const Observer& observer,
               const DetectorParams& detector)
    : index_(StarIndex::shared(catalog, observer.epochYr)),
      params_(knowsScale ? camera : plainCamera(camera)),
      camera_(params_),
      knowsScale_(knowsScale),
      observer_(observer),
      detector_(detector) {}

Solution Solver::solve(std::vector<Detection> detections, const JobContext& job, const Plate* expected) const {
    Solution solution;
    std::vector<PlacedStar> stars;
    stars.reserve(detections.size());
    std::erase_if(detections, [&](const Detection& each) {
        const Vec3 seen = camera_.unproject(each.pixel);
        if (!(seen.z > 0.4)) return true; // The rim of a fisheye has no place in a pinhole's picture.
        stars.push_back({Place(seen.x, seen.y) * (camera_.focalLengthPx() / seen.z), each.errorPx / (seen.z * seen.z),
                         each.sigmaPx});
        return false;
    });
    solution.detections = std::move(detections);
    const auto take = [&](const std::optional<Identification>& found) {
        if (found) solution.fit = fitAttitude(*index_, stars, *found, observer_);
        if (solution.fit) solution.log10Odds = found->log10Odds;
        return solution.fit.has_value();
    };
    solution.wasTracked = expected && take(trackStars(*index_, stars, *expected, 0.1 * camera_.width()));
    for (const ScaleRange& range : scaleRangesOf(camera_, knowsScale_))
        if (!solution.fit) take(identifyStars(*index_, stars, range, job));
    return solution;
}

Solution Solver::solve(const Image<float>& picture, const JobContext& job, const Plate* expected) const {
    Solution first;
    const int side = std::min(picture.width(), picture.height());
    const std::array<DetectorParams, 6> attempts{
        {{}, {.ranksByHeight = true}, {.binning = 2}, {.keepsLonePixels = true}, {.binning = 4}, {.binning = 8}}};
    for (const DetectorParams& attempt : attempts) {
        if (attempt.binning > 1 && side < 100 * attempt.binning) continue;
        DetectorParams params = attempt;
        params.thresholdSigmas = detector_.thresholdSigmas;
        params.mostStars = detector_.mostStars;
        Detections found = detectStars(picture, params);
        Solution solution = solve(std::move(found.stars), job, expected);
        solution.saturatedShare = found.saturatedShare;
        solution.clearCount = found.clearCount;
        if (solution.fit) return solution;
        if (&attempt == attempts.data()) first = std::move(solution);
    }
    return first;
}

Message Solver::whyUnsolved(const Solution& solution, const JobContext& job) const {
    const auto count = std::ssize(solution.detections);
    if (solution.saturatedShare > 0.3)
        return {TEXT("%1% of the picture is saturated, and the stars are lost in it; shorten the exposure, or turn "
                     "away from the light"),
                std::lround(100 * solution.saturatedShare)};
    if (count < fewestStars)
        return {TEXT("too few stars: %1 were found, and identification needs %2; lengthen the exposure, or lower "
                     "solver.threshold_sigma"),
                count, fewestStars};
    Solver blind = *this;
    blind.params_ = plainCamera(params_);
    blind.camera_ = Camera(blind.params_);
    blind.knowsScale_ = false;
    const auto rounded = [](const Camera& camera) { return std::round(100 * camera.fovDeg()) / 100; };
    if (const auto fit = knowsScale_ ? blind.solve(solution.detections, job).fit : std::nullopt)
        return {TEXT("the scale is wrong: the stars match at a field of view of %1°, and not at %2°; correct the "
                     "camera, or leave its scale out"),
                rounded(Camera(blind.cameraOf(*fit, false))), rounded(camera_)};
    if (solution.clearCount.value_or(fewestStars) < fewestStars)
        return {TEXT("too few stars: only %1 of the %2 that were found stand well above the noise, and identification "
                     "needs %3; lengthen the exposure"),
                *solution.clearCount, count, fewestStars};
    if (!knowsScale_)
        return {TEXT("no part of the sky matches the %1 stars that were found, at a field of view from %2° to %3°; if "
                     "the scale is another, give it as --fov"),
                count, narrowestFieldDeg, widestFieldDeg};
    return {TEXT("no part of the sky matches the %1 stars that were found, at a field of view of %2°; check the scale "
                 "and the distortion, and that the catalogue reaches these stars"),
            count, rounded(camera_)};
}

CameraParams Solver::cameraOf(const AttitudeFit& fit, bool addsDistortion) const {
    CameraParams params = params_;
    addsDistortion = addsDistortion && params.lens == Lens::Pinhole;
    setFocalLength(params, addsDistortion ? fit.plate.focalLengthPx : fit.pinholeFocalLengthPx);
    if (addsDistortion) params.distortion.k1 += fit.k1;
    return params;
}

Vec3 Solver::rayOf(const AttitudeFit& fit, Pixel pixel) const {
    if (fit.plate.isMirrored) pixel.x = camera_.width() - 1 - pixel.x;
    const Vec3 seen = camera_.unproject(pixel);
    const Place ideal = fit.unbent(fit.plate.oriented(Place(seen.x, seen.y) * (camera_.focalLengthPx() / seen.z)));
    return unit({ideal.real(), ideal.imag(), fit.plate.focalLengthPx});
}

Solution Tracker::next(const Image<float>& picture, const JobContext& job) {
    std::optional<Plate> expected = last_;
    if (expected) expected->attitude = turn_ * expected->attitude;
    Solution solution = solver_.solve(picture, job, expected ? &*expected : nullptr);
    if (solution.fit && last_) turn_ = solution.fit->plate.attitude * transposed(last_->attitude);
    last_ = solution.fit ? solution.fit->plate : expected;
    return solution;
}

} // namespace skybeam::stars

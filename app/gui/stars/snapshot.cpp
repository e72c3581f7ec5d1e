#include "app/gui/stars/snapshot.h"

#include "viewers/image/colour_scale.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

constexpr std::size_t markedStars = 400;
constexpr std::size_t measuredStars = 3000;

PicturePtr matchedPhotograph(const Frame& frame, const JobContext& job) {
    const Image<float>& photograph = *frame.setup.photograph;
    const Picture& own = *frame.picture;
    if (photograph.width() != own.pixels.width() || photograph.height() != own.pixels.height()) {
        job.warn({TEXT("the photograph has %1 x %2 pixels; give the camera that size to blink against it"),
                  photograph.width(), photograph.height()});
        return nullptr;
    }
    const Limits from = percentileLimits(photograph, 50, 99.97);
    const Limits to = percentileLimits(own.pixels, 50, 99.97);
    Picture picture{photograph, own.x, own.y, TEXT("Photograph, scaled"), own.valueUnit, true};
    for (float& value : picture.pixels)
        value = static_cast<float>(to.low + (value - from.low) * (to.high - to.low) / (from.high - from.low));
    return std::make_shared<Picture>(std::move(picture));
}

} // namespace

Snapshot snapshotOf(Frame frame, const JobContext& job) {
    Snapshot snapshot{.starCount = frame.starCount()};
    const auto isSeen = [&](const Spot& star) { return frame.view.camera.contains({star.xPx, star.yPx}); };
    std::vector<Spot> stars = frame.stars.brightest(markedStars);
    std::erase_if(stars, std::not_fn(isSeen));

    const StarInspector inspector(frame);
    const SensorParams& sensor = frame.setup.sensor;
    const double saturationE = std::min(sensor.fullWellE, ((1 << sensor.bits) - sensor.offsetDn) / sensor.gainDnPerE);
    const double peakShare = frame.stamps->psf().share(0, 0);
    for (const Spot& star : stars) {
        snapshot.brightest.push_back(inspector.truthOf(star));
        if (!snapshot.showpiece && star.source >= 0 && star.electrons * peakShare < saturationE)
            snapshot.showpiece = star;
    }
    if (!snapshot.showpiece && !stars.empty()) snapshot.showpiece = stars.back();

    if (stars.empty()) {
        job.warn(TEXT("no star of the catalogue is in view"));
    } else if (snapshot.brightest.front().snr.value_or(INFINITY) < 5) {
        job.warn({TEXT("the brightest star in view, of magnitude %1, is lost in the noise; lengthen the exposure or "
                       "widen the aperture"),
                  std::round(10 * snapshot.brightest.front().mag) / 10});
    }
    if (frame.setup.photograph) snapshot.photograph = matchedPhotograph(frame, job);
    snapshot.frame = std::move(frame);
    return snapshot;
}

Snapshot::CentroidErrors measureCentroids(const Frame& frame, const JobContext& job) {
    const StarInspector inspector(frame);
    Snapshot::CentroidErrors errors;
    std::vector<Spot> stars;
    std::ranges::copy_if(*frame.stars, std::back_inserter(stars),
                         [&](const Spot& star) { return !frame.isStatistical(star); });
    const std::size_t brightest = std::min(stars.size(), measuredStars / 3);
    std::ranges::nth_element(stars, stars.begin() + static_cast<std::ptrdiff_t>(brightest), std::greater{},
                             &Spot::electrons);
    std::vector<Spot> measured;
    for (std::size_t i = 0; i < stars.size(); i += i < brightest ? 1 : 1 + stars.size() / (measuredStars - brightest))
        measured.push_back(stars[i]);
    const auto centroids = inspector.centroidsOf(measured, job);
    for (std::size_t i = 0; i < measured.size(); ++i) {
        const Spot& star = measured[i];
        if (const auto& centroid = centroids[i]) {
            errors.mags.push_back(inspector.truthOf(star).mag);
            errors.errorsPx.push_back(std::hypot(centroid->x - star.xPx, centroid->y - star.yPx));
        }
    }
    return errors;
}

} // namespace skybeam::stars

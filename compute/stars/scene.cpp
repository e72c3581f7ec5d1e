#include "compute/stars/scene.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/stars/render/draws.h"

#include <algorithm>
#include <atomic>

namespace skybeam::stars {
namespace {

/// Finds where stars fall, and how bright they are there.
class Projector {
public:
    Projector(const Setup& setup, const View& view, const Psf& psf)
        : view_(view),
          stars_(setup.catalog->stars()),
          epochYr_(setup.sky.epochYr),
          faintestMag_(static_cast<float>(setup.sky.faintestMag)),
          electronsAtZero_(electronsFrom(0, setup.exposure)),
          marginPx_(psf.sidePx() / 2.0),
          velocityOverC_((1000 / speedOfLightMPerS) * setup.motion.velocityKmPerS),
          isAberrated_(velocityOverC_ != Vector{}) {
        const double reachRad = view.camera.reachRad(marginPx_);
        const Vector turnRad = view.middleS() * view.rateRadPerS;
        radiusRad_ = reachRad + length(turnRad) + 1.01 * length(velocityOverC_);
        if (view.rateRadPerS != Vector{}) planTrails(psf, reachRad);
    }

    [[nodiscard]] double radiusRad() const { return radiusRad_; }
    [[nodiscard]] std::int64_t pointsPerTrail() const { return std::ssize(nodes_); }

    void project(const StarRange& range, Scene& scene) const {
        const auto stars = stars_.first(range.end);
        const Matrix attitude = view_.startAttitude;
        const Camera camera = view_.camera;
        scene.stars.reserve(range.end - range.first);
        for (auto index = static_cast<std::int32_t>(range.first); index < std::ssize(stars); ++index) {
            if (stars[index].mag > faintestMag_) continue;
            Vector apparent = stars[index].at(epochYr_);
            if (isAberrated_) apparent = normalised(apparent) + velocityOverC_;
            if (!nodes_.empty()) {
                addTrail(attitude * apparent, index, scene);
            } else if (const auto pixel = camera.project(attitude * apparent);
                       pixel && camera.contains(*pixel, marginPx_)) {
                scene.stars.push_back({pixel->x, pixel->y, static_cast<float>(camera.throughput(*pixel)), index});
            }
        }
        // In a loop of its own, as the call to the library would drive the camera out of the registers.
        if (nodes_.empty())
            for (Spot& spot : scene.stars) spot.electrons *= electronsOf(stars[spot.source]);
    }

private:
    void planTrails(const Psf& psf, double reachRad) {
        // Stars move fastest in a corner, where the projection stretches most.
        const Vector turnRad = view_.exposureS * view_.rateRadPerS;
        const double slope = std::tan(reachRad);
        const double trailPx = view_.camera.focalLengthPx() *
                               (std::hypot(turnRad.x, turnRad.y) * (1 + slope * slope) + std::abs(turnRad.z) * slope);
        if (!(trailPx < 1e5 * psf.detailPx()))
            throw InputError(TEXT("the stars would trail over %1 pixels; lower the rate or the exposure time"),
                             trailPx);
        if (trailPx * view_.lineTimeS > 0.5 * view_.exposureS)
            throw InputError(TEXT("the stars move nearly as fast as the rolling shutter; lower the rate or "
                                  "exposure.line_time_s"));
        // A star that runs with the shutter is exposed for longer.
        nodes_ = nodesForGaussian(trailPx / (1 - trailPx * view_.lineTimeS / view_.exposureS) / psf.detailPx());
        trailPx_ = 4 * trailPx;
        if (view_.lineTimeS > 0) return;
        for (const QuadratureNode& node : nodes_) nodeTurns_.push_back(turnMatrix(node.position * turnRad));
    }

    /// Before vignetting.
    [[nodiscard]] float electronsOf(const Star& star) const {
        constexpr auto octavesPerMag = static_cast<float>(-0.4 * std::numbers::ln10 / std::numbers::ln2);
        return static_cast<float>(std::min(electronsAtZero_ * std::exp2(octavesPerMag * star.mag), 1e30));
    }

    [[nodiscard]] std::optional<Pixel> pixelAt(const Vector& seenAtStart, double timeS) const {
        return view_.camera.project(turnMatrix(timeS * view_.rateRadPerS) * seenAtStart);
    }

    /// The time at which the row under the star has been exposed for so long.
    [[nodiscard]] double timeAfter(const Vector& seenAtStart, double exposedS) const {
        double timeS = exposedS + view_.lineTimeS * view_.camera.centre().y;
        for (int step = 0; step < 40 && view_.lineTimeS > 0; ++step) {
            const auto pixel = pixelAt(seenAtStart, timeS);
            if (!pixel) break;
            const double row = std::clamp(pixel->y, -marginPx_ - 1, view_.camera.height() + marginPx_);
            const double changeS = exposedS + view_.lineTimeS * row - timeS;
            timeS += changeS;
            if (std::abs(changeS) < 1e-11) break;
        }
        return timeS;
    }

    void addTrail(const Vector& seenAtStart, std::int32_t index, Scene& scene) const {
        const auto middle = pixelAt(seenAtStart, timeAfter(seenAtStart, view_.exposureS / 2));
        if (middle && !view_.camera.contains(*middle, marginPx_ + trailPx_)) return;
        const double startS = timeAfter(seenAtStart, 0);
        const double durationS = timeAfter(seenAtStart, view_.exposureS) - startS;
        const std::size_t before = scene.trails.size();
        const double collected = electronsOf(stars_[index]) * durationS / view_.exposureS;
        double total = 0;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            const auto pixel = nodeTurns_.empty() ? pixelAt(seenAtStart, startS + nodes_[i].position * durationS)
                                                  : view_.camera.project(nodeTurns_[i] * seenAtStart);
            if (!pixel) continue;
            const double electrons = collected * view_.camera.throughput(*pixel) * nodes_[i].weight;
            total += electrons;
            if (view_.camera.contains(*pixel, marginPx_))
                scene.trails.push_back({pixel->x, pixel->y, static_cast<float>(electrons), index});
        }
        if (middle && scene.trails.size() > before)
            scene.stars.push_back({middle->x, middle->y, static_cast<float>(total), index});
    }

    const View& view_;
    std::span<const Star> stars_;
    double epochYr_;
    float faintestMag_;
    double electronsAtZero_;
    double marginPx_;
    Vector velocityOverC_;
    bool isAberrated_;
    double radiusRad_ = 0;
    double trailPx_ = 0; ///< No trail is longer.
    std::vector<QuadratureNode> nodes_;
    std::vector<Matrix> nodeTurns_; ///< Under a global shutter, all stars share them.
};

std::vector<StarRange> cutInto(const std::vector<StarRange>& ranges, std::int64_t size) {
    std::vector<StarRange> pieces;
    for (const auto& [first, end] : ranges)
        for (std::int64_t start = first; start < end; start += size)
            pieces.push_back({start, std::min(end, start + size)});
    return pieces;
}

std::vector<Spot> joined(std::vector<Scene>& parts, std::vector<Spot> Scene::* list, std::size_t spare) {
    std::size_t count = spare;
    for (const Scene& part : parts) count += (part.*list).size();
    std::vector<Spot> all;
    all.reserve(count);
    for (Scene& part : parts) all.insert(all.end(), (part.*list).begin(), (part.*list).end());
    return all;
}

void addFalseStars(const Setup& setup, const View& view, Scene& scene) {
    for (int i = 0; i < setup.sky.falseStars; ++i) {
        const auto draws = uniforms(setup.sensor.seed, Draw::FalseStar, view.frame, i);
        const Pixel pixel{draws[0] * view.camera.width() - 0.5, draws[1] * view.camera.height() - 0.5};
        const double electrons =
            electronsFrom(setup.sky.falseStarMag + 2 * draws[2] - 1, setup.exposure) * view.camera.throughput(pixel);
        scene.stars.push_back({pixel.x, pixel.y, static_cast<float>(std::min(electrons, 1e30)), falseStar});
        if (scene.isSmeared) scene.trails.push_back(scene.stars.back());
    }
}

} // namespace

double electronsFrom(double mag, const ExposureParams& exposure) {
    const double areaCm2 = pi * exposure.apertureMm * exposure.apertureMm / 400;
    return exposure.zeroPointPerSCm2 * std::pow(10, -0.4 * mag) * areaCm2 * exposure.transmission *
           exposure.quantumEfficiency * exposure.timeS;
}

Scene sceneOf(const Setup& setup, const View& view, const Psf& psf, const JobContext& job) {
    const Projector projector(setup, view, psf);
    const auto pieces = cutInto(setup.catalog->near(view.attitude().z, projector.radiusRad(), setup.sky.epochYr),
                                1 + (1 << 14) / (1 + projector.pointsPerTrail()));
    std::vector<Scene> parts(pieces.size());
    std::atomic<std::size_t> trailPoints = 0;
    parallelFor(std::ssize(pieces), 1, [&](std::int64_t piece, std::int64_t) {
        job.throwIfStopped();
        projector.project(pieces[piece], parts[piece]);
        if (!parts[piece].trails.empty())
            requireMemory(4.0 * sizeof(Spot) * static_cast<double>(trailPoints += parts[piece].trails.size()),
                          TEXT("smearing so many stars so far"));
    });
    Scene scene{joined(parts, &Scene::stars, setup.sky.falseStars), joined(parts, &Scene::trails, 0),
                projector.pointsPerTrail() > 0};
    addFalseStars(setup, view, scene);
    return scene;
}

} // namespace skybeam::stars

#include "compute/stars/methods/imaging/scene.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/kernels/merged_spots.h"
#include "compute/stars/kernels/wings.h"
#include "compute/stars/methods/imaging/bodies.h"
#include "compute/stars/methods/imaging/colour.h"
#include "compute/stars/methods/imaging/field_blur.h"
#include "compute/stars/methods/imaging/population.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

namespace skybeam::stars {
namespace {

/// Finds where stars fall, and how bright they are there.
class Projector {
public:
    Projector(const Setup& setup, const View& view, const Psf& psf, double marginPx, double faintestMag)
        : view_(view),
          marginPx_(marginPx + FieldBlur(psf, view.camera).reachPx()),
          detailPx_(psf.detailPx()),
          atStart_{view.camera,
                   view.startAttitude,
                   view.epochYr,
                   (1000 / speedOfLightMPerS) * view.velocityKmPerS,
                   marginPx_,
                   static_cast<float>(faintestMag),
                   electronsFrom(0, setup.exposure)} {
        const double reachRad = view.camera.reachRad(marginPx_);
        const double turnRad = view.path ? view.path->farthestRad() : view.middleS() * norm(view.rateRadPerS);
        radiusRad_ = reachRad + turnRad + 1.01 * norm(atStart_.velocityOverC);
        // A fisheye stretches its rim less than a pinhole does at this angle.
        slope_ = std::tan(view.camera.lens() == Lens::Fisheye ? std::min(reachRad, 1.0) : reachRad);
        if (view.path) {
            planPath();
        } else if (view.rateRadPerS != Vec3{}) {
            planTrails();
        }
    }

    [[nodiscard]] double radiusRad() const { return radiusRad_; }
    [[nodiscard]] std::int64_t pointsPerTrail() const { return std::ssize(nodes_); }

    [[nodiscard]] double faintestMag() const { return atStart_.faintestMag; }

    [[nodiscard]] const Projection& atStart() const { return atStart_; }
    [[nodiscard]] std::vector<StarRange> rangesIn(const Catalog& catalog) const {
        return catalog.near(view_.attitude().z, radiusRad_, view_.epochYr);
    }

    void project(std::span<const Star> stars, const StarRange& range, Scene& scene) const {
        if (nodes_.empty()) return projectSteadily(atStart_, stars, range, scene.stars);
        for (auto index = static_cast<std::int32_t>(range.first); index < range.end; ++index)
            if (stars[index].mag <= atStart_.faintestMag) addTrail(stars[index], index, scene);
    }

private:
    /// Stars move fastest in a corner, where the projection stretches most.
    [[nodiscard]] double fastestPxPerS(const Vec3& rateRadPerS) const {
        return view_.camera.focalLengthPx() *
               (std::hypot(rateRadPerS.x, rateRadPerS.y) * (1 + slope_ * slope_) + std::abs(rateRadPerS.z) * slope_);
    }

    /// For a steady turn of so many seconds.
    [[nodiscard]] std::vector<QuadratureNode> nodesAlong(const Vec3& rateRadPerS, double spanS,
                                                         Precision precision) const {
        const double pxPerS = fastestPxPerS(rateRadPerS);
        if (pxPerS * view_.lineTimeS > 0.5)
            throw InputError(TEXT("the stars move nearly as fast as the rolling shutter; lower the rate or "
                                  "exposure.line_time_s"));
        // A star that runs with the shutter is exposed for longer.
        return nodesForGaussian(pxPerS * spanS / (1 - pxPerS * view_.lineTimeS) / detailPx_, precision);
    }

    void requireShorterThan(double details, double trailPx) const {
        if (!(trailPx < details * detailPx_))
            throw InputError(TEXT("the stars would trail over %1 pixels; lower the rate or the exposure time"),
                             trailPx);
    }

    void planTrails() {
        speedRadPerS_ = norm(view_.rateRadPerS);
        if (speedRadPerS_ > 0) axis_ = unit(view_.rateRadPerS);
        const double trailPx = view_.exposureS * fastestPxPerS(view_.rateRadPerS);
        requireShorterThan(1e5, trailPx);
        nodes_ = nodesAlong(view_.rateRadPerS, view_.exposureS, Precision::Double);
        trailPx_ = 4 * trailPx;
        if (view_.lineTimeS > 0) return;
        for (const QuadratureNode& node : nodes_)
            nodeTurns_.push_back(turnMatrix(node.position * view_.exposureS * view_.rateRadPerS));
    }

    /// Each leg has nodes of its own, since the path has a corner where two meet.
    void planPath() {
        double trailPx = 0;
        for (const Leg& leg : view_.path->legs()) {
            const double spanS = leg.toS - leg.fromS;
            requireShorterThan(1e6, trailPx += spanS * fastestPxPerS(leg.rateRadPerS));
            legStarts_.push_back(nodes_.size());
            for (const QuadratureNode& node : nodesAlong(leg.rateRadPerS, spanS, Precision::Single)) {
                nodes_.push_back(node);
                nodeTurns_.push_back(leg.at(leg.fromS + node.position * spanS));
            }
        }
        legStarts_.push_back(nodes_.size());
        trailPx_ = 4 * std::min(trailPx, 2 * view_.path->farthestRad() * fastestPxPerS({1, 0, 1}));
    }

    /// Before vignetting.
    [[nodiscard]] float electronsOf(const Star& star) const {
        constexpr auto octavesPerMag = static_cast<float>(-0.4 * std::numbers::ln10 / std::numbers::ln2);
        return static_cast<float>(std::min(atStart_.electronsAtZero * std::exp2(octavesPerMag * star.mag), 1e30));
    }

    [[nodiscard]] std::optional<Pixel> pixelAt(const Vec3& seenAtStart, double timeS) const {
        if (view_.path) return view_.camera.project(view_.path->at(timeS) * seenAtStart);
        // Rodrigues's form of `turnMatrix`, which is far cheaper for one vector.
        const Vec3 sideways = cross(seenAtStart, axis_);
        const double angleRad = timeS * speedRadPerS_;
        return view_.camera.project(seenAtStart + std::sin(angleRad) * sideways +
                                    (1 - std::cos(angleRad)) * cross(sideways, axis_));
    }

    /// The time at which the row under the star has been exposed for so long.
    [[nodiscard]] double timeAfter(const Vec3& seenAtStart, double exposedS) const {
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

    /// Calls `visit(pixel, share of the time)` for each node of a star's trail between the two times.
    template <class Visit>
    void forEachNode(const Vec3& seenAtStart, double startS, double endS, const Visit& visit) const {
        const auto along = [&](std::size_t first, std::size_t end, double fromS, double toS, bool hasTurns) {
            for (std::size_t i = first; i < end; ++i)
                visit(hasTurns ? view_.camera.project(nodeTurns_[i] * seenAtStart)
                               : pixelAt(seenAtStart, fromS + nodes_[i].position * (toS - fromS)),
                      nodes_[i].weight * ((toS - fromS) / (endS - startS)));
        };
        if (!view_.path) return along(0, nodes_.size(), startS, endS, !nodeTurns_.empty());
        const std::size_t first = view_.path->legAt(startS), last = view_.path->legAt(endS);
        for (std::size_t i = first; i <= last; ++i) {
            const Leg& leg = view_.path->legs()[i];
            const double fromS = i == first ? startS : leg.fromS, toS = i == last ? endS : leg.toS;
            along(legStarts_[i], legStarts_[i + 1], fromS, toS, fromS == leg.fromS && toS == leg.toS);
        }
    }

    void addTrail(const Star& star, std::int32_t index, Scene& scene) const {
        const Vec3 seenAtStart = atStart_.seen(star);
        auto place = pixelAt(seenAtStart, timeAfter(seenAtStart, view_.exposureS / 2));
        if (place && !view_.camera.contains(*place, marginPx_ + trailPx_)) return;
        const double startS = timeAfter(seenAtStart, 0);
        const double endS = timeAfter(seenAtStart, view_.exposureS);
        const std::size_t before = scene.trails.size();
        const double collected = electronsOf(star) * (endS - startS) / view_.exposureS;
        double total = 0;
        Vec3 sums; // Of the share times x, y and 1.
        forEachNode(seenAtStart, startS, endS, [&](const std::optional<Pixel>& pixel, double share) {
            if (!pixel) return;
            const double electrons = collected * view_.camera.throughput(*pixel) * share;
            total += electrons;
            sums += share * Vec3{pixel->x, pixel->y, 1};
            if (view_.camera.contains(*pixel, marginPx_))
                scene.trails.push_back({pixel->x, pixel->y, static_cast<float>(electrons), index});
        });
        if (view_.path && sums.z > 1 - 1e-6) place = {sums.x / sums.z, sums.y / sums.z};
        if (place && scene.trails.size() > before)
            scene.stars.push_back({place->x, place->y, static_cast<float>(total), index});
        // Jitter passes the same places again and again.
        constexpr std::size_t manyPoints = 2048;
        if (!view_.path || scene.trails.size() < before + manyPoints) return;
        const std::vector<Spot> merged = mergedSpots(std::span(scene.trails).subspan(before), 0.05 * detailPx_);
        scene.trails.resize(before);
        scene.trails.insert(scene.trails.end(), merged.begin(), merged.end());
    }

    const View& view_;
    double marginPx_;
    double detailPx_;
    Projection atStart_;
    double radiusRad_ = 0;
    double slope_ = 0; ///< The tangent of the widest angle that is seen.
    Vec3 axis_;        ///< Of the camera's turn.
    double speedRadPerS_ = 0;
    double trailPx_ = 0; ///< No trail is longer.
    std::vector<QuadratureNode> nodes_;
    std::vector<Mat3> nodeTurns_;        ///< For the stars whose exposures span all of the nodes' turn or leg.
    std::vector<std::size_t> legStarts_; ///< Of each leg's nodes, and then their end.
};

std::vector<StarRange> cutInto(const std::vector<StarRange>& ranges, std::int64_t size) {
    std::vector<StarRange> pieces;
    for (const auto& [first, end] : ranges)
        for (std::int64_t start = first; start < end; start += size)
            pieces.push_back({start, std::min(end, start + size)});
    return pieces;
}

/// Joins the parts of a scene in their order, each as soon as those before it are there and so while it is in the
/// cache.
class Joiner {
public:
    Joiner(Scene& whole, std::size_t partCount) : whole_(whole), waiting_(partCount + 1) {}

    void add(std::size_t index, Scene part) {
        const std::scoped_lock lock(mutex_);
        if (!part.trails.empty())
            requireMemory(4.0 * sizeof(Spot) * static_cast<double>(trailPoints_ += part.trails.size()),
                          TEXT("smearing so many stars so far"));
        waiting_[index] = std::move(part);
        while (const auto ready = std::exchange(waiting_[next_], std::nullopt)) {
            whole_.stars.insert(whole_.stars.end(), ready->stars.begin(), ready->stars.end());
            whole_.trails.insert(whole_.trails.end(), ready->trails.begin(), ready->trails.end());
            ++next_;
        }
    }

private:
    std::mutex mutex_;
    Scene& whole_;
    std::vector<std::optional<Scene>> waiting_;
    std::size_t next_ = 0;
    std::size_t trailPoints_ = 0;
};

void addFalseStars(const Setup& setup, const View& view, Scene& scene) {
    for (int i = 0; i < setup.sky.falseStars; ++i) {
        const auto draws = uniforms(setup.sensor.seed, Draw::FalseStar, view.stream, i);
        const Pixel pixel{draws[0] * view.camera.width() - 0.5, draws[1] * view.camera.height() - 0.5};
        const double electrons =
            electronsFrom(setup.sky.falseStarMag + 2 * draws[2] - 1, setup.exposure) * view.camera.throughput(pixel);
        scene.stars.push_back({pixel.x, pixel.y, static_cast<float>(std::min(electrons, 1e30)), falseStar});
        if (scene.isSmeared) scene.trails.push_back(scene.stars.back());
    }
}

/// The planets, and beyond the catalogue's end the stars whose light is at least twice the noise under them.
std::vector<Star> othersOf(const Setup& setup, const View& view, const Psf& psf, const Projector& projector) {
    std::vector<Star> others = planetsOf(setup, view);
    const std::optional<double> endMag = setup.catalog->summary().completeToMag;
    if (!endMag || !setup.sky.hasStatisticalStars) return others;
    const Camera& camera = view.camera;
    const double widthPx = std::sqrt(4 * pi * (psf.detailPx() * psf.detailPx() + 1 / 12.0));
    const double areaPx2 = widthPx * std::hypot(widthPx, view.trailPx(camera.centre()));
    const double noiseE = std::sqrt(areaPx2 * backgroundVarianceE2(readoutOf(setup, view), camera, camera.centre()));
    const double limitMag = 2.5 * std::log10(electronsFrom(0, setup.exposure) / (2 * noiseE));
    const double mostStars =
        std::min(3e5, 3e6 / static_cast<double>(1 + projector.pointsPerTrail()) / FieldBlur(psf, camera).mostPoints());
    const std::vector<Star> faint = statisticalStars(view.attitude().z, projector.radiusRad(), *endMag,
                                                     std::min(limitMag, projector.faintestMag()), mostStars);
    others.insert(others.end(), faint.begin(), faint.end());
    return others;
}

Scene projectedScene(const Setup& setup, const View& view, const Psf& psf, const Projector& projector,
                     const std::vector<StarRange>& ranges, const JobContext& job) {
    const std::int64_t pieceSize = 1 + (1 << 12) / (1 + projector.pointsPerTrail());
    auto pieces = cutInto(ranges, pieceSize);
    const std::size_t catalogPieces = pieces.size();
    Scene scene{.isSmeared = projector.pointsPerTrail() > 0, .others = othersOf(setup, view, psf, projector)};
    for (const StarRange& piece : cutInto({{0, std::ssize(scene.others)}}, pieceSize)) pieces.push_back(piece);
    std::int64_t candidates = setup.sky.falseStars;
    for (const auto& [first, end] : pieces) candidates += end - first;
    scene.stars.reserve(candidates);
    Joiner joiner(scene, pieces.size());
    std::atomic<std::size_t> taken = 0;
    parallelFor(std::ssize(pieces), 1, [&](std::int64_t, std::int64_t) {
        job.throwIfStopped();
        const std::size_t piece = taken++; // In order, whichever thread asks.
        Scene part;
        const bool isOfCatalog = piece < catalogPieces;
        projector.project(isOfCatalog ? setup.catalog->stars() : scene.others, pieces[piece], part);
        if (!isOfCatalog)
            for (std::vector<Spot>* spots : {&part.stars, &part.trails})
                for (Spot& spot : *spots) spot.source = otherSource(spot.source);
        joiner.add(piece, std::move(part));
    });
    addFalseStars(setup, view, scene);
    hideBehindDiscs(setup, view, scene);
    applyColours(setup, view.filter, scene);
    if (const FieldBlur blur(psf, view.camera); blur.reachPx() > 0) {
        scene.trails = blur.pointsOf(scene.points());
        scene.isSmeared = true;
    }
    return scene;
}

Projector projectorOfStamps(const Setup& setup, const View& view, const Psf& psf) {
    return {setup, view, psf, psf.sidePx() / 2.0, setup.sky.faintestMag};
}

} // namespace

double electronsFrom(double mag, const ExposureParams& exposure) {
    const double areaCm2 = pi * exposure.apertureMm * exposure.apertureMm / 400;
    return exposure.zeroPointPerSCm2 * std::pow(10, -0.4 * mag) * areaCm2 * exposure.transmission *
           exposure.quantumEfficiency * exposure.timeS;
}

Scene sceneOf(const Setup& setup, const View& view, const Psf& psf, const JobContext& job) {
    const Projector projector = projectorOfStamps(setup, view, psf);
    return projectedScene(setup, view, psf, projector, projector.rangesIn(*setup.catalog), job);
}

Scene partOfScene(const Setup& setup, const View& view, const Psf& psf, const std::vector<StarRange>& ranges,
                  const JobContext& job) {
    return projectedScene(setup, view, psf, projectorOfStamps(setup, view, psf), ranges, job);
}

std::optional<SteadySky> steadySkyOf(const Setup& setup, const View& view, const Psf& psf) {
    if (view.path || view.rateRadPerS != Vec3{} || FieldBlur(psf, view.camera).reachPx() > 0 ||
        mayShowDisc(setup, view))
        return std::nullopt;
    const Projector projector = projectorOfStamps(setup, view, psf);
    return SteadySky{setup.catalog, projector.atStart(), projector.radiusRad(), projector.rangesIn(*setup.catalog),
                     colourGainsOf(setup, view.filter)};
}

std::vector<Deposit> wingsOf(const Setup& setup, const View& view, const Psf& psf, const JobContext& job) {
    const Camera& camera = view.camera;
    const double varianceE2 =
        setup.sensor.noise ? backgroundVarianceE2(readoutOf(setup, view), camera, camera.centre()) : 0;
    const Wings wings(psf, std::sqrt(std::max(varianceE2, 1.0)) / 20);
    double brightestMag = std::min(setup.catalog->summary().brightestMag,
                                   setup.sky.falseStars > 0 ? setup.sky.falseStarMag - 1 : INFINITY);
    for (const Star& planet : planetsOf(setup, view)) brightestMag = std::min<double>(brightestMag, planet.mag);
    const double gainMag = view.filter == Filter::All ? 0 : 1.5; // One pixel of four may get all the light.
    const double faintestMag = gainMag + 2.5 * std::log10(electronsFrom(0, setup.exposure) / wings.leastElectrons());
    if (!(brightestMag < faintestMag)) return {};
    // A bright star lights the sensor from farther outside than the others do.
    const double marginPx = std::min(wings.reachPx(electronsFrom(brightestMag - gainMag, setup.exposure)),
                                     psf.sidePx() + 1.0 * std::max(camera.width(), camera.height()));
    const Projector projector(setup, view, psf, marginPx, std::min(faintestMag, setup.sky.faintestMag));
    const Scene scene = projectedScene(setup, view, psf, projector, projector.rangesIn(*setup.catalog), job);
    return wings.depositsOf(scene.points(), camera.width(), camera.height(), job);
}

} // namespace skybeam::stars

#include "compute/asteroid/methods/score/scene_builder.h"

#include "compute/asteroid/methods/score/bounds.h"
#include "compute/asteroid/model/harmonics.h"
#include "compute/asteroid/model/memory_needs.h"
#include "compute/asteroid/model/point_spread.h"

#include <algorithm>
#include <ranges>

namespace skybeam::asteroid {
namespace {

void checkLimits(double value, const Limits& limits, BadFlag& flag) {
    if (!limits.allows(value)) flag.raise(std::log1p(std::max({0.0, limits.low - value, value - limits.high})));
}

void requireLaws(const Problem& problem, const Topology& topology) {
    const Model& model = problem.model;
    for (std::size_t s = 0; s < problem.observations.sets.size(); ++s) {
        const DataSet& set = problem.observations.sets[s];
        const auto& laws = set.isRadar() ? model.radarLaws : model.opticalLaws;
        if (set.law >= std::ssize(laws) || laws[set.law].kind == LawKind::None)
            throw InputError(
                problem.observations.origin,
                set.isRadar()
                    ? TEXT("set %1 uses radar scattering law %2, which the model lacks; add it to the mod file")
                    : TEXT("set %1 uses optical scattering law %2, which the model lacks; add it to the mod file"),
                s, set.law);
    }
    requireFacetCounts(model, topology);
}

void appendHarmonicValues(const Law& law, const Mesh& mesh, std::vector<double>& values) {
    std::size_t longest = 1;
    for (const auto& series : law.series) longest = std::max(longest, series.size());
    for (const Facet& facet : mesh.facets) {
        const auto terms = harmonicTerms(harmonicDegreeOf(longest - 1), unit(centroid(mesh, facet)));
        for (const auto& series : law.series) {
            double& value = values.emplace_back();
            for (std::size_t i = 0; i < series.size(); ++i) value += terms[i] * series[i].value;
        }
    }
}

void addLaw(const Law& law, const LimitOverrides& overrides, Scene& scene, BadFlag& bad) {
    const int count = static_cast<int>(law.values.size() + law.series.size());
    const std::int64_t first = std::ssize(scene.lawValues);
    scene.laws.push_back(
        {law.kind, count, law.variation == Variation::Uniform ? 0 : count, first, std::cos(law.cutoffDeg * radPerDeg)});
    if (law.variation == Variation::Harmonic) appendHarmonicValues(law, scene.surface.mesh, scene.lawValues);
    for (const Param& value : law.variation == Variation::PerFacet ? law.facetValues : law.values)
        scene.lawValues.push_back(value.value);
    for (int i = 0; i < count; ++i) {
        const LawValueType& type = typeOf(law.kind).value(i);
        const Limits limits = narrowed(type.limits, type.limitKey, overrides);
        for (std::size_t k = first + i; k < scene.lawValues.size(); k += count)
            checkLimits(scene.lawValues[k], limits, bad);
    }
}

FrameLayout layOut(const DataSet& set, const Frame& frame, const Options& options) {
    const RadarSetup& radar = set.radar;
    FrameLayout layout{.rows = frame.pixels->sigmas.height(),
                       .columns = frame.pixels->sigmas.width(),
                       .isOptical = !set.isRadar(),
                       .viewCount = set.smearing.views,
                       .law = set.law,
                       .varianceKm4 = frame.sdevKm2 * frame.sdevKm2,
                       .speckleShare = options.speckle && frame.looks > 0 ? 1 / frame.looks : 0,
                       .weight = frame.weight,
                       .fixedCalfact = frame.calfact.isFree() ? 0 : frame.calfact.value,
                       .calfactReach = frame.calfactReach};
    if (set.kind != SetKind::DelayDoppler) return layout;
    layout.exponent = 1 / options.gamma;
    const bool original = radar.code == CodeMethod::LongOriginal;
    layout.delayTerms = original ? 1 : radar.samplesPerBaud;
    layout.baudsPerRow = static_cast<double>(radar.stride) / radar.samplesPerBaud;
    layout.reachRows = (original ? radar.samplesPerBaud : (3.0 * radar.samplesPerBaud - 1) / 2) / radar.stride;
    layout.footprintRows = static_cast<int>(std::ceil(2 * layout.reachRows));
    layout.filterTurnsPerColumn = radar.code == CodeMethod::Short ? 1.0 / radar.fftLength : 0;
    layout.dcColumn = radar.dcColumn - 1 - frame.pixels->firstColumn;
    return layout;
}

void measure(const Frame& frame, FrameLayout& layout, Measurements& measurements) {
    const FramePixels& pixels = *frame.pixels;
    layout.firstPixel = std::ssize(measurements.weights);
    for (std::size_t i = 0; i < pixels.sigmas.size(); ++i) {
        const double km2 = layout.compressed(pixels.sigmas.data()[i] * frame.sdevKm2);
        const double weight = (pixels.mask.empty() ? 1 : pixels.mask.data()[i]) / layout.variance(km2);
        measurements.weights.push_back(weight);
        measurements.weightedData.push_back(weight * km2);
        layout.oo += weight * km2 * km2;
        layout.dof += weight > 0;
    }
    layout.dof *= frame.weight;
}

/// `spin` is the apparent one in the observer's frame, in radians a day.
RadarView radarView(const DataSet& set, const Frame& frame, double jd, const Vec3& spin, const SkyGrid& sky) {
    const RadarSetup& radar = set.radar;
    const double days = jd - radar.delayEpoch.jd();
    double delayUs = 0;
    double driftUsPerDay = 0;
    for (const Param& coefficient : std::views::reverse(radar.delayCoefficients)) {
        driftUsPerDay = driftUsPerDay * days + delayUs;
        delayUs = delayUs * days + coefficient.value;
    }
    RadarView view;
    if (set.kind == SetKind::DelayDoppler) {
        view.rowAtCentre = frame.comRow - 1 - frame.pixels->firstRow + delayUs / radar.rowUs;
        view.rowsPerKm = -delayUsPerKm / radar.rowUs;
    }
    const double mhzPerColumn = radar.transmitterMhz / radar.columnHz;
    view.columnAtCentre = radar.comColumn - 1 - frame.pixels->firstColumn - driftUsPerDay * mhzPerColumn / 86400;
    const double scale = radar.dopplerScale.value * hzPerKmMhzRadPerDay * sky.pixelKm * mhzPerColumn;
    view.columnsPerI = -spin.y * scale;
    view.columnsPerJ = spin.x * scale;
    view.reachColumns =
        (sky.sincSamples - 1) * (std::abs(view.columnsPerI) + std::abs(view.columnsPerJ)) / (2 * sky.sincSamples);
    return view;
}

CameraView cameraView(const Problem& problem, const DataSet& set, const Frame& frame, double distanceAu) {
    constexpr double mostSamples = 64;
    const Options& options = problem.options;
    const FramePixels& pixels = *frame.pixels;
    const double cellPixels = set.pixelArcsec * radPerArcsec * distanceAu * kmPerAu / options.skyPixelKm();
    const int columns = pixels.sigmas.width();
    const int rows = pixels.sigmas.height();
    // SHAPE measures the centre of mass from the cropped image's centre, and along west and north.
    const double west = 0.5 * (pixels.whole().width() - columns) - pixels.firstColumn + frame.offsetPx[0].value;
    const double north = 0.5 * (pixels.whole().height() - rows) - pixels.firstRow + frame.offsetPx[1].value;
    const double cosine = std::cos(frame.northDeg * radPerDeg);
    const double sine = -std::sin(frame.northDeg * radPerDeg);
    CameraView camera{.centreColumn = 0.5 * (columns - 1) + cosine * west - sine * north,
                      .centreRow = 0.5 * (rows - 1) + sine * west + cosine * north,
                      .cosine = cellPixels * cosine,
                      .sine = cellPixels * sine,
                      .resampling = options.resampling,
                      .halfSize = options.skyHalfSize()};
    // A point-spread function spreads all the light of a cell, however little of it the body covers.
    const bool isExact = frame.psf || options.rebinning == Rebinning::Exact;
    if (!isExact && options.rebinning == Rebinning::None) return camera;
    const double samples = std::clamp(isExact ? std::ceil(cellPixels) : std::round(cellPixels), 1.0, mostSamples);
    const auto stepFor = [&](int cells) {
        return isExact ? 1 / samples : (cells - 1) / std::max(samples * cells - 1, 1.0);
    };
    camera.samples = static_cast<int>(samples);
    camera.firstSample = isExact ? 0.5 / samples - 0.5 : 0;
    camera.columnStep = stepFor(columns);
    camera.rowStep = stepFor(rows);
    return camera;
}

/// Cells outside it see empty sky in every view.
Window litWindow(const Scene& scene, const FrameLayout& frame) {
    std::array<double, 2> low{1.0 * frame.rows, 1.0 * frame.columns};
    std::array<double, 2> high{-1, -1};
    for (const CameraView& camera : Span(&scene.cameraViews[frame.firstView], frame.viewCount)) {
        const double reach =
            2 + (scene.surface.radiusKm / scene.sky.pixelKm + 3) / std::sqrt(camera.skyPixelsPerCell());
        for (int axis = 0; const auto& [centre, cells] :
                           {std::pair{camera.centreRow, frame.rows}, {camera.centreColumn, frame.columns}}) {
            low[axis] = std::fmin(low[axis], std::fmax(std::ceil(centre - reach), 0));
            high[axis] = std::fmax(high[axis], std::fmin(std::floor(centre + reach), cells - 1));
            ++axis;
        }
    }
    if (high[0] < low[0] || high[1] < low[1]) return {};
    return {static_cast<int>(low[0]), static_cast<int>(low[1]), static_cast<int>(high[0] - low[0]) + 1,
            static_cast<int>(high[1] - low[1]) + 1};
}

/// All that the body's turning since its epoch depends on.
std::vector<double> turningValues(const Spin& spin) {
    std::vector<double> values;
    const auto add = [&](const Params3& params) {
        values.insert(values.end(), {params[0].value, params[1].value, params[2].value});
    };
    for (const Params3& params : {spin.degPerDay, spin.inertia, spin.degPerDay2, spin.libration}) add(params);
    for (const Impulse& impulse : spin.impulses) add(impulse.degPerDay);
    return values;
}

} // namespace

int Flags::count() const {
    return static_cast<int>(std::ranges::count(all, true, &BadFlag::raised));
}

void requireFacetCounts(const Model& model, const Topology& topology) {
    for (const auto* laws : {&model.radarLaws, &model.opticalLaws})
        for (const Law& law : *laws)
            for (std::size_t c = 0; c < law.facetCounts.size(); ++c)
                if (const int count = topology.firstFacet[c + 1] - topology.firstFacet[c]; count != law.facetCounts[c])
                    throw InputError(
                        TEXT(
                            "a scattering law has values for %1 facets of component %2, which has %3; make them agree"),
                        law.facetCounts[c], c, count);
}

Scene bareScene(const Problem& problem, Surface surface, Flags& flags) {
    const Options& options = problem.options;
    Scene scene{.sky = {options.skyHalfSize(), options.skyPixelKm(),
                        options.shadowToleranceKm.value_or(options.skyWidthKm / (options.skyPixels - 1)),
                        options.smoothNormals, options.sincSamples, options.sincWidth},
                .surface = std::move(surface)};
    flags[Flag::Diameters] = scene.surface.badDiameters;
    for (const auto* laws : {&problem.model.radarLaws, &problem.model.opticalLaws})
        for (const Law& law : *laws) addLaw(law, options.limits, scene, flags[Flag::Photo]);
    return scene;
}

SceneBuilder::SceneBuilder(const Problem& problem) : surfaces_(problem.model, problem.options.thetaSteps) {
    requireMemoryToScore(problem);
    requireLaws(problem, surfaces_.topology());
    auto measurements = std::make_shared<Measurements>();
    std::size_t pixelCount = 0;
    for (const DataSet& set : problem.observations.sets)
        for (const Frame& frame : set.frames) pixelCount += frame.pixels->sigmas.size();
    measurements->weights.reserve(pixelCount);
    measurements->weightedData.reserve(pixelCount);

    std::array<int, 3> viewCounts{};
    for (const DataSet& set : problem.observations.sets) {
        int& viewCount = viewCounts[set.isRadar() ? 0 : set.isLightcurve() ? 1 : 2];
        SetPlan& plan = plans_.emplace_back(SetPlan{.firstFrame = static_cast<int>(frames_.size()),
                                                    .firstView = viewCount,
                                                    .firstSightline = static_cast<int>(sightlines_.size())});
        if (!set.isLightcurve()) {
            planFrames(problem, set, plan, *measurements);
        } else {
            plan.epochs = calculationEpochs(set.curve, problem.model.spin);
            for (const double jd : plan.epochs)
                sightlines_.push_back(
                    sightlineAt(set, jd, problem.options.correctsLightTime, {problem.observations.origin, set.line}));
            plan.dof = set.curve.weight * set.curve.pointCount;
        }
        plan.viewCount = static_cast<int>(sightlines_.size()) - plan.firstSightline;
        viewCount += plan.viewCount;
        dof_ += plan.dof;
        if (!set.isLightcurve()) (set.isRadar() ? radarDof_ : imageDof_) += plan.dof;
    }
    if (!(dof_ > 0))
        throw InputError(problem.observations.origin, TEXT("no data have a weight above 0; give some a weight"));
    measurements_ = std::move(measurements);
}

void SceneBuilder::planFrames(const Problem& problem, const DataSet& set, SetPlan& plan, Measurements& measurements) {
    for (const Frame& frame : set.frames) {
        FrameLayout& layout = frames_.emplace_back(layOut(set, frame, problem.options));
        measure(frame, layout, measurements);
        layout.firstView = plan.firstView + static_cast<int>(sightlines_.size()) - plan.firstSightline;
        plan.dof += layout.dof;
        for (int view = 0; view < set.smearing.views; ++view)
            sightlines_.push_back(sightlineAt(set, set.smearing.viewJd(frame.date.jd(), view),
                                              problem.options.correctsLightTime,
                                              {problem.observations.origin, frame.line}));
    }
}

Scene SceneBuilder::build(const Problem& problem, Flags& flags, const Scene* before) {
    Scene scene = bareScene(problem, surfaces_.build(problem.model, before ? &before->surface : nullptr), flags);
    scene.frames = frames_;
    scene.measurements = measurements_;
    if (auto values = turningValues(problem.model.spin); values != spinValues_) {
        std::vector<double> jds(sightlines_.size());
        std::ranges::transform(sightlines_, jds.begin(), &Sightline::jd);
        turns_ = turnsAt(problem.model.spin, jds);
        spinValues_ = std::move(values);
    }
    for (int s = 0; s < std::ssize(plans_); ++s) addViews(problem, s, scene, flags);
    if (!scene.cameraViews.empty()) addSpreads(problem.observations, scene);
    return scene;
}

void SceneBuilder::addSpreads(const Observations& observations, Scene& scene) {
    for (const Place place : placesOf(observations, SetKind::OpticalImage)) {
        const Frame& frame = observations.sets[place.set].frames[place.frame];
        const int number = plans_[place.set].firstFrame + place.frame;
        FrameLayout& layout = scene.frames[number];
        layout.lit = litWindow(scene, layout);
        if (!frame.psf) continue;
        layout.spreadReach =
            std::min(std::max(layout.rows, layout.columns), std::max(frame.psf->width(), frame.psf->height()));
        layout.firstSpread = std::ssize(scene.spreads);
        auto& [blurPx2, spread] = spreads_[number];
        if (std::exchange(blurPx2, frame.blurPx2.value) != frame.blurPx2.value || spread.empty())
            spread = centredSpread(*frame.psf, layout.spreadReach, blurPx2);
        scene.spreads.insert(scene.spreads.end(), spread.begin(), spread.end());
    }
}

void SceneBuilder::addViews(const Problem& problem, int setIndex, Scene& scene, Flags& flags) const {
    const DataSet& set = problem.observations.sets[setIndex];
    const SetPlan& plan = plans_[setIndex];
    const Mat3 atEpoch =
        eulerMatrix(radPerDeg * (valuesOf(problem.model.spin.anglesDeg) + valuesOf(set.angleOffsetsDeg)));
    if (set.isRadar())
        checkLimits(set.radar.dopplerScale.value,
                    narrowed({.low = 0, .includesEnds = false}, "dopscale", problem.options.limits),
                    flags[Flag::DopplerScale]);
    for (int v = 0; v < plan.viewCount; ++v) {
        const Sightline& line = sightlines_[plan.firstSightline + v];
        const Turn& turn = turns_[plan.firstSightline + v];
        const Mat3 toEcliptic = transposed(turn.sinceEpoch * atEpoch);
        const Mat3 toSky = line.toObserver * toEcliptic;
        const int law = static_cast<int>(problem.model.radarLaws.size()) + set.law;
        const auto sunlit = [&] { return OpticalView{toSky, line.toSun * toEcliptic, line.phaseRad, law}; };
        const auto checkBothSides = [&](const OpticalView& light, double share) {
            for (const Mat3& side : {light.toSky, light.toSun}) checkFitsSky(scene, side, share / 2, flags[Flag::Pos]);
        };
        if (set.isLightcurve()) {
            checkBothSides(scene.opticalViews.emplace_back(sunlit()), plan.dof / plan.viewCount / dof_);
            continue;
        }
        const int f = v / set.smearing.views;
        const FrameLayout& frame = frames_[plan.firstFrame + f];
        const bool isMain = v % set.smearing.views == set.smearing.mainView();
        const double share =
            frame.dof > 0 ? frame.dof / frame.viewCount / (frame.isOptical ? imageDof_ : radarDof_) : 0;
        if (frame.isOptical) {
            CameraView& camera =
                scene.cameraViews.emplace_back(cameraView(problem, set, set.frames[f], line.distanceAu));
            camera.light = sunlit();
            if (isMain) checkBothSides(camera.light, frame.dof / dof_);
            camera.frame = plan.firstFrame + f;
            checkFitsImage(scene, frame, camera, share, flags[Flag::Image]);
            continue;
        }
        const Vec3 spin = toSky * (turn.radPerDay + radPerDeg * valuesOf(set.spinOffsetsDegPerDay)) +
                          line.toObserver * line.skyRadPerDay;
        RadarView& view = scene.radarViews.emplace_back(radarView(set, set.frames[f], line.jd, spin, scene.sky));
        view.toSky = toSky;
        view.frame = plan.firstFrame + f;
        if (isMain) checkFitsSky(scene, toSky, frame.dof / dof_, flags[Flag::Pos]);
        boundEcho(scene, frame, share, view, flags[Flag::Radar]);
    }
}

} // namespace skybeam::asteroid

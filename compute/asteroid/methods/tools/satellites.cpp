#include "compute/asteroid/methods/tools/satellites.h"

#include "compute/asteroid/kernels/blur.h"
#include "compute/asteroid/methods/score/bounds.h"
#include "compute/asteroid/model/moments.h"
#include "compute/device/cpu.h"

#include <algorithm>

namespace skybeam::asteroid {

/// All members in one view, as one surface along the observer's axes.
struct BodySystem::Drawn {
    const BodySystem& system;
    Sight sight;
    int view;
    std::vector<int> firstFacets; ///< Of each member, and then their total.
    OpticalView light;            ///< Along the same axes.
    Fragments seen, fromSun;

    [[nodiscard]] const OpticalView& lightOf(const Member& member) const {
        return sight == Curve ? member.scene.opticalViews[view] : member.scene.cameraViews[view].light;
    }

    /// Calls `visit(i, j, point, light in km2)` for each sunlit point.
    template <class Visit>
    void forEachLit(Visit visit) const {
        const SkyGrid& sky = system.members_.front().scene.sky;
        forEachLitPoint(
            sky, light, seen, fromSun, [](int, int) { return true; },
            [&](int i, int j, const SkyPoint& point) {
                const auto m = std::ranges::upper_bound(firstFacets, point.facet) - firstFacets.begin() - 1;
                const Member& member = system.members_[m];
                visit(
                    i, j, point,
                    bodyOf(member.scene).lightKm2(lightOf(member), point.facet - firstFacets[m], point.mu0, point.mu));
            });
    }

    /// Those of one member, with its own numbers of facets. All others count as hidden.
    [[nodiscard]] Fragments fragmentsOf(std::size_t m) const {
        Fragments own = seen;
        for (int k = 0; k < own.count; ++k) {
            const bool isOwn = seen.facet(k) >= firstFacets[m] && seen.facet(k) < firstFacets[m + 1];
            own.keys[k] = std::ldexp(isOwn ? seen.facet(k) - firstFacets[m] : 0, Fragments::pixelBits) + seen.pixel(k);
            if (!isOwn) own.mu[k] = 0;
        }
        return own;
    }
};

BodySystem::Drawn BodySystem::draw(Sight sight, int view) const {
    Drawn drawn{*this, sight, view, {0}};
    Scene merged{.sky = members_.front().scene.sky};
    Surface& all = merged.surface;
    for (const Member& member : members_) {
        const Surface& own = member.scene.surface;
        const Mat3& toSky = sight == Radar ? member.scene.radarViews[view].toSky : drawn.lightOf(member).toSky;
        const int first = static_cast<int>(all.mesh.vertices.size());
        for (const Vec3& vertex : own.mesh.vertices)
            all.mesh.vertices.push_back(toSky * vertex + member.states[sight][view].km);
        for (const auto& [a, b, c] : own.mesh.facets) all.mesh.facets.push_back({first + a, first + b, first + c});
        for (const Vec3& normal : own.vertexNormals) all.vertexNormals.push_back(toSky * normal);
        for (const Vec3& normal : own.facetNormals) all.facetNormals.push_back(toSky * normal);
        drawn.firstFacets.push_back(static_cast<int>(all.mesh.facets.size()));
    }
    FacetColumns facets;
    facets.assign(bodyOf(merged));
    if (sight != Radar) {
        const OpticalView& light = drawn.lightOf(members_.front());
        drawn.light.toSun = light.toSun * transposed(light.toSky);
        drawn.fromSun.render(facets, merged.sky, drawn.light.toSun, nullptr);
    }
    drawn.seen.render(facets, merged.sky, {}, &drawn.light.toSun.z);
    return drawn;
}

class BodySystem::SystemRenderer : public Renderer {
public:
    SystemRenderer(const BodySystem& system, const JobContext& job) : system_(system), job_(job) {}

    Echoes renderEchoes(const Scene& scene, bool, SurfaceGradient* gradient) override {
        require(gradient == nullptr, "a system gives no derivatives");
        Echoes echoes{std::vector<EchoSums>(scene.frames.size()), std::vector<Image<float>>(scene.frames.size())};
        parallelFor(std::ssize(scene.frames), 1, [&](std::int64_t f, std::int64_t) {
            FrameLayout frame = scene.frames[f];
            frame.lit = frame.window();
            Canvas canvas;
            canvas.cover(frame.window());
            for (int v = frame.firstView; v < frame.firstView + frame.viewCount; ++v) {
                job_.throwIfStopped();
                frame.isOptical ? addImage(scene, frame, v, canvas) : addEchoes(frame, v, canvas, echoes.sums[f]);
            }
            if (frame.spreadReach > 0) blur(frame, scene, canvas);
            compress(frame, canvas);
            compareWithData(frame, *scene.measurements, canvas, echoes.sums[f]);
            echoes.imagesKm2[f] = canvas.image();
        });
        return echoes;
    }

    std::vector<double> renderLightKm2(const Scene& scene) override {
        std::vector<double> sums(scene.opticalViews.size());
        parallelFor(std::ssize(sums), 1, [&](std::int64_t v, std::int64_t) {
            job_.throwIfStopped();
            system_.draw(Curve, static_cast<int>(v)).forEachLit([&](int, int, const SkyPoint&, double km2) {
                sums[v] += km2;
            });
        });
        return sums;
    }

    void addLightGradient(const Scene&, const std::vector<double>&, SurfaceGradient&) override {
        throw InternalError("a system gives no derivatives");
    }

private:
    void addEchoes(const FrameLayout& frame, int v, Canvas& canvas, EchoSums& sums) const {
        const Drawn drawn = system_.draw(Radar, v);
        for (std::size_t m = 0; m < system_.members_.size(); ++m) {
            const Scene& scene = system_.members_[m].scene;
            const auto& [km, kmPerDay] = system_.members_[m].states[Radar][v];
            RadarView view = scene.radarViews[v];
            view.columnAtCentre += kmPerDay.z * system_.columnsPerKmPerDay_[v];
            RadarView aboutMember = view;
            aboutMember.rowAtCentre += view.rowsPerKm * km.z;
            BadFlag ignored;
            boundEcho(scene, frame, 0, aboutMember, ignored);
            // Each member turns about its own origin, wherever that lies on the sky.
            view.columnAtCentre -= (view.columnsPerI * km.x + view.columnsPerJ * km.y) / scene.sky.pixelKm;
            Canvas overflow;
            overflow.cover(aboutMember.overflow);
            depositEcho({bodyOf(scene), frame, view, drawn.fragmentsOf(m)}, canvas, overflow);
            addOverflow(frame, view, overflow, sums);
        }
    }

    void addImage(const Scene& scene, const FrameLayout& frame, int v, Canvas& canvas) const {
        const SkyGrid& sky = scene.sky;
        std::vector<double> lightKm2(sky.pixelCount());
        system_.draw(Camera, v).forEachLit(
            [&](int i, int j, const SkyPoint&, double km2) { lightKm2[sky.index(i, j)] = km2; });
        const auto skyKm2 = [&](int i, int j) { return sky.holds(i, j) ? lightKm2[sky.index(i, j)] : 0.0; };
        canvas.markDrawn(0, frame.rows - 1, 0, frame.columns - 1);
        for (int row = 0; row < frame.rows; ++row)
            for (int column = 0; column < frame.columns; ++column)
                *canvas.at(row, column) += scene.cameraViews[v].cellKm2(skyKm2, column, row) / frame.viewCount;
    }

    const BodySystem& system_;
    const JobContext& job_;
};

BodySystem::BodySystem(Problem primary, const std::vector<Satellite>& satellites, bool hasReflex)
    : primary_(std::move(primary)), members_(1 + satellites.size()) {
    if (!primary_.observations.occultations.empty())
        throw InputError(primary_.observations.occultationFile,
                         TEXT("chords are fitted only for a single body; leave them out"));
    Options& options = primary_.options;
    options.penaltyWeights = {};
    const auto modelOf = [&](std::size_t m) -> const Model& {
        return m == 0 ? primary_.model : satellites[m - 1].model;
    };
    std::vector<double> shares;
    std::vector<double> radiiKm;
    for (std::size_t m = 0; m < members_.size(); ++m) {
        const Surface surface = surfaceOf(modelOf(m), options.thetaSteps);
        volumeKm3_ += shares.emplace_back(Moments(surface).volumeKm3);
        radiiKm.push_back(surface.radiusKm);
    }
    for (double& share : shares) share = hasReflex ? share / volumeKm3_ : 0;
    placeMembers(SceneBuilder(primary_), satellites, shares);

    double reachKm = 0;
    for (std::size_t m = 0; m < members_.size(); ++m)
        for (const auto& states : members_[m].states)
            for (const OrbitState& state : states) reachKm = std::max(reachKm, norm(state.km) + radiiKm[m]);
    const double pixelKm = options.skyPixelKm();
    const double halfSize = std::ceil(reachKm / pixelKm) + 2;
    if (!(2 * halfSize + 1 <= maxSkyPixels))
        throw InputError(
            options.origin,
            TEXT("the system is %1 km across, which takes over %2 sky pixels; make those larger (pos_width)"),
            2 * reachKm, maxSkyPixels);
    if (halfSize > options.skyHalfSize()) {
        options.skyPixels = 2 * static_cast<int>(halfSize) + 1;
        options.skyWidthKm = 2 * halfSize * pixelKm;
    }
    for (std::size_t m = 0; m < members_.size(); ++m) {
        const Problem own{options, modelOf(m), primary_.observations};
        Flags flags;
        members_[m].scene = SceneBuilder(own).build(own, flags);
        if (flags[Flag::Diameters].raised || flags[Flag::Photo].raised)
            throw InputError(TEXT("body %1 of the system has an illegal size or scattering law; mend its mod file"),
                             m + 1);
    }
}

void BodySystem::placeMembers(const SceneBuilder& scenes, const std::vector<Satellite>& satellites,
                              const std::vector<double>& shares) {
    for (std::size_t s = 0; const DataSet& set : primary_.observations.sets) {
        const SetPlan& plan = scenes.plans()[s++];
        const Sight sight = set.isRadar() ? Radar : set.isLightcurve() ? Curve : Camera;
        for (const Sightline& line : std::span(scenes.sightlines()).subspan(plan.firstSightline, plan.viewCount)) {
            std::vector<OrbitState> states(1);
            OrbitState centre;
            for (const Satellite& satellite : satellites) {
                const double share = shares[states.size()];
                const OrbitState& state = states.emplace_back(satellite.orbit.at(line.jd));
                centre = {centre.km + share * state.km, centre.kmPerDay + share * state.kmPerDay};
            }
            for (std::size_t m = 0; m < members_.size(); ++m)
                members_[m].states[sight].push_back({line.toObserver * (states[m].km - centre.km),
                                                     line.toObserver * (states[m].kmPerDay - centre.kmPerDay)});
            if (const RadarSetup& radar = set.radar; sight == Radar)
                columnsPerKmPerDay_.push_back(radar.dopplerScale.value * hzPerKmMhzRadPerDay * radar.transmitterMhz /
                                              radar.columnHz);
        }
    }
}

Result BodySystem::evaluate(const JobContext& job) const {
    Evaluator evaluator(primary_, std::make_unique<SystemRenderer>(*this, job));
    return resultOf(primary_, evaluator);
}

Image<float> BodySystem::skyOf(SetKind kind, int view) const {
    const SkyGrid& sky = members_.front().scene.sky;
    Image<float> cosines(sky.size(), sky.size());
    const Drawn drawn = draw(kind == SetKind::OpticalImage ? Camera
                             : kind == SetKind::Lightcurve ? Curve
                                                           : Radar,
                             view);
    if (drawn.sight != Radar) {
        drawn.forEachLit([&](int i, int j, const SkyPoint& point, double) {
            cosines.data()[sky.index(i, j)] = static_cast<float>(point.mu0);
        });
        return cosines;
    }
    for (int k = 0; k < drawn.seen.count; ++k)
        if (drawn.seen.mu[k] > 0) cosines.data()[drawn.seen.pixel(k)] = static_cast<float>(drawn.seen.mu[k]);
    return cosines;
}

} // namespace skybeam::asteroid

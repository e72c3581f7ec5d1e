#include "compute/beamline/methods/waves/plan.h"

#include "compute/beamline/methods/trace/trace.h"

namespace skybeam::beamline::coherence {
namespace {

constexpr double mostSourceNodes = 3000;
constexpr double mostValues = 1e7; ///< In the fields along one axis: 80 MB, of which a few copies live at once.
constexpr double mostMaskCells = 2e6;
constexpr double mostFresnelScales = 250; ///< Across a beam. With more, an edge's fringes are finer than a pixel.

/// A sixth of the band stays free; see `Transfer`.
WaveGrid gridFor(const Patch& patch, double wavelengthM) {
    const Wavefront front = patch.bestFront();
    const double nodes = 1.2 * patch.placesM().width() * patch.slopesRad(front).width() / wavelengthM;
    return {patch.placesM(), 8 * static_cast<int>(std::clamp(std::ceil(nodes / 8), 2.0, 1e8)), front};
}

double interpolated(const std::vector<double>& nodes, const std::vector<double>& values, double at) {
    const auto i = std::upper_bound(nodes.begin() + 1, nodes.end() - 1, at) - nodes.begin();
    return std::lerp(values[i - 1], values[i], (at - nodes[i - 1]) / (nodes[i] - nodes[i - 1]));
}

/// The patch behind a long mirror, which moves the light along its wavefront and stretches it unevenly.
Patch displaced(const Patch& patch, const BlockScreen::Along& along, const Wavefront& front) {
    const Range beforeM = patch.placesM();
    const auto leaving = [&](double placeM) { return interpolated(along.enteringM, along.leavingM, placeM); };
    const double stepM = beforeM.width() / 16;
    double squeeze = 1;
    for (const double placeM : beforeM.cells(16))
        squeeze = std::max(squeeze, stepM / (leaving(placeM + stepM / 2) - leaving(placeM - stepM / 2)));
    const Wavefront best = patch.bestFront();
    Range slopesRad = patch.slopesRad(best);
    double extraRad = 0;
    for (const double placeM : {beforeM.from, beforeM.to})
        extraRad = std::max(extraRad, std::abs(best.slopeAt(placeM) - front.slopeAt(placeM)));
    slopesRad = slopesRad.widened((squeeze - 1) * (slopesRad.width() / 2 + 2 * extraRad));
    return {{leaving(beforeM.from), leaving(beforeM.to)}, slopesRad, best};
}

/// How the end of the beamline sees a plane, along one axis.
struct Sight {
    Abcd way;
    Patch accepted; ///< The light that can reach the end.
};

/// What sharp edges add to the band of a grid.
struct EdgeBand {
    double extraRad = 0;
    double fadedRad = 0;      ///< So much of the band fades out,
    bool fadesWholly = false; ///< or else all of it, from its middle on.

    [[nodiscard]] Patch around(const Patch& patch) const { return patch.scattered(Range::about(0, extraRad)); }
    [[nodiscard]] double fadedCycles(const WaveGrid& grid, double wavelengthM) const {
        if (fadesWholly) return grid.count / 2.0;
        return fadedRad > 0 ? grid.count / 12.0 + fadedRad * grid.windowM.width() / wavelengthM : 0;
    }
};

/// An edge that the end sees from the distance z has fringes of the scale √(λz), however wide the beam is. A narrower
/// band would put its own ringing in their place, and hardly change when it is refined. Fringes that are too fine to
/// show are averaged instead, by a band that fades out gently. Both are needless where the light's own slopes blur
/// them.
EdgeBand edgeBandFor(const std::vector<double>& edgesM, const Extent& light, const Wavefront& front, const Sight& sight,
                     const Effort& effort, double wavelengthM) {
    const double widthM = light.all.placesM().width();
    double acceptedRad = 0;
    for (const double edgeM : edgesM) {
        const Range slopesRad = sight.accepted.clipped(Range::about(edgeM, 1e-3 * widthM)).slopesRad(front);
        if (slopesRad.holds(0)) acceptedRad = std::max({acceptedRad, -slopesRad.from, slopesRad.to});
    }
    if (effort.fringeCycles() == 0 || acceptedRad == 0 || light.core.isEmpty()) return {};
    const Abcd m = Abcd{1, 0, front.curvaturePerM, 1}.then(sight.way);
    const double scaleM = std::sqrt(wavelengthM * std::abs(m.b / m.a));
    const double fringesRad = effort.fringeCycles() * wavelengthM / scaleM;
    const double ownRad = light.all.slopesRad(front).width() / 2;
    const double extraRad = std::min(fringesRad, acceptedRad) - ownRad / 2;
    if (!(extraRad > 0)) return {};
    if (widthM < mostFresnelScales * scaleM) return {extraRad, fringesRad < acceptedRad ? extraRad / 3 : 0};
    const double gentleRad = 3 * light.core.slopesRad(front).width(); // The fading then takes 0.3 % of the light.
    if (acceptedRad < ownRad + gentleRad) return {}; // A later aperture limits the band, so the ringing is real.
    return extraRad < gentleRad ? EdgeBand{extraRad, extraRad / 3}
                                : EdgeBand{.extraRad = gentleRad, .fadesWholly = true};
}

class Planner {
public:
    Planner(const WaveProblem& problem, const Effort& effort, bool withoutErrors, const JobContext& job)
        : problem_(problem),
          effort_(effort),
          withoutErrors_(withoutErrors),
          job_(job),
          wavelengthM_(problem.source.wavelengthM) {}

    WavePlan plan() {
        plan_.source = wholeSource(problem_.source, effort_);
        std::vector<PerAxis<BlockScreen::Along>> found;
        follow([&](const Block&, const BlockScreen& screen, const PerAxis<Course>&, const PerAxis<Course>&) {
            found.push_back(screen.along);
        });
        for (const int i : {0, 1}) {
            const Sight sight = lookBack(i, found);
            cutSource(i, sight.accepted);
            resolveSourceEdges(i, sight);
            if (plan_.source[i].grid.count > mostSourceNodes)
                throw Unsampled(TEXT("the source's light has too many modes along %1; narrow the first slit in that "
                                     "direction, or use rays"),
                                i == 0 ? "x" : "z");
        }
        plan_.end = follow([&](const Block& block, const BlockScreen& screen, const auto& before, const auto& after) {
            addStation(block, screen, before, after);
        });
        return std::move(plan_);
    }

private:
    [[nodiscard]] Message culprit(const Block& block) const {
        return describe(problem_.setup.elements[block.element], block.element);
    }

    [[nodiscard]] Extent sourceExtent(int axis) const {
        const SourceAxis& source = problem_.source.axes[axis];
        const WaveGrid& grid = plan_.source[axis].grid;
        const Extent extent{source.patch(grid.windowM, effort_, wavelengthM_), source.corePatch(wavelengthM_)};
        return extent.clipped(grid.windowM.widened(1e-6 * grid.stepM()));
    }

    /// Calls `visit` with each block, its screen, and the courses before and behind that. Returns those at the end.
    template <class Visit>
    PerAxis<Course> follow(const Visit& visit) {
        PerAxis<Course> courses;
        for (const int i : {0, 1}) {
            const WaveGrid& grid = plan_.source[i].grid;
            Extent extent = sourceExtent(i);
            extent.all = sourceBands_[i].around(extent.all);
            courses[i] = Course{grid, {}, extent, sourceBands_[i].fadedCycles(grid, wavelengthM_)}.moved(
                problem_.source.axes[i].toSource());
        }
        for (const Block& block : problem_.line.blocks) {
            job_.throwIfStopped();
            for (const int i : {0, 1}) courses[i] = courses[i].moved(block.way[i]);
            const BlockScreen screen(problem_.program, block, {courses[0].extent, courses[1].extent}, effort_,
                                     withoutErrors_);
            if (!screen.passesLight)
                throw BeamLost(TEXT("the whole beam is lost at %1: %2"), culprit(block),
                               TEXT("no light passes it; check its place, its size and its thickness"));
            const PerAxis<Course> before = courses;
            for (const int i : {0, 1})
                if (screen.along[i].acts) courses[i] = behind(block, screen, i, courses[i].extent);
            visit(block, screen, before, courses);
        }
        for (const int i : {0, 1}) courses[i] = courses[i].moved(problem_.line.lastWay[i]);
        return courses;
    }

    [[nodiscard]] Course behind(const Block& block, const BlockScreen& screen, int axis, Extent extent) const {
        const BlockScreen::Along& along = screen.along[axis];
        extent = extent.clipped(along.windowM);
        extent = {extent.all.scattered(along.kicksRad), extent.core.scattered(along.coreKicksRad)};
        EdgeBand band;
        if (!sights_[axis].empty())
            band = edgeBandFor(along.edgesM, extent, screen.fronts[axis],
                               sights_[axis][&block - problem_.line.blocks.data()], effort_, wavelengthM_);
        extent.all = band.around(extent.all);
        if (std::ranges::adjacent_find(along.leavingM, std::greater_equal()) != along.leavingM.end())
            throw Unsampled(
                TEXT("%1: rays cross each other on it, so it has no single wavefront; move it away from the "
                     "focus, or give it a smaller outline"),
                culprit(block));
        if (!along.leavingM.empty())
            extent = {displaced(extent.all, along, screen.fronts[axis]),
                      displaced(extent.core, along, screen.fronts[axis])};
        const WaveGrid grid = gridFor(extent.all, wavelengthM_);
        return {grid, {}, extent, band.fadedCycles(grid, wavelengthM_)};
    }

    /// Finds the sight of each block from behind it, by its limits and kicks in reverse. Returns that of the source.
    Sight lookBack(int axis, const std::vector<PerAxis<BlockScreen::Along>>& found) {
        const Patch anything(Range::about(0, 100), Range::about(0, 100));
        Sight sight{problem_.line.lastWay[axis], anything};
        const auto goBack = [&](const Abcd& way) {
            sight = {way.then(sight.way), sight.accepted.moved(way.inverse())};
        };
        sights_[axis].resize(found.size());
        for (std::size_t n = found.size(); n-- > 0;) {
            const BlockScreen::Along& along = found[n][axis];
            sights_[axis][n] = sight;
            Patch& patch = sight.accepted;
            if (!along.leavingM.empty()) patch = anything;
            if (along.acts) patch = patch.scattered({-along.kicksRad.to, -along.kicksRad.from}).clipped(along.limitsM);
            goBack(problem_.line.blocks[n].way[axis]);
        }
        goBack(problem_.source.axes[axis].toSource());
        return sight;
    }

    void resolveSourceEdges(int axis, const Sight& sight) {
        const SourceAxis& source = problem_.source.axes[axis];
        WaveGrid& grid = plan_.source[axis].grid;
        std::vector<double> edgesM;
        for (const auto end : {&Range::from, &Range::to})
            if (source.hasEdges && source.core.*end == source.limits.*end && grid.windowM.*end == source.limits.*end)
                edgesM.push_back(source.limits.*end);
        sourceBands_[axis] = edgeBandFor(edgesM, sourceExtent(axis), grid.front, sight, effort_, wavelengthM_);
        grid = gridFor(sourceBands_[axis].around(source.patch(grid.windowM, effort_, wavelengthM_)), wavelengthM_);
    }

    /// A cut diffracts, which widens what is accepted, and so the two are found together.
    void cutSource(int axis, const Patch& accepted) {
        constexpr Abcd quarterTurn{0, 1, -1, 0};
        constexpr double fadingCells = 5;
        const SourceAxis& source = problem_.source.axes[axis];
        const Range wholeM = source.window(effort_);
        SourceCut cut{{wholeM}};
        for (int round = 0; round < 8; ++round) {
            const Range slopesRad = source.patch(cut.grid.windowM, effort_, wavelengthM_).slopesRad();
            const Patch part = accepted.moved(quarterTurn).clipped(slopesRad).moved(quarterTurn.inverse());
            if (part.isEmpty()) return;
            const Range wantedM = part.placesM().widened(fadingCells * wavelengthM_ / slopesRad.width());
            // Too narrow a window in one round asks for too wide a one in the next, so it shrinks by steps.
            const double spareM = std::max(0.0, 0.3 * cut.grid.windowM.width() - wantedM.width()) / 2;
            cut = {{wantedM.widened(spareM).within(wholeM)}, part.placesM().widened(spareM)};
            if (cut.grid.windowM.isEmpty()) return;
        }
        if (cut.grid.windowM.from == wholeM.from) cut.whole.from = Range::all().from;
        if (cut.grid.windowM.to == wholeM.to) cut.whole.to = Range::all().to;
        cut.grid = gridFor(source.patch(cut.grid.windowM, effort_, wavelengthM_), wavelengthM_);
        if (cut.grid.count < plan_.source[axis].grid.count) plan_.source[axis] = cut;
    }

    void addStation(const Block& block, const BlockScreen& screen, const PerAxis<Course>& before,
                    const PerAxis<Course>& after) {
        plan_.transmission *= screen.transmission;
        plan_.aberrates = plan_.aberrates || screen.aberrates;
        Station station{block.element};
        PerAxis<std::vector<double>> placesM;
        for (const int i : {0, 1}) {
            const BlockScreen::Along& along = screen.along[i];
            if (!along.acts) continue;
            const WaveGrid& grid = after[i].grid;
            if (1.0 * grid.count * std::max(plan_.source[i].grid.count, 100) > mostValues ||
                (screen.mixesAxes && 1.0 * grid.count * after[1 - i].grid.count > mostMaskCells))
                throw Unsampled(TEXT("%1: the field behind it needs a grid of %2 × %3 points, which is too large; "
                                     "narrow the beam there, or lessen its errors"),
                                culprit(block), after[0].grid.count, after[1].grid.count);
            Leg& leg = station.legs[i].emplace(before[i].grid, before[i].way, grid);
            placesM[i] = grid.windowM.cells(grid.count);
            leg.screen.assign(grid.count, 1);
            leg.fadedCycles = before[i].fadedCycles;
            if (!along.leavingM.empty()) placesM[i] = displace(leg, along, screen.fronts[i]);
            if (!screen.mixesAxes)
                multiplyRows(leg.screen.data(), screen.factorsAlong(i, placesM[i]).data(), leg.screen.data(),
                             grid.count);
        }
        if (screen.mixesAxes) station.mask = screen.factors(placesM, job_);
        if (station.legs[0] || station.legs[1]) plan_.stations.push_back(std::move(station));
    }

    /// Makes each node take the field from where its light enters, with the flux and the phase that it has there.
    const std::vector<double>& displace(Leg& leg, const BlockScreen::Along& along, const Wavefront& front) const {
        const WaveGrid& grid = leg.to;
        const auto entering = [&](double node) {
            return interpolated(along.leavingM, along.enteringM, grid.placeM(node));
        };
        const auto aheadM = [&](double placeM) { return grid.front.pathAt(placeM) - front.pathAt(placeM); };
        for (int n = 0; n < grid.count; ++n) {
            leg.takenAtM.push_back(entering(n));
            leg.screen[n] = Cf(std::polar(std::sqrt((entering(n + 0.5) - entering(n - 0.5)) / grid.stepM()),
                                          twoPi * (aheadM(entering(n)) - aheadM(grid.placeM(n))) / wavelengthM_));
        }
        return leg.takenAtM;
    }

    const WaveProblem& problem_;
    Effort effort_;
    bool withoutErrors_;
    const JobContext& job_;
    double wavelengthM_;
    WavePlan plan_;
    PerAxis<std::vector<Sight>> sights_; ///< Empty until the first pass has found the blocks' limits.
    PerAxis<EdgeBand> sourceBands_;
};

} // namespace

PerAxis<SourceCut> wholeSource(const WaveSource& source, const Effort& effort) {
    PerAxis<SourceCut> cuts;
    for (const int i : {0, 1}) {
        const SourceAxis& axis = source.axes[i];
        cuts[i].grid = gridFor(axis.patch(axis.window(effort), effort, source.wavelengthM), source.wavelengthM);
    }
    return cuts;
}

WavePlan planWaves(const WaveProblem& problem, const Effort& effort, bool withoutErrors, const JobContext& job) {
    return Planner(problem, effort, withoutErrors, job).plan();
}

} // namespace skybeam::beamline::coherence

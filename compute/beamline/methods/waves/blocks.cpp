#include "compute/beamline/methods/waves/blocks.h"

#include "compute/beamline/kernels/tracer.h"

#include <cmath>

namespace skybeam::beamline::coherence {
namespace {

using Field3 = std::array<std::complex<double>, 3>;

double inner(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
Vector plus(const Vector& a, const Vector& b, double times) {
    return {a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}
Vector normalised(const Vector& a) {
    return plus({}, a, 1 / std::sqrt(inner(a, a)));
}
Vector across(const Vector& a, const Vector& direction) {
    return normalised(plus(a, direction, -inner(a, direction)));
}
Vector turnedBy(Frame frame, const Vector& a) {
    frame.shiftM = {};
    return frame.point(a);
}

Field3 fieldOf(const Ray& ray) {
    const std::complex s(ray.s.re, ray.s.im);
    const std::complex p(ray.p.re, ray.p.im);
    return {s * ray.sAxis.x + p * ray.pAxis.x, s * ray.sAxis.y + p * ray.pAxis.y, s * ray.sAxis.z + p * ray.pAxis.z};
}

Ray launched(Ray ray, const CrossSection& plane, const PerAxis<double>& placeM, const PerAxis<double>& slopeRad) {
    ray.positionM = plus(plus(plane.pointM, plane.axes[0], placeM[0]), plane.axes[1], placeM[1]);
    ray.direction = normalised(plus(plus(plane.direction, plane.axes[0], slopeRad[0]), plane.axes[1], slopeRad[1]));
    ray.sAxis = across(ray.sAxis, ray.direction);
    ray.pAxis = across(ray.pAxis, ray.direction);
    ray.pathM = 0;
    ray.flag = flags::good;
    return ray;
}

/// Where a ray crosses a plane.
struct Passage {
    Vector offsetM;
    PerAxis<double> placeM, slopeRad;
    double pathM;
};

Passage passageOf(const Ray& ray, const CrossSection& plane) {
    const Vector fromM = plus(ray.positionM, plane.pointM, -1);
    const double perCosine = 1 / inner(ray.direction, plane.direction);
    const double flightM = -inner(fromM, plane.direction) * perCosine;
    const Vector atM = plus(fromM, ray.direction, flightM);
    return {atM,
            {inner(atM, plane.axes[0]), inner(atM, plane.axes[1])},
            {inner(ray.direction, plane.axes[0]) * perCosine, inner(ray.direction, plane.axes[1]) * perCosine},
            ray.pathM + flightM};
}

/// The optical path across a wavefront with these slopes on the axis and at this place. It is exact for a sphere.
double frontPathM(const PerAxis<double>& placeM, const PerAxis<double>& onAxisRad, const PerAxis<double>& hereRad) {
    const auto secant = [](const PerAxis<double>& t) { return std::sqrt(1 + t[0] * t[0] + t[1] * t[1]); };
    return (placeM[0] * (onAxisRad[0] + hereRad[0]) + placeM[1] * (onAxisRad[1] + hereRad[1])) /
           (secant(onAxisRad) + secant(hereRad));
}

/// Follows the chief ray through the program's steps.
class Walker {
public:
    Walker(const Setup& setup, const Program& program, double energyEv, const PerAxis<std::complex<double>>& field)
        : setup_(setup), program_(program), steps_(program.steps) {
        chief_ = {.direction = {0, 1, 0},
                  .sAxis = {1, 0, 0},
                  .pAxis = {0, 0, 1},
                  .s = {field[0].real(), field[0].imag()},
                  .p = {field[1].real(), field[1].imag()},
                  .wavenumberPerM = energyEv / evPerWavenumber};
        for (Step& step : steps_) step.shadow3Compatible = false;
        for (const Stage& stage : program.stages) elementOf_.resize(stage.endStep, stage.element);
        elementOf_.resize(steps_.size(), elementOf_.empty() ? 0 : elementOf_.back());
    }

    WaveLine walk() {
        for (std::size_t i = 0; i < steps_.size();) {
            element_ = elementOf_[i];
            const Step& step = steps_[i];
            if (step.kind == Step::Kind::Screen) {
                i = addScreens(i);
            } else if (step.kind == Step::Kind::Surface) {
                i = addSurfaces(i);
            } else {
                if (step.kind == Step::Kind::ThinLens)
                    addThinLens(step);
                else
                    changeFrame(step.frame);
                ++i;
            }
        }
        flyBy(distanceTo({}));
        line_.lastWay = pending_;
        line_.end = plane_;
        return std::move(line_);
    }

private:
    [[noreturn]] void refuse(Text reason) const {
        throw Unsampled(TEXT("%1: %2"), describe(setup_.elements[element_], element_), reason);
    }

    void changeFrame(const Frame& frame) {
        plane_ = {frame.point(plane_.pointM),
                  turnedBy(frame, plane_.direction),
                  {turnedBy(frame, plane_.axes[0]), turnedBy(frame, plane_.axes[1])}};
        chief_.sAxis = turnedBy(frame, chief_.sAxis);
        chief_.pAxis = turnedBy(frame, chief_.pAxis);
    }

    /// Along the chief ray, to the plane y = 0 of a frame.
    [[nodiscard]] double distanceTo(const Frame& frame) const {
        const double distanceM = -frame.point(plane_.pointM).y / turnedBy(frame, plane_.direction).y;
        if (!std::isfinite(distanceM)) refuse(TEXT("the beam's axis runs along its plane; check its angles"));
        return distanceM;
    }

    void flyBy(double distanceM) {
        plane_.pointM = plus(plane_.pointM, plane_.direction, distanceM);
        for (Abcd& way : pending_) way = way.then(Abcd::drift(distanceM));
    }

    void addThinLens(const Step& step) {
        flyBy(distanceTo({}));
        const auto power = [&](const Vector& a, const Vector& b) {
            return step.powerPerM[0] * a.x * b.x + step.powerPerM[1] * a.z * b.z;
        };
        const PerAxis<Vector> axes = plane_.axes;
        if (std::abs(power(axes[0], axes[1])) > 1e-6 * (std::abs(step.powerPerM[0]) + std::abs(step.powerPerM[1])))
            refuse(TEXT("it is turned so that it mixes the source's two axes; turn it by a multiple of 90°"));
        const Ray ray = traced({step}, {})[0];
        plane_ = {ray.positionM, ray.direction, {across(axes[0], ray.direction), across(axes[1], ray.direction)}};
        for (const int i : {0, 1}) pending_[i] = pending_[i].then({1, 0, -power(axes[i], axes[i]), 1});
    }

    /// The chief ray, and then a ray for each further place and slope.
    [[nodiscard]] Beam traced(const std::vector<Step>& steps, const std::vector<std::array<double, 4>>& others) const {
        Beam rays{launched(chief_, plane_, {}, {})};
        for (const auto& o : others) rays.push_back(launched(chief_, plane_, {o[0], o[1]}, {o[2], o[3]}));
        advance(program_, steps, rays);
        if (!(rays[0].flag >= flags::deadBelow) || rays[0].flag == flags::totalReflection)
            refuse(TEXT("the beam's axis does not pass it; check its place and its angles"));
        return rays;
    }

    /// A box in a plane, as the beam sees it. `pointAt` gives the point with two coordinates.
    template <class PointAt>
    [[nodiscard]] Box seen(const Box& box, const PointAt& pointAt) const {
        Box result{Range::none(), Range::none()};
        for (const double a : {box[0].from, box[0].to})
            for (const double b : {box[1].from, box[1].to})
                for (const int i : {0, 1})
                    result[i].include(inner(plus(pointAt(a, b), plane_.pointM, -1), plane_.axes[i]));
        return result;
    }

    Block& startBlock(std::vector<Step> steps) {
        return line_.blocks.emplace_back(Block{.element = element_,
                                               .way = std::exchange(pending_, {}),
                                               .steps = std::move(steps),
                                               .entry = plane_,
                                               .exit = plane_,
                                               .chief = chief_,
                                               .leaving = fieldOf(chief_)});
    }

    std::size_t addScreens(std::size_t first) {
        std::size_t end = first;
        while (end < steps_.size() && steps_[end].kind == Step::Kind::Screen) ++end;
        std::vector<Step> screens(steps_.data() + first, steps_.data() + end);
        std::ranges::stable_sort(screens, {}, [&](const Step& step) { return distanceTo(step.frame); });
        for (const Step& step : screens) {
            flyBy(distanceTo(step.frame));
            Block& block = startBlock({step});
            const auto pointAt = [back = step.frame.inverse()](double a, double b) { return back.point({a, 0, b}); };
            const auto boxes = boundsOf(step.aperture.region, program_.pool);
            if (!boxes.empty() && !step.aperture.blocks) block.opening = {Range::none(), Range::none()};
            for (const Box& own : boxes) {
                const Box box = seen(own, pointAt);
                if (step.aperture.blocks || boxes.size() > 1) block.details.push_back(box);
                for (int i = 0; i < 2 && !step.aperture.blocks; ++i)
                    for (const double edge : {box[i].from, box[i].to}) block.opening[i].include(edge);
            }
        }
        return end;
    }

    /// A block that starts with a refraction runs on to the vacuum, and takes in a few more lenses that follow closely.
    [[nodiscard]] std::size_t endOfSurfaces(std::size_t first) const {
        std::size_t end = first + 1;
        bool isInside = !steps_[first].medium.isVacuum();
        const auto refracts = [](const Step& s) { return s.surface.deflection == Surface::Deflection::Refraction; };
        double lengthM = 0;
        int surfaces = 1;
        for (std::size_t i = end; refracts(steps_[first]) && i < steps_.size(); ++i) {
            const Step& step = steps_[i];
            const bool isSurface = step.kind == Step::Kind::Surface;
            if (step.kind != Step::Kind::Screen)
                lengthM += std::abs(step.frame.shiftM.y) + std::abs(step.frame.shiftM.z);
            if (!isInside && (elementOf_[i] != element_ || step.kind == Step::Kind::Screen || surfaces >= 16 ||
                              lengthM > 0.05 || (isSurface && !refracts(step))))
                break;
            if (isInside || isSurface) end = i + 1;
            if (isSurface) isInside = !step.medium.isVacuum();
            surfaces += isSurface ? 1 : 0;
        }
        return end;
    }

    std::size_t addSurfaces(std::size_t first) {
        const std::size_t end = endOfSurfaces(first);
        std::vector<Step> steps(steps_.data() + first, steps_.data() + end);
        std::vector<Step> smooth = steps;
        for (Step& step : smooth) step.surface.heights = {};
        const Surface surface = steps[0].surface;
        if (surface.deflection == Surface::Deflection::Mosaic)
            refuse(TEXT("its crystallites scatter at random, so no wavefront leaves it; use rays"));
        if (!surface.before.isVacuum()) refuse(TEXT("the light before it is not in vacuum; start with a refractor"));
        flyBy(inner(plus(traced({smooth[0]}, {})[0].positionM, plane_.pointM, -1), plane_.direction));

        constexpr double h = 1e-8; // In metres and in radians.
        const Beam rays = traced(smooth, {{h, 0, 0, 0},
                                          {-h, 0, 0, 0},
                                          {0, h, 0, 0},
                                          {0, -h, 0, 0},
                                          {0, 0, h, 0},
                                          {0, 0, -h, 0},
                                          {0, 0, 0, h},
                                          {0, 0, 0, -h}});
        const bool isCrystal =
            surface.reflectivity == Surface::Reflectivity::Bragg || surface.reflectivity == Surface::Reflectivity::Laue;
        // With heights, the crystal's curve is taken at the angle of each ray of the wavefront instead.
        const bool filters = isCrystal && surface.heights.kind == SurfaceHeights::Kind::None;
        Field3 leaving = fieldOf(rays[0]);
        if (filters) {
            steps[0].surface.reflectivity = Surface::Reflectivity::Perfect;
            addAngularFilter(smooth[0], rays);
            leaving = fieldOf(traced(steps, {})[0]);
        }

        Block& block = startBlock(std::move(steps));
        block.leaving = leaving;
        const auto pointAt = [](double a, double b) { return Vector{a, b, 0}; };
        for (const Box& box : boundsOf(surface.outline, program_.pool)) block.opening = seen(box, pointAt);
        for (Range& range : block.opening) // The surface's ends rise, and the rays are not parallel.
            if (range.width() < 1e100) range = range.widened(range.width() / 4);
        for (const Box& box : boundsOf(surface.hole, program_.pool)) block.details.push_back(seen(box, pointAt));
        measureOptics(block, rays, h);

        plane_ = block.exit;
        pending_ = block.own;
        chief_ = rays[0];
        const double size = std::sqrt(chief_.intensity());
        chief_.s = size > 1e-100 ? Amplitude{chief_.s.re / size, chief_.s.im / size} : Amplitude{1, 0};
        chief_.p = size > 1e-100 ? Amplitude{chief_.p.re / size, chief_.p.im / size} : Amplitude{};
        return end;
    }

    /// From the chief ray, and pairs that differ from it by `h` in each place and then in each slope.
    void measureOptics(Block& block, const Beam& rays, double h) const {
        CrossSection& exit = block.exit;
        exit = {rays[0].positionM, rays[0].direction};
        const auto shift = [&](int pair) {
            return plus(passageOf(rays[1 + 2 * pair], exit).offsetM, passageOf(rays[2 + 2 * pair], exit).offsetM, -1);
        };
        const Vector first = normalised(shift(0));
        if (!(std::abs(inner(first, normalised(shift(1)))) < 0.01))
            refuse(TEXT("it is turned so that it mixes the source's two axes; turn it by a multiple of 90°"));
        exit.axes = {first, across(shift(1), first)};
        for (const int i : {0, 1}) {
            const auto change = [&](int pair, PerAxis<double> Passage::* which) {
                return ((passageOf(rays[1 + 2 * pair], exit).*which)[i] -
                        (passageOf(rays[2 + 2 * pair], exit).*which)[i]) /
                       (2 * h);
            };
            Abcd& m = block.own[i];
            m = {change(i, &Passage::placeM), change(2 + i, &Passage::placeM), change(i, &Passage::slopeRad),
                 change(2 + i, &Passage::slopeRad)};
            if (!(std::abs(m.a * m.d - m.b * m.c - 1) < 1e-3))
                refuse(TEXT("the light does not return to vacuum behind it; add the surface where it does"));
            m.d = (1 + m.b * m.c) / m.a;
        }
    }

    /// The crystal's curve depends on the slope plus a multiple of the place, which becomes the place of a new plane.
    void addAngularFilter(Step step, const Beam& rays) {
        const auto change = [&](int pair) { return rays[1 + 2 * pair].sinGrazing - rays[2 + 2 * pair].sinGrazing; };
        const double greatest = std::max(std::abs(change(2)), std::abs(change(3)));
        PerAxis<bool> isAngular{};
        PerAxis<Abcd> back;
        for (const int i : {0, 1}) {
            isAngular[i] = std::abs(change(2 + i)) > 0.01 * greatest;
            if (!isAngular[i]) continue;
            const Abcd toFarField{change(i) / change(2 + i), 1, -1, 0};
            pending_[i] = pending_[i].then(toFarField);
            back[i] = toFarField.inverse();
        }
        step.surface.outline = step.surface.hole = {};
        Block& block = startBlock({step});
        block.isAngular = isAngular;
        block.leaving = fieldOf(rays[0]);
        pending_ = back;
    }

    const Setup& setup_;
    const Program& program_;
    std::vector<Step> steps_;
    std::vector<std::size_t> elementOf_;
    std::size_t element_ = 0;
    Ray chief_;
    CrossSection plane_;
    PerAxis<Abcd> pending_;
    WaveLine line_;
};

} // namespace

std::vector<Box> boundsOf(const Region& region, const std::vector<double>& pool) {
    if (region.kind == Region::Kind::Everything) return {};
    if (region.kind != Region::Kind::Polygons)
        return {{Range::about(region.centreM[0], region.halfM[0]), Range::about(region.centreM[1], region.halfM[1])}};
    const double* data = &pool[region.offset];
    std::vector<Box> boxes(static_cast<std::size_t>(*data++), {Range::none(), Range::none()});
    for (Box& box : boxes)
        for (int corners = static_cast<int>(*data++); corners > 0; --corners)
            for (Range& range : box) range.include(*data++);
    return boxes;
}

std::vector<Probe> Block::probe(const Program& program, const PerAxis<Wavefront>& fronts,
                                const PerAxis<std::vector<double>>& placesM) const {
    const bool isFilter = isAngular[0] || isAngular[1];
    const PerAxis<double> tiltsRad{fronts[0].tiltRad, fronts[1].tiltRad};
    const auto slopesAt = [&](const PerAxis<double>& at) {
        return PerAxis<double>{fronts[0].slopeAt(at[0]), fronts[1].slopeAt(at[1])};
    };
    std::vector<Probe> probes;
    Beam rays;
    probes.reserve(placesM[0].size() * placesM[1].size());
    rays.reserve(probes.capacity());
    for (const double z : placesM[1]) {
        for (const double x : placesM[0]) {
            probes.push_back({.placeM = {x, z}});
            rays.push_back(isFilter ? launched(chief, entry, {}, {isAngular[0] ? x : 0, isAngular[1] ? z : 0})
                                    : launched(chief, entry, {x, z}, slopesAt({x, z})));
        }
    }
    advance(program, steps, rays);

    for (std::size_t n = 0; n < rays.size(); ++n) {
        const Ray& ray = rays[n];
        Probe& probe = probes[n];
        if (!(ray.flag >= flags::deadBelow) || !std::isfinite(ray.intensity() + ray.pathM)) continue;
        probe.passes = ray.isGood();
        const Field3 field = fieldOf(ray);
        std::complex<double> overlap;
        for (int i = 0; i < 3; ++i) overlap += field[i] * std::conj(leaving[i]);
        probe.amplitude = std::norm(overlap) > 1e-300 ? overlap * std::sqrt(ray.intensity() / std::norm(overlap))
                                                      : std::sqrt(ray.intensity());
        if (isFilter) continue;

        const Passage out = passageOf(ray, exit);
        const double beforeM = frontPathM(probe.placeM, tiltsRad, slopesAt(probe.placeM));
        PerAxis<double> onAxisRad{};
        PerAxis<double> hereRad{};
        for (const int i : {0, 1}) {
            const Abcd m = Abcd{1, 0, fronts[i].curvaturePerM, 1}.then(own[i]);
            probe.placeM[i] = (out.placeM[i] - m.b * tiltsRad[i]) / m.a;
            onAxisRad[i] = tiltsRad[i] / m.a;
            hereRad[i] = m.c * probe.placeM[i] + m.d * tiltsRad[i];
            probe.slopeRad[i] = (out.slopeRad[i] - hereRad[i]) * m.a;
        }
        probe.pathM = beforeM + out.pathM - frontPathM(out.placeM, onAxisRad, hereRad);
    }
    return probes;
}

WaveLine waveLineOf(const Setup& setup, const Program& program, double energyEv,
                    const PerAxis<std::complex<double>>& polarisation) {
    return Walker(setup, program, energyEv, polarisation).walk();
}

} // namespace skybeam::beamline::coherence

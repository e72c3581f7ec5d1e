#include "compute/asteroid/model/occultation.h"

#include "compute/asteroid/model/sightline.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/constants.h"

#include <algorithm>
#include <limits>

namespace skybeam::asteroid {
namespace {

/// A distance that the outline lacks to reach a chord, and how it changes as two vertices move on the sky.
struct ChordGap {
    double km = 0;
    std::array<int, 2> vertices{};
    std::array<Vec3, 2> perVertex;
    Vec3 perCentre;
};

/// The body's shadow. Of an outline with bays it keeps the farthest point along each ray from the origin.
class Shadow {
public:
    Shadow(const Occultation& event, const Mesh& mesh, const std::vector<Edge>& edges, const Spin& spin) {
        const Vec3 west = unit(cross(eclipticOf({{}, 0, 90, 1}), event.toEarth));
        toSky_ = Mat3{west, cross(event.toEarth, west), {}} * transposed(orientationAt(spin, event.jd));
        points_.reserve(mesh.vertices.size());
        for (const Vec3& vertex : mesh.vertices) points_.push_back(toSky_ * vertex);
        const auto facesEarth = [&](int number) {
            const auto [a, b, c] = mesh.facets[number];
            return cross(points_[b] - points_[a], points_[c] - points_[a]).z > 0;
        };
        for (const Edge& edge : edges)
            if (facesEarth(edge.left) != facesEarth(edge.right)) limb_.push_back({edge.from, edge.to});
    }

    [[nodiscard]] Vec3 inBody(const Vec3& onSky) const { return transposed(toSky_) * onSky; }

    /// From the outline out to a point.
    [[nodiscard]] ChordGap gapTo(const Vec3& point) const {
        const Vec3 ray = point == Vec3() ? Vec3{1, 0, 0} : unit(point);
        ChordGap gap{.km = norm(point), .perCentre = -1 * ray};
        for (const auto& [from, to] : limb_) {
            const double before = cross(ray, points_[from]).z;
            const double after = cross(ray, points_[to]).z;
            if ((before > 0) == (after > 0)) continue;
            const double share = before / (before - after);
            const Vec3 side = points_[to] - points_[from];
            const double radiusKm = dot(points_[from] + share * side, ray);
            if (!(norm(point) - radiusKm < gap.km)) continue;
            const Vec3 across = cross(side, {0, 0, 1});
            const Vec3 outward = (1 / dot(across, ray)) * across;
            // A move of the centre also turns the ray, which slides its crossing along the edge.
            const double slide = radiusKm / std::max(norm(point), 1e-3 * radiusKm);
            gap = {norm(point) - radiusKm,
                   {from, to},
                   {(share - 1) * outward, -share * outward},
                   -1 * (ray + slide * (outward - ray))};
        }
        return gap;
    }

    /// How far the body reaches over a line through this point, or 0 if it lies clear of it.
    [[nodiscard]] ChordGap overlapWith(const Vec3& point, const Vec3& along) const {
        ChordGap least{.km = std::numeric_limits<double>::infinity()};
        for (const double side : {-1, 1}) {
            const Vec3 normal = side * unit(cross(along, {0, 0, 1}));
            ChordGap reach;
            for (const auto& edge : limb_)
                for (const int vertex : edge)
                    if (const double km = dot(points_[vertex] - point, normal); km > reach.km)
                        reach = {km, {vertex, vertex}, {normal, Vec3()}, normal};
            if (reach.km < least.km) least = reach;
        }
        return least;
    }

private:
    Mat3 toSky_;
    std::vector<Vec3> points_;
    std::vector<std::array<int, 2>> limb_;
};

/// Calls `visit(gap, one over its standard deviation, whether it is of a miss)` for each residual.
template <class Visit>
void forEachGap(const Occultation& event, const Shadow& shadow, const Vec3& centreKm, Visit visit) {
    constexpr double reliefShare = 0.02; // Of the longest chord: a real limb has relief that no model follows.
    const double reliefKm = std::max(reliefShare * event.longestChordKm(), 1e-6);
    for (const Chord& chord : event.chords) {
        const double root = std::sqrt(chord.weight);
        const auto& ends = chord.endsKm;
        if (chord.isMiss) visit(shadow.overlapWith(ends[0] - centreKm, ends[1] - ends[0]), root / reliefKm, true);
        for (int end = 0; !chord.isMiss && end < 2; ++end)
            visit(shadow.gapTo(ends[end] - centreKm), root / std::hypot(reliefKm, chord.errorsKm[end]), false);
    }
}

/// Gauss and Newton's method, with steps that are halved until they gain. Returns chi-square.
double settleCentre(const Occultation& event, const Shadow& shadow, Vec3& centreKm) {
    constexpr int mostTrials = 30;
    const double closeKm = 1e-5 * event.longestChordKm();
    double least = std::numeric_limits<double>::infinity();
    Vec3 step;
    for (int trial = 0; trial < mostTrials && (trial == 0 || norm(step) > closeKm); ++trial) {
        double chi2 = 0;
        Vec3 downhill;
        Vec3 curvature; // xx, yy and xy.
        forEachGap(event, shadow, centreKm + step, [&](const ChordGap& gap, double perKm, bool) {
            const Vec3 slope = perKm * gap.perCentre;
            chi2 += gap.km * perKm * gap.km * perKm;
            downhill -= gap.km * perKm * slope;
            curvature += Vec3{slope.x * slope.x, slope.y * slope.y, slope.x * slope.y};
        });
        if (!(chi2 < least)) {
            step = 0.5 * step;
            continue;
        }
        least = chi2;
        centreKm += step;
        const double damping = 1e-3 * (curvature.x + curvature.y);
        const auto [xx, yy, xy] = curvature + Vec3{damping, damping, 0};
        step = (1 / (xx * yy - xy * xy)) * Vec3{yy * downhill.x - xy * downhill.y, xx * downhill.y - xy * downhill.x};
    }
    return least;
}

/// Chords on one side of the body leave open which side that is, so both are tried.
Vec3 bestCentreKm(const Occultation& event, const Shadow& shadow) {
    Vec3 sum;
    Vec3 longest;
    for (const Chord& chord : event.chords) {
        if (chord.isMiss) continue;
        sum += 0.5 * (chord.endsKm[0] + chord.endsKm[1]) + Vec3{0, 0, 1};
        if (const Vec3 path = chord.endsKm[1] - chord.endsKm[0]; norm(path) > norm(longest)) longest = path;
    }
    const Vec3 middle{sum.x / sum.z, sum.y / sum.z, 0};
    Vec3 best = middle;
    double least = std::numeric_limits<double>::infinity();
    for (const double share : {0.0, -0.4, 0.4}) {
        Vec3 centreKm = middle + share * cross(longest, {0, 0, 1});
        const double chi2 = settleCentre(event, shadow, centreKm);
        if (!(chi2 < least)) continue;
        least = chi2;
        best = centreKm;
    }
    return best;
}

} // namespace

double Occultation::longestChordKm() const {
    double km = 0;
    for (const Chord& chord : chords)
        if (!chord.isMiss) km = std::max(km, norm(chord.endsKm[1] - chord.endsKm[0]));
    return km;
}

double Occultation::dof() const {
    double ends = 0;
    for (const Chord& chord : chords) ends += chord.isMiss ? 0 : 2 * chord.weight;
    return std::max(ends - 2, 0.0);
}

OccultationScore scoreOccultation(const Occultation& event, const Mesh& mesh, const std::vector<Edge>& edges,
                                  const Spin& spin, std::vector<Vec3>* gradient) {
    const Shadow shadow(event, mesh, edges, spin);
    OccultationScore score{.centreKm = bestCentreKm(event, shadow)};
    int ends = 0;
    forEachGap(event, shadow, score.centreKm, [&](const ChordGap& gap, double perKm, bool isMiss) {
        const double residual = score.residuals.emplace_back(gap.km * perKm);
        score.chi2 += residual * residual;
        score.rmsKm += isMiss ? 0 : gap.km * gap.km;
        ends += isMiss ? 0 : 1;
        // The centre is at its optimum, so its own move changes nothing to first order.
        for (int k = 0; gradient && k < 2; ++k)
            (*gradient)[gap.vertices[k]] += 2 * residual * perKm * shadow.inBody(gap.perVertex[k]);
    });
    score.rmsKm = std::sqrt(score.rmsKm / ends);
    return score;
}

std::vector<Vec3> outlineIn(const Occultation& event, const Mesh& mesh, const Spin& spin) {
    constexpr int rays = 180;
    const Shadow shadow(event, mesh, edgesOf(mesh.facets), spin);
    std::vector<Vec3> outline;
    for (int k = 0; k <= rays; ++k) {
        const Vec3 ray{std::cos(twoPi * k / rays), std::sin(twoPi * k / rays), 0};
        outline.push_back((1 - shadow.gapTo(ray).km) * ray);
    }
    return outline;
}

} // namespace skybeam::asteroid

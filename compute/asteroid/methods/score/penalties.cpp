#include "compute/asteroid/methods/score/penalties.h"

#include "compute/asteroid/model/moments.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace {

/// Receives a penalty's derivatives at fixed moments, times a factor. It may lead nowhere.
struct Slopes {
    SurfaceGradient* gradient = nullptr;
    double factor = 0;

    void ofVertex(int vertex, const Vec3& slope) const {
        if (gradient) gradient->vertices[vertex] += factor * slope;
    }
};

double square(double x) {
    return x * x;
}

/// The mean over active edges of (1 - cos(angle between the facets))^4, or for concave edges alone of its square.
double edgePenalty(const Surface& surface, bool concaveOnly, Slopes slopes) {
    const auto isActive = [&](const Edge& edge) {
        return surface.activeVertices[edge.from] * surface.activeVertices[edge.to];
    };
    const auto& edges = surface.topology->edges;
    const bool areAllActive = std::ranges::find(surface.activeVertices, 0) == surface.activeVertices.end();
    const double count = std::max<double>(1, areAllActive ? std::ssize(edges) : std::ranges::count_if(edges, isActive));
    const auto& vertices = surface.mesh.vertices;
    double sum = 0;
    for (const Edge& edge : edges) {
        const Vec3& left = surface.facetNormals[edge.left];
        const Vec3& right = surface.facetNormals[edge.right];
        // A product, since no branch could foresee which edges are concave.
        const int isBent = !concaveOnly || dot(left, vertices[edge.farOfRight] - vertices[edge.from]) > 0 ? 1 : 0;
        const double bend = (isActive(edge) * isBent) * (1 - dot(left, right));
        sum += concaveOnly ? square(bend) : square(square(bend));
        if (!slopes.gradient) continue;
        const double slope = slopes.factor * (concaveOnly ? 2 * bend : 4 * bend * square(bend)) / count;
        slopes.gradient->facetNormals[edge.left] -= slope * right;
        slopes.gradient->facetNormals[edge.right] -= slope * left;
    }
    return sum / count;
}

double inertiaDeviation(const Vec3& wanted, const Mat3& j) {
    return 1 - dot(wanted, {j.x.x, j.y.y, j.z.z}) /
                   (norm(wanted) * std::sqrt(dot(j.x, j.x) + dot(j.y, j.y) + dot(j.z, j.z)));
}

double nonPrincipal(const Vec3& moments) {
    return std::max(0.0, std::max(moments.x, moments.y) / moments.z - 0.99);
}

double deviationPenalty(const Model& model, const Surface& surface, double radiusKm, bool largest, Slopes slopes) {
    std::vector<std::pair<int, Vec3>> shifts;
    for (std::size_t c = 0; c < model.components.size(); ++c) {
        const Component& component = model.components[c];
        if (!component.base) continue;
        const Mat3 rotation = rotationOf(component);
        for (int v = 0, vertex = surface.topology->firstVertex[c]; v < std::ssize(component.values); ++v, ++vertex)
            if (surface.activeVertices[vertex])
                shifts.emplace_back(
                    vertex, component.values[v].value / radiusKm *
                                (rotation * stretched(component.base->directions[v], valuesOf(component.scale))));
    }
    if (shifts.empty()) return 0;
    if (largest)
        shifts = {std::ranges::max(shifts, {}, [](const auto& shift) { return dot(shift.second, shift.second); })};
    double sum = 0;
    for (const auto& [vertex, shift] : shifts) {
        sum += dot(shift, shift) / shifts.size();
        slopes.ofVertex(vertex, 2 / radiusKm / shifts.size() * shift);
    }
    return sum;
}

double ellipsoidDeviation(const Surface& surface, const Moments& moments, Slopes slopes) {
    const Vec3 axes = moments.semiAxesKm();
    double worstKm = 0;
    int worstVertex = 0;
    for (int v = 0; v < std::ssize(surface.mesh.vertices); ++v) {
        if (!surface.activeVertices[v]) continue;
        const Vec3 x = moments.principalAxes * surface.mesh.vertices[v];
        const double gapKm = norm(x) * (1 - 1 / norm({x.x / axes.x, x.y / axes.y, x.z / axes.z}));
        if (std::abs(gapKm) <= std::abs(worstKm)) continue;
        worstKm = gapKm;
        worstVertex = v;
    }
    slopes.ofVertex(worstVertex, 2 * worstKm / square(moments.radiusKm()) * unit(surface.mesh.vertices[worstVertex]));
    return square(worstKm / moments.radiusKm());
}

/// How much narrower than both ends the waist is, from the mean squared distance to the long axis in zones along it.
class Waist {
public:
    Waist(const Surface& surface, const Moments& moments) : surface_(surface) {
        const Vec3& p = moments.principalKm5;
        axis_ = p.x <= p.y && p.x <= p.z ? 0 : p.y <= p.z ? 1 : 2;
        const auto [low, high] =
            std::ranges::minmax(surface.mesh.vertices, {}, [&](const Vec3& v) { return v[axis_]; });
        startKm_ = low[axis_];
        slabKm_ = (high[axis_] - low[axis_] + 1e-10) / slabs;
        forEachShare([&](int, const Vec3& offAxis, int zone, double weight) {
            means_[zone] += weight * dot(offAxis, offAxis);
            weights_[zone] += weight;
        });
        for (int zone = 0; zone < zones; ++zone) means_[zone] /= weights_[zone] > 0 ? weights_[zone] : 1;
    }

    [[nodiscard]] double penalty(Slopes slopes) const {
        double worst = 0;
        std::array<double, zones> perMean{};
        for (auto waist = means_.begin() + 1; waist + 1 != means_.end(); ++waist) {
            const auto before = std::max_element(means_.begin(), waist);
            const auto after = std::max_element(waist + 1, means_.end());
            const double excess = (*before + *after) / (2 * *waist) - 1;
            if (!(*waist > 0 && *before > *waist && *after > *waist && excess > worst)) continue;
            worst = excess;
            perMean = {};
            perMean[before - means_.begin()] = perMean[after - means_.begin()] = excess / *waist;
            perMean[waist - means_.begin()] = -2 * excess * (excess + 1) / *waist;
        }
        if (slopes.gradient)
            forEachShare([&](int vertex, const Vec3& offAxis, int zone, double weight) {
                if (weight > 0) slopes.ofVertex(vertex, 2 * perMean[zone] * weight / weights_[zone] * offAxis);
            });
        return square(worst);
    }

private:
    static constexpr int slabs = 20;
    static constexpr int zones = slabs - 1;

    template <class Visit>
    void forEachShare(Visit visit) const {
        for (int v = 0; v < std::ssize(surface_.mesh.vertices); ++v) {
            Vec3 offAxis = surface_.mesh.vertices[v];
            const double place = (std::exchange(offAxis[axis_], 0) - startKm_) / slabKm_;
            if (!surface_.activeVertices[v] || !(place >= 0 && place <= slabs)) continue;
            const int slab = std::min(static_cast<int>(place), slabs - 1);
            const auto sixth = [](double x) { return square(x * x * x); };
            if (slab > 0) visit(v, offAxis, slab - 1, slab == zones ? 1 : 1 - sixth(place - slab));
            if (slab < zones) visit(v, offAxis, slab, slab == 0 ? 1 : 1 - sixth(1 - (place - slab)));
        }
    }

    const Surface& surface_;
    int axis_;
    double startKm_;
    double slabKm_;
    std::array<double, zones> means_{};
    std::array<double, zones> weights_{};
};

bool needsMoments(Penalty penalty) {
    return penalty >= Penalty::ComDev && penalty <= Penalty::Bifurcation;
}

double momentPenalty(Penalty penalty, const Model& model, const Surface& surface, const Moments& moments,
                     Slopes slopes) {
    switch (penalty) {
    case Penalty::ComDev: return square(norm(moments.centreKm) / moments.radiusKm());
    case Penalty::InertiaDevUni: return inertiaDeviation(moments.principalKm5, moments.inertiaKm5);
    case Penalty::InertiaDev: return inertiaDeviation(valuesOf(model.spin.inertia), moments.inertiaKm5);
    case Penalty::NonPaUni: return nonPrincipal(moments.principalKm5);
    case Penalty::NonPa: return nonPrincipal(valuesOf(model.spin.inertia));
    case Penalty::Pa3Tilt: return 1 - square(moments.principalAxes.z.z);
    case Penalty::Volume: return moments.volumeKm3;
    case Penalty::RDev: return deviationPenalty(model, surface, moments.radiusKm(), false, slopes);
    case Penalty::MaxRDev: return deviationPenalty(model, surface, moments.radiusKm(), true, slopes);
    case Penalty::MaxEllipDev: return ellipsoidDeviation(surface, moments, slopes);
    case Penalty::Bifurcation: return Waist(surface, moments).penalty(slopes);
    default: {
        const Vec3 axes = moments.semiAxesKm();
        return square(square(std::max(0.0, std::min(axes.x, axes.y) / axes.z - 1)));
    }
    }
}

double meanSquare(const std::vector<Params3>& triples) {
    double sum = 0;
    for (const Params3& triple : triples) sum += square(norm(valuesOf(triple))) / (3.0 * triples.size());
    return sum;
}

double basePenalty(Penalty penalty, const Problem& problem, const Scene& scene, const std::optional<Moments>& moments,
                   Slopes slopes) {
    if (needsMoments(penalty)) return momentPenalty(penalty, problem.model, scene.surface, *moments, slopes);
    std::vector<Params3> triples;
    switch (penalty) {
    case Penalty::Nonsmooth:
    case Penalty::Concavity: return edgePenalty(scene.surface, penalty == Penalty::Concavity, slopes);
    case Penalty::EulerOffs:
        for (const DataSet& set : problem.observations.sets)
            triples.insert(triples.end(), {set.angleOffsetsDeg, set.spinOffsetsDegPerDay});
        return meanSquare(triples);
    case Penalty::Impulse:
        for (const Impulse& impulse : problem.model.spin.impulses) triples.push_back(impulse.degPerDay);
        return meanSquare(triples);
    default: return scatteringPenalty(penalty, scene);
    }
}

/// The penalties depend on the ten integrals in many ways but cheaply, so those derivatives are numerical.
void addMomentGradient(const std::vector<std::pair<Penalty, double>>& factors, const Model& model,
                       const Surface& surface, const VolumeIntegrals& integrals, SurfaceGradient& gradient) {
    VolumeIntegrals slopes{};
    for (std::size_t i = 0; i < integrals.size(); ++i) {
        const double step = 1e-6 * std::pow(std::abs(integrals[0]), (i == 0 ? 3 : i < 4 ? 4 : 5) / 3.0);
        for (const int sign : {-1, 1}) {
            VolumeIntegrals changed = integrals;
            changed[i] += sign * step;
            const Moments moments(changed);
            for (const auto& [penalty, factor] : factors)
                slopes[i] += sign * factor * momentPenalty(penalty, model, surface, moments, {}) / (2 * step);
        }
    }
    addIntegralGradient(surface, slopes, gradient);
}

} // namespace

std::vector<PenaltyValue> penaltiesOf(const Problem& problem, const Scene& scene, SurfaceGradient* gradient,
                                      double scale) {
    constexpr double leastBase = 1e-10;
    std::vector<PenaltyValue> values;
    VolumeIntegrals integrals{};
    std::optional<Moments> moments;
    std::vector<std::pair<Penalty, double>> momentFactors;
    for (std::size_t i = 0; i < penaltyNames.size(); ++i) {
        const auto penalty = static_cast<Penalty>(i);
        const double weight = problem.options.weight(penalty);
        if (weight == 0) continue;
        if (needsMoments(penalty) && !moments) moments.emplace(integrals = integrate(scene.surface));
        double base = 0;
        double factor = scale * weight;
        if (weight < 0) {
            base = 1 / std::max(basePenalty(penalty, problem, scene, moments, {}), leastBase);
            factor *= square(base);
        }
        const double direct = basePenalty(penalty, problem, scene, moments, {gradient, factor});
        values.push_back({penalty, std::abs(weight), weight < 0 ? base : direct});
        if (needsMoments(penalty)) momentFactors.emplace_back(penalty, factor);
    }
    if (gradient && moments) addMomentGradient(momentFactors, problem.model, scene.surface, integrals, *gradient);
    return values;
}

} // namespace skybeam::asteroid

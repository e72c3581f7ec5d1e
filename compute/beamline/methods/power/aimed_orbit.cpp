#include "compute/beamline/methods/power/aimed_orbit.h"

#include "compute/beamline/methods/sources/sources.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// Roughly the rms of gamma times the angle, for an energy over the critical one.
double openingOf(double y) {
    return 0.6 * std::pow(y, y < 1 ? -0.37 : -0.46);
}

/// A value within limits, from a logistic distribution, whose tails are longer than the light's.
struct LogisticDraw {
    double value, perDensity;

    LogisticDraw(double from, double to, double scale, double u) {
        const double side = from + to > 0 ? -1 : 1; // The lower tail keeps its digits.
        const auto below = [&](double x) { return 1 / (1 + std::exp(std::clamp(-side * x / scale, -200.0, 200.0))); };
        const double share = std::clamp(std::lerp(below(from), below(to), u), 1e-80, 1 - 1e-12);
        value = std::clamp(side * scale * std::log(share / (1 - share)), from, to);
        perDensity = std::abs(below(to) - below(from)) * scale / (share * (1 - share));
    }
};

} // namespace

AimedOrbit::AimedOrbit(const Program& program, double currentMa, const FirstSlit& slit)
    : slit_(slit.exists() ? slit : FirstSlit{1e3, {-1e9, -1e9}, {1e9, 1e9}}),
      electrons_(program.emission.electrons),
      gamma_(program.emission.gamma),
      helicity_(program.emission.helicity),
      electronsPerS_(currentMa * electronsPerSPerMa) {
    const Emission& e = program.emission;
    for (int i = 0; i < e.trajectory.grid.count; ++i) {
        const double* row = &program.pool[e.trajectory.offset + 4 * i];
        addNode({row[0], row[1], row[1], row[2], row[3]});
    }
    constexpr int arcSteps = 256;
    for (int i = 0; i <= arcSteps && e.kind == Emission::Kind::BendingMagnet; ++i) {
        const double arcRad = e.vx.first + e.vx.scale * i / arcSteps;
        const double radiusM = std::abs(e.radiusM);
        addNode({2 * e.radiusM * std::pow(std::sin(arcRad / 2), 2), radiusM * std::sin(arcRad), radiusM * arcRad,
                 e.radiusM > 0 ? arcRad : -arcRad, 1 / e.radiusM});
    }
    for (std::vector<Node>& sweep : sweeps_) {
        if (sweep.back().aimM < sweep.front().aimM) std::ranges::reverse(sweep);
        for (const Node& node : sweep)
            if (e.softFan) softCurvaturePerM_ = std::max(softCurvaturePerM_, std::abs(node.curvaturePerM));
    }
}

void AimedOrbit::addNode(Node node) {
    node.aimM = node.xM + (slit_.distanceM - node.yM) * std::tan(node.angleRad);
    if (sweeps_.empty()) sweeps_.emplace_back();
    const std::vector<Node>& last = sweeps_.back();
    if (last.size() > 1 && (node.aimM - last.back().aimM) * (last.back().aimM - last.front().aimM) < 0)
        sweeps_.push_back({last.back()});
    sweeps_.back().push_back(node);
}

Ray AimedOrbit::rayAt(double energyEv, const EvenPoint& u) const {
    Ray ray{.direction = {0, 1, 0},
            .sAxis = {1, 0, 0},
            .pAxis = {0, 0, 1},
            .s = {},
            .wavenumberPerM = energyEv / evPerWavenumber};
    if (sweeps_.empty()) return ray;
    const double distanceM = slit_.distanceM;
    std::array<double, 2> electronRad{};
    std::array<double, 2> offsetM{}; // Of the electron's axis, in the slit's plane.
    for (const int i : {0, 1}) {
        electronRad[i] = electrons_.divergenceRad[i] * normalAt(u[3 + i]);
        offsetM[i] = electrons_.sizeM[i] * normalAt(u[5 + i]) + electronRad[i] * (distanceM + electrons_.fromWaistM[i]);
    }
    const double sidewaysM =
        softCurvaturePerM_ == 0
            ? 0
            : distanceM * normalAt(u[7]) * openingOf(energyEv / criticalEv(gamma_, softCurvaturePerM_)) / gamma_;

    const auto sweeps = static_cast<double>(sweeps_.size());
    const std::vector<Node>& sweep = sweeps_[static_cast<std::size_t>(u[2] * sweeps)];
    const double fromM = std::max(slit_.fromM[0] - offsetM[0] - sidewaysM, sweep.front().aimM);
    const double toM = std::min(slit_.toM[0] - offsetM[0] - sidewaysM, sweep.back().aimM);
    if (!(toM > fromM)) return ray;
    const double aimM = std::lerp(fromM, toM, u[0]);
    const auto next = std::ranges::upper_bound(sweep.begin() + 1, sweep.end() - 1, aimM, {}, &Node::aimM);
    const auto at = [&, part = (aimM - next[-1].aimM) / (next->aimM - next[-1].aimM)](double Node::* member) {
        return std::lerp(next[-1].*member, (*next).*member, part);
    };
    const double flightM = distanceM - at(&Node::yM);
    const double y = energyEv / criticalEv(gamma_, at(&Node::curvaturePerM));
    if (!(y < 100 && flightM > 0)) return ray;

    const double cosine = std::cos(at(&Node::angleRad));
    const double perM = gamma_ * cosine / flightM;
    const LogisticDraw up((slit_.fromM[1] - offsetM[1]) * perM, (slit_.toM[1] - offsetM[1]) * perM, 0.65 * openingOf(y),
                          u[1]);
    const ArcLight light = arcLight(y, up.value);
    const double arcRad = sweeps * (toM - fromM) * cosine * cosine / flightM;
    const double photons = electronsPerS_ * gamma_ * light.density * arcRad * up.perDensity / energyEv;
    if (!(photons > 0)) return ray;

    const double restM = distanceM - at(&Node::pathM);
    ray.positionM = {at(&Node::xM) + offsetM[0] - electronRad[0] * restM, at(&Node::yM),
                     offsetM[1] - electronRad[1] * restM};
    const Vector wayM{aimM + offsetM[0] + sidewaysM - ray.positionM.x, flightM,
                      up.value / perM + offsetM[1] - ray.positionM.z};
    const double lengthM = std::sqrt(wayM.x * wayM.x + wayM.y * wayM.y + wayM.z * wayM.z);
    const Vector v = ray.direction = {wayM.x / lengthM, wayM.y / lengthM, wayM.z / lengthM};
    const double across = std::sqrt(1 - v.x * v.x);
    ray.sAxis = {across, -v.x * v.y / across, -v.x * v.z / across};
    ray.pAxis = {0, -v.z / across, v.y / across};
    const double s = std::sqrt(photons / (1 + light.pPerS * light.pPerS));
    ray.s = {s, 0};
    ray.p = {0, s * light.pPerS * std::copysign(1.0, at(&Node::curvaturePerM) * helicity_)};
    return ray;
}

} // namespace skybeam::beamline

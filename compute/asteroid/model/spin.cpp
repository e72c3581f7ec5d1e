#include "compute/asteroid/model/spin.h"

#include "compute/core/constants.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

Turn principalAxisTurn(const Spin& spin, double epochJd, double jd) {
    const double days = jd - epochJd;
    const Vec3 libration = radPerDeg * valuesOf(spin.libration);
    const double phase = libration.y * days + libration.z;
    const double acceleration = radPerDeg * spin.degPerDay2[2].value;
    double rate = radPerDeg * spin.degPerDay[2].value;
    double angle = rate * days + acceleration * days * days / 2 + libration.x * std::sin(phase);
    rate += acceleration * days + libration.x * libration.y * std::cos(phase);
    for (const Impulse& impulse : spin.impulses) {
        const double at = impulse.date.jd();
        const int sign = at > epochJd && at <= jd ? 1 : at < epochJd && at >= jd ? -1 : 0;
        const double change = sign * radPerDeg * impulse.degPerDay[2].value;
        angle += change * (jd - at);
        rate += change;
    }
    return {eulerMatrix({0, 0, angle}), {0, 0, rate}};
}

/// Free rotation: Euler's equations for the spin, and a quaternion for the attitude.
struct Tumbler {
    Vec3 radPerDay;
    double real = 1;
    Vec3 imaginary;

    [[nodiscard]] Tumbler slope(const Vec3& inertia) const {
        const Vec3 torque = cross(stretched(radPerDay, inertia), radPerDay);
        return {{torque.x / inertia.x, torque.y / inertia.y, torque.z / inertia.z},
                -0.5 * dot(imaginary, radPerDay),
                0.5 * (real * radPerDay + cross(imaginary, radPerDay))};
    }
    [[nodiscard]] Tumbler plus(double days, const Tumbler& rate) const {
        return {radPerDay + days * rate.radPerDay, real + days * rate.real, imaginary + days * rate.imaginary};
    }

    void advance(double days, const Vec3& inertia) {
        constexpr double stepRad = 0.03; // Runge and Kutta's method then errs by about 1e-9 for each radian.
        constexpr double mostSteps = 2e7;
        const double steps = std::ceil(std::abs(days) * norm(radPerDay) / stepRad);
        if (!std::isfinite(steps)) return;
        if (steps > mostSteps)
            throw InputError(TEXT("the tumbling body turns %1 times between two epochs, which is too many to follow; "
                                  "move t0 nearer to the observations"),
                             std::round(steps * stepRad / twoPi));
        const double h = days / steps;
        for (int step = 0; step < steps; ++step) {
            const Tumbler a = slope(inertia);
            const Tumbler b = plus(h / 2, a).slope(inertia);
            const Tumbler c = plus(h / 2, b).slope(inertia);
            const Tumbler d = plus(h, c).slope(inertia);
            *this = plus(h / 6, a).plus(h / 3, b).plus(h / 3, c).plus(h / 6, d);
        }
    }

    [[nodiscard]] Turn turn() const {
        const double twice = 2 / (real * real + dot(imaginary, imaginary));
        const auto rotated = [&](const Vec3& v) {
            return v + twice * cross(imaginary, cross(imaginary, v) + real * v);
        };
        return {{rotated({1, 0, 0}), rotated({0, 1, 0}), rotated({0, 0, 1})}, radPerDay};
    }
};

/// Fills the turns on one side of the epoch: later for `sign` 1, earlier for -1.
void tumble(const Spin& spin, const std::vector<double>& jds, int sign, std::vector<Turn>& turns) {
    struct Event {
        double days; ///< Away from the epoch.
        int index;   ///< Of a time, or -1 - that of an impulse, which so comes first at equal times.
        auto operator<=>(const Event&) const = default;
    };
    const double epochJd = spin.epoch.jd();
    std::vector<Event> events;
    for (int i = 0; i < std::ssize(jds); ++i)
        if (const double days = sign * (jds[i] - epochJd); days >= 0) events.push_back({days, i});
    for (int i = 0; i < std::ssize(spin.impulses); ++i)
        if (const double days = sign * (spin.impulses[i].date.jd() - epochJd); days > 0)
            events.push_back({days, -1 - i});
    std::ranges::sort(events);

    Tumbler body{.radPerDay = radPerDeg * valuesOf(spin.degPerDay)};
    double reached = 0;
    for (const auto& [days, index] : events) {
        body.advance(sign * (days - reached), valuesOf(spin.inertia));
        reached = days;
        if (index >= 0)
            turns[index] = body.turn();
        else
            body.radPerDay += sign * radPerDeg * valuesOf(spin.impulses[-1 - index].degPerDay);
    }
}

} // namespace

std::vector<Turn> turnsAt(const Spin& spin, const std::vector<double>& jds) {
    std::vector<Turn> turns(jds.size());
    if (spin.isPrincipalAxis()) {
        const double epochJd = spin.epoch.jd();
        std::ranges::transform(jds, turns.begin(), [&](double jd) { return principalAxisTurn(spin, epochJd, jd); });
    } else {
        tumble(spin, jds, 1, turns);
        tumble(spin, jds, -1, turns);
    }
    return turns;
}

Vec3 eulerAnglesDeg(const Mat3& rotation) {
    const double node = std::atan2(rotation.z.x, -rotation.z.y);
    const Vec3 towardNode{std::cos(node), std::sin(node), 0};
    return wrappedAnglesDeg((1 / radPerDeg) *
                            Vec3{node, angleBetweenRad(rotation.z, {0, 0, 1}),
                                 std::atan2(-dot(rotation.y, towardNode), dot(rotation.x, towardNode))});
}

Vec3 poleOf(const Spin& spin) {
    return eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg)).z;
}

Spin withPositiveRate(Spin spin) {
    if (!spin.isPrincipalAxis() || spin.degPerDay[2].value >= 0) return spin;
    const Vec3 deg = valuesOf(spin.anglesDeg);
    const Vec3 turned = wrappedAnglesDeg({deg.x + 180, 180 - deg.y, 180 - deg.z});
    for (int axis = 0; axis < 3; ++axis) spin.anglesDeg[axis].value = turned[axis];
    for (Param* param : {&spin.degPerDay[2], &spin.degPerDay2[2], spin.libration.data()}) param->value = -param->value;
    for (Impulse& impulse : spin.impulses) impulse.degPerDay[2].value = -impulse.degPerDay[2].value;
    return spin;
}

Mat3 orientationAt(const Spin& spin, double jd) {
    return turnsAt(spin, {jd}).front().sinceEpoch * eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg));
}

} // namespace skybeam::asteroid

#include "compute/asteroid/methods/score/parameters.h"

#include "compute/asteroid/methods/score/scene_builder.h"
#include "compute/asteroid/model/point_spread.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

class Collector {
    using enum ParameterClass;

public:
    Collector(const Options& options, bool freeOnly) : options_(options), freeOnly_(freeOnly) {}

    std::vector<Parameter> parameters;

    void addComponent(Component& component, int c) {
        addThree(component.offsetKm, TEXT("Component %1, offset %2"), {.kind = Length, .role = Role::Size}, c);
        addThree(component.rotationDeg, TEXT("Component %1, rotation %2"), {.kind = Angle, .role = Role::Shape}, c);
        if (!component.isAnalytic())
            addThree(component.scale, TEXT("Component %1, scale %2"), {.kind = Ratio, .role = Role::Size}, c);
        for (int i = 0; i < std::ssize(component.values); ++i) {
            Parameter parameter{.role = Role::Shape, .group = Group::Shape, .index = i};
            if (!component.isAnalytic()) {
                parameter.component = c;
                add(component.values[i], parameter,
                    component.base ? TEXT("Component %1, vertex %2") : TEXT("Component %1, coefficient %2"), c, i);
                continue;
            }
            parameter.kind = i == 0 ? Length : Ratio;
            parameter.role = i == 0 ? Role::Size : Role::Shape;
            add(component.values[i], parameter, TEXT("Component %1, %2"), c, std::array{"2a", "a/b", "b/c", "k"}[i]);
        }
    }

    void addLaw(Law& law, int number) {
        const LawType& type = typeOf(law.kind);
        const Text name = type.optical ? TEXT("Optical law %1, %2") : TEXT("Radar law %1, %2");
        const auto addValue = [&](Param& param, std::size_t which, bool bounded) {
            const LawValueType& value = type.value(which);
            const bool isAlbedo = value.name == "R" || value.name == "rho" || value.name == "w";
            add(param,
                {.kind = Photo,
                 .group = !isAlbedo      ? Group::None
                          : type.optical ? Group::OpticalAlbedo
                                         : Group::RadarAlbedo,
                 .limits = bounded ? narrowed(value.limits, value.limitKey, options_.limits) : Limits{}},
                name, number, value.name);
        };
        for (std::size_t i = 0; i < law.values.size(); ++i) addValue(law.values[i], i, true);
        for (std::size_t i = 0; i < law.series.size(); ++i)
            for (Param& coefficient : law.series[i]) addValue(coefficient, i, false);
        for (std::size_t i = 0; i < law.facetValues.size(); ++i) addValue(law.facetValues[i], i, true);
    }

    void addSpin(asteroid::Spin& spin) {
        const auto of = [](ParameterClass kind, Group group = Group::None) {
            return Parameter{.kind = kind, .role = Role::Spin, .group = group};
        };
        for (int i = 0; i < 3; ++i)
            add(spin.anglesDeg[i], of(Angle, i < 2 ? Group::Pole : Group::Phase), TEXT("Angle %1"), i);
        for (int i = 0; i < 3; ++i)
            add(spin.degPerDay[i],
                of(ParameterClass::Spin, i == 2 || !spin.isPrincipalAxis() ? Group::Period : Group::None),
                TEXT("Spin %1"), i);
        addThree(spin.inertia, TEXT("Moment of inertia %1"), of(Inertia));
        addThree(spin.degPerDay2, TEXT("Spin acceleration %1"), of(ParameterClass::SpinDot));
        for (int i = 0; i < std::ssize(spin.impulses); ++i)
            addThree(spin.impulses[i].degPerDay, TEXT("Impulse %1, spin %2"), of(ParameterClass::Spin), i);
        add(spin.libration[0], of(LibrationAmplitude), TEXT("Libration amplitude"));
        add(spin.libration[1], of(LibrationFrequency), TEXT("Libration frequency"));
        add(spin.libration[2], of(LibrationPhase), TEXT("Libration phase"));
    }

    void addSet(DataSet& set, int s) {
        addThree(set.angleOffsetsDeg, TEXT("Set %1, angle offset %2"), {.kind = Angle, .role = Role::Spin}, s);
        addThree(set.spinOffsetsDegPerDay, TEXT("Set %1, spin offset %2"),
                 {.kind = ParameterClass::Spin, .role = Role::Spin}, s);
        for (int f = 0; set.kind == SetKind::OpticalImage && f < std::ssize(set.frames); ++f)
            for (int axis = 0; axis < 2; ++axis)
                add(set.frames[f].offsetPx[axis], {.kind = ImageOffset, .group = Group::ImageOffset},
                    TEXT("Set %1, image %2, offset %3"), s, f, axis == 0 ? "x" : "y");
        for (int f = 0; f < std::ssize(set.frames); ++f)
            if (!set.frames[f].psfFile.empty())
                add(set.frames[f].blurPx2, {.kind = ImageOffset, .limits = {leastBlurPx2, mostBlurPx2}},
                    TEXT("Set %1, image %2, blur"), s, f);
        if (!set.isRadar()) return;
        for (int n = 0; n < std::ssize(set.radar.delayCoefficients); ++n)
            add(set.radar.delayCoefficients[n],
                {.kind = Delcor,
                 .group = set.kind == SetKind::Doppler && n == 0 ? Group::None : Group::Delay,
                 .index = n},
                TEXT("Set %1, delay coefficient %2"), s, n);
        add(set.radar.dopplerScale,
            {.kind = Ratio, .limits = narrowed({.low = 0, .includesEnds = false}, "dopscale", options_.limits)},
            TEXT("Set %1, Doppler scale"), s);
    }

private:
    template <class... Arguments>
    void add(Param& param, const Parameter& pattern, Text name, const Arguments&... arguments) {
        if (freeOnly_ && !param.isFree()) return;
        Parameter& parameter = parameters.emplace_back(pattern);
        parameter.param = &param;
        parameter.name = Message(name, arguments...);
    }
    template <class... Arguments>
    void addThree(Params3& params, Text name, const Parameter& pattern, const Arguments&... arguments) {
        for (int i = 0; i < 3; ++i) add(params[i], pattern, name, arguments..., i);
    }

    const Options& options_;
    bool freeOnly_;
};

/// The longest times from the observations to the spin state's epoch and to their delay polynomial's.
std::pair<double, double> baselinesDays(const Problem& problem) {
    constexpr double shortest = 0.01;
    std::pair days{shortest, shortest};
    const double epochJd = problem.model.spin.epoch.jd();
    for (const DataSet& set : problem.observations.sets) {
        for (const Frame& frame : set.frames)
            days = {std::max(days.first, std::abs(frame.date.jd() - epochJd)),
                    std::max(days.second, set.isRadar() ? std::abs(frame.date.jd() - set.radar.delayEpoch.jd()) : 0)};
        if (!set.isLightcurve()) continue;
        for (const Photometry& point : *set.curve.points)
            days.first = std::max(days.first, std::abs(point.jd - epochJd));
    }
    return days;
}

} // namespace

std::vector<Parameter> parametersOf(Problem& problem, bool freeOnly) {
    Collector collector(problem.options, freeOnly);
    Model& model = problem.model;
    for (int c = 0; Component& component : model.components) collector.addComponent(component, c++);
    for (int n = 0; Law& law : model.radarLaws) collector.addLaw(law, n++);
    for (int n = 0; Law& law : model.opticalLaws) collector.addLaw(law, n++);
    collector.addSpin(model.spin);
    for (int s = 0; DataSet& set : problem.observations.sets) collector.addSet(set, s++);
    return std::move(collector.parameters);
}

void setFree(Problem& problem, Group group, bool free) {
    for (const Parameter& parameter : parametersOf(problem, false))
        if (parameter.group == group && !parameter.param->isTied())
            parameter.param->state = free ? State::Free : State::Constant;
}

std::vector<double> naturalSteps(const Problem& problem, const std::vector<Parameter>& parameters, double radiusKm) {
    const double pixelKm = std::min(problem.options.skyPixelKm(), 0.1 * radiusKm);
    const double rad = pixelKm / radiusKm;
    const double deg = rad / radPerDeg;
    const auto [days, delayDays] = baselinesDays(problem);
    const asteroid::Spin& spin = problem.model.spin;
    const double turnedRad = std::max(1.0, radPerDeg * norm(valuesOf(spin.degPerDay)) * days);
    const double swingRad = std::max(0.05, radPerDeg * std::abs(spin.libration[0].value));
    using enum ParameterClass;
    const auto stepOf = [&](const Parameter& parameter) {
        const double size = std::abs(parameter.param->value);
        switch (parameter.kind) {
        case Length: return parameter.component >= 0 ? pixelKm / 2 : pixelKm;
        case Ratio: return rad * std::max(size, 1.0);
        case ParameterClass::Spin: return deg / std::max(days, 0.1);
        case Photo: return std::max(0.03 * size, std::min(0.001, size > 0 ? size / 4 : 1));
        case Inertia: return rad * std::max(size, 0.1) / (spin.isPrincipalAxis() ? 1 : turnedRad);
        case Delcor: return delayUsPerKm * pixelKm / 2 / std::pow(delayDays, parameter.index);
        case SpinDot: return 2 * deg / (days * days);
        case LibrationFrequency: return deg / (swingRad * days);
        case LibrationPhase: return deg / swingRad;
        case ImageOffset: return 0.5;
        default: return deg;
        }
    };
    std::vector<double> steps(parameters.size());
    std::ranges::transform(parameters, steps.begin(), stepOf);
    return steps;
}

} // namespace skybeam::asteroid

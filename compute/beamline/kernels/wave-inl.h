// The spherical wave of one emitter, at one pixel in each lane.
#if defined(SKYBEAM_BEAMLINE_WAVE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_WAVE_INL_H
#undef SKYBEAM_BEAMLINE_WAVE_INL_H
#else
#define SKYBEAM_BEAMLINE_WAVE_INL_H
#endif

#include "compute/beamline/kernels/waves.h"
#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

struct Arrival {
    Doubles turns; ///< The phase beyond that on the emitter's axis, less its whole turns.
    Doubles gain;
};

/// The phase reaches 1e12 radians, so it is reduced in double precision. All that follows may be in single.
template <bool Narrow>
LANES_FUNCTION Arrival arrivalAt(const Wave& wave, double distanceM, Doubles xM, Doubles zM) {
    const Doubles acrossM = xM - wave.xM;
    const Doubles upM = zM - wave.zM;
    const Doubles squared = mulAdd(acrossM, acrossM, upM * upM);
    Arrival arrival{0.0, 1.0};
    if constexpr (Narrow) {
        arrival.turns = squared * mulAdd(squared, wave.square, wave.linear);
    } else {
        const Doubles rangeM = sqrt(squared + wave.depthM * wave.depthM);
        const Doubles sumM = rangeM + wave.depthM;
        const Doubles perProduct = 1.0 / (rangeM * sumM);
        const Doubles perRange = perProduct * sumM;
        arrival = {squared * wave.turnsPerM * (perProduct * rangeM),
                   mulAdd(perRange, distanceM, wave.cosine) * perRange};
    }
    arrival.turns -= roundToEven(arrival.turns);
    return arrival;
}

struct Rotor {
    Floats cosine, sine;
};

/// For up to half a turn either way, to 1e-6. The coefficients are fitted at Chebyshev's nodes.
LANES_FUNCTION Rotor rotorOf(Floats turns, Floats gain) {
    const Floats squared = turns * turns;
    const Floats sine = mulAdd(
        squared,
        mulAdd(squared,
               mulAdd(squared, mulAdd(squared, mulAdd(squared, -12.2688599F, 41.2037436F), -76.5796879F), 81.5961388F),
               -41.3414194F),
        6.28318279F);
    const Floats cosine = mulAdd(
        squared,
        mulAdd(squared,
               mulAdd(squared, mulAdd(squared, mulAdd(squared, -21.0711056F, 58.7904921F), -85.2716215F), 64.9286574F),
               -19.7389804F),
        0.999999211F);
    return {cosine * gain, sine * (turns * gain)};
}

/// Adds one component of the wave, given by its real and imaginary parts, to those of a sum.
LANES_FUNCTION void addComponent(const float* field, const Rotor& rotor, Floats* sum) {
    sum[0] = mulAdd(rotor.cosine, field[0], sum[0]) - rotor.sine * field[1];
    sum[1] = mulAdd(rotor.sine, field[0], mulAdd(rotor.cosine, field[1], sum[1]));
}

template <int Components, class AnyWave>
LANES_FUNCTION void addWave(const AnyWave& wave, const Rotor& rotor, Floats (&sums)[2 * Components]) {
    addComponent(wave.field, rotor, sums);
    addComponent(wave.field + 2, rotor, sums + 2);
    if constexpr (Components == 3) addComponent(wave.field + 4, rotor, sums + 4);
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif

// The geometry of the non-uniform FFT, for vectors, plain numbers and CUDA alike.
#if defined(SKYBEAM_FOURIER_PLACEMENT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_FOURIER_PLACEMENT_INL_H
#undef SKYBEAM_FOURIER_PLACEMENT_INL_H
#else
#define SKYBEAM_FOURIER_PLACEMENT_INL_H
#endif

#include "compute/core/lanes-inl.h"
#include "compute/fourier/plan.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::fourier::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

/// n - 1 from l^2 + m^2, in the form that does not round to zero on a field of microarcseconds.
LANES_FUNCTION Doubles depthAt(Doubles radiusSquared) {
    const Doubles onSky = min(radiusSquared, 1.0);
    return -onSky / (1.0 + sqrt(1.0 - onSky));
}

/// The reciprocal of the Kaiser-Bessel window's transform sinh(z) / z, without the term in exp(-z).
LANES_FUNCTION Doubles correctionAt(const KernelShape& shape, Doubles frequency) {
    const Doubles scaled = frequency * (pi * shape.support);
    const Doubles z = sqrt(shape.beta * shape.beta - scaled * scaled);
    return z * (1 / shape.beta) * exp(scaled * scaled / (z + shape.beta));
}

/// The turns per plane at the pixel (x, y) from the centre: the frequency at which the kernel along w is used.
LANES_FUNCTION Doubles planeFrequency(const Plan& plan, Doubles x, Doubles y) {
    if (plan.planesPerUnit == 0) return 0.0;
    const Doubles l = x * plan.field.stepX;
    const Doubles m = y * plan.field.stepY;
    return (depthAt(l * l + m * m) - plan.depthCentre) * (1 / plan.planesPerUnit);
}

/// The whole parts of x, y and layer are the first cell and plane that a point's kernel reaches.
struct Placement {
    Doubles x; ///< From 0 to the number of cells.
    Doubles y;
    Doubles layer;
    Doubles sign;  ///< -1 for a point that has been negated, whose strength must be conjugated.
    Doubles turns; ///< The phase that the strength then gains.
};

LANES_FUNCTION Doubles wrapped(Doubles position, double period) {
    return position - floor(position * (1 / period)) * period;
}

LANES_FUNCTION Placement place(const Plan& plan, Doubles u, Doubles v, Doubles w) {
    const Doubles sign = select(w * plan.planesPerUnit < 0.0, Doubles(-1.0), 1.0);
    const double toFirstCell = 1 - 0.5 * plan.kernel.support;
    return {wrapped(sign * u * (plan.field.stepX * plan.cellsX) + toFirstCell, plan.cellsX),
            wrapped(sign * v * (plan.field.stepY * plan.cellsY) + toFirstCell, plan.cellsY),
            abs(w) * plan.planesPerUnit + (plan.firstLayer() + 0.5), sign, abs(w) * -plan.depthCentre};
}

} // namespace skybeam::fourier::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif

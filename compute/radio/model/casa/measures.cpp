#include "measures.h"

#include <casacore/measures/Measures/MCDirection.h>
#include <casacore/measures/Measures/MCEpoch.h>
#include <casacore/measures/Measures/MeasConvert.h>
#include <casacore/measures/Measures/MeasFrame.h>

namespace skybeam::radio {

using casacore::MDirection;
using casacore::MEpoch;

void skybeamConvertToJ2000(const char* frame, double mjd, double* xyz) {
    MDirection::Types type = MDirection::J2000;
    if (!MDirection::getType(type, frame)) throw std::runtime_error(std::string("casacore has no frame ") + frame);
    const casacore::MeasFrame date(MEpoch(casacore::MVEpoch(mjd), MEpoch::TDB));
    const MDirection::Ref other(type, date);
    const MDirection::Ref j2000(MDirection::J2000, date);
    MDirection::Convert convert(other, j2000);
    const casacore::MVDirection turned = convert(casacore::MVDirection(xyz[0], xyz[1], xyz[2])).getValue();
    for (unsigned axis = 0; axis < 3; ++axis) xyz[axis] = turned(axis);
}

} // namespace skybeam::radio

#pragma once

#include "compute/beamline/formats/variables.h"

#include <skybeam/shadow.hpp>

namespace skybeam::inline v1::shadow {

struct VariablesAccess {
    /// With the files that lie in the working folder named by their whole path, since SHADOW3 looks there.
    static beamline::Variables forTracing(const Variables& variables);
    static void replace(Variables& variables, beamline::Variables inner);
};

} // namespace skybeam::inline v1::shadow

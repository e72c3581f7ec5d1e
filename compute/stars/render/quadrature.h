#pragma once

#include <vector>

namespace skybeam::stars {

struct QuadratureNode {
    double position; ///< In (0, 1).
    double weight;   ///< The weights add up to 1.
};

/// Gauss-Legendre nodes that average a Gaussian to 1e-9 of its peak over an interval of so many sigmas.
std::vector<QuadratureNode> nodesForGaussian(double lengthInSigmas);

} // namespace skybeam::stars

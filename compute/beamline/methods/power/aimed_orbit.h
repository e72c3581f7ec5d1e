#pragma once

#include "compute/beamline/methods/power/even_points.h"
#include "compute/beamline/methods/power/white_source.h"

namespace skybeam::beamline {

/// The light that a bending magnet or a wiggler sends through a slit. Every ray is aimed at a point of the slit, from
/// where the orbit faces it, and is weighted by Schwinger's formula. So a pinhole gets as many rays as a wide opening.
class AimedOrbit {
public:
    AimedOrbit(const Program& program, double currentMa, const FirstSlit& slit);

    /// The mean intensity of such rays is the photons in a second and an eV. It leaves the point's last number unused.
    [[nodiscard]] Ray rayAt(double energyEv, const EvenPoint& u) const;

private:
    struct Node {
        double xM, yM, pathM, angleRad, curvaturePerM;
        double aimM; ///< Where its tangent meets the slit's plane.
    };

    void addNode(Node node);

    FirstSlit slit_;
    Electrons electrons_;
    double gamma_, helicity_, electronsPerS_;
    double softCurvaturePerM_ = 0;          ///< Sets how far the light opens sideways, if it does.
    std::vector<std::vector<Node>> sweeps_; ///< The stretches of the orbit that sweep one way, with rising aims.
};

} // namespace skybeam::beamline

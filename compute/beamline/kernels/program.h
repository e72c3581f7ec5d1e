#pragma once

#include "compute/beamline/kernels/steps.h"
#include "compute/beamline/model/setup.h"

namespace skybeam::beamline {

/// One of SHADOW's elements: a single surface, with its screens and image plane.
struct Stage {
    std::size_t element = 0; ///< The index of the item in the setup that it is, or is a part of.
    Element part;            ///< With its angles, distances and figure as tuning leaves them.
    int firstStep = 0, endStep = 0;
    int surfaceStep = -1;                 ///< -1 if it has no surface.
    std::vector<int> screenSteps;         ///< In the order of the screens' numbers.
    double incidenceRad = 0, exitRad = 0; ///< From the normal.
    bool hasEfficiency = true;            ///< Without it, a grating passes rays as a mirror does, and no flux is known.
    Frame poleToLab, imageToLab;          ///< The laboratory's frame is the source's.
};

/// A setup, ready to trace.
struct Program {
    Emission emission;
    std::shared_ptr<const Beam> given;
    std::int64_t rays = 0;
    EnergyRange band;
    double photonsPerS = 0; ///< That all the rays drawn stand for; 0 if the source has no absolute flux.
    double apertureRad = 0; ///< Of a computed undulator, whether typed or derived.
    std::vector<Message> warnings;
    std::vector<Step> steps;
    std::vector<Step> fusedSteps; ///< They do the same in fewer steps, with no stop at the image planes on the way.
    std::vector<double> pool;
    std::vector<Stage> stages;

    [[nodiscard]] bool passesKnownFlux() const;
    [[nodiscard]] ProgramView view() const;
    /// Without any step.
    [[nodiscard]] ProgramView sourceView() const;
    [[nodiscard]] Span<const Step> stepsBetween(int first, int end) const {
        return Span<const Step>(steps).subspan(first, end - first);
    }
};

/// A grid's first rays all lie at one end of it. This draws the same source at random, for a sample.
ProgramView sampledAtRandom(ProgramView view);

std::vector<Step> fuseSteps(const std::vector<Step>& steps);

} // namespace skybeam::beamline

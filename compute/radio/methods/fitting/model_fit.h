#pragma once

#include "compute/radio/methods/fitting/errors.h"
#include "compute/radio/model/setup.h"

namespace skybeam::radio {

/// The components that have been typed or fitted, or else those of the model's file. It may be empty.
SourceModel sourceModelOf(const Setup& setup);
/// As `ModelParams::components`.
std::string componentsText(const SourceModel& model);

/// The observation in memory, calibrated as far as its file is, without what the flags leave out.
Observation dataToModel(const Setup& setup, const Device& device, const JobContext& job);

/// The dirty image of the data less these values, on the setup's grid and under its weighting.
Image<double> residualImage(const Setup& setup, Observation data, const std::vector<Complex>& values,
                            const JobContext& job);

struct ModelFit {
    /// A component that was tried at the residual's peak.
    struct Proposal {
        ModelComponent component;
        double significance = 0; ///< In standard deviations: the lower of those against noise and baselines' errors.
        double needed = 0;
        bool isTaken = false;
    };

    SourceModel model;
    std::vector<ComponentErrors> sigmas;
    std::vector<ComponentErrors> bootstrap; ///< Empty without trials.
    std::vector<Proposal> proposals;
    double startReducedChi2 = 0;
    double chi2 = 0;
    std::int64_t degreesOfFreedom = 0;
    int freeParameters = 0;
    int iterations = 0;
    bool hasConverged = false;

    [[nodiscard]] double reducedChi2() const { return chi2 / static_cast<double>(degreesOfFreedom); }
};

/// Throws an InputError that names the component if the model is degenerate or runs away.
ModelFit fitModel(const Setup& setup, const Observation& data, const JobContext& job);

/// What follows from one component of a fit.
struct Derived {
    double coreDistanceRad = 0; ///< From the first component.
    double coreAngleRad = 0;
    bool isResolved = true;   ///< Whether both axes differ from 0 by twice their errors.
    double majorLimitRad = 0; ///< Of one that is not, at twice the error.
    /// The peak, by the law of Rayleigh and Jeans, in the source's frame. It is a lower limit for an unresolved
    /// component, and 0 for a point or a ring, which have no area.
    double temperatureK = 0;
};

Derived derivedFor(const ModelFit& fit, std::size_t index, const Observation& data, double redshift);

} // namespace skybeam::radio

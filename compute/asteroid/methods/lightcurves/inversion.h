#pragma once

#include "compute/asteroid/methods/lightcurves/convex_fit.h"
#include "compute/asteroid/methods/lightcurves/joint_fit.h"
#include <optional>

namespace skybeam::asteroid {

struct ConvexSolution {
    Spin spin;
    Mesh mesh; ///< About its centre of mass, with its long axis toward x and, without chords or images, 1 km across.
    PhaseFunction phase;
    double rms = 0;
    double reducedChi2 = 0;
    bool isRival = false;    ///< The data do not tell it from the best. The best counts as one.
    Vec3 axes;               ///< Of the ellipsoid of equal moments, the longest first.
    double axisTiltDeg = 0;  ///< From the spin axis to the axis of the largest moment.
    double poleErrorDeg = 0; ///< The radius of a circle that holds 68% of the refits.
    double lambdaErrorDeg = 0;
    double betaErrorDeg = 0;
    double periodErrorH = 0;
    double yorpErrorRadPerDay2 = 0;
    std::vector<Vec3> refitPoles;
    std::optional<ResolvedScore> resolved;
    std::vector<double> residualsMag; ///< Observed less modelled, for the points of all runs in turn.
};

struct Inversion {
    std::vector<ConvexSolution> solutions; ///< Best first.
    std::vector<double> periodsH;          ///< Of the periodogram's peaks,
    std::vector<double> shares;            ///< and the share of the variance that each explains.
    int geometryCount = 0;

    /// Whether one period and one pole are left, apart from that pole's mirror.
    [[nodiscard]] bool isUnique() const;
};

/// Finds the sidereal period, the pole and a convex shape. Without a range it searches around the periods that dense
/// curves show, or else from 2 to 100 hours. Throws an InputError if the data cannot show a pole.
/// The occultations and the optical images among `others` are then fitted together with the lightcurves.
Inversion invertLightcurves(const LightRuns& runs, const SearchParams& params, const JobContext& job,
                            const Observations& others = {});

} // namespace skybeam::asteroid

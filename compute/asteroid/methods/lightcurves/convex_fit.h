#pragma once

#include "compute/asteroid/kernels/convex_light.h"
#include "compute/asteroid/methods/lightcurves/convex_data.h"
#include "compute/asteroid/model/model.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// 1 + amplitude * exp(-phase / width) + slope * phase (Kaasalainen, Torppa and Muinonen 2001).
struct PhaseFunction {
    double amplitude = 0.5;
    double widthRad = 0.1;
    double slopePerRad = -0.5;
};

struct ConvexModel {
    Mat3 frame; ///< From the ecliptic to the body, at the data's epoch.
    double radPerDay = 0;
    double radPerDay2 = 0;
    std::vector<double> shape; ///< The harmonics of the log of the area that faces each way, from degree 1 on.
    PhaseFunction phase;
    double chi2 = 0; ///< With the priors, from the last fit.

    [[nodiscard]] Spin spin(double epochJd) const;
    /// A ball.
    static ConvexModel spinning(const Vec3& pole, double radPerDay, double radPerDay2 = 0);
};

/// So many directions, spread evenly by Fibonacci's spiral.
std::vector<Vec3> spiralDirections(int count);

/// The facets on which shapes up to some degree are sampled.
class ConvexBasis {
public:
    explicit ConvexBasis(int degree);

    [[nodiscard]] int termCount() const { return termCount_; }
    [[nodiscard]] const ConvexFacets& facets() const { return facets_; }
    /// They add up to 1.
    [[nodiscard]] std::vector<float> areasOf(const ConvexModel& model) const;

private:
    int termCount_;
    ConvexFacets facets_;
};

/// The unknowns that follow the shape's. The spin's two are the turns, in radians, that they add at the data's ends.
enum ConvexUnknown { TiltX, TiltY, Rate, Yorp, SurgeAmplitude, LogSurgeWidth, PhaseSlope, OtherCount };

struct ConvexFitOptions {
    int mostIterations = 50;
    double tolerance = 1e-4; ///< The fit ends when a step gains less than this share of chi-square,
    double targetRms = 0;    ///< or at this residual.
    bool holdsPeriod = false;
    bool freesYorp = false;
    bool isRobust = false; ///< Points over three deviations off count by Huber's linear loss.
    int member =
        0; ///< Above 0, the priors' centres are drawn at random, so that an ensemble shows what only they settle.

    /// For a ConvexUnknown.
    [[nodiscard]] bool holds(int other, const ConvexData& data) const;
};

/// Gauss and Newton's equations for a step from a model, with the priors.
struct ConvexEquations {
    Image<double> matrix;
    std::vector<double> downhill;
    double chi2 = 0;
    std::vector<double> residuals;

    void addPrior(int unknown, double offset, double deviation);
};

ConvexEquations convexEquations(const ConvexModel& model, const ConvexBasis& basis, const ConvexData& data,
                                const ConvexFitOptions& options);
/// `move` starts with a change of each unknown.
ConvexModel movedBy(ConvexModel model, const std::vector<double>& move, const ConvexData& data);

/// Lowers chi-square by Levenberg and Marquardt's method on exact derivatives. It holds the spin while the model has no
/// shape yet. Weak priors keep the surface closed, and settle whatever the data leave open.
ConvexModel fitConvex(ConvexModel model, const ConvexBasis& basis, const ConvexData& data,
                      const ConvexFitOptions& options, const JobContext& job);

/// The observed less the modelled log flux of each point, after the zero points.
std::vector<double> convexResiduals(ConvexModel model, const ConvexBasis& basis, const ConvexData& data);

} // namespace skybeam::asteroid

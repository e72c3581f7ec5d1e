#pragma once

#include "compute/asteroid/methods/lightcurves/convex_fit.h"
#include "compute/asteroid/methods/score/result.h"

#include <optional>

namespace skybeam::asteroid {

/// How a convex model meets the data that resolve the body.
struct ResolvedScore {
    double diameterKm = 0; ///< Of the ball of equal volume.
    double diameterErrorKm = 0;
    double cost = 0; ///< Their chi-square, and what that of the lightcurves has risen by for their sake.
    double dof = 0;
    std::optional<double> chordRmsKm;
    Result images; ///< Of the sets of optical images alone. It is empty without them.
};

/// Fits a convex model to lightcurves, occultation chords and optical images at once. The lightcurves depend on the
/// areas that face each way, and the others on the polyhedron that has those areas.
class JointFit {
public:
    /// `model` fits the lightcurves. All references must outlive this.
    JointFit(const ConvexModel& model, const ConvexBasis& basis, const ConvexData& data, const Observations& others,
             const ConvexFitOptions& options, const JobContext& job);

    /// Fits the size, and the images' offsets and blurs, and finds how far each image can be trusted.
    void place();
    [[nodiscard]] const std::vector<double>& trusts() const { return trusts_; }
    void setTrusts(std::vector<double> trusts) { trusts_ = std::move(trusts); }

    /// Fits those again, and with `freesAll` the shape and the spin too.
    const ConvexModel& refine(bool freesAll);

    // These two need a refined model.
    [[nodiscard]] ResolvedScore score() const;
    /// One step toward other weights of the lightcurves, and toward a draw of the other data's noise. Returns the
    /// model and its diameter in km.
    [[nodiscard]] std::pair<ConvexModel, double> refit(const ConvexData& data, const ConvexFitOptions& options) const;

private:
    /// The unknowns are those of the convex model, the logarithm of the diameter, and those of the images.
    struct State {
        ConvexModel model;
        std::vector<double> radii; ///< Toward the directions, for a diameter of 1.
        double diameterKm = 1;
        std::vector<double> imageValues;
    };

    [[nodiscard]] int convexCount() const { return basis_.termCount() + OtherCount; }
    [[nodiscard]] State moved(const std::vector<double>& move) const;
    [[nodiscard]] std::vector<std::vector<double>> radiiOf(const std::vector<ConvexModel>& models) const;
    [[nodiscard]] Problem problemOf(const State& state) const;
    [[nodiscard]] std::vector<double> residualsOf(const State& state) const;
    void differentiate(bool freesAll);
    [[nodiscard]] std::vector<double> stepFor(const ConvexEquations& light, const std::vector<double>& residuals,
                                              double damping) const;
    void descend(bool freesAll, int iterations);

    const ConvexBasis& basis_;
    const ConvexData& data_;
    const std::vector<Occultation>& events_;
    ConvexFitOptions options_;
    const JobContext& job_;
    double firstChi2_; ///< Of the lightcurves alone.
    Problem images_;   ///< With a mesh whose vertices lie along the directions.
    std::vector<Edge> edges_;
    std::shared_ptr<Evaluator> evaluator_; ///< Null without images.
    std::vector<double> trusts_;
    State state_;
    std::vector<double> residuals_;
    Image<double> slopes_; ///< Of the residuals, with a row for each unknown.
    Image<double> curvature_;
    bool freesAll_ = false; ///< Whether those include the convex model's.
};

} // namespace skybeam::asteroid

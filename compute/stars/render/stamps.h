#pragma once

#include "compute/core/job.h"
#include "compute/stars/render/psf.h"

#include <mutex>

// A PSF in the forms that the fast simulators read.
namespace skybeam::stars {

/// Rows of a stamp are padded with zeros to a multiple of this, which every vector length divides.
inline constexpr int stampPadding = 16;
constexpr int paddedSide(int sidePx) {
    return (sidePx + stampPadding - 1) / stampPadding * stampPadding;
}

/// The shares of a separable PSF along one axis of its stamp, as piecewise polynomials in the phase.
struct AxisShares {
    int sidePx = 0;
    int degree = 0;
    int pieces = 0;
    /// By piece, then falling power, then padded pixel. The variable runs from -0.5 to 0.5 within a piece.
    std::vector<float> coefficients;
};
inline constexpr int exactDegree = 7; ///< Good to single precision over a piece of one sigma.
inline constexpr int tableDegree = 1;

/// Whole stamps at evenly spaced phases from 0 to 1, between which the simulators interpolate linearly.
struct StampTable {
    int sidePx = 0;
    int phases = 0; ///< Steps to a pixel.
    /// `share(i / phases - side / 2, j / phases - side / 2)` at (i, j).
    Image<float> shares;
    /// The same by phase in y, phase in x, row and padded column. Empty for a separable PSF.
    std::vector<float> byPhase;
    /// The largest error of an interpolated share that probing found, as a part of the largest share.
    double error = 0;
};

/// A PSF with its fast forms, each made at its first use. Any thread may use it.
class Stamps {
public:
    explicit Stamps(Psf psf) : psf_(std::move(psf)) {}
    /// Gives the same object as the last call if it suits, so that a run of frames makes its tables once.
    static std::shared_ptr<const Stamps> shared(const PsfParams& params, const PsfImagePtr& image);

    [[nodiscard]] const Psf& psf() const { return psf_; }
    /// Only for a separable PSF.
    [[nodiscard]] const AxisShares& exactAxis() const;
    [[nodiscard]] const AxisShares& tabulatedAxis() const;
    [[nodiscard]] const StampTable& table(const JobContext& job) const;

private:
    Psf psf_;
    mutable std::mutex mutex_;
    mutable AxisShares exactAxis_, tabulatedAxis_;
    mutable StampTable table_;
};

} // namespace skybeam::stars

#pragma once

#include "compute/stars/kernels/psf_kernel.h"
#include "compute/stars/kernels/table.h"

#include <mutex>
#include <optional>

// A PSF in the forms that the fast simulators read.
namespace skybeam::stars {

/// The shares of a separable PSF along one axis of its stamp, as piecewise polynomials in the phase.
struct AxisShares {
    int sidePx = 0;
    int degree = 0;
    int pieces = 0;
    /// By piece, then falling power, then padded pixel. The variable runs from -0.5 to 0.5 within a piece.
    /// `stampPadding` zeros come first, so that each row can be read shifted.
    AlignedFloats coefficients;

    [[nodiscard]] const float* terms() const { return coefficients.data() + stampPadding; }
};
inline constexpr int exactDegree = 2; ///< Good to single precision with so many pieces to a sigma.
inline constexpr int exactPiecesPerSigma = 48;
inline constexpr int tableDegree = 1;

/// A PSF with its fast forms, each made at its first use. Any thread may use it.
class Stamps {
public:
    explicit Stamps(Psf psf, TableQuality quality = TableQuality::Full) : psf_(std::move(psf)), quality_(quality) {}
    /// Gives the same object as the last call if it suits, so that a run of frames makes its tables once.
    static std::shared_ptr<const Stamps> shared(const PsfParams& params, const PsfImagePtr& image);

    [[nodiscard]] const Psf& psf() const { return psf_; }
    /// Only for a separable PSF.
    [[nodiscard]] const AxisShares& exactAxis() const;
    [[nodiscard]] const AxisShares& tabulatedAxis() const;
    /// Only for the others.
    [[nodiscard]] const PsfKernelData& kernel() const;

    [[nodiscard]] const StampTable& table(const JobContext& job) const;
    [[nodiscard]] double tableError(const JobContext& job) const;

    /// One over the sum of the squared shares: 4 pi sigma^2 for a wide Gaussian.
    [[nodiscard]] double noiseAreaPx2() const;

private:
    Psf psf_;
    TableQuality quality_;
    mutable std::mutex mutex_, tableMutex_; // The window's thread must not wait for a table.
    mutable std::optional<AxisShares> exactAxis_, tabulatedAxis_;
    mutable std::optional<PsfKernelData> kernel_;
    mutable std::optional<StampTable> table_;
    mutable std::optional<double> noiseAreaPx2_;
};

} // namespace skybeam::stars

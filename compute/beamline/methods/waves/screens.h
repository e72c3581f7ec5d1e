#pragma once

#include "compute/beamline/methods/waves/blocks.h"
#include "compute/beamline/methods/waves/wave_source.h"

namespace skybeam::beamline::coherence {

/// Where the light is along one axis.
struct Extent {
    Patch all;  ///< With the wings that the effort keeps.
    Patch core; ///< The bright part.

    [[nodiscard]] Extent moved(const Abcd& way) const { return {all.moved(way), core.moved(way)}; }
    [[nodiscard]] Extent clipped(const Range& placesM) const;
};

/// What a block does to the light that arrives, as rays along that light's own wavefront find it.
class BlockScreen {
public:
    struct Along {
        bool acts = false;
        Range windowM;                ///< In which light passes.
        Range limitsM = Range::all(); ///< The same, where the block itself sets it.
        std::vector<double> edgesM;   ///< Those of the limits that are straight, sharp and lit.
        Range kicksRad, coreKicksRad;
        /// Where light that arrives at each of `enteringM` leaves. Both are empty if it stays in place.
        std::vector<double> enteringM, leavingM;
    };

    /// `withoutErrors` leaves out every departure from a perfect wavefront.
    BlockScreen(const Program& program, const Block& block, const PerAxis<Extent>& arriving, const Effort& effort,
                bool withoutErrors);

    /// The factors for cells with these centres along an axis, over that of a bright point.
    [[nodiscard]] std::vector<Cf> factorsAlong(int axis, const std::vector<double>& placesM) const;
    /// The same over both axes, with x along the rows.
    [[nodiscard]] Fields factors(const PerAxis<std::vector<double>>& placesM, const JobContext& job) const;

    bool passesLight = false;
    bool mixesAxes = false; ///< Its factor is no product of one along x and one along z.
    bool aberrates = false;
    double transmission = 0; ///< At the bright point.
    PerAxis<Wavefront> fronts;
    PerAxis<Along> along;

private:
    [[nodiscard]] std::vector<Probe> fan(int axis, const std::vector<double>& placesM) const;
    [[nodiscard]] std::complex<double> factorOf(const Probe& probe) const;
    [[nodiscard]] bool isLit(const Probe& probe) const;
    bool searchCoarsely(const Box& boxM, const PerAxis<Extent>& arriving);
    void findWindow(int axis, const Range& boxM, const Range& innerM);
    void measure(int axis, const Extent& inside);

    const Program& program_;
    const Block& block_;
    Effort effort_;
    bool withoutErrors_;
    double wavelengthM_;
    PerAxis<double> brightM_{};
    Probe bright_;
    PerAxis<Range> coarseSlopesRad_;
};

} // namespace skybeam::beamline::coherence

#pragma once

#include "compute/core/job.h"
#include "compute/radio/kernels/smoothing.h"

#include <cstdint>

namespace skybeam::radio {

/// A model of points and of round Gaussians, whose widths double from that of the beam. Each width lies on a lattice
/// as coarse as its Gaussians allow, so wide ones cost little.
///
/// Peaks are compared by how much their component lowers chi-square: the smoothed residual over the root of the beam
/// smoothed twice. That is in Jy/beam, has the image's noise under natural weighting, and needs no bias for any scale.
/// Only on an array as sparse as those of VLBI must a wider one be much better. There it would blur compact sources
/// together, and the data cannot undo the negative bowl that follows.
class ScaleSpace {
public:
    enum class Search { Anywhere, Nearby, WhereFound }; ///< Only a positive model has places nearby.

    /// Where a positive model may get new windows: nowhere, at clear peaks, or also at faint ones beside the old.
    enum class Growth { None, Peaks, Spreading };

    struct Descent {
        Search search = Search::Anywhere;
        double goalJy = 0;
        double gain = 0.1;
        int mostIterations = 0;
    };
    struct Tally {
        int iterations = 0;
        int positives = 0; ///< Of the components in places that had none.
        int negatives = 0;
    };

    struct Round {
        int iterations = 0;
        double deepestJy = 0;
    };

    /// The beam is as for a MinorCycle, and must outlive this. Centres lie within the mask, which is square.
    /// A positive model has only points, because wide components would take up the antennas' errors. None of them
    /// falls below 0, and a beam's width about each that a search finds counts as found.
    ScaleSpace(const Image<float>& beam, const Image<std::uint8_t>& mask, bool isPositive);

    [[nodiscard]] double peakJy(const Image<float>& residual, Search search) const;
    /// Moves flux from the residual into the model, until the peak is down to the goal.
    Tally descend(Image<float>& residual, const Descent& descent, const JobContext& job);
    /// One round of a positive model. New components must stand well above the residual's spread, and those that exist
    /// follow it closely, down to 0. But on a sparse array the spread may be only the sidelobes of the rest of a large
    /// source, which the model then reaches by spreading.
    Round improvePositive(Image<float>& residual, double thermalJy, Growth growth, const JobContext& job);
    /// Removes the parts of a positive model that are fainter than this share of its brightest, with their windows.
    void prune(double share);
    /// Lets the whole mask count as nearby.
    void trustMask() { nearby_ = layers_[0].anywhere; }
    /// In Jy per pixel.
    [[nodiscard]] Image<double> model() const;

private:
    struct Layer {
        double sigmaPx = 0;
        Lattice lattice;
        double response = 1;    ///< The smoothed residual that 1 Jy gives at its own place.
        Image<float> ownBeam;   ///< The beam smoothed twice, on the lattice, over that response.
        Image<float> imageBeam; ///< The beam smoothed once, on all pixels. It is made when it is first needed.
        Image<double> fluxesJy;
        Image<float> anywhere; ///< Eligible as in a PixelRun.
        Image<float> whereFound;
        bool isUsed = false;
    };
    struct Best {
        std::size_t layer = 0;
        double peakJy = 0;
        Image<float> smoothed; ///< Empty for the points.
    };

    [[nodiscard]] const Image<float>& eligibleIn(const Layer& layer, Search search) const {
        return search == Search::Anywhere ? layer.anywhere : search == Search::Nearby ? nearby_ : layer.whereFound;
    }
    void addLayer(double sigmaPx, const Image<std::uint8_t>& mask);
    [[nodiscard]] Best bestOf(const Image<float>& residual, Search search) const;
    void openWindow(int centreX, int centreY);
    void cleanLayer(const Best& best, Image<float>& residual, const Descent& descent, Tally& tally);
    const Image<float>& imageBeamOf(Layer& layer);

    const Image<float>& beam_;
    int size_;
    bool isPositive_;
    double beamPx_;
    double margin_; ///< The factor by which a peak must beat those of the narrower scales.
    std::vector<Layer> layers_;
    Image<float> nearby_; ///< Eligible, as in a Layer.
};

} // namespace skybeam::radio

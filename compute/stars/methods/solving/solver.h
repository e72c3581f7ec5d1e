#pragma once

#include "compute/stars/methods/solving/attitude_fit.h"
#include "compute/stars/methods/solving/detector.h"

namespace skybeam::stars {

/// Without a known scale, the field's width may lie between these.
inline constexpr double narrowestFieldDeg = 5, widestFieldDeg = 90;

/// What became of one picture.
struct Solution {
    std::vector<Detection> detections;
    std::optional<AttitudeFit> fit;
    double log10Odds = 0;
    bool wasTracked = false;
    double saturatedShare = 0;
    std::optional<int> clearCount; ///< As in `Detections`.
};

/// Finds the attitudes of one camera's pictures. Any thread may use it.
class Solver {
public:
    /// If the scale is not known, only the camera's size counts.
    Solver(const CatalogPtr& catalog, const CameraParams& camera, bool knowsScale, const Observer& observer,
           const DetectorParams& detector = {});

    /// The detections are in falling order of brightness. With an `expected` plate it tracks, and is lost in space only
    /// if that fails.
    [[nodiscard]] Solution solve(std::vector<Detection> detections, const JobContext& job = {},
                                 const Plate* expected = nullptr) const;
    /// If the usual detection finds too little, it also tries fainter, sharper, wider and trailed stars.
    [[nodiscard]] Solution solve(const Image<float>& picture, const JobContext& job = {},
                                 const Plate* expected = nullptr) const;

    /// Why a picture has no fit, and what to do about it.
    [[nodiscard]] Message whyUnsolved(const Solution& solution, const JobContext& job = {}) const;

    /// The camera with the fit's scale, and with the distortion that the fit has found or without it.
    [[nodiscard]] CameraParams cameraOf(const AttitudeFit& fit, bool addsDistortion) const;
    /// The camera components of what the fit puts on a pixel. A mirrored picture counts as swapped back.
    [[nodiscard]] Vec3 rayOf(const AttitudeFit& fit, Pixel pixel) const;
    [[nodiscard]] const StarIndex& index() const { return *index_; }
    [[nodiscard]] const Observer& observer() const { return observer_; }

private:
    std::shared_ptr<const StarIndex> index_;
    CameraParams params_;
    Camera camera_;
    bool knowsScale_;
    Observer observer_;
    DetectorParams detector_;
};

/// Follows a run of pictures, and expects each where the two before it point to.
class Tracker {
public:
    explicit Tracker(const Solver& solver) : solver_(solver) {}
    Solution next(const Image<float>& picture, const JobContext& job = {});

private:
    const Solver& solver_;
    std::optional<Plate> last_;
    Mat3 turn_; ///< From one picture to the next.
};

} // namespace skybeam::stars

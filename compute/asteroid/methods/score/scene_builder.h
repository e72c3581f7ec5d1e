#pragma once

#include "compute/asteroid/model/problem.h"
#include "compute/asteroid/model/scene.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/asteroid/model/spin.h"

#include <map>

namespace skybeam::asteroid {

/// The round trip of light.
inline constexpr double delayUsPerKm = 6.67128190396304;
/// Twice the speed of a point 1 km off an axis that turns 1 radian a day, over that of light, in Hz for each MHz.
inline constexpr double hzPerKmMhzRadPerDay = 7.72139109254982e-5;

enum class Flag { Diameters, Photo, DopplerScale, Pos, Radar, Image };
inline constexpr auto flagNames =
    std::to_array<std::string_view>({"BAD DIAMS", "BAD PHOTO", "BAD DOPSCALE", "BAD POS", "BAD RADAR", "BAD POSET"});

struct Flags {
    std::array<BadFlag, flagNames.size()> all;

    BadFlag& operator[](Flag flag) { return all[static_cast<int>(flag)]; }
    const BadFlag& operator[](Flag flag) const { return all[static_cast<int>(flag)]; }
    [[nodiscard]] int count() const;
};

/// Where one set's items lie in a Scene.
struct SetPlan {
    int firstFrame = 0;
    int firstView = 0; ///< Among the radar's, the lightcurves' or the cameras' views.
    int viewCount = 0;
    int firstSightline = 0;
    double dof = 0;
    std::vector<double> epochs; ///< At which a lightcurve is rendered, as Julian dates at the observer.
};

/// The sky grid, the surface and the scattering laws, without any observation.
Scene bareScene(const Problem& problem, Surface surface, Flags& flags);
/// Throws an InputError if a law has values for other facets than the model's.
void requireFacetCounts(const Model& model, const Topology& topology);

/// Turns problems that differ only in their parameters' values into scenes. It works out once what those cannot change.
class SceneBuilder {
public:
    /// Throws an InputError if the model, the observations and the options do not fit together.
    explicit SceneBuilder(const Problem& problem);

    /// `before` is an earlier scene of this builder, from which it takes what has not changed.
    [[nodiscard]] Scene build(const Problem& problem, Flags& flags, const Scene* before = nullptr);

    [[nodiscard]] const SurfaceBuilder& surfaces() const { return surfaces_; }
    [[nodiscard]] const std::vector<SetPlan>& plans() const { return plans_; }
    [[nodiscard]] const std::vector<Sightline>& sightlines() const { return sightlines_; }
    [[nodiscard]] double dof() const { return dof_; }

private:
    void planFrames(const Problem& problem, const DataSet& set, SetPlan& plan, Measurements& measurements);
    void addViews(const Problem& problem, int setIndex, Scene& scene, Flags& flags) const;
    void addSpreads(const Observations& observations, Scene& scene);

    SurfaceBuilder surfaces_;
    std::vector<SetPlan> plans_;
    std::vector<Sightline> sightlines_;
    std::vector<FrameLayout> frames_;
    std::shared_ptr<const Measurements> measurements_;
    double dof_ = 0;
    double radarDof_ = 0;
    double imageDof_ = 0;
    std::vector<double> spinValues_; ///< Those for which `turns_` holds.
    std::vector<Turn> turns_;
    std::map<int, std::pair<double, Image<float>>> spreads_; ///< By frame, with the blur that each was made for.
};

} // namespace skybeam::asteroid

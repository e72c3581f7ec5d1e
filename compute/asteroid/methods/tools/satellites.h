#pragma once

#include "compute/asteroid/methods/score/result.h"
#include "compute/asteroid/model/kepler.h"

namespace skybeam::asteroid {

struct Satellite {
    Model model;
    KeplerOrbit orbit;
};

/// A primary and its satellites, each with its own shape, laws and spin, which hide and shade each other.
class BodySystem {
public:
    /// With `hasReflex` all move about the centre of bodies of equal density. Otherwise the primary stays on the
    /// ephemeris. The sky grid is widened, at the same size of pixel, until it holds them all.
    BodySystem(Problem primary, const std::vector<Satellite>& satellites, bool hasReflex);

    /// It has no penalties, and its scene is that of the primary alone.
    [[nodiscard]] Result evaluate(const JobContext& job) const;
    /// The cosine of incidence on the sky grid, for one of the radar's or the cameras' views.
    [[nodiscard]] Image<float> skyOf(SetKind kind, int view) const;
    [[nodiscard]] double volumeKm3() const { return volumeKm3_; }

private:
    class SystemRenderer;
    struct Drawn;
    /// The kinds of view that a scene lists apart.
    enum Sight { Radar, Curve, Camera };
    struct Member {
        Scene scene;
        std::array<std::vector<OrbitState>, 3> states; ///< In each view of each sight, along the observer's axes.
    };

    void placeMembers(const SceneBuilder& scenes, const std::vector<Satellite>& satellites,
                      const std::vector<double>& shares);
    [[nodiscard]] Drawn draw(Sight sight, int view) const;

    Problem primary_;
    std::vector<Member> members_;
    std::vector<double> columnsPerKmPerDay_; ///< Of each radar view, for a speed toward the observer.
    double volumeKm3_ = 0;
};

} // namespace skybeam::asteroid

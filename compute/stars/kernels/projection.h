#pragma once

#include "compute/stars/model/catalog.h"
#include "compute/stars/model/geometry/camera.h"
#include "compute/stars/model/spot.h"

namespace skybeam::stars {

/// What takes a catalogue's stars to the sensor at one instant.
struct Projection {
    Camera camera;
    Mat3 attitude;
    double epochYr = standardEpochYr;
    Vec3 velocityOverC;
    double marginPx = 0; ///< Stars so far outside the sensor still light it.
    float faintestMag = 0;
    double electronsAtZero = 0; ///< From a star of magnitude 0 on the boresight.

    /// In camera components, and only nearly of unit length.
    [[nodiscard]] Vec3 seen(const Star& star) const {
        return attitude * (velocityOverC == Vec3{} ? star.at(epochYr) : unit(star.at(epochYr)) + velocityOverC);
    }
};

/// What a star's electrons gain by its colour, at even steps of B-V. It is linear between them, and level beyond.
inline constexpr int colourSteps = 15;
inline constexpr float bluestColour = -0.4F, colourStep = 0.2F;
using ColourGains = std::array<float, colourSteps>;
inline constexpr float sunsColour = 0.65F; ///< Also for the planets, and for stars without a colour.

/// All that decides which spots a catalogue gives to a camera that stands still.
struct SteadySky {
    CatalogPtr catalog;
    Projection projection;
    double radiusRad = 0;          ///< No star farther from the boresight is seen.
    std::vector<StarRange> ranges; ///< What `Catalog::near` gives for that cone.
    std::optional<ColourGains> colourGains;
};

/// Appends the stars of the range that light the sensor. It is `seen` and `Camera::project`, in vectors.
void projectSteadily(const Projection& projection, std::span<const Star> stars, const StarRange& range,
                     std::vector<Spot>& spots);

} // namespace skybeam::stars

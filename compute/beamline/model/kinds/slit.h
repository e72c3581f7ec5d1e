#pragma once

#include "compute/beamline/model/kinds/surface.h"

namespace skybeam::beamline {

enum class Opening { Open, Rectangle, Ellipse, Polygons };

/// An aperture and a foil. It is an element of its own, or stands before or after another.
struct Screen {
    bool before = false;
    double distanceM = 0;
    Opening opening = Opening::Rectangle;
    bool blocks = false;
    double widthUm = 500, heightUm = 500, centreXUm = 0, centreZUm = 0;
    std::filesystem::path polygonFile;
    std::string polygonsUm;
    bool absorbs = false;
    Material material;
    double thicknessUm = 100;

    bool operator==(const Screen&) const = default;
};

/// It only turns the frame.
struct Empty {
    Passage passage;
    /// Something of another program that would change the beam here. The element must be taken out of the beam.
    std::string standsFor;
    bool diffracts = false; ///< It stands for a diffraction, which waves have and rays lack.

    auto parts() { return std::tie(passage); }
    bool operator==(const Empty&) const = default;
};

Fields<Screen> slitFields();
Fields<Empty> emptyFields();
const Schema<Screen>& screenSchema();

} // namespace skybeam::beamline

#pragma once

#include "compute/measure/grid.h"
#include "compute/radio/methods/imaging/imager.h"
#include "viewers/image/image_view.h"

// What a published map has on top of its picture.
namespace skybeam::radio {

/// What the measuring layer needs to know of a map beyond its picture.
struct MapPlace {
    SkyFrame frame;
    LonLat centre;
    std::optional<Beam> beam;

    void describe(measure::Grid& grid, bool isRestored) const;
};
MapPlace mapPlaceOf(const ImagingResult& result);

/// The half-power ellipse, in the lower left corner.
void paintBeam(QPainter& painter, const QTransform& pixelToScreen, const Beam& beam, const ImagingParams& imaging);

/// The electric vectors wherever the polarised intensity is above four times the noise. Their length follows it.
void paintVectors(QPainter& painter, const QTransform& pixelToScreen, const Image<float>& q, const Image<float>& u);

/// With the prefix that suits its size.
QString fluxText(double jy, int digits);

} // namespace skybeam::radio

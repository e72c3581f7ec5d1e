#pragma once

#include "compute/asteroid/methods/score/result.h"
#include "compute/device/picture.h"

// A result as pictures and curves with physical axes.
namespace skybeam::asteroid {

enum class Layer { Observed, Modelled, Residual };

/// In standard deviations of the noise, with NaN where the mask is 0. The axes start at the centre of mass as the
/// ephemeris has it.
Picture framePicture(const Result& result, Place place, Layer layer);
/// The same without cropping. The observed layer also shows what the mask hides.
Picture wholeFramePicture(const Result& result, Place place, Layer layer);
/// All delay-Doppler frames and optical images side by side, in reading order.
Picture contactSheet(const Result& result, Layer layer);
/// The plane of the sky for the same frames or, if there are none, for each spectrum and lightcurve.
Picture skySheet(const Result& result);

/// Of a frame's main view, or of a lightcurve's epoch, among the scene's views of its kind.
int viewIndex(const Result& result, Place place);

/// From the body to west, north and toward the observer.
Mat3 skyAxes(const Result& result, Place place);
/// The model on the plane of the sky, north up and east to the left: the cosine of the angle at which the radar, or for
/// optical data the Sun, lights it.
Picture skyPicture(const Result& result, Place place);

/// The model from the direction of `options.view`, with the z axis upward, from 0 for black to 1 for white.
Picture viewPicture(const Problem& problem);

/// Over longitude and latitude on the body, the value of the place that lies most nearly in each direction.
Picture surfaceMap(const std::vector<Vec3>& placesKm, const std::vector<double>& values, const Message& label,
                   const std::string& symbol);

/// A point of the sky grid, from its centre, and the facet there.
struct EchoSource {
    int i = 0, j = 0;
    int facet = 0;
};
/// The points whose echoes or light fall within about one cell of this one of a cropped frame.
std::vector<EchoSource> sourcesOfEcho(const Result& result, Place place, int column, int row);

/// For each facet, whether it is ever turned toward the radar, or toward both a telescope and the Sun.
std::vector<bool> facesAnObserver(const Scene& scene);

struct Curves {
    std::vector<double> x;
    std::vector<double> observed;
    std::vector<double> modelled;
};
/// Standard deviations against Hz.
Curves spectrumOf(const Result& result, Place place);
/// Magnitudes against the Julian date at the asteroid.
Curves lightcurveOf(const Result& result, int set);

} // namespace skybeam::asteroid

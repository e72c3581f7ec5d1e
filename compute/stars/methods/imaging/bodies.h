#pragma once

#include "compute/stars/methods/imaging/scene.h"

// The Sun, the Moon, the Earth and the planets in a frame. Without surroundings, or with the bodies switched off, the
// functions that take a setup find nothing.
namespace skybeam::stars {

std::vector<Star> planetsOf(const Setup& setup, const View& view);

bool mayShowDisc(const Setup& setup, const View& view);

/// Takes out the stars that a disc hides.
void hideBehindDiscs(const Setup& setup, const View& view, Scene& scene);

/// The light of the discs that are in the picture. It is neither blurred nor smeared.
std::vector<Deposit> discsOf(const Setup& setup, const View& view, const JobContext& job);

/// In each pixel: what the baffle lets through of all three, spread evenly.
double strayElectronsOf(const Setup& setup, const View& view);

/// Angles from the boresight. That to the Earth's limb is negative within its disc, and 180 without an orbit.
struct BodyAngles {
    double sunDeg = 180, earthLimbDeg = 180, moonDeg = 180;
    bool isSunHidden = false, isMoonHidden = false;
};
BodyAngles bodyAngles(const Surroundings& around, const Vec3& boresight);

} // namespace skybeam::stars

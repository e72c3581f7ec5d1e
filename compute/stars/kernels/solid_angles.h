#pragma once

namespace skybeam::stars {

class Camera;
struct Pixel;

/// How much sky each pixel sees, over what the pixel at the principal point sees. A pinhole's pixels see less by the
/// cube of the cosine of their angle from the axis. A polynomial in the square of the radius holds what a fisheye or
/// the radial distortion makes of that, and a slope holds the tangential distortion. As it is made, it is 1 everywhere.
struct SolidAngles {
    static constexpr int terms = 7;

    float axisXPx = 0, axisYPx = 0;
    float columnsPerRow = 1;  ///< Brings a distance down a column to the scale of a row.
    float tangent2PerPx2 = 0; ///< 0 for a fisheye.
    float variablePerPx2 = 0; ///< The polynomial's variable rises from -1 on the axis, and stops at 1.
    float slopeXPerPx = 0, slopeYPerPx = 0;
    float coefficients[terms] = {1}; ///< The constant first.

    [[nodiscard]] double at(const Pixel& pixel) const;
};

SolidAngles solidAnglesOf(const Camera& camera);

/// The solid angle of the pixel at the principal point.
double axialSteradians(const Camera& camera);

} // namespace skybeam::stars

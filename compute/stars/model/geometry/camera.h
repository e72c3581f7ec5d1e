#pragma once

#include "compute/stars/model/geometry/attitude.h"

#include <optional>

namespace skybeam::stars {

enum class ScaleFrom { FieldOfView, FocalLength, Pixels };

/// A pinhole puts a star at the tangent of its angle from the axis, and a fisheye at the angle itself.
enum class Lens { Pinhole, Fisheye };

/// OpenCV's coefficients, in its order. They act on the ideal position in units of the focal length. A pinhole's radius
/// is multiplied by (1 + k1 r^2 + k2 r^4 + k3 r^6) / (1 + k4 r^2 + k5 r^4 + k6 r^6). A fisheye has only k1 to k4, which
/// multiply it by 1 + k1 r^2 + k2 r^4 + k3 r^6 + k4 r^8.
struct Distortion {
    double k1 = 0, k2 = 0, p1 = 0, p2 = 0, k3 = 0, k4 = 0, k5 = 0, k6 = 0;
    bool operator==(const Distortion&) const = default;
};

/// In magnitude. The same distortion in pixels takes far larger coefficients in a telescope's field than in a
/// tracker's.
inline constexpr Distortion largestDistortion{1e6, 1e12, 1e3, 1e3, 1e18, 1e6, 1e12, 1e18};

struct CameraParams {
    int widthPx = 1024;
    int heightPx = 0; ///< 0 for a square.
    ScaleFrom scaleFrom = ScaleFrom::FieldOfView;
    double fovDeg = 12;
    double focalLengthMm = 50;
    double pixelPitchUm = 10;
    Distortion distortion;
    double vignetting = 0;
    Lens lens = Lens::Pinhole;
    double focalLengthPx = 5000;
    double aspect = 1;               ///< The focal length down a column over that along a row.
    double axisXPx = 0, axisYPx = 0; ///< The principal point, from the middle of the sensor.
    bool operator==(const CameraParams&) const = default;
};

/// (0, 0) is the centre of the top-left pixel.
struct Pixel {
    double x = 0, y = 0;
};

/// OpenCV's camera, between camera components and pixels.
class Camera {
public:
    Camera() : Camera(CameraParams{}) {}
    /// Throws an InputError if the distortion folds the picture over itself, in more than its corners.
    explicit Camera(const CameraParams& params);
    /// For a step of a fit, which may pass through such a lens.
    static Camera unchecked(const CameraParams& params) { return {params, false}; }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] double focalLengthPx() const { return focalLengthPx_; }
    [[nodiscard]] double aspect() const { return aspect_; }
    [[nodiscard]] Lens lens() const { return lens_; }
    [[nodiscard]] double fovDeg() const;
    /// Where the boresight lands.
    [[nodiscard]] const Pixel& principalPoint() const { return principalPoint_; }
    [[nodiscard]] Pixel centre() const { return {(width_ - 1) / 2.0, (height_ - 1) / 2.0}; }
    [[nodiscard]] const Distortion& distortion() const { return distortion_; }
    /// In focal lengths, where the distortion turns back.
    [[nodiscard]] double foldRadiusSquared() const { return foldRadiusSquared_; }
    /// Whether a pinhole's distortion turns back before a corner of the sensor, as many a calibration does.
    [[nodiscard]] bool missesCorners() const;
    /// Whether a pixel lies well inside the place where the distortion turns back.
    [[nodiscard]] bool isFarFromFold(const Pixel& pixel) const;

    /// Nothing for a direction behind the camera, or so far out that the distortion turns back.
    [[nodiscard]] std::optional<Pixel> project(const Vec3& seen) const {
        const bool isPinhole = lens_ == Lens::Pinhole;
        if (isPinhole && !(seen.z > 1e-9)) return std::nullopt;
        const double scale = isPinhole ? 1 / seen.z : anglePerSine(seen);
        Pixel point{seen.x * scale, seen.y * scale};
        if (!(point.x * point.x + point.y * point.y <= foldRadiusSquared_)) return std::nullopt;
        if (isDistorted_) point = distorted(point);
        return Pixel{principalPoint_.x + focalLengthPx_ * point.x,
                     principalPoint_.y + focalLengthPx_ * aspect_ * point.y};
    }
    /// The unit vector that lands on a pixel. Beyond the reach of the distortion, the pinhole's.
    [[nodiscard]] Vec3 unproject(const Pixel& pixel) const;

    /// Whether the point lies on the sensor, or within a margin around it.
    [[nodiscard]] bool contains(const Pixel& pixel, double marginPx = 0) const {
        return std::abs(pixel.x - centre().x) < width_ / 2.0 + marginPx &&
               std::abs(pixel.y - centre().y) < height_ / 2.0 + marginPx;
    }
    /// The largest angle from the boresight that lands within the margin.
    [[nodiscard]] double reachRad(double marginPx) const;

    /// The lens passes 1 - this times the square of the distance in pixels from the centre.
    [[nodiscard]] double vignettingPerPx2() const { return vignettingPerPx2_; }
    [[nodiscard]] double throughput(const Pixel& pixel) const {
        const double x = pixel.x - centre().x, y = pixel.y - centre().y;
        const double share = 1 - vignettingPerPx2_ * (x * x + y * y);
        return share > 0 ? share : 0;
    }

private:
    Camera(const CameraParams& params, bool isChecked);

    [[nodiscard]] static double anglePerSine(const Vec3& seen) {
        const double across = std::sqrt(seen.x * seen.x + seen.y * seen.y);
        return across > 0 ? std::atan2(across, seen.z) / across : seen.z > 0 ? 0 : NAN;
    }
    [[nodiscard]] double radialFactor(double r2) const {
        const Distortion& d = distortion_;
        if (lens_ == Lens::Fisheye) return 1 + r2 * (d.k1 + r2 * (d.k2 + r2 * (d.k3 + r2 * d.k4)));
        return (1 + r2 * (d.k1 + r2 * (d.k2 + r2 * d.k3))) / (1 + r2 * (d.k4 + r2 * (d.k5 + r2 * d.k6)));
    }
    [[nodiscard]] double findFold() const;
    [[nodiscard]] Pixel distorted(const Pixel& ideal) const {
        const auto [x, y] = ideal;
        const double p1 = distortion_.p1, p2 = distortion_.p2;
        const double r2 = x * x + y * y;
        const double radial = radialFactor(r2);
        return {x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x),
                y * radial + p1 * (r2 + 2 * y * y) + 2 * p2 * x * y};
    }
    [[nodiscard]] Pixel inFocalLengths(const Pixel& pixel) const;
    [[nodiscard]] std::optional<Pixel> undistorted(const Pixel& target) const;

    int width_;
    int height_;
    Lens lens_;
    double focalLengthPx_;
    double aspect_;
    Pixel principalPoint_;
    Distortion distortion_;
    bool isDistorted_;
    double foldRadiusSquared_ = INFINITY;
    double vignettingPerPx2_;
};

/// Multiplies the focal length, within the range of the parameter that gives it.
void magnify(CameraParams& params, double factor);

/// Sets the focal length through whichever parameter gives it.
void setFocalLength(CameraParams& params, double focalLengthPx);

/// The attitude after the shortest turn that brings what is seen in camera direction `from` to `to`.
Mat3 slewed(const Mat3& attitude, const Vec3& from, const Vec3& to);

} // namespace skybeam::stars

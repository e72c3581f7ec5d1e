#include "compute/stars/model/geometry/camera.h"

#include "compute/core/constants.h"
#include "compute/core/error.h"

#include <algorithm>
#include <vector>

namespace skybeam::stars {
namespace {

double focalLengthOf(const CameraParams& params) {
    if (params.scaleFrom == ScaleFrom::Pixels) return params.focalLengthPx;
    if (params.scaleFrom == ScaleFrom::FocalLength) return 1000 * params.focalLengthMm / params.pixelPitchUm;
    const double halfRad = params.fovDeg * radPerDeg / 2;
    return params.widthPx / 2.0 / (params.lens == Lens::Pinhole ? std::tan(halfRad) : halfRad);
}

/// A fisheye has no use for the others.
Distortion distortionInUse(const CameraParams& params) {
    const Distortion& all = params.distortion;
    return params.lens == Lens::Pinhole ? all : Distortion{.k1 = all.k1, .k2 = all.k2, .k3 = all.k3, .k4 = all.k4};
}

/// The corners and the middles of the sides.
std::vector<Pixel> outline(const Camera& camera, double marginPx) {
    std::vector<Pixel> points;
    for (const int across : {-1, 0, 1})
        for (const int down : {-1, 0, 1})
            if (across != 0 || down != 0)
                points.push_back({camera.centre().x + across * (camera.width() / 2.0 + marginPx),
                                  camera.centre().y + down * (camera.height() / 2.0 + marginPx)});
    return points;
}

} // namespace

Camera::Camera(const CameraParams& params) : Camera(params, true) {}

Camera::Camera(const CameraParams& params, bool isChecked)
    : width_(params.widthPx),
      height_(params.heightPx > 0 ? params.heightPx : params.widthPx),
      lens_(params.lens),
      focalLengthPx_(focalLengthOf(params)),
      aspect_(params.aspect),
      principalPoint_{centre().x + params.axisXPx, centre().y + params.axisYPx},
      distortion_(distortionInUse(params)),
      isDistorted_(distortion_ != Distortion{}),
      vignettingPerPx2_(4 * params.vignetting / (1.0 * width_ * width_ + 1.0 * height_ * height_)) {
    if (!isChecked) return;
    foldRadiusSquared_ = findFold();
    if (lens_ == Lens::Fisheye) return; // Its circle may well end within the sensor.
    for (const Pixel& point : outline(*this, 0))
        if ((point.x == centre().x || point.y == centre().y) && !undistorted(inFocalLengths(point)))
            throw InputError(TEXT("the distortion folds the picture over itself before its edge; make camera.k1, k2, "
                                  "p1 and p2 smaller, or narrow the field of view"));
}

bool Camera::missesCorners() const {
    return lens_ == Lens::Pinhole && std::ranges::any_of(outline(*this, 0), [&](const Pixel& point) {
               return !undistorted(inFocalLengths(point));
           });
}

bool Camera::isFarFromFold(const Pixel& pixel) const {
    const auto ideal = undistorted(inFocalLengths(pixel));
    return ideal && ideal->x * ideal->x + ideal->y * ideal->y < 0.65 * foldRadiusSquared_;
}

/// Walks outward until the distorted radius stops growing, as it also does beyond a pole of the rational model.
double Camera::findFold() const {
    const double farthest = lens_ == Lens::Fisheye ? 0.99 * pi : INFINITY;
    if (!isDistorted_) return farthest * farthest;
    constexpr double step = 1.02;
    double radius = 0.02 * std::min(1.0, width_ / focalLengthPx_), reached = 0;
    while (radius < std::min(farthest, 1e3)) {
        const double next = radius * radialFactor(radius * radius);
        if (!(next > reached)) return std::pow(radius / step, 2);
        reached = next;
        radius *= step;
    }
    return radius * radius;
}

double Camera::fovDeg() const {
    const double half = width_ / 2.0 / focalLengthPx_;
    return 2 * (lens_ == Lens::Pinhole ? std::atan(half) : half) / radPerDeg;
}

Pixel Camera::inFocalLengths(const Pixel& pixel) const {
    return {(pixel.x - principalPoint_.x) / focalLengthPx_, (pixel.y - principalPoint_.y) / (focalLengthPx_ * aspect_)};
}

std::optional<Pixel> Camera::undistorted(const Pixel& target) const {
    if (!isDistorted_) return target;
    const double p1 = distortion_.p1, p2 = distortion_.p2;
    const double tolerance2 = 1e-28 * (target.x * target.x + target.y * target.y);
    Pixel ideal = target;
    for (int step = 0; step < 50; ++step) { // Newton's method.
        const auto [x, y] = ideal;
        const double r2 = x * x + y * y;
        const Pixel reached = distorted(ideal);
        const double missX = reached.x - target.x, missY = reached.y - target.y;
        const double radial = radialFactor(r2);
        const double growth = r2 > 0 ? 2e6 * (radialFactor(r2 * (1 + 1e-6)) - radial) / r2 : 0;
        const double xByX = radial + growth * x * x + 2 * p1 * y + 6 * p2 * x;
        const double yByY = radial + growth * y * y + 6 * p1 * y + 2 * p2 * x;
        const double mixed = growth * x * y + 2 * p1 * x + 2 * p2 * y;
        const double determinant = xByX * yByY - mixed * mixed;
        if (missX * missX + missY * missY <= tolerance2)
            return determinant > 0 && r2 <= foldRadiusSquared_ ? std::optional(ideal) : std::nullopt;
        ideal = {x - (yByY * missX - mixed * missY) / determinant, y - (xByX * missY - mixed * missX) / determinant};
    }
    return std::nullopt;
}

Vec3 Camera::unproject(const Pixel& pixel) const {
    const Pixel target = inFocalLengths(pixel);
    const Pixel ideal = undistorted(target).value_or(target);
    if (lens_ == Lens::Pinhole) return unit({ideal.x, ideal.y, 1});
    const double angleRad = std::min(std::hypot(ideal.x, ideal.y), pi);
    return std::sin(angleRad) * unit({ideal.x, ideal.y, 0}) + Vec3{0, 0, std::cos(angleRad)};
}

double Camera::reachRad(double marginPx) const {
    double radius = 0;
    for (const Pixel& point : outline(*this, marginPx)) {
        const auto ideal = undistorted(inFocalLengths(point));
        radius = std::max(radius, ideal ? std::hypot(ideal->x, ideal->y) : std::sqrt(foldRadiusSquared_));
    }
    return lens_ == Lens::Pinhole ? std::atan(radius) : std::min(radius, pi);
}

void setFocalLength(CameraParams& params, double focalLengthPx) {
    const double half = params.widthPx / 2.0 / focalLengthPx;
    if (params.scaleFrom == ScaleFrom::Pixels)
        params.focalLengthPx = std::clamp(focalLengthPx, 1.0, 1e10);
    else if (params.scaleFrom == ScaleFrom::FocalLength)
        params.focalLengthMm = std::clamp(focalLengthPx * params.pixelPitchUm / 1000, 0.1, 1e6);
    else
        params.fovDeg =
            std::clamp(2 * (params.lens == Lens::Pinhole ? std::atan(half) : half) / radPerDeg, 1e-4, 170.0);
}

void magnify(CameraParams& params, double factor) {
    setFocalLength(params, factor * focalLengthOf(params));
}

Mat3 slewed(const Mat3& attitude, const Vec3& from, const Vec3& to) {
    const Vec3 axis = cross(to, from); // The camera turns against the picture.
    if (norm(axis) == 0) return attitude;
    return turnMatrix(angleBetweenRad(from, to) * unit(axis)) * attitude;
}

} // namespace skybeam::stars

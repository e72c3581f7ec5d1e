#include "compute/stars/model/geometry/attitude.h"

#include "compute/core/constants.h"

#include <algorithm>
#include <array>

namespace skybeam::stars {

LocalAxes localAxes(const SkyPosition& position) {
    const double sinRa = std::sin(position.raDeg * radPerDeg);
    const double cosRa = std::cos(position.raDeg * radPerDeg);
    const double sinDec = std::sin(position.decDeg * radPerDeg);
    const double cosDec = std::cos(position.decDeg * radPerDeg);
    return {{cosDec * cosRa, cosDec * sinRa, sinDec}, {-sinRa, cosRa, 0}, {-sinDec * cosRa, -sinDec * sinRa, cosDec}};
}

Vec3 direction(const SkyPosition& position) {
    return localAxes(position).outward;
}

SkyPosition skyPosition(const Vec3& direction) {
    const double equatorial = std::sqrt(direction.x * direction.x + direction.y * direction.y);
    return {wrappedDeg(std::atan2(direction.y, direction.x) / radPerDeg),
            std::atan2(direction.z, equatorial) / radPerDeg};
}

Mat3 attitudeOf(const Pointing& pointing) {
    const auto [outward, east, north] = localAxes({pointing.raDeg, pointing.decDeg});
    const double sinRoll = std::sin(pointing.rollDeg * radPerDeg);
    const double cosRoll = std::cos(pointing.rollDeg * radPerDeg);
    return {sinRoll * north - cosRoll * east, -sinRoll * east - cosRoll * north, outward};
}

Pointing pointingOf(const Mat3& attitude) {
    // At a pole RA is arbitrary, and the roll, measured from that RA's north, makes up for it.
    const SkyPosition boresight = skyPosition(attitude.z);
    const LocalAxes axes = localAxes(boresight);
    return {boresight.raDeg, boresight.decDeg,
            wrappedDeg(std::atan2(-dot(attitude.y, axes.east), -dot(attitude.y, axes.north)) / radPerDeg)};
}

double length(const Quaternion& q) {
    return std::sqrt(dot(q.v, q.v) + q.w * q.w);
}

Mat3 attitudeOf(const Quaternion& q) {
    const double norm = length(q);
    const double x = q.v.x / norm, y = q.v.y / norm, z = q.v.z / norm, w = q.w / norm;
    const double diagonal = w * w - x * x - y * y - z * z;
    return {{diagonal + 2 * x * x, 2 * (x * y + w * z), 2 * (x * z - w * y)},
            {2 * (x * y - w * z), diagonal + 2 * y * y, 2 * (y * z + w * x)},
            {2 * (x * z + w * y), 2 * (y * z - w * x), diagonal + 2 * z * z}};
}

Quaternion quaternionOf(const Mat3& attitude) {
    // Each candidate is the quaternion times four of one of its components. The longest has lost the fewest digits.
    const auto& [x, y, z] = attitude;
    const std::array<Quaternion, 4> candidates{{{{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x}, y.z - z.y},
                                                {{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y}, z.x - x.z},
                                                {{x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z}, x.y - y.x},
                                                {{y.z - z.y, z.x - x.z, x.y - y.x}, 1 + x.x + y.y + z.z}}};
    const Quaternion best = std::ranges::max(candidates, {}, [](const Quaternion& q) { return length(q); });
    const double scale = (best.w < 0 ? -1 : 1) / length(best);
    return {scale * best.v, scale * best.w};
}

Mat3 turnMatrix(const Vec3& turnRad) {
    const double angleRad = norm(turnRad);
    if (angleRad == 0) return {};
    return attitudeOf(Quaternion{(std::sin(angleRad / 2) / angleRad) * turnRad, std::cos(angleRad / 2)});
}

Vec3 turnBetween(const Mat3& from, const Mat3& to) {
    const Quaternion q = quaternionOf(to * transposed(from));
    const double sinHalf = norm(q.v);
    return sinHalf == 0 ? Vec3{} : (2 * std::atan2(sinHalf, q.w) / sinHalf) * q.v;
}

} // namespace skybeam::stars

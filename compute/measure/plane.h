#pragma once

#include "compute/core/constants.h"

#include <cmath>

namespace skybeam::measure {

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

inline Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
inline Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
inline Point operator*(double k, Point a) {
    return {k * a.x, k * a.y};
}
inline double lengthOf(Point a) {
    return std::hypot(a.x, a.y);
}
/// From the x axis towards the y axis.
inline double angleDegOf(Point a) {
    return std::atan2(a.y, a.x) / radPerDeg;
}

/// A matrix by its columns, which are the images of the two unit vectors.
struct Mat2 {
    Point x{1, 0};
    Point y{0, 1};

    static Mat2 scaling(double alongX, double alongY) { return {{alongX, 0}, {0, alongY}}; }
    /// Quarter turns are exact, so that an upright box has no edge that is nearly straight.
    static Mat2 rotation(double deg) {
        Point turned{std::cos(deg * radPerDeg), std::sin(deg * radPerDeg)};
        if (std::fmod(deg, 90) == 0) turned = {std::round(turned.x), std::round(turned.y)};
        return {turned, {-turned.y, turned.x}};
    }

    [[nodiscard]] double determinant() const { return x.x * y.y - y.x * x.y; }
    /// The factor by which it changes lengths, on average.
    [[nodiscard]] double scale() const { return std::sqrt(std::abs(determinant())); }
    [[nodiscard]] Mat2 inverse() const {
        const double k = 1 / determinant();
        return {k * Point{y.y, -x.y}, k * Point{-y.x, x.x}};
    }
    [[nodiscard]] Mat2 transposed() const { return {{x.x, y.x}, {x.y, y.y}}; }
};

inline Point operator*(const Mat2& m, Point p) {
    return p.x * m.x + p.y * m.y;
}
inline Mat2 operator*(const Mat2& a, const Mat2& b) {
    return {a * b.x, a * b.y};
}
inline Mat2 operator*(double k, const Mat2& m) {
    return {k * m.x, k * m.y};
}

} // namespace skybeam::measure

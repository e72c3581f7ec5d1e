#pragma once

#include <cmath>

namespace skybeam::stars {

struct Vector {
    double x = 0, y = 0, z = 0;
    bool operator==(const Vector&) const = default;
};

inline Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vector operator-(const Vector& a, const Vector& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vector operator*(double factor, const Vector& a) {
    return {factor * a.x, factor * a.y, factor * a.z};
}
inline double dot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vector cross(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(const Vector& a) {
    return std::sqrt(dot(a, a));
}
inline Vector normalised(const Vector& a) {
    return (1 / length(a)) * a;
}
inline double angleBetweenRad(const Vector& a, const Vector& b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

/// A matrix by its rows.
struct Matrix {
    Vector x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};
};

inline Vector operator*(const Matrix& m, const Vector& a) {
    return {dot(m.x, a), dot(m.y, a), dot(m.z, a)};
}
inline Matrix transposed(const Matrix& m) {
    return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}
inline Matrix operator*(const Matrix& a, const Matrix& b) {
    const Matrix columns = transposed(b);
    return {columns * a.x, columns * a.y, columns * a.z};
}

} // namespace skybeam::stars

#pragma once

// The lanes wrapper with one lane. Include lanes-inl.h, not this. lanes_vector-inl.h documents the functions.

#include "compute/core/constants.h"
#include "compute/core/span.h"

#include <cmath>
#include <cstring>

#define SKYBEAM_LANES scalar
#define SKYBEAM_LANES_BEGIN
#define SKYBEAM_LANES_END
#define LANES_FUNCTION HOST_DEVICE inline

namespace skybeam::lanes::scalar {

template <class T>
using Pack = T;
template <class T>
using Mask = bool;
using Doubles = double;
using Floats = float;
using Words = std::uint64_t;

template <class T>
inline constexpr int laneCount = 1;

using std::abs;
using std::atan2;
using std::ceil;
using std::exp;
using std::floor;
using std::log;
using std::sqrt;

template <class T>
LANES_FUNCTION T load(const T* from) {
    return *from;
}
template <class T>
LANES_FUNCTION void store(T value, T* to) {
    *to = value;
}
template <class T>
LANES_FUNCTION T loadFirst(const T* from, std::int64_t count) {
    return count > 0 ? *from : T{};
}
template <class T>
LANES_FUNCTION void storeFirst(T value, T* to, std::int64_t count) {
    if (count > 0) *to = value;
}
template <class T>
LANES_FUNCTION T iota(T first) {
    return first;
}
template <class T>
LANES_FUNCTION T gather(const T* table, T index) {
    return table[static_cast<int>(index)];
}

template <class T>
LANES_FUNCTION T select(bool condition, T yes, std::type_identity_t<T> no) {
    return condition ? yes : no;
}
LANES_FUNCTION bool any(bool condition) {
    return condition;
}
LANES_FUNCTION bool all(bool condition) {
    return condition;
}
template <class T>
LANES_FUNCTION T sumOfLanes(T value) {
    return value;
}

template <class T>
LANES_FUNCTION T min(T a, std::type_identity_t<T> b) {
    return b < a ? b : a;
}
template <class T>
LANES_FUNCTION T max(T a, std::type_identity_t<T> b) {
    return a < b ? b : a;
}
template <class T>
LANES_FUNCTION T mulAdd(T a, std::type_identity_t<T> b, std::type_identity_t<T> c) {
    return a * b + c;
}
template <class T>
LANES_FUNCTION T roundToEven(T value) {
    return std::rint(value);
}
template <class T>
LANES_FUNCTION T copySign(T magnitude, std::type_identity_t<T> sign) {
    return std::copysign(magnitude, sign);
}

template <class T>
LANES_FUNCTION void sinCos(T rad, T& sine, T& cosine) {
    sine = std::sin(rad);
    cosine = std::cos(rad);
}
template <class T>
LANES_FUNCTION void sinCosTurns(T turns, T& sine, T& cosine) {
    sinCos((turns - std::rint(turns)) * static_cast<T>(twoPi), sine, cosine);
}

LANES_FUNCTION Words multiplyLowHalves(Words a, Words b) {
    return (a & 0xFFFFFFFFU) * (b & 0xFFFFFFFFU);
}
LANES_FUNCTION Doubles bitsAsDoubles(Words bits) {
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

} // namespace skybeam::lanes::scalar

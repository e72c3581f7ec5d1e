#pragma once

#include "compute/core/span.h"

#include <cmath>

namespace skybeam::stars {

/// A number as the sum of two floats, which hold 14 digits (Dekker 1971). Most cards are several times quicker with
/// these than with doubles. A sum errs in the last digit of its larger term.
struct FloatPair {
    float high = 0, low = 0;
};

inline FloatPair pairOf(double value) {
    const auto high = static_cast<float>(value);
    return {high, static_cast<float>(value - high)};
}

HOST_DEVICE inline FloatPair operator+(FloatPair a, FloatPair b) {
    const float sum = a.high + b.high, ofB = sum - a.high;
    const float rest = (a.high - (sum - ofB)) + (b.high - ofB) + (a.low + b.low);
    const float high = sum + rest;
    return {high, rest - (high - sum)};
}

HOST_DEVICE inline FloatPair operator-(FloatPair a, FloatPair b) {
    return a + FloatPair{-b.high, -b.low};
}

HOST_DEVICE inline FloatPair operator*(FloatPair a, FloatPair b) {
#ifdef __CUDA_ARCH__
    const float product = __fmul_rn(a.high, b.high); // It must not fuse with a later sum.
#else
    const float product = a.high * b.high;
#endif
    return {product, fmaf(a.high, b.high, -product) + (a.high * b.low + a.low * b.high)};
}

HOST_DEVICE inline FloatPair reciprocalOf(FloatPair a) {
    const float rough = 1 / a.high;
    return {rough, -rough * (fmaf(a.high, rough, -1.0F) + a.low * rough)};
}

HOST_DEVICE inline FloatPair rootOf(FloatPair a) {
    const float rough = sqrtf(a.high);
    return {rough, (fmaf(-rough, rough, a.high) + a.low) / (2 * rough)};
}

} // namespace skybeam::stars

#pragma once

#include "compute/core/error.h"

#include <cstring>
#include <initializer_list>
#include <string>

// Arrays as they lie in memory, for files that only this program reads again.
namespace skybeam::stars {

template <class Values>
std::string_view bytesOfValues(const Values& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(values[0])};
}

/// With room to spare, so that a key and a checksum can follow without a copy.
inline std::string joinedBytes(std::initializer_list<std::string_view> parts) {
    std::size_t size = 256;
    for (const std::string_view part : parts) size += part.size();
    std::string all;
    all.reserve(size);
    for (const std::string_view part : parts) all += part;
    return all;
}

/// Moves so many values from the front of the bytes into a vector or a string.
template <class Values>
void takeValues(std::string_view& bytes, std::size_t count, Values& values) {
    constexpr std::size_t size = sizeof(values[0]);
    require(count <= bytes.size() / size, "the kept arrays are whole");
    values.resize(count);
    if (count > 0) std::memcpy(static_cast<void*>(values.data()), bytes.data(), count * size);
    bytes.remove_prefix(count * size);
}

} // namespace skybeam::stars

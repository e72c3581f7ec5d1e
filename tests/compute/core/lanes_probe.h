#pragma once

#include <array>
#include <cstdint>
#include <vector>

// The lanes wrapper's functions on arrays, through Highway's dispatch.
namespace skybeam::testing {

/// For each x: sin(2 pi x), exp(x), log|x|, atan2(x, 2), x < 0 ? -x : sqrt(x), and table[floor|x|] for table[i] = 10 i.
std::vector<std::array<double, 6>> probeFunctions(const std::vector<double>& x);
std::array<std::uint64_t, 4> probeRandomBits(std::uint64_t seed, std::uint64_t item, std::uint64_t draw);
std::vector<double> probeNormals(std::int64_t count);

} // namespace skybeam::testing

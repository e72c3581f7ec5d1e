#include "compute/stars/render/draws.h"

#include "compute/core/random-inl.h"

namespace skybeam::stars {

std::array<double, 4> uniforms(std::uint64_t seed, Draw purpose, std::uint64_t frame, std::uint64_t item) {
    using namespace lanes::scalar;
    const RandomBits bits = randomBits(seed, item, drawWord(purpose, frame));
    return {uniform(bits.a), uniform(bits.b), uniform(bits.c), uniform(bits.d)};
}

} // namespace skybeam::stars

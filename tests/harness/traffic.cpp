// The traffic in the card's memory. Accesses pass a cache of 32 MB, as a laptop's RTX 4060 has, in sectors of 32 bytes.
// A sector is fetched when it is read and absent, and written back once for each stay in which it has changed.
#include "tests/harness/order.h"

namespace skybeam::harness {
namespace {

constexpr std::uint64_t sectorBytes = 32;
constexpr std::uint64_t sectorCount = 1 << 20;
constexpr int epochBits = 21;

/// A place holds a sector's number, then the epoch in which it came, and then a bit that says whether it has changed.
std::uint64_t places[sectorCount];
std::uint64_t placesInUse = sectorCount;
std::uint64_t epoch = 0;

} // namespace

void resetCache(int stride) {
    placesInUse = sectorCount / stride;
    epoch = (epoch + 1) % (1 << epochBits);
}

void passCache(const void* address, std::size_t bytes, Access access) {
    const auto first = reinterpret_cast<std::uintptr_t>(address);
    const bool changes = access != Access::Read;
    for (std::uint64_t sector = first / sectorBytes; sector * sectorBytes < first + bytes; ++sector) {
        // Pages are scattered, so that arrays at round distances do not keep displacing each other.
        std::uint64_t& place = places[((sector / 128 * 0x9E3779B97F4A7C15U >> 40) + sector) & (placesInUse - 1)];
        const std::uint64_t clean = (sector << epochBits | epoch) << 1;
        if (place == clean + 1 || (place == clean && !changes)) continue;
        const bool isFetched = place != clean && access != Access::Write;
        place = clean + (changes ? 1 : 0);
        if (isDeviceMemory(address, bytes)) skybeamHarnessTally.bytes += (isFetched && changes ? 2 : 1) * sectorBytes;
    }
}

} // namespace skybeam::harness

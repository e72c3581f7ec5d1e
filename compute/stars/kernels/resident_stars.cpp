#include "compute/stars/kernels/resident_stars.h"

#include "compute/device/cpu.h"

#include <mutex>

namespace skybeam::stars {
namespace {

constexpr std::int64_t mostHeldWhole = 1 << 21;

std::vector<StarRange> rangesToHold(const SteadySky& sky) {
    constexpr double roomToSlew = 1.3;
    const auto count = std::ssize(sky.catalog->stars());
    if (count <= mostHeldWhole) return {{0, count}};
    std::vector<StarRange> near =
        sky.catalog->near(sky.projection.attitude.z, roomToSlew * sky.radiusRad, sky.projection.epochYr);
    std::ranges::sort(near, {}, &StarRange::first);
    std::vector<StarRange> joined;
    for (const StarRange& range : near) {
        if (joined.empty() || joined.back().end < range.first) joined.push_back(range);
        joined.back().end = range.end;
    }
    return joined;
}

DeviceStar deviceStarOf(const Star& star, float bMinusV) {
    return {{pairOf(star.position.x), pairOf(star.position.y), pairOf(star.position.z)},
            {star.motionRadPerYr[0], star.motionRadPerYr[1], star.motionRadPerYr[2]},
            star.mag,
            std::isnan(bMinusV) ? sunsColour : bMinusV};
}

} // namespace

ResidentStars::ResidentStars(const CudaStream& stream, const SteadySky& sky)
    : catalog_(sky.catalog), cudaOrdinal_(stream.device().cudaOrdinal), ranges_(rangesToHold(sky)), places_{0} {
    for (const auto& [first, end] : ranges_) places_.push_back(places_.back() + end - first);
    std::vector<DeviceStar> stars(places_.back());
    for (std::size_t range = 0; range < ranges_.size(); ++range) {
        forEach(places_[range + 1] - places_[range], [&](std::int64_t i) {
            const Star& star = catalog_->stars()[ranges_[range].first + i];
            stars[places_[range] + i] = deviceStarOf(star, catalog_->facts(star).bMinusV);
        });
    }
    stars_ = stream.upload(stars);
    stream.synchronise();
}

std::shared_ptr<const ResidentStars> ResidentStars::shared(const CudaStream& stream, const SteadySky& sky) {
    static std::mutex mutex;
    static std::weak_ptr<const ResidentStars> last;
    std::unique_lock lock(mutex);
    std::shared_ptr<const ResidentStars> found = last.lock();
    lock.unlock();
    if (found && found->serves(stream, sky)) return found;
    found = std::make_shared<ResidentStars>(stream, sky);
    lock.lock();
    last = found;
    return found;
}

bool ResidentStars::areWorthHolding(const Catalog& catalog, std::int64_t starsNearView) {
    const auto count = std::ssize(catalog.stars());
    return count > mostHeldWhole || count <= 16 * starsNearView;
}

bool ResidentStars::serves(const CudaStream& stream, const SteadySky& sky) const {
    return catalog_ == sky.catalog && cudaOrdinal_ == stream.device().cudaOrdinal &&
           std::ranges::all_of(sky.ranges, [&](const StarRange& range) { return placeOf(range).has_value(); });
}

std::optional<std::int64_t> ResidentStars::placeOf(const StarRange& range) const {
    const auto held = std::ranges::lower_bound(ranges_, range.end, {}, &StarRange::end);
    if (held == ranges_.end() || held->first > range.first) return std::nullopt;
    return places_[held - ranges_.begin()] + range.first - held->first;
}

} // namespace skybeam::stars

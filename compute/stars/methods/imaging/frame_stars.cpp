#include "compute/stars/methods/imaging/frame_stars.h"

#include <algorithm>
#include <mutex>

namespace skybeam::stars {

struct FrameStars::State {
    /// For a frame that a GPU has projected.
    struct Source {
        Setup setup;
        View view;
        std::shared_ptr<const Stamps> stamps;
        DrawnSky drawn;

        /// With all the stars that are not the catalogue's.
        [[nodiscard]] std::vector<Spot> starsIn(const std::vector<StarRange>& ranges) const {
            return partOfScene(setup, view, stamps->psf(), ranges).stars;
        }
    };

    Camera camera;
    std::optional<Source> source;
    std::mutex mutex;
    std::optional<std::vector<Spot>> all;
};

FrameStars::FrameStars(std::vector<Spot> all, const Camera& camera) : state_(std::make_shared<State>()) {
    state_->camera = camera;
    state_->all = std::move(all);
}

FrameStars::FrameStars(const Setup& setup, const View& view, std::shared_ptr<const Stamps> stamps, DrawnSky drawn)
    : state_(std::make_shared<State>()) {
    state_->source = {setup, view, std::move(stamps), std::move(drawn)};
}

const std::vector<Spot>& FrameStars::operator*() const {
    std::unique_lock lock(state_->mutex);
    if (state_->all) return *state_->all;
    lock.unlock(); // A thread that waits in a parallel loop may be given work that asks again.
    const State::Source& source = state_->source.value();
    Scene scene = sceneOf(source.setup, source.view, source.stamps->psf());
    lock.lock();
    if (!state_->all) state_->all = std::move(scene.stars);
    return *state_->all;
}

std::int64_t FrameStars::countOnSensor() const {
    if (state_->source) return state_->source->drawn.countOnSensor;
    return std::ranges::count_if(
        **this, [&](const Spot& star) { return star.source >= 0 && state_->camera.contains({star.xPx, star.yPx}); });
}

std::vector<Spot> FrameStars::brightest(std::size_t count) const {
    const auto first = [count]<class T>(const std::vector<T>& all, float T::* electrons) {
        std::vector<T> some(std::min(count, all.size()));
        std::ranges::partial_sort_copy(all, some, std::greater{}, electrons, electrons);
        return some;
    };
    if (!state_->source) return first(**this, &Spot::electrons);
    // So many stars lie in at most so many groups, and no other group's brightest can outshine them.
    std::vector<StarRange> ranges;
    for (const DrawnSky::Group& group : first(state_->source->drawn.groups, &DrawnSky::Group::mostElectrons))
        ranges.push_back({group.first, group.end});
    return first(state_->source->starsIn(ranges), &Spot::electrons);
}

std::optional<Spot> FrameStars::find(const Spot& star) const {
    const auto findIn = [&](const std::vector<Spot>& stars) {
        // False stars have no identity but their place.
        const auto found = std::ranges::find_if(stars, [&](const Spot& each) {
            return each.source == star.source && (each.source != falseStar || each.xPx == star.xPx);
        });
        return found == stars.end() ? std::nullopt : std::optional(*found);
    };
    if (!state_->source) return findIn(**this);
    std::vector<StarRange> ranges;
    if (star.source >= 0 && star.source < std::ssize(state_->source->setup.catalog->stars()))
        ranges.push_back({star.source, star.source + 1});
    return findIn(state_->source->starsIn(ranges));
}

} // namespace skybeam::stars

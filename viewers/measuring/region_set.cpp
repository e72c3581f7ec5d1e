#include "viewers/measuring/region_set.h"

#include "compute/measure/ds9.h"

namespace skybeam {

measure::Regions RegionSet::measured() const {
    measure::Regions all = regions_;
    for (int i = 0; hasRole(i); ++i) all[i].isExcluded = all[i].isBackground = false;
    return all;
}

void RegionSet::select(int index) {
    if (std::exchange(selected_, index) != index) emit changed();
}

void RegionSet::show(const measure::Regions& bound, const measure::Regions& own) {
    const bool wasBound = selected_ < boundCount_;
    const int within = wasBound ? selected_ : selected_ - boundCount_;
    boundCount_ = static_cast<int>(bound.size());
    selected_ = within >= std::ssize(wasBound ? bound : own) ? -1 : wasBound ? within : boundCount_ + within;
    regions_ = bound;
    regions_.insert(regions_.end(), own.begin(), own.end());
    emit changed();
}

void RegionSet::setOwnText(const std::string& text) {
    if (text == ownText_) return;
    // A view's settings have no place for a warning.
    const JobContext strict({}, {.warning = [](const Message& warning) { throw InputError(TEXT("%1"), warning); }});
    committedOwn_ = measure::parseRegions(text, "regions", strict);
    ownText_ = regionLine(committedOwn_);
    revert();
}

void RegionSet::setBound(const measure::Regions& regions) {
    if (std::exchange(committedBound_, regions) != regions) revert();
}

void RegionSet::revert() {
    show(committedBound_, committedOwn_);
}

void RegionSet::add(const measure::Regions& added, bool withRole) {
    const bool areBound = withRole || bindsAll();
    const auto count = static_cast<int>(added.size());
    const int place = areBound ? boundCount_ : static_cast<int>(regions_.size());
    regions_.insert(regions_.begin() + place, added.begin(), added.end());
    if (areBound) boundCount_ += count;
    selected_ = place + count - 1;
    emit changed();
}

void RegionSet::replace(int index, const measure::Region& region) {
    regions_.at(index) = region;
    emit changed();
}

void RegionSet::remove(int index) {
    regions_.erase(regions_.begin() + index);
    if (index < boundCount_) --boundCount_;
    selected_ = -1;
    emit changed();
}

void RegionSet::clear() {
    show(bindsAll() ? measure::Regions() : committedBound_, {});
}

std::optional<RegionSet::Edit> RegionSet::commit() {
    const measure::Regions bound(regions_.begin(), regions_.begin() + boundCount_);
    committedOwn_.assign(regions_.begin() + boundCount_, regions_.end());
    const Edit edit{ownText_, regionLine(committedOwn_), std::exchange(committedBound_, bound) != bound};
    ownText_ = edit.after;
    if (edit.movesBoundToo) emit boundEdited(bound);
    return edit.before == edit.after ? std::nullopt : std::optional(edit);
}

} // namespace skybeam

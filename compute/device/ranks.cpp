#include "compute/device/ranks.h"

#include <utility>

namespace skybeam {
namespace {

Ranks*& inForce() {
    static Ranks alone;
    static Ranks* current = &alone;
    return current;
}

} // namespace

Ranks& ranks() {
    return *inForce();
}

RanksInForce::RanksInForce(Ranks& chosen) : previous_(std::exchange(inForce(), &chosen)) {}

RanksInForce::~RanksInForce() {
    inForce() = previous_;
}

WorkingAlone::WorkingAlone() {
    // A process on its own changes nothing, because there several jobs may run at once.
    if (ranks().count() == 1) return;
    localRank_ = ranks().localRank();
    previous_ = std::exchange(inForce(), static_cast<Ranks*>(this));
}

WorkingAlone::~WorkingAlone() {
    if (previous_) inForce() = previous_;
}

} // namespace skybeam

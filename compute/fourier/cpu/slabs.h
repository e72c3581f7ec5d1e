#pragma once

#include "compute/core/files.h"
#include "compute/fourier/bins.h"

#include <algorithm>
#include <map>

namespace skybeam::fourier {

/// The parts of the uv planes that the kernels of dense tiles reach, for the few planes in use at one time. No whole
/// grid is ever stored.
template <class T>
class Slabs {
public:
    struct Slab {
        T* cells = nullptr;
        bool written = false;
    };
    struct Plane {
        std::vector<Slab> byTile;
        std::vector<int> tiles; ///< Those that have cells.
    };

    Slabs(const Plan& plan, const Bins& bins, int slabLength) : plan_(plan), bins_(bins), slabLength_(slabLength) {}

    /// Gives a plane its uninitialised slabs, unless it is open already.
    Plane& open(int index) {
        const auto [entry, isNew] = planes_.try_emplace(index);
        Plane& plane = entry->second;
        if (!isNew) return plane;
        for (const Bin& bin : bins_.ofLayers(index - plan_.wKernel.support + 1, index)) {
            plane.byTile.resize(plan_.tileCount());
            if (plane.byTile[bin.tile].cells || bin.sparse) continue;
            plane.byTile[bin.tile].cells = take();
            plane.tiles.push_back(bin.tile);
        }
        return plane;
    }

    void close(int index) {
        const auto plane = planes_.extract(index);
        if (!plane) return;
        for (const int tile : plane.mapped().tiles) free_.push_back(plane.mapped().byTile[tile].cells);
    }

    void closeAll() {
        while (!planes_.empty()) close(planes_.begin()->first);
    }

private:
    T* take() {
        if (free_.empty()) {
            // Small transforms stay small, and large ones get blocks of huge pages.
            const std::int64_t count = std::clamp<std::int64_t>(total_, 16, 2048);
            total_ += count;
            if (count == 2048) requireMemory(1.0 * sizeof(T) * slabLength_ * total_, TEXT("the uv grid"));
            T* const block = blocks_.emplace_back(count * slabLength_).data();
            for (auto i = count - 1; i >= 0; --i) free_.push_back(block + i * slabLength_);
        }
        T* const slab = free_.back();
        free_.pop_back();
        return slab;
    }

    const Plan& plan_;
    const Bins& bins_;
    int slabLength_;
    std::int64_t total_ = 0;
    std::map<int, Plane> planes_;
    std::vector<Buffer<T>> blocks_;
    std::vector<T*> free_;
};

} // namespace skybeam::fourier

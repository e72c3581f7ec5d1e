#pragma once

#include "compute/device/cpu.h"
#include "compute/fourier/cpu/vector_ops.h"

#include <numeric>

namespace skybeam::fourier {

/// The points of sparse tiles. Slabs would be mostly zeros there, so these go straight into each plane's strips.
template <class T>
class LoosePoints {
public:
    /// Points whose kernels start within the same `linesPerStrip` cells along y.
    struct Group {
        int firstY = 0;
        Span<LoosePoint<T>> points;
    };

    /// `locate(bin, points)` fills in the points of one bin.
    template <class Locate>
    LoosePoints(const Plan& plan, const Bins& bins, const Locate& locate) : plan_(plan), layers_(plan.layerCount()) {
        parallelFor(plan.layerCount(), 1, [&](std::int64_t index, std::int64_t) {
            const int layer = plan.firstLayer() + static_cast<int>(index);
            std::vector<LoosePoint<T>> points;
            for (const Bin& bin : bins.ofLayers(layer, layer)) {
                if (!bin.sparse) continue;
                points.resize(points.size() + bin.count);
                locate(bin, &points[points.size() - bin.count]);
            }
            if (!points.empty()) sortInto(layers_[index], points);
        });
    }

    /// Any layer may be asked for.
    [[nodiscard]] Span<const Group> groupsOf(int layer) const {
        if (layer < plan_.firstLayer() || layer > plan_.lastLayer) return {};
        return layers_[layer - plan_.firstLayer()].groups;
    }

    /// Calls `visit(point)` on all threads.
    template <class Visit>
    void forEachPoint(const Visit& visit) {
        for (Layer& layer : layers_)
            if (!layer.points.empty())
                forEach(std::ssize(layer.points), [&](std::int64_t i) { visit(layer.points[i]); });
    }

private:
    struct Layer {
        std::vector<LoosePoint<T>> points;
        std::vector<Group> groups;
    };

    void sortInto(Layer& layer, const std::vector<LoosePoint<T>>& points) const {
        std::vector<std::int64_t> next(plan_.cellsY / linesPerStrip + 1);
        for (const LoosePoint<T>& point : points) ++next[point.y / linesPerStrip + 1];
        std::partial_sum(next.begin(), next.end(), next.begin());
        layer.points.resize(points.size());
        for (int i = 0; i + 1 < std::ssize(next); ++i)
            if (next[i + 1] > next[i])
                layer.groups.push_back({i * linesPerStrip, {&layer.points[next[i]], next[i + 1] - next[i]}});
        for (const LoosePoint<T>& point : points) layer.points[next[point.y / linesPerStrip]++] = point;
    }

    const Plan& plan_;
    std::vector<Layer> layers_;
};

} // namespace skybeam::fourier

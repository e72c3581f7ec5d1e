// Puts a finite-element mesh on a grid by moving least squares (Lancaster and Salkauskas 1981). Unlike flat triangles,
// that gives the rays a smooth slope.
#include "compute/beamline/formats/height_map.h"

#include "compute/core/error.h"
#include "compute/core/numbers.h"

#include <Eigen/QR>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam::beamline {
namespace {

constexpr int cubicTerms = 10;
constexpr std::size_t fewestNeighbours = 24;
constexpr std::size_t mostNeighbours = 768;

/// In units of the mesh's length and width, since a grazing beam's heat is spread out as the optic is.
struct MeshNode {
    double along, across, height;
};

struct LocalFit {
    double height = 0;
    double squaredMisfit = 0; ///< The weighted mean over the neighbours.
};

class MovingFit {
public:
    explicit MovingFit(std::vector<MeshNode> nodes) : nodes_(std::move(nodes)) {
        std::ranges::sort(nodes_, {}, &MeshNode::along);
    }

    /// Long, thin elements may need more neighbours before those determine a cubic.
    [[nodiscard]] std::optional<LocalFit> at(double along, double across) const {
        for (std::size_t count = fewestNeighbours; count <= mostNeighbours; count *= 2) {
            if (const auto fit = cubicThrough(nearest(along, across, count), along, across)) return fit;
            if (count >= nodes_.size()) break;
        }
        return std::nullopt;
    }

private:
    using Neighbour = std::pair<double, const MeshNode*>; ///< With its squared distance.

    /// A heap with the furthest first.
    [[nodiscard]] std::vector<Neighbour> nearest(double along, double across, std::size_t count) const {
        std::vector<Neighbour> heap;
        const auto middle = std::ranges::lower_bound(nodes_, along, {}, &MeshNode::along) - nodes_.begin();
        const auto visit = [&](std::ptrdiff_t index) {
            if (index < 0 || index >= std::ssize(nodes_)) return false;
            const MeshNode& node = nodes_[index];
            const double apart = std::pow(node.along - along, 2);
            const double squared = apart + std::pow(node.across - across, 2);
            if (heap.size() == count && squared >= heap[0].first) return apart < heap[0].first;
            if (heap.size() == count) {
                std::ranges::pop_heap(heap);
                heap.pop_back();
            }
            heap.emplace_back(squared, &node);
            std::ranges::push_heap(heap);
            return true;
        };
        for (std::ptrdiff_t step = 0;; ++step)
            if (const bool goesUp = visit(middle + step); !visit(middle - 1 - step) && !goesUp) return heap;
    }

    static std::optional<LocalFit> cubicThrough(const std::vector<Neighbour>& neighbours, double along, double across) {
        const double reach = 1.01 * neighbours[0].first;
        double longest = 0;
        double widest = 0;
        for (const auto& [squared, node] : neighbours) {
            longest = std::max(longest, std::abs(node->along - along));
            widest = std::max(widest, std::abs(node->across - across));
        }
        if (!(longest > 0 && widest > 0)) return std::nullopt;
        Eigen::MatrixXd terms(neighbours.size(), cubicTerms);
        Eigen::VectorXd heights(neighbours.size());
        for (Eigen::Index i = 0; i < terms.rows(); ++i) {
            const auto& [squared, node] = neighbours[i];
            const double u = (node->along - along) / longest;
            const double v = (node->across - across) / widest;
            const double weight = std::pow(1 - squared / reach, 2);
            terms.row(i) << 1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v;
            terms.row(i) *= weight;
            heights[i] = weight * node->height;
        }
        Eigen::ColPivHouseholderQR<Eigen::MatrixXd> solver(terms);
        if (solver.setThreshold(1e-3).rank() < cubicTerms) return std::nullopt;
        const Eigen::VectorXd cubic = solver.solve(heights);
        return LocalFit{cubic[0], (terms * cubic - heights).squaredNorm() / terms.col(0).squaredNorm()};
    }

    std::vector<MeshNode> nodes_;
};

/// They lie closer where the mesh is finer.
std::vector<double> linesAmong(std::vector<double> places, double wanted) {
    std::ranges::sort(places);
    const auto count = static_cast<std::size_t>(std::clamp(wanted, 12.0, 400.0));
    std::vector<double> lines;
    lines.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double even =
            std::lerp(places.front(), places.back(), static_cast<double>(i) / static_cast<double>(count - 1));
        lines.push_back(std::midpoint(even, places[i * (places.size() - 1) / (count - 1)]));
    }
    return lines;
}

} // namespace

HeightMap mapOfScatteredNodes(const std::vector<double>& x, const std::vector<double>& y,
                              const std::vector<double>& heights, const std::filesystem::path& path) {
    const auto extent = [](const std::vector<double>& values) {
        return std::ranges::max(values) - std::ranges::min(values);
    };
    const double widthM = extent(x);
    const double lengthM = extent(y);
    const double aspect = lengthM / widthM;
    std::vector<MeshNode> nodes;
    nodes.reserve(heights.size());
    for (std::size_t i = 0; i < heights.size(); ++i) nodes.push_back({y[i] / lengthM, x[i] / widthM, heights[i]});
    const MovingFit fit(std::move(nodes));

    const double points = std::min(3.0 * static_cast<double>(heights.size()), 30'000.0);
    const double shape = aspect > 0 ? std::clamp(aspect, 0.25, 4.0) : 1;
    HeightMap map{linesAmong(x, std::sqrt(points / shape)), linesAmong(y, std::sqrt(points * shape))};
    double misfit = 0;
    for (const double atX : map.x) {
        for (const double atY : map.y) {
            const auto local = fit.at(atY / lengthM, atX / widthM);
            if (!local)
                throw InputError(
                    path, TEXT("too few nodes surround x = %1 m, y = %2 m; export a finer mesh of the whole surface"),
                    formatNumber(atX, 4), formatNumber(atY, 4));
            map.heights.push_back(local->height);
            misfit += local->squaredMisfit;
        }
    }
    misfit = std::sqrt(misfit / static_cast<double>(map.heights.size()));
    // A level surface leaves only rounding.
    if (!isWhole(map) || !(misfit <= 0.02 * extent(heights) + 1e-9 * std::abs(heights[0])))
        throw InputError(
            path,
            TEXT("its nodes lie %1 m rms from any smooth surface; export only the optical surface, on a finer mesh"),
            formatNumber(misfit, 2));
    return map;
}

} // namespace skybeam::beamline

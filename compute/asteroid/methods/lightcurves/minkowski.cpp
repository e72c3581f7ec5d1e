#include "compute/asteroid/methods/lightcurves/minkowski.h"

#include "compute/core/constants.h"
#include "compute/numerics/linear_algebra.h"

#include <Eigen/SparseLU>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

/// A corner of a face, and the face beyond the edge that starts there.
struct FaceCorner {
    Vec3 point;
    int neighbour = -1;
};
using FaceOutline = std::vector<FaceCorner>;

/// The intersection of the half-spaces dot(normal, x) <= height.
class HalfSpaces {
public:
    explicit HalfSpaces(const std::vector<Vec3>& normals) : normals_(normals), nearest_(normals.size()) {
        for (std::size_t j = 0; j < normals.size(); ++j) {
            std::vector<std::pair<double, int>> others;
            others.reserve(normals.size());
            for (int k = 0; k < std::ssize(normals); ++k) others.emplace_back(-dot(normals[j], normals[k]), k);
            std::ranges::sort(others);
            for (const auto& other : std::span(others).subspan(1)) nearest_[j].push_back(other.second);
        }
    }

    /// Cuts a large square down to each face. The nearest faces come first, so that the others seldom cut anything.
    [[nodiscard]] std::vector<FaceOutline> faces(const std::vector<double>& heights) const {
        const double far = 20 * std::ranges::max(heights);
        std::vector<FaceOutline> outlines(normals_.size());
        FaceOutline kept;
        for (std::size_t j = 0; j < normals_.size(); ++j) {
            const Vec3 centre = heights[j] * normals_[j];
            const Vec3 u = far * unit(cross(normals_[j], normals_[nearest_[j][0]]));
            const Vec3 v = cross(normals_[j], u);
            FaceOutline& outline = outlines[j] = {{centre + u}, {centre + v}, {centre - u}, {centre - v}};
            for (const int k : nearest_[j]) {
                const auto excess = [&](const FaceCorner& corner) {
                    return dot(corner.point, normals_[k]) - heights[k];
                };
                if (std::ranges::none_of(outline, [&](const FaceCorner& corner) { return excess(corner) > 0; }))
                    continue;
                kept.clear();
                for (std::size_t c = 0; c < outline.size(); ++c) {
                    const FaceCorner& from = outline[c];
                    const FaceCorner& to = outline[(c + 1) % outline.size()];
                    const double a = excess(from);
                    const double b = excess(to);
                    if (a <= 0) kept.push_back(from);
                    if ((a > 0) != (b > 0))
                        kept.push_back(
                            {from.point + a / (a - b) * (to.point - from.point), a > 0 ? from.neighbour : k});
                }
                outline = kept;
            }
        }
        return outlines;
    }

private:
    const std::vector<Vec3>& normals_;
    std::vector<std::vector<int>> nearest_;
};

/// An outline that still has an edge of its square counts as empty.
double areaOfOutline(const FaceOutline& outline) {
    if (std::ranges::count(outline, -1, &FaceCorner::neighbour) > 0) return 0;
    Vec3 sum;
    for (std::size_t c = 2; c < outline.size(); ++c)
        sum += cross(outline[c - 1].point - outline[0].point, outline[c].point - outline[0].point);
    return norm(sum) / 2;
}

void closeAreas(const std::vector<Vec3>& normals, std::vector<double>& areas) {
    for (int round = 0; round < 20; ++round) {
        Image<double> matrix(3, 3);
        std::vector<double> gap(3);
        for (std::size_t j = 0; j < areas.size(); ++j) {
            for (int a = 0; a < 3; ++a) {
                gap[a] += areas[j] * normals[j][a];
                for (int b = 0; b < 3; ++b) matrix.at(a, b) += areas[j] * normals[j][a] * normals[j][b];
            }
        }
        const std::vector<double> tilt = numerics::solveSymmetric(matrix, gap);
        for (std::size_t j = 0; j < areas.size(); ++j)
            areas[j] *= std::exp(-dot(normals[j], {tilt[0], tilt[1], tilt[2]}));
    }
}

/// Newton's step. Three faces hold the body in place, and their areas follow from the others'.
Eigen::VectorXd heightChanges(const std::vector<Vec3>& normals, const std::vector<FaceOutline>& outlines,
                              const std::vector<double>& areas) {
    const int count = static_cast<int>(normals.size());
    std::array<int, 3> held{};
    for (int axis = 0; axis < 3; ++axis)
        held[axis] = static_cast<int>(
            std::ranges::max_element(normals, {}, [&](const Vec3& normal) { return normal[axis]; }) - normals.begin());
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd lacking = Eigen::VectorXd::Zero(count);
    for (int j = 0; j < count; ++j) {
        if (std::ranges::count(held, j) > 0) {
            entries.emplace_back(j, j, 1);
            continue;
        }
        const FaceOutline& outline = outlines[j];
        lacking[j] = areas[j] - areaOfOutline(outline);
        for (std::size_t c = 0; c < outline.size(); ++c) {
            const int k = outline[c].neighbour;
            const double slope =
                norm(outline[(c + 1) % outline.size()].point - outline[c].point) / norm(cross(normals[j], normals[k]));
            entries.emplace_back(j, k, slope);
            entries.emplace_back(j, j, -slope * dot(normals[j], normals[k]));
        }
    }
    Eigen::SparseMatrix<double> matrix(count, count);
    matrix.setFromTriplets(entries.begin(), entries.end());
    const Eigen::SparseLU<Eigen::SparseMatrix<double>> factors(matrix);
    return factors.info() == Eigen::Success ? Eigen::VectorXd(factors.solve(lacking)) : Eigen::VectorXd::Zero(count);
}

Mesh meshOfOutlines(const std::vector<FaceOutline>& outlines) {
    Mesh mesh;
    std::map<std::array<int, 3>, int> numbers; // By the three faces that meet there.
    for (int j = 0; j < std::ssize(outlines); ++j) {
        std::vector<int> corners;
        for (int before = outlines[j].back().neighbour; const FaceCorner& corner : outlines[j]) {
            std::array faces{j, std::exchange(before, corner.neighbour), corner.neighbour};
            std::ranges::sort(faces);
            const auto [entry, isNew] = numbers.emplace(faces, mesh.vertices.size());
            if (isNew) mesh.vertices.push_back(corner.point);
            corners.push_back(entry->second);
        }
        for (std::size_t c = 2; c < corners.size(); ++c)
            mesh.facets.push_back({corners[0], corners[c - 1], corners[c]});
    }
    return mesh;
}

/// Returns their sum.
double makeSolvable(const std::vector<Vec3>& normals, std::vector<double>& areas) {
    const double total = std::reduce(areas.begin(), areas.end());
    for (double& area : areas) area = std::max(area, 1e-3 * total / std::ssize(areas)); // Smaller faces only slow it.
    closeAreas(normals, areas);
    return total;
}

std::pair<std::vector<double>, std::vector<FaceOutline>>
solveHeights(const std::vector<Vec3>& normals, std::vector<double> areas, const JobContext& job) {
    constexpr int mostSteps = 100;
    constexpr double tolerance = 1e-5;
    const double total = makeSolvable(normals, areas);
    const HalfSpaces spaces(normals);
    std::vector<double> heights(normals.size(), std::sqrt(total / (4 * pi)));
    std::vector<FaceOutline> outlines = spaces.faces(heights);
    // No face may vanish on the way (Kitagawa, Mérigot and Thibert 2019), so that makes the misfit infinite.
    const auto misfitOf = [&](const std::vector<FaceOutline>& faces) {
        double sum = 0;
        for (std::size_t j = 0; j < faces.size(); ++j) {
            const double area = areaOfOutline(faces[j]);
            if (!(area > 1e-5 * total / std::ssize(areas))) return std::numeric_limits<double>::infinity();
            sum += std::abs(area - areas[j]) / total;
        }
        return sum;
    };
    double misfit = misfitOf(outlines);
    double length = 0.5;
    for (int step = 0; step < mostSteps && misfit > tolerance && length > 1e-6; ++step) {
        const Eigen::VectorXd changes = heightChanges(normals, outlines, areas);
        // NOLINTNEXTLINE(bugprone-float-loop-counter): halving is exact.
        for (length = std::min(1.0, 2 * length); length > 1e-6; length /= 2) {
            job.throwIfStopped();
            std::vector<double> trial = heights;
            for (int j = 0; j < std::ssize(trial); ++j) trial[j] += length * changes[j];
            std::vector<FaceOutline> faces = spaces.faces(trial);
            if (!(misfitOf(faces) < misfit)) continue;
            misfit = misfitOf(faces);
            heights = std::move(trial);
            outlines = std::move(faces);
            break;
        }
    }
    return {std::move(heights), std::move(outlines)};
}

} // namespace

Mesh solveMinkowski(const std::vector<Vec3>& normals, std::vector<double> areas, const JobContext& job) {
    return meshOfOutlines(solveHeights(normals, std::move(areas), job).second);
}

std::vector<std::vector<double>> minkowskiHeights(const std::vector<Vec3>& normals,
                                                  std::vector<std::vector<double>> areaSets, const JobContext& job) {
    const auto [first, outlines] = solveHeights(normals, areaSets.front(), job);
    std::vector<std::vector<double>> all;
    for (std::vector<double>& areas : areaSets) {
        job.throwIfStopped();
        makeSolvable(normals, areas);
        const Eigen::VectorXd changes = heightChanges(normals, outlines, areas);
        std::vector<double>& heights = all.emplace_back(first);
        Vec3 centre; // Steiner's point, which moves with the body and lies within it.
        for (int j = 0; j < std::ssize(heights); ++j)
            centre += 3.0 / std::ssize(heights) * (heights[j] += changes[j]) * normals[j];
        for (std::size_t j = 0; j < heights.size(); ++j) heights[j] -= dot(centre, normals[j]);
    }
    return all;
}

} // namespace skybeam::asteroid

#include "compute/asteroid/model/mesh.h"

#include "compute/core/constants.h"

#include <algorithm>
#include <tuple>

namespace skybeam::asteroid {

std::vector<Edge> edgesOf(const std::vector<Facet>& facets, const FilePosition& where) {
    struct Side {
        std::pair<int, int> ends;
        bool backward;
        int facet;
        int far;
    };
    std::vector<Side> sides;
    sides.reserve(3 * facets.size());
    for (int f = 0; f < std::ssize(facets); ++f) {
        for (int k = 0; k < 3; ++k) {
            const int from = facets[f][k];
            const int to = facets[f][(k + 1) % 3];
            sides.push_back({std::minmax(from, to), from > to, f, facets[f][(k + 2) % 3]});
        }
    }
    std::ranges::sort(sides, [](const Side& a, const Side& b) {
        return std::tie(a.ends, a.backward, a.facet) < std::tie(b.ends, b.backward, b.facet);
    });

    std::vector<Edge> edges;
    edges.reserve(sides.size() / 2);
    for (std::size_t i = 0; i < sides.size(); i += 2) {
        const Side& left = sides[i];
        if (i + 1 == sides.size() || sides[i + 1].ends != left.ends)
            throw InputError(where,
                             TEXT("the mesh is open at the edge from vertex %1 to %2 of facet %3 (counted from 0); "
                                  "every edge needs two facets"),
                             left.ends.first, left.ends.second, left.facet);
        const Side& right = sides[i + 1];
        if (left.backward || !right.backward)
            throw InputError(where,
                             TEXT("facets %1 and %2 (counted from 0) face opposite ways; list the vertices of each "
                                  "counter-clockwise from outside"),
                             left.facet, right.facet);
        edges.push_back({left.ends.first, left.ends.second, left.facet, right.facet, right.far});
    }
    return edges;
}

void requireSolid(const Mesh& mesh, const FilePosition& where) {
    edgesOf(mesh.facets, where);
    double volume = 0;
    for (const Facet& facet : mesh.facets) volume += dot(mesh.vertices[facet[0]], areaVector(mesh, facet));
    if (!(volume > 0))
        throw InputError(
            where, TEXT("the mesh is inside out; list the vertices of each facet counter-clockwise from outside"));
}

std::vector<Vec3> vertexNormals(const Mesh& mesh) {
    std::vector<Vec3> normals(mesh.vertices.size());
    for (const Facet& facet : mesh.facets) {
        const Vec3 normal = unit(areaVector(mesh, facet));
        for (const int vertex : facet) normals[vertex] += normal;
    }
    for (Vec3& normal : normals) normal = unit(normal);
    return normals;
}

Mesh sphereGrid(int thetaSteps) {
    Mesh mesh;
    std::vector<int> ringStarts;
    for (int ring = 0; ring <= thetaSteps; ++ring) {
        const double theta = ring * pi / thetaSteps;
        const int count = std::max(1, static_cast<int>(std::lround(2 * thetaSteps * std::sin(theta))));
        ringStarts.push_back(std::ssize(mesh.vertices));
        for (int k = 0; k < count; ++k) {
            const double phi = k * (twoPi / count);
            mesh.vertices.push_back(
                {std::sin(theta) * std::cos(phi), std::sin(theta) * std::sin(phi), std::cos(theta)});
        }
    }
    ringStarts.push_back(std::ssize(mesh.vertices));

    for (int ring = 0; ring < thetaSteps; ++ring) {
        const int upperCount = ringStarts[ring + 1] - ringStarts[ring];
        const int lowerCount = ringStarts[ring + 2] - ringStarts[ring + 1];
        const auto upper = [&](int i) { return ringStarts[ring] + i % upperCount; };
        const auto lower = [&](int j) { return ringStarts[ring + 1] + j % lowerCount; };
        const int upperEnd = ring == 0 ? 0 : upperCount;
        const int lowerEnd = ring + 1 == thetaSteps ? 0 : lowerCount;
        for (int i = 0, j = 0; i < upperEnd || j < lowerEnd;) {
            // Rounding settles ties, so the brackets are part of the format.
            const bool upperIsNext = (i + 1) * (twoPi / upperCount) <= (j + 1) * (twoPi / lowerCount);
            const bool advanceUpper = i < upperEnd && (j == lowerEnd || upperIsNext);
            mesh.facets.push_back({upper(i), lower(j), advanceUpper ? upper(i + 1) : lower(j + 1)});
            ++(advanceUpper ? i : j);
        }
    }
    return mesh;
}

SolidTest::SolidTest(const Mesh& mesh, int firstFacet, int endFacet)
    : mesh_(mesh),
      low_(mesh.vertices[mesh.facets[firstFacet][0]]),
      high_(low_),
      cellsPerSide_(1 + static_cast<int>(std::sqrt(endFacet - firstFacet) / 3)),
      cells_(static_cast<std::size_t>(cellsPerSide_) * cellsPerSide_) {
    for (int f = firstFacet; f < endFacet; ++f) {
        for (const int vertex : mesh.facets[f]) {
            for (int axis = 0; axis < 3; ++axis) {
                low_[axis] = std::min(low_[axis], mesh.vertices[vertex][axis]);
                high_[axis] = std::max(high_[axis], mesh.vertices[vertex][axis]);
            }
        }
    }
    for (int f = firstFacet; f < endFacet; ++f) {
        const auto cellRange = [&](int axis) {
            const auto cell = [&](int k) { return cellOf(mesh.vertices[mesh.facets[f][k]][axis], axis); };
            return std::minmax({cell(0), cell(1), cell(2)});
        };
        const auto [left, right] = cellRange(0);
        const auto [bottom, top] = cellRange(1);
        for (int y = bottom; y <= top; ++y)
            for (int x = left; x <= right; ++x) cells_[y * cellsPerSide_ + x].push_back(f);
    }
}

int SolidTest::cellOf(double value, int axis) const {
    const double cell = (value - low_[axis]) / (high_[axis] - low_[axis]) * cellsPerSide_;
    return cell > 0 ? static_cast<int>(std::min(cell, cellsPerSide_ - 1.0)) : 0;
}

bool SolidTest::contains(Vec3 point) const {
    for (int axis = 0; axis < 3; ++axis)
        if (!(point[axis] > low_[axis] && point[axis] < high_[axis])) return false;
    // Symmetric models put points exactly under edges, which would count twice or not at all.
    point += norm(high_ - low_) * Vec3{1.234e-11, 0.789e-11, 0};
    bool inside = false;
    for (const int f : cells_[cellOf(point.y, 1) * cellsPerSide_ + cellOf(point.x, 0)]) {
        const Vec3 a = mesh_.vertices[mesh_.facets[f][0]] - point;
        const Vec3 b = mesh_.vertices[mesh_.facets[f][1]] - point;
        const Vec3 c = mesh_.vertices[mesh_.facets[f][2]] - point;
        const Vec3 shares{cross(b, c).z, cross(c, a).z, cross(a, b).z};
        const bool covers = shares.x * shares.y > 0 && shares.x * shares.z > 0;
        if (covers && dot(shares, {a.z, b.z, c.z}) * shares.x > 0) inside = !inside;
    }
    return inside;
}

} // namespace skybeam::asteroid

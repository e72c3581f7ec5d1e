#include "compute/asteroid/tools/convex_hull.h"

#include <algorithm>
#include <set>

namespace skybeam::asteroid {
namespace {

struct Face {
    Facet corners;
    Vec3 normal;
    double offset;
};

/// Four points far apart, in an order that makes the first three face away from the last.
std::array<int, 4> startingCorners(const std::vector<Vec3>& points) {
    const auto farthest = [&](auto distance) {
        return static_cast<int>(std::ranges::max_element(points, {}, distance) - points.begin());
    };
    const int a = farthest([](const Vec3& p) { return p.x; });
    const int b = farthest([&](const Vec3& p) { return norm(p - points[a]); });
    const int c = farthest([&](const Vec3& p) { return norm(cross(points[b] - points[a], p - points[a])); });
    const Vec3 normal = cross(points[b] - points[a], points[c] - points[a]);
    const int d = farthest([&](const Vec3& p) { return std::abs(dot(normal, p - points[a])); });
    return dot(normal, points[d] - points[a]) < 0 ? std::array{a, b, c, d} : std::array{a, c, b, d};
}

Mesh withoutUnusedPoints(const std::vector<Vec3>& points, const std::vector<Face>& faces) {
    Mesh mesh;
    std::vector<int> numbers(points.size(), -1);
    for (const Face& face : faces) {
        for (int& corner : mesh.facets.emplace_back(face.corners)) {
            if (numbers[corner] < 0) {
                numbers[corner] = static_cast<int>(mesh.vertices.size());
                mesh.vertices.push_back(points[corner]);
            }
            corner = numbers[corner];
        }
    }
    return mesh;
}

} // namespace

Mesh convexHull(const std::vector<Vec3>& points, const JobContext& job) {
    std::vector<Face> faces;
    const auto addFace = [&](int a, int b, int c) {
        const Vec3 normal = unit(cross(points[b] - points[a], points[c] - points[b]));
        faces.push_back({{a, b, c}, normal, dot(normal, points[a])});
    };
    const auto [a, b, c, d] = startingCorners(points);
    for (const Facet& facet : {Facet{a, b, c}, {a, d, b}, {b, d, c}, {c, d, a}}) addFace(facet[0], facet[1], facet[2]);

    // Each point replaces the faces that it sees by a cone to their rim.
    const double tolerance = 1e-11 * norm(points[b] - points[a]);
    for (int p = 0; p < std::ssize(points); ++p) {
        job.throwIfStopped();
        std::set<std::pair<int, int>> rim;
        std::erase_if(faces, [&](const Face& face) {
            if (dot(face.normal, points[p]) - face.offset <= tolerance) return false;
            for (int k = 0; k < 3; ++k) {
                const int from = face.corners[k];
                const int to = face.corners[(k + 1) % 3];
                if (rim.erase({to, from}) == 0) rim.emplace(from, to);
            }
            return true;
        });
        for (const auto& [from, to] : rim) addFace(from, to, p);
    }
    return withoutUnusedPoints(points, faces);
}

} // namespace skybeam::asteroid

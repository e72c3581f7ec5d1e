#pragma once

#include "compute/asteroid/model/model.h"

namespace skybeam::asteroid {

/// One of SHAPE's marks of an illegal model. Raised, it multiplies the objective by bad_objfactor * exp(logFactor).
struct BadFlag {
    bool raised = false;
    double logFactor = 0;

    void raise(double logarithm) {
        raised = true;
        logFactor += logarithm;
    }
};

/// How all components' vertices and facets are joined. It stays the same while a model's values change.
struct Topology {
    std::vector<Edge> edges;
    std::vector<int> firstVertex; ///< Of each component, and then the total.
    std::vector<int> firstFacet;
    std::vector<int> fans;      ///< The facets around each vertex in turn, in rising order.
    std::vector<int> fanStarts; ///< Of each vertex, and then the total.

    [[nodiscard]] Span<const int> facetsAround(int vertex) const {
        return {fans.data() + fanStarts[vertex], fanStarts[vertex + 1] - fanStarts[vertex]};
    }
};

/// A model as a polyhedron in body coordinates.
struct Surface {
    Mesh mesh;
    std::shared_ptr<const Topology> topology;
    std::vector<Vec3> facetNormals;
    std::vector<Vec3> vertexNormals;
    std::vector<std::uint8_t> activeVertices; ///< 0 inside another component.
    std::vector<std::uint8_t> activeFacets;
    double radiusKm = 0; ///< Of the farthest vertex.
    BadFlag badDiameters;
};

/// The derivatives of some number with respect to a surface's vertices and, separately, its unit normals.
struct SurfaceGradient {
    std::vector<Vec3> vertices;
    std::vector<Vec3> vertexNormals;
    std::vector<Vec3> facetNormals;

    explicit SurfaceGradient(const Surface& surface);
    /// The whole derivative with respect to each vertex, by the chain rule through the normals.
    [[nodiscard]] std::vector<Vec3> total(const Surface& surface) const;
};

/// Builds the surfaces of models that differ only in their values.
class SurfaceBuilder {
public:
    /// `thetaSteps` above 0 replaces the grid size of every component.
    explicit SurfaceBuilder(const Model& model, int thetaSteps = 0);

    /// Given the surface of another such model, it works out normals only around the vertices that have moved.
    [[nodiscard]] Surface build(const Model& model, const Surface* before = nullptr) const;
    /// Derivatives with respect to the `values` of a harmonic or vertex component, from those to all vertices.
    [[nodiscard]] std::vector<double> valueGradient(const Model& model, int component,
                                                    const std::vector<Vec3>& vertexGradient) const;
    [[nodiscard]] const Topology& topology() const { return *topology_; }

private:
    struct Grid {
        std::vector<Vec3> directions;
        std::vector<double> terms; ///< The harmonic terms of each direction in turn.
    };
    static Vec3 localVertex(const Component& component, const Grid& grid, int vertex, BadFlag& bad);

    std::vector<Grid> grids_;
    std::vector<Facet> facets_;
    std::shared_ptr<const Topology> topology_;
};

inline Surface surfaceOf(const Model& model, int thetaSteps = 0) {
    return SurfaceBuilder(model, thetaSteps).build(model);
}

/// A component's own axes to the body's.
Mat3 rotationOf(const Component& component);

} // namespace skybeam::asteroid

#pragma once

#include "compute/asteroid/model/law_kind.h"
#include "compute/asteroid/model/mesh.h"

#include <memory>

// What a mod file holds, in its units: km, degrees and days.
namespace skybeam::asteroid {

enum class State { Constant, Free, Tied };

struct Param {
    double value = 0;
    State state = State::Constant;

    [[nodiscard]] bool isFree() const { return state == State::Free; }
    [[nodiscard]] bool isTied() const { return state == State::Tied; }
    [[nodiscard]] bool isFixedAtZero() const { return state == State::Constant && value == 0; }
    bool operator==(const Param&) const = default;
};
using Params3 = std::array<Param, 3>;

inline Vec3 valuesOf(const Params3& params) {
    return {params[0].value, params[1].value, params[2].value};
}

/// UTC, on a calendar without leap seconds.
struct Date {
    int year = 2000, month = 1, day = 1, hour = 0, minute = 0, second = 0;

    [[nodiscard]] double jd() const;
    static Date fromJd(double jd);
    /// "2002-02-06 02:03:25"
    [[nodiscard]] std::string text() const;
    bool operator==(const Date&) const = default;
};

enum class ComponentKind { Ellipsoid, Ovoid, Harmonic, Vertex };

/// The part of a vertex component that no fit changes. A vertex lies at base + deviation * direction.
struct VertexBase {
    Mesh mesh;
    std::vector<Vec3> directions;
    std::vector<int> mirrors; ///< For a tied vertex, the one whose deviation it takes.
};

struct Component {
    Params3 offsetKm;
    Params3 rotationDeg;
    ComponentKind kind = ComponentKind::Ellipsoid;
    Params3 scale{{{1}, {1}, {1}}}; ///< Of harmonic and vertex components.
    std::vector<Param> values;      ///< 2a, a/b, b/c and an ovoid's k; or harmonic coefficients; or deviations.
    int thetaSteps = 0;
    std::shared_ptr<const VertexBase> base;

    [[nodiscard]] bool isAnalytic() const { return kind == ComponentKind::Ellipsoid || kind == ComponentKind::Ovoid; }
};

enum class Variation { Uniform, Harmonic, PerFacet };

struct Law {
    LawKind kind = LawKind::None;
    Variation variation = Variation::Uniform;
    std::vector<Param> values; ///< Of a uniform law, or the global ones of a law given facet by facet.
    double cutoffDeg = 90;
    std::vector<std::vector<Param>> series; ///< A harmonic series for each value.
    std::vector<int> facetCounts;           ///< Of each component.
    std::vector<Param> facetValues;         ///< Facet by facet.
};

struct Impulse {
    Date date;
    Params3 degPerDay;
};

/// A period in hours times its spin in degrees a day.
inline constexpr double hoursDegPerDay = 8640;

struct Spin {
    Date epoch;
    Params3 anglesDeg; ///< Euler angles from the ecliptic to the body.
    Params3 degPerDay; ///< Along the body's axes.
    Params3 inertia{{{1}, {1}, {1}}};
    Params3 degPerDay2;
    Params3 libration; ///< Amplitude (degrees), frequency (degrees a day) and phase (degrees).
    std::vector<Impulse> impulses;

    [[nodiscard]] bool isPrincipalAxis() const;
    [[nodiscard]] double poleLambdaDeg() const;
    [[nodiscard]] double poleBetaDeg() const;
    /// Of one turn about the spin vector.
    [[nodiscard]] double periodH() const;
};

struct Model {
    std::vector<Component> components;
    std::vector<Law> radarLaws;
    std::vector<Law> opticalLaws;
    Spin spin;
};

/// Gives each value marked '=' that of its partner.
void resolveTies(Model& model);

/// The same rotation with the first and last angle in [0, 360) and the second in [0, 180].
Vec3 wrappedAnglesDeg(Vec3 anglesDeg);

} // namespace skybeam::asteroid

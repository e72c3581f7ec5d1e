#pragma once

#include "compute/beamline/model/lattice.h"

// A beamline as the tracer runs it: plain numbers that can be copied to a GPU. Arrays of any length lie in one pool of
// doubles, and are named by their offsets. The parts that are templates also serve in single precision.
namespace skybeam::beamline {

/// Rising values in the pool.
template <class T>
struct GridOf {
    int offset = 0;
    int count = 0;
    T first = 0;
    T nodesPerUnit = 0; ///< 0 if they are spaced unevenly.
};
using Grid = GridOf<double>;

/// One row of values in the pool for each node of a grid.
template <class T>
struct TableOf {
    GridOf<T> grid;
    int offset = 0;
};
using Table = TableOf<double>;

/// Constants, or else a table of 2 delta and 2 beta against the wavenumber.
struct Medium {
    double index = 1;
    double attenuationPerM = 0;
    Table table;

    [[nodiscard]] bool isSameAs(const Medium& other) const {
        return index == other.index && attenuationPerM == other.attenuationPerM && table.offset == other.table.offset &&
               table.grid.count == other.table.grid.count;
    }
    [[nodiscard]] HOST_DEVICE bool isVacuum() const {
        return index == 1 && attenuationPerM == 0 && table.grid.count == 0;
    }
};

enum class ShapeKind { Plane, Conic, Toroid, Polynomial };

template <class T>
struct SurfaceShapeOf {
    using Kind = ShapeKind;
    Kind kind = Kind::Plane;
    /// Of x², y², z², xy, yz, xz, x, y, z and 1. For the last two kinds, a first guess at the surface.
    T conic[10] = {};
    T normalSign = -1; ///< The normal is this times the gradient of the surface's equation.
    /// The sign of that gradient's z on the pole's side of a closed surface, or 0 if the far side reflects too.
    T nearSide = 0;
    /// A toroid's axis is parallel to x at this z. The pole lies `tubeM` outside the tube's centre line, or inside.
    T axisZM = 0, tubeM = 0;
    int termOffset = 0, termCount = 0; ///< A polynomial's powers of x, y, z and coefficient, for each term.
};
using SurfaceShape = SurfaceShapeOf<double>;

enum class ReliefKind { None, Ripple, Map };

template <class T>
struct SurfaceHeightsOf {
    using Kind = ReliefKind;
    Kind kind = Kind::None;
    T amplitudeM[2] = {}, turnsPerM[2] = {}, phaseTurns[2] = {};
    GridOf<T> x, y;
    int offset = 0; ///< h, dh/dx, dh/dy and d²h/dxdy at each node, with y fastest.
};
using SurfaceHeights = SurfaceHeightsOf<double>;

enum class RegionKind { Everything, Rectangle, Ellipse, Polygons };

/// A rectangle or ellipse in a surface or a screen.
template <class T>
struct RegionOf {
    using Kind = RegionKind;
    Kind kind = Kind::Everything;
    T centreM[2] = {}, halfM[2] = {};
    int offset = 0; ///< The count of polygons; for each, the count of corners and their coordinates.
};
using Region = RegionOf<double>;

struct Grooves {
    enum class Kind { Projected, OnSurface, Holographic, Tabulated } kind = Kind::Projected;
    double order = 0;
    double density[5] = {}; ///< Lines per m as a polynomial in y.
    bool signedTerms = true;
    Vector recordingM[2];
    double recordingWavelengthM = 0;
    double recordingDifferenceM = 0; ///< Of the two distances to the pole.
    Table table;                     ///< Against y: the lines per m, and their count from the pole.
    double amplitude = 1;            ///< The root of a typed efficiency.
    /// Of the grazing angles at which the efficiency is computed. The surface's table holds s and the complex p for
    /// each of them, against the wavenumber.
    Grid sines;
};

struct Layers {
    int offset = 0,
        pairs = 0;           ///< Lower thickness, upper thickness and the roughness under each, from the substrate up.
    double grading[4] = {1}; ///< Scales every thickness, as a cubic in y.
};

struct Surface {
    enum class Deflection { Mirror, Grating, Refraction, Mosaic } deflection = Deflection::Mirror;
    enum class Reflectivity {
        Perfect,
        Fresnel,
        Multilayer,
        Grooved,
        Bragg,
        Laue,
        OverAngle,
        OverEnergy
    } reflectivity = Reflectivity::Perfect;
    bool averaged = false;
    /// Against the wavenumber: 2 delta and 2 beta; delta and beta of three materials; or F(0) and the dispersive parts
    /// of F(H) and F(-H). A measured reflectivity of the intensity is against that, or the sine of the grazing angle.
    Table table;
    double roughnessM = 0;
    SurfaceShape shape;
    SurfaceHeights heights;
    Region outline, hole;
    Grooves grooves;
    Lattice lattice;
    Layers layers;
    Medium before;
    double nominalDistanceM = 0;
    double number = 0; ///< The element's, for the flags.
};

struct Aperture {
    Region region;
    bool blocks = false;
    double flag = 0;
    double thicknessM = 0;
};

struct Step {
    enum class Kind {
        Transform, ///< Changes to `frame`.
        Screen,    ///< An aperture and a foil of `medium` in the plane y = 0 of `frame`. Rays stay where they are.
        Surface,   ///< Takes rays to the surface, and into `medium`.
        Drift,     ///< Changes to `frame`, and takes rays through `medium` to its plane y = 0.
        ThinLens
    } kind = Kind::Transform;
    bool shadow3Compatible = false;
    Frame frame;
    Medium medium;
    Aperture aperture;
    Surface surface;
    double powerPerM[2] = {}; ///< A thin lens's, in x and z.
};

enum class LawKind { Uniform, Normal, Tabulated };

/// How one coordinate of a geometric source is drawn.
template <class T>
struct LawOf {
    using Kind = LawKind;
    Kind kind = Kind::Uniform;
    T first = 0;
    T scale = 0;                      ///< The full width, or the standard deviation.
    TableOf<T> inverse;               ///< The value against its cumulative probability.
    T gridPoints = 0, gridStride = 1; ///< A uniform law may step through a grid instead.
};
using Law = LawOf<double>;

struct Electrons {
    double sizeM[2] = {}, divergenceRad[2] = {}, fromWaistM[2] = {};
};

/// The universal functions of synchrotron light, against the logarithm of y = energy / critical energy.
struct SynchrotronTables {
    Table rarity;      ///< -ln of the photons above y.
    Table logEnergy;   ///< Its inverse.
    Grid deviates;     ///< Magnitudes of a standard normal number.
    Table elevation;   ///< gamma * psi at the same quantile as each deviate.
    Table besselRatio; ///< K(1/3) / K(2/3) against the logarithm of their argument.
};

/// Rays that miss it are drawn again.
struct AcceptanceWindow {
    enum class Kind { Everything, Slit, Angles } kind = Kind::Everything;
    double distanceM = 0;
    double limits[4] = {}; ///< x from and to, then z: in metres, or of the direction.
};

struct Emission {
    enum class Kind { Geometric, BendingMagnet, Wiggler, Undulator } kind = Kind::Geometric;
    std::uint64_t seed = 0;
    AcceptanceWindow window;
    Law x, y, z, vx, vz, wavenumber;
    bool elliptical = false;
    bool conical = false; ///< Then vx draws 1 - cos(angle), and vz the azimuth in turns.
    bool coherent = false;
    double sAmplitude = 1;
    Amplitude pAmplitude;

    Electrons electrons;
    SynchrotronTables light;
    double gamma = 0;
    double radiusM = 0;
    double helicity = 1;  ///< -1 for SHADOW3's wigglers, whose poles have the opposite of a bending magnet's.
    bool softFan = false; ///< The light opens sideways too.
    double elevationRad[2] = {};
    int elevationTries = 1; ///< With one energy and one point of the orbit. A ray that fails them all is not emitted.
    Table trajectory;       ///< x, y, angle and curvature against the cumulative probability.

    /// An undulator's cumulative probabilities of energy, polar angle and azimuth; the values that go with each; and
    /// the polarisation.
    int nodes[3] = {};
    int cumulativeOffset[3] = {}, valueOffset[3] = {}, shareOffset = 0;
    /// The distance from an electron at which its light starts, against the cumulative probability. It may be empty.
    Table startRadiusM;
    int turnsOffset = -1; ///< Of the phases of p, which only an elliptical undulator has.
    bool isLinear =
        false; ///< An undulator's s and p are in phase or opposed. SHADOW3 puts a quarter turn between them.
};

/// All that a kernel needs, in the memory of the device that runs it.
struct ProgramView {
    Emission emission;
    Span<const Ray> given; ///< If there are any, they replace the emission.
    Span<const Step> steps;
    const double* pool = nullptr;
};

} // namespace skybeam::beamline

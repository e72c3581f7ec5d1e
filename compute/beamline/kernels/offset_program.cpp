// Rewrites a program for the tracer of offsets.
#include "compute/beamline/kernels/offsets.h"
#include "compute/beamline/kernels/program.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam::beamline {
namespace {

/// Indices are held as numbers of the rays' precision.
constexpr std::int64_t mostExactInFloats = 1 << 24;

bool isOffsetColumn(Column column) {
    return column == Column::X || column == Column::Z || column == Column::AngleX || column == Column::AngleZ ||
           column == Column::Energy;
}

double handednessOf(const Frame& frame) {
    const auto& m = frame.turn;
    double determinant = 0;
    for (int i = 0; i < 3; ++i)
        determinant += m[0][i] * (m[1][(i + 1) % 3] * m[2][(i + 2) % 3] - m[1][(i + 2) % 3] * m[2][(i + 1) % 3]);
    return std::copysign(1.0, determinant);
}

template <class T>
class OffsetWriter {
public:
    OffsetWriter(const Program& program, const Binning& binning)
        : program_(program), binning_(binning), wavenumberPerM_(binning.referenceEv / evPerWavenumber) {}

    std::optional<OffsetProgram<T>> write() {
        const Emission& e = program_.emission;
        const auto isOnGrid = [](const Law& law) { return law.gridPoints != 0; };
        if (program_.given || e.kind != Emission::Kind::Geometric ||
            e.window.kind != AcceptanceWindow::Kind::Everything ||
            std::ranges::any_of(std::array{e.x, e.y, e.z, e.vx, e.vz, e.wavenumber}, isOnGrid) ||
            binning_.selection != Selection::Good || !isOffsetColumn(binning_.horizontal.column) ||
            !isOffsetColumn(binning_.vertical.column) || std::ssize(program_.pool) >= mostExactInFloats ||
            std::int64_t{binning_.horizontal.bins} * binning_.vertical.bins >= mostExactInFloats)
            return std::nullopt;
        result_.pool.assign(program_.pool.begin(), program_.pool.end());
        for (const Step& step : program_.fusedSteps)
            if (step.shadow3Compatible || !addStep(step)) return std::nullopt;
        if (!isInImagePlane_) return std::nullopt;
        setSource();
        setBinning();
        return std::move(result_);
    }

private:
    static T narrow(double value) { return static_cast<T>(value); }
    template <std::size_t Size>
    static void narrow(const double (&from)[Size], T (&to)[Size]) {
        std::copy_n(from, Size, to);
    }
    static GridOf<T> narrow(const Grid& g) { return {g.offset, g.count, narrow(g.first), narrow(g.nodesPerUnit)}; }
    static TableOf<T> narrow(const Table& table) { return {narrow(table.grid), table.offset}; }
    static LawOf<T> narrow(const Law& law) {
        return {law.kind, narrow(law.first), narrow(law.scale), narrow(law.inverse)};
    }
    static RegionOf<T> narrow(const Region& r) {
        return {
            r.kind, {narrow(r.centreM[0]), narrow(r.centreM[1])}, {narrow(r.halfM[0]), narrow(r.halfM[1])}, r.offset};
    }
    static OffsetFrame<T> narrow(const Frame& frame) {
        OffsetFrame<T> result{{}, {narrow(frame.shiftM.x), narrow(frame.shiftM.y), narrow(frame.shiftM.z)}};
        for (int i = 0; i < 3; ++i) narrow(frame.turn[i], result.turn[i]);
        return result;
    }
    static SurfaceShapeOf<T> narrow(const SurfaceShape& s) {
        SurfaceShapeOf<T> result{
            s.kind,          {},           narrow(s.normalSign), narrow(s.nearSide), narrow(s.axisZM),
            narrow(s.tubeM), s.termOffset, s.termCount};
        narrow(s.conic, result.conic);
        return result;
    }
    static SurfaceHeightsOf<T> narrow(const SurfaceHeights& h) {
        SurfaceHeightsOf<T> result{.kind = h.kind, .x = narrow(h.x), .y = narrow(h.y), .offset = h.offset};
        narrow(h.amplitudeM, result.amplitudeM);
        narrow(h.turnsPerM, result.turnsPerM);
        narrow(h.phaseTurns, result.phaseTurns);
        return result;
    }

    OffsetTable<T> tableOf(const Table& table, int columns) {
        OffsetTable<T> result{narrow(table), narrow(wavenumberPerM_), -1};
        if (table.grid.count == 0) return result;
        const double* nodes = &program_.pool[table.grid.offset];
        const auto cellOf = [&](double energyEv) {
            return std::upper_bound(nodes + 1, nodes + table.grid.count - 1, energyEv / evPerWavenumber) - nodes - 1;
        };
        const auto low = cellOf(program_.band.minEv);
        const auto high = cellOf(program_.band.maxEv);
        if (high > low + 1 || !(nodes[low + 1] > nodes[low])) return result;
        result.kneeOffset = static_cast<int>(result_.pool.size());
        result_.pool.push_back(narrow(nodes[high] / wavenumberPerM_ - 1));
        for (int j = 0; j < columns; ++j) {
            const double* column = &program_.pool[table.offset + j];
            const auto slopeIn = [&](std::ptrdiff_t cell) {
                return (column[(cell + 1) * columns] - column[cell * columns]) * wavenumberPerM_ /
                       (nodes[cell + 1] - nodes[cell]);
            };
            for (const double each : {column[high * columns], slopeIn(low), slopeIn(high) - slopeIn(low)})
                result_.pool.push_back(narrow(each));
        }
        return result;
    }

    OffsetMedium<T> mediumOf(const Medium& medium) {
        return {narrow(1 - medium.index), narrow(medium.attenuationPerM), tableOf(medium.table, 2), medium.isVacuum()};
    }

    void setSource() {
        const Emission& e = program_.emission;
        Law detuning = e.wavenumber;
        detuning.first = (detuning.first - wavenumberPerM_) / wavenumberPerM_;
        detuning.scale /= wavenumberPerM_;
        const int rows = std::exchange(detuning.inverse.offset, static_cast<int>(result_.pool.size()));
        for (int i = 0; i < detuning.inverse.grid.count; ++i)
            result_.pool.push_back(narrow((program_.pool[rows + i] - wavenumberPerM_) / wavenumberPerM_));
        result_.source = {e.seed,
                          narrow(e.x),
                          narrow(e.y),
                          narrow(e.z),
                          narrow(e.vx),
                          narrow(e.vz),
                          narrow(detuning),
                          e.elliptical,
                          e.conical,
                          narrow(e.sAmplitude),
                          {narrow(e.pAmplitude.re), narrow(e.pAmplitude.im)}};
    }

    void setBinning() {
        OffsetBinning<T>& own = result_.binning;
        for (int i = 0; i < 2; ++i) {
            const BinAxis& axis = i == 0 ? binning_.horizontal : binning_.vertical;
            const double origin = axis.column == Column::Energy ? binning_.referenceEv : 0;
            auto& ownAxis = i == 0 ? own.horizontal : own.vertical;
            ownAxis.column = axis.column;
            ownAxis.first = narrow(axis.first - origin);
            ownAxis.binsPerUnit = narrow(axis.binsPerUnit);
            ownAxis.bins = axis.bins;
            own.widths[i] = {narrow(binning_.widths[i].centre - origin), narrow(binning_.widths[i].scale)};
        }
        own.referenceEv = narrow(binning_.referenceEv);
        own.weighted = binning_.weighted;
    }

    /// Returns false for one that needs the general tracer.
    bool addStep(const Step& step) {
        OffsetStep<T> own{.handedness = narrow(handednessOf(toLocal_)), .medium = mediumOf(step.medium)};
        switch (step.kind) {
        case Step::Kind::Transform:
            toLocal_ = toLocal_.then(step.frame);
            isInImagePlane_ = false;
            return true;
        case Step::Kind::Screen:
            own.kind = OffsetKind::Screen;
            if (!setPlane(toLocal_.then(step.frame), own)) return false;
            (step.aperture.blocks ? own.hole : own.outline) = narrow(step.aperture.region);
            own.thicknessM = narrow(step.aperture.thicknessM);
            break;
        case Step::Kind::Drift:
            own.kind = OffsetKind::Drift;
            if (!setPlane(std::exchange(toLocal_, {}).then(step.frame), own)) return false;
            isInImagePlane_ = true;
            break;
        case Step::Kind::ThinLens:
            own.kind = OffsetKind::ThinLens;
            narrow(step.powerPerM, own.powerPerM);
            break;
        case Step::Kind::Surface:
            if (!setSurface(step.surface, own)) return false;
            isInImagePlane_ = false;
        }
        result_.steps.push_back(own);
        return true;
    }

    /// The plane y = 0 of a frame.
    static bool setPlane(const Frame& frame, OffsetStep<T>& own) {
        if (std::abs(frame.turn[1][1]) < 1e-6) return false;
        const double advanceM = -frame.shiftM.y / frame.turn[1][1];
        own.advanceM = narrow(advanceM);
        own.frame = narrow(Frame::shift({0, advanceM, 0}).then(frame));
        return true;
    }

    void setFigure(const Surface& surface, OffsetStep<T>& own) const {
        const double* c = surface.shape.conic;
        const bool isSmooth = surface.heights.kind == ReliefKind::None;
        own.shape = narrow(surface.shape);
        own.heights = narrow(surface.heights);
        own.figure = isSmooth && surface.shape.kind == ShapeKind::Plane                ? OffsetFigure::Plane
                     : isSmooth && surface.shape.kind == ShapeKind::Conic && c[8] != 0 ? OffsetFigure::Quadric
                                                                                       : OffsetFigure::Free;
        if (own.figure != OffsetFigure::Quadric) return;
        const double hessian[3][3] = {{2 * c[0], c[3], c[5]}, {c[3], 2 * c[1], c[4]}, {c[5], c[4], 2 * c[2]}};
        const double originM[3] = {toLocal_.shiftM.x, toLocal_.shiftM.y, 0};
        const double linear[3] = {c[6], c[7], 0};
        OffsetQuadric<double> q{};
        for (int a = 0; a < 3; ++a) {
            const double gradient = linear[a] + hessian[a][0] * originM[0] + hessian[a][1] * originM[1];
            q.constantM += originM[a] * (linear[a] + gradient) / (2 * c[8]);
            for (int i = 0; i < 3; ++i) {
                q.tilt[i] += toLocal_.turn[a][i] * gradient / c[8];
                for (int b = 0; b < 3; ++b)
                    for (int j = 0; j < 3; ++j)
                        q.curvaturePerM[i][j] += toLocal_.turn[a][i] * hessian[a][b] * toLocal_.turn[b][j] / c[8];
            }
        }
        own.quadric.constantM = narrow(q.constantM);
        narrow(q.tilt, own.quadric.tilt);
        for (int i = 0; i < 3; ++i) narrow(q.curvaturePerM[i], own.quadric.curvaturePerM[i]);
    }

    bool setSurface(const Surface& surface, OffsetStep<T>& own) {
        using enum Surface::Reflectivity;
        const bool refracts = surface.deflection == Surface::Deflection::Refraction;
        const double sinAxis = -toLocal_.turn[2][1];
        if ((!refracts && surface.deflection != Surface::Deflection::Mirror) || surface.averaged ||
            surface.shape.conic[9] != 0 || std::abs(sinAxis) < 1e-6)
            return false;
        if (surface.reflectivity == Bragg) {
            own.kind = OffsetKind::Crystal;
            if (!setLattice(surface, sinAxis, own.lattice)) return false;
        } else if (surface.reflectivity == Perfect) {
            own.kind = refracts ? OffsetKind::Refraction : OffsetKind::PerfectMirror;
        } else if (surface.reflectivity == Fresnel) {
            own.kind = OffsetKind::CoatedMirror;
        } else {
            return false;
        }
        own.advanceM = narrow(toLocal_.shiftM.z / sinAxis);
        toLocal_ = Frame::shift({0, toLocal_.shiftM.z / sinAxis, 0}).then(toLocal_);
        own.frame = narrow(toLocal_);
        own.before = mediumOf(surface.before);
        setFigure(surface, own);
        own.outline = narrow(surface.outline);
        own.hole = narrow(surface.hole);
        own.table = tableOf(surface.table, own.kind == OffsetKind::Crystal ? 6 : 2);
        own.roughnessM = narrow(surface.roughnessM);
        if (!refracts) toLocal_ = toLocal_.then({{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}});
        return true;
    }

    /// The whole band must lie nearer to the named order than to any other.
    bool setLattice(const Surface& surface, double sinAxis, OffsetLattice<T>& own) const {
        const Lattice& lattice = surface.lattice;
        const double sinBragg = pi / (wavenumberPerM_ * lattice.spacingM);
        const auto isNamed = [&](double energyEv) {
            return std::abs(energyEv / binning_.referenceEv * sinAxis / sinBragg - 1) * lattice.namedOrder < 0.25;
        };
        own = {
            narrow(sinBragg), narrow(sinAxis), narrow(sinAxis - sinBragg), narrow(lattice.electronRadiusPerVolume), {}};
        for (int side = 0; side < 2; ++side)
            for (int i = 0; i < 3; ++i)
                own.form[side][i] = {narrow(lattice.form[side][i].re), narrow(lattice.form[side][i].im)};
        return surface.shape.kind == ShapeKind::Plane && surface.heights.kind == ReliefKind::None &&
               isNamed(program_.band.minEv) && isNamed(program_.band.maxEv);
    }

    const Program& program_;
    const Binning& binning_;
    double wavenumberPerM_;
    OffsetProgram<T> result_{};
    Frame toLocal_; ///< From the rays' frame to that of the general tracer's present step.
    bool isInImagePlane_ = false;
};

} // namespace

template <class T>
std::optional<OffsetProgram<T>> offsetProgramOf(const Program& program, const Binning& binning) {
    return OffsetWriter<T>(program, binning).write();
}

template std::optional<OffsetProgram<float>> offsetProgramOf(const Program&, const Binning&);
template std::optional<OffsetProgram<double>> offsetProgramOf(const Program&, const Binning&);

} // namespace skybeam::beamline

#include "compute/beamline/formats/link.h"
#include "compute/beamline/formats/number_stream.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// SHADOW gives the limit towards the negative side as a positive number.
void exchangeLimits(const Link& link, const std::string& name, double& from, double& to, double ourUnitRad) {
    link.number(name + '2', from, -1 / ourUnitRad);
    link.number(name + '1', to, 1 / ourUnitRad);
}

void exchangeClip(const Link& link, const std::string& name, bool& clips, double& fromUrad, double& toUrad) {
    if (!clips) fromUrad = toUrad = 0;
    exchangeLimits(link, name, fromUrad, toUrad, micro);
    clips = fromUrad != 0 || toUrad != 0;
}

void exchangeBand(const Link& link, double& minEv, double& maxEv, bool oneLine) {
    const bool isWavelength = link.is("F_PHOT", false);
    link.energy("PH1", minEv, isWavelength);
    if (oneLine)
        maxEv = minEv;
    else
        link.energy("PH2", maxEv, isWavelength);
    if (minEv > maxEv) std::swap(minEv, maxEv);
}

void exchangeLines(const Link& link, Source& s, bool weighted) {
    std::vector<SpectralLine> lines = parseLines(s.lines);
    const std::int64_t count = link.integer("N_COLOR", std::ssize(lines));
    if (count < 1 || count > 10) link.refuse("N_COLOR");
    lines.resize(count);
    s.lines.clear();
    for (int i = 0; i < count; ++i) {
        link.energy("PH" + std::to_string(i + 1), lines[i].energyEv, link.is("F_PHOT", false));
        if (weighted) link.number("RL" + std::to_string(i + 1), lines[i].weight);
        s.lines += (i > 0 ? " " : "") + formatNumber(lines[i].energyEv) + ':' + formatNumber(lines[i].weight);
    }
    s.energyEv = lines[0].energyEv;
}

void exchangeSpectrum(const Link& link, Source& s) {
    if (s.sigmaEv > 0 || !s.spectrumFile.empty()) link.refuse("F_COLOR");
    const std::int64_t colour = link.integer("F_COLOR", !s.lines.empty() ? 4 : s.bandwidthEv > 0 ? 3 : 1);
    if (colour < 1 || colour > 4) link.refuse("F_COLOR");
    if (colour % 2 == 0) return exchangeLines(link, s, colour == 4);
    double minEv = s.energyEv - s.bandwidthEv / 2;
    double maxEv = s.energyEv + s.bandwidthEv / 2;
    exchangeBand(link, minEv, maxEv, colour == 1);
    s.energyEv = (minEv + maxEv) / 2;
    s.bandwidthEv = maxEv - minEv;
}

void exchangePlaces(const Link& link, Source& s) {
    link.choice("FSOUR", s.profile,
                {{0, Profile::Point}, {1, Profile::Rectangle}, {2, Profile::Ellipse}, {3, Profile::Gaussian}});
    if (s.profile == Profile::Gaussian) {
        link.length("SIGMAX", s.sigmaXUm, micro);
        link.length("SIGMAZ", s.sigmaZUm, micro);
    } else if (s.profile != Profile::Point) {
        const double unitM = s.profile == Profile::Ellipse ? micro / 2 : micro; // An ellipse has semi-axes.
        link.length("WXSOU", s.widthUm, unitM);
        link.length("WZSOU", s.heightUm, unitM);
    }
    link.choice("FSOURCE_DEPTH", s.depth,
                {{1, Depth::None}, {0, Depth::None}, {2, Depth::Uniform}, {3, Depth::Gaussian}});
    if (s.depth != Depth::None) link.length(s.depth == Depth::Uniform ? "WYSOU" : "SIGMAY", s.depthMm, milli);
}

void exchangeAngles(const Link& link, Source& s) {
    link.choice("FDISTR", s.spread, {{1, Spread::Flat}, {2, Spread::Flat}, {3, Spread::Gaussian}, {5, Spread::Cone}});
    if (s.spread == Spread::Flat) {
        exchangeLimits(link, "HDIV", s.xMinUrad, s.xMaxUrad, micro);
        exchangeLimits(link, "VDIV", s.zMinUrad, s.zMaxUrad, micro);
    } else if (s.spread == Spread::Gaussian) {
        link.number("SIGDIX", s.divergenceXUrad, 1 / micro);
        link.number("SIGDIZ", s.divergenceZUrad, 1 / micro);
        exchangeClip(link, "HDIV", s.clipsX, s.clipXMinUrad, s.clipXMaxUrad);
        exchangeClip(link, "VDIV", s.clipsZ, s.clipZMinUrad, s.clipZMaxUrad);
    } else {
        link.number("CONE_MIN", s.coneMinUrad, 1 / micro);
        link.number("CONE_MAX", s.coneMaxUrad, 1 / micro);
    }
}

void exchangeGeometric(const Link& link, Source& s) {
    exchangePlaces(link, s);
    exchangeAngles(link, s);
    exchangeSpectrum(link, s);
    s.coherent = link.is("F_COHER", s.coherent);
    if (link.is("F_POLAR", true)) {
        link.number("POL_DEG", s.sShare);
        link.number("POL_ANGLE", s.phaseDeg);
    }
    link.choice("FGRID", s.sampling,
                {{0, Sampling::Random}, {1, Sampling::WholeGrid}, {2, Sampling::SpaceGrid}, {3, Sampling::AngleGrid}});
    const std::array<std::pair<const char*, int*>, 5> grid{{{"IDO_X_S", &s.gridX},
                                                            {"IDO_Y_S", &s.gridY},
                                                            {"IDO_Z_S", &s.gridZ},
                                                            {"IDO_VX", &s.gridVx},
                                                            {"IDO_VZ", &s.gridVz}}};
    if (s.sampling != Sampling::Random)
        for (const auto& [name, points] : grid)
            *points = static_cast<int>(std::clamp<std::int64_t>(link.integer(name, *points), 1, 1'000'000));
    // With half a grid, NPOINT counts the random rays at each of its points.
    const double each = s.sampling == Sampling::SpaceGrid   ? 1.0 * s.gridX * s.gridY * s.gridZ
                        : s.sampling == Sampling::AngleGrid ? 1.0 * s.gridVx * s.gridVz
                                                            : 1;
    if (link.reading())
        s.rays = std::llround(std::min(static_cast<double>(s.rays) * each, 1e15));
    else
        link.variables().set("NPOINT", std::ceil(static_cast<double>(s.rays) / each));
}

/// SHADOW3 ignores the acceptance of a grid.
void exchangeAcceptance(const Link& link, Source& s) {
    const std::int64_t kind = link.integer("F_BOUND_SOUR", s.acceptance == Acceptance::All ? 0 : 2);
    if (kind == 0 || link.variables().number("FGRID") != 0) return;
    if (kind != 2) link.refuse("F_BOUND_SOUR");
    std::filesystem::path file = acceptanceFileName;
    link.file("FILE_BOUND", file);
    if (link.reading()) setAcceptance(s, readAcceptance(file), link.unitM());
}

void exchangeElectrons(const Link& link, const std::string& axis, double& sizeUm, double& divergenceUrad,
                       double& waistM) {
    if (sizeUm == 0 && divergenceUrad > 0 && !link.reading()) sizeUm = 1e-6; // SHADOW3 divides the emittance by it.
    double emittanceUmUrad = sizeUm * divergenceUrad;
    link.length("SIGMA" + axis, sizeUm, micro);
    link.length("EPSI_" + axis, emittanceUmUrad, micro * micro);
    link.length("EPSI_D" + axis, waistM);
    divergenceUrad = sizeUm == 0 ? 0 : emittanceUmUrad / sizeUm;
}

void exchangeBendingMagnet(const Link& link, Source& s) {
    const bool oneLine = link.integer("FDISTR", 4) == 6 || link.integer("F_COLOR", 3) == 1;
    if (link.integer("FSOURCE_DEPTH", 4) != 4) link.refuse("FSOURCE_DEPTH");
    if (!oneLine) link.expect("F_COLOR", 3);
    exchangeBand(link, s.energyMinEv, s.energyMaxEv, oneLine);
    link.number("BENER", s.ringEnergyGev);
    exchangeLimits(link, "HDIV", s.fanMinMrad, s.fanMaxMrad, milli);
    // R_MAGNET sets the spectrum. R_ALADDIN, the same radius in the user's unit, gives the sense of rotation.
    double spectrumM = std::abs(s.radiusM);
    link.number("R_MAGNET", spectrumM);
    link.length("R_ALADDIN", s.radiusM);
    if (std::abs(std::abs(s.radiusM / spectrumM) - 1) > 1e-3)
        throw InputError(
            link.variables().where("R_ALADDIN"),
            TEXT("R_ALADDIN comes to %1 m and R_MAGNET is %2 m; make them agree, or give the unit of the lengths"),
            s.radiusM, spectrumM);
    s.radiusM = std::copysign(spectrumM, s.radiusM);
}

} // namespace

std::array<double, 5> readAcceptance(const std::filesystem::path& path) {
    NumberStream in(path, TEXT("a source's acceptance (FILE_BOUND)"));
    std::array<double, 5> numbers{};
    for (double& each : numbers) each = in.number();
    in.requireEnd();
    return numbers;
}

void setAcceptance(Source& source, const std::array<double, 5>& numbers, double unitM) {
    const bool isSlit = std::abs(numbers[0]) > 1e-10;
    source.acceptance = isSlit ? Acceptance::Slit : Acceptance::Angles;
    if (isSlit) source.acceptanceDistanceM = numbers[0] * unitM;
    for (std::size_t i = 0; i < 4; ++i)
        (isSlit ? source.acceptanceUm : source.acceptanceUrad)[i] = numbers[i + 1] * (isSlit ? unitM : 1) / micro;
}

void exchange(const Link& link, Source& source) {
    Source& s = source;
    link.expect("IDUMMY");
    exchangeAcceptance(link, s);
    s.rays = link.integer("NPOINT", s.rays);
    s.seed = std::abs(link.integer("ISTAR1", s.seed));
    const bool isBend = link.reading() ? link.integer("FDISTR", 0) == 4 || link.integer("FDISTR", 0) == 6
                                       : s.kind == SourceKind::BendingMagnet;
    link.choice("F_WIGGLER", s.kind,
                {{0, isBend ? SourceKind::BendingMagnet : SourceKind::Geometric},
                 {1, SourceKind::Wiggler},
                 {2, SourceKind::UndulatorFile}});
    if (s.kind == SourceKind::Geometric) return exchangeGeometric(link, s);

    link.expect("FGRID");
    link.expect("F_POL", 3);
    link.expect("F_SR_TYPE");
    exchangeElectrons(link, "X", s.electronSigmaXUm, s.electronDivergenceXUrad, s.waistXM);
    exchangeElectrons(link, "Z", s.electronSigmaZUm, s.electronDivergenceZUrad, s.waistZM);
    exchangeLimits(link, "VDIV", s.elevationMinMrad, s.elevationMaxMrad, milli);
    if (s.kind == SourceKind::BendingMagnet) return exchangeBendingMagnet(link, s);
    link.file("FILE_TRAJ", s.file);
    s.wigglerField = WigglerField::Trajectory;
    if (link.reading()) return;
    for (const char* name : {"FDISTR", "FSOUR", "FSOURCE_DEPTH", "F_COLOR", "F_PHOT"}) link.variables().set(name, 0.0);
    for (const char* name : {"HDIV1", "HDIV2"}) link.variables().set(name, 1);
    link.variables().set("CONV_FACT", 1 / link.unitM());
}

} // namespace skybeam::beamline

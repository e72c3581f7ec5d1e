#include "compute/beamline/formats/number_stream.h"
#include "compute/beamline/methods/sources/sources.h"
#include "compute/beamline/methods/sources/undulator_light.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

UndulatorLight readUndulator(const std::filesystem::path& path) {
    NumberStream in(path, TEXT("an undulator file"));
    UndulatorLight light;
    for (int& count : light.nodes) count = in.count(2);
    if (in.integer() != 1)
        throw InputError(in.where(), TEXT("only polar grids, marked by 1, are supported; write the file with one"));
    for (auto* levels : {&light.values, &light.cumulative}) {
        std::size_t size = 1;
        for (int level = 0; level < 3; ++level) (*levels)[level] = in.numbers(size *= light.nodes[level]);
    }
    light.sShare = in.numbers(light.values[2].size());
    in.requireEnd();
    return light;
}

/// Narrows the angle from an electron's axis within which light can pass, one aperture after another. Every estimate
/// errs on the wide side.
class AngleLimit {
public:
    explicit AngleLimit(const Source& source) : source_(source) {}

    /// An opening whose furthest point lies `radiusM` from the axis.
    void narrowTo(double radiusM, double distanceM) {
        if (distanceM > 0) limitRad_ = std::min(limitRad_, (radiusM + 4 * blurM(distanceM)) / distanceM);
    }

    /// Returns false if the part bends or displaces the beam, so that later apertures tell nothing.
    bool pass(const Element& part) {
        if (part.beamShift.active || part.azimuthDeg != 0 || part.movement != Movement{}) return false;
        pathM_ += part.distanceM;
        if (part.find<Screen>()) passScreen(part.get<Screen>(), 0);
        for (const Screen& screen : part.screens)
            if (screen.before) passScreen(screen, -screen.distanceM);
        const bool hasSurface = part.find<Figure>();
        if (hasSurface) passOutline(part);
        const bool reflects = part.find<Mirror>() || (part.find<Crystal>() && !part.get<Crystal>().laue &&
                                                      part.get<Crystal>().asymmetryDeg == 0);
        const bool isFlat = reflects && part.get<Figure>().shape == Shape::Plane &&
                            part.get<HeightErrors>().kind == HeightKind::None && !part.get<Glancing>().ownExitAngle;
        const bool isStraight =
            part.find<Screen>() ||
            (part.find<Empty>() && part.get<Passage>().incidenceDeg + part.get<Passage>().exitDeg == 180);
        if (!isFlat && !isStraight) return false;
        for (const Screen& screen : part.screens)
            if (!screen.before) passScreen(screen, screen.distanceM);
        pathM_ += part.imageDistanceM;
        if (const ImageSlit& slit = part.imageSlit; slit.active)
            narrowTo(std::hypot(slit.widthUm, slit.heightUm) * micro / 2, pathM_);
        return true;
    }

    [[nodiscard]] double limitRad() const { return limitRad_; }

private:
    /// The rms distance of the electrons' axes from that of the beam, in the plane where it is larger.
    [[nodiscard]] double blurM(double distanceM) const {
        const Source& s = source_;
        const double photonUm = s.hasPhotonSize ? photonSizeUm(s.energyEv, s.periods * s.periodMm * milli) : 0;
        return micro *
               std::max(std::hypot(s.electronSigmaXUm, photonUm, s.electronDivergenceXUrad * (distanceM + s.waistXM)),
                        std::hypot(s.electronSigmaZUm, photonUm, s.electronDivergenceZUrad * (distanceM + s.waistZM)));
    }

    void passScreen(const Screen& s, double furtherM) {
        if (s.blocks || (s.opening != Opening::Rectangle && s.opening != Opening::Ellipse)) return;
        narrowTo(std::hypot(std::abs(s.centreXUm) + s.widthUm / 2, std::abs(s.centreZUm) + s.heightUm / 2) * micro,
                 pathM_ + furtherM);
    }

    /// A mirror's length is foreshortened. Twice its angle allows for the rise of its ends.
    void passOutline(const Element& part) {
        const Outline& o = part.get<Outline>();
        if (o.shape == OutlineShape::Unlimited) return;
        const double alongM = (std::abs(o.centreYMm) + o.lengthMm / 2) * milli;
        const double acrossM = (std::abs(o.centreXMm) + o.widthMm / 2) * milli;
        const double slope = part.kind() == ElementKind::Mirror
                                 ? std::min(1.0, 2 * std::abs(part.get<Glancing>().grazingMrad) * milli)
                                 : 1;
        narrowTo(std::hypot(acrossM, alongM * slope), pathM_ - alongM);
    }

    const Source& source_;
    double pathM_ = 0;
    double limitRad_ = 0.1;
};

/// Makes each row run from 0 to 1. A row without light becomes uniform.
void normaliseRows(std::vector<double>& sums, std::size_t length) {
    for (std::size_t start = 0; start < sums.size(); start += length) {
        const double first = sums[start];
        const double total = sums[start + length - 1] - first;
        for (std::size_t i = 0; i < length; ++i)
            sums[start + i] = total > 0 ? (sums[start + i] - first) / total
                                        : static_cast<double>(i) / static_cast<double>(length - 1);
    }
}

} // namespace

double derivedApertureRad(const Source& source, const std::vector<Element>& elements) {
    AngleLimit limit(source);
    const auto reach = [](const std::array<double, 4>& edges) {
        return std::hypot(std::max(std::abs(edges[0]), std::abs(edges[1])),
                          std::max(std::abs(edges[2]), std::abs(edges[3]))) *
               micro;
    };
    constexpr double farM = 1e6; // Limits of angle are a slit so far away that the source's size does not matter.
    if (source.acceptance == Acceptance::Slit) limit.narrowTo(reach(source.acceptanceUm), source.acceptanceDistanceM);
    if (source.acceptance == Acceptance::Angles) limit.narrowTo(reach(source.acceptanceUrad) * farM, farM);
    const auto passes = [&](const Element& element) {
        try {
            return element.movement == Movement{} &&
                   std::ranges::all_of(partsOf(element), [&](const Element& part) { return limit.pass(part); });
        } catch (const InputError&) {
            return false; // The element's own compilation names the fault.
        }
    };
    for (const Element& element : elements)
        if (!passes(element)) break;
    return std::max(wholeConeRad(source, limit.limitRad()), 0.01 * micro);
}

void compileUndulator(const Source& source, Workshop& workshop) {
    Program& program = workshop.program();
    UndulatorLight light;
    if (source.kind == SourceKind::UndulatorFile) {
        light = *workshop.read(source.file, readUndulator, TEXT("no undulator file is given; name one"));
        const auto [lowestEv, highestEv] = std::ranges::minmax(light.values[0]);
        setBand({lowestEv, highestEv}, program);
    } else {
        setBand({source.energyEv - source.bandwidthEv / 2, source.energyEv + source.bandwidthEv / 2}, program);
        program.apertureRad = source.apertureUrad > 0 ? std::max(source.apertureUrad, 0.01) * micro
                                                      : derivedApertureRad(source, workshop.elements());
        light = computeUndulator(source, program.apertureRad);
        program.emission.isLinear = !workshop.shadow3Compatible();
        program.photonsPerS = light.cumulative[0].back() * source.currentMa * electronsPerSPerMa;
        if (source.hasPhotonSize && source.isBackPropagated) {
            const StartRadii radii = startRadiiOf(source, light);
            program.emission.startRadiusM = workshop.addTable(radii.cumulative, radii.radiiM);
        } else if (source.hasPhotonSize) {
            for (double& sizeM : program.emission.electrons.sizeM)
                sizeM =
                    std::hypot(sizeM, photonSizeUm(source.energyEv, source.periods * source.periodMm * milli) * micro);
        }
    }
    for (double& energy : light.values[0]) energy /= evPerWavenumber;
    Emission& e = program.emission;
    e.kind = Emission::Kind::Undulator;
    for (int level = 0; level < 3; ++level) {
        normaliseRows(light.cumulative[level], light.nodes[level]);
        e.nodes[level] = light.nodes[level];
        e.cumulativeOffset[level] = workshop.add(light.cumulative[level]);
        e.valueOffset[level] = workshop.add(light.values[level]);
    }
    e.shareOffset = workshop.add(light.sShare);
    if (!light.pTurns.empty()) e.turnsOffset = workshop.add(light.pTurns);
}

} // namespace skybeam::beamline

// The diffraction of a system on the detector, by waves through the whole beamline.
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/methods/waves/wave_optics.h"
#include "compute/beamline/model/columns.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

bool hasEdges(const Step& step) {
    return step.aperture.region.kind != Region::Kind::Everything ||
           step.surface.outline.kind != Region::Kind::Everything;
}

bool actsOnBeam(const Step& step) {
    return step.kind == Step::Kind::Surface || step.kind == Step::Kind::ThinLens || hasEdges(step);
}

/// The index of the last stage that does more than let the light fly on, or else 0.
std::size_t lastActingStage(const Program& program) {
    for (std::size_t i = program.stages.size(); i-- > 0;) {
        const Stage& stage = program.stages[i];
        if (std::ranges::any_of(program.stepsBetween(stage.firstStep, stage.endStep), actsOnBeam)) return i;
    }
    return 0;
}

/// A point of one energy differs from the coherent point only by its random phases.
bool asksForSpeckle(const Setup& setup) {
    const Source& s = setup.source;
    const Diffraction& d = setup.diffraction;
    return !d.pointSource && d.xFromUm != d.xToUm && s.kind == SourceKind::Geometric && s.profile == Profile::Point &&
           s.bandwidthEv == 0 && s.sigmaEv == 0 && s.lines.empty() && s.spectrumFile.empty();
}

/// Over the typed limits, or else over those of the waves' own picture.
Axis detectorAxis(double& fromUm, double& toUm, int pixels, const Axis& own, int ownPixels) {
    if (fromUm == toUm && pixels > 1) {
        const Interval limits = roundLimits(own.coordinate(0), own.coordinate(ownPixels - 1));
        fromUm = limits.from;
        toUm = limits.to;
    }
    return {own.label, own.unit, fromUm, fromUm == toUm ? 1e-6 : (toUm - fromUm) / pixels};
}

} // namespace

double lastFlightM(const Program& program) {
    double flightM = 0;
    const std::size_t last = lastActingStage(program);
    for (std::size_t i = last; i < program.stages.size(); ++i)
        flightM += (i > last ? program.stages[i].part.distanceM : 0) + program.stages[i].part.imageDistanceM;
    return flightM;
}

bool isInPhase(const Source& source) {
    return source.kind == SourceKind::RayFile || (source.kind == SourceKind::Geometric && source.coherent);
}

bool showsDetector(const Setup& setup) {
    if (setup.diffraction.view != DiffractionView::Automatic)
        return setup.diffraction.view == DiffractionView::Detector;
    const Diffraction& d = setup.diffraction;
    return isInPhase(setup.source) || d.method != DiffractionMethod::Auto || d.shape == DetectorShape::Line ||
           d.distanceM > 0 || d.xFromUm != d.xToUm || d.zFromUm != d.zToUm;
}

bool sumsRays(const Setup& setup) {
    const Source& s = setup.source;
    if (setup.diffraction.method != DiffractionMethod::Auto || s.kind == SourceKind::RayFile) return true;
    const bool isEven = s.profile != Profile::Gaussian &&
                        (s.spread != Spread::Gaussian || (s.divergenceXUrad == 0 && s.divergenceZUrad == 0));
    if (!(isInPhase(s) || asksForSpeckle(setup)) || !isEven) return false;
    const Program program = compile(setup);
    if (program.stages.empty()) return true;
    const bool startsThere = setup.diffraction.plane == EmitterPlane::LastElement || lastFlightM(program) == 0;
    const Span<const Step> earlier = program.stepsBetween(0, program.stages[lastActingStage(program)].firstStep);
    return startsThere && std::ranges::none_of(earlier, hasEdges);
}

DiffractionResult diffractWaves(Setup setup, const JobContext& job) {
    const Program program = compile(setup);
    Diffraction d = setup.diffraction;
    const double flightM = lastFlightM(program);
    if (d.distanceM == 0) {
        d.plane = EmitterPlane::LastElement;
        d.distanceM = flightM > 0 ? flightM : proposeDetector(setup, job).distanceM;
    }
    setup.plot = {.offsetMm = (d.distanceM - (d.plane == EmitterPlane::LastElement ? flightM : 0)) / milli};
    if (d.energyEv > 0) setup.waves.energyEv = d.energyEv;
    const WaveResult waves = propagateWaves(setup, job);
    if (!waves.intensityAt)
        throw InputError(TEXT("waves cannot be sampled here, and the rays' spot is the answer: %1"), waves.whyRays);

    const Picture& own = *waves.intensity;
    Axis x = detectorAxis(d.xFromUm, d.xToUm, d.xPixels, own.x, own.pixels.width());
    Axis z = own.y;
    DiffractionResult result{.isOfWaves = true};
    if (d.shape == DetectorShape::Plane) {
        z = detectorAxis(d.zFromUm, d.zToUm, d.zPixels, own.y, own.pixels.height());
        result.intensity = waves.intensityAt(x, d.xPixels, z, d.zPixels, job);
    } else {
        // The line is the diagonal of a picture, taken in pieces.
        x = {TEXT("Along the line"), "µm", d.xFromUm, (d.xToUm - d.xFromUm) / std::max(1, d.xPixels - 1)};
        z = {z.label, z.unit};
        result.intensity = Image<double>(d.xPixels, 1);
        for (int first = 0; first < d.xPixels; first += 256) {
            const int count = std::min(256, d.xPixels - first);
            const auto part = [&](double share) {
                return Axis{
                    {}, {}, share * x.coordinate(first), std::abs(share * x.step) < 1e-9 ? 1e-9 : share * x.step};
            };
            const Image<double> square = waves.intensityAt(part(std::cos(d.lineAngleDeg * radPerDeg)), count,
                                                           part(std::sin(d.lineAngleDeg * radPerDeg)), count, job);
            for (int i = 0; i < count; ++i) result.intensity.at(first + i, 0) = square.at(i, i);
        }
    }
    for (double& value : result.intensity) value *= micro * micro;
    result.used = d;
    result.picture =
        std::make_shared<const Picture>(Picture{Image<float>(result.intensity), x, z, own.valueLabel, own.valueUnit});
    return result;
}

} // namespace skybeam::beamline

#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/formats/materials.h"
#include "compute/beamline/model/formulas.h"
#include "compute/beamline/model/places.h"
#include "compute/beamline/model/resonance.h"
#include "compute/core/text.h"

namespace skybeam::beamline {
namespace {

double bestK(const Source& s) {
    double best = 0;
    double mostFlux = 0;
    for (int harmonic = 1; harmonic < 200; harmonic += 2) {
        const double k = resonantK(s.energyEv / harmonic, s.periodMm * milli, s.ringEnergyGev);
        if (k > s.largestK) break;
        if (const double flux = centralConeFlux(k, harmonic, s.periods, s.currentMa); k >= 0.001 && flux > mostFlux)
            std::tie(best, mostFlux) = std::pair(k, flux);
    }
    if (best == 0)
        throw InputError(TEXT("no odd harmonic of the undulator reaches %1 eV with K up to %2; allow a larger K, or "
                              "change the period"),
                         s.energyEv, s.largestK);
    return best;
}

void setLensCount(Lens& lens, const Source& source) {
    if (lens.focalM > 0)
        lens.count = static_cast<int>(
            std::clamp(std::round(focalLengthOfOneM(lens, photonEnergyEv(source)) / lens.focalM), 0.0, 2000.0));
}

} // namespace

double photonEnergyEv(const Source& s) {
    using enum SourceKind;
    if (s.kind == BendingMagnet || (s.kind == Wiggler && s.wigglerField != WigglerField::Trajectory))
        return (s.energyMinEv + s.energyMaxEv) / 2;
    if (s.kind == GaussianUndulator || s.kind == Undulator ||
        (s.kind == Geometric && trim(s.lines).empty() && s.spectrumFile.empty()))
        return s.energyEv;
    throw InputError(TEXT("this source has no one photon energy that an element could follow; type the element's own"));
}

double focalLengthOfOneM(const Lens& lens, double energyEv) {
    const Material& material = lens.filling.material;
    double delta = 1 - lens.filling.index;
    if (material.isGiven()) {
        const EnergyTable table = material.formula.empty()
                                      ? readPrerefl(material.file)
                                      : tabulateMaterial(material, {energyEv, energyEv}, SoftTables::Henke);
        table.requireCovers({energyEv, energyEv}, material.file);
        const auto& k = table.wavenumbersPerM;
        const auto i = std::upper_bound(k.begin() + 1, k.end() - 1, energyEv / evPerWavenumber) - k.begin();
        delta = std::lerp(table.rows[2 * i - 2], table.rows[2 * i],
                          (energyEv / evPerWavenumber - k[i - 1]) / (k[i] - k[i - 1])) /
                2;
    }
    const double focalM = lens.radiusUm * micro / (2 * delta) * (lens.convex ? -1 : 1);
    if (lens.shape == LensShape::Flat || !(focalM > 0 && std::isfinite(focalM)))
        throw InputError(TEXT("these lenses do not focus; check their shape and their material"));
    return focalM;
}

bool settle(Source& source, std::vector<Element>& elements) {
    const auto before = std::pair(source.deflection, elements);
    if (source.kind == SourceKind::Undulator && source.largestK > 0) source.deflection = bestK(source);
    for (Element& element : elements) {
        if (auto* crystal = element.find<Crystal>(); crystal && crystal->followsSource)
            crystal->energyEv = photonEnergyEv(source);
        if (auto* ruling = element.find<Ruling>(); ruling && ruling->followsSource)
            ruling->energyEv = photonEnergyEv(source);
        if (auto* lens = element.find<Lens>()) setLensCount(*lens, source);
        if (auto* transfocator = element.find<Transfocator>())
            for (Stack& stack : transfocator->stacks) setLensCount(stack.lens, source);
    }
    applyPositions(elements);
    return source.deflection != before.first || elements != before.second;
}

bool settleWithFormulas(Setup& setup) {
    bool hasChanged = false;
    try {
        hasChanged = settle(setup.source, setup.elements);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a formula may yet mend it, or else it recurs below.
    }
    // A formula may follow K or a count of lenses, which may follow another formula.
    for (int round = 0; round < 20; ++round) {
        const bool isTiedAnew = applyFormulas(setup);
        if (!settle(setup.source, setup.elements) && !isTiedAnew) return hasChanged;
        hasChanged = true;
    }
    throw InputError(
        TEXT("the formulas never come to rest, since one sets what it follows or what is tuned; remove it"));
}

void requireSoundFormulas(Setup setup) {
    settleWithFormulas(setup);
}

void freezeTuning(Setup& setup) {
    settle(setup.source, setup.elements);
    setup.source.largestK = 0;
    for (Element& element : setup.elements) {
        if (auto* crystal = element.find<Crystal>()) crystal->followsSource = false;
        if (auto* ruling = element.find<Ruling>()) ruling->followsSource = false;
        if (auto* lens = element.find<Lens>()) lens->focalM = 0;
        if (auto* transfocator = element.find<Transfocator>())
            for (Stack& stack : transfocator->stacks) stack.lens.focalM = 0;
    }
}

bool settleIfPossible(Setup& setup) {
    try {
        return settleWithFormulas(setup);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace skybeam::beamline

#include "compute/beamline/methods/waves/screens.h"

namespace skybeam::beamline::coherence {
namespace {

constexpr int coarseRays = 21;

/// The frequencies, in cycles across the samples, that hold all but a share of their windowed spectrum.
Range bandOf(std::vector<Cf> samples, double lostShare) {
    const int count = static_cast<int>(samples.size());
    for (int i = 0; i < count; ++i) samples[i] *= static_cast<float>(std::pow(std::sin(pi * (i + 0.5) / count), 2));
    const std::vector<Cf> spectrum = spectrumOf(samples);
    const double allowed = lostShare / 2 * dotRows(spectrum.data(), spectrum.data(), count).real();
    const auto edge = [&](int side) {
        int cycles = count / 2 - 1;
        for (double sum = 0; cycles > 0 && (sum += std::norm(spectrum[side > 0 ? cycles : count - cycles])) < allowed;)
            --cycles;
        return side * std::max(cycles - 1.0, 0.0); // The window itself has one cycle.
    };
    return {edge(-1), edge(1)};
}

} // namespace

Extent Extent::clipped(const Range& placesM) const {
    Extent result{all.clipped(placesM), core.clipped(placesM)};
    // An opening in the wings makes them the bright part.
    if (result.core.isEmpty() || (placesM.width() < 1e100 && !core.placesM().holds(placesM.middle()) &&
                                  result.core.placesM().width() < 0.1 * core.placesM().width()))
        result.core = result.all;
    return result;
}

BlockScreen::BlockScreen(const Program& program, const Block& block, const PerAxis<Extent>& arriving,
                         const Effort& effort, bool withoutErrors)
    : program_(program),
      block_(block),
      effort_(effort),
      withoutErrors_(withoutErrors),
      wavelengthM_(twoPi / block.chief.wavenumberPerM) {
    for (const int i : {0, 1}) {
        along[i].windowM = arriving[i].all.placesM().within(block.opening[i]);
        if (along[i].windowM.isEmpty()) return;
    }
    // Each round looks more closely at what the one before has left.
    for (int round = 0, shrunk = 1; round < 5 && shrunk > 0; ++round) {
        const Box boxM{along[0].windowM, along[1].windowM};
        Box innerM;
        for (const int i : {0, 1}) {
            const Patch core = arriving[i].clipped(boxM[i]).core;
            if (core.isEmpty()) return;
            fronts[i] = core.bestFront();
            innerM[i] = core.placesM();
        }
        if (!searchCoarsely(innerM, arriving)) {
            innerM = boxM;
            if (!searchCoarsely(innerM, arriving)) return;
        }
        shrunk = 0;
        for (const int i : {0, 1}) {
            findWindow(i, boxM[i], innerM[i]);
            shrunk += along[i].windowM.within(innerM[i]).width() < 0.9 * innerM[i].width() ? 1 : 0;
        }
    }
    passesLight = true;
    transmission = std::norm(bright_.amplitude);
    for (const int i : {0, 1}) {
        along[i].limitsM = along[i].limitsM.within(block.opening[i]);
        measure(i, arriving[i].clipped(along[i].windowM));
    }
}

std::vector<Probe> BlockScreen::fan(int axis, const std::vector<double>& placesM) const {
    PerAxis<std::vector<double>> both{{{brightM_[0]}, {brightM_[1]}}};
    both[axis] = placesM;
    return block_.probe(program_, fronts, both);
}

std::complex<double> BlockScreen::factorOf(const Probe& probe) const {
    const double rad = withoutErrors_ ? 0 : twoPi * (probe.pathM - bright_.pathM) / wavelengthM_;
    return probe.amplitude * std::conj(bright_.amplitude) * std::polar(1 / std::norm(bright_.amplitude), rad);
}

bool BlockScreen::isLit(const Probe& probe) const {
    return probe.passes && std::norm(probe.amplitude) > 0.01 * effort_.lostShare() * std::norm(bright_.amplitude);
}

/// Finds a bright point, and tests whether the factors along the two lines through it give all the others.
bool BlockScreen::searchCoarsely(const Box& boxM, const PerAxis<Extent>& arriving) {
    PerAxis<std::vector<double>> placesM;
    PerAxis<std::vector<double>> weights;
    for (const int i : {0, 1}) {
        placesM[i] = boxM[i].cells(coarseRays);
        placesM[i].push_back(0);
        for (std::size_t n = 0; n < std::min<std::size_t>(block_.details.size(), 40); ++n)
            for (const double placeM : block_.details[n][i].cells(3)) placesM[i].push_back(placeM);
        std::erase_if(placesM[i], [&](double placeM) { return !boxM[i].holds(placeM); });
        const Range coreM = arriving[i].core.placesM();
        for (const double placeM : placesM[i])
            weights[i].push_back(
                std::exp(-std::min(12.5 * std::pow((placeM - coreM.middle()) / coreM.width(), 2), 9.0)));
    }
    const std::vector<Probe> probes = block_.probe(program_, fronts, placesM);
    const std::size_t columns = placesM[0].size();
    std::size_t best = 0;
    double bestScore = 0;
    for (std::size_t n = 0; n < probes.size(); ++n) {
        const double off = std::pow((placesM[0][n % columns] - boxM[0].middle()) / boxM[0].width(), 2) +
                           std::pow((placesM[1][n / columns] - boxM[1].middle()) / boxM[1].width(), 2);
        const double score = probes[n].passes ? std::norm(probes[n].amplitude) * (1 - off) : 0;
        if (score > bestScore) best = n;
        bestScore = std::max(bestScore, score);
    }
    if (!(bestScore > 1e-200)) return false;
    bright_ = probes[best];
    brightM_ = {placesM[0][best % columns], placesM[1][best / columns]};

    std::vector<std::complex<double>> values;
    values.reserve(probes.size());
    for (const Probe& probe : probes) values.push_back(probe.passes ? factorOf(probe) : 0);
    double light = 0;
    double error = 0;
    coarseSlopesRad_.fill(Range::none());
    for (std::size_t n = 0; n < probes.size(); ++n) {
        const double weight = weights[0][n % columns] * weights[1][n / columns];
        const auto product = values[best - best % columns + n % columns] * values[n - n % columns + best % columns];
        light += weight * std::norm(values[n]);
        error += weight * std::norm(values[n] - product);
        if (std::norm(values[n]) < 1e-3) continue;
        for (const int i : {0, 1}) coarseSlopesRad_[i].include(probes[n].slopeRad[i]);
        aberrates = aberrates || std::abs(probes[n].pathM - bright_.pathM) > 0.005 * wavelengthM_;
    }
    mixesAxes = error > 2e-3 * light;
    return true;
}

void BlockScreen::findWindow(int axis, const Range& boxM, const Range& innerM) {
    Along& own = along[axis];
    const bool isScreen = block_.steps[0].kind == Step::Kind::Screen;
    if (isScreen && (mixesAxes || !block_.details.empty())) {
        own.limitsM = block_.opening[axis];
        return;
    }
    // Far out in the wings an aberration sends light beyond any band that the bright part needs. That light is dropped.
    const double spareRad = 4 * coarseSlopesRad_[axis].width() + effort_.edgeCycles() * wavelengthM_ / innerM.width();
    const Range slopesRad = coarseSlopesRad_[axis].widened(spareRad);
    std::vector<double> placesM = boxM.cells(255);
    for (const double placeM : {boxM.from, boxM.to, brightM_[axis]}) placesM.push_back(placeM);
    std::ranges::sort(placesM);
    const std::vector<Probe> probes = fan(axis, placesM);
    int first = -1;
    int last = -1;
    for (int n = 0; n < std::ssize(probes); ++n) {
        if (!isLit(probes[n]) || !(innerM.holds(placesM[n]) || slopesRad.holds(probes[n].slopeRad[axis]))) continue;
        if (first < 0) first = n;
        last = n;
    }
    for (const auto& [inside, outside, end] :
         {std::tuple(first, first - 1, &Range::from), std::tuple(last, last + 1, &Range::to)}) {
        if (inside < 0 || outside < 0 || outside >= std::ssize(probes)) continue;
        const std::vector<double> between = Range{placesM[inside], placesM[outside]}.cells(32);
        const std::vector<Probe> closer = fan(axis, between);
        const auto lit = std::ranges::count_if(closer, [&](const Probe& probe) { return isLit(probe); });
        own.windowM.*end = std::lerp(placesM[inside], placesM[outside], static_cast<double>(lit) / 32);
        if (!isLit(probes[outside])) own.limitsM.*end = own.windowM.*end;
    }
    if (!mixesAxes) return;
    // Other lines may reach further than the one through the bright point.
    PerAxis<std::vector<double>> grid{along[0].windowM.cells(coarseRays), along[1].windowM.cells(coarseRays)};
    grid[axis] = boxM.cells(coarseRays);
    const std::vector<Probe> others = block_.probe(program_, fronts, grid);
    for (int n = 0; n < std::ssize(others); ++n) {
        const double placeM = grid[axis][axis == 0 ? n % coarseRays : n / coarseRays];
        if (!isLit(others[n]) || own.windowM.holds(placeM) || own.limitsM.holds(placeM)) continue;
        for (const double side : {-1, 1}) {
            own.windowM.include(std::clamp(placeM + side * boxM.width() / coarseRays, boxM.from, boxM.to));
            own.limitsM.include(placeM + side * boxM.width() / coarseRays);
        }
    }
}

void BlockScreen::measure(int axis, const Extent& inside) {
    Along& own = along[axis];
    const Range innerM = inside.core.isEmpty() ? own.windowM : inside.core.placesM();
    const std::vector<double> placesM = innerM.cells(512 << std::min(effort_.level, 4));
    const std::vector<Probe> probes = fan(axis, placesM);
    Range slopesRad = mixesAxes ? coarseSlopesRad_[axis] : Range::none();
    slopesRad.include(0);
    std::vector<Cf> values;
    double change = 0;
    Range shiftsM = Range::none();
    for (std::size_t n = 0; n < probes.size(); ++n) {
        values.emplace_back(factorOf(probes[n]));
        change = std::max<double>(change, probes[n].passes ? std::norm(values[n] - 1.0F) : 1);
        if (!probes[n].passes || std::norm(values[n]) < 1e-3) continue;
        slopesRad.include(probes[n].slopeRad[axis]);
        shiftsM.include(probes[n].placeM[axis] - placesM[n]);
    }
    if (withoutErrors_) slopesRad = {};
    const Range cycles = bandOf(values, 3 * effort_.lostShare());
    own.coreKicksRad = slopesRad;
    for (const double each : {cycles.from, cycles.to}) own.coreKicksRad.include(each * wavelengthM_ / innerM.width());

    const double nearM = 1e-3 * own.windowM.width();
    const bool hasEdge = own.limitsM.within(own.windowM.widened(nearM)).width() < 1.0015 * own.windowM.width();
    for (const auto& [end, value] : {std::pair(&Range::from, values.front()), std::pair(&Range::to, values.back())})
        if (!mixesAxes && std::abs(own.limitsM.*end - innerM.*end) < nearM && std::norm(value) > 0.05)
            own.edgesM.push_back(innerM.*end);
    double cycleRad = wavelengthM_ / own.windowM.width();
    for (const Box& detail : block_.details)
        if (!detail[0].within(along[0].windowM).isEmpty() && !detail[1].within(along[1].windowM).isEmpty())
            cycleRad = std::max(cycleRad, wavelengthM_ / (2 * detail[axis].width()));
    own.kicksRad = own.coreKicksRad.widened(effort_.edgeCycles() * cycleRad);
    if (hasEdge && innerM.width() > 0.8 * own.windowM.width()) own.coreKicksRad = own.coreKicksRad.widened(cycleRad);

    const double shiftM = shiftsM.isEmpty() ? 0 : std::max(-shiftsM.from, shiftsM.to);
    const double spreadRad = inside.core.isEmpty() ? 0 : inside.core.slopesRad(fronts[axis]).width();
    const bool moves = !withoutErrors_ && (shiftM > 1e-3 * innerM.width() || shiftM * spreadRad > 0.02 * wavelengthM_);
    own.acts = mixesAxes || hasEdge || moves || change > 1e-4;
    if (!moves) return;
    own.enteringM = own.windowM.widened(own.windowM.width() / 1024).cells(513);
    for (const Probe& probe : fan(axis, own.enteringM)) own.leavingM.push_back(probe.placeM[axis]);
    // The last point may lie just beyond the edge of a map, where a ray's course means nothing.
    own.leavingM.front() = 2 * own.leavingM[1] - own.leavingM[2];
    own.leavingM.back() = 2 * own.leavingM[511] - own.leavingM[510];
}

std::vector<Cf> BlockScreen::factorsAlong(int axis, const std::vector<double>& placesM) const {
    const std::vector<Probe> probes = fan(axis, placesM);
    std::vector<Cf> result;
    for (std::size_t n = 0; n < probes.size(); ++n) {
        const std::size_t before = n > 0 ? n - 1 : n;
        const std::size_t after = std::min(n + 1, probes.size() - 1);
        double share = probes[n].passes ? 1 : 0;
        if (probes[before].passes != probes[n].passes || probes[after].passes != probes[n].passes) {
            const double halfM = (placesM[after] - placesM[before]) / static_cast<double>(2 * (after - before));
            const auto parts = fan(axis, Range::about(placesM[n], halfM).cells(32));
            share = static_cast<double>(std::ranges::count_if(parts, &Probe::passes)) / 32;
        }
        result.emplace_back(share > 0 ? factorOf(probes[n]) * share : 0);
    }
    return result;
}

Fields BlockScreen::factors(const PerAxis<std::vector<double>>& placesM, const JobContext& job) const {
    const auto& [xs, zs] = placesM;
    const int width = static_cast<int>(xs.size());
    const int height = static_cast<int>(zs.size());
    Fields result(width, height);
    Image<char> passes(width, height);
    for (int z = 0; z < height; ++z) {
        job.throwIfStopped();
        const std::vector<Probe> probes = block_.probe(program_, fronts, {xs, {zs[z]}});
        for (int x = 0; x < width; ++x) {
            result.at(x, z) = Cf(factorOf(probes[x]));
            passes.at(x, z) = probes[x].passes ? 1 : 0;
        }
    }
    const auto parts = [](const std::vector<double>& centres, int n) {
        const int next = n > 0 ? n - 1 : 1;
        return Range::about(centres[n], std::abs(centres[n] - centres[next]) / 2).cells(6);
    };
    for (int z = 0; z < height; ++z) {
        job.throwIfStopped();
        for (int x = 0; x < width; ++x) {
            int neighbours = 0;
            for (int j = std::max(z - 1, 0); j <= std::min(z + 1, height - 1); ++j)
                for (int i = std::max(x - 1, 0); i <= std::min(x + 1, width - 1); ++i) neighbours += passes.at(i, j);
            if (neighbours == 9) continue;
            const auto inside =
                neighbours == 0 ? 0
                                : std::ranges::count_if(block_.probe(program_, fronts, {parts(xs, x), parts(zs, z)}),
                                                        &Probe::passes);
            result.at(x, z) = inside > 0 ? result.at(x, z) * (static_cast<float>(inside) / 36) : Cf();
        }
    }
    return result;
}

} // namespace skybeam::beamline::coherence

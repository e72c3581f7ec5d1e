#include "compute/beamline/methods/trace/trace.h"

#include "compute/beamline/kernels/pace.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/trace/width.h"
#include "compute/beamline/model/columns.h"
#include "compute/device/ranks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace skybeam::beamline {
namespace {

/// For fewer, checking the tracer of offsets would cost a good part of what it saves.
constexpr std::int64_t fewestOffsetRays = 100'000;

/// Leaves out the faintest tails, so that a few stray rays do not shrink the beam to a dot.
Interval limitsOf(const Beam& rays, Column column, bool weighted) {
    std::vector<std::pair<double, double>> samples;
    double total = 0;
    for (const Ray& ray : rays) {
        const double value = valueOf(ray, column) * infoOf(column).perInternal;
        if (!std::isfinite(value)) continue;
        samples.emplace_back(value, weighted ? ray.intensity() : 1);
        total += samples.back().second;
    }
    if (samples.empty()) return {-1, 1};
    std::ranges::sort(samples);
    const auto edge = [&](auto sample) {
        double outside = sample->second;
        while (outside < 0.004 * total) outside += (++sample)->second;
        return sample->first;
    };
    const double from = edge(samples.begin());
    const double to = edge(samples.rbegin());
    return roundLimits(from - 0.1 * (to - from), to + 0.1 * (to - from));
}

BinAxis binAxis(Column column, const Interval& limits, int bins) {
    if (!(limits.from < limits.to))
        throw InputError(TEXT("the image's limits are %1 and %2; the second must be the larger"), limits.from,
                         limits.to);
    const double perInternal = infoOf(column).perInternal;
    return {column, limits.from / perInternal, bins * perInternal / (limits.to - limits.from), bins};
}

/// Good rays, until they show where the light is. Faint ones are dropped on the way, as most of a white beam's are.
Beam brightSample(const Program& program, const JobContext& job) {
    ProgramView view = sampledAtRandom(program.view());
    Beam bright;
    Beam batch;
    double weight = 0;
    double squares = 0;
    const auto isEnough = [&](std::int64_t traced) {
        const std::int64_t most = bright.size() < 30 ? std::max<std::int64_t>(2'000'000, program.rays / 16) : 200'000;
        return traced >= std::min(most, program.rays) || weight * weight > 300 * squares;
    };
    for (std::int64_t first = 0; !isEnough(first); first += std::ssize(batch)) {
        job.throwIfStopped();
        batch.resize(std::min(smallestPiece(program) / 2, program.rays - first));
        if (program.given) { // A file's rays may be sorted, so the golden ratio spreads the sample over all of them.
            for (std::int64_t i = 0; i < std::ssize(batch); ++i) {
                const double place = std::fmod(static_cast<double>(first + i) * std::numbers::phi, 1);
                batch[i] = (*program.given)[static_cast<std::size_t>(place * static_cast<double>(program.rays))];
            }
            view.given = batch;
        }
        traceOnCpu(view, program.given ? 0 : first, batch);
        for (const Ray& ray : batch) {
            if (!ray.isGood() || !(ray.intensity() > 1e-5 * weight)) continue;
            bright.push_back(ray);
            weight += ray.intensity();
            squares += ray.intensity() * ray.intensity();
        }
    }
    return bright;
}

Binning binningFor(const Setup& setup, const Program& program, const JobContext& job) {
    const Plot& plot = setup.plot;
    std::array<Interval, 2> limits{{{plot.horizontalFrom, plot.horizontalTo}, {plot.verticalFrom, plot.verticalTo}}};
    if (!plot.fixedLimits) {
        const Beam pilot = pilotRays(program, job, plot.selection);
        limits = {limitsOf(pilot, plot.horizontal, plot.weighted), limitsOf(pilot, plot.vertical, plot.weighted)};
        // The pilot has only the first of the numbers.
        for (std::size_t i = 0; i < 2; ++i)
            if ((i == 0 ? plot.horizontal : plot.vertical) == Column::Number)
                limits[i] = {0.5, static_cast<double>(program.rays) + 0.5};
    }
    const Beam bright = brightSample(program, job);
    const auto widthAxis = [&](Column column) {
        const auto rays = static_cast<double>(program.rays);
        return column == Column::Number ? WidthAxis{rays / 2, rays / 2} : widthAxisFor(bright, column);
    };
    return {binAxis(plot.horizontal, limits[0], plot.bins),
            binAxis(plot.vertical, limits[1], plot.bins),
            (program.band.minEv + program.band.maxEv) / 2,
            plot.selection,
            plot.weighted,
            {widthAxis(plot.horizontal), widthAxis(plot.vertical)},
            program.steps.empty()};
}

BeamStatistics statisticsOf(const Sums& total, std::int64_t rays, const Binning& binning, double photonsPerS) {
    const double weight = total[sums::Weight];
    BeamStatistics beam{rays, total[sums::Good] / static_cast<double>(rays), weight / static_cast<double>(rays)};
    beam.raysTried = std::llround(total[sums::Tries]);
    if (!(weight > 0)) return beam;
    const auto moments = [&](int first, int squares) {
        const double mean = total[first] / weight;
        return Moments{mean, std::sqrt(std::max(0.0, total[squares] / weight - mean * mean))};
    };
    const auto focus = [&](const Moments& place, const Moments& angle, double product, double& distanceM,
                           double& waistM) {
        const double covariance = product / weight - place.mean * angle.mean;
        distanceM = angle.sigma > 1e-12 ? -covariance / (angle.sigma * angle.sigma) : 0;
        waistM = std::sqrt(std::max(0.0, place.sigma * place.sigma + covariance * distanceM));
    };
    beam.sFraction = total[sums::SWeight] / weight;
    beam.effectiveRays = total[sums::WeightSquared] > 0 ? weight * weight / total[sums::WeightSquared] : 0;
    beam.xM = moments(sums::X, sums::XX);
    beam.zM = moments(sums::Z, sums::ZZ);
    beam.xRad = moments(sums::Vx, sums::VxVx);
    beam.zRad = moments(sums::Vz, sums::VzVz);
    beam.energyEv = moments(sums::Energy, sums::EnergyEnergy);
    beam.energyEv.mean += binning.referenceEv;
    focus(binning.hasDepth ? moments(sums::PlaneX, sums::PlaneXX) : beam.xM, beam.xRad, total[sums::XVx], beam.focusXM,
          beam.waistXM);
    focus(binning.hasDepth ? moments(sums::PlaneZ, sums::PlaneZZ) : beam.zM, beam.zRad, total[sums::ZVz], beam.focusZM,
          beam.waistZM);
    beam.photonsPerS = photonsPerS * weight / total[sums::Tries];
    beam.powerW = beam.photonsPerS * beam.energyEv.mean * joulesPerEv;
    return beam;
}

Axis axisOf(const BinAxis& axis, const Program& program) {
    const ColumnInfo& info = infoOf(axis.column);
    const double step = info.perInternal / axis.binsPerUnit;
    return {labelOf(axis.column, bearingOfX(program)), info.unit, axis.first * info.perInternal + step / 2, step};
}

/// `axis` is 0 for the horizontal and 1 for the vertical.
SideHistogram sideHistogram(std::vector<double> intensity, const Harvest& harvest, const Binning& binning, int axis) {
    constexpr std::size_t count = widthSumCount / 2;
    const Width width = widthOf(binning.widths[axis], std::span(harvest.widthSums).subspan(axis * count, count));
    const double perInternal = infoOf((axis == 0 ? binning.horizontal : binning.vertical).column).perInternal;
    return {std::move(intensity), width.value * perInternal, width.error * perInternal};
}

/// What all ranks have gathered.
Harvest commonHarvest(Tracer& tracer, bool meanEnergy) {
    Harvest harvest = tracer.harvest(meanEnergy);
    if (ranks().count() == 1) return harvest;
    Image<float>& pixels = harvest.picture.pixels.edit();
    const Image<float> weights = meanEnergy ? tracer.harvest(false).picture.pixels.host() : pixels;
    std::vector<double> bins;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const double weight = weights.data()[i];
        bins.insert(bins.end(), {weight, weight > 0 ? weight * pixels.data()[i] : 0});
    }
    ranks().sum({harvest.sums.data(), sums::Count});
    ranks().sum(harvest.profiles);
    ranks().sum(harvest.widthSums);
    ranks().sum(bins);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels.data()[i] = pixelOf(bins[2 * i], bins[2 * i + 1], 0, meanEnergy);
    return harvest;
}

TraceResult resultOf(Tracer& tracer, const Binning& binning, const Plot& plot, const Program& program,
                     std::int64_t rays) {
    Harvest harvest = commonHarvest(tracer, plot.colourByEnergy);
    Picture& picture = harvest.picture;
    picture.x = axisOf(binning.horizontal, program);
    picture.y = axisOf(binning.vertical, program);
    picture.valueLabel = plot.colourByEnergy ? TEXT("Mean energy") : plot.weighted ? TEXT("Intensity") : TEXT("Rays");
    picture.valueUnit = plot.colourByEnergy ? "eV" : "";
    const auto middle = harvest.profiles.begin() + plot.bins;
    TraceResult result{statisticsOf(harvest.sums, rays, binning, program.passesKnownFlux() ? program.photonsPerS : 0),
                       nullptr, sideHistogram({harvest.profiles.begin(), middle}, harvest, binning, 0),
                       sideHistogram({middle, harvest.profiles.end()}, harvest, binning, 1)};
    result.beam.bearingOfX = bearingOfX(program);
    result.image = std::make_shared<const Picture>(std::move(picture));
    return result;
}

Text causeOf(double flag) {
    if (flag == flags::offHeightMap)
        return TEXT("the rays land outside its height map; widen the map, and check its unit");
    if (flag == flags::totalReflection) return TEXT("the rays are totally reflected; check its indices and angles");
    if (flag == flags::noOrder)
        return TEXT("the diffraction order does not exist; check the order, the line density and the energy");
    if (flag == flags::parallelToImage) return TEXT("the rays run parallel to its image plane; check its angles");
    if (std::fmod(flag, flags::perMiss) == 0) return TEXT("the rays miss its surface; check its figure and position");
    if (std::fmod(flag, flags::perOutline) == 0)
        return TEXT("the rays land outside its outline; check its size, angle and position");
    return TEXT("its aperture stops the rays; widen or move it");
}

} // namespace

std::int64_t smallestPiece(const Program& program) {
    return program.emission.window.kind == AcceptanceWindow::Kind::Everything ? 4096 : 128;
}

Beam pilotRays(const Program& program, const JobContext& job, Selection selection) {
    const ProgramView view = sampledAtRandom(program.view());
    Beam good;
    Beam batch;
    for (std::int64_t first = 0;
         first < program.rays && good.size() < 1000 && first < (good.empty() ? 2'000'000 : 200'000);
         first += std::ssize(batch)) {
        job.throwIfStopped();
        batch.resize(std::min(smallestPiece(program) / 2, program.rays - first));
        traceOnCpu(view, first, batch);
        std::ranges::copy_if(batch, std::back_inserter(good),
                             [&](const Ray& ray) { return isSelected(ray, selection); });
    }
    return good;
}

void throwBeamLost(const Setup& setup, const Program& program) {
    Beam rays(std::min<std::int64_t>(program.rays, 20'000));
    traceOnCpu(program.sourceView(), 0, rays);
    for (const Stage& stage : program.stages) {
        std::erase_if(rays, [](const Ray& ray) { return !ray.isGood() || !(ray.intensity() > 0); });
        if (rays.empty()) break;
        advance(program, program.stepsBetween(stage.firstStep, stage.endStep), rays);
        if (std::ranges::any_of(rays, [](const Ray& ray) { return ray.isGood() && ray.intensity() > 0; })) continue;
        throw BeamLost(TEXT("the whole beam is lost at %1: %2"), describe(setup.elements[stage.element], stage.element),
                       rays[0].isGood() ? TEXT("it absorbs all the light; check its material and thickness")
                                        : causeOf(rays[0].flag));
    }
    throw BeamLost(TEXT("no ray leaves the source; widen its limits"));
}

Bearing bearingOfX(const Program& program) {
    const Frame toLab = program.stages.empty() ? Frame() : program.stages.back().imageToLab;
    const double xUpward = std::abs(toLab.turn[2][0]);
    const double zUpward = std::abs(toLab.turn[2][2]);
    return xUpward < 0.1 * zUpward   ? Bearing::Horizontal
           : zUpward < 0.1 * xUpward ? Bearing::Vertical
                                     : Bearing::Oblique;
}

Message labelOf(Column column, Bearing ofX) {
    const bool isX = column == Column::X || column == Column::AngleX;
    const Text label = infoOf(column).label;
    if (ofX == Bearing::Oblique || (!isX && column != Column::Z && column != Column::AngleZ)) return label;
    return {isX == (ofX == Bearing::Horizontal) ? TEXT("%1, horizontal") : TEXT("%1, vertical"), label};
}

Program compileForPlot(const Setup& setup) {
    plotSchema().validate(setup.plot);
    const int after = setup.plot.afterElement;
    if (after > std::ssize(setup.elements))
        throw InputError(
            TEXT("the beam cannot be shown after element %1, as there are %2; choose one of them, or -1 for the end"),
            after, setup.elements.size());
    Setup shown = setup;
    if (after >= 0) shown.elements.resize(after);
    Program program = compile(shown);
    if (setup.plot.offsetMm != 0) {
        program.steps.push_back(
            {.kind = Step::Kind::Drift, .frame = Frame::shift({0, -setup.plot.offsetMm * milli, 0})});
        program.fusedSteps = fuseSteps(program.steps);
    }
    return program;
}

TraceResult traceBeam(const Setup& setup, const Device& device, JobContext& job, const Publish<TraceResult>& publish) {
    const Program program = compileForPlot(setup);
    const auto shown =
        setup.plot.afterElement < 0 ? setup.elements.end() : setup.elements.begin() + setup.plot.afterElement;
    requireRaysSuffice({setup.elements.begin(), shown});
    const Binning binning = binningFor(setup, program, job);
    const TallyPlan plan =
        program.rays >= fewestOffsetRays ? planTally(program, binning, setup.tracing.precision) : TallyPlan{binning};
    const auto tracer = makeTracer(program, device, program.rays / ranks().count(), plan);
    tracer->startTally(plan);
    // A first picture of too few rays is only noise; but a long beamline must not wait for many.
    const std::int64_t firstShown = 1'000'000 / (std::ssize(program.steps) + 4);
    const Ranks::Share own = ranks().share(program.rays);
    const std::int64_t smallest = std::max(smallestPiece(program), tracer->fillingRays());
    inPieces(own.count, smallest, 1 << 26, job, [&](std::int64_t first, std::int64_t count) {
        tracer->tally(own.first + first, count);
        const std::int64_t done = first + count;
        if (publish && ranks().count() == 1 && done >= firstShown && done < program.rays && job.snapshotDue())
            publish(resultOf(*tracer, binning, setup.plot, program, done));
    });
    TraceResult result = resultOf(*tracer, binning, setup.plot, program, program.rays);
    result.isSingle = plan.inSingle != nullptr;
    result.roundingError = plan.error;
    if (!(result.beam.intensityPerRay > 0) && setup.plot.selection == Selection::Good) throwBeamLost(setup, program);
    return result;
}

} // namespace skybeam::beamline

#include "compute/asteroid/methods/tools/coarsen.h"

#include "compute/asteroid/methods/score/scene_builder.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// The centre of a pixel, counted from 1, in units of blocks.
double inBlocks(double pixel, int block) {
    return (pixel - 0.5) / block + 0.5;
}

/// Blocks start at multiples of their size in the whole frame, so that all frames of a set share them.
FramePixels summed(const FramePixels& fine, int rows, int columns) {
    FramePixels coarse{.firstRow = fine.firstRow / rows, .firstColumn = fine.firstColumn / columns};
    const int width = (fine.firstColumn + fine.sigmas.width() - 1) / columns + 1 - coarse.firstColumn;
    const int height = (fine.firstRow + fine.sigmas.height() - 1) / rows + 1 - coarse.firstRow;
    coarse.sigmas = Image<float>(width, height);
    coarse.mask = Image<double>(width, height);
    const double count = rows * columns;
    for (int y = 0; y < fine.sigmas.height(); ++y) {
        for (int x = 0; x < fine.sigmas.width(); ++x) {
            const int column = (fine.firstColumn + x) / columns - coarse.firstColumn;
            const int row = (fine.firstRow + y) / rows - coarse.firstRow;
            const double weight = fine.mask.empty() ? 1 : fine.mask.at(x, y);
            if (weight > 0)
                coarse.sigmas.at(column, row) += static_cast<float>(fine.sigmas.at(x, y) / std::sqrt(count));
            coarse.mask.at(column, row) += weight / count;
        }
    }
    return coarse;
}

int blockSize(double cells, int available) {
    return static_cast<int>(std::clamp(std::round(cells), 1.0, std::max(1.0, available / 8.0)));
}

void coarsen(DataSet& set, double cellKm, double spinRadPerDay) {
    RadarSetup& radar = set.radar;
    const int rows = set.kind == SetKind::Doppler ? 1 : blockSize(cellKm * delayUsPerKm / radar.rowUs, radar.rows);
    const int columns = blockSize(
        0.8 * cellKm * hzPerKmMhzRadPerDay * radar.transmitterMhz * spinRadPerDay / radar.columnHz, radar.columns);
    if (rows * columns == 1) return;
    if (rows > 1) {
        radar.samplesPerBaud = std::max(1, radar.samplesPerBaud / radar.stride / rows);
        radar.stride = 1;
    }
    radar.rows = (radar.rows + rows - 1) / rows;
    radar.rowUs *= rows;
    radar.columns = (radar.columns + columns - 1) / columns;
    radar.columnHz *= columns;
    radar.comColumn = inBlocks(radar.comColumn, columns);
    radar.dcColumn = inBlocks(radar.dcColumn, columns);
    radar.fftLength = std::max(1, radar.fftLength / columns);
    for (Frame& frame : set.frames) {
        frame.pixels = std::make_shared<const FramePixels>(summed(*frame.pixels, rows, columns));
        frame.sdevKm2 *= std::sqrt(rows * columns);
        frame.looks *= rows * columns;
        frame.comRow = inBlocks(frame.comRow, rows);
    }
}

} // namespace

double resolutionKm(const Problem& problem) {
    std::optional<double> finest;
    for (const DataSet& set : problem.observations.sets)
        if (const double km = set.radar.rowUs / delayUsPerKm; set.kind == SetKind::DelayDoppler)
            finest = std::min(km, finest.value_or(km));
    return finest.value_or(problem.options.skyPixelKm());
}

std::optional<double> finestCellKm(const Problem& problem) {
    std::optional<double> finest;
    const double radPerDay = radPerDeg * hoursDegPerDay / problem.model.spin.periodH();
    for (const DataSet& set : problem.observations.sets) {
        if (set.isLightcurve()) continue;
        const RadarSetup& radar = set.radar;
        double km = set.isRadar() ? radar.columnHz / (hzPerKmMhzRadPerDay * radar.transmitterMhz * radPerDay)
                                  : set.pixelArcsec * radPerArcsec * kmPerAu * set.ephemeris->front().distanceAu;
        if (set.kind == SetKind::DelayDoppler) km = std::min(km, radar.rowUs / delayUsPerKm);
        finest = std::min(km, finest.value_or(km));
    }
    return finest;
}

void coarsen(Lightcurve& curve, const Spin& spin) {
    constexpr double epochStepDeg = 20;
    thinEpochs(curve, spin, epochStepDeg);
    curve.isStandIn = true;
}

Problem coarsened(const Problem& problem, double cellKm) {
    constexpr double skyPixelsPerCell = 2;
    Problem coarse = problem;
    const double degPerDay = norm(valuesOf(problem.model.spin.degPerDay));
    for (DataSet& set : coarse.observations.sets) {
        if (set.isRadar()) coarsen(set, cellKm, radPerDeg * degPerDay);
        if (set.isLightcurve() && degPerDay > 0) coarsen(set.curve, problem.model.spin);
    }
    Options& options = coarse.options;
    options.skyPixels = static_cast<int>(
        std::min<double>(options.skyPixels, std::max(31.0, skyPixelsPerCell * options.skyWidthKm / cellKm)));
    // A lightcurve sums the whole disc, so its grid need not resolve any cell.
    constexpr int pixelsForSums = 65;
    if (std::ranges::all_of(coarse.observations.sets, &DataSet::isLightcurve))
        options.skyPixels = std::min(options.skyPixels, pixelsForSums);
    options.sincSamples = 1;
    if (options.shadowToleranceKm)
        options.shadowToleranceKm = std::max(*options.shadowToleranceKm, options.skyPixelKm());
    return coarse;
}

void adoptParameters(const Problem& standIn, Problem& problem) {
    problem.model = standIn.model;
    for (std::size_t s = 0; s < problem.observations.sets.size(); ++s) {
        const DataSet& from = standIn.observations.sets[s];
        DataSet& to = problem.observations.sets[s];
        to.angleOffsetsDeg = from.angleOffsetsDeg;
        to.spinOffsetsDegPerDay = from.spinOffsetsDegPerDay;
        to.radar.delayCoefficients = from.radar.delayCoefficients;
        to.radar.dopplerScale = from.radar.dopplerScale;
        for (std::size_t f = 0; f < to.frames.size(); ++f) {
            to.frames[f].offsetPx = from.frames[f].offsetPx;
            to.frames[f].blurPx2 = from.frames[f].blurPx2;
        }
    }
}

} // namespace skybeam::asteroid

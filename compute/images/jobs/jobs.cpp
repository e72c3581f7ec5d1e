#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/images/methods/survey.h"
#include "compute/jobs/run.h"
#include "compute/measure/contours.h"
#include "compute/measure/ds9.h"
#include "compute/measure/levels.h"
#include "compute/measure/table.h"

#include <nlohmann/json.hpp>

namespace skybeam::images {
namespace {

Report imageReport(const Setup& setup, const Slice& slice) {
    Report report{{"image", setup.cube->image()}, {"width", slice.grid.width}, {"height", slice.grid.height}};
    if (const auto* depth = mainDepthOf(*setup.cube)) report["planes"] = depth->length;
    if (!slice.place.english().empty()) report["plane_at"] = slice.place.english();
    if (slice.grid.sky) report["frame"] = slice.grid.sky->frame.name();
    return report;
}

Report regionReport(const Message& title, const measure::Measurement& measurement, const measure::Grid& grid,
                    Report& units) {
    Report report{{"name", title.english()}};
    for (const auto& [key, value, unit] : measure::numbersOf(measurement, grid)) {
        report[key] = key.ends_with("pixels") ? Report(std::llround(value)) : Report(value);
        if (!unit.empty()) units[key] = unit;
    }
    return report;
}

void keepArrays(jobs::Run& run, const Slice& slice, const measure::Regions& regions,
                const std::vector<measure::Measurement>& measurements) {
    std::vector<double> rows;
    for (std::size_t i = 0; i < measurements.size(); ++i)
        if (const auto& cut = measurements[i].cut)
            for (std::size_t k = 0; k < cut->values.size(); ++k)
                rows.insert(rows.end(), {static_cast<double>(i), cut->distances[k], cut->values[k]});
    run.products.keepTable("cuts", std::move(rows), {"region", "distance", "value"});
    run.products.keepLater([slice, regions](jobs::Products& products) {
        const JobContext unwatched;
        const measure::Gauge gauge(slice.picture->pixels, slice.grid, regions, unwatched);
        Image<std::int32_t> mask(slice.grid.width, slice.grid.height);
        for (std::size_t i = 0; i < regions.size(); ++i)
            if (const auto placed = regions[i].isExcluded ? std::nullopt : place(regions[i], slice.grid))
                for (const auto& [y, first, end] : gauge.pixelsOf(*placed))
                    std::fill_n(&mask.at(first, y), end - first, static_cast<std::int32_t>(i + 1));
        products.keep("mask", std::vector<std::int32_t>(mask.begin(), mask.end()), mask.width());
    });
}

Report runMeasure(jobs::Run& run) {
    const auto& setup = run.setup<Setup>();
    const Slice slice = firstSlice(setup);
    measure::Regions regions = setup.allRegions(run.job);
    if (regions.empty()) {
        const measure::Point half{slice.grid.width / 2.0, slice.grid.height / 2.0};
        regions.push_back({.points = {half + measure::Point{0.5, 0.5}}, .outer = half, .name = "Whole image"});
    }
    const auto measurements = measureAll(setup, slice, regions, run.job);

    Report report = imageReport(setup, slice);
    Report units = Report::object();
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const Message title = titleOf(regions[i], i);
        report["regions"].push_back(regionReport(title, measurements[i], slice.grid, units));
        for (const Message& remark : measurements[i].remarks) run.job.warn({TEXT("%1: %2"), title, remark});
    }
    report["units"] = units;
    run.products.keep("pixels", slice.picture);
    keepArrays(run, slice, regions, measurements);
    if (!run.writes()) return report;
    writeFile(run.outputFile(), equalsIgnoringCase(run.outputFile().extension().string(), ".reg")
                                    ? regionFileText(regions)
                                    : tableOf(regions, measurements, slice.grid));
    return report;
}

Report runContours(jobs::Run& run) {
    const auto& setup = run.setup<Setup>();
    const Slice first = firstSlice(setup);
    const Slice traced = setup.second ? secondSlice(setup) : first;
    const measure::PixelMap map = setup.second ? pixelMap(traced.grid, first.grid) : nullptr;
    if (setup.second && !map)
        throw InputError(setup.input.secondFile, TEXT("the two pictures have no coordinates in common"));
    const Image<float>& pixels = traced.picture->pixels;
    const auto levels = valuesOf(measure::parseLevels(setup.contours.levels, {"contours.levels"}), pixels);
    std::vector<double> rows;
    for (const auto& [level, pieces] : measure::contoursOf(pixels, levels, 10'000'000, map, run.job))
        for (const auto& [from, to] : pieces)
            rows.insert(rows.end(), {level, from.x + 1, from.y + 1, to.x + 1, to.y + 1});
    const std::vector<std::string> columns{"level", "from_column", "from_row", "to_column", "to_row"};
    Report report = imageReport(setup, first);
    report.update(
        Report{{"levels", levels}, {"unit", traced.grid.valueUnit}, {"pieces", rows.size() / columns.size()}});
    if (run.writes()) {
        std::string text = join(columns, ",") + '\n';
        for (std::size_t i = 0; i < rows.size(); ++i)
            text += formatNumber(rows[i], 9) + ((i + 1) % columns.size() == 0 ? '\n' : ',');
        writeFile(run.outputFile(), text);
    }
    run.products.keepTable("lines", std::move(rows), columns);
    return report;
}

Report runSpectra(jobs::Run& run) {
    const auto& setup = run.setup<Setup>();
    const Slice slice = firstSlice(setup);
    const measure::Regions regions = setup.allRegions(run.job);
    const Spectra spectra = spectraOf(setup, slice, regions, run.job);
    if (spectra.ofRegions.empty())
        throw InputError(TEXT("a spectrum needs a cube, and a region that holds some of its pixels"));
    Report report = imageReport(setup, slice);
    report.update(Report{{"axis", spectra.axis.english()},
                         {"axis_unit", spectra.axisUnit},
                         {"quantity", spectra.areFluxes ? "flux" : "mean"},
                         {"unit", spectra.unit}});
    std::vector<std::string> columns{"coordinate"};
    for (const auto& [index, values] : spectra.ofRegions) columns.push_back("region_" + std::to_string(index + 1));
    std::vector<double> rows;
    std::string text = join(columns, ",") + '\n';
    for (std::size_t k = 0; k < spectra.coordinates.size(); ++k) {
        text += formatNumber(rows.emplace_back(spectra.coordinates[k]), 12);
        for (const auto& [index, values] : spectra.ofRegions)
            text += ',' + (std::isfinite(rows.emplace_back(values[k])) ? formatNumber(values[k], 9) : "");
        text += '\n';
    }
    if (run.writes()) writeFile(run.outputFile(), text);
    run.products.keepTable("spectra", std::move(rows), columns);
    return report;
}

jobs::Loaded loadForJobs(Settings& settings, JobContext& job) {
    const auto setup = std::make_shared<Setup>(loadSetup(settings, job));
    jobs::Loaded loaded{setup, sections(*setup)};
    loaded.sections.push_back(contourSection(*setup));
    return loaded;
}

} // namespace

jobs::Engine engine() {
    static Setup defaults;
    const Sections measuring = sections(defaults);
    const jobs::Flag file{"FILE", {"input.file"}, true};
    const jobs::Flag regionFile{"--regions", {"regions.region_file"}};
    return {.name = "images",
            .help = TEXT("View and measure FITS images and cubes."),
            .jobs = {{.name = "measure",
                      .help = TEXT("Measure regions of an image: their statistics, flux and length, and Gaussians."),
                      .sections = measuring,
                      .flags = {file, regionFile},
                      .output = jobs::Output::OptionalFile,
                      .outputHelp = TEXT("The measurements as CSV, or for a name that ends in .reg the regions."),
                      .run = runMeasure,
                      .ignoredSections = {"contours"}},
                     {.name = "spectra",
                      .help = TEXT("Follow regions through the planes of a cube."),
                      .sections = measuring,
                      .flags = {file, regionFile},
                      .output = jobs::Output::OptionalFile,
                      .outputHelp = TEXT("A row for each plane and a column for each region, as CSV."),
                      .run = runSpectra,
                      .ignoredSections = {"contours"}},
                     {.name = "contours",
                      .help = TEXT(
                          "Trace the contours of an image, or those of a second image in the pixels of the first."),
                      .sections = {measuring[0], measuring[1], contourSection(defaults)},
                      .flags = {file},
                      .output = jobs::Output::OptionalFile,
                      .outputHelp = TEXT("The pieces of the lines, as CSV."),
                      .run = runContours,
                      .ignoredSections = {"regions"}}},
            .deviceChecks = deviceChecks(),
            .load = loadForJobs,
            .recognise = settingsFor};
}

} // namespace skybeam::images

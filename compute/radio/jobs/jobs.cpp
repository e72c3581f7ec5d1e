#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/jobs/run.h"
#include "compute/radio/formats/collector.h"
#include "compute/radio/formats/uvfits_writer.h"
#include "compute/radio/jobs/common.h"
#include "compute/radio/jobs/recognise.h"
#include "compute/radio/kernels/projection.h"
#include "compute/radio/methods/imaging/products.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/methods/study.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skybeam::radio {
namespace {

using jobs::Loaded, jobs::Output, jobs::Run;
namespace fs = std::filesystem;

Report runImage(Run& context) {
    const auto& setup = context.setup<Setup>();
    requireImagesReplaceable(context, setup.clean.method != CleanMethod::None);
    const ImagingResult result = makeImages(setup, context.device(), context.job);
    if (context.job.stopRequested()) context.markUnfinished();
    return handOverImages(context, result);
}

Report describe(const Setup& setup, const Observation& observation, const JobContext& job) {
    const Description& facts = observation.description;
    const Survey survey = Selection(observation, {}, job).survey();
    std::vector<std::string> correlations(facts.correlations.size());
    std::ranges::transform(facts.correlations, correlations.begin(), correlationName);
    Report report{{"object", facts.object},
                  {"sources", facts.sources},
                  {"telescope", facts.telescope},
                  {"frame", facts.frame.name()},
                  {"rows", facts.rowCount},
                  {"channels", facts.channels},
                  {"freq_min_hz", facts.lowestHz},
                  {"freq_max_hz", facts.highestHz},
                  {"correlations", correlations},
                  {"product", facts.product},
                  {"antennas", antennaNames(facts)},
                  {"jd_min", facts.firstJd},
                  {"jd_max", facts.lastJd},
                  {"usable_visibilities", survey.count},
                  {"chunks", chunkCount(observation)},
                  {"flagged_samples", facts.flagged},
                  {"non_finite_samples", facts.nonFinite},
                  {"sum_of_weights", survey.sumOfWeights},
                  {"max_abs_uvw_wavelengths", {survey.reach.u, survey.reach.v, survey.reach.w}},
                  {"size", setup.imaging.sizePx},
                  {"cell_arcsec", setup.imaging.cellArcsec}};
    report.update(placeOf({facts.raDeg, facts.decDeg}, facts.frame));
    if (!facts.unappliedTables.empty()) report["unapplied_tables"] = facts.unappliedTables;
    return report;
}

/// Streamed visibilities are too many to hand out.
void keepSamples(Run& context, const Observation& observation) {
    if (observation.chunks) return;
    const Samples& samples = observation.samples;
    const auto* const uvw = reinterpret_cast<const double*>(samples.uvw.data());
    const auto* const values = reinterpret_cast<const double*>(samples.values.data());
    context.products.keepTable("uvw", std::vector(uvw, uvw + 3 * samples.size()), {"u", "v", "w"});
    context.products.keepTable("visibilities", std::vector(values, values + 2 * samples.size()), {"real", "imaginary"});
    context.products.keep("weights", samples.weights);
}

Report runInfo(Run& context) {
    const auto& setup = context.setup<Setup>();
    const ObservationPtr observation = observationOf(setup, context.device(), context.job);
    keepSamples(context, *observation);
    return describe(setup, *observation, context.job);
}

Report runSimulate(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    if (!setup.isSimulated())
        throw InputError(setup.input.file, TEXT("a simulation reads no visibilities; leave out input.file"));
    const fs::path output = context.hasOutput() ? context.outputFile() : fs::path();
    const ObservationPtr observation = observationOf(setup, device, context.job, Undated::TruestDay);
    if (!output.empty()) writeUvfits(output, *observation, setup.layout());
    keepSamples(context, *observation);
    return describe(setup, *observation, context.job);
}

Report runStudy(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    const fs::path output = context.hasOutput() ? context.outputFile() : fs::path();
    const Study study = studyGridders(setup, device, context.job);
    if (!output.empty()) writeFile(output, formatStudy(study));
    Report report{{"trials", Report::array()}};
    for (const Trial& trial : study) {
        Report& row = report["trials"].emplace_back();
        for (const auto& [key, value] : columnsOf(trial)) std::visit([&](const auto& each) { row[key] = each; }, value);
    }
    return report;
}

struct KernelSetup {
    KernelParams chosen;
    Setup setup;
};

Loaded loadKernel(Settings& settings, JobContext& job) {
    const auto kernel = std::make_shared<KernelSetup>();
    settings.apply(kernelSchema().bind(kernel->chosen));
    kernel->setup = loadSetup(settings, job);
    Loaded loaded{kernel, sections(kernel->setup)};
    loaded.sections.push_back(kernelSchema().bind(kernel->chosen));
    return loaded;
}

Report runKernel(Run& context) {
    const auto& [chosen, setup] = context.setup<KernelSetup>();
    const PicturePtr kernel = kernelPicture(setup.imaging, setup.gridder, chosen.wWavelengths);
    if (context.hasOutput())
        writeFitsImage(context.outputFile(), kernel->pixels.host(),
                       {{"CRPIX1", 1.0},
                        {"CRVAL1", kernel->x.first},
                        {"CDELT1", kernel->x.step, "[uv cells]"},
                        {"CRPIX2", 1.0},
                        {"CRVAL2", kernel->y.first},
                        {"CDELT2", kernel->y.step, "[uv cells]"},
                        {"W", chosen.wWavelengths, "[wavelengths]"}});
    return {{"support_cells", -2 * kernel->x.first}};
}

} // namespace

jobs::Engine engine() {
    return {
        .name = "radio",
        .help = TEXT("Images from radio interferometers."),
        .jobs = {{.name = "image",
                  .help = TEXT("Make the dirty image, and CLEAN it on request."),
                  .sections = named({"input", "flags", "imaging", "gridder", "clean"}),
                  .flags = fileFlags(),
                  .output = Output::File,
                  .outputHelp = TEXT(
                      "The dirty image, as FITS. CLEAN adds files ending in -beam, -model, -residual and -restored."),
                  .run = runImage,
                  .usesRanks = true,
                  .ignoredSections = ignoringAllBut({"clean", "gridder"}),
                  .companions = cleanImagesBeside},
                 {.name = "info",
                  .help = TEXT("Describe an observation, and propose a size and a cell."),
                  .sections = named({"input"}),
                  .flags = fileFlags({}),
                  .run = runInfo,
                  .ignoredSections = ignoringAllBut({})},
                 plotJob(),
                 fitJob(),
                 mapJob(),
                 cubeJob(),
                 polarisationJob(),
                 exportJob(),
                 {.name = "simulate",
                  .help = TEXT("Observe a model sky with an array, and save the visibilities."),
                  .sections = named({"array", "observing", "sky"}),
                  .output = Output::File,
                  .outputHelp = TEXT("The observation, as UVFITS."),
                  .run = runSimulate,
                  .ignoredSections = ignoringAllBut({})},
                 {.name = "study",
                  .help = TEXT("Measure the time, kernel memory and error of each HEC shader, texture size, filter and "
                               "plane count."),
                  .sections = named({"input", "flags", "imaging", "study"}),
                  .flags = fileFlags(),
                  .output = Output::OptionalFile,
                  .outputHelp = TEXT("The trials, as CSV."),
                  .run = runStudy,
                  .ignoredSections = ignoringAllBut({"gridder", "study"}),
                  .measuresTime = true},
                 {.name = "kernel",
                  .help = TEXT("Save the real part of the W-projection kernel for one w."),
                  .sections = named({"imaging", "kernel"}),
                  .flags = {{"--size", {"imaging.size_px"}}},
                  .output = Output::File,
                  .outputHelp = TEXT("The kernel, as FITS."),
                  .run = runKernel,
                  .load = loadKernel}},
        .deviceChecks = deviceChecks(),
        .load = [](Settings& settings, JobContext& job) { return jobs::loadedFrom(loadSetup(settings, job)); },
        .makeWayFor =
            [](Settings& settings, const std::string& name) {
                if (name == "model.model_file") settings.remove("model.components");
            },
        .recognise = [](const auto& paths) { return settingsFor(paths, false); },
        .arrays = {"visibilities", "field"}};
}

} // namespace skybeam::radio

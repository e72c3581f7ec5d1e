#include "compute/radio/setup.h"

#include "compute/core/fits.h"
#include "compute/radio/data/readers.h"
#include "compute/radio/imaging/weighting.h"
#include "compute/radio/simulation/simulator.h"

namespace skybeam::radio {
namespace {

void readFiles(Setup& setup, const JobContext& job) {
    const InputParams& input = setup.input;
    if (!input.mask.empty()) setup.maskFile = std::make_shared<Image<double>>(FitsReader(input.mask).image());
    if (!setup.isSimulated()) {
        if (!input.layout.empty() || !input.sky.empty())
            throw InputError(TEXT("a layout or sky file is for a simulation; leave out either it or the visibilities"));
        setup.recorded = std::make_shared<Observation>(readObservation(input, job));
        return;
    }
    if (input != InputParams{.layout = input.layout, .sky = input.sky, .mask = input.mask})
        throw InputError(TEXT("the source, product, channels and column are chosen from a file; name the file too"));
    if (!input.layout.empty()) {
        setup.layoutFile = std::make_shared<Layout>(readLayout(input.layout));
        setup.array.design = ArrayDesign::File;
        setup.array.latitudeDeg = setup.layoutFile->latitudeDeg.value_or(setup.array.latitudeDeg);
        if (setup.array.latitudeDeg < 0) setup.observing.declinationDeg *= -1;
    }
    if (!input.sky.empty()) {
        setup.skyFile = std::make_shared<Sky>(readSky(input.sky));
        setup.sky.kind = SkyKind::File;
    }
}

/// The observation, without the cost of a simulation's values.
ObservationPtr baselinesOf(const Setup& setup, const JobContext& job) {
    if (setup.recorded) return setup.recorded;
    return std::make_shared<Observation>(
        planObservation(makeLayout(setup.array, setup.layoutFile.get()), setup.observing, job));
}

} // namespace

Setup loadSetup(Settings& settings, JobContext& job) {
    Setup setup;
    settings.apply(inputSchema().bind(setup.input));
    readFiles(setup, job);
    for (const Section& section : sections(setup))
        if (section.name != "input") settings.apply(section);
    // Giving a robustness is the usual way to ask for Briggs weighting.
    if (settings.has("imaging.robust") && !settings.has("imaging.weighting"))
        setup.imaging.weighting = Weighting::Briggs;
    if (setup.layoutFile && !setup.layoutFile->latitudeDeg && !settings.has("array.latitude_deg"))
        job.warn({TEXT("the layout does not give its latitude; %1° is assumed unless array.latitude_deg is set"),
                  setup.array.latitudeDeg});

    const bool hasCell = settings.has("imaging.cell_arcsec");
    const bool hasSize = settings.has("imaging.size_px");
    if (hasCell && hasSize) return setup;
    const ObservationPtr observation = baselinesOf(setup, job);
    if (!hasCell) setup.imaging.cellArcsec = proposeCellArcsec(observation->samples);
    if (!hasSize) setup.imaging.sizePx = proposeSizePx(observation->samples, setup.imaging.cellArcsec);
    return setup;
}

Sections sections(Setup& setup) {
    Sections all{inputSchema().bind(setup.input)};
    if (setup.isSimulated())
        all.insert(all.end(), {arraySchema().bind(setup.array), observingSchema().bind(setup.observing),
                               skySchema().bind(setup.sky)});
    all.insert(all.end(), {flagSchema().bind(setup.flags), imagingSchema().bind(setup.imaging),
                           gridderSchema().bind(setup.gridder), cleanSchema().bind(setup.clean)});
    return all;
}

ObservationPtr observationOf(const Setup& setup, const Device& device, const JobContext& job) {
    if (setup.recorded) return setup.recorded;
    return std::make_shared<Observation>(simulate(makeLayout(setup.array, setup.layoutFile.get()), setup.observing,
                                                  makeSky(setup.sky, setup.skyFile.get()), device, job));
}

ImagingParams proposeImaging(const Setup& setup, const JobContext& job) {
    const ObservationPtr observation = baselinesOf(setup, job);
    ImagingParams imaging = setup.imaging;
    imaging.cellArcsec = proposeCellArcsec(observation->samples);
    imaging.sizePx = proposeSizePx(observation->samples, imaging.cellArcsec);
    return imaging;
}

} // namespace skybeam::radio

#include "compute/radio/methods/loading.h"

#include "compute/core/embedded_record.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/input_cache.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "compute/core/text.h"
#include "compute/measure/ds9.h"
#include "compute/radio/formats/collector.h"
#include "compute/radio/formats/difmap_model.h"
#include "compute/radio/formats/layout_file.h"
#include "compute/radio/formats/readers.h"
#include "compute/radio/formats/sky_file.h"
#include "compute/radio/methods/imaging/mask.h"
#include "compute/radio/methods/imaging/primary_beam.h"
#include "compute/radio/methods/imaging/weighting.h"
#include "compute/radio/methods/mapping/map.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/model/observatories.h"

namespace skybeam::radio {
namespace {

/// Giving a parameter that only one choice uses is enough to ask for that choice.
void inferChoices(const Settings& settings, Setup& setup) {
    if (!setup.array.layout.empty() && !settings.has("array.design")) setup.array.design = ArrayDesign::File;
    if (!setup.sky.file.empty() && !settings.has("sky.model")) setup.sky.kind = SkyKind::File;
    if (settings.has("imaging.robust") && !settings.has("imaging.weighting"))
        setup.imaging.weighting = Weighting::Briggs;
    const bool asksForHec =
        settings.has("gridder.shader") || settings.has("gridder.sampling") || settings.has("gridder.texture_size");
    if (asksForHec && !settings.has("gridder.gridder")) setup.gridder.kind = GridderKind::Hec;
    const bool asksForClean = settings.has("clean.threshold_jy") || settings.has("clean.iterations") ||
                              settings.has("clean.boxes") || settings.has("clean.mask");
    if (asksForClean && !settings.has("clean.clean")) setup.clean.method = CleanMethod::CottonSchwab;
    if ((settings.has("clean.mask_sigma") || settings.has("clean.deep_sigma")) && !settings.has("clean.clean"))
        setup.clean.method = CleanMethod::Multiscale;
}

/// A real array brings a frequency, a declination and a width of the sky that suit it, unless the settings give them.
void suitObservatory(const Settings& settings, Setup& setup) {
    if (!isObservatory(setup.array.design)) return;
    const Observatory site = observatoryOf(setup.array.design);
    if (!settings.has("observing.frequency_mhz")) setup.observing.frequencyMhz = site.frequencyMhz;
    if (!settings.has("observing.dec_deg")) setup.observing.declinationDeg = site.declinationDeg;
    if (settings.has("sky.extent_arcsec")) return;
    double longestM = 0;
    for (const Antenna& one : site.layout.antennas)
        for (const Antenna& other : site.layout.antennas)
            longestM =
                std::max(longestM, std::hypot(one.eastM - other.eastM, one.northM - other.northM, one.upM - other.upM));
    const double fringes = std::min(25.0, std::pow(site.layout.antennas.size(), 2) / 10);
    const double extentRad = fringes * speedOfLightMPerS / (1e6 * setup.observing.frequencyMhz * longestM);
    setup.sky.extentArcsec = toNumber(formatNumber(std::min(extentRad, 1.0) / radPerArcsec, 2)).value();
}

MaskFile readMask(const std::filesystem::path& path) {
    const FitsReader file(path);
    MaskFile mask{file.image(), WorldCoordinates(file)};
    if (!mask.coordinates->showsSky()) mask.coordinates.reset();
    return mask;
}

/// A map that says where it lies is observed there, unless the settings point elsewhere or the array cannot see it.
void pointAtMap(const Settings& settings, Setup& setup, const JobContext& job) {
    if (setup.sky.kind != SkyKind::File || !setup.skyFile || !setup.skyFile->centre) return;
    const LonLat& centre = *setup.skyFile->centre;
    if (!settings.has("observing.ra_deg")) setup.observing.rightAscensionDeg = centre.lonDeg;
    if (settings.has("observing.dec_deg")) return;
    if (setup.skyFile->staysInPlace || std::abs(centre.latDeg - setup.layout().latitudeDeg.value()) < 80)
        setup.observing.declinationDeg = centre.latDeg;
    else
        job.warn({TEXT("the map lies at the declination %1°, which this array hardly sees; it is observed at %2°"),
                  centre.latDeg, setup.observing.declinationDeg});
}

void readOtherFiles(const Settings& settings, Setup& setup, const JobContext& job) {
    if (const auto& mask = setup.clean.mask; !mask.empty()) {
        if (const std::string start = readBytes(mask, 6); start == "SIMPLE" || start.starts_with("\x1F\x8B"))
            setup.maskFile = std::make_shared<MaskFile>(readMask(mask));
        else
            measure::readRegions(mask, job); // For its faults and warnings. CLEAN lays it on the image.
    }
    if (setup.clean.boxes.find('(') != std::string::npos) cleanRegions(setup, job);
    if (!setup.model.file.empty())
        setup.modelFile = std::make_shared<SourceModel>(readDifmapModel(setup.model.file, job));
    if (!setup.sky.file.empty()) setup.skyFile = std::make_shared<Sky>(readSky(setup.sky.file, setup.sky.columns, job));
    if (!setup.array.secondLayout.empty())
        setup.secondLayoutFile =
            std::make_shared<Layout>(readLayout(setup.array.secondLayout, setup.array.layoutColumns, job));
    if (setup.array.layout.empty()) return;
    setup.layoutFile = std::make_shared<Layout>(readLayout(setup.array.layout, setup.array.layoutColumns, job));
    const std::optional<double> latitudeDeg = setup.layoutFile->latitudeDeg;
    if (!latitudeDeg && !settings.has("array.layout_latitude_deg"))
        job.warn({TEXT("the layout does not give its latitude; %1° is assumed unless array.layout_latitude_deg is set"),
                  setup.array.layoutLatitudeDeg});
    if (isObservatory(setup.array.design) || latitudeDeg.value_or(setup.array.layoutLatitudeDeg) >= 0 ||
        settings.has("observing.dec_deg"))
        return;
    setup.observing.declinationDeg *= -1;
    if (!setup.skyFile || !setup.skyFile->centre)
        job.warn({TEXT("the array stands in the south, so it observes at the declination %1° unless observing.dec_deg "
                       "is set"),
                  setup.observing.declinationDeg});
}

/// From a program's rows of u, v and w in wavelengths, real part, imaginary part and weight. `field`, which may be
/// null, has the J2000 right ascension and declination in degrees and the frequency in Hz; they only label the image.
Observation observationFrom(const Image<double>& samples, const Image<double>* field, InputParams input,
                            const JobContext& job) {
    if (input.averageS > 0 || input.moreFiles != InputParams().moreFiles)
        throw InputError(
            TEXT("visibilities that are given as arrays have no times, and cannot be averaged or joined with files"));
    input.file = "visibilities";
    const double frequencyHz = field && field->at(2, 0) > 0 ? field->at(2, 0) : 1e9;
    Collector collector(input, job);
    collector.chooseSource(
        {{.id = 1, .name = "array", .centre = {field ? LonLat{field->at(0, 0), field->at(1, 0)} : LonLat{}}}});
    const int band = collector.addBand({{frequencyHz}, {}, {1}, 1, 1});
    collector.reserve(samples.height());
    for (int y = 0; y < samples.height(); ++y) {
        const Correlation sample{{samples.at(3, y), samples.at(4, y)}, samples.at(5, y)};
        const Uvw seconds{samples.at(0, y) / frequencyHz, samples.at(1, y) / frequencyHz,
                          samples.at(2, y) / frequencyHz};
        collector.addRow({0, 1, 2}, seconds, band, {&sample, 1});
    }
    collector.description().rowCount = samples.height();
    collector.description().antennas.clear();
    return collector.finish();
}

/// The observation, without the cost of a simulation's values.
ObservationPtr baselinesOf(const Setup& setup, const JobContext& job) {
    if (setup.recorded) return setup.recorded;
    return std::make_shared<Observation>(planObservation(setup.layout(), setup.observing, job, setup.input.memoryGb));
}

/// An image from closure quantities is small, and sharper than the beam.
double proposedCellArcsec(const Setup& setup, const Selection& selection) {
    return proposeCellArcsec(selection.survey(), setup.mapsFromClosures() ? 12.5 : 5);
}

int proposedSizePx(const Setup& setup, const Selection& selection, double cellArcsec, const JobContext& job) {
    if (setup.mapsFromClosures()) return 192;
    ImagingParams imaging{
        .sizePx = proposeSizePx(selection, cellArcsec, job), .cellArcsec = cellArcsec, .dishM = setup.imaging.dishM};
    const auto outlier =
        setup.recorded ? outlierArcsec(*setup.recorded, selection, imaging, job.reportingTo({})) : std::nullopt;
    if (!outlier) return imaging.sizePx;
    const double neededPx = 2.3 * std::max(std::abs(outlier->real()), std::abs(outlier->imag())) / cellArcsec;
    if (neededPx <= 4096) return 256 * static_cast<int>(std::ceil(neededPx / 256));
    job.warn({TEXT("a bright source lies outside the image, %1″ east and %2″ north of its centre; give imaging.size_px "
                   "as %3 to take it in"),
              outlier->real(), outlier->imag(), formatFixed(256 * std::ceil(neededPx / 256), 0)});
    return imaging.sizePx;
}

/// Flags do not change the proposal, but a range of baselines does.
FlagParams rangeOf(const Setup& setup) {
    return {.shortestWavelengths = setup.flags.shortestWavelengths,
            .longestWavelengths = setup.flags.longestWavelengths};
}

/// Proposes the size and the cell, unless the settings give them.
void completeGrid(const Settings& settings, Setup& setup, const JobContext& job) {
    const bool hasCell = settings.has("imaging.cell_arcsec");
    const bool hasSize = settings.has("imaging.size_px");
    if (hasCell && hasSize) return;
    const ObservationPtr observation = baselinesOf(setup, job);
    const Selection all(*observation, rangeOf(setup), job);
    if (!hasCell) setup.imaging.cellArcsec = proposedCellArcsec(setup, all);
    if (!hasSize) setup.imaging.sizePx = proposedSizePx(setup, all, setup.imaging.cellArcsec, job);
}

/// A project's boxes are in the pixels of that project's image, even if flags have replaced its size or its cell.
void moveBoxesOfProject(Settings& settings, Setup& setup, const JobContext& job) {
    const Settings::Entry* const boxes = settings.find("clean.boxes");
    if (setup.clean.boxes.empty() || !boxes || boxes->where.line == 0) return;
    const auto isFromElsewhere = [&](const char* name) {
        return settings.has(name) && settings.find(name)->where.file != boxes->where.file;
    };
    if (!isFromElsewhere("imaging.size_px") && !isFromElsewhere("imaging.cell_arcsec")) return;
    const std::filesystem::path origin = boxes->where.file;
    if (origin.extension() != projectExtension && !embeddedRecord(origin)) return; // A lesson's are on the final grid.
    Settings own = readProject(origin).settings;
    Setup drawn = setup;
    own.apply(imagingSchema().bind(drawn));
    completeGrid(own, drawn, job);
    // The settings go into the record of the outputs, beside the new size and cell.
    settings.add("clean.boxes", boxesOnGrid(setup.clean.boxes, drawn.imaging, setup.imaging));
    settings.apply(cleanSchema().bind(setup.clean));
}

} // namespace

Setup loadSetup(Settings& settings, JobContext& job) {
    Setup setup;
    settings.apply(inputSchema().bind(setup.input));
    if (const auto samples = suppliedArray(settings, "visibilities", 6))
        setup.recorded = readOnce(
            settings, "visibilities", inputSchema().bind(setup.input), job, [&](JobContext& reading, auto& /*files*/) {
                return observationFrom(*samples, suppliedArray(settings, "field", 3).get(), setup.input, reading);
            });
    else if (!setup.isSimulated())
        setup.recorded =
            readOnce(settings, "observation", inputSchema().bind(setup.input), job,
                     [&](JobContext& reading, auto& /*files*/) { return readObservation(setup.input, reading); });
    else if (setup.input != InputParams{.memoryGb = setup.input.memoryGb})
        throw InputError(TEXT("the source, product, channels and column are chosen from a file; name the file too"));
    for (const Section& section : sections(setup))
        if (section.name != "input") settings.apply(section);
    inferChoices(settings, setup);
    suitObservatory(settings, setup);
    readOtherFiles(settings, setup, job);
    pointAtMap(settings, setup, job);
    completeGrid(settings, setup, job);
    moveBoxesOfProject(settings, setup, job);
    return setup;
}

Setup loadMapSetup(Settings& settings, JobContext& job) {
    Setup setup = loadSetup(settings, job);
    if (setup.map.method != MapMethod::Auto || setup.mapsFromClosures()) return setup;
    const ObservationPtr observation = baselinesOf(setup, job);
    if (!needsClosures(Selection(*observation, rangeOf(setup), job.reportingTo({})).survey(), observation->description))
        return setup;
    setup.map.method = MapMethod::Closures;
    completeGrid(settings, setup, job);
    return setup;
}

Setup suitedToObservatory(Setup setup) {
    Settings kept;
    if (setup.sky.kind == SkyKind::File && setup.skyFile && setup.skyFile->staysInPlace)
        kept.add("observing.dec_deg", 0.0);
    suitObservatory(kept, setup);
    Setup brief = setup;
    brief.observing.times = std::min(setup.observing.times, 20);
    brief.observing.channels = 1;
    setup.setImaging(proposeImaging(brief, {}));
    return setup;
}

ImagingParams proposeImaging(const Setup& setup, const JobContext& job) {
    const ObservationPtr observation = baselinesOf(setup, job);
    ImagingParams imaging = setup.imaging;
    const Selection all(*observation, rangeOf(setup), job);
    imaging.cellArcsec = proposedCellArcsec(setup, all);
    imaging.sizePx = proposedSizePx(setup, all, imaging.cellArcsec, job);
    return imaging;
}

} // namespace skybeam::radio

#include "compute/images/model/setup.h"

#include "compute/core/input_cache.h"
#include "compute/core/lines.h"
#include "compute/core/text.h"
#include "compute/measure/ds9.h"

namespace skybeam::images {
namespace fs = std::filesystem;
namespace {

const Schema<InputParams> inputSchema{
    "input",
    TEXT("Input"),
    {field("file", &InputParams::file)
         .label(TEXT("Image"))
         .help(TEXT("A FITS image or cube. It may be packed by fpack or gzip.")),
     field("extension", &InputParams::extension)
         .label(TEXT("Extension"))
         .help(TEXT("The name of the image within the file, or its number from 0. Empty is the first image.")),
     field("second_file", &InputParams::secondFile)
         .label(TEXT("Second image"))
         .help(TEXT("Another image of the same field, whose contours can be laid over the first.")),
     field("second_extension", &InputParams::secondExtension)
         .label(TEXT("Its extension"))
         .advanced()
         .help(TEXT("The name or the number of the second image within its file."))}};

const Schema<PlaneParams> planeSchema{
    "plane",
    TEXT("Cube"),
    {field("plane", &PlaneParams::plane)
         .label(TEXT("Plane"))
         .atLeast(1)
         .step(1)
         .help(TEXT("The plane of a cube, from 1, along its first axis of depth that is not polarisation.")),
     field("stokes", &PlaneParams::stokes)
         .label(TEXT("Polarisation"))
         .atLeast(1)
         .step(1)
         .help(TEXT("The place, from 1, along the Stokes axis and any further axes."))}};

const Schema<RegionParams> regionSchema{
    "regions",
    TEXT("Regions"),
    {field("region_file", &RegionParams::file).label(TEXT("File")).help(TEXT("A region file of DS9.")),
     field("shapes", &RegionParams::shapes)
         .label(TEXT("Shapes"))
         .advanced()
         .help(TEXT("More regions in the words of DS9, such as 'image; circle(40,52,9)'.")),
     field("fit", &RegionParams::fitsGaussian)
         .label(TEXT("Fit Gaussians"))
         .help(TEXT("Fits a Gaussian on a flat background to each region that has an area."))}};

const Schema<ContourParams> contourSchema{
    "contours",
    TEXT("Contours"),
    {field("levels", &ContourParams::levels)
         .label(TEXT("Levels"))
         .help(TEXT("A list like 0.5, 10%, 3sigma: values, shares of the peak, or multiples of the noise. Empty starts "
                    "at three times the noise, and doubles."))}};

std::shared_ptr<const measure::FitsCube> openCube(const Settings& settings, const std::string& name,
                                                  const fs::path& path, const std::string& extension,
                                                  const JobContext& job) {
    if (path.empty()) return nullptr;
    const auto read = [&](JobContext& reading, auto&) {
        return std::make_shared<measure::FitsCube>(path, std::string(trim(extension)), reading);
    };
    InputCache forNow;
    InputCache& cache = settings.cache ? *settings.cache : forNow;
    return std::static_pointer_cast<const measure::FitsCube>(
        cache.get(name, {path.string() + '\n' + extension, nullptr, {path}}, job, read));
}

} // namespace

measure::Regions Setup::allRegions(const JobContext& job) const {
    measure::Regions all = regionFile ? *regionFile : measure::Regions();
    std::ranges::move(measure::parseRegions(regions.shapes, "regions.shapes", job), std::back_inserter(all));
    return all;
}

Sections sections(Setup& setup) {
    return {inputSchema.bind(setup.input), planeSchema.bind(setup.plane), regionSchema.bind(setup.regions)};
}

Section contourSection(Setup& setup) {
    return contourSchema.bind(setup.contours);
}

Setup loadSetup(Settings& settings, const JobContext& job) {
    Setup setup;
    settings.apply(sections(setup));
    settings.apply(contourSection(setup));
    setup.cube = openCube(settings, "image", setup.input.file, setup.input.extension, job);
    setup.second = openCube(settings, "second", setup.input.secondFile, setup.input.secondExtension, job);
    if (!setup.regions.file.empty())
        setup.regionFile = std::make_shared<const measure::Regions>(measure::readRegions(setup.regions.file, job));
    return setup;
}

std::optional<Settings> settingsFor(const std::vector<fs::path>& paths) {
    Settings settings;
    for (const fs::path& path : paths) {
        const bool isImage = measure::startsAsFits(path);
        if (!isImage && toLower(path.extension().string()) != ".reg" &&
            !readStart(path, 40).starts_with("# Region file format"))
            return std::nullopt;
        const char* const key = !isImage                     ? "regions.region_file"
                                : settings.has("input.file") ? "input.second_file"
                                                             : "input.file";
        if (settings.has(key)) throw InputError(path, TEXT("open at most two images with one file of regions"));
        settings.add(key, path.string());
    }
    return settings;
}

std::vector<DeviceCheck> deviceChecks() {
    return {};
}

} // namespace skybeam::images

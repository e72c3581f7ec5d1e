#include "compute/radio/formats/plane_writer.h"
#include "compute/radio/jobs/common.h"
#include "compute/radio/jobs/details.h"
#include "compute/radio/methods/imaging/polarisation.h"

#include <algorithm>
#include <nlohmann/json.hpp>

// The jobs that make several planes: a cube of channels, and the four Stokes parameters.
namespace skybeam::radio {
namespace {

constexpr std::array momentEndings{"-moment0.fits", "-moment1.fits", "-moment2.fits"};
constexpr std::array polarisationEndings{"-intensity.fits", "-angle.fits"};

template <std::size_t count>
std::vector<jobs::Companion> companionsEndingIn(const std::array<const char*, count>& endings,
                                                const std::filesystem::path& output) {
    std::vector<jobs::Companion> files(count);
    std::ranges::transform(endings, files.begin(),
                           [&](const char* ending) { return jobs::Companion{beside(output, ending)}; });
    return files;
}

/// Keeps a map that is derived from the restored images, shows it, and writes it beside the output.
void handOverMap(jobs::Run& context, const std::string& name, const Image<double>& pixels, const ImagingResult& like,
                 Text label, const std::string& unit, FitsHeader cards, Report& report) {
    context.products.keep(name, std::make_shared<const Image<double>>(pixels));
    context.products.show(name, skyPicture(pixels, like.imaging.cellArcsec, unit, label));
    if (!context.writes()) return;
    const std::filesystem::path path = beside(context.outputFile(), '-' + name + ".fits");
    cards.push_back({"BUNIT", unit});
    writeFitsImage(path, Image<float>(pixels), withCards(headerOf(like, Product::Restored), cards), 4);
    report["files"].push_back(path.string());
}

Report runCube(jobs::Run& context) {
    const auto& setup = context.setup<Setup>();
    if (context.hasOutput())
        for (const jobs::Companion& file : companionsEndingIn(momentEndings, context.outputFile()))
            context.requireReplaceable(file.path);
    const int size = setup.imaging.sizePx;
    std::optional<PlaneWriter> writer;
    std::shared_ptr<Image<double>> planes;
    const Cube cube = makeCube(
        setup, context.device(), context.job, [&](const Cube& soFar, int plane, const Image<double>& restored) {
            const SpectralAxis& axis = soFar.axis;
            if (context.hasOutput() && !writer)
                writer.emplace(
                    context.outputFile(),
                    withCards(headerOf(soFar.first, Product::Restored),
                              {{"CRVAL3", axis.firstHz}, {"CDELT3", axis.stepHz}, {"RESTFRQ", axis.restHz, "[Hz]"}}),
                    size, axis.count, 1);
            if (writer) writer->write(plane, restored);
            if (1.0 * size * size * axis.count > 3e7) return; // A larger cube is only written.
            if (!planes) planes = std::make_shared<Image<double>>(size, size * axis.count);
            std::ranges::copy(restored, &planes->at(0, plane * size));
        });
    const SpectralAxis& axis = cube.axis;
    const CubeDetails details{axis, planes};
    Image<double> strength = cube.flux;
    for (double& pixel : strength) pixel = std::abs(pixel);
    Report peak = peakOf(cube.first, strength);
    const int x = peak["x"];
    const int y = peak["y"];
    peak["value"] = cube.flux.at(x, y);
    peak["velocity_km_s"] = cube.velocityKmS.at(x, y);
    Report report{{"channels", axis.count},
                  {"size", size},
                  {"cell_arcsec", setup.imaging.cellArcsec},
                  {"rest_hz", axis.restHz},
                  {"spectral_frame", cube.first.description.spectralFrame},
                  {"velocities_km_s", details.velocitiesKmS()},
                  {"noises_jy", cube.noisesJy},
                  {"beam", imagingReport(cube.first)["beam"]},
                  {"peak", peak}};
    if (writer && context.writes()) {
        writer->commit();
        report["files"].push_back(context.outputFile().string());
    }
    const FitsHeader band{{"CRVAL3", axis.firstHz + (axis.count - 1) * axis.stepHz / 2},
                          {"CDELT3", axis.count * std::abs(axis.stepHz)},
                          {"RESTFRQ", axis.restHz, "[Hz]"},
                          {"BTYPE", ""}};
    handOverMap(context, "moment0", cube.flux, cube.first, TEXT("Flux"), "Jy/beam.km/s", band, report);
    handOverMap(context, "moment1", cube.velocityKmS, cube.first, TEXT("Velocity"), "km/s", band, report);
    handOverMap(context, "moment2", cube.spreadKmS, cube.first, TEXT("Spread of the velocity"), "km/s", band, report);
    context.products.keep("cube", planes);
    context.products.details = details;
    if (planes)
        context.products.show(
            "spectrum",
            jobs::Chart{{TEXT("Velocity"), "km/s"},
                        {TEXT("Brightness"), "Jy/beam"},
                        {{{}, details.velocitiesKmS(), details.spectrumAt(x, y), jobs::Chart::Curve::Look::Steps}}});
    return report;
}

Report runPolarisation(jobs::Run& context) {
    const auto& setup = context.setup<Setup>();
    if (context.hasOutput())
        for (const jobs::Companion& file : companionsEndingIn(polarisationEndings, context.outputFile()))
            context.requireReplaceable(file.path);
    const Polarisation found = imagePolarisation(setup, context.device(), context.job);
    const ImagingResult& total = found.stokes[0];
    Report peak = peakOf(total, found.intensityJy);
    const int x = peak["x"];
    const int y = peak["y"];
    peak["angle_deg"] = found.angleDeg.at(x, y);
    if (const double totalJy = total.restored.pixels->at(x, y); totalJy > 5 * total.clean->noiseJy)
        peak["fraction"] = found.intensityJy.at(x, y) / totalJy;
    Report report{{"size", setup.imaging.sizePx},
                  {"cell_arcsec", setup.imaging.cellArcsec},
                  {"beam", imagingReport(total)["beam"]},
                  {"noise_jy", found.noiseJy},
                  {"peak", peak}};
    std::optional<PlaneWriter> writer;
    if (context.writes())
        writer.emplace(context.outputFile(), headerOf(total, Product::Restored), setup.imaging.sizePx, 1, 4);
    for (int i = 0; i < 4; ++i) {
        const std::string name(1, "iquv"[i]);
        report[name] = imagingReport(found.stokes[i])["clean"];
        context.products.keep(name, found.stokes[i].restored.pixels.shared());
        if (i < 3)
            context.products.show(name,
                                  skyPicture(*found.stokes[i].restored.pixels, setup.imaging.cellArcsec, "Jy/beam"));
        if (writer) writer->write(i, *found.stokes[i].restored.pixels);
    }
    if (writer) {
        writer->commit();
        report["files"].push_back(context.outputFile().string());
    }
    // AIPS numbers the polarised intensity 5 and its angle 7 on the Stokes axis.
    handOverMap(context, "intensity", found.intensityJy, total, TEXT("Polarised intensity"), "Jy/beam",
                {{"CRVAL4", 5.0}}, report);
    handOverMap(context, "angle", found.angleDeg, total, TEXT("Angle"), "deg", {{"CRVAL4", 7.0}, {"BTYPE", ""}},
                report);
    context.products.details = MapDetails{total};
    return report;
}

} // namespace

jobs::Job cubeJob() {
    using Kind = jobs::Panel::View::Kind;
    return {.name = "cube",
            .help = TEXT("Image and CLEAN each channel of a spectral line, and form its moments."),
            .sections = named({"input", "flags", "imaging", "gridder", "clean", "cube"}),
            .flags = fileFlags(),
            .output = jobs::Output::File,
            .outputHelp =
                TEXT("The restored cube, as FITS. Files ending in -moment0, -moment1 and -moment2 go beside it."),
            .run = runCube,
            .ignoredSections = ignoringAllBut({"clean", "gridder", "cube"}),
            .companions = [](const auto& output) { return companionsEndingIn(momentEndings, output); },
            .panel = {.label = TEXT("Cube"),
                      .views = {{"moment0", TEXT("Flux of the line")},
                                {"moment1", TEXT("Mean velocity")},
                                {"spectrum", TEXT("Spectrum"), Kind::Chart}},
                      .figures = {{"channels", TEXT("Channels")},
                                  {"peak.value", TEXT("Peak"), "Jy/beam km/s"},
                                  {"peak.velocity_km_s", TEXT("Velocity"), "km/s"}},
                      .saveLabel = TEXT("Save Cube…"),
                      .saveFilter = TEXT("FITS images (*.fits)")}};
}

jobs::Job polarisationJob() {
    using Kind = jobs::Panel::View::Kind;
    return {.name = "polarisation",
            .help = TEXT("Image and CLEAN Stokes I, Q, U and V, and form the polarised intensity and its angle."),
            .sections = named({"input", "flags", "imaging", "gridder", "clean"}),
            .flags = fileFlags(),
            .output = jobs::Output::File,
            .outputHelp =
                TEXT("The four restored images, as FITS. Files ending in -intensity and -angle go beside it."),
            .run = runPolarisation,
            .ignoredSections = ignoringAllBut({"clean", "gridder"}),
            .companions = [](const auto& output) { return companionsEndingIn(polarisationEndings, output); },
            .panel = {.label = TEXT("Polarisation"),
                      .views = {{"i", TEXT("Stokes I and the electric vectors")},
                                {"intensity", TEXT("Polarised intensity")},
                                {"q", TEXT("Q"), Kind::Residual},
                                {"u", TEXT("U"), Kind::Residual}},
                      .figures = {{"peak.value", TEXT("Peak"), "Jy/beam"},
                                  {"peak.angle_deg", TEXT("Angle"), "°"},
                                  {"noise_jy", TEXT("Noise"), "Jy/beam"}},
                      .saveLabel = TEXT("Save Polarisation…"),
                      .saveFilter = TEXT("FITS images (*.fits)")}};
}

} // namespace skybeam::radio

#include "commands.h"

#include "measurement_set_writer.h"
#include "workload.h"

#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "compute/radio/formats/layout_file.h"
#include "compute/radio/formats/sky_file.h"
#include "compute/radio/methods/fitting/model_fit.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/peer_folder.h"
#include "tests/support/reference_files.h"

#include <numeric>

namespace skybeam::radio {
namespace {

using bench::PeerFolder, testing::readJson, testing::referencePath;
using Words = std::vector<std::string>;

Words withOptions(Words words, const std::string& options) {
    for (const std::string_view word : splitWords(options)) words.emplace_back(word);
    return words;
}

struct Timed {
    double seconds = 0;
    nlohmann::json report;
};

Timed timeSkybeam(const PeerFolder& folder, int runs, Words words, const std::string& options) {
    words.insert(words.begin(), {programFolder() / "skybeam", "radio"});
    words = withOptions(words, options + " --json --force" + bench::commandLineOptions());
    std::string output;
    const double seconds = bench::bestSeconds(runs, [&] { output = folder.run(words).value(); });
    return {seconds, nlohmann::json::parse(output.substr(output.find('{')))};
}

/// Images data.ms to files that start with "peer". Returns its name and its time, or nothing if it is not installed.
std::optional<std::pair<std::string, double>> timeWsclean(const PeerFolder& folder, const std::string& options) {
    const auto about = folder.run({"wsclean", "--version"});
    if (!about) return std::nullopt;
    const auto words = splitWords(*about);
    // WSClean refuses to run beside a BLAS that has threads of its own.
    Words command =
        withOptions({"env", "OPENBLAS_NUM_THREADS=1", "wsclean", "-temp-dir", folder / "", "-name", folder / "peer"},
                    "-j 1 -no-update-model-required -weight natural -niter 100000 -mgain 0.8 " + options);
    command.push_back(folder / "data.ms");
    return {{"WSClean " + std::string(words.at(std::ranges::find(words, "version") - words.begin() + 1)),
             bench::bestSeconds(1, [&] { require(folder.run(command).has_value(), "env is missing"); })}};
}

/// A Gaussian's covariance, east by east, east by north and north by north, but for the factor 8 ln 2.
Vec3 spreadOf(double major, double minor, double angleRad) {
    const double east = std::sin(angleRad);
    const double north = std::cos(angleRad);
    const double more = major * major - minor * minor;
    return {minor * minor + more * east * east, more * east * north, minor * minor + more * north * north};
}

/// The root mean square, over all pixels, of a restored image less the sky as that image's own beam sees it.
double misfitJy(const std::filesystem::path& path, const Sky& sky) {
    const FitsReader file(path);
    const Image<double> image = file.image();
    const auto radians = [&](const char* key) { return file.number(key).value() * radPerDeg; };
    const Vec3 beam = spreadOf(radians("BMAJ"), radians("BMIN"), radians("BPA"));
    const auto determinantOf = [](const Vec3& spread) { return spread.x * spread.z - spread.y * spread.y; };
    const double cellRad = radians("CDELT2");
    const int centre = image.width() / 2;
    double sum = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            double left = image.at(x, y);
            for (const Component& source : sky.components) {
                const Vec3 spread = beam + spreadOf(source.majorRad, source.minorRad, source.angleRad);
                const double east = (centre - x) * cellRad - source.eastRad;
                const double north = (y - centre) * cellRad - source.northRad;
                const double distance =
                    (spread.z * east * east - 2 * spread.y * east * north + spread.x * north * north) /
                    determinantOf(spread);
                left -=
                    source.fluxJy * std::sqrt(determinantOf(beam) / determinantOf(spread)) * std::exp2(-4 * distance);
            }
            sum += left * left;
        }
    }
    return std::sqrt(sum / static_cast<double>(image.size()));
}

struct Recorded {
    double seconds = 0;
    double misfitJy = 0;
};

/// Both programs read one Measurement Set. Without WSClean, its recorded CPU time and error stand in. Skybeam takes the
/// first of its `choices` of options whose error is no more than WSClean's.
void raceWsclean(const std::string& name, const Observation& data, const Layout& layout, const Sky& sky, int runs,
                 const Words& choices, const std::string& theirs, const Recorded& recorded, const std::string& note) {
    const PeerFolder folder;
    writeMeasurementSet(folder / "data.ms", data, layout);
    const auto peer = timeWsclean(folder, theirs);
    const double allowedJy = peer ? misfitJy(folder / "peer-image.fits", sky) : recorded.misfitJy;
    for (const std::string& ours : choices) {
        const Timed timed =
            timeSkybeam(folder, runs, {"image", folder / "data.ms", "--out", folder / "ours.fits"}, ours);
        require(timed.report["clean"]["outcome"] == "threshold", "CLEAN did not reach its threshold");
        const double errorJy = misfitJy(folder / "ours-restored.fits", sky);
        if (errorJy > allowedJy) continue;
        return bench::report({name, peer ? peer->first : "WSClean 3.1, CPU time recorded under load", timed.seconds,
                              peer ? peer->second : recorded.seconds, errorJy,
                              join(Words{note, "whole commands on one Measurement Set, one thread", ours,
                                         "rms of the restored image less the sky, in Jy/beam (WSClean: " +
                                             formatScientific(allowedJy, 1) + ")"},
                                   "; ")});
    }
    throw InternalError("no options matched WSClean's error");
}

constexpr const char* difmap = "Difmap 2.4l, recorded on an idle Zen 3 core";
constexpr double difmapFitS = 0.0589;
constexpr double difmapFitAloneS = 0.0500;
constexpr double difmapMapS = 1.46;

nlohmann::json knownFit() {
    return readJson(referencePath("radio/fitting/modelfit/expected.json"))["fits"]["m87"];
}

} // namespace

void cleanRow() {
    const Workload work("meerkat_4m", 1e6, 30);
    const std::string ours = "--size 2048 --cell-arcsec 3 --accuracy 1e-4 --clean cotton_schwab --threshold-jy ";
    raceWsclean("clean", *work.setup.recorded, work.layout, work.sky, 1, {ours + "0.0006", ours + "0.0003"},
                "-size 2048 2048 -scale 3asec -use-wgridder -wgridder-accuracy 1e-4 -threshold 0.001", {95, 2.5e-5},
                "meerkat_4m with sources 30 arcsec wide, which WSClean cleans to 1 mJy");
}

void multiscaleRow() {
    const Layout layout = readLayout(referencePath("radio/data/layouts/vla_d.csv"));
    const Sky sky = readSky(referencePath("radio/fitting/multiscale/radio_galaxy.csv"));
    raceWsclean("multiscale", simulate(layout, {.times = 40, .noiseJy = 0.02, .seed = 3}, sky, {}, {}), layout, sky, 5,
                {"--size 256 --cell-arcsec 3 --clean multiscale"},
                "-size 256 256 -scale 3asec -multiscale -auto-mask 3 -auto-threshold 0.5", {10, 3.5e-4},
                "a radio galaxy in 14,040 visibilities, 256 x 256");
}

void modelFitRow() {
    const nlohmann::json known = knownFit();
    const PeerFolder folder;
    const Timed timed =
        timeSkybeam(folder, 10,
                    {"fit", referencePath(known["file"].get<std::string>()), "--model",
                     referencePath("radio/fitting/modelfit/m87_start.mod"), "--out", folder / "fit.mod"},
                    "");
    bench::report({"modelfit", difmap, timed.seconds, difmapFitS,
                   std::abs(timed.report["reduced_chi2"].get<double>() / known["reduced_chi2"].get<double>() - 1),
                   "four Gaussians on M87, the whole command, one thread; chi-square against Difmap's"});
}

void modelFitAloneRow() {
    const nlohmann::json known = knownFit();
    Settings settings;
    settings.add("input.file", referencePath(known["file"].get<std::string>()).string());
    settings.add("model.model_file", referencePath("radio/fitting/modelfit/m87_start.mod").string());
    JobContext job;
    const Setup setup = loadSetup(settings, job);
    const Observation data = dataToModel(setup, {}, job);
    const ThreadLimit limit(bench::threads(1));
    ModelFit fit;
    const double seconds = bench::bestSeconds(10, [&] { fit = fitModel(setup, data, job); });
    bench::report(
        {"modelfit_alone", difmap, seconds, difmapFitAloneS,
         std::abs(fit.reducedChi2() / known["reduced_chi2"].get<double>() - 1),
         "the same fit with its errors, on data that are in memory, one thread; chi-square against Difmap's"});
}

void hybridMapRow() {
    const nlohmann::json known = readJson(referencePath("radio/fitting/selfcal/expected.json"));
    const PeerFolder folder;
    const Timed timed = timeSkybeam(
        folder, 3, {"map", referencePath("radio/fitting/selfcal/m87_gain_errors.uvfits"), "--out", folder / "map.fits"},
        "--size 512 --cell-arcsec 0.0002");
    const double fluxJy = timed.report["clean"]["model_flux_jy"];
    bench::report(
        {"hybrid_map", difmap, timed.seconds, difmapMapS,
         std::abs(fluxJy / known["right_answer"]["flux_jy"].get<double>() - 1),
         "M87 with gain errors, 512 x 512, the whole command, one thread; error of the flux (Difmap: 2.7e-2)"});
}

} // namespace skybeam::radio

#include "tests/fuzz/target.h"

#include "compute/asteroid/formats/checkpoint.h"
#include "compute/asteroid/formats/companions.h"
#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/occultation_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/formats/sources/lightcurve_files.h"
#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/methods/start/frame_sets.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/files.h"
#include "compute/core/resources.h"

namespace skybeam::fuzz {
namespace {

using namespace asteroid;
namespace fs = std::filesystem;

std::string textOf(const Input& input) {
    return decodeText(std::string(input.bytes), "input");
}

auto example(const char* name) {
    return [name](const fs::path&) { return std::vector{readBytes(resourcePath("examples/asteroid") / name)}; };
}

/// Whatever is read must be written in a form that reads again.
template <class Parse, class Format>
auto roundTrip(Parse parse, Format format) {
    return [=](const Input& input) {
        const std::string written = format(parse(textOf(input)));
        try {
            parse(written);
        } catch (const InputError& error) {
            throw InternalError(error.what());
        }
    };
}

/// Two frames of two rows and three columns, and a lightcurve.
Observations smallObservations() {
    const Frame frame{.pixels = std::make_shared<const FramePixels>(FramePixels{.sigmas = Image<float>(3, 2)})};
    return {.sets = {{.frames = {frame, frame}}, {.kind = SetKind::Lightcurve}}};
}

auto appliedBy(void (*apply)(Observations&, std::string_view)) {
    return [apply](const Input& input) {
        Observations observations = smallObservations();
        apply(observations, input.bytes);
    };
}

void readFrame(const Input& input) {
    const fs::path path = input.file("frame");
    readStoredFrames(path, true);
    readRadarFrame(path, 3, 2, true);
}

void readCurve(const Input& input) {
    Problem problem;
    problem.observations.sets = {
        {.kind = SetKind::Lightcurve, .location = input.file("curve"), .curve = {.pointCount = 2}}};
    loadData(problem, {}, {});
}

void readCheckpoint(const Input& input) {
    Checkpoint checkpoint(input.folder / "fit", {1, 2}, 3);
    checkpoint.offer({.values = {1, 2}});
    static_cast<void>(input.file(fs::directory_iterator(input.folder / "fit")->path()));
    static_cast<void>(checkpoint.read());
}

void readSources(const Input& input) {
    const EphemerisTable table{.points = {{{2011, 9, 10}, 1.25, -16.8, 1.99}, {{2011, 9, 16}, 0.4, -17.1, 2}}};
    std::vector<Source> sources = findSources({input.file("source")}, {});
    for (Source& source : sources) source.date = source.date.value_or(Date{2011, 9, 13}); // As a list would.
    readFrameSets(sources, {.rowUs = 1, .columnHz = 1, .binHz = 1}, table, {});
    for (const Source& source : sources) {
        if (source.kind == SourceKind::Horizons)
            readEphemerisTable(source.path);
        else if (source.kind != SourceKind::Frame)
            readLightcurves(source, table, 0.02);
    }
}

std::vector<Target> list() {
    return {{"shape_par",
             roundTrip([](const std::string& text) { return parsePar(text, {}); }, formatPar),
             example("fit.par"),
             {"{", "}", "\"", "yes", "mask_tol", "nsinc2", "dd_gamma", "term_prec", "vary_dopscale", "opt_R_nharm"}},
            {"shape_mod",
             roundTrip([](const std::string& text) { return parseMod(text, {}); },
                       [](Model model) {
                           for (Component& component : model.components) component.thetaSteps = 3; // For its moments.
                           return formatMod(model);
                       }),
             example("start.mod"),
             {"{", "}", " c ", " f ", " = ", "vertex", "harmonic", "none", "inhohapke", "harmcosine", "kaasalainen"}},
            {"shape_obs",
             roundTrip([](const std::string& text) { return parseObs(text, {}, {}); },
                       [](const Observations& observations) { return formatObs(observations, "/"); }),
             example("flyby.obs"),
             {"{", "}", "\"", " c ", " f ", " = ", "doppler", "lightcurve", "short", "long_orig", "point-spread",
              "occultations"}},
            {"asteroid_data",
             chosenByFirstLine({{"frame", readFrame},
                                {"image", [](const Input& in) { readImage(in.file("image"), false); }},
                                {"mask", [](const Input& in) { readMask(in.file("mask"), 3, 2); }},
                                {"lightcurve", readCurve},
                                {"mesh",
                                 [](const Input& in) {
                                     kindOfFile(in.file("mesh"));
                                     readMesh(in.folder / "mesh");
                                 }},
                                {"spin", [](const Input& in) { withSpinFile({}, textOf(in), "spin"); }},
                                {"psf", [](const Input& in) { readPointSpread(in.file("psf")); }},
                                {"vectors", [](const Input& in) { readEphemerisTable(in.file("vectors")); }},
                                {"chords", [](const Input& in) { readOccultations(in.file("chords")); }},
                                {"weights", appliedBy(applyWeights)},
                                {"boxes", appliedBy(applyMaskBoxes)},
                                {"painted", appliedBy(applyChangedMasks)},
                                {"checkpoint", readCheckpoint}}),
             {},
             {"{", "}", "\"", ";", ",", "\t", "#N/A", "nan", "width", "height", "\n.\n", "parameters"}},
            {"asteroid_sources",
             readSources,
             [](const fs::path& folder) {
                 for (const char* name : {"frame.txt", "other frame.txt"}) writeFile(folder / name, "1 2 3\n4 5 6\n");
                 return std::vector<std::string>();
             },
             {"\"", ";", ",", "\t", "#", "#N/A", "\\", "$$SOE", "$$EOE", "LTCAPP=AVERAGE", "LTCDAYS=", "DELIMITER=TAB",
              "Feb", "mjd-obs", "date-obs", "cunit1", "cdelt1", "crpix1"}}};
}

const Registration registration(list);

} // namespace
} // namespace skybeam::fuzz

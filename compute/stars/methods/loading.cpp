#include "compute/stars/methods/loading.h"

#include "compute/core/files.h"
#include "compute/core/input_cache.h"
#include "compute/core/text.h"
#include "compute/stars/formats/attitudes/attitude_table.h"
#include "compute/stars/formats/attitudes/ck.h"
#include "compute/stars/formats/attitudes/ephemeris_files.h"
#include "compute/stars/formats/camera_file.h"
#include "compute/stars/formats/catalogs/builder.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/formats/orbit_file.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/formats/psf_file.h"
#include "compute/stars/formats/small_tables.h"
#include "compute/stars/model/schemas/schemas.h"

#include <algorithm>
#include <numeric>

namespace skybeam::stars {
namespace {

/// The headings q0 to q3 usually mean that q0 is the scalar, but flight software in C also counts a scalar-last
/// quaternion so. A request for the last place wins, unless it only comes with all the section's other keys, as in a
/// saved project. It becomes a choice of columns, so that the record repeats it.
void heedScalarPlace(const Settings& settings, InputParams& input, const JobContext& job) {
    const Settings::Entry* scalar = settings.find("attitude.scalar");
    if (!scalar || !equalsIgnoringCase(trim(toString(scalar->value)), "last")) return;
    const std::string chosen = toLower(input.attitudeColumns);
    if (chosen.find("qw") != std::string::npos || chosen.find("q4") != std::string::npos) return;
    const std::string inOrder = choiceOfNumbersFromZero(input.attitudeFile);
    if (inOrder.empty()) return;
    if (!settings.has("attitude.sense") || !settings.has("attitude.mounting_w"))
        input.attitudeColumns += (trim(chosen).empty() ? "" : ", ") + inOrder;
    else
        job.warn(
            FilePosition(input.attitudeFile)
                .annotate(
                    {TEXT("q0 is taken as the scalar, by its heading; if q3 is, set input.attitude_columns to \"%1\""),
                     inOrder}));
}

/// From rows of right ascension and declination in degrees, and magnitude.
CatalogPtr catalogOf(const Image<double>& rows, const JobContext& job) {
    CatalogBuilder builder({.path = "catalog"}, job);
    builder.setFormat("array");
    builder.expectRows(rows.height());
    for (int y = 0; y < rows.height(); ++y)
        builder.add({.line = y + 1, .ra = rows.at(0, y), .decDeg = rows.at(1, y), .mag = rows.at(2, y)});
    return builder.finish();
}

/// Giving a value is taken as asking for the choice that uses it, unless the choice itself is given too.
void inferChoices(const Settings& settings, Setup& setup) {
    const auto hasAny = [&](std::initializer_list<const char*> names) {
        return std::ranges::any_of(names, [&](const char* name) { return settings.has(name); });
    };
    const bool hasFov = settings.has("camera.fov_deg");
    const bool hasLens = hasAny({"camera.focal_length_mm", "camera.pixel_pitch_um"});
    if (hasFov && hasLens && !settings.has("camera.scale_from"))
        throw InputError(TEXT("both a field of view and a focal length or pitch are given; leave one out"));
    if (hasFov || hasLens) setup.camera.scaleFrom = hasFov ? ScaleFrom::FieldOfView : ScaleFrom::FocalLength;

    const std::array<bool, 4> given{hasAny({"attitude.ra_deg", "attitude.dec_deg"}), settings.has("attitude.star"),
                                    hasAny({"attitude.q1", "attitude.q2", "attitude.q3", "attitude.q4"}),
                                    setup.ephemeris != nullptr}; // In the order of AttitudeSource.
    if (std::ranges::count(given, true) > 1 && !settings.has("attitude.source"))
        throw InputError(TEXT("the attitude is given in more than one way; keep RA and Dec, a star, a quaternion or a "
                              "file"));
    if (const auto* way = std::ranges::find(given, true); way != given.end())
        setup.attitude.source = static_cast<AttitudeSource>(way - given.begin());

    if (settings.has("camera.focal_length_px") && !hasFov && !hasLens) setup.camera.scaleFrom = ScaleFrom::Pixels;
    const bool givesScale = hasFov || hasLens || hasAny({"camera.focal_length_px", "camera.k1", "camera.lens"}) ||
                            setup.preset != Preset::None || !setup.input.cameraFile.empty();
    if (givesScale && (setup.photograph || setup.centroids)) setup.solver.scale = SolverScale::Camera;
    if (settings.has("orbit.date")) setup.orbit.observer = ObserverPlace::Earth;
    if (hasAny({"orbit.altitude_km", "orbit.inclination_deg", "orbit.node_deg", "orbit.anomaly_deg",
                "orbit.eccentricity", "orbit.perigee_deg"}))
        setup.orbit.observer = ObserverPlace::Elements;
    if (setup.orbitFile) setup.orbit.observer = ObserverPlace::File;
    if (hasAny({"exposure.band_from_nm", "exposure.band_to_nm"})) setup.exposure.response = Response::Band;
    if (setup.response) setup.exposure.response = Response::File;

    if (hasAny({"psf.axis_ratio", "psf.angle_deg"})) setup.psf.shape = PsfShape::Elliptical;
    if (settings.has("psf.defocus_radius_px")) setup.psf.shape = PsfShape::Defocused;
    if (settings.has("psf.airy_radius_px")) setup.psf.shape = PsfShape::Airy;
    if (settings.has("psf.moffat_beta")) setup.psf.shape = PsfShape::Moffat;
    if (setup.psfImage) setup.psf.shape = PsfShape::File;
}

/// From rows of x and y in pixels, and perhaps a flux.
std::vector<Detection> centroidsOf(const Image<double>& rows) {
    if (rows.width() < 2 || rows.width() > 3)
        throw InputError(TEXT("centroids are rows of x, y and perhaps a flux; these have %1 columns"), rows.width());
    std::vector<Detection> stars;
    stars.reserve(rows.height());
    for (int y = 0; y < rows.height(); ++y)
        stars.push_back({{rows.at(0, y), rows.at(1, y)}, rows.width() == 3 ? rows.at(2, y) : 0});
    std::ranges::stable_sort(stars, std::greater{}, &Detection::flux);
    return stars;
}

void readPhotographs(const Settings& settings, const Section& input, Setup& setup, const JobContext& job) {
    const auto supplied = suppliedArray(settings, "photograph");
    std::filesystem::path first = setup.input.photograph;
    if (!supplied && first.empty()) return;
    if (std::error_code missing; !supplied && is_directory(first, missing)) {
        setup.photographs = photographsIn(first);
        first = setup.photographs.front();
    }
    setup.photograph = readOnce(settings, "photograph", input, job, [&](JobContext& /*reading*/, auto& /*files*/) {
        Image<float> picture = supplied ? Image<float>(*supplied) : readPhotograph(first);
        if (setup.input.mirrorsPhotograph) mirror(picture);
        return picture;
    });
    if (const auto epochYr = supplied ? std::nullopt : epochOfPhotograph(first); epochYr && std::abs(*epochYr) <= 1e5)
        setup.sky.epochYr = *epochYr;
}

void readSmallFiles(const Settings& settings, const Section& section, Setup& setup, const JobContext& job) {
    const InputParams& input = setup.input;
    const auto take = [&](auto& target, const char* name, const std::filesystem::path& path, const auto& read) {
        if (!path.empty())
            target = readOnce(settings, name, section, job,
                              [&](JobContext& reading, auto& /*files*/) { return read(input, reading); });
    };
    take(setup.orbitFile, "orbit", input.orbitFile,
         [](const InputParams& given, const JobContext&) { return readOrbitFile(given.orbitFile, given.satellite); });
    take(setup.baffle, "baffle", input.baffleFile, readBaffle);
    take(setup.jitter, "jitter", input.jitterFile, readJitterSpectrum);
    take(setup.response, "response", input.responseFile, readResponse);
    take(setup.answers, "answers", input.answerFile, readAnswers);
    take(setup.centroids, "centroids", input.centroidFile, readCentroids);
    if (const auto rows = suppliedArray(settings, "centroids"))
        setup.centroids = std::make_shared<std::vector<Detection>>(centroidsOf(*rows));
}

std::optional<Lens> lensAskedFor(const Settings& settings) {
    const Settings::Entry* entry = settings.find("camera.lens");
    if (!entry) return std::nullopt;
    return equalsIgnoringCase(trim(toString(entry->value)), "fisheye") ? Lens::Fisheye : Lens::Pinhole;
}

} // namespace

Setup loadSetup(Settings& settings, JobContext& job) {
    Setup setup;
    const Sections all = sections(setup);
    settings.apply(all.front());
    setup.catalog = *readOnce(settings, "catalog", all.front(), job, [&](JobContext& reading, auto& /*files*/) {
        const auto rows = suppliedArray(settings, "catalog", 3);
        return rows ? catalogOf(*rows, reading) : readCatalog(setup.input.catalog, reading);
    });
    const InputParams& input = setup.input;
    const bool hasCk = !input.attitudeFile.empty() && isCk(readBytes(input.attitudeFile, 16));
    if (!hasCk && (!input.clockFile.empty() || input.spiceId != 0))
        job.warn(TEXT("the clock kernel and the SPICE ID are not used until the attitude file is a CK"));
    if (!input.attitudeFile.empty()) {
        if (!hasCk) heedScalarPlace(settings, setup.input, job);
        setup.ephemeris = readOnce(settings, "attitudes", all.front(), job, [&](JobContext& reading, auto& /*files*/) {
            return hasCk ? readCk(input.attitudeFile, input.clockFile, input.spiceId, reading)
                         : readEphemeris(input.attitudeFile, input.attitudeColumns, reading);
        });
    }
    if (const auto psf = suppliedArray(settings, "psf")) {
        if (!(std::reduce(psf->begin(), psf->end()) > 0))
            throw InputError(TEXT("a PSF's pixels must be finite and add up to more than 0; choose another image"));
        setup.psfImage = psf;
    } else if (!setup.input.psfFile.empty()) {
        const PsfFile file = readPsfFile(setup.input.psfFile);
        setup.psfImage = file.image;
        setup.psfFacts = file.facts;
    }
    readPhotographs(settings, all.front(), setup, job);
    readSmallFiles(settings, all.front(), setup, job);
    settings.apply(all[1]);
    if (!setup.input.cameraFile.empty()) {
        readCameraFile(setup.input.cameraFile, lensAskedFor(settings), setup.camera);
        cameraSchema().bind(setup.camera).validate(setup.input.cameraFile);
    }
    inferChoices(settings, setup);
    settings.apply(Sections(all.begin() + 2, all.end()));
    if (setup.ephemeris && setup.attitude.source == AttitudeSource::File) {
        if (!settings.has("sequence.start_s")) setup.sequence.startS = setup.ephemeris->firstS();
        if (const auto& date = setup.ephemeris->start(); date && !settings.has("sky.epoch_yr"))
            setup.sky.epochYr = date->epochYr();
    }
    return setup;
}

PsfParams psfParamsOf(const Setup& setup) {
    PsfParams params = setup.psf;
    if (params.oversampling == 0)
        params.oversampling =
            params.shape == PsfShape::File ? oversamplingOf(setup.psfFacts, setup.camera, setup.input.psfFile) : 1;
    if (params.shape == PsfShape::File && params.oversampling < leastOversampling)
        throw InputError(TEXT("psf.oversampling is %1; give at least %2, or 0 to leave it to the file"),
                         params.oversampling, leastOversampling);
    return params;
}

} // namespace skybeam::stars

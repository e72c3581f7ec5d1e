#include "compute/asteroid/methods/outputs/outputs.h"

#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/outputs/tables.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "compute/core/output_guard.h"
#include "compute/core/plain_text.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

void writePicture(const fs::path& path, const Picture& picture) {
    FitsHeader header;
    for (const auto& [number, axis] : {std::pair{"1", &picture.x}, {"2", &picture.y}}) {
        const std::string n = number;
        header.insert(header.end(), {{"CTYPE" + n, axis->label.english()},
                                     {"CUNIT" + n, axis->unit == "µs"  ? "us"
                                                   : axis->unit == "″" ? "arcsec"
                                                                       : axis->unit},
                                     {"CRPIX" + n, 1.0},
                                     {"CRVAL" + n, axis->first},
                                     {"CDELT" + n, axis->step}});
    }
    writeFitsImage(path, picture.pixels.host(), header);
}

/// As SHAPE draws them: delay runs to the right and Doppler upward, and the brightest pixel is white.
void writeGreyPicture(const fs::path& path, const Picture& picture) {
    const Image<float>& pixels = picture.pixels;
    Image<float> turned(pixels.height(), pixels.width());
    float white = 0;
    for (int y = 0; y < pixels.height(); ++y)
        for (int x = 0; x < pixels.width(); ++x) white = std::fmax(white, turned.at(y, x) = pixels.at(x, y));
    writePgm(path, picture.firstRowOnTop ? turned : pixels, white);
}

template <class T>
std::string gridText(const Image<T>& image) {
    std::string text;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            text += formatNumber(std::isnan(image.at(x, y)) ? 0 : image.at(x, y), sizeof(T) == sizeof(float) ? 9 : 17) +
                    (x + 1 < image.width() ? ' ' : '\n');
    return text;
}

std::string setTag(int set) {
    return (set < 10 ? "0" : "") + std::to_string(set);
}

/// Lists the data of one set, and gives them their new names.
void addDataFiles(Observations& observations, int s, OutputFiles& files) {
    DataSet& set = observations.sets[s];
    set.location = "data";
    for (int f = 0; f < std::ssize(set.frames); ++f) {
        Frame& frame = set.frames[f];
        const std::string tag = frameTag(observations, s, f);
        const std::string originalName = std::exchange(frame.name, "frame_" + tag + ".fits");
        files.push_back({set.location / frame.name, [pixels = frame.pixels, old = originalName](const fs::path& path) {
                             writeFitsImage(path, pixels->whole(), {{"ORIGFILE", old, "the frame's earlier name"}});
                         }});
        if (frame.psf) {
            frame.psfFile = set.location / ("psf_" + tag + ".fits");
            files.push_back({frame.psfFile, [psf = frame.psf](const fs::path& path) { writeFitsImage(path, *psf); }});
        }
        if (frame.masked)
            files.push_back({set.location / ("mask_" + tag + ".txt"), [pixels = frame.pixels](const fs::path& path) {
                                 writeFile(path, gridText(pixels->wholeMask()));
                             }});
    }
    if (!set.isLightcurve()) return;
    set.location /= "lightcurve_" + setTag(s) + ".dat";
    std::string text;
    for (const Photometry& point : *set.curve.points)
        text +=
            formatNumber(point.jd) + ' ' + formatNumber(point.magnitude) + ' ' + formatNumber(point.errorMag) + '\n';
    files.push_back({set.location, [text](const fs::path& path) { writeFile(path, text); }});
}

OutputFile parFile(Options options, const std::string& stem, bool withData) {
    if (withData) options.maskFolder.clear();
    return {stem + ".par", [options](const fs::path& path) {
                Options placed = options;
                if (!placed.maskFolder.empty()) placed.maskFolder = seenFrom(placed.maskFolder, path.parent_path());
                writeFile(path, formatPar(placed));
            }};
}

std::string_view remarkOn(Outcome outcome) {
    switch (outcome) {
    case Outcome::Running:
    case Outcome::Stopped: return "UNFINISHED: the fit was stopped before it converged";
    case Outcome::ReachedTarget: return "The fit ended at the objective that was asked for, before it converged";
    case Outcome::IterationLimit: return "The fit ended at term_maxiter, before it converged";
    case Outcome::BadModel: return "UNFINISHED: the fit ended at an illegal model, as term_badmodel asks";
    case Outcome::Doubtful: return "DOUBTFUL: the model fails a check of sense";
    default: return {};
    }
}

OutputFile viewFileNamed(const std::string& name, const Problem& problem) {
    return {name + ".pgm", [problem](const fs::path& path) { writePgm(path, viewPicture(problem).pixels, 1); }};
}

/// Like "090_+30".
std::string directionTag(double longitudeDeg, double latitudeDeg) {
    const auto padded = [](long number, int digits) { return std::to_string(1000 + number).substr(4 - digits); };
    const long latitude = std::lround(latitudeDeg);
    return padded((std::lround(std::fmod(longitudeDeg, 360)) + 360) % 360, 3) + (latitude < 0 ? "_-" : "_+") +
           padded(std::abs(latitude), 2);
}

} // namespace

OutputFiles pictureFiles(const std::string& stem, const std::function<Picture()>& draw) {
    return {{stem + ".fits", [=](const fs::path& path) { writePicture(path, draw()); }},
            {stem + ".pgm", [=](const fs::path& path) {
                 Picture picture = draw();
                 if (stem.starts_with("res_"))
                     for (float& sigmas : picture.pixels) sigmas = std::abs(sigmas);
                 writeGreyPicture(path, picture);
             }}};
}

OutputFiles frameFiles(const std::shared_ptr<const Result>& result, const std::function<Picture(Place)>& drawSky) {
    const Observations& observations = result->problem.observations;
    OutputFiles files{{"chi2.log", [result](const fs::path& path) { writeFile(path, chi2Log(*result)); }}};
    const auto addPicture = [&](const std::string& stem, const std::function<Picture()>& draw) {
        std::ranges::copy(pictureFiles(stem, draw), std::back_inserter(files));
    };
    const auto addText = [&](const fs::path& name, const std::function<std::string()>& text) {
        files.push_back({name, [=](const fs::path& path) { writeFile(path, text()); }});
    };
    const bool listsFit = equalsIgnoringCase(result->problem.options.otherKey("listfit"), "yes");
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler, SetKind::OpticalImage}) {
        for (const Place place : placesOf(observations, kind)) {
            const std::string tag = frameTag(observations, place.set, place.frame);
            addPicture("sky_" + tag, [=] { return drawSky ? drawSky(place) : skyPicture(*result, place); });
            if (listsFit)
                addText(safeFileName(fs::path(observations.sets[place.set].frames[place.frame].name).stem().string()) +
                            ".fitdat",
                        [=] { return gridText(wholeFramePicture(*result, place, Layer::Modelled).pixels.host()); });
            if (kind == SetKind::Doppler) {
                addText("fit_" + tag + ".dat", [=] { return spectrumTable(*result, place); });
                continue;
            }
            for (const auto& [prefix, layer] :
                 {std::pair{"obs_", Layer::Observed}, {"fit_", Layer::Modelled}, {"res_", Layer::Residual}})
                addPicture(prefix + tag, [=, shown = layer] { return framePicture(*result, place, shown); });
        }
    }
    for (const Place place : placesOf(observations, SetKind::Lightcurve)) {
        addText("fit_" + setTag(place.set) + ".dat", [=] { return lightcurveTable(*result, place.set); });
        addText("calc_" + setTag(place.set) + ".dat", [=] { return calculatedTable(*result, place.set); });
    }
    return files;
}

OutputFile viewFile(const Problem& problem) {
    const ViewOptions& view = problem.options.view;
    return viewFileNamed("view_" + directionTag(view.longitudeDeg, view.latitudeDeg) +
                             (view.shadows ? "_sun_" + directionTag(view.sunLongitudeDeg, view.sunLatitudeDeg) : ""),
                         problem);
}

OutputFiles principalViewFiles(const Problem& problem) {
    const Moments moments = centralMoments(surfaceOf(problem.model, problem.options.thetaSteps));
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return moments.principalKm5[axis]; });
    OutputFiles files;
    Problem viewed = problem;
    for (int k = 0; const std::string name : {"pa_long", "pa_int", "pa_short"}) {
        const Vec3 axis = moments.principalAxes[axes[k++]];
        for (const int sign : {1, -1}) {
            viewed.options.view = {std::atan2(sign * axis.y, sign * axis.x) / radPerDeg,
                                   std::asin(std::clamp(sign * axis.z, -1.0, 1.0)) / radPerDeg};
            files.push_back(viewFileNamed(name + (sign > 0 ? "_pos" : "_neg"), viewed));
        }
    }
    return files;
}

OutputFiles sheetFiles(const std::shared_ptr<const Result>& result) {
    const auto write = [](const fs::path& path, const Picture& sheet, double white) {
        Image<float> upright(sheet.pixels.width(), sheet.pixels.height());
        for (int y = 0; y < upright.height(); ++y)
            std::copy_n(&sheet.pixels.at(0, y), upright.width(), &upright.at(0, upright.height() - 1 - y));
        writePgm(path, upright, white);
    };
    OutputFiles files{{"sheet_sky.pgm", [=](const fs::path& path) { write(path, skySheet(*result), 1); }}};
    if (imagePlaces(result->problem.observations).empty()) return files;
    for (const auto& [name, layer] :
         {std::pair{"sheet_observed.pgm", Layer::Observed}, {"sheet_modelled.pgm", Layer::Modelled}})
        files.push_back({name, [=, shown = layer](const fs::path& path) {
                             float white = 0;
                             for (const float sigmas : contactSheet(*result, Layer::Modelled).pixels)
                                 white = std::fmax(white, sigmas);
                             write(path, contactSheet(*result, shown), white);
                         }});
    return files;
}

OutputFiles modelFiles(const Problem& problem, const std::string& stem, bool withData, Outcome outcome) {
    OutputFiles files;
    Observations observations = problem.observations;
    for (int s = 0; withData && s < std::ssize(observations.sets); ++s) addDataFiles(observations, s, files);
    if (fs::path& name = observations.occultationFile; withData && !name.empty()) {
        const std::string text = readText(std::exchange(name, "data/occultations.txt"));
        files.push_back({name, [text](const fs::path& path) { writeFile(path, text); }});
    }
    files.push_back({stem + ".mod", [model = problem.model, outcome](const fs::path& path) {
                         writeFile(path, formatMod(model, remarkOn(outcome)));
                     }});
    if (withData) files.push_back(parFile(problem.options, stem, true));
    if (observations.sets.empty()) return files;
    files.push_back({stem + ".obs", [observations, withData](const fs::path& path) {
                         writeFile(path, formatObs(observations, withData ? "" : fs::absolute(path).parent_path()));
                     }});
    return files;
}

OutputFiles reconstructionFiles(const Problem& problem, bool withData, Outcome outcome) {
    OutputFiles files = modelFiles(problem, "fitted", withData, outcome);
    if (!withData) files.push_back(parFile(problem.options, "fitted", false));
    files.push_back({"shape.obj", [problem](const fs::path& path) {
                         writeMesh(path, surfaceOf(problem.model, problem.options.thetaSteps).mesh);
                     }});
    return files;
}

OutputFiles scanFiles(const Problem& problem, const SpinScan& scan, bool withData) {
    Problem best = problem;
    if (!scan.poles.empty()) adoptSpin(scan.poles.front(), best.model);
    OutputFiles files = modelFiles(best, "best", withData);
    std::string poles = "pole_lambda_deg,pole_beta_deg,period_h,objective\n";
    for (const PoleTrial& trial : scan.poles) {
        const Spin& spin = trial.problem.model.spin;
        poles += formatFixed(spin.poleLambdaDeg(), 2) + ',' + formatFixed(spin.poleBetaDeg(), 2) + ',' +
                 formatNumber(spin.periodH(), 10) + ',' + formatFixed(trial.objective, 6) + '\n';
    }
    files.push_back({"poles.csv", [poles](const fs::path& path) { writeFile(path, poles); }});
    if (scan.periodsH.empty()) return files;
    std::string periods = "period_h,reduced_chi2\n";
    for (std::size_t i = 0; i < scan.periodsH.size(); ++i)
        periods += formatNumber(scan.periodsH[i], 10) + ',' + formatFixed(scan.reducedChi2[i], 6) + '\n';
    files.push_back({"periods.csv", [periods](const fs::path& path) { writeFile(path, periods); }});
    return files;
}

OutputFile covarianceFile(const Uncertainties& uncertainties) {
    std::string text = "# value error name\n";
    for (std::size_t i = 0; i < uncertainties.values.size(); ++i)
        text += formatNumber(uncertainties.values[i], 12) + ' ' + formatNumber(uncertainties.errors[i], 4) + " {" +
                uncertainties.names[i].english() + "}\n";
    text += "# correlations\n";
    const int count = uncertainties.correlations.width();
    for (int y = 0; y < count; ++y)
        for (int x = 0; x < count; ++x)
            text += formatFixed(uncertainties.correlations.at(x, y), 4) + (x + 1 < count ? ' ' : '\n');
    return {"covar.dat", [text](const fs::path& path) { writeFile(path, text); }};
}

void requireNoInputAmong(const OutputFiles& files, const fs::path& folder, const std::vector<fs::path>& inputs) {
    for (const OutputFile& file : files)
        if (std::error_code ignored; fs::exists(folder / file.name, ignored))
            requireNotAnInput(folder / file.name, inputs);
}

void writeAll(const OutputFiles& files, const fs::path& folder) {
    for (const OutputFile& file : files) file.write(folder / file.name);
}

} // namespace skybeam::asteroid

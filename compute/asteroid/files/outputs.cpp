#include "compute/asteroid/files/outputs.h"

#include "compute/asteroid/files/data_files.h"
#include "compute/asteroid/files/mesh_files.h"
#include "compute/asteroid/files/shape_files.h"
#include "compute/asteroid/pictures.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "compute/core/output_guard.h"

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

void writePicture(const fs::path& path, const Picture& picture) {
    FitsHeader header;
    for (const auto& [number, axis] : {std::pair{"1", &picture.x}, {"2", &picture.y}}) {
        const std::string n = number;
        header.insert(header.end(), {{"CTYPE" + n, axis->label.english()},
                                     {"CUNIT" + n, axis->unit == "µs" ? "us" : axis->unit},
                                     {"CRPIX" + n, 1.0},
                                     {"CRVAL" + n, axis->first},
                                     {"CDELT" + n, axis->step}});
    }
    writeFitsImage(path, picture.pixels, header);
}

std::string row(std::initializer_list<double> values) {
    std::string text;
    for (const double value : values) text += formatFixed(value, 6) + ' ';
    text.back() = '\n';
    return text;
}

/// Bin, data, model and residual, in standard deviations.
std::string spectrumTable(const Result& result, Place place) {
    const Curves curves = spectrumOf(result, place);
    const int firstBin = result.problem.observations.sets[place.set].frames[place.frame].pixels->firstColumn + 1;
    std::string text;
    for (std::size_t i = 0; i < curves.x.size(); ++i)
        text += std::to_string(firstBin + i) + ' ' +
                row({curves.observed[i], curves.modelled[i], curves.observed[i] - curves.modelled[i]});
    return text;
}

/// Julian date at the asteroid, observed and modelled magnitude, rotation phase and error.
std::string lightcurveTable(const Result& result, int set) {
    const DataSet& source = result.problem.observations.sets[set];
    const Spin& spin = result.problem.model.spin;
    const Curves curves = lightcurveOf(result, set);
    const std::vector<Turn> turns = turnsAt(spin, curves.x);
    const Mat3 atEpoch = eulerMatrix(radPerDeg * (valuesOf(spin.anglesDeg) + valuesOf(source.angleOffsetsDeg)));
    std::string text;
    for (std::size_t i = 0; i < curves.x.size(); ++i) {
        const Photometry& point = (*source.curve.points)[i];
        const Vec3 observer = turns[i].sinceEpoch * atEpoch *
                              sightlineAt(source, point.jd, result.problem.options.correctsLightTime, {}).toObserver.z;
        const double phaseDeg = std::fmod(360 - std::atan2(observer.y, observer.x) / radPerDeg, 360);
        text += row({curves.x[i], curves.observed[i], curves.modelled[i], phaseDeg, point.errorMag});
    }
    return text;
}

/// The lines that users' scripts split by position.
std::string chi2Log(const Result& result) {
    constexpr std::array prefixes{"delay  ", "Doppler", "lghtcrv"};
    const auto line = [](const std::string& prefix, double chi2, double dof) {
        return prefix + " chi2 = " + formatScientific(chi2, 6) + " for " + formatNumber(dof, 12) +
               " dof (reduced chi2 = " + formatFixed(chi2 / dof, 6) + ")\n";
    };
    std::string text;
    for (std::size_t kind = 0; kind < prefixes.size(); ++kind) {
        double chi2 = 0;
        double dof = 0;
        for (std::size_t s = 0; s < result.evaluation.sets.size(); ++s) {
            if (result.problem.observations.sets[s].kind != static_cast<SetKind>(kind)) continue;
            chi2 += result.evaluation.sets[s].chi2;
            dof += result.evaluation.sets[s].dof;
        }
        if (dof > 0) text += line(prefixes[kind], chi2, dof);
    }
    return text + line("ALLDATA", result.evaluation.chi2, result.evaluation.dof);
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
        frame.name = "frame_" + frameTag(observations, s, f) + ".fits";
        files.push_back({set.location / frame.name,
                         [pixels = frame.pixels](const fs::path& path) { writeFitsImage(path, pixels->sigmas); }});
    }
    if (set.isRadar()) return;
    set.location /= "lightcurve_" + setTag(s) + ".dat";
    std::string text;
    for (const Photometry& point : *set.curve.points)
        text +=
            formatNumber(point.jd) + ' ' + formatNumber(point.magnitude) + ' ' + formatNumber(point.errorMag) + '\n';
    files.push_back({set.location, [text](const fs::path& path) { writeFile(path, text); }});
}

} // namespace

OutputFiles frameFiles(const std::shared_ptr<const Result>& result) {
    const Observations& observations = result->problem.observations;
    OutputFiles files{{"chi2.log", [result](const fs::path& path) { writeFile(path, chi2Log(*result)); }}};
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler}) {
        for (const Place place : placesOf(observations, kind)) {
            const std::string tag = frameTag(observations, place.set, place.frame);
            files.push_back({"sky_" + tag + ".fits",
                             [=](const fs::path& path) { writePicture(path, skyPicture(*result, place)); }});
            if (kind == SetKind::Doppler) {
                files.push_back({"fit_" + tag + ".dat",
                                 [=](const fs::path& path) { writeFile(path, spectrumTable(*result, place)); }});
                continue;
            }
            for (const auto& [prefix, layer] :
                 {std::pair{"obs_", Layer::Observed}, {"fit_", Layer::Modelled}, {"res_", Layer::Residual}})
                files.push_back({prefix + tag + ".fits", [=, shown = layer](const fs::path& path) {
                                     writePicture(path, framePicture(*result, place, shown));
                                 }});
        }
    }
    for (const Place place : placesOf(observations, SetKind::Lightcurve))
        files.push_back({"fit_" + setTag(place.set) + ".dat",
                         [=](const fs::path& path) { writeFile(path, lightcurveTable(*result, place.set)); }});
    return files;
}

OutputFiles modelFiles(const Problem& problem, const std::string& stem, bool withData) {
    OutputFiles files;
    Observations observations = problem.observations;
    for (int s = 0; withData && s < std::ssize(observations.sets); ++s) addDataFiles(observations, s, files);
    files.push_back(
        {stem + ".mod", [model = problem.model](const fs::path& path) { writeFile(path, formatMod(model)); }});
    if (observations.sets.empty()) return files;
    files.push_back({stem + ".obs", [observations, withData](const fs::path& path) {
                         Observations placed = observations;
                         for (DataSet& set : placed.sets)
                             set.location = withData ? path.parent_path() / set.location : set.location;
                         writeFile(path, formatObs(placed, path.parent_path()));
                     }});
    return files;
}

OutputFiles reconstructionFiles(const Problem& problem, bool withData) {
    OutputFiles files = modelFiles(problem, "fitted", withData);
    files.push_back(
        {"fitted.par", [options = problem.options](const fs::path& path) { writeFile(path, formatPar(options)); }});
    files.push_back({"shape.obj", [problem](const fs::path& path) {
                         writeMesh(path, surfaceOf(problem.model, problem.options.thetaSteps).mesh);
                     }});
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

#include "compute/asteroid/formats/data_files.h"

#include "compute/asteroid/formats/occultation_files.h"
#include "compute/asteroid/formats/tokens.h"
#include "compute/asteroid/model/memory_needs.h"
#include "compute/core/characters.h"
#include "compute/core/files.h"
#include "compute/core/text.h"
#include "compute/io/free_format.h"
#include "compute/io/table.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// SHAPE fixes the columns of a lightcurve's file, and headings may only repeat them.
void requireShapesColumns(std::string_view text, const fs::path& path) {
    using enum io::Kind;
    static const io::TableSpec spec{
        .forms = {{{"time", {}, "jd juliandate time date mjd:mjd", Time, "JD"},
                   {"mag", {}, "mag magnitude vmag rmag flux intensity", Magnitude, "mag"},
                   {"error", {}, "magerr magerror err error sigma", Magnitude, "mag", false}}}};
    if (isDigit(trim(text).front())) return;
    const auto named = io::headedColumns(text.substr(0, 4096), spec);
    if (!named || !named->areFound()) return;
    const io::Column& time = (*named)["time"];
    const io::Column& mag = (*named)["mag"];
    if (time.index != 0 || mag.index != 1 || io::isAmong(mag.name, "flux intensity") || time.name == "mjd" ||
        time.offsetJd != 0 || (*named)["error"].scale != 1)
        throw InputError(path,
                         TEXT("the headings '%1' and '%2' are not SHAPE's Julian date, magnitude and error, in that "
                              "order; make the files from this table with asteroid start"),
                         excerpt(time.heading), excerpt(mag.heading));
}

std::vector<Photometry> readLightcurve(const fs::path& path, int count) {
    std::string text = readText(path);
    requireShapesColumns(text, path);
    Tokens tokens(plainNumbers(std::move(text), path), path);
    std::vector<Photometry> points;
    while (std::ssize(points) < count && !tokens.atEnd()) {
        points.push_back({tokens.number(TEXT("a Julian date")), tokens.number(TEXT("a magnitude")),
                          tokens.positiveNumber(TEXT("a magnitude's error"))});
        if (std::abs(points.back().magnitude) > 100)
            throw InputError(tokens.position(),
                             TEXT("the magnitude is %1; each row must hold a date, a magnitude and its error"),
                             points.back().magnitude);
    }
    if (std::ssize(points) < count || !tokens.atEnd())
        throw InputError(tokens.position(),
                         TEXT("the obs file asks for exactly %1 rows of date, magnitude and error; make the two agree"),
                         count);
    return points;
}

/// Finds the files that an obs file names, though it was written on another machine or in another folder.
class Locator {
public:
    Locator(const fs::path& obsFile, fs::path dataFolder, const JobContext& job)
        : obsFile_(obsFile), beside_(obsFile.parent_path()), dataFolder_(std::move(dataFolder)), job_(job) {}

    /// The folder that stands for `folder`, and holds `name`.
    [[nodiscard]] fs::path folderOf(const fs::path& folder, const fs::path& name, std::int64_t line) const {
        std::vector<fs::path> candidates;
        if (!dataFolder_.empty()) addEnds(dataFolder_, folder, candidates);
        candidates.insert(candidates.end(), {beside_ / folder, folder});
        addEnds(beside_, folder, candidates);
        addEnds(fs::absolute(beside_ / ".."), folder, candidates);
        for (const fs::path& candidate : candidates) {
            if (std::error_code ignored; !fs::is_regular_file(candidate / name, ignored)) continue;
            if (candidate == folder && folder.is_absolute()) warnOfCopy(folder, name, line);
            return candidate.empty() ? "." : candidate;
        }
        throw MissingData(
            name, {obsFile_, line},
            TEXT("'%1' is neither in '%2' nor beside this file; name the folder that holds it as the data "
                 "folder (--data-folder)"),
            name, folder);
    }

private:
    /// A copied folder whose obs file holds absolute paths still leads to the original's data.
    void warnOfCopy(const fs::path& folder, const fs::path& name, std::int64_t line) const {
        const fs::path copy = beside_ / (folder / "").parent_path().filename() / name;
        if (std::error_code ignored;
            fs::is_regular_file(copy, ignored) && !fs::equivalent(copy, folder / name, ignored))
            job_.warn(FilePosition(obsFile_, line)
                          .annotate({TEXT("this names '%1', which has been read; to read '%2' instead, name its folder "
                                          "as the data folder (--data-folder)"),
                                     folder / name, copy}));
    }

    static void addEnds(const fs::path& root, const fs::path& folder, std::vector<fs::path>& candidates) {
        constexpr std::int64_t mostParts = 32;
        const fs::path relative = folder.relative_path();
        const std::int64_t parts = std::distance(relative.begin(), relative.end());
        for (auto first = std::prev(relative.end(), std::min(parts, mostParts)); first != relative.end(); ++first) {
            fs::path& candidate = candidates.emplace_back(root);
            for (auto part = first; part != relative.end(); ++part) candidate /= *part;
        }
        candidates.push_back(root);
    }

    fs::path obsFile_;
    fs::path beside_;
    fs::path dataFolder_;
    const JobContext& job_;
};

void loadFrames(Problem& problem, int setIndex, const Locator& locator, const JobContext& job,
                std::vector<fs::path>& paths, double& pixelCount) {
    DataSet& set = problem.observations.sets[setIndex];
    if (set.frames.empty()) return;
    set.location = locator.folderOf(set.location, set.frames[0].name, set.line);
    fs::path& maskFolder = problem.options.maskFolder;
    for (int f = 0; f < std::ssize(set.frames); ++f) {
        job.throwIfStopped();
        Frame& frame = set.frames[f];
        paths.push_back(set.location / frame.name);
        const bool bigEndian = problem.options.bigEndian;
        const Image<float> sigmas = set.isRadar()
                                        ? readRadarFrame(paths.back(), set.radar.columns, set.radar.rows, bigEndian)
                                        : readImage(paths.back(), bigEndian);
        // The first frame has shown that the sizes are true.
        if (f == 0) pixelCount += static_cast<double>(sigmas.size()) * static_cast<double>(set.frames.size());
        requireMemory(bytesPerFramePixel * pixelCount, TEXT("the set of all frames"));
        Image<double> mask;
        if (frame.masked) {
            const std::string name = "mask_" + frameTag(problem.observations, setIndex, f) + ".txt";
            if (!maskFolder.empty()) maskFolder = fs::absolute(locator.folderOf(maskFolder, name, frame.line));
            paths.push_back((maskFolder.empty() ? set.location : maskFolder) / name);
            mask = readMask(paths.back(), sigmas.width(), sigmas.height());
        }
        frame.pixels = std::make_shared<const FramePixels>(cropped(sigmas, mask));
    }
}

} // namespace

std::vector<fs::path> loadData(Problem& problem, const fs::path& dataFolder, const JobContext& job) {
    const Locator locator(problem.observations.origin, dataFolder, job);
    std::vector<fs::path> paths;
    double pixelCount = 0;
    double pointCount = 0;
    for (int s = 0; s < std::ssize(problem.observations.sets); ++s) {
        DataSet& set = problem.observations.sets[s];
        if (!set.isLightcurve()) {
            loadFrames(problem, s, locator, job, paths, pixelCount);
            continue;
        }
        const fs::path name = set.location.filename();
        set.location = paths.emplace_back(locator.folderOf(set.location.parent_path(), name, set.line) / name);
        set.curve.points =
            std::make_shared<const std::vector<Photometry>>(readLightcurve(set.location, set.curve.pointCount));
        requireMemory(bytesPerCurvePoint * (pointCount += set.curve.pointCount), TEXT("the set of all lightcurves"));
    }
    return paths;
}

std::vector<fs::path> loadAdditions(Observations& observations, const fs::path& dataFolder, const JobContext& job) {
    const Locator locator(observations.origin, dataFolder, job);
    std::vector<fs::path> paths;
    const auto find = [&](fs::path& path) {
        return path = paths.emplace_back(locator.folderOf(path.parent_path(), path.filename(), 0) / path.filename());
    };
    for (DataSet& set : observations.sets)
        for (Frame& frame : set.frames)
            if (!frame.psfFile.empty())
                frame.psf = std::make_shared<const Image<float>>(readPointSpread(find(frame.psfFile)));
    if (!observations.occultationFile.empty())
        observations.occultations = readOccultations(find(observations.occultationFile));
    return paths;
}

std::string frameTag(const Observations& observations, int set, int frame) {
    const auto padded = [](int number, std::size_t digits) {
        const std::string text = std::to_string(number);
        return std::string(digits - std::min(digits, text.size()), '0') + text;
    };
    return padded(set, 2) + '_' + padded(frame, observations.sets[set].frames.size() > 100 ? 3 : 2);
}

} // namespace skybeam::asteroid

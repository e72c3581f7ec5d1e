#include "compute/asteroid/files/data_files.h"

#include "compute/asteroid/files/tokens.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/text.h"

#include <algorithm>
#include <bit>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void refuseSize(const fs::path& path, std::int64_t found, int columns, int rows) {
    throw InputError(path,
                     TEXT("the file holds %1 values, but the obs file asks for %2 rows of %3; it is cut short, or the "
                          "sizes are wrong"),
                     found, rows, columns);
}

Image<double> parseGrid(std::string text, const fs::path& path, int columns, int rows) {
    Tokens tokens(std::move(text), path);
    const Message what = TEXT("a pixel");
    std::vector<double> values;
    const auto count = static_cast<std::int64_t>(columns) * rows;
    while (std::ssize(values) < count && !tokens.atEnd()) values.push_back(tokens.number(what));
    if (std::ssize(values) < count) refuseSize(path, std::ssize(values), columns, rows);
    Image<double> image(columns, rows);
    std::ranges::copy(values, image.begin());
    return image;
}

Image<float> parseRaw(std::string_view bytes, const fs::path& path, int columns, int rows, bool bigEndian) {
    if (std::ssize(bytes) / 4 < static_cast<std::int64_t>(columns) * rows)
        refuseSize(path, std::ssize(bytes) / 4, columns, rows);
    Image<float> image(columns, rows);
    for (std::size_t i = 0; i < image.size(); ++i) {
        std::uint32_t word = 0;
        for (int k = 0; k < 4; ++k)
            word = word << 8 | static_cast<std::uint8_t>(bytes[4 * i + (bigEndian ? k : 3 - k)]);
        image.data()[i] = std::bit_cast<float>(word);
    }
    return image;
}

/// What follows the line that starts with a full stop.
std::string_view rdfPayload(std::string_view bytes, const fs::path& path) {
    const std::size_t stop = bytes.find("\n.");
    const std::size_t end = stop == std::string_view::npos ? stop : bytes.find('\n', stop + 1);
    if (end == std::string_view::npos)
        throw InputError(path, TEXT("the RDF header never ends; it needs a line that starts with a full stop"));
    return bytes.substr(end + 1);
}

Image<float> narrowedToFloat(Image<double> image) {
    constexpr double largest = std::numeric_limits<float>::max();
    for (double& value : image)
        if (std::abs(value) > largest) value = std::numeric_limits<double>::infinity();
    return Image<float>(image);
}

bool isText(std::string_view bytes) {
    const auto isControl = [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); };
    const bool hasMark = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    // Raw floats can start with any bytes, but few of those that follow are digits.
    const std::string_view head = bytes.substr(0, 4096);
    if (hasMark) return std::ranges::count_if(head, isDigit) * 10 > std::ssize(head);
    return std::ranges::none_of(head, isControl) &&
           std::ranges::count_if(head, [](char c) { return c & 0x80; }) * 8 < std::ssize(head);
}

Image<float> readAnyFormat(const fs::path& path, int columns, int rows, bool bigEndian) {
    const std::string bytes = readBytes(path);
    if (bytes.starts_with("SIMPLE")) {
        const Image<double> image = FitsReader(path).image();
        if (image.width() != columns || image.height() != rows)
            throw InputError(
                path, TEXT("the image has %1 rows of %2, but the obs file asks for %3 rows of %4; make them agree"),
                image.height(), image.width(), rows, columns);
        return narrowedToFloat(image);
    }
    const bool isGzip = bytes.starts_with("\x1F\x8B\x08");
    if (isGzip || isText(bytes)) return narrowedToFloat(parseGrid(decodeText(bytes, path), path, columns, rows));
    const bool isRdf = toLower(std::string_view(bytes).substr(0, 128)).find("type") != std::string::npos;
    return parseRaw(isRdf ? rdfPayload(bytes, path) : bytes, path, columns, rows, bigEndian);
}

Image<double> readMask(const fs::path& path, const RadarSetup& radar) {
    const Image<double> mask = parseGrid(readText(path), path, radar.columns, radar.rows);
    if (std::ranges::min(mask) < 0 || std::ranges::max(mask) == 0)
        throw InputError(path, TEXT("a mask needs weights of 0 or more, and at least one above 0; mend it"));
    return mask;
}

std::vector<Photometry> readLightcurve(const fs::path& path, int count) {
    Tokens tokens(readText(path), path);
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
    Locator(const fs::path& obsFile, fs::path dataFolder)
        : obsFile_(obsFile), beside_(obsFile.parent_path()), dataFolder_(std::move(dataFolder)) {}

    /// The folder that stands for `folder`, and holds `name`.
    [[nodiscard]] fs::path folderOf(const fs::path& folder, const fs::path& name, std::int64_t line) const {
        std::vector<fs::path> candidates;
        if (!dataFolder_.empty()) addEnds(dataFolder_, folder, candidates);
        candidates.insert(candidates.end(), {beside_ / folder, folder});
        addEnds(beside_, folder, candidates);
        addEnds(fs::absolute(beside_ / ".."), folder, candidates);
        for (const fs::path& candidate : candidates)
            if (std::error_code ignored; fs::is_regular_file(candidate / name, ignored))
                return candidate.empty() ? "." : candidate;
        throw InputError({obsFile_, line},
                         TEXT("'%1' is neither in '%2' nor beside this file; name the folder that holds it as the data "
                              "folder (--data-folder)"),
                         name, folder);
    }

private:
    static void addEnds(const fs::path& root, const fs::path& folder, std::vector<fs::path>& candidates) {
        const fs::path relative = folder.relative_path();
        for (auto first = relative.begin(); first != relative.end(); ++first) {
            fs::path& candidate = candidates.emplace_back(root);
            for (auto part = first; part != relative.end(); ++part) candidate /= *part;
        }
        candidates.push_back(root);
    }

    fs::path obsFile_;
    fs::path beside_;
    fs::path dataFolder_;
};

void loadFrames(Problem& problem, int setIndex, const Locator& locator, const JobContext& job,
                std::vector<fs::path>& paths) {
    DataSet& set = problem.observations.sets[setIndex];
    if (set.frames.empty()) return;
    set.location = locator.folderOf(set.location, set.frames[0].name, set.line);
    fs::path& maskFolder = problem.options.maskFolder;
    for (int f = 0; f < std::ssize(set.frames); ++f) {
        job.throwIfStopped();
        Frame& frame = set.frames[f];
        paths.push_back(set.location / frame.name);
        const Image<float> sigmas =
            readRadarFrame(paths.back(), set.radar.columns, set.radar.rows, problem.options.bigEndian);
        Image<double> mask;
        if (frame.masked) {
            const std::string name = "mask_" + frameTag(problem.observations, setIndex, f) + ".txt";
            if (!maskFolder.empty()) maskFolder = fs::absolute(locator.folderOf(maskFolder, name, frame.line));
            paths.push_back((maskFolder.empty() ? set.location : maskFolder) / name);
            mask = readMask(paths.back(), set.radar);
        }
        frame.pixels = std::make_shared<const FramePixels>(cropped(sigmas, mask));
    }
}

} // namespace

Image<float> readRadarFrame(const fs::path& path, int columns, int rows, bool bigEndian) {
    const Image<float> image = readAnyFormat(path, columns, rows, bigEndian);
    const auto* bad = std::ranges::find_if(image, [](float value) { return !std::isfinite(value); });
    if (bad != image.end())
        throw InputError(
            path,
            TEXT("the value in row %1, column %2 is not a finite number; mend it, or check 'endian' in the par file"),
            (bad - image.begin()) / columns + 1, (bad - image.begin()) % columns + 1);
    return image;
}

FramePixels cropped(const Image<float>& sigmas, const Image<double>& mask) {
    if (mask.empty()) return {.sigmas = sigmas};
    FramePixels pixels{.firstRow = mask.height(), .firstColumn = mask.width()};
    int endRow = 0;
    int endColumn = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask.at(x, y) <= 0) continue;
            pixels.firstRow = std::min(pixels.firstRow, y);
            pixels.firstColumn = std::min(pixels.firstColumn, x);
            endRow = y + 1;
            endColumn = std::max(endColumn, x + 1);
        }
    }
    pixels.sigmas = Image<float>(endColumn - pixels.firstColumn, endRow - pixels.firstRow);
    pixels.mask = Image<double>(pixels.sigmas.width(), pixels.sigmas.height());
    for (int y = 0; y < pixels.mask.height(); ++y) {
        std::copy_n(&sigmas.at(pixels.firstColumn, pixels.firstRow + y), pixels.mask.width(), &pixels.sigmas.at(0, y));
        std::copy_n(&mask.at(pixels.firstColumn, pixels.firstRow + y), pixels.mask.width(), &pixels.mask.at(0, y));
    }
    return pixels;
}

std::vector<fs::path> loadData(Problem& problem, const fs::path& dataFolder, const JobContext& job) {
    const Locator locator(problem.observations.origin, dataFolder);
    std::vector<fs::path> paths;
    for (int s = 0; s < std::ssize(problem.observations.sets); ++s) {
        DataSet& set = problem.observations.sets[s];
        if (set.isRadar()) {
            loadFrames(problem, s, locator, job, paths);
            continue;
        }
        const fs::path name = set.location.filename();
        set.location = paths.emplace_back(locator.folderOf(set.location.parent_path(), name, set.line) / name);
        set.curve.points =
            std::make_shared<const std::vector<Photometry>>(readLightcurve(set.location, set.curve.pointCount));
    }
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

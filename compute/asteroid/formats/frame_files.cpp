#include "compute/asteroid/formats/frame_files.h"

#include "compute/asteroid/formats/rdf.h"
#include "compute/asteroid/formats/stored_numbers.h"
#include "compute/asteroid/formats/tokens.h"
#include "compute/core/characters.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/free_format.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

void requireCount(const fs::path& path, std::int64_t found, int columns, int rows) {
    if (found != std::int64_t{columns} * rows)
        throw InputError(
            path,
            TEXT("the file holds %1 values, but the obs file asks for %2 rows of %3; it is cut short, or the "
                 "sizes are wrong"),
            found, rows, columns);
}

int narrowedCount(std::int64_t count, const fs::path& path) {
    if (count < 1 || count > std::numeric_limits<int>::max())
        throw InputError(path, TEXT("the file holds %1 values, which cannot be a frame; choose another"), count);
    return static_cast<int>(count);
}

/// Lines of equal length are rows. Otherwise all values form one row.
Image<double> parseGrid(std::string text, const fs::path& path) {
    Tokens tokens(plainNumbers(std::move(text), path), path);
    const Message what = TEXT("a pixel");
    std::vector<double> values;
    std::vector<std::int64_t> lengths;
    while (!tokens.atEnd()) {
        if (lengths.empty() || tokens.atLineEnd()) lengths.push_back(0);
        values.push_back(tokens.number(what));
        ++lengths.back();
    }
    const int count = narrowedCount(std::ssize(values), path);
    const bool hasRows = lengths[0] > 1 && std::ranges::count(lengths, lengths[0]) == std::ssize(lengths);
    const int columns = hasRows ? static_cast<int>(lengths[0]) : count;
    Image<double> image(columns, count / columns);
    std::ranges::copy(values, image.begin());
    return image;
}

Image<float> parseRaw(std::string_view bytes, const fs::path& path, bool bigEndian) {
    Image<float> image(narrowedCount(std::ssize(bytes) / 4, path), 1);
    for (std::size_t i = 0; i < image.size(); ++i)
        image.data()[i] = fromBytes<float>(bytes.substr(4 * i), bigEndian ? std::endian::big : std::endian::little);
    return image;
}

Image<float> narrowedToFloats(const Image<double>& image) {
    Image<float> narrow(image.width(), image.height());
    std::ranges::transform(image, narrow.begin(), narrowedToFloat);
    return narrow;
}

[[noreturn]] void refuseShape(const fs::path& path, int width, int height, int columns, int rows) {
    throw InputError(path,
                     TEXT("the image has %1 rows of %2, but the obs file asks for %3 rows of %4; make them agree"),
                     height, width, rows, columns);
}

/// Line breaks mean nothing to SHAPE, but lines that hold the columns would scramble the frame.
template <class T>
Image<T> reshaped(Image<T> values, const fs::path& path, int columns, int rows) {
    if (values.width() == columns && values.height() == rows) return values;
    requireCount(path, std::ssize(values), columns, rows);
    if (values.width() == rows && values.height() == columns && columns > 1)
        refuseShape(path, values.width(), values.height(), columns, rows);
    Image<T> image(columns, rows);
    std::ranges::copy(values, image.begin());
    return image;
}

bool isText(std::string_view bytes) {
    if (bytes.starts_with("\x1F\x8B\x08")) return true; // Gzipped.
    const auto isControl = [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); };
    const bool hasMark = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    // Raw floats can start with any bytes, but few of those that follow are digits.
    const std::string_view head = bytes.substr(0, 4096);
    if (hasMark) return std::ranges::count_if(head, isDigit) * 10 > std::ssize(head);
    if (std::ranges::any_of(head, isControl)) return false;
    // A title may be in any script, if lines of digits follow.
    const auto isHigh = [](char c) { return (c & 0x80) != 0; };
    const std::string_view tail(std::find_if(head.rbegin(), head.rend(), isHigh).base(), head.end());
    return std::ranges::count_if(head, isHigh) * 8 < std::ssize(head) ||
           (tail.find('\n') != std::string_view::npos && std::ranges::count_if(tail, isDigit) >= 4);
}

/// An obs file takes the first column for the lowest frequency and the first row for the nearest.
void requireRisingAxes(const FrameKeys& keys, const fs::path& path) {
    for (const auto& [key, value] : keys) {
        const bool isStep = key == "posfr" || key == "dfreq" || key == "fres" || key == "delayunit" ||
                            (key.starts_with("cdelt") && keys.contains("cunit" + key.substr(5)));
        if (isStep && toNumber(value).value_or(0) < 0)
            throw InputError(path,
                             TEXT("%1 is %2, but an obs file needs rising frequency and delay; let 'start' read this "
                                  "file, which turns it round"),
                             key, excerpt(value));
    }
}

} // namespace

bool isFits(const fs::path& path) {
    return readBytes(path, 9) == "SIMPLE  =";
}

void refuseHeaderKey(const fs::path& path, std::string_view key, std::string_view value) {
    throw InputError(path, TEXT("the header's %1 is '%2', which cannot be used; mend or remove it"), std::string(key),
                     excerpt(value));
}

void requireFinite(const Image<float>& frame, const fs::path& path) {
    const auto* bad = std::ranges::find_if(frame, [](float value) { return !std::isfinite(value); });
    if (bad != frame.end())
        throw InputError(
            path,
            TEXT("the value in row %1, column %2 is not a finite number; mend it, or check 'endian' in the par file"),
            (bad - frame.begin()) / frame.width() + 1, (bad - frame.begin()) % frame.width() + 1);
}

std::vector<StoredFrame> readStoredFrames(const fs::path& path, bool bigEndian,
                                          std::span<const std::string_view> wanted) {
    std::vector<StoredFrame> frames(1);
    if (isFits(path)) {
        const FitsReader fits(path);
        frames[0] = {narrowedToFloats(fits.image()), true};
        for (const std::string_view key : wanted)
            if (const auto text = fits.text(std::string(key))) frames[0].keys.emplace(key, *text);
        return frames;
    }
    requireMemory(8.0 * static_cast<double>(requireInputFile(path)), Message::plain(path.string()));
    const std::string bytes = readBytes(path);
    if (isText(bytes))
        frames[0].values = narrowedToFloats(parseGrid(readText(path), path));
    else if (isRdf(bytes))
        return parseRdf(bytes, path, bigEndian);
    else
        frames[0].values = parseRaw(bytes, path, bigEndian);
    return frames;
}

Image<float> readRadarFrame(const fs::path& path, int columns, int rows, bool bigEndian) {
    constexpr auto axisKeys = std::to_array<std::string_view>({"cdelt1", "cdelt2", "cunit1", "cunit2", "fres"});
    StoredFrame stored = std::move(readStoredFrames(path, bigEndian, axisKeys).front());
    if (stored.hasSize && (stored.values.width() != columns || stored.values.height() != rows))
        refuseShape(path, stored.values.width(), stored.values.height(), columns, rows);
    requireRisingAxes(stored.keys, path);
    Image<float> image = reshaped(std::move(stored.values), path, columns, rows);
    requireFinite(image, path);
    return image;
}

Image<float> readImage(const fs::path& path, bool bigEndian) {
    Image<float> image = std::move(readStoredFrames(path, bigEndian).front().values);
    if (image.height() == 1) {
        const int count = image.width();
        const int side = static_cast<int>(std::lround(std::sqrt(count)));
        if (std::int64_t{side} * side != count)
            throw InputError(path,
                             TEXT("nothing gives the size of this image, and its %1 values make no square; save it as "
                                  "FITS, or as text with a line for each row"),
                             count);
        image = reshaped(std::move(image), path, side, side);
    }
    requireFinite(image, path);
    return image;
}

Image<float> readPointSpread(const fs::path& path) {
    Image<float> psf = readImage(path, true);
    const double sum = std::accumulate(psf.begin(), psf.end(), 0.0);
    if (!(sum > 0.5 * std::ranges::max(psf)) || !(sum > 0) || std::ranges::min(psf) > 0.05 * std::ranges::max(psf))
        throw InputError(path,
                         TEXT("this is no point-spread function, whose light falls to 0 around one peak; subtract "
                              "the background from the star's picture"));
    return psf;
}

Image<double> readMask(const fs::path& path, int columns, int rows) {
    const Image<double> mask = reshaped(parseGrid(readText(path), path), path, columns, rows);
    if (std::ranges::min(mask) < 0 || std::ranges::max(mask) == 0)
        throw InputError(path, TEXT("a mask needs weights of 0 or more, and at least one above 0; mend it"));
    return mask;
}

void writePgm(const fs::path& path, const Image<float>& image, double white) {
    std::string bytes = "P5\n" + std::to_string(image.width()) + ' ' + std::to_string(image.height()) + "\n255\n";
    for (int y = image.height() - 1; y >= 0; --y)
        for (int x = 0; x < image.width(); ++x)
            bytes += static_cast<char>(static_cast<int>(255 * std::fmin(std::fmax(image.at(x, y) / white, 0), 1)));
    writeFile(path, bytes);
}

} // namespace skybeam::asteroid

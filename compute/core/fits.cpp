#include "compute/core/fits.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"

#include <fitsio.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

fitsfile* asFits(void* handle) {
    return static_cast<fitsfile*>(handle);
}

std::string statusText(int status) {
    std::array<char, FLEN_STATUS> text{};
    fits_get_errstatus(status, text.data());
    fits_clear_errmsg();
    return text.data();
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    return text;
}

void writeCard(fitsfile* file, const FitsCard& card, int& status) {
    const char* key = card.key.c_str();
    const std::string comment = printable(card.comment);
    const std::string text = printable(toString(card.value));
    if (card.key == "HISTORY") {
        fits_write_history(file, text.c_str(), &status);
    } else if (card.key == "COMMENT") {
        fits_write_comment(file, text.c_str(), &status);
    } else if (const auto* on = std::get_if<bool>(&card.value)) {
        fits_write_key_log(file, key, *on, comment.c_str(), &status);
    } else if (const auto* whole = std::get_if<std::int64_t>(&card.value)) {
        fits_write_key_lng(file, key, *whole, comment.c_str(), &status);
    } else if (const auto* number = std::get_if<double>(&card.value)) {
        fits_write_key_dbl(file, key, *number, -17, comment.c_str(), &status); // Negative: significant digits.
    } else {
        fits_write_key_longstr(file, key, text.c_str(), comment.c_str(), &status);
    }
}

} // namespace

template <class T>
void writeFitsImage(const fs::path& path, const Image<T>& image, const FitsHeader& header, int axisCount) {
    constexpr bool isFloat = std::is_same_v<T, float>;
    constexpr bool isDouble = std::is_same_v<T, double>;
    for (const auto& card : header)
        if (const auto* number = std::get_if<double>(&card.value))
            require(std::isfinite(*number), "the FITS card " + card.key + " is not finite");
    std::vector<long> axes(axisCount, 1);
    axes.at(0) = image.width();
    axes.at(1) = image.height();

    PendingFile pending(path);
    fitsfile* file = nullptr;
    int status = 0; // Once it is set, cfitsio's calls do nothing.
    if (fits_create_diskfile(&file, fs::absolute(pending.temporaryPath()).c_str(), &status) == 0) {
        fits_create_img(file,
                        isFloat    ? FLOAT_IMG
                        : isDouble ? DOUBLE_IMG
                                   : USHORT_IMG,
                        axisCount, axes.data(), &status);
        writeCard(file, {"CREATOR", "Skybeam " + std::string(version())}, status);
        for (const auto& card : header) writeCard(file, card, status);
        fits_write_img(file,
                       isFloat    ? TFLOAT
                       : isDouble ? TDOUBLE
                                  : TUSHORT,
                       1, std::ssize(image), const_cast<T*>(image.data()), &status);
        fits_close_file(file, &status);
    }
    if (status != 0)
        throw InputError(path, TEXT("the file cannot be written (%1); choose another place"), statusText(status));
    pending.commit();
}

template void writeFitsImage(const fs::path&, const Image<float>&, const FitsHeader&, int);
template void writeFitsImage(const fs::path&, const Image<double>&, const FitsHeader&, int);
template void writeFitsImage(const fs::path&, const Image<std::uint16_t>&, const FitsHeader&, int);

FitsHeader parameterCards(const Sections& sections) {
    FitsHeader cards;
    for (const auto& section : sections)
        for (const FieldInfo* field : section.fields())
            if (section.isEnabled(field->key))
                cards.push_back(
                    {"HISTORY", section.name + '.' + field->key + " = " + toString(section.get(field->key))});
    return cards;
}

FitsReader::FitsReader(fs::path path) : path_(std::move(path)) {
    const std::string start = readBytes(path_, 8);
    if (start.starts_with("\x1F\x8B")) throw InputError(path_, TEXT("the file is compressed; unpack it with gunzip"));
    if (!start.starts_with("SIMPLE"))
        throw InputError(path_, TEXT("this is not a FITS file; check that it is the right file"));
    fitsfile* file = nullptr;
    int status = 0;
    fits_open_diskfile(&file, fs::absolute(path_).c_str(), READONLY, &status);
    check(status);
    file_ = file;
}

FitsReader::~FitsReader() {
    int status = 0;
    fits_close_file(asFits(file_), &status);
}

std::optional<std::string> FitsReader::text(const std::string& key) const {
    std::array<char, FLEN_VALUE> value{};
    int status = 0;
    if (fits_read_key(asFits(file_), TSTRING, key.c_str(), value.data(), nullptr, &status) == 0)
        return std::string(trim(value.data()));
    fits_clear_errmsg();
    return std::nullopt;
}

std::optional<double> FitsReader::number(const std::string& key) const {
    const auto value = text(key);
    return value ? toNumber(*value) : std::nullopt;
}

Image<double> FitsReader::image() const {
    std::array<LONGLONG, 9> axes{};
    axes.fill(1);
    int axisCount = 0;
    int bitsPerPixel = 0;
    int status = 0;
    fits_get_img_paramll(asFits(file_), axes.size(), &bitsPerPixel, &axisCount, axes.data(), &status);
    check(status);
    const bool isPlane = axisCount >= 1 && axisCount <= std::ssize(axes) && std::min(axes[0], axes[1]) >= 1 &&
                         std::max(axes[0], axes[1]) <= INT_MAX &&
                         std::all_of(axes.begin() + 2, axes.end(), [](LONGLONG length) { return length == 1; });
    if (!isPlane)
        throw InputError(path_, TEXT("this FITS file holds no single image; choose one with one or two axes"));
    requireCompleteData();
    requireMemory(8.0 * static_cast<double>(axes[0]) * static_cast<double>(axes[1]), Message::plain(path_.string()));
    Image<double> result(static_cast<int>(axes[0]), static_cast<int>(axes[1]));
    fits_read_img(asFits(file_), TDOUBLE, 1, std::ssize(result), nullptr, result.data(), nullptr, &status);
    check(status);
    return result;
}

void FitsReader::requireCompleteData() const {
    LONGLONG headerStart = 0;
    LONGLONG dataStart = 0;
    LONGLONG dataEnd = 0;
    int status = 0;
    fits_get_hduaddrll(asFits(file_), &headerStart, &dataStart, &dataEnd, &status);
    check(status);
    const auto size = static_cast<LONGLONG>(requireInputFile(path_));
    if (dataEnd < dataStart || dataEnd > size)
        throw InputError(path_,
                         TEXT("the file is cut short: its header describes %1 bytes, and it has %2; copy it again"),
                         dataEnd, size);
}

void FitsReader::check(int status) const {
    if (status != 0)
        throw InputError(path_, TEXT("the FITS file is damaged or cut short (%1); copy it again"), statusText(status));
}

} // namespace skybeam

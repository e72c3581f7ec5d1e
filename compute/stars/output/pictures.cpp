#include "compute/stars/output/pictures.h"

#include "compute/core/files.h"
#include "compute/stars/output/plate.h"

#include <png.h>
#include <tiffio.h>

#include <algorithm>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
using Tiff = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

/// Null on failure. libtiff prints nothing.
Tiff openTiff(const fs::path& path, const char* mode) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    return {TIFFOpenExt(path.c_str(), mode, options.get()), TIFFClose};
}

[[noreturn]] void refuseAsDamaged(const fs::path& path) {
    throw InputError(path, TEXT("the picture is damaged or cut short; copy it again"));
}

void requireSensorSize(const fs::path& path, std::uint32_t width, std::uint32_t height) {
    if (std::min(width, height) == 0 || std::max(width, height) > 32768)
        throw InputError(path, TEXT("the picture has %1 x %2 pixels; choose one of 1 to 32768 a side"), width, height);
    requireMemory(8.0 * width * height, Message::plain(path.string()));
}

template <class Sample>
Image<float> decodePng(png_image& png, png_uint_32 format, const fs::path& path) {
    Image<Sample> image(static_cast<int>(png.width), static_cast<int>(png.height));
    png.format = format;
    if (png_image_finish_read(&png, nullptr, image.data(), 0, nullptr) == 0) refuseAsDamaged(path);
    return Image<float>(image);
}

Image<float> readPng(const fs::path& path) {
    const std::string bytes = readBytes(path);
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) refuseAsDamaged(path);
    requireSensorSize(path, png.width, png.height);
    return (png.format & PNG_FORMAT_FLAG_LINEAR) != 0 ? decodePng<std::uint16_t>(png, PNG_FORMAT_LINEAR_Y, path)
                                                      : decodePng<std::uint8_t>(png, PNG_FORMAT_GRAY, path);
}

template <class Sample>
Image<float> decodeTiff(TIFF* tiff, int width, int height, const fs::path& path) {
    Image<Sample> image(width, height);
    for (int y = 0; y < height; ++y)
        if (TIFFReadScanline(tiff, &image.at(0, y), y) < 0) refuseAsDamaged(path);
    return Image<float>(image);
}

Image<float> readTiff(const fs::path& path) {
    const Tiff tiff = openTiff(path, "rm");
    if (!tiff) refuseAsDamaged(path);
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint16_t bits = 0;
    std::uint16_t format = 0;
    TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height);
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_BITSPERSAMPLE, &bits);
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_SAMPLEFORMAT, &format);
    requireSensorSize(path, width, height);
    if ((bits != 8 && bits != 16) || format != SAMPLEFORMAT_UINT || TIFFIsTiled(tiff.get()) != 0 ||
        TIFFScanlineSize64(tiff.get()) != width * bits / 8)
        throw InputError(path, TEXT("only grey TIFF in strips of 8 or 16 bits is read; save it so, or as PNG or FITS"));
    return (bits == 8 ? decodeTiff<std::uint8_t> : decodeTiff<std::uint16_t>)(tiff.get(), static_cast<int>(width),
                                                                              static_cast<int>(height), path);
}

Image<float> readFits(const fs::path& path) {
    const FitsReader reader(path);
    Image<float> image(reader.image());
    if (plateOf(reader).value_or(Plate{}).isBottomUp)
        for (int y = 0; y < image.height() / 2; ++y)
            std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width(), &image.at(0, image.height() - 1 - y));
    return image;
}

} // namespace

void writePng(const fs::path& path, const Image<std::uint16_t>& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width()),
                  .height = static_cast<png_uint_32>(image.height()),
                  .format = PNG_FORMAT_LINEAR_Y,
                  .flags = PNG_IMAGE_FLAG_FAST};
    PendingFile pending(path);
    if (png_image_write_to_file(&png, pending.temporaryPath().c_str(), 0, image.data(), 0, nullptr) == 0)
        throw InputError(path, TEXT("the file cannot be written (%1); choose another place"), &png.message[0]);
    pending.commit();
}

void writeTiff(const fs::path& path, const Image<std::uint16_t>& image) {
    PendingFile pending(path);
    Tiff tiff = openTiff(pending.temporaryPath(), "w");
    if (tiff) {
        TIFFSetField(tiff.get(), TIFFTAG_IMAGEWIDTH, image.width());
        TIFFSetField(tiff.get(), TIFFTAG_IMAGELENGTH, image.height());
        TIFFSetField(tiff.get(), TIFFTAG_ROWSPERSTRIP, image.height());
        TIFFSetField(tiff.get(), TIFFTAG_BITSPERSAMPLE, 16);
        TIFFSetField(tiff.get(), TIFFTAG_SAMPLESPERPIXEL, 1);
        TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    }
    if (!tiff ||
        TIFFWriteRawStrip(tiff.get(), 0, const_cast<std::uint16_t*>(image.data()), 2 * std::ssize(image)) < 0 ||
        TIFFFlush(tiff.get()) == 0)
        throw InputError(path, TEXT("the file cannot be written; choose another place"));
    tiff.reset();
    pending.commit();
}

Image<float> readPhotograph(const fs::path& path) {
    const std::string start = readBytes(path, 8);
    if (start.starts_with("\x89PNG")) return readPng(path);
    if (start.starts_with("II") || start.starts_with("MM")) return readTiff(path);
    if (start.starts_with("SIMPLE")) return readFits(path);
    throw InputError(path, TEXT("this is no PNG, TIFF or FITS picture; check that it is the right file"));
}

} // namespace skybeam::stars

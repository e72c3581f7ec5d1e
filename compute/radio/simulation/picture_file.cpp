#include "compute/radio/simulation/picture_file.h"

#include "compute/core/files.h"

#include <png.h>
#include <tiffio.h>
#include <turbojpeg.h>

#include <array>
#include <memory>

namespace skybeam::radio {
namespace {

namespace fs = std::filesystem;

void requireReadable(bool isReadable, const fs::path& path) {
    if (!isReadable) throw InputError(path, TEXT("the picture is damaged, or of a rare kind; save it again as PNG"));
}

Image<double> blankPicture(double width, double height, const fs::path& path) {
    requireReadable(width >= 1 && height >= 1 && width < 1e6 && height < 1e6, path);
    requireMemory(48 * width * height, {TEXT("an image of %1 by %2 pixels"), width, height});
    return {static_cast<int>(width), static_cast<int>(height)};
}

/// The weights are those of JPEG's own grey channel.
double greyOf(double red, double green, double blue) {
    return 0.299 * red + 0.587 * green + 0.114 * blue;
}

template <class Level>
void decodePng(png_image& png, Image<double>& picture, const fs::path& path) {
    std::vector<std::array<Level, 4>> pixels(picture.size());
    constexpr bool isDeep = sizeof(Level) == 2; // libpng has then multiplied the colours by the opacity.
    png.format = isDeep ? PNG_FORMAT_LINEAR_RGB_ALPHA : PNG_FORMAT_RGBA;
    requireReadable(png_image_finish_read(&png, nullptr, pixels.data(), -4 * picture.width(), nullptr) != 0, path);
    for (std::size_t i = 0; const auto& [red, green, blue, opacity] : pixels)
        picture.data()[i++] = greyOf(red, green, blue) * (isDeep ? 1 : opacity);
}

Image<double> readPng(const fs::path& path) {
    const std::string bytes = readBytes(path);
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
    requireReadable(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0, path);
    Image<double> picture = blankPicture(png.width, png.height, path);
    ((png.format & PNG_FORMAT_FLAG_LINEAR) != 0 ? decodePng<std::uint16_t> : decodePng<std::uint8_t>)(png, picture,
                                                                                                      path);
    return picture;
}

Image<double> readJpeg(const fs::path& path) {
    const std::string bytes = readBytes(path);
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    requireReadable(jpeg && tj3DecompressHeader(jpeg.get(), data, bytes.size()) == 0, path);
    Image<double> picture =
        blankPicture(tj3Get(jpeg.get(), TJPARAM_JPEGWIDTH), tj3Get(jpeg.get(), TJPARAM_JPEGHEIGHT), path);
    std::vector<unsigned char> levels(picture.size());
    tj3Set(jpeg.get(), TJPARAM_BOTTOMUP, 1);
    requireReadable(tj3Decompress8(jpeg.get(), data, bytes.size(), levels.data(), 0, TJPF_GRAY) == 0, path);
    std::ranges::copy(levels, picture.begin());
    return picture;
}

template <class T>
T tagOf(TIFF* tiff, ttag_t tag) {
    T value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Grey levels of more than 8 bits keep their depth. False for a file that has anything else.
template <class Level>
bool readScanlines(TIFF* tiff, Image<double>& picture, const fs::path& path) {
    const int format = std::is_floating_point_v<Level> ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT;
    std::vector<Level> line(picture.width());
    if (TIFFIsTiled(tiff) != 0 || tagOf<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT) != format ||
        tagOf<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_MINISBLACK ||
        tagOf<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE) != 8 * sizeof(Level) ||
        TIFFScanlineSize64(tiff) != line.size() * sizeof(Level))
        return false;
    for (int y = 0; y < picture.height(); ++y) {
        requireReadable(TIFFReadScanline(tiff, line.data(), y) >= 0, path);
        std::ranges::copy(line, &picture.at(0, picture.height() - 1 - y));
    }
    return true;
}

Image<double> readTiff(const fs::path& path) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> quiet(TIFFOpenOptionsAlloc(),
                                                                                 TIFFOpenOptionsFree);
    for (const auto setHandler : {TIFFOpenOptionsSetErrorHandlerExtR, TIFFOpenOptionsSetWarningHandlerExtR})
        setHandler(quiet.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpenExt(path.c_str(), "r", quiet.get()), TIFFClose);
    TIFF* const tiff = file.get();
    requireReadable(tiff != nullptr, path);
    Image<double> picture = blankPicture(tagOf<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                         tagOf<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH), path);
    for (const auto read : {readScanlines<std::uint16_t>, readScanlines<float>, readScanlines<double>})
        if (read(tiff, picture, path)) return picture;
    std::vector<std::uint32_t> pixels(picture.size());
    requireReadable(TIFFReadRGBAImage(tiff, picture.width(), picture.height(), pixels.data(), 1) != 0, path);
    std::ranges::transform(pixels, picture.begin(), [](std::uint32_t pixel) {
        return greyOf(TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel));
    });
    return picture;
}

} // namespace

std::optional<Image<double>> readGreyLevels(const fs::path& path) {
    const std::string start = readBytes(path, 4);
    if (start == "\x89PNG") return readPng(path);
    if (start.starts_with("\xFF\xD8\xFF")) return readJpeg(path);
    if ((start.starts_with("II") || start.starts_with("MM")) && start.find('\0') != std::string::npos)
        return readTiff(path);
    return std::nullopt;
}

} // namespace skybeam::radio

#include "compute/stars/formats/photograph.h"

#include "compute/core/calendar.h"
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/pictures/grey_levels.h"
#include "compute/core/text.h"
#include "compute/core/wcs/world_coordinates.h"
#include "compute/io/headings.h"
#include "compute/stars/formats/catalogs/readers.h"
#include "compute/stars/model/geometry/camera_fit.h"

#include <fitsio.h>

#include <algorithm>
#include <cstring>

namespace skybeam::stars {
namespace {

/// A photograph's sky, by the offset in pixels from its middle.
class PhotographedSky {
public:
    explicit PhotographedSky(const FitsReader& file) : wcs_(file) {
        if (!wcs_.showsSky()) return;
        const auto middle = at({0, 0}), right = at({1, 0}), below = at({0, 1});
        isBottomUp_ = middle && right && below && dot(cross(*right - *middle, *below - *middle), *middle) < 0;
    }

    [[nodiscard]] const WorldCoordinates& wcs() const { return wcs_; }
    /// Whether the file's rows must be reversed to show the sky as the eye sees it.
    [[nodiscard]] bool isBottomUp() const { return isBottomUp_; }
    [[nodiscard]] double halfPx(int axis) const { return static_cast<double>(wcs_.axes()[axis].length) / 2; }
    [[nodiscard]] std::optional<Vec3> at(const Pixel& offset) const {
        return wcs_.directionAt(halfPx(0) - 0.5 + offset.x, halfPx(1) - 0.5 + (isBottomUp_ ? -offset.y : offset.y));
    }

private:
    WorldCoordinates wcs_;
    bool isBottomUp_ = false;
};

/// Cameras fill the other cards of a WCS with blanks and zeros, which say nothing without a projection.
bool namesProjection(const FitsReader& file) {
    const std::string type = file.text("CTYPE1").value_or("");
    return type.size() >= 8 && type[4] == '-';
}

double mismatchOf(const CameraFit& fit) {
    double worst = 0;
    for (const Sighting& each : fit.frames[0].sightings)
        worst = std::max(worst, std::hypot(each.residual.x, each.residual.y));
    return std::isfinite(fit.rmsPx) ? worst : INFINITY;
}

bool isLegal(const CameraParams& camera) {
    CameraParams largest{
        .distortion = largestDistortion, .focalLengthPx = 1e10, .aspect = 10, .axisXPx = 1e6, .axisYPx = 1e6};
    CameraParams own = camera;
    for (int term = 0; term < cameraTermCount; ++term)
        if (!(std::abs(termOf(own, CameraTerm(term))) <= termOf(largest, CameraTerm(term)))) return false;
    try {
        return camera.focalLengthPx >= 1 && Camera(camera).aspect() >= 0.1 && !Camera(camera).missesCorners();
    } catch (const InputError&) {
        return false;
    }
}

/// The simplest camera that matches, or else the closest.
std::optional<CameraFit> closestCamera(const CameraParams& start, const SightedFrame& frame) {
    using enum CameraTerm;
    constexpr double negligiblePx = 0.02;
    std::optional<CameraFit> best;
    const std::array<std::pair<Lens, CameraTerms>, 5> models{
        {{Lens::Pinhole, {FocalLength}},
         {Lens::Pinhole, {FocalLength, Aspect, AxisX, AxisY}},
         {Lens::Pinhole, {FocalLength, K1, K2, P1, P2}},
         {Lens::Fisheye, {FocalLength, Aspect, AxisX, AxisY, K1, K2, K3, K4}},
         {Lens::Pinhole, {FocalLength, Aspect, AxisX, AxisY, K1, K2, P1, P2, K3}}}};
    for (const auto& [lens, terms] : models) {
        if (best && mismatchOf(*best) < negligiblePx) break;
        CameraParams params = start;
        params.lens = lens;
        const CameraFit fit = fitCamera(params, {frame}, terms, {}, 1e-4);
        if (isLegal(fit.camera) && mismatchOf(fit) < (best ? mismatchOf(*best) - negligiblePx : INFINITY)) best = fit;
    }
    return best;
}

Image<float> readFitsPhotograph(const std::filesystem::path& path) {
    const FitsReader file(path);
    Image<float> image(file.image());
    const bool isBottomUp = namesProjection(file) ? PhotographedSky(file).isBottomUp()
                                                  : equalsIgnoringCase(file.text("ROWORDER").value_or(""), "BOTTOM-UP");
    if (isBottomUp) reverseRows(image);
    return image;
}

} // namespace

Image<float> readPhotograph(const std::filesystem::path& path) {
    if (readBytes(path, 6) == "SIMPLE") return readFitsPhotograph(path);
    if (const auto levels = readGreyLevels(path)) return Image<float>(*levels);
    throw InputError(path, TEXT("this is no PNG, TIFF, JPEG or FITS picture; check that it is the right file"));
}

std::vector<std::filesystem::path> photographsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable))
        if (!entry.path().filename().string().starts_with('.') &&
            std::ranges::count(splitWords(".png .tif .tiff .jpg .jpeg .fits .fit .fts"),
                               toLower(entry.path().extension().string())) > 0)
            paths.push_back(entry.path());
    std::erase_if(paths, [](const auto& path) { return readBytes(path, 6) == "SIMPLE" && resemblesFitsTable(path); });
    if (paths.empty())
        throw InputError(folder,
                         TEXT("this folder holds no PNG, TIFF, JPEG or FITS picture; check that it is the right one"));
    std::ranges::sort(paths, [](const auto& a, const auto& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    return paths;
}

std::optional<double> epochOfPhotograph(const std::filesystem::path& path) {
    if (readBytes(path, 6) != "SIMPLE") return std::nullopt;
    const FitsReader file(path);
    if (const auto own = file.number("STAREPOC")) return own;
    const auto instant = toInstant(file.text("DATE-OBS").value_or(""));
    return instant ? std::optional(2000 + (instant->jd() - j2000Jd) / 365.25) : std::nullopt;
}

FitsHeader lastingCardsOf(const std::filesystem::path& path) {
    FitsHeader cards;
    if (!is_regular_file(path) || readBytes(path, 6) != "SIMPLE") return cards;
    const FitsReader file(path);
    auto* const handle = static_cast<fitsfile*>(file.handle());
    int count = 0, status = 0;
    fits_get_hdrspace(handle, &count, nullptr, &status);
    file.check(status);
    const auto isOutdated = [](const std::string& name) {
        return io::isAmong(name.substr(0, name.find('_') + 1), "_ A_ B_ AP_ BP_") ||
               io::isAmong(name, "QX QY QZ QW ROWORDER MIRRORED STAREPOC BAYERPAT XBAYROFF YBAYROFF DATE LONGSTRN");
    };
    for (int number = 1; number <= count; ++number) {
        std::array<char, FLEN_CARD> record{}, key{}, value{}, comment{};
        char type = 0;
        status = 0;
        fits_read_record(handle, number, record.data(), &status);
        fits_read_keyn(handle, number, key.data(), value.data(), comment.data(), &status);
        fits_get_keytype(value.data(), &type, &status);
        const std::string name = key.data();
        const int kind = fits_get_keyclass(record.data());
        const bool lasts = kind == TYP_USER_KEY || name == "BUNIT" || name == "DATE-OBS" || name == "MJD-OBS";
        if (status != 0 || !lasts || isOutdated(name)) continue;
        Value kept = file.text(name).value_or("");
        if (type == 'L') kept = value[0] == 'T';
        if (const auto whole = toInteger(value.data()); type == 'I' && whole) kept = *whole;
        if (const auto real = file.number(name); type == 'F' && real && std::isfinite(*real)) kept = *real;
        cards.push_back({name, kept, comment.data()});
    }
    return cards;
}

void mirror(Image<float>& picture) {
    for (int y = 0; y < picture.height(); ++y) std::reverse(&picture.at(0, y), &picture.at(0, y) + picture.width());
}

std::optional<PhotographedView> viewOfPhotograph(const FitsReader& file) {
    if (!namesProjection(file)) return std::nullopt;
    const PhotographedSky sky(file);
    const auto middle = sky.wcs().showsSky() ? sky.at({0, 0}) : std::nullopt;
    if (!middle) return std::nullopt;
    constexpr int steps = 6;
    std::vector<Sighting> sightings;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Pixel offset{sky.halfPx(0) * column / steps, sky.halfPx(1) * row / steps};
            const auto direction = sky.at(offset);
            if (!direction || !(dot(*direction, *middle) > 0.05)) return std::nullopt;
            sightings.push_back({{offset.x + sky.halfPx(0) - 0.5, offset.y + sky.halfPx(1) - 0.5}, *direction});
        }
    }
    const Vec3 right = sightings[sightings.size() / 2 + 1].direction;
    const Vec3 down = unit(cross(*middle, right));
    const CameraParams start{.widthPx = static_cast<int>(2 * sky.halfPx(0)),
                             .heightPx = static_cast<int>(2 * sky.halfPx(1)),
                             .scaleFrom = ScaleFrom::Pixels,
                             .focalLengthPx = sky.halfPx(0) / steps / angleBetweenRad(*middle, right)};
    if (!isLegal(start)) return std::nullopt;
    const auto fit = closestCamera(start, {{cross(down, *middle), down, *middle}, sightings});
    if (!fit) return std::nullopt;
    PhotographedView view{pointingOf(fit->frames[0].attitude), fit->camera, mismatchOf(*fit)};
    if (const double fovDeg = Camera(view.camera).fovDeg(); fovDeg >= 1e-4 && fovDeg <= 170) {
        view.camera.scaleFrom = ScaleFrom::FieldOfView;
        view.camera.fovDeg = fovDeg;
    }
    if (const auto mjd = sky.wcs().observedMjd()) view.epochYr = 2000 + (modifiedEpochJd + *mjd - j2000Jd) / 365.25;
    if (const auto own = file.number("STAREPOC")) view.epochYr = own;
    return view;
}

} // namespace skybeam::stars

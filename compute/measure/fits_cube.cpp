#include "compute/measure/fits_cube.h"

#include "compute/core/files.h"
#include "compute/core/fits_units.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_locale.h"
#include "compute/core/text.h"
#include "compute/core/wcs/world_coordinates.h"

#include <fitsio.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <climits>
#include <fstream>

namespace skybeam::measure {
namespace fs = std::filesystem;
namespace {

constexpr int mostFitsAxes = 9;

using GzipFile = std::unique_ptr<gzFile_s, int (*)(gzFile)>;

fitsfile* handleOf(const FitsReader& file) {
    return static_cast<fitsfile*>(file.handle());
}

/// A file's unpacked copy, which stays readable after this has gone for whoever holds it open.
class UnpackedCopy {
public:
    UnpackedCopy(const fs::path& packed, const JobContext& job) {
        std::string name = fs::temp_directory_path() / (packed.stem().string().substr(0, 100) + ".XXXXXX");
        const int descriptor = mkstemp(name.data());
        if (descriptor >= 0) close(descriptor);
        if (descriptor >= 0) path_.reset(new fs::path(name));
        std::ofstream copy(path_ ? *path_ : fs::path(), std::ios::binary);
        const GzipFile file(gzopen(packed.c_str(), "rb"), gzclose);
        std::string block(1 << 20, '\0');
        int count = -1;
        while (file && copy && (count = gzread(file.get(), block.data(), block.size())) > 0) {
            job.throwIfStopped();
            copy.write(block.data(), count);
        }
        if (!copy.flush())
            throw InputError(packed, TEXT("there is no room to unpack this in %1; unpack it with gunzip"),
                             fs::temp_directory_path());
        if (count < 0) throw InputError(packed, TEXT("the packed file is damaged; copy it again"));
    }

    [[nodiscard]] const fs::path& path() const { return *path_; }

private:
    struct Remover {
        void operator()(const fs::path* path) const {
            std::error_code gone;
            fs::remove(*path, gone);
            delete path;
        }
    };
    std::unique_ptr<const fs::path, Remover> path_;
};

/// Empty unless the current unit is an image with pixels.
std::vector<std::int64_t> imageLengthsOf(const FitsReader& file) {
    int type = 0;
    int status = 0;
    fits_get_hdu_type(handleOf(file), &type, &status);
    if (type != IMAGE_HDU && file.text("ZIMAGE") != "T") return {};
    std::array<LONGLONG, mostFitsAxes> lengths{};
    int count = 0;
    int bits = 0;
    fits_get_img_paramll(handleOf(file), mostFitsAxes, &bits, &count, lengths.data(), &status);
    file.check(status);
    if (count < 1 || count > mostFitsAxes || *std::min_element(lengths.begin(), lengths.begin() + count) < 1) return {};
    return {lengths.begin(), lengths.begin() + count};
}

void moveToUnit(const FitsReader& file, int unit) {
    int status = 0;
    fits_movabs_hdu(handleOf(file), unit + 1, nullptr, &status);
    file.check(status);
}

/// BMAJ, BMIN and BPA in degrees. AIPS keeps them in the history, where the last entry holds.
std::array<double, 3> beamCardsOf(const FitsReader& file) {
    std::array beam{file.number("BMAJ").value_or(0), file.number("BMIN").value_or(0), file.number("BPA").value_or(0)};
    int count = 0;
    int status = 0;
    if (beam[0] == 0) fits_get_hdrspace(handleOf(file), &count, nullptr, &status);
    for (int number = 1; number <= count; ++number) {
        std::array<char, FLEN_CARD> card{};
        fits_read_record(handleOf(file), number, card.data(), &status);
        std::ranges::replace(card, '=', ' ');
        const auto words = splitWords(card.data());
        if (words.size() < 9 || words[0] != "HISTORY" || words[1] != "AIPS" || words[3] != "BMAJ") continue;
        for (std::size_t i = 0; i < beam.size(); ++i) beam.at(i) = toNumber(words[4 + 2 * i]).value_or(0);
    }
    return beam;
}

/// wcslib changes its own structures as it converts.
struct SharedCoordinates {
    explicit SharedCoordinates(const FitsReader& file) : coordinates(file) {}

    WorldCoordinates coordinates;
    std::mutex mutex;

    double along(std::size_t axis, double pixel) {
        const std::scoped_lock lock(mutex);
        std::vector<double> at;
        for (const auto& each : coordinates.axes()) at.push_back(each.referencePixel);
        at.at(axis) = pixel;
        const auto world = coordinates.worldAt(at);
        return world ? (*world)[axis] : NAN;
    }
};

std::shared_ptr<const Sky> skyOf(const std::shared_ptr<SharedCoordinates>& shared) {
    const SkyFrame frame = shared->coordinates.frame();
    const auto directionAt = [shared, frame](Point pixel) -> std::optional<Vec3> {
        const std::scoped_lock lock(shared->mutex);
        const auto place = shared->coordinates.skyAt(pixel.x, pixel.y);
        return place ? std::optional(frame.toIcrs(unitVectorOf(*place))) : std::nullopt;
    };
    const auto pixelOf = [shared, frame, directionAt](const Vec3& direction) -> std::optional<Point> {
        std::unique_lock lock(shared->mutex);
        const auto found = shared->coordinates.pixelOf(lonLatOf(frame.fromIcrs(direction)));
        lock.unlock();
        if (!found) return std::nullopt;
        // Far outside the image, a distortion's inverse may land anywhere.
        const Point pixel{(*found)[0], (*found)[1]};
        const auto back = directionAt(pixel);
        return back && angleBetweenRad(*back, direction) < 1e-4 ? std::optional(pixel) : std::nullopt;
    };
    return std::make_shared<const Sky>(Sky{frame, directionAt, pixelOf});
}

/// The name of an axis, with a unit that suits its size, and the factor to that.
std::tuple<Message, std::string, double> describeAxis(const WorldCoordinates::Axis& axis, double value) {
    const std::string kind = axis.type.substr(0, 4);
    if (kind == "FREQ")
        return value >= 1e9 ? std::tuple(TEXT("Frequency"), "GHz", 1e-9) : std::tuple(TEXT("Frequency"), "MHz", 1e-6);
    if (axis.unit == "m/s") return {TEXT("Velocity"), "km/s", 1e-3};
    if ((kind == "WAVE" || kind == "AWAV") && axis.unit == "m") return {TEXT("Wavelength"), "µm", 1e6};
    return {axis.type.empty() ? Message(TEXT("Plane")) : Message::plain(axis.type), axis.unit, 1};
}

} // namespace

bool startsAsFits(const fs::path& path) {
    if (std::error_code missing; !fs::is_regular_file(path, missing)) return false;
    const GzipFile file(gzopen(path.c_str(), "rb"), gzclose);
    std::string start(9, '\0');
    return file && gzread(file.get(), start.data(), start.size()) == std::ssize(start) && start == "SIMPLE  =";
}

FitsCube::FitsCube(const fs::path& path, const std::string& extension, const JobContext& job) : path_(path) {
    const PlainLocale locale;
    std::optional<UnpackedCopy> copy;
    if (readBytes(path, 2) == "\x1F\x8B" && startsAsFits(path)) copy.emplace(path, job);
    file_ = std::make_unique<FitsReader>(copy ? copy->path() : path);
    const std::string primaryUnit = file_->text("BUNIT").value_or("");
    object_ = file_->text("OBJECT").value_or("");
    findImage(extension);
    const FitsReader& file = *file_;
    object_ = file.text("OBJECT").value_or(object_);
    quantity_ = file.text("BTYPE").value_or("");
    firstRowOnTop_ = file.text("ROWORDER") == "TOP-DOWN";
    grid_.valueUnit = file.text("BUNIT").value_or(primaryUnit);
    const auto card = [&](const char* key, double otherwise) { return file.number(key).value_or(otherwise); };
    grid_.physicalMatrix = {{card("LTM1_1", 1), card("LTM2_1", 0)}, {card("LTM1_2", 0), card("LTM2_2", 1)}};
    grid_.physicalOffset = {card("LTV1", 0), card("LTV2", 0)};
    try {
        readCoordinates(job);
    } catch (const InputError& error) {
        job.warn({TEXT("the image is shown in pixels alone: %1"), error.message()});
    }
    readBeams();
}

FitsCube::~FitsCube() = default;

void FitsCube::findImage(const std::string& extension) {
    const FitsReader& file = *file_;
    file.requireCompleteData();
    std::vector<std::int64_t> lengths;
    int unit = 0;
    do {
        const std::vector<std::int64_t> own = imageLengthsOf(file);
        if (own.empty()) continue;
        const std::string name = file.text("EXTNAME").value_or("");
        images_.push_back(std::to_string(unit) + (name.empty() ? "" : ' ' + name));
        if (!lengths.empty() ||
            !(extension.empty() || toInteger(extension) == unit || equalsIgnoringCase(extension, name)))
            continue;
        std::tie(lengths, unit_, image_) = std::tie(own, unit, images_.back());
    } while (++unit < 10'000 && moveToNextUnit(file));
    if (images_.empty())
        throw InputError(path_, TEXT("this FITS file holds no image; check that it is the right file"));
    if (lengths.empty())
        throw InputError(path_, TEXT("there is no image '%1' in this file; choose one of %2"), excerpt(extension),
                         join(images_, ", "));
    moveToUnit(file, unit_);
    if (lengths.size() == 1) lengths.push_back(1);
    double count = 1;
    for (const std::int64_t length : lengths) count *= static_cast<double>(length);
    // A packed image's header may claim any size.
    if (std::ranges::max(lengths) > INT_MAX || count > 1e7 + 1e4 * static_cast<double>(requireInputFile(file.path())))
        throw InputError(path_, TEXT("the file is cut short, or its card %1 is wrong; copy it again"), "NAXIS");
    requireMemory(8.0 * static_cast<double>(lengths[0] * lengths[1]), Message::plain(path_.string()));
    grid_ = {
        static_cast<int>(lengths[0]), static_cast<int>(lengths[1]), {TEXT("Column"), "px", 1}, {TEXT("Row"), "px", 1}};
    for (std::size_t axis = 2; axis < lengths.size(); ++axis)
        depths_.push_back({TEXT("Plane"), {}, lengths[axis], false, [](std::int64_t plane) {
                               return static_cast<double>(plane + 1);
                           }});
}

void FitsCube::readCoordinates(const JobContext& job) {
    const auto shared = std::make_shared<SharedCoordinates>(*file_);
    const auto& axes = shared->coordinates.axes();
    for (std::size_t axis = 2; axis < std::min(axes.size(), depths_.size() + 2); ++axis) {
        const auto [label, unit, factor] = describeAxis(axes[axis], shared->along(axis, 0));
        depths_[axis - 2] = {label, unit, depths_[axis - 2].length, axes[axis].type == "STOKES",
                             [shared, axis, scale = factor](std::int64_t plane) {
                                 return scale * shared->along(axis, static_cast<double>(plane));
                             }};
    }
    if (shared->coordinates.showsSky()) {
        grid_.sky = skyOf(shared);
        // A beam has the same size in pixels all over an interferometer's image.
        referenceScale_ =
            grid_.sky->degreesPerPixel({axes[0].referencePixel, axes[1].referencePixel}, grid_.sky->frame);
        return;
    }
    const bool isTurned = std::ranges::any_of(std::array{"CD1_2", "CD2_1", "PC1_2", "PC2_1", "CROTA2"},
                                              [&](const char* key) { return file_->number(key).value_or(0) != 0; });
    for (std::size_t axis = 0; axis < std::min<std::size_t>(axes.size(), 2); ++axis) {
        const double first = shared->along(axis, 0);
        const double last = std::max(2, axis == 0 ? grid_.width : grid_.height) - 1;
        const double step = (shared->along(axis, last) - first) / last;
        if (axes[axis].type.empty() && axes[axis].unit.empty() && first == 1 && step == 1) continue;
        if (isTurned || !(std::abs(shared->along(axis, last / 2) - first - step * last / 2) < 0.01 * std::abs(step))) {
            job.warn(
                FilePosition(path_).annotate({TEXT("axis %1 is turned or uneven, so it counts pixels"), axis + 1}));
            continue;
        }
        auto [label, unit, factor] = describeAxis(axes[axis], first);
        if (axes[axis].type.empty())
            label = Message::plain(file_->text("CNAME" + std::to_string(axis + 1)).value_or(axis == 0 ? "x" : "y"));
        (axis == 0 ? grid_.x : grid_.y) = {label, unit, factor * first, factor * step};
    }
}

void FitsCube::readBeams() {
    if (!referenceScale_) return;
    const FitsReader& file = *file_;
    const auto beamOf = [this](const std::array<double, 3>& deg) {
        const bool isSane = deg[0] > 0 && deg[1] > 0 && deg[0] < 180 && deg[1] < 180 && std::isfinite(deg[2]);
        return isSane ? beamCovariance(deg[0], deg[1], deg[2], *referenceScale_) : Mat2::scaling(0, 0);
    };
    if (const Mat2 beam = beamOf(beamCardsOf(file)); std::isnormal(beam.determinant())) grid_.beam = beam;
    // CASA keeps a beam for each plane in a table, in arcseconds.
    while (!grid_.beam && beams_.empty() && moveToNextUnit(file)) {
        if (file.text("EXTNAME") != "BEAMS") continue;
        double planes = 1;
        for (const Depth& depth : depths_) planes *= static_cast<double>(depth.length);
        if (file.number("NAXIS2") != planes) break;
        std::array<std::vector<double>, 3> columns;
        int status = 0;
        for (int i = 0; std::string name : {"BMAJ", "BMIN", "BPA"}) {
            std::vector<double>& column = columns.at(i++);
            column.resize(static_cast<std::size_t>(planes));
            int number = 0;
            fits_get_colnum(handleOf(file), CASEINSEN, name.data(), &number, &status);
            fits_read_col(handleOf(file), TDOUBLE, number, 1, 1, std::ssize(column), nullptr, column.data(), nullptr,
                          &status);
        }
        file.check(status);
        for (std::size_t row = 0; row < columns[0].size(); ++row)
            beams_.push_back(beamOf({columns[0][row] / 3600, columns[1][row] / 3600, columns[2][row]}));
    }
    moveToUnit(file, unit_);
}

Grid FitsCube::gridOf(const Plane& plane) const {
    Grid grid = grid_;
    if (beams_.empty()) return grid;
    std::int64_t row = 0;
    std::int64_t stride = 1;
    for (const bool isStokes : {false, true}) {
        for (std::size_t axis = 0; axis < depths_.size(); ++axis) {
            if (depths_[axis].isStokes != isStokes) continue;
            row += stride * plane.at(axis);
            stride *= depths_[axis].length;
        }
    }
    if (std::isnormal(beams_.at(row).determinant())) grid.beam = beams_[row];
    return grid;
}

PicturePtr FitsCube::pictureOf(const Plane& plane) const {
    return std::make_shared<const Picture>(Picture{
        read(plane, 0, 0, grid_.width, grid_.height), grid_.x, grid_.y,
        quantity_.empty() ? Message(TEXT("Value")) : Message::plain(quantity_), grid_.valueUnit, firstRowOnTop_});
}

Image<float> FitsCube::read(const Plane& plane, int left, int bottom, int width, int height) const {
    std::vector<long> first{left + 1, bottom + 1};
    std::vector<long> last{left + width, bottom + height};
    for (const std::int64_t place : plane) {
        first.push_back(place + 1);
        last.push_back(place + 1);
    }
    std::vector<long> steps(first.size(), 1);
    Image<float> pixels(width, height);
    float blank = NAN;
    int hasBlank = 0;
    int status = 0;
    const std::scoped_lock lock(mutex_);
    const PlainLocale locale;
    fits_read_subset(handleOf(*file_), TFLOAT, first.data(), last.data(), steps.data(), &blank, pixels.data(),
                     &hasBlank, &status);
    file_->check(status);
    return pixels;
}

} // namespace skybeam::measure

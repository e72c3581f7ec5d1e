#pragma once

#include "compute/core/job.h"
#include "compute/measure/grid.h"

#include <mutex>

namespace skybeam {
class FitsReader;
}

namespace skybeam::measure {

/// Whether the file starts as FITS does, also under gzip.
bool startsAsFits(const std::filesystem::path& path);

/// An image or a cube in a FITS file, whose planes are read when they are asked for. It may lie in an extension, and
/// may be packed by fpack or gzip. Any thread may use it.
class FitsCube {
public:
    /// One of the axes after the second.
    struct Depth {
        Message label;
        std::string unit;
        std::int64_t length = 1;
        bool isStokes = false;
        std::function<double(std::int64_t plane)> coordinate;
    };
    /// A place along each of those axes, from 0.
    using Plane = std::vector<std::int64_t>;

    /// `extension` is a name, a number from 0, or empty for the first image. World coordinates that cannot be used give
    /// a warning, and the image then has pixels alone.
    FitsCube(const std::filesystem::path& path, const std::string& extension, const JobContext& job);
    ~FitsCube();

    [[nodiscard]] const std::vector<Depth>& depths() const { return depths_; }
    /// The file's images, each as its number with any name, and the one that this is.
    [[nodiscard]] const std::vector<std::string>& images() const { return images_; }
    [[nodiscard]] const std::string& image() const { return image_; }
    [[nodiscard]] const std::string& object() const { return object_; }

    /// With that plane's own beam. On the sky, the axes count pixels from 1.
    [[nodiscard]] Grid gridOf(const Plane& plane) const;
    [[nodiscard]] PicturePtr pictureOf(const Plane& plane) const;
    /// A rectangle within a plane.
    [[nodiscard]] Image<float> read(const Plane& plane, int left, int bottom, int width, int height) const;

private:
    void findImage(const std::string& extension);
    void readCoordinates(const JobContext& job);
    void readBeams();

    std::filesystem::path path_;
    mutable std::mutex mutex_;
    std::unique_ptr<FitsReader> file_;
    int unit_ = 0;
    Grid grid_;
    std::optional<Mat2> referenceScale_;
    std::vector<Depth> depths_;
    std::vector<Mat2> beams_; ///< Of each plane, with the channels fastest.
    std::vector<std::string> images_;
    std::string image_;
    std::string object_;
    std::string quantity_;
    bool firstRowOnTop_ = false;
};

} // namespace skybeam::measure

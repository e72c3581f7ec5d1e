#pragma once

#include "compute/core/job.h"
#include "compute/stars/model/geometry/attitude.h"

#include <array>
#include <optional>
#include <span>

namespace skybeam::stars {

enum class RaUnit { Auto, Degrees, Hours, Radians };

/// Which catalogue to read, and whatever its file does not say.
struct CatalogParams {
    std::filesystem::path path; ///< Empty for the built-in one.
    RaUnit raUnit = RaUnit::Auto;
    double epochYr = 0; ///< 0 if the file has to say.
    std::string raColumn, decColumn, magColumn;
    std::string columns; ///< A choice of any columns, which comes before those three.
    bool operator==(const CatalogParams&) const = default;
};

inline constexpr double standardEpochYr = 2000;
inline constexpr double hipparcosEpochYr = 1991.25;

struct Star {
    /// Where the straight line of its motion is at the standard epoch. Only nearly of unit length.
    Vec3 position;
    std::array<float, 3> motionRadPerYr{};
    float mag = 0;
    /// A plain catalogue number, the complement of an offset into the catalogue's texts, or `rowLabels` plus a row's
    /// number.
    std::int64_t label = 0;
    static constexpr std::int64_t rowLabels = INT64_MIN;

    [[nodiscard]] bool hasText() const { return label < 0 && label > rowLabels / 2; }

    /// Only nearly of unit length.
    [[nodiscard]] Vec3 at(double epochYr) const {
        return position + (epochYr - standardEpochYr) * Vec3{motionRadPerYr[0], motionRadPerYr[1], motionRadPerYr[2]};
    }
};

/// What only some catalogues say of a star.
struct StarFacts {
    float bMinusV = NAN;
    std::int32_t hip = 0, hr = 0; ///< Its numbers in the Hipparcos and the Bright Star Catalogue, or 0.
};

enum class SkipReason { NoPosition, NoMagnitude, Unreadable, Sun };
inline constexpr int skipReasonCount = 4;

struct CatalogSummary {
    std::string format;
    std::string band; ///< Of the magnitudes; empty if unknown.
    std::int64_t rows = 0;
    std::array<std::int64_t, skipReasonCount> skipped{}; ///< By SkipReason; a row counts under the first that applies.
    std::int64_t withoutMotion = 0;
    std::int64_t withoutEpoch = 0; ///< Stars that have a motion and no stated epoch.
    double brightestMag = 0;
    double faintestMag = 0;
    std::optional<double> completeToMag; ///< Of a catalogue that is known to hold the whole sky so far.
};

struct StarRange {
    std::int64_t first = 0, end = 0;
};

/// Stars sorted into cells of declination and right ascension.
class Catalog {
public:
    /// `texts` holds, for each star whose label points there, an identifier and a name that each end in a zero byte.
    /// `facts` is empty, or has an entry for each star.
    Catalog(std::vector<Star> stars, std::string texts, CatalogSummary summary, const JobContext& job = {},
            std::vector<StarFacts> facts = {});
    /// From what `bytes` gave in this same program.
    explicit Catalog(std::string_view bytes);
    [[nodiscard]] std::string bytes() const;

    [[nodiscard]] std::span<const Star> stars() const { return stars_; }
    [[nodiscard]] const CatalogSummary& summary() const { return summary_; }

    [[nodiscard]] std::string identifier(const Star& star) const;
    /// Empty for most stars.
    [[nodiscard]] std::string_view name(const Star& star) const;
    /// The star must be one of `stars()`.
    [[nodiscard]] StarFacts facts(const Star& star) const {
        return facts_.empty() ? StarFacts{} : facts_[&star - stars_.data()];
    }
    /// The brightest star with this name or identifier, in any case, or with a number like "HIP 32349" or "HR 2491".
    [[nodiscard]] const Star* find(std::string_view nameOrIdentifier) const;

    /// The same, but a name that is not there is an InputError.
    [[nodiscard]] const Star& named(std::string_view nameOrIdentifier) const;
    /// The names of the stars, or of the first several thousand that have one.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Ranges of `stars()` that hold every star within the cone at that epoch, and some around it.
    [[nodiscard]] std::vector<StarRange> near(const Vec3& axis, double radiusRad, double epochYr) const;

private:
    [[nodiscard]] int bandOf(double decDeg) const;
    void sortIntoCells(const JobContext& job);

    std::vector<Star> stars_;
    std::vector<StarFacts> facts_;
    std::string texts_;
    CatalogSummary summary_;
    int bands_ = 0; ///< Each has twice as many cells.
    std::vector<std::int64_t> cellStarts_;
    double fastestRadPerYr_ = 0;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace skybeam::stars
